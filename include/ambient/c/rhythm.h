// The tempo map, the clock that players share, and the steps that fall on it.
//
// Times are seconds and beats are quarter notes, both within 1e11 of zero. "Local" times come from
// any steady clock of the caller's. Calls on a clock or a cursor never allocate.
#pragma once

#include <ambient/c/base.h>

typedef AmbientObject AmbientTempoMap;
typedef AmbientObject AmbientClock;
typedef AmbientObject AmbientStepCursor;

typedef int32_t AmbientResync;
enum {
    AMBIENT_RESYNC_NONE = 0,
    AMBIENT_RESYNC_STARTED = 1,
    AMBIENT_RESYNC_FORWARD = 2, ///< The time jumped ahead.
    AMBIENT_RESYNC_BACKWARD = 3 ///< The time slows or holds until the estimate has caught up.
};

/// 7/8 is a count of 7 and a note of 8.
typedef struct AmbientMetre {
    int32_t count, note;
} AmbientMetre;

typedef struct AmbientTempoMapSettings {
    double origin_seconds; ///< When beat 0 falls, on the shared clock.
    AmbientMetre metre;
    uint32_t author; ///< This player, as named in the changes that they make.
} AmbientTempoMapSettings;

typedef struct AmbientMusicalTime {
    double beat; ///< From the start of the piece.
    double bpm;
    int64_t bar;
    double beat_in_bar;
    AmbientMetre metre;
} AmbientMusicalTime;

/// Mirrors `ambient::BarBeat`: the time that shaders/beat.glsl takes, where a single float would be
/// too coarse within hours.
typedef struct AmbientBarBeat {
    int32_t bar; ///< From 0. It wraps, so differences stay right.
    float beat;  ///< Since the bar line: at least 0, and less than the bar's length.
} AmbientBarBeat;

enum { AMBIENT_ENDLESS_LOOP = 2147483647 };

typedef struct AmbientChartPosition {
    double beat;         ///< As written, so a loop takes it back.
    double running_beat; ///< With every pass of a loop counted, so it never goes back.
    int64_t pass;        ///< How often play has gone back so far, in all loops together.
    double bpm;
    AmbientBool stopped; ///< Whether a stop is holding the beat.
} AmbientChartPosition;

typedef struct AmbientLatencies {
    double audio; ///< From the audio clock reaching a sample until it is heard.
    double video; ///< From advancing the clock until that frame is seen.
    double input; ///< From the player's act until its local time stamp.
} AmbientLatencies;

/// As `ambient::SharedClockSettings`.
typedef struct AmbientClockSettings {
    double resync_threshold, audio_resync_threshold;
    double largest_slew, waiting_rate, window;
    AmbientLatencies latencies;
} AmbientClockSettings;

typedef struct AmbientClockReport {
    AmbientResync shared;
    AmbientResync audio; ///< After one, schedule pending sounds afresh.
    double shared_error, audio_error;
} AmbientClockReport;

typedef struct AmbientClockState {
    double seconds;       ///< The shared time. Smooth, and never less than it was.
    double video_seconds; ///< When this frame will be seen: animate by this.
    double audio_seconds; ///< The audio clock without its steps.
    double drift;         ///< How much faster the server's clock runs: 1e-4 is 100 ppm.
    AmbientBool is_synchronised, is_waiting, is_audio_running;
} AmbientClockState;

/// Mirrors `ambient::StepGrid`: `steps` steps in every `beats` beats, each from 1 to 1,024. 4 in 1
/// are sixteenths.
typedef struct AmbientStepGrid {
    int32_t steps, beats;
} AmbientStepGrid;

/// A player's act, against the nearest step.
typedef struct AmbientHit {
    double error; ///< Seconds; positive is late.
    int64_t bar;
    int32_t step;
} AmbientHit;

typedef struct AmbientStepCursorSettings {
    AmbientStepGrid grid;
    double lookahead;       ///< Steps come this many seconds early, for scheduling audio.
    int32_t catch_up_limit; ///< The most overdue steps that one poll gives.
    AmbientBool skips;      ///< Past that, drop the oldest instead of deferring the newest.
} AmbientStepCursorSettings;

typedef struct AmbientStep {
    int64_t index;  ///< From the start of bar 0.
    double beat;    ///< With swing.
    double seconds; ///< When it falls, which is not when it was polled.
    int64_t bar;
    int32_t step_in_bar;
} AmbientStep;

typedef struct AmbientStepReport {
    int64_t deferred, skipped, first_skipped; ///< Steps in a warp count as skipped.
    double committed_seconds;                 ///< How far the polls have looked.
} AmbientStepReport;

AMBIENT_C AmbientTempoMapSettings ambient_default_tempo_map_settings(void);
AMBIENT_C AmbientClockSettings ambient_default_clock_settings(void);
AMBIENT_C AmbientStepCursorSettings ambient_default_step_cursor_settings(void);

AMBIENT_C AmbientStatus ambient_tempo_map_create(AmbientContext* context, double bpm,
                                                 const AmbientTempoMapSettings* settings,
                                                 AmbientTempoMap* tempo);
AMBIENT_C AmbientStatus ambient_tempo_map_load(AmbientContext* context, const uint8_t bytes[],
                                               uint32_t count, uint32_t author,
                                               AmbientTempoMap* tempo);
AMBIENT_C AmbientStatus ambient_tempo_map_time_at(AmbientContext* context, AmbientTempoMap tempo,
                                                  double seconds, AmbientMusicalTime* time);
AMBIENT_C AmbientStatus ambient_tempo_map_seconds_at(AmbientContext* context, AmbientTempoMap tempo,
                                                     double beat, double* seconds);
AMBIENT_C AmbientStatus ambient_tempo_map_bar_start(AmbientContext* context, AmbientTempoMap tempo,
                                                    int64_t bar, double* beat);
/// The first bar in which a change moves no time up to `committed_seconds`.
AMBIENT_C AmbientStatus ambient_tempo_map_next_safe_bar(AmbientContext* context,
                                                        AmbientTempoMap tempo,
                                                        double committed_seconds, int64_t* bar);
AMBIENT_C AmbientStatus ambient_tempo_map_change_tempo(AmbientContext* context,
                                                       AmbientTempoMap tempo, double beat,
                                                       double bpm);
AMBIENT_C AmbientStatus ambient_tempo_map_change_metre(AmbientContext* context,
                                                       AmbientTempoMap tempo, int64_t bar,
                                                       AmbientMetre metre);
/// `ratio` is the first note's share of each pair of this value: 0.5 is straight.
AMBIENT_C AmbientStatus ambient_tempo_map_change_swing(AmbientContext* context,
                                                       AmbientTempoMap tempo, int64_t bar,
                                                       double ratio, int32_t note);
/// Goes from the tempo at `from_beat` to `bpm` at `to_beat`, evenly in time.
AMBIENT_C AmbientStatus ambient_tempo_map_add_ramp(AmbientContext* context, AmbientTempoMap tempo,
                                                   double from_beat, double to_beat, double bpm);
/// Plays what is on `beat`, and then holds it for `seconds`.
AMBIENT_C AmbientStatus ambient_tempo_map_add_stop(AmbientContext* context, AmbientTempoMap tempo,
                                                   double beat, double seconds);
/// Jumps ahead from `from_beat`, which is skipped, to `to_beat`, which is played.
AMBIENT_C AmbientStatus ambient_tempo_map_add_warp(AmbientContext* context, AmbientTempoMap tempo,
                                                   double from_beat, double to_beat);
/// Plays the stretch `passes` times in all, or until it is left if that is the largest
/// 32-bit integer, `AMBIENT_ENDLESS_LOOP`.
AMBIENT_C AmbientStatus ambient_tempo_map_add_loop(AmbientContext* context, AmbientTempoMap tempo,
                                                   double from_beat, double to_beat,
                                                   int32_t passes);
/// Removing refuses a beat that has nothing of that kind.
AMBIENT_C AmbientStatus ambient_tempo_map_remove_ramp(AmbientContext* context,
                                                      AmbientTempoMap tempo, double from_beat);
AMBIENT_C AmbientStatus ambient_tempo_map_remove_stop(AmbientContext* context,
                                                      AmbientTempoMap tempo, double beat);
AMBIENT_C AmbientStatus ambient_tempo_map_remove_warp(AmbientContext* context,
                                                      AmbientTempoMap tempo, double from_beat);
AMBIENT_C AmbientStatus ambient_tempo_map_remove_loop(AmbientContext* context,
                                                      AmbientTempoMap tempo, double to_beat);
/// Makes the pass under way at that time its loop's last.
AMBIENT_C AmbientStatus ambient_tempo_map_leave_loop(AmbientContext* context, AmbientTempoMap tempo,
                                                     double committed_seconds);
/// Keeps play where it is at `seconds`, so that a loop can be changed while it plays.
AMBIENT_C AmbientStatus ambient_tempo_map_pin(AmbientContext* context, AmbientTempoMap tempo,
                                              double seconds);
/// Drops the changes that play has left for good by `seconds`. Nothing later moves.
AMBIENT_C AmbientStatus ambient_tempo_map_forget_before(AmbientContext* context,
                                                        AmbientTempoMap tempo, double seconds);
/// Where play is. A step's `seconds` gives its pass and running beat.
AMBIENT_C AmbientStatus ambient_tempo_map_position_at(AmbientContext* context,
                                                      AmbientTempoMap tempo, double seconds,
                                                      AmbientChartPosition* position);
/// The beat as written, so a loop takes it back.
AMBIENT_C AmbientStatus ambient_tempo_map_bar_beat_at(AmbientContext* context,
                                                      AmbientTempoMap tempo, double seconds,
                                                      AmbientBarBeat* time);
/// The running beat, counted in bars of one `metre`, for a shader that measures how long ago
/// something began.
AMBIENT_C AmbientStatus ambient_tempo_map_running_bar_beat_at(AmbientContext* context,
                                                              AmbientTempoMap tempo, double seconds,
                                                              AmbientMetre metre,
                                                              AmbientBarBeat* time);
/// When `beat` comes in that pass of a loop; `ambient_tempo_map_seconds_at` gives the first time.
AMBIENT_C AmbientStatus ambient_tempo_map_seconds_in_pass(AmbientContext* context,
                                                          AmbientTempoMap tempo, double beat,
                                                          int64_t pass, double* seconds);
/// Whether a warp jumps over `beat`.
AMBIENT_C AmbientStatus ambient_tempo_map_is_skipped(AmbientContext* context, AmbientTempoMap tempo,
                                                     double beat, AmbientBool* skipped);
/// Begins another piece, with beat 0 at `origin_seconds`.
AMBIENT_C AmbientStatus ambient_tempo_map_restart(AmbientContext* context, AmbientTempoMap tempo,
                                                  double origin_seconds, double bpm,
                                                  AmbientMetre metre);
AMBIENT_C AmbientStatus ambient_tempo_map_revision(AmbientContext* context, AmbientTempoMap tempo,
                                                   uint32_t* revision);
/// Only the changes after `revision`.
AMBIENT_C AmbientStatus ambient_tempo_map_save_since(AmbientContext* context, AmbientTempoMap tempo,
                                                     uint32_t revision, uint8_t bytes[],
                                                     uint32_t capacity, uint32_t* count);
/// Merges what another player saved, in any order and however often.
AMBIENT_C AmbientStatus ambient_tempo_map_apply(AmbientContext* context, AmbientTempoMap tempo,
                                                const uint8_t bytes[], uint32_t count);

AMBIENT_C AmbientStatus ambient_clock_create(AmbientContext* context,
                                             const AmbientClockSettings* settings,
                                             AmbientClock* clock);
/// A ping left at local time `sent`, was stamped `server`, and came back at `received`.
AMBIENT_C AmbientStatus ambient_clock_observe_ping(AmbientContext* context, AmbientClock clock,
                                                   double sent, double server, double received);
/// The server itself, or a lone player, passes its local time for both.
AMBIENT_C AmbientStatus ambient_clock_observe_server(AmbientContext* context, AmbientClock clock,
                                                     double local, double server);
AMBIENT_C AmbientStatus ambient_clock_observe_audio(AmbientContext* context, AmbientClock clock,
                                                    double local, double audio);
AMBIENT_C AmbientStatus ambient_clock_change_audio_device(AmbientContext* context,
                                                          AmbientClock clock);
AMBIENT_C AmbientStatus ambient_clock_set_latencies(AmbientContext* context, AmbientClock clock,
                                                    AmbientLatencies latencies);
/// Makes the next advance go straight to the estimate, even backwards: for a new server.
AMBIENT_C AmbientStatus ambient_clock_teleport(AmbientContext* context, AmbientClock clock);
/// Once a frame. `report` may be null.
AMBIENT_C AmbientStatus ambient_clock_advance_to(AmbientContext* context, AmbientClock clock,
                                                 double local, AmbientClockReport* report);
AMBIENT_C AmbientStatus ambient_clock_state(AmbientContext* context, AmbientClock clock,
                                            AmbientClockState* state);
/// When to schedule a sound so that it is heard at the shared `seconds`.
AMBIENT_C AmbientStatus ambient_clock_audio_time_at(AmbientContext* context, AmbientClock clock,
                                                    double seconds, double* audio_time);
/// The audio clock's seconds in a shared one: 0.919 for a 44.1 kHz device taken for 48 kHz.
AMBIENT_C AmbientStatus ambient_clock_audio_rate(AmbientContext* context, AmbientClock clock,
                                                 double* rate);
/// For an input event that bears the stamp `local`.
AMBIENT_C AmbientStatus ambient_clock_nearest_hit(AmbientContext* context, AmbientClock clock,
                                                  AmbientTempoMap tempo, AmbientStepGrid grid,
                                                  double local, AmbientHit* hit);

AMBIENT_C AmbientStatus ambient_step_cursor_create(AmbientContext* context,
                                                   const AmbientStepCursorSettings* settings,
                                                   AmbientStepCursor* cursor);
/// Each new step up to `seconds` plus the lookahead, exactly once. The cursor stays where it is if
/// `steps` is null or too small. `report` may be null.
AMBIENT_C AmbientStatus ambient_step_cursor_poll(AmbientContext* context, AmbientStepCursor cursor,
                                                 AmbientTempoMap tempo, double seconds,
                                                 AmbientStep steps[], uint32_t capacity,
                                                 uint32_t* count, AmbientStepReport* report);
/// Makes this the next step, earlier or later.
AMBIENT_C AmbientStatus ambient_step_cursor_teleport(AmbientContext* context,
                                                     AmbientStepCursor cursor,
                                                     AmbientTempoMap tempo, int64_t bar,
                                                     int32_t step);
