// The flags that say how to take a model, shared by `measure` and the scenes.
#pragma once

#include "model_file.hpp"

#include <toolkit/flags.hpp>

#include <ambient/vessel/vessel_model.hpp>

namespace demo {

struct ModelOptions {
    std::string path;
    std::string up; ///< Empty for the file's own, or else y.
    bool sealed = false, open = false;
    int resolution = ambient::VesselModelSettings().resolution;
    double wall = 0;
    std::string mouth;

    /// All but the path.
    void add_to(Flags& flags);
};

using VesselModel = ambient::VesselModel<double>;

struct ModelVessel {
    ModelFile file;
    std::string up; ///< The axis that was taken.
    ambient::VesselModelSettings settings;
    VesselModel model;

    /// The same file with other settings.
    ambient::Result<VesselModel> remade(const ambient::VesselModelSettings& other) const {
        return VesselModel::make(file.vertices, file.indices, other);
    }
};

/// With `opens`, a closed model is given a mouth. Exits with the cause, and the flag to try, if the
/// file can't be read or is no vessel.
ModelVessel open_vessel(const ModelOptions& options, bool opens = true);

/// A flag's value of `fewest` to `most` numbers, between commas. Exits if it is anything else.
std::vector<double> numbers_in(const std::string& flag, std::string text, std::size_t fewest,
                               std::size_t most);

} // namespace demo
