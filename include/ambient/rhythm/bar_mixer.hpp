// A step pattern of clips, mixed into one stream, so that a machine needs one audio source.
#pragma once

#include <ambient/rhythm/detail/clock/frame_pace.hpp>
#include <ambient/rhythm/detail/rank.hpp>
#include <ambient/rhythm/detail/voice_mixing.hpp>
#include <ambient/rhythm/step_grid.hpp>

namespace ambient {

struct PatternNote {
    std::int32_t step = 0;  ///< It is silent in a bar too short to have this step.
    std::uint32_t clip = 0; ///< An index into the mixer's clips.
    float gain = 1;
    std::int32_t bar = 0; ///< Within the pattern.
};

struct BarMixerSettings {
    double sample_rate = 48000; ///< Frames a second, from 1 to 1e6.
    std::int32_t channels = 1;  ///< Interleaved, in the clips and the output alike; up to 64.
    StepGrid grid = {};
    std::uint32_t most_voices = 256; ///< Clips that can sound at once; up to 65,536.
    std::uint32_t most_notes = 1024; ///< In a pattern; up to 65,536.
};

/// Each onset is rounded from its own exact time to the nearest frame, so no error builds up, and
/// a clip rings on through any number of bars and changes. Only `make` allocates; the rest is
/// real-time safe. Frame 0 of the stream is heard at shared second 0 until `teleport` or `align`.
class BarMixer {
public:
    /// The samples stay the caller's, and must outlive the mixer.
    static Result<BarMixer> make(Span<const Span<const float>> clips,
                                 const BarMixerSettings& settings = {},
                                 const Allocator& allocator = {}) {
        if (const Status valid = validate(clips, settings); !valid) return valid.error();
        return BarMixer(clips, settings, allocator);
    }

    /// Replaces the pattern from the first step not yet mixed; clips that have begun ring on. It is
    /// silent before `first_bar`, then repeats every `bars` bars. Notes may come in any order.
    Status set_pattern(Span<const PatternNote> notes, std::int32_t bars = 1,
                       std::int64_t first_bar = 0) {
        if (bars < 1) return Error(ErrorCode::invalid_argument, "a pattern needs at least one bar");
        if (notes.size() > notes_.size()) {
            return Error(ErrorCode::limit_exceeded, "the pattern is too long: raise most_notes");
        }
        for (std::size_t i = 0; i < notes.size(); ++i) {
            const PatternNote& note = notes[i];
            if (note.clip >= clips_.size()) {
                return Error(ErrorCode::out_of_range, "a note's clip does not exist", i);
            }
            if (note.step < 0 || note.bar < 0 || note.bar >= bars) {
                return Error(ErrorCode::out_of_range, "a note's bar or step is outside the pattern",
                             i);
            }
            if (!is_finite(note.gain))
                return Error(ErrorCode::invalid_argument, "a note's gain is not finite", i);
        }
        PatternNote* first = notes_.data();
        std::sort(first, std::copy(notes.begin(), notes.end(), first),
                  [](const PatternNote& a, const PatternNote& b) {
                      return detail::rank_by(a.bar, a.step, a.clip, a.gain) <
                             detail::rank_by(b.bar, b.step, b.clip, b.gain);
                  });
        note_count_ = notes.size();
        bars_ = bars;
        first_bar_ = detail::floor_to_whole(static_cast<double>(first_bar));
        return {};
    }

    /// Overwrites `out`, a whole number of frames, with what comes next. The output is the same to
    /// the bit however it is cut into calls.
    Status mix(const TempoMap& tempo, Span<float> out) {
        AMBIENT_PROFILE_SCOPE("ambient::BarMixer::mix");
        if (out.size() % static_cast<std::size_t>(settings_.channels) != 0) return ragged();
        if (!detail::is_musical_time(tempo.running_beat_at(committed_seconds()))) {
            return Error(ErrorCode::out_of_range,
                         "the stream is further than 1e11 beats from beat 0");
        }
        const std::int64_t end = position_ + static_cast<std::int64_t>(out.size());
        const detail::StepWalk walk(settings_.grid, tempo);
        find_place(tempo);
        for (float* to = out.data();;) {
            // A change of metre that came late may have cut the bar short.
            if (next_.at.step >= settings_.grid.steps_in_bar(tempo, next_.at.bar))
                next_.at = {next_.at.bar + 1, 0};
            const detail::StepPlace due = walk.played_from(next_);
            const double frames = (walk.seconds_of(due) - origin_) * frame_rate_;
            const std::int64_t onset = nearest_frame(frames) * settings_.channels;
            to = render_until((std::min)(onset, end), to);
            if (onset >= end) return {};
            start_notes(due.at, onset);
            next_ = due;
            ++next_.at.step;
        }
    }

    /// Mixes on up to the shared time `until_seconds`, such as the end of the next bar, into a
    /// buffer that the engine plays round and round: frame `f` goes to `f` modulo its length.
    Status mix_into_loop(const TempoMap& tempo, double until_seconds, Span<float> loop) {
        if (loop.empty() || loop.size() % static_cast<std::size_t>(settings_.channels) != 0)
            return ragged();
        if (!detail::is_musical_time(until_seconds)) return not_a_time();
        const auto size = static_cast<std::int64_t>(loop.size());
        const std::int64_t end =
            nearest_frame((until_seconds - origin_) * frame_rate_) * settings_.channels;
        if (end - position_ > size) {
            return Error(ErrorCode::limit_exceeded,
                         "the loop is shorter than the time to mix: lengthen it, or teleport");
        }
        while (position_ < end) {
            const std::int64_t first = (position_ % size + size) % size;
            const std::int64_t count = (std::min)(end - position_, size - first);
            const auto part =
                loop.slice(static_cast<std::size_t>(first), static_cast<std::size_t>(count));
            if (const Status mixed = mix(tempo, part); !mixed) return mixed;
        }
        return {};
    }

    /// States that `frame` is heard at the shared time `seconds`. Only onsets still to come move,
    /// so calling this before each mix follows the device's drift without a click. Calls that keep
    /// showing the device to be over 3% fast or slow set its rate too.
    Status align(std::int64_t frame, double seconds) {
        if (const Status valid = validate_alignment(frame, seconds); !valid) return valid;
        pace_.observe(static_cast<double>(frame) / settings_.sample_rate, seconds);
        align_at(frame, seconds, rate_given_ ? frame_rate_ : settings_.sample_rate * pace_.rate());
        return {};
    }

    /// The same for a device known to play at `rate` times `sample_rate`, from 0.01 to 100, as
    /// `SharedClock::audio_rate` gives it. The rate is kept. Clips are not resampled.
    Status align(std::int64_t frame, double seconds, double rate) {
        if (const Status valid = validate_alignment(frame, seconds); !valid) return valid;
        if (!is_finite(rate) || rate < 0.01 || rate > 100) {
            return Error(ErrorCode::invalid_argument, "the device's rate must be from 0.01 to 100");
        }
        rate_given_ = true;
        align_at(frame, seconds, settings_.sample_rate * rate);
        return {};
    }

    /// Goes on from `frame`, heard at `seconds`, with the tails that the pattern would have left
    /// there: for a late joiner, a new device or a restarted tempo map.
    Status teleport(std::int64_t frame, double seconds) {
        if (const Status valid = validate_alignment(frame, seconds); !valid) return valid;
        align_at(frame, seconds, frame_rate_);
        pace_.restart();
        position_ = frame * settings_.channels;
        voice_count_ = 0;
        placed_ = false;
        return {};
    }

    /// The next frame to be mixed.
    std::int64_t frame() const { return position_ / settings_.channels; }
    /// The shared time of that frame, for `TempoMap::next_safe_bar`.
    double committed_seconds() const {
        return origin_ + static_cast<double>(frame()) / frame_rate_;
    }
    /// Notes that found `most_voices` clips sounding, and were left out.
    std::uint64_t dropped_notes() const { return dropped_notes_; }

    std::size_t memory_bytes() const { return detail::bytes_of(clips_, notes_, voices_); }

private:
    static constexpr std::int64_t furthest_frame = std::int64_t{1} << 52;

    BarMixer(Span<const Span<const float>> clips, const BarMixerSettings& settings,
             const Allocator& allocator)
        : settings_(settings), clips_(clips.begin(), clips.end(), allocator),
          notes_(settings.most_notes, allocator), voices_(settings.most_voices, allocator),
          frame_rate_(settings.sample_rate) {
        for (const Span<const float>& clip : clips) {
            const double frames = static_cast<double>(clip.size()) / settings.channels;
            longest_frames_ = (std::max)(longest_frames_, frames);
        }
    }

    static Error ragged() {
        return {ErrorCode::invalid_argument, "the buffer is not a whole number of frames"};
    }
    static Error not_a_time() {
        return {ErrorCode::out_of_range, "the time is not finite, or is beyond 1e11 seconds"};
    }

    static Status validate(Span<const Span<const float>> clips, const BarMixerSettings& settings) {
        const auto invalid = [](const char* why) {
            return Error(ErrorCode::invalid_argument, why);
        };
        if (!is_finite(settings.sample_rate) || settings.sample_rate < 1 ||
            settings.sample_rate > 1e6) {
            return invalid("sample_rate must be from 1 to 1,000,000");
        }
        if (settings.channels < 1 || settings.channels > 64)
            return invalid("channels must be from 1 to 64");
        for (const std::uint32_t most : {settings.most_voices, settings.most_notes}) {
            if (most < 1 || most > 65536)
                return invalid("most_voices and most_notes must be from 1 to 65,536");
        }
        for (std::size_t i = 0; i < clips.size(); ++i) {
            if (clips[i].size() % static_cast<std::size_t>(settings.channels) != 0) {
                return Error(ErrorCode::invalid_argument, "a clip is not a whole number of frames",
                             i);
            }
            for (const float sample : clips[i]) {
                if (!is_finite(sample))
                    return Error(ErrorCode::invalid_argument, "a clip's sample is not finite", i);
            }
        }
        return settings.grid.validate();
    }

    static std::int64_t nearest_frame(double frames) {
        return static_cast<std::int64_t>(std::floor(std::clamp(frames, -0x1p55, 0x1p55) + 0.5));
    }

    static Status validate_alignment(std::int64_t frame, double seconds) {
        if (!detail::is_musical_time(seconds)) return not_a_time();
        if (frame < -furthest_frame || frame > furthest_frame) {
            return Error(ErrorCode::out_of_range, "the frame is further than 2^52 from 0");
        }
        return {};
    }

    void align_at(std::int64_t frame, double seconds, double frame_rate) {
        const double before = committed_seconds();
        origin_ = seconds - static_cast<double>(frame) / frame_rate;
        frame_rate_ = frame_rate;
        jumped_ = jumped_ || committed_seconds() - before > 1;
    }

    /// Passes over steps whose clips would have died away, and mends what edits to loops have done.
    void find_place(const TempoMap& tempo) {
        const detail::StepWalk walk(settings_.grid, tempo);
        if (placed_ && !detail_chart_of(tempo).refresh(next_.pass)) {
            next_ = walk.first_due_from(committed_seconds() - 0.5 / frame_rate_);
        }
        if (!placed_ || jumped_) {
            const detail::StepPlace ringing =
                walk.last_by(committed_seconds() - longest_frames_ / frame_rate_);
            next_ = placed_ ? (std::max)(next_, ringing) : ringing;
        }
        placed_ = true;
        jumped_ = false;
    }

    void retire_voices(std::int64_t position) {
        std::size_t kept = 0;
        for (std::size_t i = 0; i < voice_count_; ++i) {
            if (voices_[i].end > position) voices_[kept++] = voices_[i];
        }
        voice_count_ = kept;
    }

    /// Cuts at each voice's end, which leaves the kernel nothing to test.
    float* render_until(std::int64_t end, float* to) {
        while (position_ < end) {
            retire_voices(position_);
            std::int64_t stop = end;
            for (std::size_t i = 0; i < voice_count_; ++i) stop = (std::min)(stop, voices_[i].end);
            const auto count = static_cast<std::size_t>(stop - position_);
            detail::mix_voices({voices_.data(), voice_count_}, position_, {to, count});
            to += count;
            position_ = stop;
        }
        return to;
    }

    /// An onset that has already passed starts part-way in, so that it stays in time.
    void start_notes(const BarStep& step, std::int64_t onset) {
        if (step.bar < first_bar_) return;
        retire_voices(onset);
        const BarStep at{(step.bar - first_bar_) % bars_, step.step};
        const auto place = [](const PatternNote& note) { return BarStep{note.bar, note.step}; };
        const PatternNote *first = notes_.data(), *end = first + note_count_;
        first = std::partition_point(first, end,
                                     [&](const PatternNote& note) { return place(note) < at; });
        for (const PatternNote* note = first; note != end && place(*note) == at; ++note) {
            const Span<const float> clip = clips_[note->clip];
            if (voice_count_ == voices_.size()) {
                ++dropped_notes_;
                continue;
            }
            voices_[voice_count_++] = {clip.data(), onset,
                                       onset + static_cast<std::int64_t>(clip.size()), note->gain};
        }
    }

    BarMixerSettings settings_;
    detail::Buffer<Span<const float>> clips_;
    // Both keep their full size, so that a copy of the mixer doesn't allocate later either.
    detail::Buffer<PatternNote> notes_;
    detail::Buffer<detail::MixerVoice> voices_;
    std::size_t note_count_ = 0, voice_count_ = 0;
    std::int32_t bars_ = 1;
    std::int64_t first_bar_ = 0;
    detail::StepPlace next_;
    std::int64_t position_ = 0; ///< In samples.
    double origin_ = 0;         ///< The shared time of frame 0.
    double frame_rate_;         ///< Frames that are heard in a shared second.
    double longest_frames_ = 0;
    std::uint64_t dropped_notes_ = 0;
    detail::FramePace pace_;
    bool placed_ = false, jumped_ = false, rate_given_ = false;
};

} // namespace ambient
