// Tells noise in a vessel's poses from motion, and how hard to filter it.
//
// A residual is how far a pose is from where the last velocity and acceleration led. Motion makes
// successive residuals agree, and noise makes them alternate.
#pragma once

#include <ambient/vessel/detail/slosh/track.hpp>

namespace ambient::detail {

/// Seconds, of each of the filter's three stages: for a millimetre of noise, more for each
/// millimetre that no tracker would have, and at most.
inline constexpr double millimetre_lag = 0.014, wild_lag = 0.006, longest_lag = 0.06;
/// Seconds over which a jolt is forgotten.
inline constexpr double alarm_time = 0.2;

/// Until its poses show otherwise, a vessel that sets off is taken to be tracked with noise.
template <class T>
T first_stray(const SloshClock<T>& clock) {
    return T(5e-6) * clock.metre * clock.metre;
}

inline namespace AMBIENT_BACKEND {

/// On one axis. White noise gives successive residuals a mean product of -5 variances on each.
template <class V>
AMBIENT_INLINE V noise_variance(const V& agreement) {
    return simd::maximum(V(agreement * simd::ScalarOf<V>(-1.0 / 15)), V(0));
}

/// Of each of the filter's stages. It grows as the root of the noise, or of a recent jolt.
template <class V, class Track>
AMBIENT_INLINE V filter_lag(const Track& track, const SloshClock<simd::ScalarOf<V>>& clock) {
    using namespace simd;
    using T = ScalarOf<V>;
    const V variance = maximum(noise_variance<V>(track.agreement), V(track.alarm * T(1.0 / 15)));
    // A few hundredths of a millimetre do no harm.
    const V millimetres = maximum(V(sqrt(variance) * (1000 / clock.metre) - T(0.04)), V(0));
    const V wild = maximum(V(millimetres - T(1.3)), V(0)) * T(wild_lag);
    return minimum(V(sqrt(millimetres) * T(millimetre_lag) + wild), V(T(longest_lag)));
}

/// The last stage also bridges the gaps between a slow tick's poses.
template <class V, class Track>
AMBIENT_INLINE V last_lag(const Track& track, const V& lag, simd::ScalarOf<V> dt) {
    using T = simd::ScalarOf<V>;
    return simd::maximum(
        lag, V((simd::minimum(simd::minimum(track.tick, track.span), V(T(0.06))) - dt) * T(0.6)));
}

/// By how many seconds a change of acceleration is felt late.
template <class Track, class T>
AMBIENT_INLINE auto tracking_delay(const Track& track, const SloshClock<T>& clock) {
    using V = decltype(track.age);
    const V lag = filter_lag<V>(track, clock);
    return simd::select(track.age < T(0), V(0), V(lag * T(2) + last_lag(track, lag, clock.dt)));
}

/// Takes in the `residual` of a sample that lasted `span`, in the lanes of `learns`. `way` is the
/// unit vector of the motion, along which a wrong time shows as well as noise, unless it
/// `is_timed`.
template <class T, class V = simd::Lanes<T>>
AMBIENT_INLINE void learn_noise(PoseTrack<EightRecords<T>>& track, const SloshClock<T>& clock,
                                const simd::Mask<T>& learns, const simd::Triple<V>& residual,
                                const simd::Triple<V>& way, const V& span,
                                const simd::Mask<T>& is_timed) {
    using namespace simd;
    const V rate = select(learns, clamp(span * T(5), T(0.01), T(0.15)), V(0));
    // One wild residual mustn't pass for heavy noise.
    const T wild = T(4e-4) * clock.metre * clock.metre;
    const V squared = dot(residual, residual), along = dot(residual, way);
    const V product = clamp(dot(residual, track.residual), -wild, wild * T(10));
    const V unforeseen = squared - abs(track.agreement) * T(4) - maximum(product, T(0)) * T(3);
    // Residuals that go on agreeing are a shake or a shove, and no cause for alarm.
    const auto agrees = learns && track.agreement >= T(0) && product > squared * T(0.3);
    track.alarm = select(learns,
                         maximum(track.alarm * select(agrees, V(T(0.5)), V(1)),
                                 minimum(unforeseen, select(is_timed, V(wild / 40), V(wild)))),
                         track.alarm);
    track.stray += (clamp(squared - along * along, T(0), wild) - track.stray) * rate;
    track.agreement +=
        (product - track.agreement) * select(agrees && product > track.agreement, V(T(0.5)), rate);
}

} // namespace AMBIENT_BACKEND
} // namespace ambient::detail
