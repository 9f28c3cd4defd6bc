// Animations and switches that hold only a start time, so any player can evaluate them at any time.
// They count in beats, and so follow the tempo; seconds serve as well, if used throughout. Under
// a tempo map with loops, give them running beats.
#pragma once

#include <ambient/motion/easing.hpp>
#include <ambient/rhythm/detail/rank.hpp>
#include <ambient/rhythm/detail/tempo/edits.hpp>

namespace ambient {

enum class AnimationRepeat : std::uint8_t { once, loop, back_and_forth };

struct BeatAnimation {
    double start = 0;
    double duration = 1; ///< Of one pass. Zero or less cuts from 0 to 1 at the start.
    Easing easing = Easing::linear;
    AnimationRepeat repeat = AnimationRepeat::once;

    /// 0 before the start, then along the easing curve to 1.
    double progress(double beat) const {
        if (!is_finite(beat - start) || beat < start) return 0;
        if (!detail::is_positive(duration)) return 1;
        double share = (beat - start) / duration;
        if (repeat == AnimationRepeat::loop) share -= std::floor(share);
        if (repeat == AnimationRepeat::back_and_forth) {
            share = 1 - std::abs(share - 2 * std::floor(share / 2) - 1);
        }
        return ease(easing, share);
    }

    /// `from` before the start, then toward `to` by `progress(beat)`.
    template <class T, std::enable_if_t<std::is_floating_point_v<T>, int> = 0>
    T between(T from, T to, double beat) const {
        const auto share = static_cast<T>(progress(beat));
        return from * (1 - share) + to * share;
    }

    /// The same for a vector.
    template <class T>
    Vec3<T> between(const Vec3<T>& from, const detail::NonDeduced<Vec3<T>>& to, double beat) const {
        const auto share = static_cast<T>(progress(beat));
        return from * (1 - share) + to * share;
    }
};

/// A switch stored as "on since" or "off since", so a message that comes late or twice does no
/// harm. It starts off, and remembers its last two flips.
class BeatSwitch {
public:
    /// Flips at `beat`, which may lie ahead, or at the last flip if that is later. Asking for the
    /// state that it already has, or is waiting to take, changes nothing.
    Status set(bool on, double beat, std::uint32_t author = 0) {
        if (!detail::is_musical_time(beat)) {
            return Error(ErrorCode::out_of_range, "the beat is not finite, or is beyond 1e11");
        }
        if (on == on_) return {};
        if (revision_ == ~std::uint32_t{0}) {
            return Error(ErrorCode::limit_exceeded, "the switch has used its last revision");
        }
        before_ = since_;
        since_ = beat > since_ ? beat : since_;
        on_ = on;
        ++revision_;
        author_ = author;
        return {};
    }

    /// The state at `beat`, which may lie ahead. It knows only the last two flips.
    bool is_on(double beat) const { return beat >= before_ && beat < since_ ? !on_ : on_; }
    /// The beat of the last flip; -1e11 if there was none.
    double since() const { return since_; }
    /// Rises by one with each flip. `apply` keeps the higher.
    std::uint32_t revision() const { return revision_; }

    /// From 0 (off) to 1 (on), taking `duration` for a whole fade. A flip during a fade turns it
    /// round where it stands.
    double level(double beat, double duration, Easing easing = Easing::linear) const {
        if (!detail::is_positive(duration)) return is_on(beat) ? 1 : 0;
        const auto faded = [&](double beats) { return ease(Easing::linear, beats / duration); };
        const double away = faded((beat < since_ ? beat : since_) - before_);
        const double remaining = away - faded(beat - since_);
        return ease(easing, on_ ? 1 - remaining : remaining);
    }

    /// 49 bytes. Returns the size, and writes only if it fits.
    std::size_t save(Span<std::uint8_t> out) const {
        return detail::write_stored(format, out, [&](detail::ByteWriter& writer) {
            writer.write_all(revision_, author_, since_, before_, static_cast<std::uint8_t>(on_));
        });
    }

    /// Reads what `save` wrote. Refuses data that is truncated, damaged or from a newer release.
    static Result<BeatSwitch> load(Span<const std::uint8_t> bytes) {
        auto stored = detail::open_stored(format, bytes);
        if (!stored) return stored.error();
        BeatSwitch loaded;
        stored->reader.read_all(loaded.revision_, loaded.author_, loaded.since_, loaded.before_);
        const auto on = stored->reader.next<std::uint8_t>();
        if (!stored->reader.finished() || on > 1 || !detail::is_musical_time(loaded.since_) ||
            !detail::is_musical_time(loaded.before_) || loaded.before_ > loaded.since_) {
            return Error(ErrorCode::corrupt_data, "a switch's state or beats are not valid");
        }
        loaded.on_ = on == 1;
        return loaded;
    }

    /// Keeps whichever has the higher revision, and then the higher author.
    Status apply(Span<const std::uint8_t> bytes) {
        const auto other = load(bytes);
        if (!other) return other.error();
        if (rank() < other->rank()) *this = *other;
        return {};
    }

private:
    static constexpr detail::StoredFormat format{"BSWI", 1};

    detail::Rank rank() const { return detail::rank_by(revision_, author_, since_, before_, on_); }

    double since_ = -detail::furthest_musical_time, before_ = -detail::furthest_musical_time;
    std::uint32_t revision_ = 0, author_ = 0;
    bool on_ = false;
};

} // namespace ambient
