// Cutting a row of a table into cells, and reading numbers from them.
#pragma once

#include <algorithm>
#include <charconv>
#include <optional>
#include <string>
#include <vector>

namespace demo {

using Cells = std::vector<std::string>;

/// Trims `blanks` from each cell and drops the empty ones at the end. A space as the separator
/// stands for any run of spaces.
inline Cells split_cells(const std::string& line, char separator, const char* blanks = " \t") {
    Cells cells(1);
    bool quoted = false;
    for (const char c : line) {
        if (c == '"') {
            quoted = !quoted;
        } else if (c != separator || quoted) {
            cells.back() += c;
        } else if (separator != ' ' ||
                   cells.back().find_first_not_of(blanks) != std::string::npos) {
            cells.emplace_back();
        }
    }
    for (std::string& cell : cells) {
        cell.erase(0, cell.find_first_not_of(blanks));
        cell.erase(cell.find_last_not_of(blanks) + 1);
    }
    while (!cells.empty() && cells.back().empty()) cells.pop_back();
    return cells;
}

/// A comma that is left in a cell is a decimal one.
inline std::optional<double> number_in(std::string cell) {
    std::replace(cell.begin(), cell.end(), ',', '.');
    const char* end = cell.data() + cell.size();
    double value = 0;
    const auto [stop, error] = std::from_chars(cell.data() + (cell.rfind('+', 0) == 0), end, value);
    if (error != std::errc() || stop != end) return {};
    return value;
}

} // namespace demo
