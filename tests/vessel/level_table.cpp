#include "shape_samples.hpp"
#include "support/shared_files.hpp"

#include <ambient/core/executor_threads.hpp>
#include <ambient/vessel/baked_shape.hpp>
#include <ambient/vessel/transformed_shape.hpp>

using namespace ambient;

namespace {

void table_is_accurate(const AnyShape<float>& shape) {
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
}

LevelTable<float> coarse_cup_table() {
    return support::require(LevelTable<float>::make(samples::cup<float>(), {0.02}));
}

} // namespace

TEST_CASE("baked tables are within their tolerance, and measure their own error") {
    table_is_accurate(support::require(Frustum<float>::make(0, 0.1F, 0.055F, 0.16F)));
    table_is_accurate(samples::flask<float>());
    table_is_accurate(samples::lathe<float>({{0.05, 0}, {0.002, 0.1}, {0.05, 0.2}}, true));
    table_is_accurate(support::require(Box<float>::make({0.6F, 0.1F, 0.3F})));
    Affine<float> sheared =
        Affine<float>::from_pose({{1, 0, 0}, Random(1).rotation<float>()}, {2, 1, -0.5F});
    sheared.linear(0, 1) += 0.4F;
    table_is_accurate(support::require(transformed(samples::cup<float>(), sheared)));
}

TEST_CASE(
    "a table holds for a drop on a flat side, and a turned box costs no more than a square one") {
    const auto sink = support::require(Box<float>::make({0.6F, 0.2F, 0.3F}));
    const Pose<float> turn{{0, 0, 0}, Quat<float>(Eigen::AngleAxisf(0.5F, Vec3<float>::UnitY()))};
    const auto turned = support::require(transformed(sink, Affine<float>::from_pose(turn)));
    const auto table = support::require(LevelTable<float>::make(turned, {6e-3}));
    CHECK(table.memory_bytes() <= 2 * LevelTable<float>::make(sink, {6e-3})->memory_bytes());

    Affine<float> leaning;
    leaning.linear(0, 1) = 0.4F, leaning.linear(2, 0) = 0.3F;
    const auto skewed = support::require(transformed(sink, leaning));
    const auto coarse = support::require(LevelTable<float>::make(skewed, {6e-3}));
    for (int axis = 0; axis < 3; ++axis) {
        const Vec3<float> up = leaning.inverse().linear.row(axis).normalized();
        for (int i = 1; i <= 30; ++i) {
            const float volume = skewed.capacity() * 5e-4F * float(i);
            CHECK_NEAR(skewed.volume_below(up, coarse.level_for(up, volume)), volume,
                       1.05 * coarse.level_error() * skewed.capacity());
        }
    }
}

TEST_CASE("a baked lip is on the low side, however slight the tilt") {
    const auto cup = samples::cup<float>();
    const auto sink = support::require(Box<float>::make({0.1F, 0.1F, 0.1F}));
    for (const AnyShape<float>& shape : {AnyShape<float>(cup), AnyShape<float>(sink)}) {
        const auto table = support::require(LevelTable<float>::make(shape, {0.01}));
        for (const float lean : {0.002F, 0.3F, 2.0F}) {
            const Vec3<float> up = Vec3<float>(-lean, 1, 0.7F * lean).normalized();
            CHECK((table.spill(up).point - shape.spill(up).point).norm() < 1e-3);
        }
    }
}

TEST_CASE("a table baked on three threads has the bytes of one baked on one") {
    const auto box = support::require(Box<float>::make({0.3F, 0.2F, 0.1F}));
    ThreadPoolExecutor threads(3);
    LevelTableSettings settings{0.02};
    const auto serial = to_bytes(support::require(LevelTable<float>::make(box, settings)));
    settings.executor = threads;
    CHECK(to_bytes(support::require(LevelTable<float>::make(box, settings))) == serial);
}

TEST_CASE("a table saves and loads, and the stored sample still opens") {
    const LevelTable<float> table = coarse_cup_table();
    const auto bytes = to_bytes(table);
    const auto loaded = support::require(LevelTable<float>::load(bytes));
    CHECK(to_bytes(loaded) == bytes);
    CHECK(BakedShape<float>::make(samples::cup<float>(), loaded));
    CHECK(support::refused(BakedShape<float>::make(samples::flask<float>(), loaded),
                           "another shape"));

    const auto sample =
        support::read_bytes(support::source_path("tests/vessel/samples/level_table_v1.bin"));
    const auto stored = support::require(LevelTable<double>::load(sample));
    const auto cup = samples::cup<double>();
    const auto up = samples::tilt<double>(30);
    CHECK_NEAR(cup.volume_below(up, stored.level_for(up, 2e-4)), 2e-4,
               stored.level_error() * cup.capacity());
    CHECK_NEAR(stored.kept_volume(up), 386.572e-6, stored.kept_volume_error() * cup.capacity());
}

TEST_CASE("a damaged table, or one that cannot be made, is refused") {
    const auto bytes = to_bytes(coarse_cup_table());
    for (std::size_t i = 0; i < bytes.size(); i += i < 200 ? 1 : 37) {
        CHECK(!LevelTable<float>::load({bytes.data(), i}));
        auto damaged = bytes;
        damaged[i] ^= 0x40;
        CHECK(!LevelTable<float>::load(damaged));
        // With the checksum made right, whatever is accepted must still be safe to look up.
        support::reseal(damaged);
        if (const auto table = LevelTable<float>::load(damaged))
            CHECK(is_finite(table->spill({0, -1, 0}).kept_volume));
    }
    auto newer = bytes;
    ++newer[4];
    CHECK(LevelTable<float>::load(newer).error().code() == ErrorCode::unsupported_version);
    CHECK(support::refused(LevelTable<float>::make(samples::cup<float>(), {0}), "tolerance"));
    CHECK(
        support::refused(LevelTable<float>::make(samples::cup<float>(), {2e-3, 700}), "max_bytes"));
}
