// Waves, layers, foam, solids and puddles through C, beside a C++ world that gets the same calls.
#include "stage.hpp"

#include <ambient/geometry/convex_hull.hpp>
#include <ambient/vessel.hpp>

#include <cfloat>
#include <cstring>

namespace c_tests::drinks {
namespace {

using Vec3 = ambient::Vec3<float>;
using World = ambient::VesselWorld<float>;

constexpr float tick = 1.0F / 60;
constexpr AmbientDrink beer{{1010, 2e-6F, 0.045F, {0.9F, 0.6F, 0.1F, 0.7F}}, 0.9F, 120, 2.5F};
constexpr AmbientDrink oil{{900, 1e-4F, 0.03F, {0.7F, 0.8F, 0.2F, 0.9F}}, 0, 180, 0};
/// Off the origin and turned about the vertical, so that a mix-up of frames shows.
constexpr AmbientPose on_table{{0.2F, 0.5F, -0.1F}, {0, 0.6F, 0, 0.8F}};

Vec3 cpp(AmbientVec3 v) { return {v.x, v.y, v.z}; }

ambient::Pose<float> cpp(const AmbientPose& pose) {
    const AmbientQuat& q = pose.rotation;
    return {cpp(pose.position), ambient::Quat<float>(q.w, q.x, q.y, q.z)};
}

ambient::LiquidProperties<float> cpp(const AmbientDrink& drink) {
    const auto& [density, viscosity, tension, colour] = drink.liquid;
    const ambient::Vec4<float> four(colour.red, colour.green, colour.blue, colour.opacity);
    return {density, viscosity, tension, four, drink.foaming, drink.foam_lifetime, drink.fizz};
}

// The two sides are compiled apart, so they may round differently.
bool same(float a, float b) { return std::abs(a - b) <= 1e-4F * std::abs(b) + 1e-12F; }
bool same(AmbientVec3 a, const Vec3& b) { return (cpp(a) - b).norm() <= 1e-4F * b.norm() + 1e-9F; }

bool same(AmbientPlane a, const ambient::Plane<float>& b) {
    return same(a.normal, b.normal) && same(a.offset, b.offset);
}

bool same(AmbientColour a, const ambient::Vec4<float>& b) {
    return same(AmbientVec3{a.red, a.green, a.blue}, Vec3(b.head<3>())) && same(a.opacity, b.w());
}

bool same(const AmbientDrink& a, const ambient::LiquidProperties<float>& b) {
    return same(a.liquid.density, b.density) && same(a.liquid.viscosity, b.viscosity) &&
           same(a.liquid.surface_tension, b.surface_tension) && same(a.liquid.colour, b.colour) &&
           same(a.foaming, b.foaming) && same(a.foam_lifetime, b.foam_lifetime) &&
           same(a.fizz, b.fizz);
}

bool same(const AmbientSolidReading& a, const ambient::SolidReading<float>& b) {
    return same(a.wet_volume, b.wet_volume) && same(a.centre_of_buoyancy, b.centre_of_buoyancy) &&
           same(a.buoyancy, b.buoyancy) && same(a.drag, b.drag) && same(a.force, b.force) &&
           same(a.torque, b.torque);
}

bool names(AmbientStatus status, const char* word) {
    return status.code != AMBIENT_OK && std::strstr(status.message, word) != nullptr;
}

AmbientPose in_glass(float x, float y) {
    const AmbientVec3& foot = on_table.position;
    return {{foot.x + x, foot.y + y, foot.z}, origin.rotation};
}

ambient::VesselWorldSettings<float> with_puddles(const AmbientDrink& drink) {
    ambient::VesselWorldSettings<float> settings;
    settings.liquid = cpp(drink);
    settings.puddles = true;
    settings.most_puddles = 8;
    settings.contact_angle = 1;
    settings.drying_rate = 1e-5F;
    return settings;
}

/// One glass in each of two worlds, whose liquid 0 is `drink` and whose liquid 1 is oil.
struct Twins : Stage {
    explicit Twins(const AmbientDrink& drink, const AmbientContextSettings& host = {})
        : Stage(host), twin(*World::make(with_puddles(drink))) {
        const AmbientPuddleSettings puddles{8, 1, 1e-5F};
        world = make(ambient_world_create_with_puddles, nullptr, &puddles, &drink);
        REQUIRE_EQ(get<std::uint32_t>(ambient_world_add_drink, world, oil), 1);
        const auto shape = make(ambient_shape_create_frustum, 0.03F, 0.0F, 0.04F, 0.1F, 0);
        const auto id = get<std::uint32_t>(ambient_world_add_shape, world, shape);
        glass = make(ambient_vessel_add, world, id, on_table, nullptr);
        mesh = make(ambient_liquid_mesh_create, shape, 16);

        REQUIRE(twin.add_liquid(cpp(oil)));
        REQUIRE(twin.add_shape(*ambient::Frustum<float>::make(0.03F, 0, 0.04F, 0.1F)));
        twin_glass = *twin.add_vessel(0, cpp(on_table));
    }

    ambient::VesselView<float> view() const { return *twin.vessel(twin_glass); }

    void fill(float volume, std::uint32_t liquid) {
        MUST(ambient_vessel_fill(context, world, glass, volume, liquid, nullptr));
        REQUIRE(twin.fill(twin_glass, volume, liquid));
    }

    void run_tap(AmbientVec3 position, std::uint32_t liquid, int steps) {
        const auto tap =
            make(ambient_tap_add, world, AmbientTapSettings{position, zero, 1e-4F, liquid});
        const auto twin_tap = *twin.add_tap({cpp(position), Vec3::Zero(), 1e-4F, liquid});
        step(steps);
        MUST(ambient_tap_remove(context, world, tap));
        REQUIRE(twin.remove_tap(twin_tap));
    }

    void step(int steps) {
        for (int i = 0; i < steps; ++i) {
            MUST(ambient_world_step(context, world, tick));
            REQUIRE(twin.step(tick));
        }
    }

    /// That the last update, which gave `size`, is what C++ draws below `surface`.
    template <class Surface>
    void check_mesh(AmbientLiquidMeshSize size, const Surface& surface) const {
        ambient::LiquidBody<float> body;
        const auto cavity = ambient::VesselMesh<float>::make(view().shape(), {16});
        REQUIRE(body.update(*cavity, surface, view().flow()));
        REQUIRE_GT(size.surface_corner_count, 0);
        REQUIRE_EQ(size.corner_count, 3 * body.triangles().size());
        CHECK_EQ(size.surface_corner_count, 3 * body.cap().triangles().size());
        std::vector<AmbientVec3> corners(size.corner_count);
        get<std::uint32_t>(ambient_liquid_mesh_corners, mesh, corners.data(), nullptr,
                           size.corner_count);
        CHECK(same(corners[0], body.vertices()[body.triangles()[0][0]]));
    }

    AmbientWorld world = 0;
    AmbientVessel glass = 0;
    AmbientLiquidMesh mesh = 0;
    World twin;
    ambient::VesselHandle twin_glass;
};

} // namespace

TEST_CASE("a vessel tells whether it is vented and keeps layers, as in C++") {
    Twins bar(beer);
    for (const int choice : {0, 1, 2, 3, 0}) {
        MUST(ambient_vessel_set_vented(bar.context, bar.world, bar.glass, choice % 2));
        MUST(ambient_vessel_set_layers(bar.context, bar.world, bar.glass, choice / 2));
        REQUIRE(bar.twin.set_vented(bar.twin_glass, choice % 2 != 0));
        REQUIRE(bar.twin.set_layers(bar.twin_glass, choice / 2 != 0));
        CHECK_EQ(bar.get<AmbientBool>(ambient_vessel_is_vented, bar.world, bar.glass) != 0,
                 bar.view().is_vented());
        CHECK_EQ(bar.get<AmbientBool>(ambient_vessel_keeps_layers, bar.world, bar.glass) != 0,
                 bar.view().keeps_layers());
    }
}

TEST_CASE("the streams from a moving lip leave as those of C++") {
    Twins bar(beer);
    bar.fill(300e-6F, 0);
    AmbientPose pose{zero, {0, 0, std::sin(0.6F), std::cos(0.6F)}};
    for (int i = 0; i < 12; ++i) {
        pose.position = {0.2F, 0.5F, 0.005F * static_cast<float>(i)};
        MUST(ambient_vessel_set_pose(bar.context, bar.world, bar.glass, pose));
        REQUIRE(bar.twin.set_pose(bar.twin_glass, cpp(pose)));
        bar.step(1);
    }
    const auto all = bar.list<AmbientStreamDeparture>(ambient_world_stream_departures, bar.world);
    REQUIRE_EQ(all.size(), bar.twin.stream_segment_count());
    REQUIRE_GT(all.size(), 1);
    CHECK_GT(all.back().carried.z, 0.1F);
    CHECK_GT(cpp(all.back().breadth).norm(), 0);
    for (std::size_t i = 0; i < all.size(); ++i) {
        const auto expected = bar.twin.stream_segment(i);
        CHECK(same(all[i].head_age, expected.head_age));
        CHECK(same(all[i].tail_age, expected.tail_age));
        CHECK(same(all[i].carried, expected.carried));
        CHECK(same(all[i].start_radius, expected.start_radius));
        CHECK(same(all[i].start_speed, expected.start_speed));
        CHECK(same(all[i].breadth, expected.breadth));
    }
}

TEST_CASE("a liquid's gas reaches a world, and bad gas is refused by name") {
    const Stage stage;
    CHECK(same(ambient_default_drink(), ambient::LiquidProperties<float>{}));
    AmbientWorldSettings settings = ambient_default_world_settings();
    settings.quantum = 1e-9;
    const auto world = stage.make(ambient_world_create_with_drink, &settings, beer);
    CHECK_EQ(stage.get<double>(ambient_world_quantum, world), 1e-9);
    const auto shape = stage.make(ambient_shape_create_frustum, 0.04F, 0.0F, 0.04F, 0.1F, 0);
    const auto id = stage.get<std::uint32_t>(ambient_world_add_shape, world, shape);
    const auto glass = stage.make(ambient_vessel_add, world, id, origin, nullptr);
    CHECK(same(stage.get<AmbientDrink>(ambient_vessel_drink, world, glass), cpp(beer)));

    AmbientDrink bad = beer;
    bad.fizz = 11;
    AmbientWorld unmade = 0;
    CHECK(names(ambient_world_create_with_drink(stage.context, nullptr, bad, &unmade), "fizz"));
    CHECK_EQ(unmade, 0);
    bad.foam_lifetime = 0;
    std::uint32_t liquid = 0;
    CHECK(names(ambient_world_add_drink(stage.context, world, bad, &liquid), "foam_lifetime"));
}

TEST_CASE("waves and swirl are those of C++, at one point, at many, packed and as triangles") {
    Twins bar(ambient_default_drink());
    AmbientContext* const context = bar.context;
    const AmbientVec3 gravity{1, -9, 0.5F};
    MUST(ambient_world_set_gravity(context, bar.world, gravity));
    REQUIRE(bar.twin.set_gravity(cpp(gravity)));
    bar.fill(200e-6F, 0);
    CHECK(names(ambient_vessel_knock(context, bar.world, bar.glass, up), "no waves"));
    CHECK_FALSE(bar.get<AmbientBool>(ambient_vessel_has_waves, bar.world, bar.glass));
    MUST(ambient_vessel_set_waves(context, bar.world, bar.glass, 2));
    CHECK(bar.get<AmbientBool>(ambient_vessel_has_waves, bar.world, bar.glass));
    REQUIRE(bar.twin.set_waves(bar.twin_glass, true));
    bar.step(1);

    AmbientVec3 points[] = {in_glass(0.01F, 0.06F).position, in_glass(-0.02F, 0).position,
                            in_glass(0, 0.09F).position};
    MUST(ambient_vessel_splash(context, bar.world, bar.glass, points[0], 1e-3F));
    MUST(ambient_vessel_knock(context, bar.world, bar.glass, {0.05F, 0, 0}));
    MUST(ambient_vessel_stir(context, bar.world, bar.glass, 8));
    REQUIRE(bar.twin.splash(bar.twin_glass, cpp(points[0]), 1e-3F));
    REQUIRE(bar.twin.knock(bar.twin_glass, {0.05F, 0, 0}));
    REQUIRE(bar.twin.stir(bar.twin_glass, 8));
    bar.step(3);
    const auto view = bar.view();
    REQUIRE_FALSE(view.waves().is_flat());
    CHECK(same(bar.get<float>(ambient_vessel_swirl, bar.world, bar.glass), view.swirl()));

    float levels[3] = {};
    AmbientVec3 normals[3] = {};
    MUST(ambient_vessel_levels_at(context, bar.world, bar.glass, points, 3, levels, normals));
    for (int i = 0; i < 3; ++i) {
        const float level = view.level_at(cpp(points[i]));
        const Vec3 normal = view.normal_at(cpp(points[i]));
        CHECK(same(levels[i], level));
        CHECK(same(normals[i], normal));
        CHECK(
            same(bar.get<float>(ambient_vessel_level_at, bar.world, bar.glass, points[i]), level));
        CHECK(same(bar.get<AmbientVec3>(ambient_vessel_normal_at, bar.world, bar.glass, points[i]),
                   normal));
    }
    MUST(ambient_vessel_levels_at(context, bar.world, bar.glass, points, 3, levels, nullptr));
    levels[0] = 7;
    points[2].x = NAN;
    CHECK_EQ(
        ambient_vessel_levels_at(context, bar.world, bar.glass, points, 3, levels, nullptr).index,
        2);
    CHECK_EQ(levels[0], 7);

    auto packed = bar.list<float>(ambient_vessel_packed_waves, bar.world, bar.glass);
    REQUIRE_EQ(packed.size(), 28);
    const auto fours = view.waves().packed();
    for (std::size_t i = 0; i < 28; ++i) CHECK(same(packed[i], fours[i / 4].data()[i % 4]));
    std::uint32_t count = 0;
    CHECK_EQ(
        ambient_vessel_packed_waves(context, bar.world, bar.glass, packed.data(), 27, &count).code,
        AMBIENT_BUFFER_TOO_SMALL);

    bar.check_mesh(bar.get<AmbientLiquidMeshSize>(ambient_liquid_mesh_update_waves, bar.mesh,
                                                  bar.world, bar.glass),
                   view.waves());
    bar.check_mesh(bar.get<AmbientLiquidMeshSize>(ambient_liquid_mesh_update_layer, bar.mesh,
                                                  bar.world, bar.glass, 0U),
                   view.waves());
    CHECK_EQ(bar.get<AmbientLiquidMeshSize>(ambient_liquid_mesh_update_head, bar.mesh, bar.world,
                                            bar.glass)
                 .corner_count,
             0);
}

TEST_CASE("layers are those of C++, and liquids that mix keep them only if asked") {
    Twins bar(ambient_default_drink());
    AmbientContext* const context = bar.context;
    const auto layers = [&] {
        return bar.list<AmbientLiquidLayer>(ambient_vessel_layers, bar.world, bar.glass);
    };
    CHECK(layers().empty());
    MUST(ambient_vessel_set_layers(context, bar.world, bar.glass, 1));
    REQUIRE(bar.twin.set_layers(bar.twin_glass, true));
    bar.fill(120e-6F, 0);
    bar.fill(80e-6F, 1);
    MUST(ambient_vessel_stir(context, bar.world, bar.glass, 5));
    REQUIRE(bar.twin.stir(bar.twin_glass, 5));
    bar.step(2);
    REQUIRE_EQ(layers().size(), 2);
    CHECK_GT(layers()[0].cloudiness, 0);
    for (std::uint32_t i = 0; i < 2; ++i) {
        const AmbientLiquidLayer layer = layers()[i];
        const auto expected = bar.view().layer(i);
        CHECK_EQ(layer.quanta, expected.quanta);
        CHECK(same(layer.surface, expected.surface));
        CHECK(same(layer.local_surface, expected.local_surface));
        CHECK(same(layer.volume, expected.volume));
        CHECK(same(layer.cloudiness, expected.cloudiness));
        CHECK(same(layer.drink, expected.liquid));
        bar.check_mesh(bar.get<AmbientLiquidMeshSize>(ambient_liquid_mesh_update_layer, bar.mesh,
                                                      bar.world, bar.glass, i),
                       expected.local_surface);
        const AmbientVec3 point = in_glass(0, i == 0 ? 0.01F : 0.05F).position;
        CHECK(same(bar.get<AmbientColour>(ambient_vessel_colour_at, bar.world, bar.glass, point),
                   bar.view().colour_at(cpp(point))));
    }
    AmbientLiquidMeshSize size{};
    CHECK_EQ(
        ambient_liquid_mesh_update_layer(context, bar.mesh, bar.world, bar.glass, 2, &size).code,
        AMBIENT_OUT_OF_RANGE);

    MUST(ambient_vessel_set_layers(context, bar.world, bar.glass, 0));
    CHECK_EQ(layers().size(), 1);
    CHECK_FALSE(bar.get<AmbientBool>(ambient_world_are_immiscible, bar.world, 0U, 1U));
    MUST(ambient_world_set_immiscible(context, bar.world, 1, 0, 1));
    CHECK(bar.get<AmbientBool>(ambient_world_are_immiscible, bar.world, 0U, 1U));
    CHECK_EQ(layers().size(), 2);
    AmbientBool apart = 0;
    CHECK_EQ(ambient_world_are_immiscible(context, bar.world, 0, 2, &apart).code,
             AMBIENT_OUT_OF_RANGE);
}

TEST_CASE("a head is that of C++, and a drink packet carries it to another world") {
    Twins bar(beer);
    bar.run_tap(in_glass(0, 0.2F).position, 0, 60);
    bar.step(30);
    const auto foam = bar.get<AmbientFoam>(ambient_vessel_foam, bar.world, bar.glass);
    const auto expected = bar.view().foam();
    REQUIRE_GT(foam.volume, 1e-6F);
    CHECK(same(foam.volume, expected.volume));
    CHECK(same(foam.liquid, expected.liquid));
    CHECK(same(foam.top, expected.top));
    CHECK(same(foam.local_top, expected.local_top));
    CHECK(same(foam.bubbles, expected.bubbles));
    CHECK(same(foam.fizz, expected.fizz));
    bar.check_mesh(bar.get<AmbientLiquidMeshSize>(ambient_liquid_mesh_update_head, bar.mesh,
                                                  bar.world, bar.glass),
                   expected.local_top);

    const auto amount = bar.list<std::uint8_t>(ambient_vessel_make_packet, bar.world, bar.glass);
    auto drink = bar.list<std::uint8_t>(ambient_vessel_make_drink_packet, bar.world, bar.glass);
    const auto mixture = bar.list<std::int64_t>(ambient_vessel_mixture, bar.world, bar.glass);
    REQUIRE_EQ(drink.size(), 16);
    const Twins remote(beer);
    AmbientBool applied = 1;
    const auto apply = [&](auto call, const std::uint8_t* bytes, std::uint32_t count) {
        return call(remote.context, remote.world, remote.glass, bytes, count, mixture.data(), 2,
                    &applied);
    };
    MUST(apply(ambient_vessel_apply_drink_packet, drink.data(), 16));
    CHECK_FALSE(applied);
    MUST(apply(ambient_vessel_apply_packet, amount.data(), 16));
    MUST(apply(ambient_vessel_apply_drink_packet, drink.data(), 16));
    CHECK(applied);
    CHECK_EQ(remote.get<AmbientFoam>(ambient_vessel_foam, remote.world, remote.glass).volume,
             about(foam.volume, 0.01));
    CHECK_EQ(apply(ambient_vessel_apply_drink_packet, drink.data(), 15).code, AMBIENT_CORRUPT_DATA);
    ++drink[15];
    CHECK_EQ(apply(ambient_vessel_apply_drink_packet, drink.data(), 16).code, AMBIENT_CORRUPT_DATA);
}

TEST_CASE("solids of each kind feel what they do in C++, moved singly or in batches") {
    using Shape = ambient::SolidShape<float>;
    Twins bar(ambient_default_drink());
    AmbientContext* const context = bar.context;
    bar.fill(200e-6F, 0);
    const AmbientVec3 corners[] = {
        {0.01F, 0, 0}, {-0.005F, -0.005F, 0.008F}, {-0.005F, -0.005F, -0.008F}, {0, 0.01F, 0}};
    std::vector<Vec3> points;
    for (const AmbientVec3& corner : corners) points.push_back(cpp(corner));
    const AmbientSolidShape shapes[] = {
        ambient_solid_sphere(0.008F), ambient_solid_box({0.01F, 0.02F, 0.015F}),
        ambient_solid_capsule(0.004F, 0.02F),
        bar.get<AmbientSolidShape>(ambient_world_add_solid_hull, bar.world, corners, 4U)};
    const Shape twin_shapes[] = {
        Shape::sphere(0.008F), Shape::box({0.01F, 0.02F, 0.015F}), Shape::capsule(0.004F, 0.02F),
        *bar.twin.add_solid_hull(*ambient::ConvexHull<float>::make(points))};
    AmbientSolidSettings settings = ambient_default_solid_settings();
    settings.mass = 0.002F;
    AmbientSolid solids[4];
    ambient::SolidHandle twins[4];
    for (int i = 0; i < 4; ++i) {
        solids[i] = bar.make(ambient_solid_add, bar.world, shapes[i], origin, &settings);
        twins[i] = *bar.twin.add_solid(twin_shapes[i], cpp(origin), {settings.mass});
    }
    CHECK_EQ(bar.get<std::uint32_t>(ambient_world_solid_count, bar.world), 4);

    const AmbientVec3 velocities[] = {{0.1F, 0, 0}, {0, 0.1F, 0}, {0, 0, 0.1F}, {-0.1F, 0, 0}};
    const AmbientVec3 spins[] = {{0, 0, 1}, {2, 0, 0}, {3, 0, 0}, {0, 4, 0}};
    for (int round = 0; round < 4; ++round) {
        CAPTURE(round);
        const bool is_told = round < 2;
        const bool is_batch = round % 2 == 0;
        AmbientPose poses[4];
        for (int i = 0; i < 4; ++i) {
            poses[i] = in_glass(0.002F * static_cast<float>(round),
                                0.015F + 0.012F * static_cast<float>(i));
            REQUIRE((is_told ? bar.twin.set_moving_solid(twins[i], cpp(poses[i]),
                                                         cpp(velocities[i]), cpp(spins[i]))
                             : bar.twin.set_solid_pose(twins[i], cpp(poses[i]))));
            if (is_batch) continue;
            MUST(is_told ? ambient_solid_set_moving_pose(context, bar.world, solids[i], poses[i],
                                                         velocities[i], spins[i])
                         : ambient_solid_set_pose(context, bar.world, solids[i], poses[i]));
        }
        if (is_batch) {
            MUST(is_told ? ambient_world_set_moving_solids(context, bar.world, solids, poses,
                                                           velocities, spins, 4)
                         : ambient_world_set_solid_poses(context, bar.world, solids, poses, 4));
        }
        bar.step(1);
        AmbientSolidReading readings[4];
        MUST(ambient_world_solid_readings(context, bar.world, solids, 4, readings));
        for (int i = 0; i < 4; ++i) {
            CHECK_EQ(readings[i].vessel, bar.glass);
            CHECK_GT(readings[i].wet_volume, 0);
            CHECK(same(readings[i], *bar.twin.solid(twins[i])));
        }
    }

    MUST(ambient_solid_set_shape(context, bar.world, solids[0], shapes[1], 0.003F));
    REQUIRE(bar.twin.set_solid_shape(twins[0], twin_shapes[1], 0.003F));
    bar.step(1);
    CHECK(same(bar.get<AmbientSolidReading>(ambient_solid_reading, bar.world, solids[0]),
               *bar.twin.solid(twins[0])));

    settings.outside_of = bar.glass;
    const auto outside =
        bar.make(ambient_solid_add, bar.world, shapes[0], in_glass(0, 0.02F), &settings);
    bar.step(1);
    CHECK_EQ(bar.get<AmbientSolidReading>(ambient_solid_reading, bar.world, outside).vessel, 0);
}

TEST_CASE("a refused solid, or batch of solids, changes nothing and says what is at fault") {
    const Twins bar(oil);
    AmbientContext* const context = bar.context;
    AmbientSolidShape shape = ambient_solid_sphere(0.01F);
    const AmbientSolid solids[] = {bar.make(ambient_solid_add, bar.world, shape, origin, nullptr),
                                   bar.make(ambient_solid_add, bar.world, shape, origin, nullptr)};
    auto before = bar.save(bar.world);
    AmbientSolid unmade = 0;
    const AmbientSolidSettings outside_of_solid{solids[0], 0};
    CHECK(names(ambient_solid_add(context, bar.world, shape, origin, &outside_of_solid, &unmade),
                "outside_of"));
    for (const AmbientSolidKind kind : {-256, 4, 256}) {
        shape.kind = kind;
        CHECK(
            names(ambient_solid_add(context, bar.world, shape, origin, nullptr, &unmade), "kind"));
    }
    shape.kind = AMBIENT_SOLID_HULL;
    CHECK_EQ(ambient_solid_set_shape(context, bar.world, solids[0], shape, 0).code,
             AMBIENT_OUT_OF_RANGE);
    const AmbientVec3 still[] = {zero, zero};
    const AmbientPose broken[] = {on_table, {zero, {0, 0, 0, 0}}};
    CHECK_EQ(ambient_world_set_solid_poses(context, bar.world, solids, broken, 2).index, 1);
    CHECK_EQ(
        ambient_world_set_moving_solids(context, bar.world, solids, broken, still, still, 2).index,
        1);
    CHECK(bar.save(bar.world) == before);

    MUST(ambient_solid_remove(context, bar.world, solids[1]));
    before = bar.save(bar.world);
    const AmbientPose poses[] = {on_table, on_table};
    AmbientSolidReading readings[2] = {};
    readings[0].wet_volume = 7;
    for (const AmbientStatus status :
         {ambient_world_set_solid_poses(context, bar.world, solids, poses, 2),
          ambient_world_set_moving_solids(context, bar.world, solids, poses, still, still, 2),
          ambient_world_solid_readings(context, bar.world, solids, 2, readings)}) {
        CHECK_EQ(status.code, AMBIENT_STALE_HANDLE);
        CHECK_EQ(status.index, 1);
    }
    CHECK_EQ(readings[0].wet_volume, 7);
    CHECK(bar.save(bar.world) == before);
}

TEST_CASE("batches of solids and of points allocate nothing after the first") {
    CountedHeap heap;
    Twins bar(oil, heap.settings());
    bar.fill(200e-6F, 0);
    MUST(ambient_vessel_set_waves(bar.context, bar.world, bar.glass, 1));
    const AmbientPose pose = in_glass(0, 0.05F);
    const AmbientSolid solid =
        bar.make(ambient_solid_add, bar.world, ambient_solid_sphere(0.01F), pose, nullptr);
    MUST(ambient_world_set_moving_solids(bar.context, bar.world, &solid, &pose, &up, &up, 1));
    bar.step(2);
    const std::uint64_t allocations = heap.allocations;
    AmbientSolidReading reading;
    AmbientVec3 normal;
    float level = 0;
    MUST(ambient_world_set_moving_solids(bar.context, bar.world, &solid, &pose, &up, &up, 1));
    MUST(ambient_world_set_solid_poses(bar.context, bar.world, &solid, &pose, 1));
    MUST(ambient_world_solid_readings(bar.context, bar.world, &solid, 1, &reading));
    MUST(ambient_vessel_levels_at(bar.context, bar.world, bar.glass, &pose.position, 1, &level,
                                  &normal));
    CHECK_EQ(heap.allocations, allocations);
}

TEST_CASE("puddles are those of C++ as they spread, dry and are wiped") {
    Twins bar(beer);
    AmbientContext* const context = bar.context;
    MUST(ambient_world_set_ground(context, bar.world, 1, {up, 0}));
    REQUIRE(bar.twin.set_ground(ambient::Plane<float>{cpp(up), 0}));
    bar.run_tap({1, 0.05F, 2}, 0, 6);
    bar.run_tap({1, 0.05F, 2}, 1, 3);
    bar.step(30);
    const auto puddles = bar.list<AmbientPuddle>(ambient_world_puddles, bar.world);
    REQUIRE_EQ(puddles.size(), 1);
    const AmbientPuddle& puddle = puddles[0];
    const auto expected = bar.twin.puddle(0);
    CHECK(same(puddle.centre, expected.centre));
    CHECK(same(puddle.normal, expected.normal));
    CHECK(same(puddle.radius, expected.radius));
    CHECK(same(puddle.area, expected.area));
    CHECK(same(puddle.depth, expected.depth));
    CHECK(same(puddle.volume, expected.volume));
    CHECK(same(puddle.colour, ambient::blend_liquids(bar.twin.liquids(), expected.mixture).colour));
    CHECK_EQ(puddle.account, AMBIENT_ACCOUNT_GROUND);
    CHECK_EQ(puddle.is_spreading != 0, expected.is_spreading);
    const auto mixture = bar.list<std::int64_t>(ambient_world_puddle_mixture, bar.world, 0U);
    CHECK_EQ(mixture.at(0) + mixture.at(1), puddle.quanta);
    CHECK(mixture ==
          bar.list<std::int64_t>(ambient_world_ledger, bar.world, AMBIENT_ACCOUNT_GROUND));
    std::uint32_t count = 0;
    CHECK_EQ(ambient_world_puddle_mixture(context, bar.world, 1, nullptr, 0, &count).code,
             AMBIENT_OUT_OF_RANGE);

    const auto dried = [&] {
        return bar.list<std::int64_t>(ambient_world_ledger, bar.world, AMBIENT_ACCOUNT_DRIED)[0];
    };
    const std::int64_t so_far = dried();
    CHECK_GT(so_far, 0);
    CHECK(names(ambient_world_set_drying_rate(context, bar.world, -1), "drying_rate"));
    MUST(ambient_world_set_drying_rate(context, bar.world, 0));
    bar.step(5);
    CHECK_EQ(dried(), so_far);

    CHECK_EQ(bar.get<float>(ambient_world_wipe, bar.world, puddle.centre, 1.0F, 1e-6F),
             about(1e-6));
    CHECK_EQ(bar.get<float>(ambient_world_wipe, bar.world, puddle.centre, 1.0F, FLT_MAX),
             about(puddle.volume - 1e-6F));
    CHECK(bar.list<AmbientPuddle>(ambient_world_puddles, bar.world).empty());
}

TEST_CASE("scenery holds a puddle only if the cast gives its normal") {
    const Stage stage;
    const auto world = stage.make(ambient_world_create_with_puddles, nullptr, nullptr, nullptr);
    static constexpr AmbientStreamCast counter = [](void* user, const AmbientVec3* from,
                                                    const AmbientVec3* to,
                                                    AmbientStreamHit* hit) -> AmbientBool {
        if (from->y < 0 || to->y >= 0) return 0;
        *hit = {*static_cast<std::uint64_t*>(user), 0, from->y / (from->y - to->y)};
        return 1;
    };
    const AmbientSurfaceCast level_counter = [](void* user, const AmbientVec3* from,
                                                const AmbientVec3* to, AmbientStreamHit* hit,
                                                AmbientVec3* normal) {
        *normal = {0, 3, 0};
        return counter(user, from, to, hit);
    };
    const auto puddles_later = [&] {
        for (int i = 0; i < 20; ++i) MUST(ambient_world_step(stage.context, world, tick));
        return stage.list<AmbientPuddle>(ambient_world_puddles, world);
    };
    std::uint64_t surface = 42;
    stage.make(ambient_tap_add, world, AmbientTapSettings{{0, 0.05F, 0}, zero, 1e-5F, 0});
    MUST(ambient_world_set_surface_cast(stage.context, world, level_counter, &surface));
    MUST(ambient_world_set_stream_cast(stage.context, world, counter, &surface));
    CHECK(puddles_later().empty());
    MUST(ambient_world_set_surface_cast(stage.context, world, level_counter, &surface));
    const auto puddles = puddles_later();
    REQUIRE_EQ(puddles.size(), 1);
    CHECK_EQ(puddles[0].surface, 42);
    CHECK_EQ(puddles[0].account, AMBIENT_ACCOUNT_SCENERY);
    MUST(ambient_world_set_surface_cast(stage.context, world, nullptr, nullptr));
    CHECK_EQ(puddles_later().at(0).quanta, puddles[0].quanta);
}

TEST_CASE("bad puddle settings are refused by name") {
    const Stage stage;
    AmbientWorldSettings settings = ambient_default_world_settings();
    AmbientPuddleSettings puddles = ambient_default_puddle_settings();
    AmbientWorld world = 0;
    const auto create = [&] {
        return ambient_world_create_with_puddles(stage.context, &settings, &puddles, nullptr,
                                                 &world);
    };
    MUST(create());
    puddles.contact_angle = 4;
    CHECK(names(create(), "contact_angle"));
    puddles.most_puddles = 0;
    CHECK(names(create(), "most_puddles"));
    settings.classic_rules = 1;
    CHECK(names(create(), "classic"));
}

TEST_CASE("a world lists the solids that it still has") {
    const Stage stage;
    const auto world = stage.make(ambient_world_create, nullptr);
    const auto add = [&] {
        return stage.make(ambient_solid_add, world, ambient_solid_sphere(0.1F), origin, nullptr);
    };
    const AmbientSolid first = add();
    const AmbientSolid second = add();
    CHECK(stage.list<AmbientSolid>(ambient_world_solids, world) == std::vector{first, second});
    MUST(ambient_solid_remove(stage.context, world, first));
    CHECK(stage.list<AmbientSolid>(ambient_world_solids, world) == std::vector{second});
}

TEST_CASE("a world lists its taps and drains, and counts its hulls") {
    const Stage stage;
    const auto world = stage.make(ambient_world_create, nullptr);
    const AmbientTapSettings source{zero, zero, 1e-5F, 0};
    const AmbientTap gone = stage.make(ambient_tap_add, world, source);
    const AmbientTap kept = stage.make(ambient_tap_add, world, source);
    MUST(ambient_tap_remove(stage.context, world, gone));
    CHECK(stage.list<AmbientTap>(ambient_world_taps, world) == std::vector{kept});

    const auto shape = stage.make(ambient_shape_create_frustum, 0.03F, 0.0F, 0.04F, 0.1F, 0);
    const auto shape_id = stage.get<std::uint32_t>(ambient_world_add_shape, world, shape);
    const auto vessel = stage.make(ambient_vessel_add, world, shape_id, origin, nullptr);
    const AmbientDrain drain = stage.make(ambient_drain_add, world,
                                          AmbientDrainSettings{vessel, zero, {0, -1, 0}, 1e-5F, 0});
    CHECK(stage.list<AmbientDrain>(ambient_world_drains, world) == std::vector{drain});
    MUST(ambient_vessel_remove(stage.context, world, vessel));
    CHECK(stage.list<AmbientDrain>(ambient_world_drains, world).empty());

    const AmbientVec3 corners[] = {zero, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    CHECK(stage.get<std::uint32_t>(ambient_world_solid_hull_count, world) == 0);
    stage.get<AmbientSolidShape>(ambient_world_add_solid_hull, world, corners, 4U);
    CHECK(stage.get<std::uint32_t>(ambient_world_solid_hull_count, world) == 1);
}

} // namespace c_tests::drinks
