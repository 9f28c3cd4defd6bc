// What stands on a bar, baked. In metres, with y up.
#pragma once

#include <ambient/vessel/baked_shape.hpp>

#include <vector>

namespace bench {

struct BarShapes {
    enum Kind : std::size_t { bottle, teapot, wine_glass, mug, kinds };

    std::vector<ambient::BakedShape<float>> baked; ///< One of each kind.
    int models = 0;                                ///< How many came from model files.
};

/// Built-in shapes stand in for the models of `../shared/meshes` that cannot be read.
BarShapes bake_bar_shapes(double tolerance);

} // namespace bench
