// A player who wanders the hyperbolic plane, and keeps time with a server over a poor network.
#pragma once

#include "chance.hpp"

#include <ambient/hyperbolic/walker.hpp>
#include <ambient/rhythm/shared_clock.hpp>

namespace endurance {

class Player {
public:
    explicit Player(Chance& chance) : chance_(chance) {}

    void step(float dt) { walk(dt), keep_time(dt); }

    void report() const {
        std::printf("walker: up to %.0f curvature radii from the origin\n"
                    "clock: %.1f hours, off by at most %.1f ms once settled\n",
                    farthest_, local_ / 3600, worst_clock_ * 1e3);
    }

private:
    /// A random walk escapes the origin, so it turns for home now and then.
    void walk(float dt) {
        if (chance_.one_in(100)) {
            const ambient::Vec2<float> home = walker_.pose().displacement_to_origin();
            farthest_ = std::max(farthest_, home.norm());
            if (home.norm() > 300 || home.norm() < 20) homing_ = home.norm() > 300;
            velocity_ = chance_.in_ball<float>().head<2>() * 2;
            if (homing_) velocity_ = home.normalized() * 3;
        }
        expect_accepted(walker_.walk(velocity_ * std::min(dt, 10.0F)));
        if (!homing_) expect_accepted(walker_.turn(chance_.uniform(-0.05F, 0.05F)));
        if (chance_.one_in(100)) {
            chance_.expect_refused(walker_.walk({chance_.not_finite(), 0}), "a bad stride refused");
            chance_.expect_refused(walker_.turn(chance_.not_finite()), "a bad turn refused");
        }
        expect(walker_.view().is_valid() && walker_.pose().local().is_valid(), "a valid walker");
        if (!chance_.one_in(200)) return;
        expect_accepted(remote_.decode({wire_.data(), walker_.pose().encode(wire_)}));
        expect(remote_.distance_to(walker_.pose()) < 1e-4F, "a pose to survive the wire");
    }

    static double server_time(double local) { return 1e6 + local * (1 + 5e-5); }

    void keep_time(float dt) {
        local_ += dt;
        calm_ = dt > 10 ? 0 : calm_ + dt;
        if (chance_.one_in(20)) {
            const double out = chance_.uniform(0.01, 0.04);
            const double back = chance_.one_in(50) ? 1.5 : chance_.uniform(0.01, 0.04);
            expect_accepted(
                clock_.observe_ping(local_ - out - back, server_time(local_ - back), local_));
        }
        expect_accepted(clock_.observe_audio(local_, std::floor(local_ * 93.75) / 93.75));
        if (chance_.one_in(100)) {
            chance_.expect_refused(clock_.observe_ping(local_, chance_.not_finite(), local_),
                                   "a bad ping refused");
            chance_.expect_refused(clock_.advance_to(chance_.not_finite()), "a bad time refused");
        }
        const double before = clock_.seconds(), audio_before = clock_.audio_seconds();
        expect_accepted(clock_.advance_to(local_));
        expect(clock_.seconds() >= before && clock_.audio_seconds() >= audio_before,
               "clocks that never go back");
        expect(ambient::is_finite(clock_.audio_time_at(clock_.seconds())), "a finite clock");
        if (calm_ < 30 || !clock_.is_synchronised()) return;
        worst_clock_ = std::max(worst_clock_, std::abs(clock_.seconds() - server_time(local_)));
        expect(worst_clock_ < 0.04, "a clock within a ping's one-way delay of the server");
    }

    Chance& chance_;
    ambient::HyperbolicWalker<float> walker_ = *ambient::HyperbolicWalker<float>::make();
    ambient::TiledPose<float> remote_ = walker_.pose();
    std::vector<std::uint8_t> wire_ = std::vector<std::uint8_t>(remote_.max_encoded_bytes());
    ambient::Vec2<float> velocity_{1, 0};
    bool homing_ = false;
    float farthest_ = 0;
    ambient::SharedClock clock_ = *ambient::SharedClock::make();
    double local_ = 0, worst_clock_ = 0;
    double calm_ = 0; ///< Seconds since the start, or since the last long hitch.
};

} // namespace endurance
