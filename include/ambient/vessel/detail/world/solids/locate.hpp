// Which vessel each solid is in.
#pragma once

#include <ambient/vessel/detail/world/drinks/frame.hpp>
#include <ambient/vessel/detail/world/search/bounds.hpp>

namespace ambient::detail {

/// Seconds over which a velocity that is estimated from poses is smoothed, to bridge a tick.
inline constexpr double solid_velocity_memory = 0.03;

/// What leads, or would lead, to solid `index` in the list of a vessel that has a `Drink`.
template <class T>
std::uint32_t& link_to_solid(VesselWorldState<T>& world, std::uint32_t slot, std::uint32_t index) {
    std::uint32_t* link = &world.drinks.all[slot].first_solid;
    while (*link < index) link = &world.solids[*link].next;
    return *link;
}

template <class T>
void link_solid(VesselWorldState<T>& world, std::uint32_t index, std::uint32_t slot) {
    world.solids[index].vessel = slot;
    world.solids[index].next = std::exchange(link_to_solid(world, slot, index), index);
}

/// What a solid's poses are estimated against. A spoon that stands in a glass shares all its ticks
/// and jumps, which so cancel.
template <class T>
struct SolidSetting {
    Pose<T> pose;
    Vec3<T> velocity = Vec3<T>::Zero(), spin = Vec3<T>::Zero();
};

/// At the last pose that its vessel was stepped to.
template <class T>
SolidSetting<T> setting_of(const VesselWorldState<T>& world, const Solid<T>& solid) {
    if (solid.vessel == no_vessel) return {};
    const auto& last = world.vessels.placements[solid.vessel].last;
    const VesselMotion<T>& motion = world.vessels.motions[solid.vessel];
    const Vec3<T> spin = motion.normal * world.drinks.all[solid.vessel].motion.vessel_spin;
    const Vec3<T> arm = solid.body.position - last.position -
                        rotate(last.rotation, world.vessels.shape(solid.vessel).profile.centre);
    return {{last.position, last.rotation}, motion.velocity + cross(spin, arm), spin};
}

template <class T>
Pose<T> pose_within(const Pose<T>& outer, const Solid<T>& solid) {
    return {outer.to_local(solid.body.position),
            multiply(conjugate(outer.rotation), solid.body.rotation)};
}

/// The estimate goes on from its pose and its velocities as they are.
template <class T>
void restart_estimate(const VesselWorldState<T>& world, Solid<T>& solid) {
    const SolidSetting<T> setting = setting_of(world, solid);
    solid.last = pose_within(setting.pose, solid);

    // One that has just been added is taken to ride along.
    const bool was_still = solid.body.velocity == Vec3<T>::Zero();
    solid.drift = was_still ? solid.body.velocity : Vec3<T>(solid.body.velocity - setting.velocity);
    solid.tumble = solid.body.spin;
}

/// `slot` may be `no_vessel`. It is dry until the next step has cut it.
template <class T>
void move_solid_into(VesselWorldState<T>& world, std::uint32_t index, std::uint32_t slot) {
    Solid<T>& solid = world.solids[index];
    if (solid.vessel == slot) return;
    if (solid.vessel != no_vessel) {
        rouse_drink(world, solid.vessel);
        link_to_solid(world, solid.vessel, index) = solid.next;
    }
    const Vec3<T> o = Vec3<T>::Zero();
    solid.wetness = {o, 0, 0, 0, 0, 0};
    solid.forces = {o, o, o, o};
    solid.vessel = no_vessel;
    if (slot != no_vessel) {
        rouse_drink(world, slot);
        link_solid(world, index, slot);
    }
    restart_estimate(world, solid);
}

/// In its own frame: a point of it that is a little above its lowest.
template <class T>
Vec3<T> low_point(const VesselWorldState<T>& world, const Solid<T>& solid, const Vec3<T>& centre) {
    const Vec3<T> down = rotate(conjugate(solid.body.rotation), -world.clock.up);
    const Vec3<T>& half = solid.body.half_size;
    const T inset = half.minCoeff() / 2;
    if (solid.kind() == SolidKind::box) {
        const auto toward = [&](int axis) {
            return (half[axis] - inset) * simd::clamp(down[axis] * 4, -1, 1);
        };
        return {toward(0), toward(1), toward(2)};
    }
    if (solid.kind() != SolidKind::hull)
        return down * inset + Vec3<T>(0, std::copysign(half.y() - half.x(), down.y()), 0);
    Vec3<T> lowest = centre;
    const Span<const TriangleBlock<T>> blocks = world.solids.blocks_of(solid.hull_id);
    for (std::size_t i = 0; i < world.solids.hulls[solid.hull_id].triangle_count; ++i) {
        for (const auto& corner : blocks[i / 8].corners) {
            const Vec3<T> point(corner[0][i % 8], corner[1][i % 8], corner[2][i % 8]);
            if (dot(down, point - lowest) > 0) lowest = point;
        }
    }
    return lowest + (centre - lowest) / 8;
}

template <class T>
void estimate_velocities(const VesselWorldState<T>& world, Solid<T>& solid) {
    const Vec3<T> o = Vec3<T>::Zero();
    const bool is_carried =
        solid.vessel != no_vessel && world.vessels.has(solid.vessel, VesselFlag::awake);
    if (!solid.has_moved && !is_carried && solid.body.velocity == o && solid.body.spin == o) return;
    const T dt = world.clock.dt, share = dt / (T(solid_velocity_memory) + dt);
    const SolidSetting<T> setting = setting_of(world, solid);
    const Pose<T> now = pose_within(setting.pose, solid), last = std::exchange(solid.last, now);
    const Vec3<T> way = setting.pose.direction_to_world(now.position - last.position);
    const Quat<T> turn = multiply(now.rotation, conjugate(last.rotation));
    const Vec3<T> angle = setting.pose.direction_to_world(Vec3<T>(turn.x(), turn.y(), turn.z()) *
                                                          T(turn.w() < 0 ? -2 : 2));
    // On a vehicle, a long way may be no jump.
    if (length<Vec3<T>>(way - solid.drift * dt) <=
        world.clock.teleport_distance + length(solid.drift) * T(0.05)) {
        solid.drift += (way / dt - solid.drift) * share;
        solid.tumble += (angle / dt - solid.tumble) * share;
    }
    const bool moves = length(solid.drift) + length(solid.tumble) * solid.body.radius >
                       solid.body.radius * T(1e-3);
    if (!moves) solid.drift = solid.tumble = o;
    solid.has_moved = solid.has_moved || moves;
    const auto bounded = [](const Vec3<T>& v) {
        return Vec3<T>(v.cwiseMax(T(-1e9)).cwiseMin(T(1e9)));
    };
    solid.body.velocity = bounded(setting.velocity + solid.drift);
    solid.body.spin = bounded(setting.spin + solid.tumble);
}

inline namespace AMBIENT_BACKEND {

template <class T>
AMBIENT_NOINLINE void search_for_vessel(VesselWorldState<T>& world, std::uint32_t index) {
    Solid<T>& solid = world.solids[index];
    const std::uint32_t own =
        world.vessels.exists(solid.outside_of) ? solid.outside_of.index : no_vessel;
    const Vec3<T> centre = solid.kind() == SolidKind::hull
                               ? world.solids.hulls[solid.hull_id].centre
                               : Vec3<T>(Vec3<T>::Zero());
    const Pose<T> pose{solid.body.position, solid.body.rotation};
    solid.probe = low_point(world, solid, centre);
    std::uint32_t slot = container_of(world, pose.to_world(solid.probe), own);
    // A contact may have pushed its foot through the floor.
    if (slot == no_vessel) {
        solid.probe = centre;
        slot = container_of(world, pose.to_world(centre), own);
    }
    move_solid_into(world, index, slot);
    solid.found_at =
        slot != no_vessel ? world.vessels.pose(slot).to_local(pose.to_world(solid.probe)) : centre;
}

/// One that is in a vessel is sought again once it has moved in that by its least half-size.
template <class T>
void locate_solids(VesselWorldState<T>& world, bool any_vessel_is_awake) {
    const T per_dt = 1 / world.clock.dt;
    for (std::uint32_t index = 0; index < world.solids.slots.size(); ++index) {
        if (!world.solids.names.is_held(index)) continue;
        Solid<T>& solid = world.solids[index];
        if (!solid.is_told) estimate_velocities(world, solid);
        const bool has_moved = std::exchange(solid.has_moved, false);
        if (solid.vessel == no_vessel) {
            if (has_moved || any_vessel_is_awake) search_for_vessel(world, index);
            continue;
        }
        if (!world.vessels.has(solid.vessel, VesselFlag::awake)) {
            if (!has_moved) continue;
            rouse_drink(world, solid.vessel);
        }
        const auto& vessel = world.vessels.placements[solid.vessel].now;
        const Vec3<T> offset = solid.body.position - vessel.position;
        if (solid.is_told)
            solid.drift = (offset - std::exchange(solid.last.position, offset)) * per_dt;
        const Vec3<T> strayed = offset + rotate(solid.body.rotation, solid.probe) -
                                rotate(vessel.rotation, solid.found_at);
        const T reach = solid.body.half_size.minCoeff();
        if (dot(strayed, strayed) > reach * reach) search_for_vessel(world, index);
    }
}

} // namespace AMBIENT_BACKEND
} // namespace ambient::detail
