#include "scene.hpp"

#include <ambient/core/random.hpp>
#include <ambient/vessel/box.hpp>
#include <ambient/vessel/lathe.hpp>
#include <ambient/vessel/level_batch.hpp>
#include <ambient/vessel/level_table.hpp>
#include <ambient/vessel/vessel_model.hpp>

namespace {

const bool shapes_joined = determinism::join("shapes", [](determinism::Hash& hash) {
    using namespace ambient;
    const auto bucket = *Frustum<float>::make(0.1F, 0, 0.15F, 0.25F);
    const auto flask =
        *Lathe<float>::make({{0.1F, 0}, {0.15F, 0.2F}, {0.03F, 0.25F}, {0.03F, 0.4F}});
    InteriorMesh<float> drawn = flask.interior_mesh(9);
    drawn.indices.resize(3 * drawn.first_opening_triangle);
    const auto found =
        *MeshShape<float>::make(drawn.vertices, drawn.indices, {{0, 1, 0}, false, false, 20});
    // A slanted rim and a hole take it through the rest of the search.
    InteriorMesh<float> funnel = bucket.interior_mesh(7);
    std::vector<std::uint32_t> sides;
    for (std::size_t i = 0; i < 3 * funnel.first_opening_triangle; i += 3) {
        const auto* corners = &funnel.indices[i];
        const auto is_high = [&](std::uint32_t corner) { return funnel.vertices[corner].y() > 0; };
        if (std::any_of(corners, corners + 3, is_high))
            sides.insert(sides.end(), corners, corners + 3);
    }
    for (Vec3<float>& p : funnel.vertices)
        p = p.y() > 0 ? Vec3<float>(p.x(), p.y() + p.x() / 4, p.z()) : Vec3<float>(p / 4);
    const auto model = *VesselModel<float>::make(funnel.vertices, sides, {{0, 1, 0}, {}, 24});
    hash.add(model.capacity(), model.shape().capacity(), model.shape().hole(0).area);
    const auto table = *LevelTable<float>::make(bucket, {0.02});
    const auto refined = *LevelTable<float>::make(found, {0.01});

    Random random(2);
    std::vector<Vec3<float>> ups;
    std::vector<float> volumes, exact(61), baked(61);
    while (ups.size() < exact.size()) {
        ups.push_back(random.direction<float>());
        volumes.push_back(random.uniform(0.0F, 0.01F));
    }
    levels_for(bucket, ups, volumes, exact);
    levels_for(table, ups, volumes, baked);
    const AnyShape<float> shapes[] = {bucket, flask, found, *Box<float>::make({0.3F, 0.2F, 0.2F})};
    for (std::size_t i = 0; i < ups.size(); ++i) {
        hash.add(exact[i], baked[i], table.kept_volume(ups[i]));
        hash.add(refined.level_for(ups[i], volumes[i]), refined.kept_volume(ups[i]));
        for (const AnyShape<float>& shape : shapes) {
            const float level = shape.level_for(ups[i], volumes[i]);
            hash.add(level, shape.centre_of_mass(ups[i], level),
                     shape.resting_level(ups[i], volumes[i]));
        }
    }
});

} // namespace
