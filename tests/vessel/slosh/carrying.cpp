// Poses as hosts give them, and slosh at its most violent.
#include <ambient/vessel/slosh.hpp>

#include "hosts.hpp"

namespace table {
namespace {

Vec3<double> straight_walk(double time) {
    return {1.2 * (time < 2 ? time * time / 4 : time - 1), 0, 0};
}

/// Round a corner, with the bob of a gait.
Vec3<double> curved_walk(double time) {
    const double turn = 0.7 * ramp(time, 1.5);
    return {2 * std::sin(turn), 0.02 * std::sin(11 * time) * std::min(time, 1.0),
            2 - 2 * std::cos(turn)};
}

void check_kept(const Path& path, const Host& host, double steepest = 33) {
    CAPTURE(host.frame_rate);
    CAPTURE(host.tick_rate);
    CAPTURE(host.seed);
    const Carried carried = carry(path, host);
    CHECK_LT(carried.spilled, 1e-3);
    CHECK_LT(carried.tilt, steepest);
    CHECK(carried.encloses);
}

Vec3<double> resonant_shake(double time) {
    return {0.008 * std::sin(21.5 * time) * std::min(time, 1.0), 0, 0};
}
Vec3<double> shove(double time) {
    return {2 * (ramp(time - 1, 0.15) - ramp(time - 1.25, 0.15)), 0, 0};
}

} // namespace

TEST_CASE("a carried glass keeps its drink under any tick read at any frame rate") {
    // Some of these beat at the glass's own 3.4 Hz.
    for (const double tick : {20, 30, 50, 60, 64, 120}) {
        for (const double frames : {30, 47, 53, 60, 90, 144}) {
            check_kept(straight_walk, {frames, tick});
            check_kept(curved_walk, {frames, tick});
        }
    }
}

TEST_CASE("it keeps it under uneven frames, dropped poses and tracking noise") {
    const Path held = [](double) { return Vec3<double>(0, 1, 0); };
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        const double frames = 30.0 * static_cast<double>(seed) + 12;
        check_kept(curved_walk, {frames, 0, 0.5, 0, 0, seed});
        check_kept(curved_walk, {frames, 0, 0.3, 0.1, 0, seed});
        check_kept(straight_walk, {frames, 50, 0.3, 0.03, 0, seed});
        check_kept(curved_walk, {frames, 0, 0, 0, 1e-3, seed});
        check_kept(straight_walk, {frames + 30, 50, 0.1, 0, 1e-3, seed});
        check_kept(held, {frames, 0, 0.2, 0, 1e-3, seed}, 12);
    }
}

TEST_CASE("it keeps it in centimetres, and two kilometres from the origin") {
    check_kept(curved_walk, {60, 50, 0, 0, 5e-4, 1, Knows::pose, 100});
    check_kept(curved_walk, {60, 50, 0, 0, 0, 1, Knows::pose, 1, {2000, 10, -2000}});
}

TEST_CASE("a hitch at speed is unfelt, whether the poses, the clock or both skip") {
    for (const auto& [frame_gap, pose_gap] :
         {std::pair{0.3, 0.3}, {0.3, 0.0}, {0.0, 0.1}, {0.04, 0.0}, {2.0, 0.3}}) {
        for (const double tick : {0, 50}) {
            Host host{60, tick};
            host.hitch = frame_gap;
            host.hitch_in_poses = pose_gap;
            check_kept(straight_walk, host, 15);
        }
    }
}

TEST_CASE("a dead stop or being set down knocks the liquid, and keeps it") {
    for (const double tick : {0, 50}) {
        for (const Vec3<double>& way :
             {Vec3<double>(1.4, 0, 0), Vec3<double>(0.3, -1, 0), Vec3<double>(0, 0.5, 0)}) {
            check_kept(
                [&](double time) { return Vec3<double>(way * ramp(std::min(time, 3.01), 1.5)); },
                {90, tick}, 20);
        }
    }
    CHECK_GT(
        carry([](double time) { return Vec3<double>(1.4 * ramp(std::min(time, 5.0), 4.0), 0, 0); },
              {})
            .tilt,
        5);
}

TEST_CASE("a stop anywhere in a slow tick keeps the drink, and the speed never grows") {
    for (const auto& [frames, tick] :
         {std::pair{240.0, 20.0}, {120.0, 30.0}, {90.0, 20.0}, {240.0, 50.0}}) {
        for (int tenths = 1; tenths <= 10; ++tenths) {
            const double end = 2 + tenths / (10 * tick);
            const Path slide = [&](double time) {
                return Vec3<double>(0.5 * ramp(std::min(time, end), 1), 0, 0);
            };
            const Carried carried = carry(slide, {frames, tick}, 3);
            CHECK((carried.spilled < 1e-3 && carried.speed < 0.7));
        }
        const Path halt = [](double time) {
            return Vec3<double>(1.3 * (ramp(time, 1) - ramp(time - 3, 1)), 0, 0);
        };
        for (const double away : {10, 1000})
            check_kept(halt, {frames, tick, 0, 0, 0, 1, Knows::pose, 1, {away, 0, away}});
    }
}

TEST_CASE("a dead stop under tracking noise keeps the drink, at any frame rate") {
    const Path stop = [](double time) {
        return Vec3<double>(1.3 * ramp(std::min(time, 3.0), 1), 0, 0);
    };
    for (const double frames : {60, 144, 240}) {
        for (std::uint64_t seed = 1; seed <= 3; ++seed)
            check_kept(stop, {frames, 0, 0, 0, 1e-3, seed});
    }
}

TEST_CASE("poses that are held up on a fast vehicle are no crash, and a lasting stop is") {
    const auto drive = [](double from, double until) {
        return [=](double time) {
            return Vec3<double>(8 * ramp(time > from && time < until ? from : time, 6), 0, 0);
        };
    };
    for (const double tick : {0, 50}) {
        CHECK_LT(carry(drive(7, 7.25), {60, tick}, 9).spilled, 1e-3);
        CHECK_GT(carry(drive(7, 99), {60, tick}, 9).spilled, 10);
    }
}

TEST_CASE("a shove and a resonant shake spill, however the poses come") {
    for (const Host& host :
         {Host{90}, Host{30}, Host{90, 50}, Host{60, 120}, Host{90, 0, 0.3, 0, 1e-3},
          Host{144, 30, 0, 0, 0, 1, Knows::time}, Host{60, 50, 0, 0, 0, 1, Knows::velocity}}) {
        CAPTURE(host.frame_rate);
        CHECK_GT(carry(shove, host, 3).spilled, 10);
        CHECK_GT(carry(resonant_shake, host).spilled, 10);
    }
}

TEST_CASE("smooth poses are felt at once, and rough ones within the stated delay") {
    CHECK(carry(curved_walk, {90}).delay == 0);
    CHECK_LT(carry(straight_walk, {90, 50}).delay, 0.01);
    CHECK_LT(carry(straight_walk, {144, 20}).delay, 0.03);
    CHECK_NEAR(carry(straight_walk, {90, 0, 0, 0, 1e-3}).delay, 0.045, 0.015);
}

TEST_CASE(
    "a host that gives times or velocities gets the smooth path's slosh, and its dead stops") {
    const double smooth = carry(curved_walk, {144}).tilt;
    const Path crash = [](double time) {
        return Vec3<double>(1.4 * ramp(std::min(time, 3.0), 1.5), 0, 0);
    };
    for (const Knows knows : {Knows::time, Knows::velocity}) {
        for (const double tick : {30, 50, 120}) {
            CHECK_NEAR(carry(curved_walk, {47, tick, 0.4, 0, 0, 1, knows}).tilt, smooth, 6);
        }
        CHECK_GT(carry(crash, {90, 50, 0, 0, 0, 1, knows}).spilled, 10);
    }
}

TEST_CASE(
    "velocities alone push the liquid, and a still vessel with stamps or no velocity sleeps") {
    Table t;
    const VesselHandle riding = t.add_cup({}, 200), stamped = t.add_cup(at({1, 0, 0}), 200),
                       still = t.add_cup(at({2, 0, 0}), 200);
    t.world.set_slosh(riding, {SloshModel::physical, 0.5F});
    t.run(3, frame, [&](float time) {
        t.world.set_moving_pose(riding, {}, {3 * time, 0, 0}, Vector::Zero());
        t.world.set_timed_pose(stamped, at({1, 0, 0}), time);
        t.world.set_moving_pose(still, at({2, 0, 0}), Vector::Zero(), Vector::Zero());
    });
    CHECK_NEAR(t[riding].surface().normal.x() / t[riding].surface().normal.y(), 3 / 9.81, 2e-3);
    CHECK_NEAR(t[riding].velocity().x(), 9, 0.02);
    CHECK((t[stamped].is_asleep() && t[still].is_asleep()));

    const auto before = to_bytes(t.world);
    CHECK(refused(t.world.set_timed_pose(stamped, {}, NAN), "time"));
    CHECK(refused(t.world.set_timed_pose(stamped, at({NAN, 0, 0}), 9), "position"));
    CHECK(
        refused(t.world.set_moving_pose(still, {}, {0, INFINITY, 0}, Vector::Zero()), "velocity"));
    CHECK(refused(t.world.set_moving_poses({&still, 1}, std::vector<Pose<float>>(1), {}, {}),
                  "number"));
    CHECK(refused(t.world.set_teleport_distance(-1), "teleport_distance"));
    CHECK(refused(t.world.claim({}), "null"));
    CHECK(to_bytes(t.world) == before);
}

TEST_CASE("a jump too large to be motion is a teleport, at a distance that can be set") {
    const auto jumped = [](float distance, float threshold) {
        Table t;
        REQUIRE(t.world.set_teleport_distance(threshold));
        const VesselHandle cup = t.add_cup({}, 400);
        int jumps = 0;
        t.run(5, frame, [&](float time) {
            jumps += t[cup].has_jumped() ? 1 : 0;
            t.world.set_pose(
                cup, at(straight_walk(time).cast<float>() + Vector(0, 0, time > 3 ? distance : 0)));
        });
        return std::pair{jumps, t.in(cup) > 399.99};
    };
    CHECK(jumped(0.2F, 0) == std::pair{1, true});
    CHECK(jumped(300, 0) == std::pair{1, true});
    CHECK(jumped(0.05F, 0.02F) == std::pair{1, true});
    CHECK(jumped(0.2F, 0.5F) == std::pair{0, false});
}

TEST_CASE("one vessel without a world takes ticks, stamps and velocities as a world does") {
    for (const Knows knows : {Knows::pose, Knows::time, Knows::velocity}) {
        Table t;
        const VesselHandle cup = t.add_cup({}, 200);
        auto alone = require(VesselSlosh<float>::make(samples::cup<float>(), {}, 200 * ml));
        for (int step = 1; step < 300; ++step) {
            const double stamp = std::floor(step * 50.0 / 90) / 50;
            const Pose<float> pose{straight_walk(stamp).cast<float>()};
            const Vector velocity(static_cast<float>(0.6 * std::min(stamp, 2.0)), 0, 0),
                spin = Vector::Zero();
            if (knows == Knows::pose) {
                t.world.set_pose(cup, pose);
                alone.step(pose, frame);
            } else if (knows == Knows::time) {
                t.world.set_timed_pose(cup, pose, stamp);
                alone.step_timed(pose, stamp, frame);
            } else {
                t.world.set_moving_pose(cup, pose, velocity, spin);
                alone.step_moving(pose, velocity, spin, frame);
            }
            t.world.step(frame);
        }
        CHECK_GT(alone.agitation(), 0.01);
        CHECK_LT((alone.surface().normal - t[cup].surface().normal).norm(), 1e-3);
    }
}

TEST_CASE("a hitch on a tick spills nothing on a vehicle") {
    const Path drive = [](double time) { return Vec3<double>(4 * ramp(time, 2.5), 0, 0); };
    for (const double tick : {30.0, 50.0}) {
        for (const double hitch : {0.07, 0.09, 0.11, 0.13}) {
            INFO("tick: ", tick, ", hitch: ", hitch);
            Host host{72, tick};
            host.hitch = host.hitch_in_poses = hitch;
            const Carried carried = carry(drive, host);
            CHECK_LT(carried.speed, 4.5);
            CHECK_LT(carried.spilled, 1e-3);
        }
    }
}

TEST_CASE("a shaken drink dies down as fast as its damping says") {
    const AnyShape<float> shapes[] = {require(Frustum<float>::make(0.05F, 0, 0.035F, 0.14F)),
                                      require(Box<float>::make({0.07F, 0.09F, 0.12F}))};
    for (const AnyShape<float>& shape : shapes) {
        for (const float share : {0.3F, 0.5F, 0.7F}) {
            for (const float rate : {30.0F, 90.0F}) {
                INFO("share: ", share, ", rate: ", rate);
                Table t;
                const VesselHandle shaker = t.add(shape, {}, share * shape.capacity() / ml);
                t.world.set_lid(shaker, true);
                t.run(2, 1 / rate, [&](float time) {
                    const float reach =
                        0.03F * std::sin(19 * time) * std::sin(time * pi<float> / 2);
                    t.world.set_pose(shaker, at({reach, 0, 0}));
                });
                REQUIRE(t[shaker].agitation() > 0.4F);
                t.run(20, 1 / rate);
                const SloshReading<float> waves = t[shaker].slosh();
                const float decay = 2 * pi<float> * waves.frequency[0] * waves.damping_ratio[0];
                CHECK_LT(t[shaker].agitation(), std::exp(-20 * decay));
            }
        }
    }
}

TEST_CASE("a shaken drink settles at any tilt") {
    Table t;
    Random random(11);
    const AnyShape<float> shapes[] = {require(Frustum<float>::make(0.004F, 0, 0.05F, 0.09F)),
                                      require(Box<float>::make({0.15F, 0.08F, 0.05F}))};
    std::vector<VesselHandle> shakers;
    std::vector<Pose<float>> homes;
    std::vector<Vector> ways;
    for (int i = 0; i < 96; ++i) {
        const AnyShape<float>& shape = shapes[i % 2];
        homes.push_back({{static_cast<float>(i), 0, 0},
                         from_rotation_vector(Vector(random.in_ball<float>() * 3))});
        shakers.push_back(
            t.add(shape, homes.back(), random.uniform(0.1F, 0.9F) * shape.capacity() / ml));
        t.world.set_lid(shakers.back(), true);
        ways.push_back(random.direction<float>());
    }
    t.run(2, frame, [&](float time) {
        const float reach = 0.06F * std::sin(21 * time) * std::sin(time * pi<float> / 2);
        for (std::size_t i = 0; i < shakers.size(); ++i)
            t.world.set_pose(shakers[i], {homes[i].position + ways[i] * reach, homes[i].rotation});
    });
    t.run(60, frame);
    for (const VesselHandle shaker : shakers) CHECK_LT(t[shaker].agitation(), 0.05F);
}

TEST_CASE("no wave steeper than 45 degrees outlasts the shaking") {
    for (const float rate : {30.0F, 90.0F, 240.0F}) {
        Table t;
        const VesselHandle shaker =
            t.add(require(Frustum<float>::make(0.03F, 0, 0.043F, 0.17F)), {}, 200);
        t.world.set_lid(shaker, true);
        float during = 1, after = 1;
        t.run(7, 1 / rate, [&](float time) {
            const float size = std::clamp(2 * std::min(time, 5 - time), 0.0F, 1.0F);
            const float reach =
                0.1F * size * size * (3 - 2 * size) * std::sin(6 * pi<float> * time);
            t.world.set_pose(shaker, at({0.6F * reach, 0.8F * reach, 0}));
            float& least = time > 5.5F ? after : during;
            least = std::min(least, t[shaker].surface().normal.y());
        });
        CHECK((during < 0.5F && after > std::sqrt(0.5F) && after < 0.99F));
    }
}

TEST_CASE("what a shake spills agrees at 30 and 144 Hz within 3% of capacity") {
    for (const double hertz : {2.6, 3.0, 3.4, 4.0}) {
        for (const double size : {0.002, 0.005, 0.02}) {
            const Path shake = [&](double time) {
                const double s = std::min(time, 1.0);
                return Vec3<double>(
                    size * s * s * (3 - 2 * s) * std::sin(2 * pi<double> * hertz * time), 0, 0);
            };
            CAPTURE(hertz);
            CAPTURE(size);
            CHECK_NEAR(kept_of_400(shake, 30, 6), kept_of_400(shake, 144, 6), 0.03 * cup_ml);
        }
    }
}

} // namespace table
