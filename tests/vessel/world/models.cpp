// Models in a world: corks that come out, and holes that drain.
#include "vessel/models/pottery.hpp"
#include "vessel/world_table.hpp"

#include <ambient/vessel/liquid_body.hpp>
#include <ambient/vessel/transformed_shape.hpp>

using namespace table;

namespace {

VesselModel<float> model_of(const std::vector<Vec2<double>>& outline) {
    return require(pottery::Soup<float>({pottery::turned(outline)}).model());
}

/// A tube 5 cm wide and 10 cm tall, over a hole 1 cm wide.
VesselModel<float> leaky_tube() { return model_of({{0.005, 0}, {0.025, 0}, {0.025, 0.1}}); }

} // namespace

TEST_CASE("a closed model is uncorked in play, and a shape with no opening says so") {
    const auto bottle =
        model_of({{0, 0}, {0.03, 0}, {0.03, 0.1}, {0.012, 0.13}, {0.012, 0.16}, {0, 0.16}});
    Table t;
    const auto shape = require(t.world.add_shape(bottle.shape()));
    const auto vessel =
        require(t.world.add_vessel(shape, at({0, 1, 0}, 170), {200 * ml, 0, bottle.is_closed()}));
    t.run(1);
    CHECK_NEAR(t.in(vessel), 200, 1e-3);
    REQUIRE(t.world.set_lid(vessel, false));
    t.run(5);
    CHECK(t[vessel].is_empty());
    CHECK(t.count(VesselEventKind::glugged) > 3);

    const auto sealed = t.add(cylinder(0.04F, 0.1F, true), at({1, 0, 0}), 100);
    CHECK(refused(t.world.set_lid(sealed, false), "no opening"));
    CHECK(t.world.set_lid(sealed, true));
    CHECK(refused(t.world.set_lid(sealed, false), "no opening"));
}

TEST_CASE("a leaking model drains by Torricelli's law, also when it is baked or scaled") {
    const MeshShape<float> tube = leaky_tube().shape();
    const auto doubled = require(transformed(tube, Affine<float>::from_scale({2, 1, -2})));
    for (const AnyShape<float>& shape :
         {AnyShape<float>(tube), AnyShape<float>(require(BakedShape<float>::make(doubled)))}) {
        Table t;
        const auto bowl = t.add(cylinder(0.1F, 0.1F), at({0, 0, 0}));
        const float volume = 0.8F * shape.capacity() / ml;
        const auto vessel = t.add(shape, at({0, 0.2F, 0}), volume);
        // The root of the depth falls evenly, so a quarter is left at half of the whole time.
        const float whole_time = 25 / 0.61F * std::sqrt(2 * 0.08F / 9.81F);
        t.run(whole_time / 2);
        CHECK_NEAR(t.in(vessel) / volume, 0.25, 0.04);
        t.run(whole_time);
        CHECK_NEAR(t.in(bowl), volume, 1e-3 * volume);
    }
}

TEST_CASE("a stream passes through a funnel into a narrow neck") {
    Table t;
    const auto flask = t.add(samples::flask<float>(), at({0, 0, 0}));
    t.add(model_of({{0.005, 0}, {0.005, 0.04}, {0.05, 0.09}}).shape(), at({0, 0.18F, 0}));
    const auto tap = require(t.world.add_tap({{0.03F, 0.35F, 0}, {0, 0, 0}, 40 * ml}));
    t.run(3);
    REQUIRE(t.world.remove_tap(tap));
    t.run(3);
    CHECK_NEAR(t.in(flask), 120, 0.1);
}

TEST_CASE("a funnel whose tip shakes in the plane of a mouth loses nothing") {
    Table t;
    const auto jar = t.add(cylinder(0.04F, 0.1F), at({0, 0, 0}));
    const auto funnel = t.add(leaky_tube().shape(), at({0, 0.1F, 0}), 100);
    for (int frame = 0; frame < 400; ++frame) {
        const float noise = 0.002F * std::sin(2.3F * static_cast<float>(frame));
        REQUIRE(t.world.set_pose(funnel, at({0, 0.101F + noise, 0})));
        REQUIRE(t.world.step(1.0F / 60));
    }
    CHECK_NEAR(t.in(jar), 100, 0.1);
}

TEST_CASE("the flow of a vessel draws as much liquid as it holds") {
    const auto bottle =
        model_of({{0, 0}, {0.03, 0}, {0.03, 0.1}, {0.012, 0.13}, {0.012, 0.16}, {0, 0.16}});
    Table t;
    const auto shape = require(t.world.add_shape(bottle.shape()));
    const auto vessel = require(t.world.add_vessel(shape, at({0, 1, 0}, 170), {200 * ml, 0, true}));
    const auto cavity = require(VesselMesh<float>::make(bottle.shape()));
    LiquidBody<float> body;
    for (int frame = 0; frame < 300; ++frame) {
        REQUIRE(t.world.set_lid(vessel, frame < 30));
        REQUIRE(t.world.step(1.0F / 60));
        REQUIRE(body.update(cavity, t[vessel].local_surface(), t[vessel].flow()));
        float drawn = 0;
        const auto points = body.vertices();
        for (const auto& corners : body.triangles())
            drawn += points[corners[0]].dot(points[corners[1]].cross(points[corners[2]])) / 6;
        CHECK_NEAR(drawn / ml, t.in(vessel), frame < 30 ? 1 : 0.25 * t.in(vessel) + 4);
    }
}

TEST_CASE("liquid that air holds in a narrow neck is drawn") {
    Table t;
    const auto dropper =
        require(ambient::Lathe<float>::make({{0.03F, 0}, {0.03F, 0.1F}, {0.002F, 0.13F}}));
    const auto vessel = t.add(dropper, at({0, 1, 0}, 170), 200);
    t.run(1);
    REQUIRE(!t[vessel].is_pouring());
    CHECK(t.in(vessel) > 190);
    CHECK(t[vessel].flow() == ambient::LiquidFlow::pouring);
}

TEST_CASE("holes are plugged and piped, and stay so in a snapshot") {
    const AnyShape<float> shapes[] = {leaky_tube().shape()};
    Table t;
    const auto sink = t.add(shapes[0], at({0, 1, 0}), 100);
    CHECK_FALSE(require(t.world.is_plugged(sink)));
    REQUIRE(t.world.set_plugged(sink, true));
    CHECK(require(t.world.is_plugged(sink)));
    t.run(1);
    t.world = require(World::load(to_bytes(t.world), shapes));
    t.run(1);
    CHECK_NEAR(t.in(sink), 100, 1e-3);

    const ShapeHole<float> hole = shapes[0].hole(0);
    const DrainHandle drain = require(t.world.hole_drain(sink, 0));
    REQUIRE(t.world.set_drain(drain, {sink, hole.position, hole.direction, 0, true}));
    REQUIRE(t.world.set_plugged(sink, false));
    t.run(6);
    CHECK_NEAR(t.in(LiquidAccount::drains), 100, 1e-3);

    CHECK(refused(t.world.hole_drain(sink, 1), "no such hole"));
    REQUIRE(t.world.remove_drain(drain));
    CHECK(refused(t.world.hole_drain(sink, 0), "removed"));
    CHECK(refused(t.world.set_plugged(t.add_cup(at({1, 0, 0})), true), "no hole"));

    MeshShape<float> spoilt = leaky_tube().shape();
    const ShapeHole<float> bad[] = {hole, {hole.position, {0, 0, 0}, 1}};
    CHECK(spoilt.set_holes(bad).error().index() == 1);
    CHECK(spoilt.hole_count() == 1);
}

TEST_CASE("a can with a recessed top empties through the hole in it, as a bottle does") {
    const auto can = model_of({{0, 0}, {0.03, 0}, {0.03, 0.1}, {0.03, 0.097}, {0.008, 0.097}});
    Table t;
    const auto vessel = t.add(can.shape(), at({0, 1, 0}, 180), 250);
    // Whalley's law gives 50 ml a second through 16 mm.
    t.run(2);
    CHECK_NEAR(t.in(vessel), 150, 20);
}
