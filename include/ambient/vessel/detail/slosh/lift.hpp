// Liquid that leaves its floor, when the vessel drops away faster than it can fall.
#pragma once

#include <ambient/vessel/slosh_state.hpp>

namespace ambient::detail {

/// A share of gravity, the seconds of it that give a slow drift's speed, and the seconds for which
/// the felt motion may be catching up. All are tuned, on a glass that is dropped at 30 to 144 Hz.
inline constexpr double weak_pull = 0.5, drifting_time = 0.08, catching_up_time = 0.3;
/// The share of gravity by which a fall may be misjudged after that. It is tuned too.
inline constexpr double doubtful_pull = 0.08;
/// Gravities. When a toss is let go, its felt speed overshoots by this times the filter's delay.
/// Tuned on tosses with a millimetre of noise.
inline constexpr double felt_overshoot = 1.5;

inline namespace AMBIENT_BACKEND {

/// Whether the support pulls the floor from under the liquid, and doesn't just push it aside.
template <class V>
AMBIENT_INLINE auto pulls_away(const simd::Triple<V>& support, const simd::Triple<V>& normal) {
    const V along = dot(support, normal);
    return along < simd::ScalarOf<V>(0) &&
           along * along * simd::ScalarOf<V>(4) > dot(support, support);
}

/// The liquid flies as one body, so it rises only as far as its speed carries it. `last_support`
/// and `support` are along the normal, and `room` is how far it can rise before it meets a wall.
/// `delay` is that of the estimate of motion.
template <class T, class Kind = EightRecords<T>, class Number = simd::Lanes<T>>
AMBIENT_INLINE void advance_lift(const SloshClock<T>& clock, const simd::Mask<T>& pulled,
                                 const Number& last_support, const Number& support,
                                 const Number& room, const Number& delay, LiquidLift<Kind>& lift) {
    using namespace simd;
    const auto was_lifted = lift.height > T(0);
    const auto landed = lift.height > room || (lift.progress >= T(1) && support < T(0));
    // A sudden stop falls between two steps, so the floor has borne half a step's weight.
    const Number borne = select(was_lifted, Number(0), clamp(last_support, T(0), clock.gravity));
    Number speed = multiply_add(borne * T(0.5) - support, clock.dt, lift.speed);
    // The start of a fall is felt late, and then as a pull that makes up for it. Nothing would ever
    // undo the speed from that, so a slow drift in a falling vessel is turned back to the floor.
    // Later, only as much is turned back as rough poses leave in doubt.
    const Number overshoot = delay * (clock.gravity * T(felt_overshoot));
    const auto is_slow = speed < overshoot + clock.gravity * T(drifting_time);
    const auto catches_up = abs(support) < clock.gravity * T(weak_pull) &&
                            (!was_lifted || lift.progress < T(catching_up_time));
    const Number turn = (lift.height * T(-1 / drifting_time) - speed) * T(0.9);
    const T doubt = clock.gravity * T(doubtful_pull) * clock.dt;
    const Number doubted = select(was_lifted && support < clock.gravity * T(weak_pull),
                                  clamp(turn, -doubt, T(0)), Number(0));
    speed += select(is_slow, select(catches_up, turn, doubted), Number(0));
    const Number rise = speed - minimum(maximum(speed, T(0)), overshoot) * T(0.9);
    const Number height = multiply_add(rise, clock.dt, lift.height);
    const auto flies = (was_lifted || pulled) && !landed && height > T(0);
    lift.height = select(flies, minimum(height, T(1e12)), Number(0));
    lift.speed = select(flies, minimum(speed, T(1e9)), Number(0));
    const Number age = minimum(select(was_lifted, lift.progress, Number(0)) + clock.dt, T(0.5));
    lift.progress = select(flies, age, select(landed, Number(1), Number(0)));
}

} // namespace AMBIENT_BACKEND
} // namespace ambient::detail
