#include "cameras.hpp"

#include <ambient/core/random.hpp>

namespace render_test {

using Point = Vec3<double>;
using Harmonics = ProbeHarmonics<double>;

ProbePlacement<double> unit_placement(int x, int y, int z) {
    return support::require(
        ProbePlacement<double>::make({Point::Zero(), Point::Ones(), {x, y, z}}));
}

const auto always_visible = [](const Point&, const Point&) { return true; };
const auto evenly_lit = [](const Point&) { return Harmonics::uniform(Point::Ones()); };

TEST_CASE("case: a directional light is never negative from behind") {
    const Harmonics probe = Harmonics::directional(Point::UnitY(), Point::Ones());
    CHECK_EQ(probe.red.w() - probe.red.y(), -0.25);
    CHECK_EQ(probe.irradiance(-Point::UnitY()).x(), 0);
    CHECK_EQ(probe.irradiance(Point::UnitY()).x(), 0.75);
    Random random(7);
    for (int i = 0; i < 200; ++i) {
        const Point normal = random.direction<double>();
        CHECK_GE(probe.irradiance(normal).minCoeff(), 0);
        CHECK_NEAR(probe.irradiance(normal).x(), std::max(normal.y(), 0.0), 0.25);
    }
}

TEST_CASE("case: a buried probe does not darken its cell, before or after blurring") {
    for (std::size_t buried = 0; buried < 8; ++buried) {
        auto placement = unit_placement(2, 2, 2);
        REQUIRE(placement.set_probe(buried, placement.position(buried), false));
        auto grid = support::require(bake_probes(placement, evenly_lit));
        grid.probes()[buried] = Harmonics::uniform(Point::Constant(NAN));
        for (int stage = 0; stage < 3; ++stage) {
            for (int at = 0; at < 125; ++at) {
                const Point point =
                    ProbeCounts(at % 5 - 1, at / 5 % 5 - 1, at / 25 - 1).cast<double>() / 2;
                CHECK_LT(gap(grid.irradiance(point, Point::UnitX()), Point::Ones()), 1e-12);
                CHECK_LT(gap(grid.mean_irradiance(point), Point::Ones()), 1e-12);
            }
            if (stage == 0) REQUIRE(blur_probes(placement, grid));
            if (stage == 1) fill_invalid_probes(grid);
        }
        CHECK_EQ(grid.validity()[buried], 1);
    }
}

TEST_CASE("case: the blur carries no light through a wall") {
    for (const Point& normal : {Point(1, 0, 0), Point(0, 0, 1), Point(1, 1, 0), Point(1, -1, 1)}) {
        const auto lit = [&](const Point& point) { return point.dot(normal) < 1.5; };
        auto placement = unit_placement(4, 4, 4);
        const auto sharp = support::require(bake_probes(
            placement, [&](const Point& point) { return evenly_lit(point) * lit(point); }));
        auto leaky = sharp, sealed = sharp;
        REQUIRE(blur_probes(placement, leaky));
        BackwardJobs jobs;
        placement.find_walls([&](const Point& a, const Point& b) { return lit(a) == lit(b); },
                             jobs);
        REQUIRE(blur_probes(placement, sealed));
        double leak = 0;
        for (std::size_t i = 0; i < 64; ++i) {
            CHECK_NEAR(sealed.probes()[i].red.w(), lit(placement.position(i)),
                       lit(placement.position(i)) ? 1e-15 : 0);
            if (!lit(placement.position(i))) leak = std::max(leak, leaky.probes()[i].red.w());
        }
        CHECK_GT(leak, 0.2);
    }
}

TEST_CASE("the blur's kernel is 1, 2, 1 on each axis") {
    const auto placement = unit_placement(5, 5, 5);
    auto grid = support::require(ProbeGrid<double>::make(placement.layout()));
    grid.probes()[62] = Harmonics::uniform({64, 0, 0});
    REQUIRE(blur_probes(placement, grid));
    const double kernel[] = {0, 1, 2, 1, 0};
    for (int i = 0; i < 125; ++i)
        CHECK_EQ(grid.probes()[i].red.w(), kernel[i % 5] * kernel[i / 5 % 5] * kernel[i / 25]);
    CHECK(support::refused(blur_probes(unit_placement(5, 5, 4), grid), "counts"));
}

TEST_CASE("baked radiance matches analytic irradiance") {
    const auto placement = unit_placement(1, 1, 1);
    Random random(8);
    for (int trial = 0; trial < 20; ++trial) {
        const Point axis = random.direction<double>(), normal = random.direction<double>();
        const auto irradiance = [&](auto radiance) {
            const auto grid = bake_probe_radiance(
                placement,
                [&](const Point&, const Point& direction) {
                    return Point::Constant(radiance(direction.dot(axis)));
                },
                1024);
            return grid->irradiance(Point::Zero(), normal).x();
        };
        const double cosine = axis.dot(normal);
        CHECK_NEAR(irradiance([](double) { return 1; }), pi<double>, 1e-12);
        CHECK_NEAR(irradiance([](double c) { return 1 + c; }), pi<double> * (1 + 2 * cosine / 3),
                   0.005);
        // Two bands are exact for a sky that covers half of all directions.
        CHECK_NEAR(irradiance([](double c) { return c > 0; }), pi<double> * (1 + cosine) / 2, 0.02);
    }
}

TEST_CASE("lamps fall off, keep to their cones and cast shadows") {
    const auto placement = unit_placement(5, 1, 1);
    ProbeLight<double> light;
    light.position = {0, 2, 0}, light.colour = {8, 4, 0};
    const auto half_shaded = [](const Point& from, const Point& to) {
        return to.y() == 2 && from.x() > 3.5 ? 0.5 : 1;
    };
    const auto point = support::require(bake_probe_light(placement, light, half_shaded));
    for (int i = 0; i < 5; ++i) {
        const Point at(i, 0, 0), toward = (light.position - at).normalized();
        const Point facing = light.colour / (4 + i * i) * (i == 4 ? 0.5 : 1);
        CHECK_LT(gap(point.irradiance(at, toward), facing * 0.75), 1e-12);
        CHECK_LT(gap(point.mean_irradiance(at), facing / 4), 1e-12);
    }
    light.kind = ProbeLight<double>::Kind::spot;
    CHECK(support::refused(bake_probe_light(placement, light, always_visible), "direction"));
    light.direction = {0, -3, 0};
    const auto spot = support::require(bake_probe_light(placement, light, always_visible));
    CHECK_EQ(spot.probes()[1].red.w(), point.probes()[1].red.w());
    CHECK_EQ(spot.probes()[2].red.w(), 0);
    light.kind = ProbeLight<double>::Kind::directional;
    const auto under_roof = [](const Point& from, const Point& to) {
        return from.x() > 1 || to.y() < 100;
    };
    const auto sun = support::require(bake_probe_light(placement, light, under_roof));
    CHECK_EQ(sun.irradiance({1, 0, 0}, Point::UnitY()).x(), 0);
    CHECK_EQ(sun.irradiance({3, 0, 0}, Point::UnitY()).x(), 6);
    const auto broken = bake_probe_light(
        placement, light, [](const Point& from, const Point&) { return from.x() == 3 ? NAN : 1; });
    CHECK(support::refused(broken, "not finite"));
    CHECK_EQ(broken.error().index(), 3);
    const auto blinding = [](const Point&, const Point&) { return 1e35; };
    CHECK(support::refused(bake_probe_light(placement, light, blinding), "over 1e30"));
}

TEST_CASE("buried probes move to the nearest surface, or become invalid") {
    auto placement = unit_placement(9, 9, 9);
    const Point centre(4.1, 3.8, 4.3);
    const auto height = [&](const Point& point) { return (point - centre).norm() - 3; };
    const auto is_buried = [&](const Point& point) { return height(point) < 0; };
    CHECK(support::refused(placement.push_out(is_buried, {-1}), "max_distance"));
    REQUIRE(placement.push_out(is_buried));
    int moved = 0;
    for (std::size_t i = 0; i < 729; ++i) {
        const Point home = placement.layout().position_of(i);
        const double depth = -height(home), distance = gap(placement.position(i), home);
        if (depth < 0.65 || depth > 0.75) CHECK_EQ(placement.is_valid(i), depth < 0.65);
        if (depth <= 0 || !placement.is_valid(i)) {
            CHECK_EQ(distance, 0);
            continue;
        }
        ++moved;
        CHECK_NEAR(height(placement.position(i)), 0.1, 0.015);
        CHECK_LT(distance, 1.13 * depth + 0.101);
    }
    CHECK_GT(moved, 40);
    auto grid = support::require(bake_probes(placement, evenly_lit));
    CHECK_EQ(grid.mean_irradiance(centre).x(), 0);
    fill_invalid_probes(grid);
    CHECK_NEAR(grid.mean_irradiance(centre).x(), 1, 1e-12);
}

} // namespace render_test
