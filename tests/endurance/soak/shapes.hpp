// The soak's vessels: one of each kind of shape.
#pragma once

#include <ambient/vessel/baked_shape.hpp>
#include <ambient/vessel/box.hpp>
#include <ambient/vessel/frustum.hpp>
#include <ambient/vessel/lathe.hpp>
#include <ambient/vessel/mesh_shape.hpp>

namespace endurance {

enum Shape : std::uint32_t { cup, bowl, mesh, box, cone, baked, lathe, shape_count };

/// In the order of `Shape`.
inline std::vector<ambient::AnyShape<float>> make_shapes() {
    using namespace ambient;
    const auto faceted = [](float bottom, float top, int sides) {
        return *MeshShape<float>::from_interior(
            Frustum<float>::make(bottom, 0, top, 0.1F)->interior_mesh(sides));
    };
    return {*Frustum<float>::make(0.03F, 0, 0.04F, 0.1F),
            *Frustum<float>::make(0.1F, 0, 0.2F, 0.12F),
            faceted(0.04F, 0.07F, 5),
            *Box<float>::make(Vec3<float>(0.3F, 0.1F, 0.15F)),
            *Frustum<float>::make(0, 0, 0.06F, 0.08F),
            *BakedShape<float>::make(faceted(0.06F, 0.04F, 7)),
            *Lathe<float>::make({{0.02F, 0}, {0.05F, 0.04F}, {0.01F, 0.08F}, {0.03F, 0.12F}})};
}

} // namespace endurance
