// The records that a tempo map is made of: their limits, and their order in a conflict.
#pragma once

#include <ambient/core/allocator.hpp>
#include <ambient/core/stored_data.hpp>
#include <ambient/rhythm/detail/rank.hpp>

#include <algorithm>
#include <cstdint>

namespace ambient::detail {

inline constexpr double slowest_tempo = 1e-3, fastest_tempo = 1e6;
/// Of seconds, beats and bars alike. It keeps bar lines exact in a double.
inline constexpr double furthest_musical_time = 1e11;
/// Stands for "no such beat", since infinity does not survive -ffast-math.
inline constexpr double beyond_all_beats = 1e30;
inline constexpr double shortest_stretch = 1e-6, longest_stop = 86400;
inline constexpr std::int32_t endless_passes = 0x7fffffff;
inline constexpr double most_passes = 0x1p52;
inline constexpr std::size_t most_tempo_edits = 65536;

/// Those up to `start` are all that version 1 stores.
enum class TempoEditKind : std::uint8_t { tempo, metre, swing, start, ramp, stop, warp, loop, pin };

/// | Kind  | at                   | value     | reach          |
/// |-------|----------------------|-----------|----------------|
/// | tempo | beat                 | BPM       |                |
/// | metre | bar                  |           |                |
/// | swing | bar                  | ratio     |                |
/// | start | the second of beat 0 | BPM       |                |
/// | ramp  | its first beat       | final BPM | its last beat  |
/// | stop  | beat                 | seconds   |                |
/// | warp  | its first beat       |           | where it lands |
/// | loop  | its last beat        | passes    | where it lands |
/// | pin   | beat                 | second    | pass           |
struct TempoEdit {
    TempoEditKind kind = TempoEditKind::start;
    double at = 0, value = 0, reach = 0;
    std::int32_t count = 0; ///< metre, start: notes in a bar.
    std::int32_t note = 0;  ///< metre, swing, start: 4 for a quarter, 8 for an eighth.
    std::uint32_t revision = 0, author = 0;
    bool removed = false;     ///< It stays, so that an older message cannot bring the edit back.
    std::uint32_t newest = 0; ///< Never stored. The highest revision up to here in its list.
    double bar_line = 0;      ///< Never stored. metre: the beat of `at`.
    double looped_beats = 0;  ///< pin: the running beat less the written one.

    /// The content comes last, so that players who share an author still settle on one winner.
    Rank rank() const {
        return rank_by(revision, author, at, value, count, note, reach, removed, looped_beats);
    }
    Rank place() const { return rank_by(kind, at); }
};

/// Sorted by `at`.
using TempoEdits = Buffer<TempoEdit>;

/// All that a map keeps of what it has forgotten: the state in which play arrives at `beat`.
struct TempoHorizon {
    std::uint32_t revision = 0, author = 0;
    double beat = 0, seconds = 0, bpm = 0, ramp_end = 0, ramp_bpm = 0, warp_end = 0;
    std::int64_t pass = 0;
    double looped_seconds = 0, looped_beats = 0, pinned_seconds = 0, pinned_beats = 0;

    /// The furthest wins, so that what one player has dropped no other will need.
    Rank rank() const {
        return rank_by(beat, revision, author, seconds, bpm, ramp_end, ramp_bpm, warp_end, pass,
                       looped_seconds, looped_beats, pinned_seconds, pinned_beats);
    }

    /// Whether the edit lies in the forgotten part. Metre and swing are never forgotten.
    bool hides(const TempoEdit& edit) const {
        if (edit.kind == TempoEditKind::metre || edit.kind == TempoEditKind::swing) return false;
        return edit.kind == TempoEditKind::loop ? edit.at <= beat : edit.at < beat;
    }
};

/// The last element whose `key` is at most `value`, or else the first. The first one's key is never
/// read, so it can stand for all that comes before.
template <class T, class Key>
const T* last_at_most(const Buffer<T>& list, double value, const Key& key) {
    const T* found = list.data();
    for (std::size_t count = list.size(); count > 1;) {
        const std::size_t half = count / 2;
        found += half * static_cast<std::size_t>(key(found[half]) <= value); // No branch to miss.
        count -= half;
    }
    return found;
}

/// The index of the first element for which `is_before` fails.
template <class List, class IsBefore>
std::size_t count_leading(const List& list, const IsBefore& is_before) {
    return static_cast<std::size_t>(std::partition_point(list.begin(), list.end(), is_before) -
                                    list.begin());
}

/// Beats this close are one: 13.0 / 3 and 4 + 1.0 / 3 must fall on the same side of a stop.
inline double beat_tolerance(double beat) { return 1e-9 + 1e-15 * std::abs(beat); }
inline double nudged(double beat) { return beat + beat_tolerance(beat); }

inline bool is_musical_time(double value) {
    return is_finite(value) && std::abs(value) <= furthest_musical_time;
}

/// `value` rounded down, within what the shortest bars can count to. Zero if it is not finite.
inline std::int64_t floor_to_whole(double value) {
    if (!is_finite(value)) return 0;
    value = std::clamp(value, -20 * furthest_musical_time, 20 * furthest_musical_time);
    const auto whole = static_cast<std::int64_t>(value);
    return static_cast<double>(whole) > value ? whole - 1 : whole;
}

inline Status validate_tempo(double bpm) {
    if (!is_finite(bpm)) return Error(ErrorCode::invalid_argument, "the tempo is not finite");
    if (bpm < slowest_tempo || bpm > fastest_tempo) {
        return Error(ErrorCode::invalid_argument, "the tempo must be from 0.001 to 1,000,000 BPM");
    }
    return {};
}

inline Status validate_place(double at) {
    if (!is_finite(at)) return Error(ErrorCode::invalid_argument, "the beat or time is not finite");
    if (!is_musical_time(at)) {
        return Error(ErrorCode::out_of_range, "the beat, bar or time is further than 1e11 from 0");
    }
    return {};
}

inline bool is_whole_within(double value, double least, double most) {
    return is_finite(value) && value >= least && value <= most && value == std::floor(value);
}

/// Of a ramp, stop, warp, loop or pin.
inline Status validate_chart_edit(const TempoEdit& edit) {
    using Kind = TempoEditKind;
    const auto unless = [](bool valid, const char* why) {
        return valid ? Status() : Status(Error(ErrorCode::invalid_argument, why));
    };
    if (const Status reach = validate_place(edit.reach); !reach && edit.kind != Kind::pin) {
        return reach;
    }
    const double length = edit.kind == Kind::loop ? edit.at - edit.reach : edit.reach - edit.at;
    switch (edit.kind) {
    case Kind::ramp:
        if (const Status tempo = validate_tempo(edit.value); !tempo) return tempo;
        return unless(length >= shortest_stretch,
                      "a ramp must end at least 1e-6 beats after it starts");
    case Kind::stop:
        return unless(is_positive(edit.value) && edit.value <= longest_stop,
                      "a stop must last more than 0 and at most 86,400 seconds");
    case Kind::warp:
        return unless(length >= shortest_stretch && is_finite(edit.value),
                      "a warp must end at least 1e-6 beats after it starts");
    case Kind::loop:
        if (!is_whole_within(edit.value, 1, endless_passes)) {
            return unless(false, "a loop's passes must be at least 1");
        }
        return unless(length >= shortest_stretch,
                      "a loop must end at least 1e-6 beats after it starts");
    default:
        return unless(is_musical_time(edit.value) && is_whole_within(edit.reach, 0, most_passes) &&
                          is_musical_time(edit.looped_beats),
                      "a pin's time, beat or pass is out of range");
    }
}

inline Status validate_tempo_edit(const TempoEdit& edit) {
    using Kind = TempoEditKind;
    const auto invalid = [](const char* why) { return Error(ErrorCode::invalid_argument, why); };
    if (const Status place = validate_place(edit.at); !place) return place;
    if (edit.kind > Kind::start) return validate_chart_edit(edit);
    if (edit.kind == Kind::tempo || edit.kind == Kind::start) {
        if (const Status tempo = validate_tempo(edit.value); !tempo) return tempo;
    } else if (edit.at != std::floor(edit.at)) {
        return invalid("the bar is not a whole number");
    }
    if (edit.kind == Kind::tempo) return {};
    if (edit.note < 1 || edit.note > 64 || (edit.note & (edit.note - 1)) != 0) {
        return invalid("the note value must be 1, 2, 4, 8, 16, 32 or 64");
    }
    if (edit.kind != Kind::swing) {
        if (edit.count < 1 || edit.count > 255) return invalid("a metre has 1 to 255 notes a bar");
    }
    if (!is_finite(edit.value) ||
        (edit.kind == Kind::swing && (edit.value < 0.1 || edit.value > 0.9))) {
        return invalid("the swing ratio must be from 0.1 to 0.9");
    }
    return {};
}

} // namespace ambient::detail
