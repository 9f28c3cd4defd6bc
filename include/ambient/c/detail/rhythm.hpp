// Implements rhythm.h.
#pragma once

#include <ambient/c/detail/conversion.hpp>
#include <ambient/c/detail/musical_time.hpp>
#include <ambient/c/rhythm.h>
#include <ambient/rhythm/shared_clock.hpp>
#include <ambient/rhythm/step_cursor.hpp>

namespace ambient::detail::c {

static_assert(AMBIENT_RESYNC_BACKWARD == static_cast<int>(ClockResyncKind::backward));
static_assert(AMBIENT_ENDLESS_LOOP == TempoMap::endless);

using HeldClock = Held<HandleKind::clock, SharedClock>;
using HeldStepCursor = Held<HandleKind::step_cursor, StepCursor>;

inline TimeSignature from_c(AmbientMetre metre) { return {metre.count, metre.note}; }
inline AmbientMetre to_c(TimeSignature metre) { return {metre.count, metre.note}; }
inline StepGrid from_c(AmbientStepGrid grid) { return {grid.steps, grid.beats}; }
inline ClockLatencies from_c(const AmbientLatencies& latencies) {
    return {latencies.audio, latencies.video, latencies.input};
}

inline bool is_metre(AmbientMetre metre) {
    return metre.count >= 1 && metre.count <= 255 && metre.note >= 1 && 64 % metre.note == 0;
}

// NOLINTBEGIN(misc-definitions-in-headers): compiled in one file

AMBIENT_C AmbientTempoMapSettings ambient_default_tempo_map_settings(void) {
    const TempoMapSettings settings;
    return {settings.origin_seconds, to_c(settings.metre), settings.author};
}

AMBIENT_C AmbientClockSettings ambient_default_clock_settings(void) {
    const SharedClockSettings settings;
    const ClockLatencies& latencies = settings.latencies;
    return {settings.resync_threshold, settings.audio_resync_threshold,
            settings.largest_slew,     settings.waiting_rate,
            settings.window,           {latencies.audio, latencies.video, latencies.input}};
}

AMBIENT_C AmbientStepCursorSettings ambient_default_step_cursor_settings(void) {
    const StepCursorSettings settings;
    return {{settings.grid.steps, settings.grid.beats},
            settings.lookahead,
            settings.catch_up_limit,
            settings.catch_up == StepCatchUp::skip};
}

AMBIENT_C AmbientStatus ambient_tempo_map_create(AmbientContext* context, double bpm,
                                                 const AmbientTempoMapSettings* settings,
                                                 AmbientTempoMap* tempo) {
    AMBIENT_C_ACCEPT(can_create(context, tempo));
    TempoMapSettings chosen;
    if (settings != nullptr)
        chosen = {settings->origin_seconds, from_c(settings->metre), settings->author};
    return keep<HeldTempoMap>(context, TempoMap::make(bpm, chosen, context->allocator), tempo);
}

AMBIENT_C AmbientStatus ambient_tempo_map_load(AmbientContext* context, const uint8_t bytes[],
                                               uint32_t count, uint32_t author,
                                               AmbientTempoMap* tempo) {
    AMBIENT_C_ACCEPT(can_create(context, tempo));
    AMBIENT_C_ARRAY(bytes, count);
    auto loaded = TempoMap::load({bytes, count}, context->allocator);
    if (loaded) loaded->set_author(author);
    return keep<HeldTempoMap>(context, std::move(loaded), tempo);
}

AMBIENT_C AmbientStatus ambient_tempo_map_time_at(AmbientContext* context, AmbientTempoMap tempo,
                                                  double seconds, AmbientMusicalTime* time) {
    AMBIENT_C_FIND(map, HeldTempoMap, tempo);
    AMBIENT_C_POINTER(time);
    AMBIENT_C_ACCEPT(validate_moment(map.value, seconds));
    const double beat = map.value.beat_at(seconds);
    const std::int64_t bar = map.value.bar_at(beat);
    *time = {beat, map.value.tempo_at(beat), bar, beat - map.value.bar_start(bar),
             to_c(map.value.metre_at(bar))};
    return ok;
}

AMBIENT_C AmbientStatus ambient_tempo_map_seconds_at(AmbientContext* context, AmbientTempoMap tempo,
                                                     double beat, double* seconds) {
    AMBIENT_C_FIND(map, HeldTempoMap, tempo);
    AMBIENT_C_POINTER(seconds);
    AMBIENT_C_TIME(beat);
    *seconds = map.value.seconds_at(beat);
    return ok;
}

AMBIENT_C AmbientStatus ambient_tempo_map_bar_start(AmbientContext* context, AmbientTempoMap tempo,
                                                    int64_t bar, double* beat) {
    AMBIENT_C_FIND(map, HeldTempoMap, tempo);
    AMBIENT_C_POINTER(beat);
    AMBIENT_C_TIME(bar);
    *beat = map.value.bar_start(bar);
    return ok;
}

AMBIENT_C AmbientStatus ambient_tempo_map_next_safe_bar(AmbientContext* context,
                                                        AmbientTempoMap tempo,
                                                        double committed_seconds, int64_t* bar) {
    AMBIENT_C_FIND(map, HeldTempoMap, tempo);
    AMBIENT_C_POINTER(bar);
    AMBIENT_C_ACCEPT(validate_moment(map.value, committed_seconds));
    *bar = map.value.next_safe_bar(committed_seconds);
    return ok;
}

AMBIENT_C AmbientStatus ambient_tempo_map_change_tempo(AmbientContext* context,
                                                       AmbientTempoMap tempo, double beat,
                                                       double bpm) {
    AMBIENT_C_FIND(map, HeldTempoMap, tempo);
    return to_c(map.value.change_tempo(beat, bpm));
}

AMBIENT_C AmbientStatus ambient_tempo_map_change_metre(AmbientContext* context,
                                                       AmbientTempoMap tempo, int64_t bar,
                                                       AmbientMetre metre) {
    AMBIENT_C_FIND(map, HeldTempoMap, tempo);
    return to_c(map.value.change_metre(bar, from_c(metre)));
}

AMBIENT_C AmbientStatus ambient_tempo_map_change_swing(AmbientContext* context,
                                                       AmbientTempoMap tempo, int64_t bar,
                                                       double ratio, int32_t note) {
    AMBIENT_C_FIND(map, HeldTempoMap, tempo);
    return to_c(map.value.change_swing(bar, {ratio, note}));
}

AMBIENT_C AmbientStatus ambient_tempo_map_add_ramp(AmbientContext* context, AmbientTempoMap tempo,
                                                   double from_beat, double to_beat, double bpm) {
    AMBIENT_C_FIND(map, HeldTempoMap, tempo);
    return to_c(map.value.add_ramp(from_beat, to_beat, bpm));
}

AMBIENT_C AmbientStatus ambient_tempo_map_add_stop(AmbientContext* context, AmbientTempoMap tempo,
                                                   double beat, double seconds) {
    AMBIENT_C_FIND(map, HeldTempoMap, tempo);
    return to_c(map.value.add_stop(beat, seconds));
}

AMBIENT_C AmbientStatus ambient_tempo_map_add_warp(AmbientContext* context, AmbientTempoMap tempo,
                                                   double from_beat, double to_beat) {
    AMBIENT_C_FIND(map, HeldTempoMap, tempo);
    return to_c(map.value.add_warp(from_beat, to_beat));
}

AMBIENT_C AmbientStatus ambient_tempo_map_add_loop(AmbientContext* context, AmbientTempoMap tempo,
                                                   double from_beat, double to_beat,
                                                   int32_t passes) {
    AMBIENT_C_FIND(map, HeldTempoMap, tempo);
    return to_c(map.value.add_loop(from_beat, to_beat, passes));
}

AMBIENT_C AmbientStatus ambient_tempo_map_remove_ramp(AmbientContext* context,
                                                      AmbientTempoMap tempo, double from_beat) {
    AMBIENT_C_FIND(map, HeldTempoMap, tempo);
    return to_c(map.value.remove_ramp(from_beat));
}

AMBIENT_C AmbientStatus ambient_tempo_map_remove_stop(AmbientContext* context,
                                                      AmbientTempoMap tempo, double beat) {
    AMBIENT_C_FIND(map, HeldTempoMap, tempo);
    return to_c(map.value.remove_stop(beat));
}

AMBIENT_C AmbientStatus ambient_tempo_map_remove_warp(AmbientContext* context,
                                                      AmbientTempoMap tempo, double from_beat) {
    AMBIENT_C_FIND(map, HeldTempoMap, tempo);
    return to_c(map.value.remove_warp(from_beat));
}

AMBIENT_C AmbientStatus ambient_tempo_map_remove_loop(AmbientContext* context,
                                                      AmbientTempoMap tempo, double to_beat) {
    AMBIENT_C_FIND(map, HeldTempoMap, tempo);
    return to_c(map.value.remove_loop(to_beat));
}

AMBIENT_C AmbientStatus ambient_tempo_map_leave_loop(AmbientContext* context, AmbientTempoMap tempo,
                                                     double committed_seconds) {
    AMBIENT_C_FIND(map, HeldTempoMap, tempo);
    return to_c(map.value.leave_loop(committed_seconds));
}

AMBIENT_C AmbientStatus ambient_tempo_map_pin(AmbientContext* context, AmbientTempoMap tempo,
                                              double seconds) {
    AMBIENT_C_FIND(map, HeldTempoMap, tempo);
    return to_c(map.value.pin(seconds));
}

AMBIENT_C AmbientStatus ambient_tempo_map_forget_before(AmbientContext* context,
                                                        AmbientTempoMap tempo, double seconds) {
    AMBIENT_C_FIND(map, HeldTempoMap, tempo);
    return to_c(map.value.forget_before(seconds));
}

AMBIENT_C AmbientStatus ambient_tempo_map_position_at(AmbientContext* context,
                                                      AmbientTempoMap tempo, double seconds,
                                                      AmbientChartPosition* position) {
    AMBIENT_C_FIND(map, HeldTempoMap, tempo);
    AMBIENT_C_POINTER(position);
    AMBIENT_C_ACCEPT(validate_moment(map.value, seconds));
    const ChartPosition now = map.value.position_at(seconds);
    *position = {now.beat, now.running_beat, now.pass, now.bpm, now.stopped};
    return ok;
}

AMBIENT_C AmbientStatus ambient_tempo_map_bar_beat_at(AmbientContext* context,
                                                      AmbientTempoMap tempo, double seconds,
                                                      AmbientBarBeat* time) {
    AMBIENT_C_FIND(map, HeldTempoMap, tempo);
    AMBIENT_C_POINTER(time);
    AMBIENT_C_ACCEPT(validate_moment(map.value, seconds));
    *time = converted<AmbientBarBeat>(map.value.bar_beat_at(seconds));
    return ok;
}

AMBIENT_C AmbientStatus ambient_tempo_map_running_bar_beat_at(AmbientContext* context,
                                                              AmbientTempoMap tempo, double seconds,
                                                              AmbientMetre metre,
                                                              AmbientBarBeat* time) {
    AMBIENT_C_FIND(map, HeldTempoMap, tempo);
    AMBIENT_C_POINTER(time);
    AMBIENT_C_ACCEPT(validate_moment(map.value, seconds));
    AMBIENT_C_REQUIRE(is_metre(metre), invalid_argument,
                      "a metre has 1 to 255 notes a bar, of value 1, 2, 4, 8, 16, 32 or 64");
    *time = converted<AmbientBarBeat>(map.value.running_bar_beat_at(seconds, from_c(metre)));
    return ok;
}

AMBIENT_C AmbientStatus ambient_tempo_map_seconds_in_pass(AmbientContext* context,
                                                          AmbientTempoMap tempo, double beat,
                                                          int64_t pass, double* seconds) {
    AMBIENT_C_FIND(map, HeldTempoMap, tempo);
    AMBIENT_C_POINTER(seconds);
    AMBIENT_C_TIME(beat);
    *seconds = map.value.seconds_at(beat, pass);
    return ok;
}

AMBIENT_C AmbientStatus ambient_tempo_map_is_skipped(AmbientContext* context, AmbientTempoMap tempo,
                                                     double beat, AmbientBool* skipped) {
    AMBIENT_C_FIND(map, HeldTempoMap, tempo);
    AMBIENT_C_POINTER(skipped);
    AMBIENT_C_TIME(beat);
    *skipped = map.value.is_skipped(beat);
    return ok;
}

AMBIENT_C AmbientStatus ambient_tempo_map_restart(AmbientContext* context, AmbientTempoMap tempo,
                                                  double origin_seconds, double bpm,
                                                  AmbientMetre metre) {
    AMBIENT_C_FIND(map, HeldTempoMap, tempo);
    return to_c(map.value.restart(origin_seconds, bpm, from_c(metre)));
}

AMBIENT_C AmbientStatus ambient_tempo_map_revision(AmbientContext* context, AmbientTempoMap tempo,
                                                   uint32_t* revision) {
    AMBIENT_C_FIND(map, HeldTempoMap, tempo);
    AMBIENT_C_POINTER(revision);
    *revision = map.value.revision();
    return ok;
}

AMBIENT_C AmbientStatus ambient_tempo_map_save_since(AmbientContext* context, AmbientTempoMap tempo,
                                                     uint32_t revision, uint8_t bytes[],
                                                     uint32_t capacity, uint32_t* count) {
    AMBIENT_C_FIND(map, HeldTempoMap, tempo);
    return give_written(bytes, capacity, count, [&](Span<std::uint8_t> out) {
        return map.value.save_since(revision, out);
    });
}

AMBIENT_C AmbientStatus ambient_tempo_map_apply(AmbientContext* context, AmbientTempoMap tempo,
                                                const uint8_t bytes[], uint32_t count) {
    AMBIENT_C_FIND(map, HeldTempoMap, tempo);
    AMBIENT_C_ARRAY(bytes, count);
    return to_c(map.value.apply({bytes, count}));
}

AMBIENT_C AmbientStatus ambient_clock_create(AmbientContext* context,
                                             const AmbientClockSettings* settings,
                                             AmbientClock* clock) {
    AMBIENT_C_ACCEPT(can_create(context, clock));
    SharedClockSettings chosen;
    if (settings != nullptr) {
        chosen = {settings->resync_threshold, settings->audio_resync_threshold,
                  settings->largest_slew,     settings->waiting_rate,
                  settings->window,           from_c(settings->latencies)};
    }
    return keep<HeldClock>(context, SharedClock::make(chosen), clock);
}

AMBIENT_C AmbientStatus ambient_clock_observe_ping(AmbientContext* context, AmbientClock clock,
                                                   double sent, double server, double received) {
    AMBIENT_C_FIND(held, HeldClock, clock);
    return to_c(held.value.observe_ping(sent, server, received));
}

AMBIENT_C AmbientStatus ambient_clock_observe_server(AmbientContext* context, AmbientClock clock,
                                                     double local, double server) {
    AMBIENT_C_FIND(held, HeldClock, clock);
    return to_c(held.value.observe_server(local, server));
}

AMBIENT_C AmbientStatus ambient_clock_observe_audio(AmbientContext* context, AmbientClock clock,
                                                    double local, double audio) {
    AMBIENT_C_FIND(held, HeldClock, clock);
    return to_c(held.value.observe_audio(local, audio));
}

AMBIENT_C AmbientStatus ambient_clock_change_audio_device(AmbientContext* context,
                                                          AmbientClock clock) {
    AMBIENT_C_FIND(held, HeldClock, clock);
    held.value.change_audio_device();
    return ok;
}

AMBIENT_C AmbientStatus ambient_clock_set_latencies(AmbientContext* context, AmbientClock clock,
                                                    AmbientLatencies latencies) {
    AMBIENT_C_FIND(held, HeldClock, clock);
    return to_c(held.value.set_latencies(from_c(latencies)));
}

AMBIENT_C AmbientStatus ambient_clock_teleport(AmbientContext* context, AmbientClock clock) {
    AMBIENT_C_FIND(held, HeldClock, clock);
    held.value.teleport();
    return ok;
}

AMBIENT_C AmbientStatus ambient_clock_advance_to(AmbientContext* context, AmbientClock clock,
                                                 double local, AmbientClockReport* report) {
    AMBIENT_C_FIND(held, HeldClock, clock);
    AMBIENT_C_TIME(local);
    const ClockReport made = *held.value.advance_to(local);
    if (report != nullptr) {
        *report = {static_cast<AmbientResync>(made.shared.kind),
                   static_cast<AmbientResync>(made.audio.kind), made.shared.error,
                   made.audio.error};
    }
    return ok;
}

AMBIENT_C AmbientStatus ambient_clock_state(AmbientContext* context, AmbientClock clock,
                                            AmbientClockState* state) {
    AMBIENT_C_FIND(held, HeldClock, clock);
    AMBIENT_C_POINTER(state);
    const SharedClock& now = held.value;
    *state = {now.seconds(),         now.video_seconds(), now.audio_seconds(),   now.drift(),
              now.is_synchronised(), now.is_waiting(),    now.is_audio_running()};
    return ok;
}

AMBIENT_C AmbientStatus ambient_clock_audio_time_at(AmbientContext* context, AmbientClock clock,
                                                    double seconds, double* audio_time) {
    AMBIENT_C_FIND(held, HeldClock, clock);
    AMBIENT_C_POINTER(audio_time);
    AMBIENT_C_TIME(seconds);
    *audio_time = held.value.audio_time_at(seconds);
    return ok;
}

AMBIENT_C AmbientStatus ambient_clock_audio_rate(AmbientContext* context, AmbientClock clock,
                                                 double* rate) {
    AMBIENT_C_FIND(held, HeldClock, clock);
    AMBIENT_C_POINTER(rate);
    *rate = held.value.audio_rate();
    return ok;
}

AMBIENT_C AmbientStatus ambient_clock_nearest_hit(AmbientContext* context, AmbientClock clock,
                                                  AmbientTempoMap tempo, AmbientStepGrid grid,
                                                  double local, AmbientHit* hit) {
    AMBIENT_C_FIND(held, HeldClock, clock);
    AMBIENT_C_FIND(map, HeldTempoMap, tempo);
    AMBIENT_C_POINTER(hit);
    AMBIENT_C_TIME(local);
    const Result<RhythmHit> nearest = held.value.nearest_hit(map.value, from_c(grid), local);
    AMBIENT_C_ACCEPT(nearest);
    *hit = {nearest->error, nearest->at.bar, nearest->at.step};
    return ok;
}

AMBIENT_C AmbientStatus ambient_step_cursor_create(AmbientContext* context,
                                                   const AmbientStepCursorSettings* settings,
                                                   AmbientStepCursor* cursor) {
    AMBIENT_C_ACCEPT(can_create(context, cursor));
    StepCursorSettings chosen;
    if (settings != nullptr) {
        chosen = {from_c(settings->grid), settings->lookahead, settings->catch_up_limit,
                  settings->skips != 0 ? StepCatchUp::skip : StepCatchUp::defer};
    }
    return keep<HeldStepCursor>(context, StepCursor::make(chosen), cursor);
}

AMBIENT_C AmbientStatus ambient_step_cursor_poll(AmbientContext* context, AmbientStepCursor cursor,
                                                 AmbientTempoMap tempo, double seconds,
                                                 AmbientStep steps[], uint32_t capacity,
                                                 uint32_t* count, AmbientStepReport* report) {
    AMBIENT_C_FIND(held, HeldStepCursor, cursor);
    AMBIENT_C_FIND(map, HeldTempoMap, tempo);
    // A copy counts first, so that too small an array loses no step.
    const Result<StepReport> trial =
        StepCursor(held.value).poll(map.value, seconds, [](const RhythmStep&) {});
    AMBIENT_C_ACCEPT(trial);
    return give_if_room(static_cast<std::uint64_t>(trial->delivered), steps, capacity, count, [&] {
        static_cast<void>(held.value.poll(map.value, seconds, [&](const RhythmStep& step) {
            *steps++ = {step.index, step.beat, step.seconds, step.at.bar, step.at.step};
        }));
        if (report != nullptr)
            *report = {trial->deferred, trial->skipped, trial->first_skipped,
                       held.value.committed_seconds()};
    });
}

AMBIENT_C AmbientStatus ambient_step_cursor_teleport(AmbientContext* context,
                                                     AmbientStepCursor cursor,
                                                     AmbientTempoMap tempo, int64_t bar,
                                                     int32_t step) {
    AMBIENT_C_FIND(held, HeldStepCursor, cursor);
    AMBIENT_C_FIND(map, HeldTempoMap, tempo);
    AMBIENT_C_TIME(bar);
    AMBIENT_C_REQUIRE(step >= 0 && step < held.value.settings().grid.steps_in_bar(map.value, bar),
                      out_of_range, "the bar has no such step");
    held.value.teleport(map.value, {bar, step});
    return ok;
}

// NOLINTEND(misc-definitions-in-headers)

} // namespace ambient::detail::c
