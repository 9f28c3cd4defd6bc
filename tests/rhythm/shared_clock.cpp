#include "simulated_player.hpp"

#include <ambient/rhythm/stamp_unwrapper.hpp>
#include <ambient/rhythm/step_cursor.hpp>

#include <support/allocation_counter.hpp>
#include <support/checks.hpp>

using namespace ambient;
using rhythm_tests::SimulatedPlayer;
using support::refused;
using support::require;

namespace {

struct ErrorRange {
    double low = 1e300, high = -1e300;

    void add(double error) {
        low = std::min(low, error);
        high = std::max(high, error);
    }
    double width() const { return high - low; }
};

double in_audio_blocks(double seconds) { return std::floor(seconds * 48000 / 1024) * 1024 / 48000; }

} // namespace

TEST_CASE("sixteen players agree within 3 ms for a day") {
    std::vector<SimulatedPlayer> players;
    for (std::uint64_t i = 0; i < 16; ++i) players.emplace_back(1000 + i);
    std::vector<double> spreads;
    int resyncs = 0;
    for (int second = 1; second <= 86400; ++second) {
        ErrorRange range;
        for (SimulatedPlayer& player : players) {
            resyncs += player.live_until(second).shared && second > 120;
            if (player.awake) range.add(player.clock.seconds() - second);
        }
        if (second > 120) spreads.push_back(range.width());
    }
    std::sort(spreads.begin(), spreads.end());
    const double percentile = spreads[spreads.size() * 99 / 100];
    INFO("median ", spreads[spreads.size() / 2], ", 99% ", percentile, ", worst ", spreads.back());
    CHECK(percentile < 0.003);
    CHECK(resyncs == 0);
    for (const SimulatedPlayer& player : players)
        CHECK_NEAR(player.clock.drift(), -player.drift, 1e-5);
}

TEST_CASE("a jump of the server is resynced and reported once, and time never goes back") {
    for (const double rate : {0.0, 0.5}) {
        for (const double jump : {-3.0, -0.2, -0.02, 0.02, 0.2, 3600.0}) {
            CAPTURE(jump);
            SharedClockSettings settings;
            settings.waiting_rate = rate;
            SimulatedPlayer player(7, settings);
            player.hitches = false;
            for (int second = 1; second <= 400; ++second) player.live_until(second);
            player.server_shift = jump;
            std::vector<ClockResync> reports;
            double slowest = 1;
            for (int second = 401; second <= 460; ++second) {
                const double before = player.clock.seconds();
                if (const ClockResync resync = player.live_until(second).shared)
                    reports.push_back(resync);
                slowest = std::min(slowest, player.clock.seconds() - before);
            }
            CHECK_NEAR(player.clock.seconds(), 460 + jump, 0.002);
            CHECK_NEAR(slowest, std::max(rate, 1 + std::clamp(jump, -1.0, 0.0)), 0.02);
            REQUIRE(reports.size() == (std::abs(jump) > 0.05 ? 1 : 0));
            if (reports.empty()) continue;
            CHECK(reports[0].kind ==
                  (jump > 0 ? ClockResyncKind::forward : ClockResyncKind::backward));
            CHECK_NEAR(reports[0].error, jump, 0.013);
        }
    }
}

TEST_CASE("a wild stamp moves nothing, and a local clock that is set back is followed") {
    SharedClock clock = require(SharedClock::make());
    CHECK_FALSE(clock.advance_to(0)->shared);
    CHECK_FALSE(clock.is_synchronised());
    for (int frame = 0; frame < 600; ++frame) {
        const double time = frame / 60.0, local = time + (frame < 400 ? 50 : 0);
        clock.observe_server(local, frame == 100 ? 1e6 : frame == 200 ? -1e6 : time - 20);
        const ClockResync resync = clock.advance_to(local)->shared;
        CHECK(resync.kind == (frame == 0 ? ClockResyncKind::started : ClockResyncKind::none));
        CHECK_NEAR(clock.seconds(), time - 20, frame < 400 ? 1e-6 : 0.02);
    }
    for (int second = 10; second < 14; ++second) clock.observe_server(second, second - 5000);
    REQUIRE(clock.advance_to(13));
    CHECK(clock.is_waiting());
    clock.teleport();
    REQUIRE(clock.advance_to(14));
    CHECK_NEAR(clock.seconds(), -4986, 1e-5);
}

TEST_CASE("case: coarse audio clock") {
    SharedClock clock = require(SharedClock::make());
    ErrorRange error, pace;
    int resyncs = 0;
    const std::size_t allocations = support::allocations_during([&] {
        for (int frame = 0; frame < 3600 * 144; ++frame) {
            const double local = frame / 144.0, audio = local * (1 + 50e-6),
                         before = clock.audio_seconds();
            clock.observe_audio(local, in_audio_blocks(audio));
            resyncs += static_cast<bool>(clock.advance_to(local)->audio);
            error.add(clock.audio_seconds() - audio);
            if (frame > 0) pace.add((clock.audio_seconds() - before) * 144);
        }
    });
    CHECK(error.width() < 0.002);
    CHECK(pace.low > 0.999);
    CHECK(pace.high < 1.001);
    CHECK(resyncs == 1);
    CHECK(allocations == 0);
}

TEST_CASE("scheduling recovers from a pause, a dropout and a change of device") {
    for (const double rate : {30.0, 60.0, 144.0}) {
        SharedClock clock = require(SharedClock::make());
        const auto device = [](double time) {
            if (time >= 60) return (time - 60) * (1 - 80e-6);
            return 500.013 + time - std::clamp(time - 20, 0.0, 3.0) -
                   std::clamp(time - 40, 0.0, 0.1);
        };
        for (int frame = 0; frame < 80 * rate; ++frame) {
            const double time = frame / rate, before = clock.audio_seconds();
            clock.observe_server(time, time + 7);
            clock.observe_audio(time, in_audio_blocks(device(time)));
            const ClockReport report = require(clock.advance_to(time));
            CHECK((report.audio.kind == ClockResyncKind::started) == (time == 0 || time == 60));
            if (time != 60) CHECK(clock.audio_seconds() >= before);
            if (time > 20.4 && time < 23) CHECK_FALSE(clock.is_audio_running());
            if (std::fmod(time, 20) > 8)
                CHECK_NEAR(clock.audio_time_at(time + 7), device(time), 0.002);
        }
    }
}

TEST_CASE("latencies shift sound, picture and hits") {
    SharedClock clock = require(SharedClock::make());
    REQUIRE(clock.set_latencies({0.04, 0.02, 0.01}));
    const TempoMap tempo = require(TempoMap::make(120));
    clock.observe_server(100, 10);
    clock.observe_audio(100, 3);
    REQUIRE(clock.advance_to(100));
    CHECK_NEAR(clock.audio_time_at_beat(tempo, 22), 3.96, 1e-12);
    CHECK_NEAR(clock.seconds_heard_at(3.96), 11, 1e-12);
    CHECK_NEAR(clock.video_seconds(), 10.02, 1e-12);
    CHECK_NEAR(clock.hit_error(tempo, 20, 100.04), 0.03, 1e-12);
    const RhythmHit early = require(clock.nearest_hit(tempo, {}, 99.98));
    CHECK(early.at == BarStep{5, 0});
    CHECK_NEAR(early.error, -0.03, 1e-12);

    const double nan = std::nan("");
    CHECK(refused(clock.observe_ping(2, 0, 1), "before it was sent"));
    CHECK(refused(clock.observe_server(101, nan), "not finite"));
    CHECK(refused(clock.observe_audio(nan, 1), "not finite"));
    CHECK(refused(clock.set_latencies({nan}), "latency"));
    CHECK(refused(SharedClock::make({0}), "threshold"));
    CHECK(refused(clock.advance_to(nan), "not finite"));
    CHECK(refused(clock.nearest_hit(tempo, {}, nan), "not finite"));
    CHECK(refused(clock.nearest_hit(tempo, {0, 1}, 100), "steps"));
    for (const double local : {100.0, 99.9}) CHECK(clock.advance_to(local));
    CHECK(clock.seconds() == 10);
}

TEST_CASE("case: wrapping server clock") {
    StampUnwrapper stamps = require(StampUnwrapper::make());
    const double before = stamps.unwrap(2147483600);
    CHECK_NEAR(stamps.unwrap(-2147483600) - before, 0.096, 1e-9);
    CHECK(stamps.unwrap(2147483600) == before);
    CHECK(require(StampUnwrapper::make({}, before - 86400)).unwrap(-2147483600) ==
          stamps.unwrap(2147483696U));
    CHECK(refused(StampUnwrapper::make({64}), "bits"));

    SharedClock clock = require(SharedClock::make());
    StepCursor cursor = require(StepCursor::make());
    const TempoMap tempo = require(TempoMap::make(120, {2147480}));
    std::int64_t expected = 0;
    for (std::uint32_t milliseconds = 0; milliseconds <= 8064; milliseconds += 16) {
        const double local = milliseconds / 1000.0;
        clock.observe_server(local,
                             stamps.unwrap(static_cast<std::int32_t>(2147480000 + milliseconds)));
        REQUIRE(clock.advance_to(local));
        REQUIRE(cursor.poll(tempo, clock.seconds(),
                            [&](const RhythmStep& step) { CHECK(step.index == expected++); }));
    }
    CHECK(expected == 65);
}
