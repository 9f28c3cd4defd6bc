// What the liquid feels of its vessel's motion, eight vessels at a time.
#pragma once

#include <ambient/vessel/detail/slosh/swing.hpp>
#include <ambient/vessel/detail/slosh/tracker.hpp>
#include <ambient/vessel/slosh_state.hpp>

namespace ambient::detail {
inline namespace AMBIENT_BACKEND {

/// The direction in which the liquid feels held up, and how firmly.
template <class T>
struct ApparentGravity {
    simd::Triple<simd::Lanes<T>> up; ///< Shorter than 1 near free fall, where it has no direction.
    simd::Lanes<T> strength;

    ApparentGravity() = default;
    AMBIENT_INLINE ApparentGravity(const simd::Triple<simd::Lanes<T>>& support, T gravity) {
        const auto squared = simd::maximum(dot(support, support), gravity * gravity * T(0.0025));
        const auto per_strength = simd::inverse_sqrt(squared);
        up = support * per_strength;
        strength = squared * per_strength;
    }

    /// The angles by which to turn `normal` along each of `directions` to reach `up`.
    AMBIENT_INLINE void angles_from(const simd::Triple<simd::Lanes<T>>& normal,
                                    const simd::Triple<simd::Lanes<T>> (&directions)[2],
                                    simd::Lanes<T> (&angles)[2]) const {
        // The nudge gives a surface that is exactly upside down a way to fall.
        const auto a =
            simd::copy_sign(abs(dot(up, directions[0])) + T(1e-15), dot(up, directions[0]));
        const auto b = dot(up, directions[1]);
        const auto scale = angle_per_sine(a * a + b * b, dot(up, normal)) * dot(up, up);
        angles[0] = a * scale;
        angles[1] = b * scale;
    }
};

/// Seconds for which the tracker stays on after a rough pose.
inline constexpr double wary_time = 0.5;

/// Follows the anchor: the point of each vessel whose acceleration drives its waves.
template <class T>
class AnchorMotion {
    using Number = simd::Lanes<T>;
    using Vector = simd::Triple<Number>;
    using Kind = EightRecords<T>;

public:
    /// Finds the anchor's travel, and its motion if the poses are smooth. `next_height` is where
    /// the anchor should be for the next step.
    AMBIENT_INLINE AnchorMotion(const SloshProfile<Kind>& profile, const PoseRecord<Kind>& pose,
                                const PoseRecord<Kind>& last, const LaneFrame<T>& frame,
                                const SloshClock<T>& clock, const Number& next_height,
                                SloshMotion<Kind>& motion) {
        using namespace simd;
        const LaneFrame<T> before(last.rotation);
        const LaneFrame<T> turn = frame.less(before);
        const auto up = Vector::broadcast(clock.up);
        const Vector moved = pose.position - last.position;
        const Vector anchor =
            multiply_add(before.to_local(up), motion.anchor_height, profile.centre);
        travel_ = moved + turn.to_world(anchor);
        const Number reach =
            (profile.radius + abs(anchor.x) + abs(anchor.y) + abs(anchor.z)) * (4 * epsilon<T>);
        const Vector distance{abs(pose.position.x), abs(pose.position.y), abs(pose.position.z)};
        rounding_ = multiply_add(distance, Number(epsilon<T>), Vector{reach, reach, reach});

        // The anchor is a point of the vessel for one step, and handing over to the next is no
        // push. It hangs along gravity, which means little once the liquid is flung far from level.
        const Number levelness = maximum(dot(motion.normal, up), T(0));
        motion.anchor_height =
            clamp(next_height, -profile.radius, profile.radius) * (levelness * levelness);
        handover_ = turn.to_world(
            multiply_add(frame.to_local(up), motion.anchor_height, profile.centre) - anchor);

        const Vector turned = pose.rotation.axis - last.rotation.axis;
        moved_ =
            dot(moved, moved) + dot(turned, turned) > T(0) || pose.rotation.w != last.rotation.w;
        motion.still_time = select(moved_, Number(0), motion.still_time + clock.dt);
        take_as_smooth(clock, motion);
    }

    /// Whether any lane needs `track`.
    AMBIENT_INLINE bool is_wary(const SloshMotion<Kind>& motion) const {
        return any(rough_ || motion.wary != T(0));
    }

    /// Goes by the tracker in the lanes that need it. Returns those.
    AMBIENT_INLINE simd::Mask<T> track(const SloshClock<T>& clock, SloshMotion<Kind>& motion,
                                       PoseTrack<Kind>& track, Number& jitter, Vector& nudge,
                                       simd::Mask<T>& can_throw) {
        using namespace simd;
        const auto wary = rough_ || motion.wary != T(0);
        if (any(wary && motion.wary <= T(0))) {
            // Far from the origin, a tick's first leaps pass for smooth, and the last acceleration
            // is void.
            const Vector last = motion.support - weight(clock), bend = last * (clock.dt * clock.dt);
            const auto is_sound = dot(bend, bend) > dot(rounding_, rounding_) * T(30);
            begin_track(motion.wary <= T(0), clock, motion.velocity,
                        last * select(is_sound, Number(1), Number(0)), track);
        }
        const auto unsettled = rough_ && track.unfelt < T(0.5);
        const PoseTracker<T> tracker(track, clock, travel_, rounding_, moved_, motion.velocity,
                                     motion.normal);
        // A rough turn within a tiny step is no true rate of turning.
        const Number span = maximum(track.span, (std::max)(clock.dt, T(shortest_tick)));
        const Vector handover = handover_ * select(track.age > T(0), T(1) / span, Number(0));
        for (Vector* stage : {&track.velocity, &track.eased, &track.smoothed})
            *stage = *stage + handover;
        velocity_ = select(wary, tracker.velocity + handover, velocity_);
        push_ = select(wary, tracker.push * (1 / clock.interval()), push_);
        jitter = select(wary, tracker.jitter, Number(0));
        nudge = select(wary, tracker.nudge, Vector{T(0), T(0), T(0)});
        can_throw = tracker.was_moving || !wary;

        const auto busy = track.unfelt + track.settling + track.jumped > T(0) ||
                          (track.age >= T(0) && (track.waited > T(0) || tracker.was_hinted));
        const Number left = select(unsettled, Number(T(wary_time)), motion.wary - clock.dt);
        motion.wary = maximum(left, select(wary && busy, Number(T(1e-6)), Number(0)));
        // What is left over mustn't show in a snapshot when the tracker is next used.
        track.grace = select(track.unfelt > T(0), track.grace, Number(0));
        track.told = select(motion.wary > T(0), track.told, Vector{T(0), T(0), T(0)});
        return wary;
    }

    AMBIENT_INLINE void finish(const SloshClock<T>& clock, SloshMotion<Kind>& motion) const {
        const T hardest = 100 * clock.gravity;
        const auto bounded = [&](const Number& push)
                                 AMBIENT_INLINE_LAMBDA { return clamp(push, -hardest, hardest); };
        motion.velocity = velocity_;
        motion.support =
            Vector{bounded(push_.x), bounded(push_.y), bounded(push_.z)} + weight(clock);
    }

private:
    static AMBIENT_INLINE Vector weight(const SloshClock<T>& clock) {
        return Vector::broadcast(Vec3<T>(clock.up * clock.gravity));
    }

    /// By differences, with no delay. A pose is rough if it strays from the last acceleration's
    /// path by more than could be felt harmlessly, or if it would take the liquid off its floor.
    AMBIENT_INLINE void take_as_smooth(const SloshClock<T>& clock,
                                       const SloshMotion<Kind>& motion) {
        using namespace simd;
        const Vector velocity =
            nearest_velocity(motion.velocity, travel_, rounding_, Number(1 / clock.dt));
        push_ = (velocity - motion.velocity) * (1 / clock.interval());
        velocity_ = multiply_add(handover_, Number(1 / clock.dt), velocity);
        const T square = clock.dt * clock.interval();
        const T harmless = (std::min)(T(5e-5), square) * clock.metre;
        const Vector support = push_ + weight(clock);
        const Vector strayed = (support - motion.support) * square;
        rough_ = dot(support, motion.normal) < T(0) ||
                 dot(strayed, strayed) >
                     multiply_add(dot(rounding_, rounding_), T(9), harmless * harmless);
    }

    /// As if the tracker had followed the smooth poses so far.
    static AMBIENT_INLINE void begin_track(const simd::Mask<T>& begins, const SloshClock<T>& clock,
                                           const Vector& velocity, const Vector& acceleration,
                                           PoseTrack<Kind>& track) {
        using namespace simd;
        const auto set = [&](auto& field, const auto& value)
                             AMBIENT_INLINE_LAMBDA { field = select(begins, value, field); };
        const Vector zero{T(0), T(0), T(0)};
        const Number squared = dot(velocity, velocity);
        const auto rests = squared < clock.metre * clock.metre * T(1e-8);
        const auto steady = squared > dot(acceleration, acceleration) * T(0.01);
        const Number span(clock.last_dt > 0 ? clock.last_dt : clock.dt);
        for (Vector* stage : {&track.velocity, &track.eased, &track.smoothed})
            set(*stage, velocity);
        for (Number* each :
             {&track.waited, &track.doubt, &track.agreement, &track.behind, &track.alarm})
            set(*each, Number(0));
        set(track.travel, zero);
        set(track.ahead, zero);
        set(track.residual, zero);
        set(track.acceleration, select(rests, zero, acceleration));
        set(track.span, span);
        set(track.pace, Number(1));
        set(track.stray, select(steady && !rests, Number(0), Number(first_stray(clock))));
        set(track.tick, span);
        set(track.ticks, Number(2));
        // Poses that kept to uneven frames follow no tick.
        const bool uneven =
            std::abs(clock.dt - clock.last_dt) > clock.dt / 20 && clock.dt < 2 * clock.last_dt;
        set(track.evidence,
            select(steady && !rests, Number(T(uneven ? -most_tick_evidence : -clock_head_start)),
                   Number(T(-clock_head_start))));
        set(track.missed, select(rests, Number(1), Number(0)));
        set(track.age, select(rests, Number(-1), select(steady, Number(1), Number(T(0.05)))));
    }

    Vector travel_, rounding_, handover_; ///< Distances, in this step.
    Vector velocity_, push_;
    simd::Mask<T> moved_, rough_;
};

} // namespace AMBIENT_BACKEND
} // namespace ambient::detail
