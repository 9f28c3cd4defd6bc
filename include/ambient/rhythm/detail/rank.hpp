// An order on records, field by field. Tuples would do, but are slow to compile.
#pragma once

#include <array>

namespace ambient::detail {

using Rank = std::array<double, 13>;

/// The first field counts most. Each must be a number that a double holds exactly.
template <class... Field>
Rank rank_by(Field... fields) {
    return {static_cast<double>(fields)...};
}

} // namespace ambient::detail
