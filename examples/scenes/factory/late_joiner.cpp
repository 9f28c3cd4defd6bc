#include "pictures.hpp"

#include <toolkit/console.hpp>
#include <toolkit/plot.hpp>

#include <cstdio>

namespace factory {
namespace {

constexpr int plotted_seconds = 180, joins_at = 20;

/// A player's shared time less the server's, in milliseconds, ten times a second from time 0.
demo::Plot::Values clock_errors(ambient::Random& random, int first_second) {
    auto clock = demo::value_or_fail(ambient::SharedClock::make());
    const double rate = 1 + random.uniform(-100e-6, 100e-6), boot = random.uniform(0.0, 1e5);
    const double base_delay = random.uniform(0.01, 0.1);
    demo::Plot::Values errors(10 * plotted_seconds, std::nan(""));
    for (int tick = 10 * first_second; tick < 10 * plotted_seconds; ++tick) {
        const double now = tick / 10.0;
        if (tick % 10 == 0 && random.uniform<double>() >= 0.05) {
            const double stamped = now - base_delay - random.uniform(0.0, 0.025);
            const double sent = stamped - base_delay - random.uniform(0.0, 0.025);
            clock.observe_ping(boot + sent * rate, stamped, boot + now * rate);
        }
        demo::value_or_fail(clock.advance_to(boot + now * rate));
        if (tick >= 0 && clock.is_synchronised()) errors[tick] = 1000 * (clock.seconds() - now);
    }
    return errors;
}

} // namespace

demo::Image plot_late_joiner(int seed) {
    ambient::Random random(seed);
    demo::Plot::Values times;
    for (int tick = 0; tick < 10 * plotted_seconds; ++tick) times.push_back(tick / 10.0);
    demo::Plot plot("A late joiner: one ping a second, 0–25 ms of jitter each way", "Time (s)",
                    "Shared time less the server's (ms)");
    for (int player = 0; player < 7; ++player) {
        plot.line(player == 0 ? "Seven who joined ten minutes ago" : "", times,
                  clock_errors(random, -600), demo::grey(0.35F), 1.2F);
    }
    const demo::Plot::Values late = clock_errors(random, joins_at);
    plot.line(demo::format("One who joins at %d s", joins_at), times, late, demo::palette(1));
    std::printf(
        "The late joiner is %.2f ms from the server after 5 s, and %.2f ms after two minutes.\n",
        std::abs(late[10 * (joins_at + 5)]), std::abs(late[10 * (joins_at + 120)]));
    return plot.draw();
}

} // namespace factory
