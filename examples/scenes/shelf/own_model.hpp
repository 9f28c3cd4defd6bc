// The user's own model.
#pragma once

#include "exhibits.hpp"

#include <measure/model_options.hpp>
#include <toolkit/output.hpp>

namespace shelf {

/// Says what it is, writes found.png and pouring.gif, and returns it with its spout toward -x.
Exhibit present_model(const demo::ModelOptions& options, const demo::Output& output);

} // namespace shelf
