// Takes steep waves through a step in short parts, so that what they spill doesn't depend on the
// frame rate. In a thirtieth of a second a glass's crest can rise past the rim and be gone again.
#pragma once

#include <ambient/vessel/detail/world/pouring/overflow.hpp>
#include <ambient/vessel/detail/world/vessels/levels.hpp>
#include <ambient/vessel/detail/world/vessels/motion.hpp>

namespace ambient::detail {

/// Added to a wave's damping ratio for each radian by which it is past `breaking_slope`. Tuned, on
/// a bucket that is swung overhead.
inline constexpr double spilling_damping = 1.2;

/// For a wave that has just swung for `dt`, from `last_rate` to a surface of `area`. Turning with
/// the vessel, as in a swung bucket, is no wave.
template <class T>
void slow_steep_wave(WaitingWave<T>& wave, const Vec3<T>& last_rate, T area, T dt,
                     VesselMotion<T>& motion) {
    const T before = std::exchange(wave.area, area);
    if (!(before > 0 && area > 0)) return;
    // Between straight walls it is the surface's slope that swings like a spring, and not its
    // angle. So a wave turns more slowly as it climbs, by the square of the surface's area.
    const T ratio = simd::clamp(before / area, T(0.8), T(1.25));
    const T omega = std::sqrt(pi<T> * length(motion.support) / std::sqrt(area));
    const T excess = (std::max)(motion.agitation - T(breaking_slope), T(0));
    const T kept = 1 / (1 + T(2 * spilling_damping) * excess * omega * dt);
    const Vec3<T> carried = cross(wave.spin, motion.normal);
    // By the rate before the swing. The one after it would add energy in every cycle.
    motion.rate += (last_rate - carried) * (ratio * ratio - 1);
    motion.rate += (motion.rate - carried) * (kept - 1);
}

/// The surface's normal in the shape's frame, with `time_to_go` of the step's turn still to come.
template <class T>
Vec3<T> local_normal_before(const VesselWorldState<T>& world, std::uint32_t slot) {
    const Vec3<T> half = world.vessels.details[slot].waiting.spin * (world.time_to_go / 2);
    const Quat<T> rest = normalized(Quat<T>(1, half.x(), half.y(), half.z()));
    return rotate(conjugate(world.vessels.placements[slot].now.rotation),
                  rotate(rest, world.vessels.motions[slot].normal));
}

inline namespace AMBIENT_BACKEND {

/// For at most `vessel_chunk` vessels whose waves the step has left waiting.
template <class T>
void swing_in_parts(VesselWorldState<T>& world, SlotList list) {
    const SloshClock<T> whole = world.clock;
    const int parts = slosh_parts(whole.dt);
    Vec3<T> supports[vessel_chunk], rates[vessel_chunk];
    std::uint32_t spilling[vessel_chunk], scooping[vessel_chunk];
    for (std::size_t i = 0; i < list.size(); ++i)
        supports[i] = world.vessels.motions[list[i]].support;
    world.clock.dt = whole.dt / static_cast<T>(parts);
    for (int part = 0; part < parts; ++part) {
        world.time_to_go = world.clock.dt * static_cast<T>(parts - 1 - part);
        for (std::size_t i = 0; i < list.size(); ++i) {
            // The push goes on changing as it did since the last step, about its mean in this one.
            const Vec3<T> change =
                supports[i] - world.vessels.details[list[i]].waiting.last_support;
            const T smooth = whole.gravity * 2 / (std::max)(length(change), whole.gravity * 2);
            const T from_middle = (static_cast<T>(part) + T(0.5)) / static_cast<T>(parts) - T(0.5);
            world.vessels.motions[list[i]].support = supports[i] + change * (smooth * from_middle);
            rates[i] = world.vessels.motions[list[i]].rate;
        }
        resume_slosh(world, list);
        for (const std::uint32_t slot : list) {
            if (part + 1 < parts)
                world.vessels.contents[slot].surface.up = local_normal_before(world, slot);
        }
        find_levels(world, list);
        std::size_t count = 0;
        for (std::size_t i = 0; i < list.size(); ++i) {
            const std::uint32_t slot = list[i];
            slow_steep_wave(world.vessels.details[slot].waiting, rates[i],
                            world.vessels.contents[slot].surface.area, world.clock.dt,
                            world.vessels.motions[slot]);
            if (spills_in_parts(world, slot)) spilling[count++] = slot;
        }
        overflow_vessels(world, {spilling, count}, {}, scooping);
    }
    for (std::size_t i = 0; i < list.size(); ++i) {
        world.vessels.motions[list[i]].support = supports[i];
        if (world.vessels.details[list[i]].nozzle.flowing)
            world.vessels.mark(list[i], VesselFlag::attention);
    }
    world.clock = whole;
}

/// Empties the world's list of `waiting` vessels.
template <class T>
void finish_steep_waves(VesselWorldState<T>& world) {
    for (const std::uint32_t slot : world.vessels.waiting)
        world.vessels.details[slot].waiting.waits = false;
    for (std::size_t first = 0; first < world.vessels.waiting.size(); first += vessel_chunk)
        swing_in_parts(world, chunk_at(SlotList(world.vessels.waiting), first));
    world.vessels.waiting.clear();
}

} // namespace AMBIENT_BACKEND
} // namespace ambient::detail
