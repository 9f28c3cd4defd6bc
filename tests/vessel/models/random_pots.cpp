// Random vessels at random tilts, against an independent flood fill.
#include "support/checks.hpp"
#include "voxel_flood.hpp"

namespace {

using namespace pottery;

constexpr double pot_voxel = 0.014, pot_tolerance = 0.02;

/// `drawn` is the model, and `as_used` the same with its cork out and its holes plugged.
VesselModel<double> pours_as_the_voxels(const Parts& drawn, const Parts& as_used, ModelKind kind,
                                        Random& random) {
    const Pose<double> pose{random.in_cube<double>() * 50, random.rotation<double>()};
    VesselModelSettings settings = Soup<>::coarse();
    settings.up = pose.direction_to_world(Point::UnitY());
    const auto model = support::require(Soup<>(drawn, pose).model(settings));
    CHECK(std::string(model_kind_name(model.kind())) == model_kind_name(kind));
    const MeshShape<double>& shape = model.shape();
    for (const double spread : {0.0, 0.3, 0.6, 1.0, 2.0}) {
        const Point up = (Point::UnitY() + random.direction<double>() * spread).normalized();
        INFO("up ", up.transpose());
        const double kept = shape.kept_volume(pose.direction_to_world(up));
        // The coarse voxels can be off by most of the tolerance themselves.
        double expected = VoxelFlood(as_used, up, pot_voxel).kept();
        if (std::abs(kept - expected) > 0.75 * pot_tolerance * shape.capacity())
            expected = VoxelFlood(as_used, up, 0.006).kept();
        CHECK_NEAR(kept / shape.capacity(), expected / shape.capacity(), pot_tolerance);
    }
    return model;
}

template <class Test>
void for_random_pots(std::uint64_t family, const Test& test) {
    for (std::uint64_t seed = 0; seed < 3; ++seed) {
        INFO("seed ", seed);
        Random random(1000 * family + seed);
        test(Pot::random(random), random);
    }
}

} // namespace

TEST_CASE("random pots with lips, slants and saddles keep what a flood fill does") {
    for_random_pots(1, [](Pot pot, Random& random) {
        pot.lip = random.uniform(0.0, 0.25);
        pot.slant = random.uniform(0.0, 0.3);
        pot.saddle = random.uniform(-0.1, 0.1);
        const auto model = pours_as_the_voxels({pot.part()}, {pot.part()}, ModelKind::open, random);
        CHECK(model.mouths().size() == 1);
    });
}

TEST_CASE("random pots with a lid over a lip keep what a flood fill does") {
    for_random_pots(2, [](Pot pot, Random& random) {
        pot.lip = random.uniform(0.12, 0.25);
        const Parts parts = {pot.part(), pot.lid()};
        pours_as_the_voxels(parts, parts, ModelKind::open, random);
    });
}

TEST_CASE("random pots with windows in the wall keep what a flood fill does") {
    for_random_pots(3, [](Pot pot, Random& random) {
        for (std::uint32_t i = 0, count = 1 + random.below(3); i < count; ++i)
            pot.windows.emplace_back(8 * i + random.below(6), 3 + random.below(4));
        Parts parts = {pot.part()};
        if (random.below(2) == 0) parts.push_back(pot.lid());
        const auto model = pours_as_the_voxels(parts, parts, ModelKind::open, random);
        CHECK(model.mouths().size() == pot.windows.size() + 2 - parts.size());
    });
}

TEST_CASE("random corked and lidded pots hold their inside, and open where the stopper was") {
    for_random_pots(4, [](const Pot& pot, Random& random) {
        const Parts parts = {pot.part(), random.below(2) == 0 ? pot.cork() : pot.lid()};
        const auto model =
            pours_as_the_voxels(parts, {parts[0]}, ModelKind::closed_with_inside, random);
        const Point askew = Point(0.2, 1, 0.3).normalized();
        CHECK_NEAR(model.capacity() / VoxelFlood(parts, askew, pot_voxel).shut_in(), 1, 0.005);
        REQUIRE(3 * model.stopper_triangles().size() == parts[1].size());
        CHECK(3 * model.stopper_triangles()[0] == parts[0].size());
    });
}

TEST_CASE("random pots with a hole in the floor keep what they would plugged") {
    for_random_pots(5, [](Pot pot, Random& random) {
        pot.hole = random.uniform(0.05, 0.15);
        pot.lip = random.uniform(0.0, 0.2);
        Pot plugged = pot;
        plugged.is_plugged = true;
        const auto model =
            pours_as_the_voxels({pot.part()}, {plugged.part()}, ModelKind::leaking, random);
        REQUIRE(model.shape().hole_count() == 1);
        const double area =
            pot.oval * (pot.squareness > 0 ? 4 * pot.hole * pot.hole : polygon_area(pot.hole));
        CHECK_NEAR(model.shape().hole(0).area / area, 1, 0.2);
    });
}
