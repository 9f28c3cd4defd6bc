// What was found in a model, in words.
#pragma once

#include "model_options.hpp"

namespace demo {

/// In litres where the file states its unit.
std::string volume_text(const ModelFile& file, double volume);

/// The reading that wasn't taken, where there are two.
struct OtherReading {
    ambient::ModelKind kind;
    double capacity;
    const char* flag;
};

std::optional<OtherReading> other_reading_of(const ModelVessel& vessel);

/// A line each for its kind and for the other reading, if any.
std::vector<std::string> kind_lines(const ModelVessel& vessel,
                                    const std::optional<OtherReading>& other);

/// A line each for the mouths and the holes. `model` is the vessel's own, or the same opened.
std::vector<std::string> opening_lines(const ModelVessel& vessel, const VesselModel& model);

} // namespace demo
