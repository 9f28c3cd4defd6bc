#include "support/shared_files.hpp"
#include "vessel/meshed_shapes.hpp"
#include "vessel/table/accuracy.hpp"

#include <ambient/core/executor_threads.hpp>
#include <ambient/vessel/baked_shape.hpp>
#include <ambient/vessel/transformed_shape.hpp>

using namespace ambient;

namespace {

LevelTable<float> coarse_cup_table() {
    return support::require(LevelTable<float>::make(samples::cup<float>(), {0.02}));
}

template <class T>
LevelTable<T> stored_table(int version) {
    const std::string name =
        "tests/vessel/samples/level_table_v" + std::to_string(version) + ".bin";
    return support::require(LevelTable<T>::load(support::read_bytes(support::source_path(name))));
}

/// Most of the points hug the wall. Of the others, nearly all are answered without the source.
void contains_as_the_source(const AnyShape<float>& shape) {
    const detail::NoProgress go_on{};
    detail::StagedProgress progress(go_on);
    detail::BakeWork work({}, progress, 0);
    const detail::CavityCells<float> cells(shape, shape.interior_mesh(128), work, {});
    const InteriorMesh<float> mesh = shape.interior_mesh(37);
    const float size = std::cbrt(shape.capacity());
    Random random(5);
    int wrong = 0, known = 0;
    for (int i = 0; i < 20000; ++i) {
        const std::uint32_t* corners =
            &mesh.indices[3 * random.below(static_cast<std::uint32_t>(mesh.triangle_count()))];
        Vec3<float> point = mesh.vertices[corners[0]];
        for (int k = 1; k < 3; ++k)
            point +=
                (mesh.vertices[corners[k]] - point) * (i % 3 < k ? 0 : random.uniform<float>());
        const bool close = i % 4 != 0;
        point += random.in_cube<float>() *
                 (close ? size * std::pow(10.0F, random.uniform(-4.0F, -1.0F)) : size / 2);
        const std::optional<bool> answer = cells.contains(point);
        wrong += answer && *answer != shape.contains(point);
        known += answer && !close;
    }
    CHECK(wrong == 0);
    CHECK(known > 0.9 * 5000);
    CHECK(!cells.contains(Vec3<float>::Constant(std::numeric_limits<float>::quiet_NaN())));
}

} // namespace

TEST_CASE("baked tables are within their tolerance, and measure their own error") {
    tables::bakes_accurately(support::require(Frustum<float>::make(0, 0.1F, 0.055F, 0.16F)));
    tables::bakes_accurately(samples::flask<float>());
    tables::bakes_accurately(samples::lathe<float>({{0.05, 0}, {0.002, 0.1}, {0.05, 0.2}}, true));
    tables::bakes_accurately(support::require(Box<float>::make({0.6F, 0.1F, 0.3F})));
    Affine<float> sheared =
        Affine<float>::from_pose({{1, 0, 0}, Random(1).rotation<float>()}, {2, 1, -0.5F});
    sheared.linear(0, 1) += 0.4F;
    tables::bakes_accurately(support::require(transformed(samples::cup<float>(), sheared)));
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

TEST_CASE("a baked area is the source's, with no steps, and nothing beyond the cavity") {
    const auto cone = support::require(Frustum<float>::make(0.02F, 0, 0.06F, 0.1F));
    const auto baked = support::require(BakedShape<float>::make(cone));
    for (const double degrees : {0, 20, 65, 90, 140}) {
        const auto up = samples::tilt<float>(degrees);
        float last = 0;
        for (int i = 100; i <= 1900; ++i) {
            const float level = baked.level_for(up, cone.capacity() * float(i) / 2000);
            const float ratio = baked.surface_area(up, level) / cone.surface_area(up, level);
            CHECK_NEAR(ratio, 1, 0.03);
            if (i > 100) CHECK_NEAR(ratio, last, 2e-3);
            last = ratio;
        }
        CHECK(baked.surface_area(up, baked.lowest_level(up) - 1e-5F) == 0);
        CHECK(baked.surface_area(up, baked.highest_level(up) + 1e-5F) == 0);
        CHECK(baked.surface_area(up, std::numeric_limits<float>::quiet_NaN()) == 0);
    }
    const Vec3<float> up = Vec3<float>::UnitY();
    CHECK_NEAR(baked.surface_area(up, baked.highest_level(up)) / cone.opening_area(), 1, 0.03);
}

TEST_CASE("a baked shape contains exactly what its source does") {
    Affine<float> skew =
        Affine<float>::from_pose({{1, 2, 0}, Random(1).rotation<float>()}, {-2, 1, 1});
    skew.linear(0, 1) += 0.3F;
    contains_as_the_source(samples::cup<float>());
    contains_as_the_source(samples::inkwell<float>());
    contains_as_the_source(support::require(Box<float>::make({0.6F, 0.2F, 0.3F})));
    contains_as_the_source(support::require(transformed(samples::gourd<float>(), skew)));
    contains_as_the_source(support::require(meshed::twisted_inkwell()));

    const auto baked = support::require(BakedShape<float>::make(samples::cup<float>(), {0.02}));
    for (const float radius : {0.0F, 0.039999F, 0.040001F, 0.05F})
        CHECK(baked.contains({radius, 0.05F, 0}) == (radius < 0.04F));
}

TEST_CASE("eight lookups in different tables agree with one at a time") {
    using Number = detail::simd::Floats;
    const auto sink = support::require(Box<float>::make({0.3F, 0.2F, 0.1F}));
    const BakedShape<float> shapes[] = {
        support::require(BakedShape<float>::make(samples::cup<float>())),
        support::require(BakedShape<float>::make(samples::gourd<float>(), {0.01})),
        support::require(BakedShape<float>::make(sink, {0.01})),
        support::require(BakedShape<float>::make(tables::stepped_jar(), {0.01})),
        support::require(BakedShape<float>::make(samples::cup<float>(), stored_table<float>(1)))};
    Random random(6);
    for (int round = 0; round < 100; ++round) {
        detail::TableBatch<float> batch;
        const BakedShape<float>* shape[8];
        std::vector<Vec3<float>> ups;
        float volumes[8];
        for (int i = 0; i < 8; ++i) {
            shape[i] = &shapes[random.below(5)];
            batch.tables[i] = shape[i]->contents();
            ups.push_back(samples::awkward_direction<float>(random));
            volumes[i] = shape[i]->capacity() * random.uniform(-0.1F, 1.1F);
        }
        const auto up = detail::simd::load(View<const Vec3<float>>(ups), 0);
        detail::TableBatch<float>::LaneSpill spill;
        Number level, area, highest;
        batch.aim_at_spills(up);
        batch.read_spills(up, spill);
        batch.read_highest_levels(highest);
        batch.aim_at_levels(Number::load(volumes));
        batch.read_levels(level, area);
        for (int i = 0; i < 8; ++i) {
            const Vec3<float>& own = ups[static_cast<std::size_t>(i)];
            const Spill<float> expected = shape[i]->spill(own);
            const float alone = shape[i]->level_for(own, volumes[i]);
            const Vec3<float> lip(spill.point.x[i], spill.point.y[i], spill.point.z[i]);
            CHECK_NEAR(spill.level[i], expected.level, 1e-6);
            CHECK_NEAR(spill.kept_volume[i], expected.kept_volume, 1e-5 * shape[i]->capacity());
            CHECK((lip - expected.point).norm() < 1e-6);
            CHECK_NEAR(highest[i], shape[i]->highest_level(own), 1e-6);
            CHECK_NEAR(level[i], alone, 1e-6);
            CHECK_NEAR(area[i], shape[i]->surface_area(own, alone), 1e-3 * area[i] + 1e-7);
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

    const auto stored = stored_table<double>(1);
    const auto cup = samples::cup<double>();
    const auto up = samples::tilt<double>(30);
    CHECK_NEAR(cup.volume_below(up, stored.level_for(up, 2e-4)), 2e-4,
               stored.level_error() * cup.capacity());
    CHECK_NEAR(stored.kept_volume(up), 386.572e-6, stored.kept_volume_error() * cup.capacity());
}

TEST_CASE("a table of either version answers alike after it is saved again") {
    const AnyShape<float> shapes[] = {samples::cup<float>(), tables::stepped_jar()};
    for (const int version : {1, 2}) {
        const AnyShape<float>& shape = shapes[version - 1];
        const auto stored = stored_table<float>(version);
        const auto again = support::require(LevelTable<float>::load(to_bytes(stored)));
        Random random(4);
        for (int i = 0; i < 500; ++i) {
            const Vec3<float> up = samples::awkward_direction<float>(random);
            const float capacity = shape.capacity(), volume = capacity * random.uniform<float>();
            CHECK_NEAR(shape.volume_below(up, stored.level_for(up, volume)), volume,
                       1.3 * stored.level_error() * capacity);
            CHECK_NEAR(stored.kept_volume(up), shape.kept_volume(up),
                       1.3 * stored.kept_volume_error() * capacity);
            CHECK(again.level_for(up, volume) == stored.level_for(up, volume));
            CHECK(again.spill(up).point == stored.spill(up).point);
        }
    }
}

TEST_CASE("a damaged tree of cells is refused, or is safe to look up in") {
    const auto bytes = to_bytes(stored_table<float>(2));
    Random random(7);
    int refused = 0;
    for (int round = 0; round < 400; ++round) {
        // The spills' leaves and splits come last. Swapping two splits keeps their count right.
        auto damaged = bytes;
        const auto pick = [&]() -> auto& {
            return damaged[bytes.size() - 9 - random.below(round % 2 == 0 ? 1000 : 10000)];
        };
        std::uint8_t& first = pick();
        std::swap(first, pick());
        support::reseal(damaged);
        const auto table = LevelTable<float>::load(damaged);
        refused += table ? 0 : 1;
        for (int i = 0; i < 50 && table; ++i)
            CHECK(is_finite(table->spill(random.direction<float>()).point));
    }
    CHECK(refused > 100);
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
