// Liquid that leaves its floor, or shouldn't: in a fall, a toss, a throw and a swing.
#include "hosts.hpp"

namespace table {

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
                for (const Knows knows : {Knows::pose, Knows::time, Knows::velocity}) {
                    host.knows = knows;
                    CHECK_LT(carry(path, host, start + 1).spilled, 1e-3);
                }
            }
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
        t.run(40, frame);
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

} // namespace table
