#include <ambient/geometry/convex_hull.hpp>

#include "bar.hpp"

namespace drinks {
namespace {

using Shape = SolidShape<float>;

ConvexHull<float> hull_of_box(const Vector& half) {
    std::vector<Vector> corners;
    for (int i = 0; i < 8; ++i)
        corners.push_back(
            half.cwiseProduct(Vector(i & 1 ? 1 : -1, i & 2 ? 1 : -1, i & 4 ? 1 : -1)));
    return require(ConvexHull<float>::make(corners));
}

/// As a physics engine steps it, with a floor at y = 0 and the inertia of a ball.
struct Body {
    Body(Bar& bar, const Shape& shape, float body_mass, const Pose<float>& start)
        : handle(require(bar.world.add_solid(shape, start, {body_mass}))), pose(start),
          mass(body_mass), size(shape.half_size.y()) {}

    void step(World& world, float dt) {
        const SolidReading<float> felt = require(world.solid(handle));
        velocity += (felt.force / mass + world.settings().gravity) * dt;
        spin += felt.torque * (dt / (mass * size * size * 0.6F));
        pose = {pose.position + velocity * dt, turned_by(pose.rotation, Vector(spin * dt))};
        if (pose.position.y() < size) {
            pose.position.y() = size;
            velocity.setZero();
        }
        REQUIRE(world.set_moving_solid(handle, pose, velocity, spin));
    }

    SolidHandle handle;
    Pose<float> pose;
    float mass, size;
    Vector velocity = Vector::Zero(), spin = Vector::Zero();
};

} // namespace

TEST_CASE("floating ice stays in a glass that is dropped") {
    for (const float rate : {30.0F, 50.0F, 120.0F}) {
        CAPTURE(rate);
        Bar bar;
        const float dt = 1 / rate;
        Vector place(0, 10, 0), velocity = Vector::Zero();
        const VesselHandle glass = bar.add_drink(
            require(Frustum<float>::make(0.04F, 0, 0.04F, 0.12F)), 300e-6F, {place}, false);
        Body ice(bar, Shape::box(Vector::Constant(0.025F)), 917 * 15.6e-6F,
                 {place + Vector(0, 0.052F, 0)});
        for (float time = 0; time < 3; time += dt) {
            if (time > 2) velocity += bar.world.settings().gravity * dt;
            place += velocity * dt;
            bar.world.set_pose(glass, {place});
            ice.step(bar.world, dt);
            bar.world.step(dt);
            if (time > 2) CHECK_LT(ice.pose.position.y() - place.y(), rate > 30 ? 0.085F : 0.12F);
        }
        CHECK_LT(place.y(), 5.5F);
    }
}

TEST_CASE("the wet part of each kind of solid, and its centre, are those of brute force") {
    Random random(8);
    for (int trial = 0; trial < 64; ++trial) {
        Bar bar;
        const VesselHandle tank =
            bar.add_drink(require(Box<float>::make({0.3F, 0.3F, 0.3F})), 0.012F, {}, false);
        const Vector half(random.uniform(0.01F, 0.03F), random.uniform(0.03F, 0.05F),
                          random.uniform(0.01F, 0.05F));
        const int kind = trial % 4;
        const Shape shape = kind == 0   ? Shape::sphere(half.x())
                            : kind == 1 ? Shape::box(half * 2)
                            : kind == 2 ? Shape::capsule(half.x(), 2 * (half.y() - half.x()))
                                        : require(bar.world.add_solid_hull(hull_of_box(half)));
        // The first ones lie exactly or almost along an axis.
        const float angle = trial < 8    ? 0
                            : trial < 16 ? 1e-4F
                            : trial < 24 ? pi<float> / 2
                                         : random.uniform(0.0F, 3.0F);
        const Vector axis = trial < 24 ? Vector(Vector::UnitZ()) : random.direction<float>();
        const Pose<float> pose{{0.02F, 0.1337F + random.uniform(-1.0F, 1.0F) * half.x(), 0},
                               from_rotation_vector(Vector(axis * angle))};
        const SolidHandle solid = require(bar.world.add_solid(shape, pose));
        bar.run(3 * frame);
        const SolidReading<float> felt = require(bar.world.solid(solid));
        const float level = bar[tank].surface().offset;

        // Upright columns, each wet from where it enters to where it leaves or meets the surface.
        const Eigen::Matrix3d back = pose.rotation.cast<double>().toRotationMatrix().transpose();
        const auto inside = [&](double x, double y, double z) {
            const double p[3] = {back(0, 0) * x + back(0, 1) * y + back(0, 2) * z,
                                 back(1, 0) * x + back(1, 1) * y + back(1, 2) * z,
                                 back(2, 0) * x + back(2, 1) * y + back(2, 2) * z};
            const double past =
                std::max(std::abs(p[1]) - (kind == 2 ? half.y() - half.x() : 0), 0.0);
            return kind % 2 == 0 ? p[0] * p[0] + past * past + p[2] * p[2] < half.x() * half.x()
                                 : std::abs(p[0]) < half.x() && std::abs(p[1]) < half.y() &&
                                       std::abs(p[2]) < half.z();
        };
        const double reach = kind % 2 == 0 ? shape.half_size.y() : half.norm(),
                     top = level - pose.position.y();
        constexpr int points = 20000;
        double count = 0, centre[3] = {};
        for (int i = 0; i < points; ++i) {
            const double x = (std::fmod(i * 0.7548776662, 1) * 2 - 1) * reach,
                         z = (std::fmod(i * 0.5698402910, 1) * 2 - 1) * reach;
            const double y = top - (top + reach) * (i + 0.5) / points;
            if (!inside(x, y, z)) continue;
            ++count;
            centre[0] += x;
            centre[1] += y;
            centre[2] += z;
        }
        CAPTURE(trial);
        const double cell = 4 * reach * reach * (top + reach) / points;
        CHECK(felt.vessel == tank);
        CHECK_NEAR(felt.wet_volume / cell, count, 3 * std::cbrt(count) + 2);
        CHECK_NEAR(level * 0.09, 0.012 + felt.wet_volume, 1e-7);
        CHECK_NEAR(felt.buoyancy.y(), 1000 * gravity * felt.wet_volume, 1e-5);
        for (int i = 0; i < 3 && count > 200; ++i)
            CHECK_NEAR(felt.centre_of_buoyancy[i] - pose.position[i], centre[i] / count,
                       0.015 * reach);
    }
}

TEST_CASE("a box's closed form agrees with its hull, and a capsule's two sides sum to the whole") {
    Random random(9);
    using Triple = detail::simd::Triple<float>;
    for (int trial = 0; trial < 300; ++trial) {
        const Vector half = random.in_cube<float>().cwiseAbs() + Vector::Constant(0.05F),
                     up = samples::awkward_direction<float>(random);
        const float level = random.uniform(-1.0F, 1.0F) * half.dot(up.cwiseAbs());
        const auto mesh = require(Box<float>::make(-half, half)).interior_mesh();
        const auto box = detail::wet_box(Triple::broadcast(half), Triple::broadcast(up), level);
        const auto hull = detail::wet_hull<float>(detail::triangle_blocks(mesh, {}), 1, up, level);
        const float whole = 8 * half.prod();
        CHECK_NEAR(box.volume, hull.volume, 1e-5 * whole);
        CHECK_NEAR(box.area, hull.area, 1e-3 * half.squaredNorm());
        CHECK(std::abs(box.moment.x - hull.moment.x) + std::abs(box.moment.y - hull.moment.y) +
                  std::abs(box.moment.z - hull.moment.z) <
              3e-5 * whole);

        const auto below = detail::wet_capsule(half.x(), half.y(), up, level),
                   above = detail::wet_capsule<float>(half.x(), half.y(), -up, -level);
        CHECK_NEAR((below.volume + above.volume) /
                       (pi<double> * half.x() * half.x() * (2 * half.y() + half.x() * 4 / 3)),
                   1, 1e-5);
        const auto ball = detail::wet_sphere(half.x(), Triple::broadcast(up), level);
        CHECK_NEAR(detail::wet_capsule(half.x(), 0.0F, up, level).volume, ball.volume,
                   1e-4 * std::pow(half.x(), 3));
    }
}

TEST_CASE("ice floats and a stone sinks, and each raises the level by its wet part") {
    for (const float dt : {1.0F / 30, 1.0F / 144}) {
        for (const float density : {917.0F, 2500.0F}) {
            Bar bar;
            const VesselHandle cup = bar.add_drink(samples::cup<float>(), 200 * ml);
            Body cube(bar, Shape::box(Vector::Constant(0.03F)), density * 27 * ml, {{0, 0.08F, 0}});
            bar.run(12, dt, [&](float) { cube.step(bar.world, dt); });
            CHECK_NEAR(bar[cup].surface().offset - 0.0397887,
                       density < 1000 ? 0.0049256 : 0.0053715, 3e-6);
            CHECK_NEAR(bar[cup].displacement(), require(bar.world.solid(cube.handle)).wet_volume,
                       1e-3 * ml);
            REQUIRE(bar.world.remove_solid(cube.handle));
            bar.run(dt, dt);
            CHECK_NEAR(bar[cup].surface().offset, 0.0397887, 1e-6);
        }
    }
}

TEST_CASE("a little liquid among grounded ice stands as deep as the gaps make it") {
    Bar bar;
    const VesselHandle tumbler = bar.add_drink(cylinder(0.03F, 0.1F), 5 * ml, {}, false);
    const float side = std::sqrt(0.6F * pi<float> * 0.03F * 0.03F / 4);
    for (int i = 0; i < 12; ++i) {
        const Vector place(i & 1 ? 0.5F : -0.5F, 0.5F + std::floor(i / 4.0F), i & 2 ? 0.5F : -0.5F);
        require(bar.world.add_solid(Shape::box(Vector::Constant(side)), {place * side}));
    }
    bar.run(frame);
    CHECK_NEAR(bar[tumbler].surface().offset, 5e-6 / (0.4 * pi<double> * 0.03 * 0.03), 2e-6);
    bar.run(1);
    CHECK(bar[tumbler].is_asleep());
    require(bar.world.take(tumbler, 1));
    bar.run(frame);
    CHECK(bar[tumbler].displacement() == 0);
}

TEST_CASE("a ball rests at a boundary, and sinks through honey at Stokes's speed") {
    Bar bar;
    const VesselHandle glass = bar.add_drink(cylinder(0.05F, 0.2F), 500 * ml);
    require(bar.world.fill(glass, 500 * ml, bar.add_oil()));
    const float volume = 4 * pi<float> / 3 * 1e-6F;
    Body ball(bar, Shape::sphere(0.01F), 960 * volume, {{0, 0.1F, 0}});
    bar.run(30, frame, [&](float) { ball.step(bar.world, frame); });
    CHECK_NEAR(ball.pose.position.y(), bar[glass].layer(0).surface.offset, 1e-4);
    CHECK_NEAR(bar[glass].layer(0).surface.offset, (500 * ml + volume / 2) / (pi<float> * 0.0025F),
               5e-6);

    VesselWorldSettings<float> settings;
    settings.liquid = liquid_of(1400, 1e-2F);
    Bar thick(settings);
    thick.add_drink(cylinder(0.2F, 0.4F), 0.04F);
    Body shot(thick, Shape::sphere(0.01F), 7800 * volume, {{0, 0.28F, 0}});
    thick.run(1, 1.0F / 30, [&](float) { shot.step(thick.world, 1.0F / 30); });
    CHECK_NEAR(-shot.velocity.y() / (2 * 6400 * gravity * 1e-4 / (9 * 14)), 1, 0.01);
}

TEST_CASE("a light float that is let go under water comes to rest at any frame rate") {
    for (const float dt : {1.0F / 30, 1.0F / 90}) {
        Bar bar;
        bar.add_drink(cylinder(0.2F, 0.3F), 0.015F);
        const float volume = 4 * pi<float> / 3 * 8e-6F;
        Body ball(bar, Shape::sphere(0.02F), 80 * volume, {{0, 0.05F, 0}});
        float fastest = 0;
        bar.run(6, dt, [&](float) {
            ball.step(bar.world, dt);
            fastest = std::max(fastest, ball.velocity.norm());
        });
        CHECK((fastest < 1.5F && ball.velocity.norm() < 0.01F));
        CHECK_NEAR(require(bar.world.solid(ball.handle)).wet_volume / volume, 0.08, 0.002);
    }
}

TEST_CASE(
    "a spoon makes ripples and a vortex that never outruns it, and ice goes round with that") {
    Bar bar;
    const VesselHandle glass = bar.add_glass();
    const SolidHandle spoon =
        require(bar.world.add_solid(Shape::capsule(0.005F, 0.2F), {{0.02F, 0.11F, 0}}));
    bar.run(10, frame, [&](float t) {
        const float tick = std::floor(t * 50) / 50;
        bar.world.set_solid_pose(
            spoon, {{0.02F * std::cos(15 * tick), 0.11F, -0.02F * std::sin(15 * tick)}});
    });
    CHECK((bar[glass].swirl() > 6 && bar[glass].swirl() < 15));
    CHECK(std::abs(bar[glass].waves().heights[6]) + std::abs(bar[glass].waves().heights[7]) >
          2e-5F);
    CHECK(wall_level(bar[glass], glass_radius, 0) +
              wall_level(bar[glass], glass_radius, pi<float>) - 2 * bar[glass].level_at({0, 0, 0}) >
          0.006);
    REQUIRE(bar.world.remove_solid(spoon));
    Body cube(bar, Shape::box(Vector::Constant(0.015F)), 917 * 3.375e-6F, {{0.015F, 0.075F, 0}});
    bar.run(3, frame, [&](float) { cube.step(bar.world, frame); });
    CHECK_NEAR(cube.spin.y() / bar[glass].swirl(), 1, 0.3);
    CHECK(std::hypot(cube.pose.position.x(), cube.pose.position.z()) < glass_radius);
}

TEST_CASE("a dipped cup displaces, and a full glass overflows by what a solid takes") {
    Bar bar;
    const VesselHandle basin = bar.add_drink(cylinder(0.1F, 0.2F), 3e-3F, {}, false);
    const VesselHandle cup = bar.add(
        require(Box<float>::make({-0.03F, -0.05F, -0.03F}, {0.03F, 0.05F, 0.03F})), {{0, 0.1F, 0}});
    const Shape outside = require(bar.world.add_solid_hull(hull_of_box({0.03F, 0.05F, 0.03F})));
    const SolidHandle solid = require(bar.world.add_solid(outside, {{0, 0.1F, 0}}, {0, cup}));
    bar.run(0.1F);
    CHECK(require(bar.world.solid(solid)).vessel == basin);
    CHECK_NEAR(bar[basin].surface().offset, (3e-3 - 0.0036 * 0.05) / (pi<double> * 0.01 - 0.0036),
               1e-6);

    const VesselHandle full = bar.add_cup({{1, 0, 0}}, cup_ml);
    const SolidHandle stone =
        require(bar.world.add_solid(Shape::box(Vector::Constant(0.03F)), {{1, 0.2F, 0}}));
    bar.run(4, frame, [&](float t) {
        bar.world.set_solid_pose(stone, {{1, std::max(0.2F - 0.05F * t, 0.05F), 0}});
    });
    CHECK_NEAR(bar.in(full), cup_ml - 27, 0.5);
    REQUIRE(bar.world.remove_vessel(full));
    CHECK((!require(bar.world.solid(stone)).vessel &&
           require(bar.world.solid(stone)).force == Vector::Zero()));
}

} // namespace drinks
