// Poses as hosts give them, and slosh at its most violent.
#include "vessel/world_table.hpp"

#include <ambient/vessel/slosh.hpp>

#include <functional>

namespace table {
namespace {

using Path = std::function<Vec3<double>(double)>;

/// The distance gone by `time` when the speed eases from 0 to 1 over `duration`.
double ramp(double time, double duration) {
    const double s = std::clamp(time / duration, 0.0, 1.0);
    return duration * s * s * s * (1 - s / 2) + std::max(time - duration, 0.0);
}

Vec3<double> straight_walk(double time) {
    return {1.2 * (time < 2 ? time * time / 4 : time - 1), 0, 0};
}

/// Round a corner, with the bob of a gait.
Vec3<double> curved_walk(double time) {
    const double turn = 0.7 * ramp(time, 1.5);
    return {2 * std::sin(turn), 0.02 * std::sin(11 * time) * std::min(time, 1.0),
            2 - 2 * std::cos(turn)};
}

/// Of unit variance on each axis, and near enough to Gaussian.
Vec3<double> normal_noise(Random& random) {
    Vec3<double> sum = Vec3<double>::Zero();
    for (int i = 0; i < 12; ++i) sum += random.in_cube<double>();
    return sum / 2;
}

enum class Knows { pose, time, velocity };

/// How a host reads a path and steps.
struct Host {
    double frame_rate = 90, tick_rate = 0;
    double unevenness = 0, dropped = 0; ///< Shares of a frame, and of the poses.
    double noise = 0;                   ///< Metres, with 0.2 degrees for each millimetre.
    std::uint64_t seed = 1;
    Knows knows = Knows::pose;
    float metre = 1;
    Vec3<double> origin = Vec3<double>::Zero();
    double hitch = 0, hitch_in_poses = 0; ///< Seconds added once to the frame, and to the path.
};

struct Carried {
    double spilled = 0, tilt = 0, delay = 0; ///< Millilitres, the steepest in degrees, and seconds.
    bool encloses = true;
    double speed = 0; ///< The highest that was estimated.
};

/// A tumbler with 31 mm of headroom, which spills at about 38 degrees.
Carried carry(const Path& path, const Host& host, double seconds = 6) {
    const float m = host.metre;
    VesselWorldSettings<float> settings;
    settings.gravity *= m;
    settings.units_per_metre = m;
    Table t(settings);
    const auto shape = require(Frustum<float>::make(0.03F * m, 0, 0.04F * m, 0.1F * m));
    const auto place = [&](const Vec3<double>& point) {
        return Vector(((point + host.origin) * m).cast<float>());
    };
    const VesselHandle cup = t.add(shape, {place(path(0))}, 250 * m * m * m);
    Random random(host.seed);
    const auto noise = [&] { return normal_noise(random); };
    Carried result;
    double hitch = host.hitch, ahead = 0, last_stamp = -1;
    bool hitched = false;
    for (double time = 0; time < seconds;) {
        double dt = (1 + host.unevenness * random.uniform(-1.0, 1.0)) / host.frame_rate;
        if (time > 3 && !std::exchange(hitched, true)) {
            dt += hitch;
            ahead = host.hitch_in_poses - hitch;
        }
        time += dt;
        const double read = time + ahead;
        const double stamp =
            host.tick_rate > 0 ? std::floor(read * host.tick_rate + 1e-6) / host.tick_rate : read;
        if (random.uniform<double>() >= host.dropped && std::exchange(last_stamp, stamp) != stamp) {
            const Vector turn = (noise() * (host.noise * 3.5)).cast<float>();
            const Pose<float> pose{place(path(stamp) + noise() * host.noise),
                                   from_rotation_vector(turn)};
            const Vector velocity = ((path(stamp + 1e-5) - path(stamp)) * (1e5 * m)).cast<float>();
            if (host.knows == Knows::pose) t.world.set_pose(cup, pose);
            if (host.knows == Knows::time) t.world.set_timed_pose(cup, pose, 1e6 + stamp);
            if (host.knows == Knows::velocity)
                t.world.set_moving_pose(cup, pose, velocity, Vector::Zero());
        }
        t.world.step(static_cast<float>(dt));
        const Plane<float> surface = t[cup].local_surface();
        result.encloses =
            result.encloses && std::abs(shape.volume_below(surface.normal, surface.offset) -
                                        t[cup].volume()) < 2e-5F * shape.capacity();
        result.tilt =
            std::max(result.tilt, std::acos(std::min(double{t[cup].surface().normal.y()}, 1.0)) *
                                      180 / pi<double>);
        result.speed = std::max(result.speed, double{t[cup].velocity().norm() / m});
        if (time < seconds - 1) result.delay = t[cup].slosh().delay;
    }
    result.spilled = 250 - t.in(cup) / m / m / m;
    return result;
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

/// What a cup with 20 mm of headroom keeps of 400 ml.
double kept_of_400(const Path& path, float rate, float seconds) {
    Table t;
    const VesselHandle cup = t.add_cup({path(0).cast<float>()}, 400);
    t.run(seconds, 1 / rate,
          [&](float time) { t.world.set_pose(cup, {path(time).cast<float>()}); });
    return t.in(cup);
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

TEST_CASE("a pose that comes a frame late, or jitter up and down, lifts nothing out") {
    Table t;
    const auto tumbler = require(Frustum<float>::make(0.03F, 0, 0.036F, 0.11F));
    const VesselHandle lifted = t.add(tumbler, at({0, 1, 0}), 280),
                       held = t.add(tumbler, at({1, 1, 0}), 280);
    Random random(1);
    int step = 0;
    t.run(10, frame, [&](float) {
        const float s = std::min(static_cast<float>(step == 91 ? 90 : step) * frame / 2, 1.0F),
                    rise = s * s * (3 - 2 * s);
        t.world.set_pose(lifted, at({0.1F * rise, 1 + 0.6F * rise, 0}));
        t.world.set_pose(held,
                         at({1, 1 + 5e-4F * static_cast<float>(normal_noise(random).y()), 0}));
        ++step;
    });
    CHECK(t.world.ledger(LiquidAccount::vessels) == -t.world.ledger(LiquidAccount::host));
}

TEST_CASE("liquid leaves its floor only as far as its speed carries it") {
    for (const float rate : {30.0F, 60.0F, 144.0F}) {
        for (const double speed : {0.5, 1.0}) {
            Table t;
            const VesselHandle cup = t.add(cylinder(0.04F, 0.2F), {}, 400);
            double highest = 0;
            t.run(3, 1 / rate, [&](float time) {
                t.world.set_pose(
                    cup, at({0, static_cast<float>(speed * std::clamp(time - 1.0, 0.0, 1.0)), 0}));
                highest = std::max(highest, double{t[cup].slosh().lift});
            });
            CHECK_NEAR(highest, speed * speed / (2 * 9.81), 0.002);
            CHECK_NEAR(t.in(cup), 400, 1e-3);
        }
        CHECK_NEAR(kept_of_400(
                       [](double time) {
                           return Vec3<double>(0, 0.5 * std::clamp(time - 1, 0.0, 2.0), 0);
                       },
                       rate, 6),
                   400, 1e-3);
    }
}

TEST_CASE("a dropped glass keeps its drink, unless it is pulled down faster than gravity") {
    for (const float rate : {30.0F, 50.0F, 60.0F, 90.0F, 144.0F}) {
        for (const double gravities : {0.98, 1.0, 1.2, 2.0}) {
            for (const double carried : {0.0, 0.3}) {
                INFO("rate: ", rate, ", gravities: ", gravities, ", carried: ", carried);
                const Path path = [&](double time) {
                    const double fall = std::max(time - 2, 0.0);
                    return Vec3<double>(carried * ramp(time, 1), -gravities * 4.905 * fall * fall,
                                        0);
                };
                const double kept = kept_of_400(path, rate, 3);
                CHECK((gravities > 1 ? kept < 200 : kept > 399.9));
            }
        }
    }
}

TEST_CASE("a glass that falls five metres keeps its drink on rough poses too") {
    const Host hosts[] = {{90, 50}, {60, 50, 0.2}, {144, 60}, {72, 30}, {72, 0, 0, 0, 1e-3}};
    for (Host host : hosts) {
        for (host.seed = 1; host.seed <= 6; ++host.seed) {
            INFO("frames: ", host.frame_rate, ", ticks: ", host.tick_rate, ", seed: ", host.seed);
            const double start = 2 + 0.007 * static_cast<double>(host.seed);
            const auto spilled_at = [&](double gravities) {
                const Path path = [&](double time) {
                    const double fall = std::max(time - start, 0.0);
                    return Vec3<double>(0.8 * ramp(time, 1), 6 - gravities * 4.905 * fall * fall,
                                        0);
                };
                return carry(path, host, start + 1).spilled;
            };
            CHECK_LT(spilled_at(1), 1e-3);
            CHECK_GT(spilled_at(1.5), 100);
        }
    }
}

TEST_CASE("a long frame spills nothing from a falling glass") {
    for (const double hitch : {0.05, 0.1, 0.2}) {
        for (const double rate : {60.0, 144.0}) {
            for (const double start : {2.5, 2.7, 2.9}) {
                INFO("hitch: ", hitch, ", rate: ", rate, ", start: ", start);
                Host host{rate};
                host.hitch = host.hitch_in_poses = hitch;
                const Path path = [&](double time) {
                    const double fall = std::max(time - start, 0.0);
                    return Vec3<double>(0, -4.905 * fall * fall, 0);
                };
                CHECK_LT(carry(path, host, start + 1).spilled, 1e-3);
            }
        }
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

TEST_CASE("a tossed glass keeps its drink on rough poses") {
    const Path toss = [](double time) {
        const double pushed = std::clamp(time - 2, 0.0, 0.3), flown = std::max(time - 2.3, 0.0);
        return Vec3<double>(0, 5 * pushed * pushed + 3 * flown - 4.905 * flown * flown, 0);
    };
    const Host hosts[] = {{90, 50}, {72, 30}, {72, 0, 0, 0, 6e-4}, {120, 60, 0, 0, 6e-4}};
    for (Host host : hosts) {
        for (host.seed = 1; host.seed <= 8; ++host.seed) {
            INFO("frames: ", host.frame_rate, ", ticks: ", host.tick_rate, ", seed: ", host.seed);
            CHECK_LT(carry(toss, host, 2.9).spilled, 1e-3);
        }
    }
}

TEST_CASE("a thrown drink leaves its glass, and falls back in if that is still under it") {
    for (const float rate : {30.0F, 144.0F}) {
        const auto thrown = [](double time) { return 1.1 * ramp(std::min(time, 1.0), 0.5); };
        Table t;
        const VesselHandle cup = t.add_cup({}, 400);
        double least = 400;
        t.run(3, 1 / rate, [&](float time) {
            t.world.set_pose(cup, at({0, static_cast<float>(thrown(time)), 0}));
            least = std::min(least, t.in(cup));
        });
        // It rises 62 mm, of which 41 are past the rim.
        CHECK_NEAR(400 - least, (1.1 * 1.1 / (2 * 9.81) - 0.0204) * cup_ml * 10, 25);
        CHECK_NEAR(t.in(cup), 400, 1);
        const Path in_the_face = [](double time) {
            const double along = 3 * (ramp(time - 1, 0.25) - ramp(time - 1.25, 0.05));
            return Vec3<double>(0.4 * along, 0.9 * along, 0);
        };
        CHECK_LT(kept_of_400(in_the_face, rate, 3), 200);
    }
}

TEST_CASE("when gravity turns over, a still glass empties and a lidded one settles") {
    for (const float degrees : {100.0F, 130.0F, 170.0F, 180.0F}) {
        CAPTURE(degrees);
        Table t;
        const VesselHandle open = t.add_cup({}, 200), lidded = t.add_cup(at({1, 0, 0}), 200);
        t.world.set_lid(lidded, true);
        t.run(2, frame);
        const float angle = degrees * pi<float> / 180;
        const Vector up(std::sin(angle), std::cos(angle), 0);
        REQUIRE(t.world.set_gravity(up * -9.81F));
        t.run(20, frame);
        CHECK_LT(t.in(open), 1e-3);
        CHECK_GT(t[lidded].surface().normal.dot(up), 0.99F);
    }
}

TEST_CASE("a bucket that is already swinging overhead keeps its water") {
    for (const float rate : {30.0F, 90.0F}) {
        Table t;
        const auto swung = [](float angle) {
            return at({std::sin(angle), -std::cos(angle), 0}, -angle * 180 / pi<float>);
        };
        const VesselHandle bucket =
            t.add(require(Frustum<float>::make(0.1F, 0, 0.15F, 0.25F)), swung(0), 4000);
        t.world.teleport(bucket, swung(0));
        t.run(4.2F, 1 / rate, [&](float time) { t.world.set_pose(bucket, swung(4.5F * time)); });
        CHECK_GT(t.in(bucket), 3400);
    }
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
