#include <ambient/vessel/box.hpp>
#include <ambient/vessel/frustum.hpp>
#include <ambient/vessel/lathe.hpp>
#include <ambient/vessel/level_texture.hpp>
#include <ambient/vessel/transformed_shape.hpp>

#include "comparison.hpp"
#include "support/shared_files.hpp"

namespace shaders {

TEST_CASE("the shaders read the same level and spill from a baked table") {
    const auto moved = Affine<float>::from_pose({{0.1F, 0.2F, -0.3F}, Random(1).rotation<float>()});
    const auto baked = [](const AnyShape<float>& shape, double tolerance) {
        return support::require(LevelTable<float>::make(shape, {tolerance}));
    };
    const auto stored = [](const char* name) {
        const std::string path = support::source_path(std::string("tests/vessel/samples/") + name);
        return support::require(LevelTable<float>::load(support::read_bytes(path)));
    };
    // One column, a tree, a column with more fills in places, and one that isn't folded.
    const LevelTable<float> tables[] = {
        baked(*Frustum<float>::make(0.4F, -0.2F, 0.6F, 0.8F), 2e-2),
        baked(*transformed(*Box<float>::make({1, 0.5F, 0.7F}), moved), 5e-3),
        baked(*Lathe<float>::make({{0.5F, 0}, {0.5F, 0.5F}, {0.2F, 0.5F}, {0.2F, 1}}), 2e-3),
        stored("level_table_v1.bin")};
    for (const LevelTable<float>& table : tables) {
        std::vector<float> numbers(pack_level_texture(table, {}), -1);
        CHECK(pack_level_texture(table, {numbers.data(), numbers.size() - 1}) == numbers.size());
        CHECK(numbers[0] == -1);
        pack_level_texture(table, numbers);
        Comparison comparison({"level_table"}, R"(
            r[0].x = ambient_table_level(table, a[0].xyz, a[0].w);
            r[0].y = ambient_table_kept_fill(table, a[0].xyz);
            r[0].z = ambient_table_spill_level(table, a[0].xyz);)");
        comparison.add_numbers("table", 61, numbers);
        Random random(2);
        for (int i = 0; i < 2000; ++i) {
            const Vec3<float> up = i < 6 ? Vec3<float>::Unit(i / 2) * (i % 2 == 0 ? 1 : -1)
                                         : random.direction<float>();
            const float fill = random.uniform(-0.05F, 1.05F);
            comparison.add_case(
                {texel(up, fill)},
                {texel(table.level_for(up, fill * table.capacity()),
                       table.kept_volume(up) / table.capacity(), table.spill_level(up))});
        }
        comparison.check(1e-5);
    }
}

} // namespace shaders
