// Estimates vessels' motion from poses that repeat, come late, jitter and jump.
#pragma once

#include <ambient/vessel/detail/slosh/pose_noise.hpp>
#include <ambient/vessel/detail/slosh/sample_time.hpp>

namespace ambient::detail {

/// Metres a second. A dead stop from a steady carry is felt as the first, plus what is above the
/// second.
inline constexpr double gentle_knock = 0.06, running_speed = 2.5;
/// Seconds. Such a stop would be a crash, so the poses of a fast vehicle are awaited for this long.
inline constexpr double longest_hitch_at_speed = 0.35;

inline namespace AMBIENT_BACKEND {

/// The velocity over `travel`. A change from `last` that `rounding` could explain is none: far from
/// the origin, or in a very short step, it would otherwise shake the liquid out.
template <class V>
AMBIENT_INLINE simd::Triple<V>
nearest_velocity(const simd::Triple<V>& last, const simd::Triple<V>& travel,
                 const simd::Triple<V>& rounding, const V& per_time) {
    using T = simd::ScalarOf<V>;
    const auto along = [&](const V& old, const V& way, const V& error) AMBIENT_INLINE_LAMBDA {
        const V speed = simd::clamp(old, V((way - error) * per_time), V((way + error) * per_time));
        return simd::clamp(speed, T(-1e9), T(1e9));
    };
    return {along(last.x, travel.x, rounding.x), along(last.y, travel.y, rounding.y),
            along(last.z, travel.z, rounding.z)};
}

/// One step of tracking for eight vessels. Construct it, and read the results.
template <class T>
class PoseTracker {
    using Number = simd::Lanes<T>;
    using Vector = simd::Triple<Number>;
    using Mask = simd::Mask<T>;

public:
    Vector velocity; ///< As the liquid feels it.
    Vector push;     ///< The change of that in this step, less what isn't felt.
    Vector nudge;    ///< A first move from rest, which is felt as a shift and not as a speed.
    Number jitter;   ///< The noise's variance on one axis, times the time between samples.
    Mask was_moving, was_hinted;

    /// `travel` is the step's, and `rounding` how much of it rounding could explain. `moved` tells
    /// whether the pose changed at all. `normal` is the liquid's.
    AMBIENT_INLINE PoseTracker(PoseTrack<EightRecords<T>>& track, const SloshClock<T>& clock,
                               const Vector& travel, const Vector& rounding, const Mask& moved,
                               const Vector& last_velocity, const Vector& normal)
        : velocity(last_velocity), nudge(zero()), was_moving(track.age > T(0)),
          was_hinted(track.hint != T(0)), track_(track), clock_(clock), rounding_(rounding),
          jolted_(Number(0) > T(0)) {
        using namespace simd;
        track.travel = track.travel + travel;
        track.waited = minimum(track.waited + clock.dt, T(1e6));
        track.missed = minimum(track.missed + (std::min)(clock.dt, T(0.034)), T(1));
        track.jumped = T(0);
        expect();
        const Mask is_sample = is_news(moved);
        const Mask stops = !is_sample && is_overdue();
        if (any(is_sample)) take_sample(is_sample);
        if (any(stops)) stop(stops, normal);
        feel(is_sample);
        track.hint = T(0);
        track.grace = maximum(track.grace - clock.dt, T(0));
        track.settling = maximum(track.settling - clock.dt, T(0));
        track.unfelt = select(track.grace > T(0), track.unfelt, Number(0));
    }

private:
    static AMBIENT_INLINE Vector zero() { return {T(0), T(0), T(0)}; }
    AMBIENT_INLINE T squared_metres(double metres) const {
        return T(metres * metres) * clock_.metre * clock_.metre;
    }

    /// The mean velocity that the next sample should have, and the variance of its distance.
    AMBIENT_INLINE void expect() {
        using namespace simd;
        const Number noise = noise_variance(track_.agreement);
        jitter = noise * track_.span;
        const Number bend = track_.span * track_.span * T(0.3);
        variance_ = dot(track_.acceleration, track_.acceleration) * bend * bend +
                    track_.stray * T(0.5) + maximum(track_.agreement, T(0)) * T(2) +
                    dot(rounding_, rounding_) + squared_metres(2e-5);
        // A wrong time leaves the last sample the best guide, and noise the filter.
        noisiness_ = minimum(minimum(track_.stray, noise * T(10)) / squared_metres(1.8e-3), T(1));
        const Number coming =
            select(track_.evidence > T(0), track_.span, minimum(track_.waited, T(0.3)));
        const Vector gained = track_.acceleration * ((track_.span + coming) * T(0.5));
        filtered_ = track_.smoothed + gained;
        expected_ =
            multiply_add(track_.smoothed - track_.velocity, noisiness_, track_.velocity) + gained;
        speed_squared_ = maximum(dot(expected_, expected_), squared_metres(1e-6));
    }

    /// With noise on top, a repeated pose shows only by having made next to no way.
    AMBIENT_INLINE Mask is_news(const Mask& moved) const {
        const Number unit = minimum(maximum(track_.tick, track_.waited - clock_.dt), T(0.06));
        const Number stride_squared = speed_squared_ * unit * unit;
        const Number gone = dot(track_.travel, expected_) * unit,
                     squared = dot(track_.travel, track_.travel);
        const Mask stands = stride_squared > variance_ * T(10) && squared < stride_squared * T(0.2);
        // Where a frame's way is hardly more than the noise, a wrong guess only joins two samples.
        const Mask lags = noisiness_ > T(0.9) && stride_squared > variance_ * T(2) &&
                          squared < variance_ * T(6) && gone < stride_squared * T(0.45);
        const Mask stalls = track_.age > T(0.05) && track_.unfelt < T(0.5) && (stands || lags);
        // A speed that is picked up goes unfiltered, so a tiny step mustn't give it.
        const Mask too_soon = track_.unfelt > T(0.5) && track_.waited < T(shortest_tick / 4);
        return track_.hint > T(0) || track_.hint == T(velocity_hint) ||
               (moved && !stalls && !too_soon);
    }

    /// A vessel under way may miss a few poses.
    AMBIENT_INLINE Mask is_overdue() const {
        using namespace simd;
        const Number patience =
            clamp(maximum(track_.span, track_.tick) * T(3.2) + T(0.02), T(0.06), T(0.18));
        const Mask rides = track_.age > T(0.9) && speed_squared_ > squared_metres(running_speed);
        const Number limit =
            select(track_.unfelt > T(0.5) || track_.age == T(0), Number(T(longest_pose_gap)),
                   select(rides, Number(T(longest_hitch_at_speed)), patience));
        return track_.age >= T(0) && track_.missed > limit && !was_hinted;
    }

    /// Too far from where it was expected, even for a push of 10 g or a pose 0.1 s out of time.
    AMBIENT_INLINE Mask is_jump(const Number& clock, const Number& by_distance) const {
        using namespace simd;
        const Number slack = select(track_.hint > T(0), Number(0), Number(T(0.1)));
        const Vector off =
            multiply_add(expected_, -clamp(by_distance, T(0), clock + slack), track_.travel);
        const Number reach =
            minimum(clock, T(0.05)) * clock * (T(50) * clock_.metre) + clock_.teleport_distance;
        return dot(off, off) > multiply_add(dot(rounding_, rounding_), T(16), reach * reach) &&
               track_.unfelt < T(0.5);
    }

    /// The time that the host's velocities would take for the travel, if that is near the clock's.
    AMBIENT_INLINE Number time_by_velocities() const {
        const Vector mean = (track_.told + track_.velocity) * T(0.5);
        const Number squared = dot(mean, mean);
        const Number time = dot(track_.travel, mean) / maximum(squared, squared_metres(1e-6));
        const Mask fits =
            squared > squared_metres(0.1) && time > T(1e-3) && abs(time - track_.waited) < T(0.04);
        return select(fits, time, track_.waited);
    }

    AMBIENT_INLINE void take_sample(const Mask& is_sample) {
        using namespace simd;
        const Mask told = track_.hint < T(0);
        const Mask starts =
            track_.age < T(0) && track_.missed > T(longest_pose_gap) && track_.unfelt < T(0.5);
        const Mask stamped = track_.hint > T(0) && !(starts && track_.hint > T(longest_pose_gap));
        const Number clock = select(
            stamped, track_.hint,
            select(starts, Number(clock_.dt), select(told, time_by_velocities(), track_.waited)));
        const Number by_distance = dot(track_.travel, expected_) / speed_squared_;
        const Mask jumps = is_sample && is_jump(clock, by_distance);
        const Number changing = dot(track_.acceleration, track_.acceleration) * T(0.01);
        const Mask is_steady =
            track_.age > T(0.2) && speed_squared_ > changing + squared_metres(0.2);
        // How the speed changed during a hitch is anyone's guess.
        const Number longest = maximum(maximum(track_.span, track_.tick) * T(3.3), T(0.06));
        const Mask hitch = is_sample && track_.age > T(0.05) && !was_hinted &&
                           (clock > longest || (by_distance > longest && is_steady));
        const Mask unfelt = jumps || hitch || track_.unfelt > T(0.5);
        const Mask guesses = !was_hinted && !unfelt && was_moving;
        const Number by_filter = dot(track_.travel, filtered_) /
                                 maximum(dot(filtered_, filtered_), squared_metres(1e-6));
        // After a jolt the expected speed is stale, so a slip tells nothing of the time.
        const Mask is_calm = track_.alarm < squared_metres(5.5e-3);
        const SampleTime<Number> time(track_, clock, by_distance, by_filter,
                                      select(guesses, speed_squared_ / variance_, Number(0)),
                                      noisiness_, is_steady && is_calm, clock_.dt);
        const Number per_stretch = T(1) / select(guesses && is_sample, time.stretch, Number(1));
        // A better measure of the tick changes every speed, and pushes nothing.
        for (Vector* each : {&track_.velocity, &track_.eased, &track_.smoothed, &velocity})
            *each = *each * per_stretch;

        // The samples that pick up the speed after a hitch still come in the host's ticks.
        const Mask in_ticks =
            !was_hinted && was_moving && !jumps && !hitch && track_.evidence >= T(10);
        const Number span = select(guesses || in_ticks, time.span, clock);
        const Number usual = select(guesses, time.usual_span,
                                    select(hitch, track_.span, minimum(span, longest_span())));
        const Vector measured = select(
            told, told_over(span),
            select(jumps || hitch, track_.velocity,
                   nearest_velocity(track_.velocity, track_.travel, rounding_, T(1) / span)));
        const Number interval = (span + track_.span) * T(0.5);
        const Vector surprise =
            select(unfelt, zero(), measured - track_.velocity - track_.acceleration * interval);
        const Vector residual = surprise * usual;
        jolted_ = is_sample && dot(surprise, surprise) > interval * interval * squared_metres(5);
        // The same residual twice after a jump is the acceleration that the vessel already had.
        const Vector drift = residual - track_.residual;
        const Mask curves = is_sample && track_.settling > T(0) && jolted_ &&
                            dot(drift, drift) < dot(residual, residual) * T(0.1);
        const Vector way = expected_ * inverse_sqrt(speed_squared_);
        learn_noise(track_, clock_, is_sample && !unfelt, residual, way, span, was_hinted);
        const Mask is_nudge = is_sample && starts && !jumps && !told;
        nudge = select(is_nudge, track_.travel, zero());

        const auto take = [&](auto& field, const auto& value)
                              AMBIENT_INLINE_LAMBDA { field = select(is_sample, value, field); };
        const Number behind = select(guesses || ((stamped || told) && was_moving),
                                     track_.behind * T(0.9) + (track_.waited - usual), Number(0));
        take(track_.behind, clamp(behind, -usual, usual));
        take(track_.velocity, measured);
        take(track_.residual, residual);
        take(track_.span, usual);
        take(track_.age, select(unfelt, Number(1),
                                select(is_nudge, Number(0), maximum(track_.age, T(0)) + span)));
        take(track_.pace, select(guesses, time.pace, Number(1)));
        // The host's tick outlasts a pause.
        const Mask forgets = was_hinted || track_.evidence < T(10);
        take(track_.tick, select(guesses, time.tick, select(forgets, usual, track_.tick)));
        take(track_.ticks, select(guesses, time.ticks, select(forgets, Number(2), track_.ticks)));
        take(track_.evidence,
             select(guesses, time.evidence,
                    select(forgets, Number(T(-clock_head_start)), track_.evidence)));
        take(track_.doubt, select(guesses, time.doubt, Number(0)));
        take(track_.travel, zero());
        take(track_.waited, Number(0));
        take(track_.missed, Number(0));
        smooth(is_sample && !is_nudge, span, interval);
        if (any(curves)) pick_up_acceleration(curves, surprise * (T(1) / interval));
        if (any(is_sample && unfelt)) pick_up_speed(is_sample && unfelt, jumps, jumps || hitch);
        if (any(is_sample && guesses && time.is_new))
            join_tick(is_sample && guesses && time.is_new, way);
    }

    /// The filter's first two stages go by the samples' own times, so that noise in one cancels in
    /// the next. Each runs ahead by the recent acceleration, which so comes through on time.
    AMBIENT_INLINE void smooth(const Mask& lanes, const Number& span, const Number& interval) {
        const Number gain = span / (filter_lag<Number>(track_, clock_) + span);
        const Vector run = track_.acceleration * minimum(interval, T(0.3));
        const auto draw = [&](Vector& stage, const Vector& toward) AMBIENT_INLINE_LAMBDA {
            const Vector ahead = stage + run;
            stage = select(lanes, multiply_add(toward - ahead, gain, ahead), stage);
        };
        draw(track_.eased, track_.velocity);
        draw(track_.smoothed, track_.eased);
    }

    /// Speeds in ticks that were just found may be out by a factor, and that pushes nothing.
    AMBIENT_INLINE void join_tick(const Mask& joins, const Vector& way) {
        const Vector forgiven = way * dot(track_.velocity - track_.smoothed, way);
        for (Vector* stage : {&track_.eased, &track_.smoothed, &velocity})
            *stage = select(joins, *stage + forgiven, *stage);
    }

    /// Makes the filter agree with the last sample, and pushes nothing.
    AMBIENT_INLINE void catch_up(const Mask& lanes) {
        track_.eased = select(lanes, track_.velocity, track_.eased);
        track_.smoothed = select(lanes, track_.velocity, track_.smoothed);
        const Vector before =
            multiply_add(track_.acceleration, lead() - clock_.interval(), track_.velocity);
        velocity = select(lanes, before, velocity);
    }

    AMBIENT_INLINE void pick_up_acceleration(const Mask& lanes, const Vector& more) {
        track_.acceleration = select(lanes, track_.acceleration + more, track_.acceleration);
        track_.alarm = select(lanes, Number(0), track_.alarm);
        track_.settling = select(lanes, Number(0), track_.settling);
        catch_up(lanes);
    }

    AMBIENT_INLINE void pick_up_speed(const Mask& lanes, const Mask& jumps, const Mask& anew) {
        using namespace simd;
        track_.acceleration = select(jumps, zero(), track_.acceleration);
        catch_up(lanes);
        track_.unfelt = select(anew, Number(2), select(lanes, track_.unfelt - T(1), track_.unfelt));
        track_.grace = select(lanes, Number(T(longest_pose_gap) + 2 * clock_.dt), track_.grace);
        track_.settling = select(lanes, Number(T(0.15)), track_.settling);
        track_.jumped = select(jumps, Number(1), Number(0));
    }

    /// No hand stops a walk within a frame, so a dead stop from a steady carry is a gentle knock.
    /// Speed away from the floor is kept. If the poses were only held up, the vessel goes on
    /// unfelt.
    AMBIENT_INLINE void stop(const Mask& stops, const Vector& normal) {
        using namespace simd;
        // A stop that the host has told of is felt in full.
        const Mask carried =
            stops && track_.age > T(0.2) && dot(track_.velocity, track_.velocity) > T(0);
        const Vector rising = normal * maximum(dot(velocity, normal), T(0));
        const Vector rest = velocity - rising;
        const Number speed = maximum(sqrt(dot(rest, rest)), T(1e-9) * clock_.metre);
        const Number felt = minimum(speed, T(gentle_knock) * clock_.metre) +
                            maximum(speed - T(running_speed) * clock_.metre, T(0));
        const Vector kept =
            select(track_.unfelt > T(0.5), zero(), multiply_add(rest, felt / speed, rising));
        velocity = select(carried, kept, velocity);
        const Mask was_fast =
            carried && speed > T(2 * gentle_knock) * clock_.metre && track_.unfelt < T(0.5);
        track_.unfelt = select(was_fast, Number(2), select(stops, Number(0), track_.unfelt));
        track_.grace = select(was_fast, Number(T(0.3)), track_.grace);
        track_.settling = select(stops, Number(0), track_.settling);
        for (Vector* each : {&track_.velocity, &track_.acceleration, &track_.residual,
                             &track_.travel, &track_.eased, &track_.smoothed, &track_.ahead}) {
            *each = select(stops, zero(), *each);
        }
        track_.span = select(stops, Number(clock_.dt), track_.span);
        track_.age = select(stops, Number(-1), track_.age);
        track_.stray = select(stops, maximum(track_.stray, first_stray(clock_)), track_.stray);
    }

    /// The host's times and velocities hold through a long frame, where a guess doesn't.
    AMBIENT_INLINE Number longest_span() const {
        return select(was_hinted, Number(T(longest_hitch_at_speed)), Number(T(0.1)));
    }

    /// A velocity holds at the end of its span, so over a long one it is taken nearer the middle.
    AMBIENT_INLINE Vector told_over(const Number& span) const {
        const Mask is_long = was_moving && span > track_.span * T(2);
        const Number early = select(is_long, T(0.5) - track_.span / (span + span), Number(0));
        return multiply_add(track_.velocity - track_.told, early, track_.told);
    }

    /// From the middle of the last sample to the middle of this step.
    AMBIENT_INLINE Number lead() const {
        return (track_.span - minimum(longest_span(), clock_.dt)) * T(0.5) + track_.behind +
               minimum(track_.waited, T(0.3));
    }

    /// The last stage goes by the steps.
    AMBIENT_INLINE void feel(const Mask& is_sample) {
        using namespace simd;
        const T dt = clock_.dt;
        const Number lag = filter_lag<Number>(track_, clock_);
        Vector run = track_.acceleration * Number((std::min)(clock_.interval(), T(0.3)));
        // Step by step: an acceleration that was applied to the whole wait would feed on itself.
        track_.ahead = select(is_sample, track_.acceleration * lead(), track_.ahead + run);
        // A vessel that was slowing when its poses ended has come to rest, and doesn't turn back.
        const Mask rests = track_.waited > maximum(track_.span, track_.tick) * T(0.5) &&
                           dot(track_.smoothed + track_.ahead, track_.velocity) <= T(0);
        track_.ahead = select(rests, zero() - track_.smoothed, track_.ahead);
        run = select(rests, zero(), run);
        const Vector target = track_.smoothed + track_.ahead;
        const Vector change =
            multiply_add(target - velocity - run, dt / (last_lag(track_, lag, dt) + dt), run);
        velocity = velocity + change;
        const Mask rough = jolted_ || lag > T(millimetre_lag / 2);
        push = select(track_.settling > T(0) && rough, run, change);
        const Number memory = multiply_add(lag, T(24), maximum(track_.tick * T(1.5), T(0.02)));
        const Vector mean =
            (track_.acceleration * memory + push) * (T(1) / (memory + clock_.interval()));
        track_.acceleration = select(track_.age > T(0), mean, zero());
        track_.alarm *= T(alarm_time) / (T(alarm_time) + dt);
    }

    PoseTrack<EightRecords<T>>& track_;
    const SloshClock<T>& clock_;
    const Vector& rounding_;
    Vector expected_, filtered_;
    Number speed_squared_, variance_;
    Number noisiness_; ///< From 0 for clean poses to 1 for about half a millimetre of noise.
    Mask jolted_;
};

} // namespace AMBIENT_BACKEND
} // namespace ambient::detail
