// Makes sure that a large wave ends once its vessel stands still.
//
// A wave's frequency follows the surface's area. In a tilted vessel that changes lopsidedly, which
// can give a large wave a little energy in each cycle, and more than its viscosity takes.
#pragma once

#include <ambient/vessel/slosh_state.hpp>

namespace ambient::detail {

/// A wave of so many radians, that has lasted so many cycles, gains so much damping ratio in each
/// further one. Tuned on shaken vessels at random tilts.
inline constexpr double lasting_angle = 0.05, lasting_cycles = 20, lasting_damping = 0.002;

template <class T>
void calm_lasting_wave(SloshMotion<OneRecord<T>>& motion,
                       const SurfaceRecord<OneRecord<T>>& surface, const SloshClock<T>& clock) {
    if (!(motion.agitation > T(lasting_angle) && surface.area > 0)) return;
    const T omega = std::sqrt(pi<T> * clock.gravity / std::sqrt(surface.area));
    const T cycles = motion.still_time * omega / (2 * pi<T>)-T(lasting_cycles);
    const T damping = simd::clamp(cycles * T(lasting_damping), 0, T(0.5));
    motion.rate /= 1 + 2 * damping * omega * clock.dt;
}

} // namespace ambient::detail
