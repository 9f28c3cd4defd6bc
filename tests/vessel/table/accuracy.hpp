// Shapes with flat faces, and the check of a table against its shape.
#pragma once

#include "vessel/shape_samples.hpp"

#include <ambient/vessel/baked_shape.hpp>
#include <ambient/vessel/mesh_shape.hpp>

namespace tables {

using namespace ambient;

/// A tub with so many sides, or with no bottom radius, a pyramid on its point.
inline MeshShape<float> prism(float bottom_radius, int sides) {
    const auto round = support::require(Frustum<float>::make(bottom_radius, 0, 0.4F, 0.4F));
    return support::require(MeshShape<float>::from_interior(round.interior_mesh(sides)));
}

/// Five-sided, with a flat shoulder: its section changes suddenly, and its neck drains.
inline MeshShape<float> stepped_jar() {
    return support::require(
        MeshShape<float>::from_interior(samples::flask<float>().interior_mesh(5)));
}

/// Bakes at the default settings, and holds the table to them and to the errors that it reports.
inline LevelTable<float> bakes_accurately(const AnyShape<float>& shape) {
    const auto baked = support::require(BakedShape<float>::make(shape));
    const LevelTable<float>& table = baked.table();
    const float capacity = shape.capacity();
    Random random(9);
    std::vector<Vec3<float>> ups;
    std::vector<float> volumes, levels(3001);
    while (ups.size() < levels.size()) {
        ups.push_back(samples::awkward_direction<float>(random));
        volumes.push_back(capacity * random.uniform(-0.02F, 1.02F));
    }
    levels_for(table, ups, volumes, levels);
    float worst_level = 0, worst_kept = 0, worst_inverse = 0;
    for (std::size_t i = 0; i < ups.size(); ++i) {
        const float volume = std::clamp(volumes[i], 0.0F, capacity);
        for (const float level : {levels[i], baked.level_for(ups[i], volumes[i])}) {
            worst_level =
                std::max(worst_level, std::abs(shape.volume_below(ups[i], level) - volume));
        }
        worst_kept =
            std::max(worst_kept, std::abs(baked.kept_volume(ups[i]) - shape.kept_volume(ups[i])));
        worst_inverse =
            std::max(worst_inverse, std::abs(baked.volume_below(ups[i], levels[i]) - volume));
        if (i % 20 != 0) continue;
        CHECK(baked.volume_below(ups[i], baked.lowest_level(ups[i])) == 0);
        CHECK(baked.volume_below(ups[i], baked.highest_level(ups[i])) == baked.capacity());
        CHECK(shape.volume_below(ups[i], table.level_for(ups[i], 0)) <= 1e-5 * capacity);
        CHECK(shape.volume_below(ups[i], table.level_for(ups[i], capacity)) >=
              (1 - 1e-5) * capacity);
        CHECK_NEAR(shape.volume_below(ups[i], baked.resting_level(ups[i], volume)),
                   shape.volume_below(ups[i], shape.resting_level(ups[i], volume)),
                   4e-3 * capacity);
    }
    CHECK(worst_level < 2e-3 * capacity);
    CHECK(worst_kept < 2e-3 * capacity);
    CHECK(worst_inverse < 1e-4 * capacity);
    CHECK(worst_level < 1.3 * table.level_error() * capacity);
    CHECK(worst_kept <= 1.3 * table.kept_volume_error() * capacity);
    return table;
}

} // namespace tables
