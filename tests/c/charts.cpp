// Ramps, stops, warps and loops through the C interface.
#include "comparing.hpp"

#include <ambient/rhythm/tempo_map.hpp>

namespace c_tests {

TEST_CASE("a chart is written, played and taken apart again") {
    const Stage stage;
    AmbientContext* context = stage.context;
    const AmbientTempoMap tempo = stage.make(ambient_tempo_map_create, 60.0, nullptr);
    const auto seconds_at = [&](double beat) {
        return stage.get<double>(ambient_tempo_map_seconds_at, tempo, beat);
    };
    MUST(ambient_tempo_map_add_ramp(context, tempo, 0, 6, 120));
    MUST(ambient_tempo_map_add_stop(context, tempo, 8, 1));
    MUST(ambient_tempo_map_add_warp(context, tempo, 10, 12));
    MUST(ambient_tempo_map_add_loop(context, tempo, 8, 16, AMBIENT_ENDLESS_LOOP));
    CHECK_EQ(ambient_tempo_map_add_loop(context, tempo, 8, 16, 0).code, AMBIENT_INVALID_ARGUMENT);
    CHECK_EQ(seconds_at(6), 4);
    CHECK_EQ(stage.get<double>(ambient_tempo_map_seconds_in_pass, tempo, 12.0, 2), 15);
    CHECK(stage.get<AmbientBool>(ambient_tempo_map_is_skipped, tempo, 11.0));
    const auto now = stage.get<AmbientChartPosition>(ambient_tempo_map_position_at, tempo, 13.5);
    CHECK((now.beat == 8 && now.running_beat == 24 && now.pass == 2 && now.bpm == 120 &&
           now.stopped));

    const AmbientStepCursor cursor = stage.make(ambient_step_cursor_create, nullptr);
    MUST(ambient_step_cursor_teleport(context, cursor, tempo, 2, 7));
    AmbientStep steps[2];
    AmbientStepReport report;
    std::uint32_t count = 0;
    MUST(ambient_step_cursor_poll(context, cursor, tempo, 7, steps, 2, &count, &report));
    CHECK(
        (count == 2 && steps[1].index == 48 && report.first_skipped == 40 && report.skipped == 8));

    MUST(ambient_tempo_map_leave_loop(context, tempo, 13.5));
    CHECK_EQ(seconds_at(16), 17);
    MUST(ambient_tempo_map_pin(context, tempo, 17));
    MUST(ambient_tempo_map_remove_loop(context, tempo, 16));
    MUST(ambient_tempo_map_remove_warp(context, tempo, 10));
    MUST(ambient_tempo_map_remove_stop(context, tempo, 8));
    MUST(ambient_tempo_map_remove_ramp(context, tempo, 0));
    CHECK_EQ(seconds_at(0), 1);
    MUST(ambient_tempo_map_change_tempo(context, tempo, 20, 90));
    MUST(ambient_tempo_map_forget_before(context, tempo, 30));
    CHECK_EQ(ambient_tempo_map_add_stop(context, tempo, 8, 1).code, AMBIENT_OUT_OF_RANGE);
}

TEST_CASE("a shader's bar and beat are those of C++, round a loop") {
    const Stage stage;
    const AmbientTempoMap tempo = stage.make(ambient_tempo_map_create, 120.0, nullptr);
    MUST(ambient_tempo_map_add_loop(stage.context, tempo, 4, 12, AMBIENT_ENDLESS_LOOP));
    auto own = *ambient::TempoMap::make(120);
    REQUIRE(own.add_loop(4, 12, ambient::TempoMap::endless));
    const auto written = [&](double seconds) {
        return stage.get<AmbientBarBeat>(ambient_tempo_map_bar_beat_at, tempo, seconds);
    };
    const auto running = [&](double seconds) {
        return stage.get<AmbientBarBeat>(ambient_tempo_map_running_bar_beat_at, tempo, seconds,
                                         AmbientMetre{7, 8});
    };
    const auto same = [](AmbientBarBeat a, ambient::BarBeat b) {
        return a.bar == b.bar && a.beat == b.beat;
    };
    CHECK(same(written(7.5), {1, 3}));
    CHECK(same(running(7.5), {4, 1}));
    for (const double seconds : {-1.25, 0.0, 2 - 1e-12, 6 - 1e-12, 7 - 1e-12, 86400.125}) {
        CHECK(same(written(seconds), own.bar_beat_at(seconds)));
        CHECK(same(running(seconds), own.running_bar_beat_at(seconds, {7, 8})));
    }
    AmbientBarBeat time{};
    CHECK(names(ambient_tempo_map_bar_beat_at(stage.context, tempo, 1e12, &time), "time"));
    for (const AmbientMetre metre : {AmbientMetre{0, 4}, {256, 4}, {4, 0}, {4, 3}, {4, 128}}) {
        CHECK(names(ambient_tempo_map_running_bar_beat_at(stage.context, tempo, 1, metre, &time),
                    "metre"));
    }
}

TEST_CASE("the clock tells a slow audio device's rate") {
    const Stage stage;
    const AmbientClock shared = stage.make(ambient_clock_create, nullptr);
    for (int frame = 0; frame < 300; ++frame) {
        MUST(ambient_clock_observe_audio(stage.context, shared, frame / 60.0, frame / 120.0));
    }
    CHECK_EQ(stage.get<double>(ambient_clock_audio_rate, shared), about(0.5));
}

} // namespace c_tests
