// Advances the surfaces of vessels, eight at a time.
#pragma once

#include <ambient/vessel/detail/slosh/lift.hpp>
#include <ambient/vessel/detail/slosh/support.hpp>
#include <ambient/vessel/detail/slosh/waves.hpp>

namespace ambient::detail {

/// One vessel's records, wherever they are stored.
template <class T>
struct SloshRecords {
    const SloshProfile<OneRecord<T>>& profile;
    const PoseRecord<OneRecord<T>>&pose, &last_pose;
    const SloshTuning<OneRecord<T>>& tuning;
    SloshMotion<OneRecord<T>>& motion;
    SurfaceRecord<OneRecord<T>>& surface;
    SloshHistory<T>& history;
};

/// Radians. A standing wave breaks at a slope of about 45 degrees (Penney and Price 1952). This is
/// a little under that, since a step may fall on either side of the wave's fastest moment.
inline constexpr double breaking_slope = 0.7;
/// Radians. A jolt can throw liquid up the wall, but not over its own head.
inline constexpr double steepest_splash = 1.5;

inline namespace AMBIENT_BACKEND {

/// Eight vessels on their way through a step. Each wave is a spring on the surface's angle from
/// apparent gravity, solved exactly. `at(0)` to `at(7)` give the vessels' `SloshRecords`.
template <class T>
class SloshBatch {
    using Number = simd::Lanes<T>;
    using Vector = simd::Triple<Number>;
    using Kind = EightRecords<T>;

public:
    template <class At>
    AMBIENT_INLINE void follow(const At& at, const SloshClock<T>& clock) {
        using namespace simd;
        gather(at);
        // A sideways push drives a wave at (2 / k) tanh(kh / 2) below the surface: at the floor in
        // a shallow vessel, and 0.61 sqrt(area) down in a deep one.
        const Number per_area = T(1) / maximum(surface_.area, profile_.least_area);
        const Number mean_depth = surface_.volume * per_area;
        const Number depth =
            mean_depth * inverse_sqrt(T(1) + mean_depth * mean_depth * per_area * T(2.66));
        const auto pose = gather_records<T, PoseRecord>([&](int i) -> auto& { return at(i).pose; });
        const auto last =
            gather_records<T, PoseRecord>([&](int i) -> auto& { return at(i).last_pose; });
        frame_ = LaneFrame<T>(pose.rotation);
        AnchorMotion<T> anchor(profile_, pose, last, frame_, clock,
                               surface_.level - dot(surface_.up, profile_.centre) - depth, motion_);
        is_wary_ = anchor.is_wary(motion_);
        const auto physical = tuning_.omega == T(0);
        time_ = select(physical && motion_.agitation > clock.steepest_at_once, Number(0),
                       Number(clock.dt));
        per_dt_ = 1 / clock.dt;
        if (AMBIENT_USUALLY(!is_wary_)) {
            anchor.finish(clock, motion_);
            felt_ = motion_.support;
        } else {
            follow_warily(at, clock, anchor);
        }
        felt_ = select(physical, felt_, Vector::broadcast(Vec3<T>(clock.up * clock.gravity)));
    }

    /// In place of `follow`, for a part of a step that has been followed. `spin` is the vessel's
    /// angular velocity.
    template <class At>
    AMBIENT_INLINE void resume(const At& at, const SloshClock<T>& clock, const Vector& spin,
                               const Number& jitter) {
        gather(at);
        frame_ = LaneFrame<T>(
            gather_records<T, PoseRecord>([&](int i) -> auto& { return at(i).pose; }).rotation);
        felt_ = motion_.support;
        time_ = clock.dt;
        per_dt_ = 1 / clock.dt;
        surface_.up =
            frame_.to_local(multiply_add(cross(spin, motion_.normal), time_, motion_.normal));
        is_wary_ = true;
        jitter_ = jitter;
        nudge_ = {T(0), T(0), T(0)};
    }

    AMBIENT_INLINE void find_axes(const SloshClock<T>& clock) {
        normal_ = frame_.to_local(motion_.normal);
        apparent_ = ApparentGravity<T>(frame_.to_local(felt_), clock.gravity);
        axes_ = WaveAxes<T>(profile_, normal_);
    }

    AMBIENT_INLINE void find_waves() {
        waves_ = SloshWaves<T>(profile_, axes_.stretch, surface_, tuning_, apparent_.strength);
    }

    AMBIENT_INLINE void swing() {
        using namespace simd;
        Number angles[2], energy(0);
        apparent_.angles_from(normal_, axes_.direction, angles);
        const auto calm = tuning_.omega > T(0);
        const Vector last_rate = frame_.to_local(motion_.rate);
        const Number per_omega[2] = {T(1) / waves_.omega[0], T(1) / waves_.omega[1]};
        Number rates[2] = {dot(last_rate, axes_.direction[0]), dot(last_rate, axes_.direction[1])};
        break_waves(calm, angles, per_omega, rates);
        Number shifts[2] = {T(0), T(0)};
        if (is_wary_) feel_rough_poses(calm, shifts);
        Vector turn{T(0), T(0), T(0)}, rate = turn;
        AMBIENT_UNROLL for (int i = 0; i < 2; ++i) {
            const Vector& direction = axes_.direction[i];
            const auto m = swing_matrix(waves_.omega[i], waves_.damping[i], time_);
            const Number& before = rates[i];
            // The calm spring's surface turns with the vessel, half before the spring acts and half
            // after.
            const Number drag = select(calm, dot(surface_.up, direction) * T(0.5), Number(0));
            const Number start = drag - angles[i] + shifts[i];
            const Number offset =
                m.offset_from_offset * start + m.offset_from_velocity * before + drag;
            const Number speed = m.velocity_from_offset * start + m.velocity_from_velocity * before;
            const Number reach = speed * per_omega[i];
            energy += offset * offset + reach * reach;
            turn = multiply_add(direction, offset + angles[i], turn);
            rate = multiply_add(direction, speed, rate);
        }
        turn_ = turn;
        rate_ = rate;
        energy_ = energy;
    }

    /// Turns the normal along a great circle, carrying its rate with it, and stores the result.
    template <class At>
    AMBIENT_INLINE void finish(const At& at, const SloshClock<T>& clock) {
        using namespace simd;
        const Number squared = dot(turn_, turn_);
        const SwingArc<Number> arc = swing_arc(squared);
        const Vector bend = multiply_add(turn_, arc.versine, normal_ * arc.sinc);
        const Vector rate = multiply_add(bend, -dot(rate_, turn_), rate_);
        const Vector turned =
            multiply_add(turn_, arc.sinc, normal_ * (T(1) - squared * arc.versine));

        const Vector up = Vector::broadcast(clock.up);
        const Vector push = cross(felt_, up);
        const auto rests =
            tuning_.omega < T(0) || surface_.volume == T(0) ||
            (energy_ < T(slosh_rest_angle * slosh_rest_angle) && dot(felt_, up) > T(0) &&
             dot(push, push) < clock.gravity * clock.gravity * T(1e-8));
        const Vector next = select(rests, frame_.to_local(up), turned);
        // One Newton step, since it is of unit length but for rounding.
        surface_.up = next * multiply_add(dot(next, next), T(-0.5), T(1.5));
        motion_.normal = select(rests, up, frame_.to_world(surface_.up));
        motion_.rate = frame_.to_world(rate) * select(rests, Number(0), Number(1));
        motion_.agitation = select(rests, Number(0), sqrt(energy_));
        scatter_records<T>(
            motion_, [&](int i) -> auto& { return at(i).motion; });
        scatter_records<T>(
            surface_, [&](int i) -> auto& { return at(i).surface; });
    }

private:
    template <class At>
    AMBIENT_INLINE void gather(const At& at) {
        gather_into(
            profile_, [&](int i) -> auto& { return at(i).profile; });
        gather_into(
            tuning_, [&](int i) -> auto& { return at(i).tuning; });
        gather_into(
            surface_, [&](int i) -> auto& { return at(i).surface; });
        gather_into(
            motion_, [&](int i) -> auto& { return at(i).motion; });
    }

    /// For rough poses, and for liquid that has left its floor.
    template <class At>
    AMBIENT_NOINLINE void follow_warily(const At& at, const SloshClock<T>& clock,
                                        AnchorMotion<T> anchor) {
        using namespace simd;
        auto track =
            gather_records<T, PoseTrack>([&](int i) -> auto& { return at(i).history.track; });
        Mask<T> can_throw;
        const Number last_support = dot(motion_.support, motion_.normal);
        const unsigned wary =
            anchor.track(clock, motion_, track, jitter_, nudge_, can_throw).bits();
        anchor.finish(clock, motion_);
        felt_ = motion_.support;
        // The other lanes keep what they have, so that no vessel depends on its neighbours.
        SloshHistory<T> unused;
        const auto history = [&](int i) -> auto& {
            return (wary >> i & 1) != 0 ? at(i).history : unused;
        };
        scatter_records<T>(
            track, [&](int i) -> auto& { return history(i).track; });

        auto lift =
            gather_records<T, LiquidLift>([&](int i) -> auto& { return at(i).history.lift; });
        const auto pulled = pulls_away(felt_, motion_.normal) && tuning_.omega == T(0);
        // A first move from rest may be only a shift. Gravity that has turned over is certain.
        can_throw = can_throw || dot(Vector::broadcast(clock.up), motion_.normal) < T(0);
        // Next to no weight has no direction but the noise's, which would walk the surface about.
        const T faint = clock.gravity * T(weak_pull);
        const auto floats =
            tuning_.omega == T(0) && jitter_ > T(0) && dot(felt_, felt_) < faint * faint;
        if (!any(pulled || floats || lift.height + lift.progress > T(0))) return;
        const Number room = multiply_add(profile_.radius, T(0.1),
                                         maximum(surface_.spill_level - surface_.level, T(0)));
        advance_lift(clock, pulled && can_throw, last_support, dot(felt_, motion_.normal),
                     select(surface_.volume > T(0), room, Number(0)), tracking_delay(track, clock),
                     lift);
        scatter_records<T>(
            lift, [&](int i) -> auto& { return history(i).lift; });
        // Liquid in the air is pushed by nothing, so its waves wait.
        const auto flies = lift.height > T(0) || floats || (pulled && !can_throw);
        felt_ = select(flies, motion_.normal * clock.gravity, felt_);
        time_ = select(flies, Number(0), time_);
        motion_.wary = maximum(
            motion_.wary, select(lift.height + lift.progress > T(0), Number(T(1e-6)), Number(0)));
    }

    /// A wave that is steeper than it can stand breaks as it falls back, and loses the rest.
    AMBIENT_INLINE void break_waves(const simd::Mask<T>& calm, const Number (&angles)[2],
                                    const Number (&per_omega)[2], Number (&rates)[2]) const {
        using namespace simd;
        const Number a = rates[0] * per_omega[0], b = rates[1] * per_omega[1];
        const Number squared = a * a + b * b;
        if (AMBIENT_USUALLY(all(squared <= T(breaking_slope * breaking_slope)))) return;
        const auto falls = a * angles[0] + b * angles[1] > T(0);
        const Number steepest =
            select(falls, Number(T(breaking_slope)), Number(T(steepest_splash)));
        // Turning with the vessel, as in a swung bucket, is no wave.
        const Number size = sqrt(maximum(squared, T(1e-6)));
        const Number carried = (a * dot(surface_.up, axes_.direction[0]) * per_omega[0] +
                                b * dot(surface_.up, axes_.direction[1]) * per_omega[1]) *
                               per_dt_ / size;
        const Number limit = select(calm, Number(pi<T>), steepest + clamp(carried, T(0), T(1)));
        const Number kept = select(size > limit, limit / size, Number(1));
        rates[0] *= kept;
        rates[1] *= kept;
    }

    /// Noise at a wave's own frequency can't be told from motion, but the energy that it brings is
    /// known. Thirty times that much is taken out, which stills a faint wave and hardly a real one.
    /// A nudge shifts the vessel under its waves.
    AMBIENT_INLINE void feel_rough_poses(const simd::Mask<T>& calm, Number (&shifts)[2]) {
        using namespace simd;
        const Number energy = multiply_add(motion_.agitation, motion_.agitation, T(1e-6));
        const Number share = select(calm, Number(0), jitter_ * T(30) / energy);
        AMBIENT_UNROLL for (int i = 0; i < 2; ++i) {
            const Number slope = waves_.omega[i] * waves_.omega[i] / apparent_.strength;
            waves_.damping[i] += minimum(share * slope * slope * waves_.omega[i], T(0.3));
            const Number shift = slope * dot(frame_.to_local(nudge_), axes_.direction[i]);
            shifts[i] = select(calm, Number(0), clamp(shift, T(-0.25), T(0.25)));
        }
    }

    SloshProfile<Kind> profile_;
    SloshTuning<Kind> tuning_;
    SurfaceRecord<Kind> surface_;
    SloshMotion<Kind> motion_;
    LaneFrame<T> frame_;
    ApparentGravity<T> apparent_;
    WaveAxes<T> axes_;
    SloshWaves<T> waves_;
    Vector normal_, turn_, rate_; ///< In the shape's frame.
    Vector felt_;                 ///< The support that drives the waves.
    Number time_;                 ///< For which they swing.
    T per_dt_;
    bool is_wary_;
    Number jitter_; ///< If so, as `PoseTracker` gives them.
    Vector nudge_;
    Number energy_; ///< The square of the swing's amplitude.
};

/// Advances the `8 * count` vessels that `at(i)` gives the `SloshRecords` of, and leaves their
/// levels stale. A batch is one long chain of roots and divisions, so the batches take each stage
/// in turn, and the processor overlaps them. `meanwhile(batch, stage)` is called in the three
/// stages that read no records, so that the caller can fetch its next ones.
template <std::size_t Together, class T, class At, class Meanwhile>
void advance_slosh(std::size_t count, const At& at, const SloshClock<T> clock,
                   const Meanwhile& meanwhile) {
    SloshBatch<T> batches[Together];
    const auto eight = [&](std::size_t batch) AMBIENT_INLINE_LAMBDA {
        return [&at, batch](int i)
                   AMBIENT_INLINE_LAMBDA { return at(8 * batch + static_cast<std::size_t>(i)); };
    };
    for (std::size_t first = 0; first < count; first += Together) {
        const std::size_t size = (std::min)(count - first, Together);
        for (std::size_t i = 0; i < size; ++i) batches[i].follow(eight(first + i), clock);
        for (std::size_t i = 0; i < size; ++i) {
            meanwhile(first + i, 0);
            batches[i].find_axes(clock);
        }
        for (std::size_t i = 0; i < size; ++i) {
            meanwhile(first + i, 1);
            batches[i].find_waves();
        }
        for (std::size_t i = 0; i < size; ++i) {
            meanwhile(first + i, 2);
            batches[i].swing();
        }
        for (std::size_t i = 0; i < size; ++i) batches[i].finish(eight(first + i), clock);
    }
}

template <class T>
void advance_one_slosh(const SloshRecords<T>& records, const SloshClock<T>& clock) {
    advance_slosh<1>(
        1, [&](std::size_t) { return records; }, clock, [](std::size_t, int) {});
}
AMBIENT_COMPILED_ONCE(void advance_one_slosh(const SloshRecords<float>&, const SloshClock<float>&));

} // namespace AMBIENT_BACKEND
} // namespace ambient::detail
