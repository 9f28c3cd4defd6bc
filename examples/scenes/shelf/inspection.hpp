// A picture of what was found in a model, for its artist to check.
#pragma once

#include <measure/stood_model.hpp>
#include <toolkit/image.hpp>

namespace shelf {

/// `lines` are written under the name.
demo::Image draw_findings(const demo::StoodModel& model, const std::string& name,
                          const std::vector<std::string>& lines);

} // namespace shelf
