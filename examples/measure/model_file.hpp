// Reads the triangles of a model file, through Assimp.
#pragma once

#include <ambient/core/vector.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace demo {

/// All of a file's triangles, with its nodes' transforms applied, in the file's own units.
struct ModelFile {
    std::vector<ambient::Vec3<double>> vertices;
    std::vector<std::uint32_t> indices;
    std::string error; ///< Empty if the file was read.
    /// What the file says of itself, as glTF and FBX do: zero and empty where it doesn't.
    double metres_per_unit = 0;
    std::string up = {}; ///< Such as "y" or "-z".

    std::optional<double> litres(double volume) const {
        if (metres_per_unit == 0) return std::nullopt;
        return volume * metres_per_unit * metres_per_unit * metres_per_unit * 1000;
    }

    Eigen::AlignedBox3d bounds() const {
        Eigen::AlignedBox3d box;
        for (const std::uint32_t index : indices) box.extend(vertices[index]);
        return box;
    }
};

ModelFile read_model(const std::string& path);

} // namespace demo
