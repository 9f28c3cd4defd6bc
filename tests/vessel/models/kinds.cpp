// What each kind of model is found to be, and how a closed one is opened.
#include "pottery.hpp"
#include "support/allocation_counter.hpp"
#include "support/checks.hpp"

namespace {

using namespace pottery;
using support::refused;
using support::require;

const Point standing = Point::UnitY();

/// A closed solid: a body of radius 1 and height 3, and a neck of radius 0.3 and height 1.
Part solid_bottle(double plug_depth = 0) {
    return turned({{0, 0},
                   {1, 0},
                   {1, 3},
                   {0.3, 3},
                   {0.3, 4},
                   {0.25, 4},
                   {0.25, 4 - plug_depth},
                   {0, 4 - plug_depth}});
}
const double bottle_volume = 3 * polygon_area(1) + polygon_area(0.3);

/// Inside, of radius 1 and height 2.
Part thick_glass() { return turned({{0, -0.1}, {1.1, -0.1}, {1.1, 2}, {1, 2}, {1, 0}, {0, 0}}); }

VesselModelSettings with_mouth(const Point& centre, const Point& normal, double radius) {
    VesselModelSettings settings = Soup<>::coarse();
    settings.mouth = {centre, normal, radius};
    return settings;
}

} // namespace

TEST_CASE("a closed solid holds its volume, and opens at its top unless told not to") {
    const Soup<float> bottle({solid_bottle()});
    const auto model = require(bottle.model());
    CHECK(model.kind() == ModelKind::closed_solid);
    CHECK(model.is_closed());
    CHECK(!model.other_reading());
    CHECK_NEAR(model.capacity() / bottle_volume, 1, 1e-6);
    CHECK_NEAR(model.shape().capacity() / bottle_volume, 1, 1e-3);
    CHECK(model.shape().kept_volume({0, -1, 0}) == 0);
    REQUIRE(model.mouths().size() == 1);
    CHECK_NEAR(pi<double> * std::pow(model.mouths()[0].radius, 2) / polygon_area(0.3), 1, 0.02);
    CHECK((model.mouths()[0].centre - Point(0, 4, 0)).norm() < 0.01);

    VesselModelSettings shut = bottle.coarse();
    shut.opens = false;
    CHECK(!require(bottle.model(shut)).shape().is_open());
}

TEST_CASE("a wall comes off a closed solid all round") {
    VesselModelSettings settings = Soup<>::coarse();
    settings.wall_thickness = 0.1;
    const auto can = require(Soup<>({cylinder(1, 0, 2)}).model(settings));
    CHECK_NEAR(can.capacity() / (1.8 * polygon_area(1 - 0.1 / std::cos(pi<double> / 24))), 1, 2e-3);
    CHECK_NEAR(can.shape().lowest_level(standing), 0.1, 2e-3);
    settings.wall_thickness = 1.5;
    CHECK(refused(Soup<>({cylinder(1, 0, 2)}).model(settings), "wall_thickness leaves no room"));
}

TEST_CASE("a dimple is never the capacity, and both readings can be had") {
    const Soup<> plugged({solid_bottle(0.4)});
    const Soup<> jar({turned({{0, 0}, {1, 0}, {1, 2}, {0.9, 2}, {0.9, 1.9}, {0, 1.9}})});
    const std::pair<const Soup<>*, double> cases[] = {{&plugged, 0.4 * polygon_area(0.25)},
                                                      {&jar, 0.1 * polygon_area(0.9)}};
    for (const auto& [soup, dimple] : cases) {
        const auto body = require(soup->model());
        CHECK(body.kind() == ModelKind::closed_solid);
        CHECK_NEAR((body.capacity() + dimple) /
                       (soup == &jar ? 2 * polygon_area(1) : bottle_volume),
                   1, 1e-6);
        REQUIRE(body.other_reading() == ModelReading::open);
        const auto basin = require(soup->model(soup->coarse(ModelReading::open)));
        CHECK_NEAR(basin.capacity() / dimple, 1, 5e-3);
        CHECK(basin.other_reading() == ModelReading::closed);
        CHECK(refused(
            MeshShape<double>::make(soup->vertices, soup->indices, {standing, false, false, 64}),
            "at most a dimple"));
        // The mouth is cut under the dimple, so that nothing stands in it.
        CHECK(body.mouths().size() == 1);
        CHECK(body.shape().highest_level(standing) < basin.shape().lowest_level(standing));
        // The bottle's shoulder is then exactly level, and rounding decides if a film stays on it.
        if (soup == &jar) CHECK(body.shape().kept_volume(-standing) == 0);
    }
}

TEST_CASE("a modelled liquid is a second reading, which takes it out of the glass") {
    for (const double depth : {0.9, 1.7, 1.95}) {
        INFO(depth);
        const Soup<> glass({thick_glass(), cylinder(1.02, -0.02, depth)});
        CHECK(require(glass.model()).other_reading().has_value());
        const auto above = require(glass.model(glass.coarse(ModelReading::open)));
        CHECK_NEAR(above.capacity() / polygon_area(1), 2 - depth, 0.01);
        const auto liquid = require(glass.model(glass.coarse(ModelReading::closed)));
        CHECK(liquid.capacity() > 0.9 * liquid.shape().capacity());
        CHECK_NEAR(liquid.shape().capacity() / polygon_area(1), 2, 0.005);
    }
    CHECK(!require(Soup<>({thick_glass()}).model()).other_reading());
}

TEST_CASE("a liquid modelled in a solid bottle is not taken for its inside") {
    const auto model = require(Soup<>({solid_bottle(), cylinder(0.9, 0.1, 2)}).model());
    CHECK(model.kind() == ModelKind::closed_solid);
    CHECK_NEAR(model.capacity() / bottle_volume, 1, 2e-3);
}

TEST_CASE("a cork closes its bottle however loosely it was modelled") {
    const Part bottle = turned({{0, 0}, {1, 0}, {1, 3}, {0.3, 3}, {0.3, 4}});
    for (const double gap : {0.0, 0.005, 0.01, 0.015}) {
        INFO(gap);
        const Part cork = cylinder(0.3 - gap, 3.6, 4.2);
        const auto model = require(Soup<>({bottle, cork}).model({}));
        CHECK(model.is_closed());
        CHECK(model.mouths().size() == 1);
        CHECK(!model.stopper_triangles().empty());
        CHECK_NEAR(model.shape().capacity() / bottle_volume, 1, 2e-3);
    }
}

TEST_CASE("a speck far from a model changes nothing") {
    const auto model = require(Soup<>({thick_glass(), cylinder(0.01, 500, 500.01)}).model());
    CHECK_NEAR(model.capacity() / polygon_area(1), 2, 2e-3);
}

TEST_CASE("a bottle and its cork in one surface hold the inside, and are cut under the cork") {
    const Part inside =
        turned({{0, 0.1}, {0.9, 0.1}, {0.9, 2.9}, {0.2, 2.9}, {0.2, 3.7}, {0, 3.7}});
    const auto model = require(Soup<>({solid_bottle(), inside}).model());
    CHECK(model.kind() == ModelKind::closed_with_inside);
    CHECK_NEAR(model.capacity() / (2.8 * polygon_area(0.9) + 0.8 * polygon_area(0.2)), 1, 2e-3);
    CHECK_NEAR(model.shape().spill_level(standing), 3.7, 0.01);
    CHECK(model.stopper_triangles().empty());

    // A label is a second surface too, but not all round.
    const auto labelled =
        require(Soup<>({solid_bottle(), turned({{1.01, 1}, {1.01, 2.5}})}).model());
    CHECK(labelled.kind() == ModelKind::closed_solid);
    CHECK_NEAR(labelled.capacity() / bottle_volume, 1, 0.012);
}

TEST_CASE("a closed model opens at the user's plane or disc") {
    const Soup<> can({cylinder(1, 0, 2)});
    const Point slanted = Point(0.3, 1, 0).normalized();
    const auto cut = require(can.model(with_mouth({0, 1.5, 0}, slanted * 7, 0)));
    CHECK_NEAR(cut.capacity() / polygon_area(1), 2, 1e-6);
    CHECK_NEAR(cut.shape().kept_volume(slanted) / polygon_area(1), 1.5, 3e-3);
    CHECK_NEAR(cut.shape().spill_level(standing), 1.2, 3e-3);

    // On the lid, a little above it, and a little inside.
    for (const double height : {2.0, 2.1, 1.98}) {
        const auto pierced = require(can.model(with_mouth({0.5, height, 0}, standing, 0.25)));
        REQUIRE(pierced.mouths().size() == 1);
        CHECK_NEAR(pierced.mouths()[0].radius, 0.25, 0.005);
        CHECK_NEAR(pierced.shape().spill_level({1, 0, 0}), 0.25, 0.01);
        CHECK_NEAR(pierced.shape().capacity() / polygon_area(1), 2, 5e-3);
    }

    const auto tapped = require(can.model(with_mouth({1, 0.5, 0}, {1, 0, 0}, 0.2)));
    CHECK_NEAR(tapped.shape().spill_level(standing), 0.3, 0.01);
    CHECK_NEAR(tapped.shape().kept_volume({1, 0, 0}) / polygon_area(1), 2, 0.01);

    const auto across_neck =
        require(Soup<>({solid_bottle()}).model(with_mouth({0, 3.5, 0}, standing, 0.5)));
    CHECK_NEAR(across_neck.shape().highest_level(standing), 3.5, 1e-3);

    CHECK(refused(can.model(with_mouth({5, 2, 0}, standing, 0.2)), "the mouth misses"));
    CHECK(refused(can.model(with_mouth({0, -1, 0}, standing, 0)), "the mouth misses"));
    CHECK(refused(can.model(with_mouth({0, 1.9, 0}, -standing, 0)), "faces down"));
    CHECK(refused(can.model(with_mouth({0, 200, 0}, standing, 0)), "far beyond"));
    CHECK(
        refused(Soup<>({thick_glass()}).model(with_mouth({0, 1, 0}, standing, 0)), "open already"));
}

TEST_CASE("holes are found where they are narrowest") {
    SUBCASE("a funnel of one sheet, at the end of its spout") {
        const auto funnel = require(Soup<>({turned({{0.15, 0}, {0.15, 1}, {1, 2}})}).model());
        CHECK(funnel.kind() == ModelKind::leaking);
        REQUIRE(funnel.shape().hole_count() == 1);
        CHECK(funnel.shape().hole(0).position.norm() < 0.04);
        CHECK(funnel.shape().hole(0).direction == -standing);
        CHECK_NEAR(funnel.shape().hole(0).area / polygon_area(0.15), 1, 0.1);
        CHECK_NEAR(funnel.capacity() /
                       (polygon_area(0.15) + polygon_area(1) * (1 + 0.15 + 0.0225) / 3),
                   1, 5e-3);
    }
    SUBCASE("a flower pot on a foot ring") {
        const Part pot = turned({{0.1, 0.3},
                                 {0.1, 0.2},
                                 {0.9, 0.2},
                                 {0.9, 0},
                                 {1.1, 0},
                                 {1.1, 2},
                                 {1, 2},
                                 {1, 0.3},
                                 {0.1, 0.3}});
        const auto model = require(Soup<>({pot}).model());
        CHECK(model.shape().hole_count() == 1);
        CHECK_NEAR(model.capacity() / polygon_area(1), 1.7, 5e-3);
    }
    SUBCASE("a sink whose plughole opens into its hollow shell") {
        const Part shell = turned({{0.12, -0.4}, {1.3, -0.4}, {1.3, 1}, {1, 1}, {1, 0}, {0.12, 0}});
        const auto model = require(Soup<>({shell}).model());
        CHECK(model.shape().hole_count() == 1);
        CHECK_NEAR(model.capacity() / polygon_area(1), 1, 5e-3);
    }
    SUBCASE("a tub with several") {
        Part tub = turned({{0, 0}, {0.25, 0}, {0.5, 0}, {1, 0}, {1, 1}});
        for (const std::ptrdiff_t side : {16, 8, 0})
            tub.erase(tub.begin() + 6 * (24 + side), tub.begin() + 6 * (26 + side));
        const auto model = require(Soup<>({tub}).model());
        CHECK(model.shape().hole_count() == 3);
        CHECK_NEAR(model.capacity() / polygon_area(1), 1, 5e-3);
    }
}

TEST_CASE("a finer lattice finds the same vessel, cracks and slits and all") {
    const Parts cracked = {turned({{0, 0}, {0.996, 0}}), turned({{1, -0.1}, {1, 2}})};
    const Parts slit = {turned({{0, 0}, {1, 0}, {1, 2}}), turned({{0.2, 0.5}, {0.6, 1.5}}),
                        turned({{0.212, 0.5}, {0.612, 1.5}})};
    const Parts cabinet = {turned({{0, -4}, {1.5, -4}, {1.5, 2}, {1, 2}, {1, 0}, {0.5, 0}}),
                           turned({{0, 0}, {0.494, 0}})};
    for (const Parts* parts : {&cracked, &slit, &cabinet}) {
        for (const int resolution : {48, 128, 190}) {
            INFO("parts ", parts->size(), " at ", resolution);
            const auto model =
                require(Soup<>(*parts).model({standing, ModelReading::automatic, resolution}));
            CHECK(model.kind() == ModelKind::open);
            CHECK_NEAR(model.capacity() / polygon_area(1), 2, 0.02);
            CHECK(model.shape().interior_mesh().triangle_count() <= 2400);
        }
    }
}

TEST_CASE("a model that is no vessel is told what was found and what to try") {
    const Soup<> glass({thick_glass()});
    for (const Point& up : {Point(1, 0, 0), Point(0, 0, 1), Point(0, -1, 0)})
        CHECK(refused(glass.model({up, ModelReading::automatic, 48}),
                      "would on its side or upside down"));
    CHECK(refused(Soup<>({turned({{1, 0}, {1, 2}})}).model(), "shuts nothing in"));
    CHECK(refused(Soup<>({turned({{1, 0}, {1.05, 0}, {1.05, 2}, {1, 2}, {1, 0}})}).model(),
                  "too thin"));
    CHECK(refused(Soup<>({solid_bottle()}).model(Soup<>::coarse(ModelReading::open)),
                  "read it as closed"));
    const Soup<> funnel({turned({{0.15, 0}, {0.15, 1}, {1, 2}})});
    CHECK(refused(MeshShape<double>::make(funnel.vertices, funnel.indices), "leaks by a hole"));

    const double nan = detail::quiet_nan<double>();
    CHECK(refused(glass.model({standing, ModelReading{7}}), "reading"));
    CHECK(refused(glass.model({standing, {}, 8}), "resolution"));
    CHECK(refused(glass.model({standing, {}, 64, -1}), "wall_thickness"));
    CHECK(
        refused(glass.model({standing, {}, 64, 0, false, {standing, standing}}), "`opens` is off"));
    CHECK(refused(glass.model(with_mouth({nan, 0, 0}, standing, 0)), "centre"));
    CHECK(refused(glass.model(with_mouth({0, 1, 0}, {0, 0, 0}, 0)), "normal"));
    CHECK(refused(glass.model(with_mouth({0, 0, 0}, standing, nan)), "radius"));
}

TEST_CASE("reading a model reports its progress, and stops wherever it is cancelled") {
    Pot jug, planter;
    jug.slant = 0.2;
    planter.hole = 0.1;
    for (const Parts& parts : {Parts{jug.part()}, Parts{planter.part()},
                               Parts{Pot().part(), Pot().cork()}, Parts{solid_bottle()}}) {
        const Soup<> soup(parts);
        const VesselModelSettings settings{standing, {}, 24, 0.05};
        std::vector<double> shares;
        const auto note = [&](double share) {
            shares.push_back(share);
            return true;
        };
        REQUIRE(VesselModel<double>::make(note, soup.vertices, soup.indices, settings));
        CHECK(std::is_sorted(shares.begin(), shares.end()));
        CHECK(shares.front() == 0);
        CHECK(shares.back() == 1);
        for (std::size_t last = 0; last < shares.size(); last += 1 + last / 4) {
            std::size_t calls = 0;
            const auto stopped = VesselModel<double>::make([&](double) { return calls++ < last; },
                                                           soup.vertices, soup.indices, settings);
            REQUIRE(!stopped);
            CHECK(stopped.error().code() == ErrorCode::cancelled);
            CHECK(calls == last + 1);
        }
    }
    const Soup<> glass({thick_glass()});
    CHECK(refused(MeshShape<double>::make([](double share) { return share < 0.3; }, glass.vertices,
                                          glass.indices),
                  "cancelled"));
}

TEST_CASE("a model takes all its memory from the host") {
    Pot pot;
    pot.hole = 0.1;
    pot.lip = 0.2;
    for (const Parts& parts :
         {Parts{pot.part()}, Parts{Pot().part(), Pot().cork()}, Parts{solid_bottle()}}) {
        const Soup<float> soup(parts);
        support::CountingAllocator host;
        CHECK(support::allocations_during([&] {
                  const auto model = VesselModel<float>::make(
                      soup.vertices, soup.indices, {standing, {}, 32, 0.05}, host.allocator());
                  CHECK(model->memory_bytes() == host.live_bytes);
              }) == 0);
    }
}
