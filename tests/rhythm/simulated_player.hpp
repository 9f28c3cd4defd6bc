// A player whose crystal drifts and whose pings cross a jittery, lossy network.
#pragma once

#include <ambient/core/random.hpp>
#include <ambient/rhythm/shared_clock.hpp>

namespace rhythm_tests {

/// The server's time is the true time.
struct SimulatedPlayer {
    explicit SimulatedPlayer(std::uint64_t seed, const ambient::SharedClockSettings& settings = {})
        : clock(*ambient::SharedClock::make(settings)), random(seed) {
        drift = random.uniform(-100e-6, 100e-6);
        offset = random.uniform(-1e5, 1e5);
        delay = random.uniform(0.005, 0.12);
    }

    double local(double time) const { return offset + time * (1 + drift); }

    /// The second up to `time`: a ping, then a frame unless a hitch has frozen the player.
    ambient::ClockReport live_until(double time) {
        const double sent = time - 0.9;
        if (hitches && sent > frozen_until && random.below(200) == 0) {
            frozen_from = sent + random.uniform(0.0, 0.4);
            frozen_until = frozen_from + 2;
        }
        const auto frozen = [&](double at) { return at > frozen_from && at < frozen_until; };
        if (held_back && !frozen(time))
            clock.observe_ping(held_sent, held_stamp, local(frozen_until));
        held_back = held_back && frozen(time);
        if (!frozen(sent) && random.below(20) != 0) {
            const double stamped = sent + delay + random.uniform(0.0, 0.025);
            const double back = stamped + delay + random.uniform(0.0, 0.025);
            if (frozen(back)) {
                held_back = true;
                held_sent = local(sent);
                held_stamp = stamped + server_shift;
            } else {
                clock.observe_ping(local(sent), stamped + server_shift, local(back));
            }
        }
        awake = !frozen(time);
        return awake ? *clock.advance_to(local(time)) : ambient::ClockReport{};
    }

    ambient::SharedClock clock;
    ambient::Random random;
    double drift, offset, delay, server_shift = 0;
    double frozen_from = -1, frozen_until = -1, held_sent = 0, held_stamp = 0;
    bool hitches = true, held_back = false, awake = true;
};

} // namespace rhythm_tests
