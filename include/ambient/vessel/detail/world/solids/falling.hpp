// Keeps floating solids in a drink that falls.
//
// A fall is felt a few steps late, and buoyancy meanwhile throws a solid up, with no weight to
// bring it back. The vessel's estimated velocity is as late, so this goes by the two poses.
#pragma once

#include <ambient/vessel/detail/world/state.hpp>

namespace ambient::detail {

/// The share of its drift that a weightless solid loses in a second, and the most metres a second
/// that count. Both are artistic.
inline constexpr double clinging_rate = 30, fastest_clinging = 0.6;

/// From 0 for a vessel that is held up by half its weight, to 1 at a quarter.
template <class T>
T weightlessness(const VesselWorldState<T>& world, std::uint32_t slot) {
    const VesselMotion<T>& motion = world.vessels.motions[slot];
    return simd::clamp(2 - 4 * dot(motion.support, motion.normal) / world.clock.gravity, 0, 1);
}

/// Adds to the forces of the solids in a vessel that has a drink.
template <class T>
void hold_falling_solids(VesselWorldState<T>& world, std::uint32_t slot) {
    const T share = weightlessness(world, slot);
    if (AMBIENT_USUALLY(share == 0) || world.vessels.held.total(slot) == 0) return;
    const T rate = share * (std::min)(T(clinging_rate), T(0.5) / world.clock.dt);
    const T fastest = T(fastest_clinging) * world.clock.metre;
    for (std::uint32_t index = world.drinks.all[slot].first_solid; index != no_solid;
         index = world.solids[index].next) {
        Solid<T>& solid = world.solids[index];
        const Vec3<T> drift = solid.drift.cwiseMax(-fastest).cwiseMin(fastest);
        solid.forces.force -= drift * (solid.body.mass * rate);
    }
}

} // namespace ambient::detail
