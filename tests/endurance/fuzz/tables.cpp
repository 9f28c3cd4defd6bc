// Baked data that is looked up in: levels, distances and light.
#include "target.hpp"

#include <ambient/core/random.hpp>
#include <ambient/geometry/distance_field.hpp>
#include <ambient/render/probe_grid.hpp>
#include <ambient/vessel/level_table.hpp>

namespace endurance {
namespace {

using namespace ambient;

const bool level_table_added = add_target("level_table", [](const Bytes& bytes) {
    const auto table = LevelTable<float>::load(resealed(bytes));
    if (!table) return;
    expect_reloads(*table);
    Random random(1);
    Vec3<float> ups[9];
    float volumes[9], levels[9];
    for (int i = 0; i < 9; ++i) {
        ups[i] = i < 2 ? Vec3<float>(0, 1 - 2 * i, 0) : random.direction<float>();
        volumes[i] = table->capacity() * (i / 8.0F);
        const float level = table->level_for(ups[i], volumes[i]);
        expect(is_finite(level) && is_finite(table->volume_below(ups[i], level)), "a finite level");
        expect(is_finite(table->spill_level(ups[i])) && is_finite(table->kept_volume(ups[i])),
               "a finite spill");
    }
    levels_for(*table, {ups, 9}, {volumes, 9}, {levels, 9});
    for (const float level : levels) expect(is_finite(level), "a finite level from a batch");
});

const bool distance_field_added = add_target("distance_field", [](const Bytes& bytes) {
    const auto field = DistanceField<float>::load(resealed(bytes));
    if (!field) return;
    expect_reloads(*field);
    Random random(1);
    for (int i = 0; i < 8; ++i) {
        const auto found = field->distance_to(Vec3<float>(2, 3, 4) + random.in_cube<float>() * i);
        expect(is_finite(found.distance) && is_finite(found.normal), "a finite distance");
    }
});

const bool probe_grid_added = add_target("probe_grid", [](const Bytes& bytes) {
    const auto grid = ProbeGrid<float>::load(resealed(bytes));
    if (!grid) return;
    expect_reloads(*grid);
    Random random(1);
    for (int i = 0; i < 8; ++i) {
        const Vec3<float> point = Vec3<float>(-1, 3, 1) + random.in_cube<float>() * i;
        expect(is_finite(grid->irradiance(point, random.direction<float>())) &&
                   is_finite(grid->mean_irradiance(point)),
               "finite light");
    }
});

} // namespace
} // namespace endurance
