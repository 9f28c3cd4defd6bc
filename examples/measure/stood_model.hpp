// A model set up for a scene: standing on y = 0 about the origin, with its spout toward +x.
#pragma once

#include "model_options.hpp"

#include <toolkit/mesh.hpp>

namespace demo {

struct StoodModel {
    ambient::MeshShape<float> shape;
    Mesh body;
    Mesh stopper; ///< Empty unless a part comes off.
    std::vector<ambient::ModelMouth> mouths;
};

StoodModel stand(const ModelVessel& vessel, double scale);

} // namespace demo
