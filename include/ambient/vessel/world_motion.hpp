// The passes over lists of vessels: bounds, slosh, level, and what each lip is inside.
//
// Each changes only the vessels in its list, so parts of a list can run on different threads.
#pragma once

#include <ambient/vessel/slosh_kernel.hpp>
#include <ambient/vessel/world_levels.hpp>

namespace ambient::detail {

/// Of two vessels that hold a point, the inner one. Either may be `no_vessel`.
template <class T>
AMBIENT_NOINLINE std::uint32_t inner_container(const VesselWorldState<T>& world,
                                               const Vec3<T>& point, std::uint32_t candidate,
                                               std::uint32_t best) {
    const WorldShape<T>& shape = world.shape(candidate);
    if (!shape.shape.contains(world.pose(candidate).to_local(point))) return best;
    if (best == no_vessel) return candidate;
    const T capacity = world.shape(best).capacity;
    const bool inner =
        shape.capacity < capacity || (shape.capacity == capacity && candidate < best);
    return inner ? candidate : best;
}

template <class T, class Sphere>
AMBIENT_INLINE bool sphere_holds(const Sphere& sphere, const Vec3<T>& point, T margin = 0) {
    const Vec3<T> offset = point - sphere.centre;
    return dot(offset, offset) <= (sphere.radius + margin) * (sphere.radius + margin);
}

/// The smallest vessel other than `own` whose cavity holds `point`.
template <class T>
std::uint32_t container_of(const VesselWorldState<T>& world, const Vec3<T>& point,
                           std::uint32_t own) {
    std::uint32_t best = no_vessel;
    world.grid.along(point, point, [&](std::uint32_t slot, const auto& sphere) {
        if (slot != own && sphere_holds(sphere, point))
            best = inner_container(world, point, slot, best);
    });
    return best;
}

inline namespace AMBIENT_BACKEND {

/// Moves the bounding spheres, and writes their keys. `keys` has room for a whole last eight.
template <class T>
void bound_vessels(VesselWorldState<T>& world, SlotList list, std::uint32_t* keys) {
    using Number = simd::Lanes<T>;
    each_eight(list, [&](const std::uint32_t* slots, std::size_t first) {
        prefetch_ahead(slots[0], world.flags.size(), world.placements.data(), world.grid.entries());
        const auto pose = gather_vessels<T, PoseRecord>(
            slots, [&](std::uint32_t slot) -> auto& { return world.placements[slot].now; });
        const auto shape = gather_vessels<T, ShapeReach>(
            slots, [&](std::uint32_t slot) -> auto& { return world.shape(slot).reach; });
        const LaneFrame<T> frame(pose.rotation);
        const auto centre = pose.position + frame.to_world(shape.centre);
        const Number rounding = (abs(centre.x) + abs(centre.y) + abs(centre.z)) * (4 * epsilon<T>);
        const VesselBounds<EightRecords<T>> bounds{
            centre, shape.radius, frame.y, dot(frame.y, pose.position) + shape.ceiling + rounding};
        scatter_records<T>(
            bounds, [&](int i) -> auto& { return world.grid.bounds(slots[i]); });
        const simd::Triple<Number> reach{shape.radius, shape.radius, shape.radius};
        store_cell_keys(world.grid, centre - reach, centre + reach, shape.per_cell, keys + first);
    });
}

/// For at most `vessel_chunk` vessels.
template <class T>
void slosh_vessels(VesselWorldState<T>& world, SlotList list) {
    const SlotBatches slots(list);
    const WorldShape<T>* shapes = world.shapes.data();
    const std::uint32_t* shape_ids = world.shape_ids.data();
    const VesselPlacement<T>* placements = world.placements.data();
    VesselContents<T>* contents = world.contents.data();
    VesselMotion<T>* motions = world.motions.data();
    const auto records = [=, &slots](std::size_t i) AMBIENT_INLINE_LAMBDA {
        const std::uint32_t slot = slots.eight(0)[i];
        return SloshRecords<T>{shapes[shape_ids[slot]].profile, placements[slot].now,
                               placements[slot].last,   contents[slot].tuning,
                               motions[slot],           contents[slot].surface};
    };
    advance_slosh<chunk_batches>(slots.count(), records, world.clock);
    for (const std::uint32_t slot : list) {
        VesselMotion<T>& motion = world.motions[slot];
        VesselPlacement<T>& placement = world.placements[slot];
        placement.last = placement.now;
        if (world.has(slot, VesselFlag::classic_spring)) {
            world.details[slot].classic.step(placement.now.rotation, world.clock.up, motion,
                                             world.contents[slot].surface);
        }
        if (motion.still_time > world.settings.sleep_delay && motion.agitation == 0) {
            world.mark(slot, VesselFlag::awake, false);
            motion.velocity.setZero();
            motion.support = world.clock.up * world.clock.gravity;
            motion.coasting = 0;
        }
    }
}

/// Finds which lips are under the sea or inside another vessel.
template <class T>
void locate_lips(VesselWorldState<T>& world, SlotList list) {
    using Number = simd::Lanes<T>;
    each_eight(list, [&](const std::uint32_t* slots, std::size_t) {
        prefetch_ahead(slots[0], world.flags.size(), world.placements.data(), world.motions.data(),
                       world.contents.data(), world.grid.entries());
        const auto pose = gather_vessels<T, PoseRecord>(
            slots, [&](std::uint32_t slot) -> auto& { return world.placements[slot].now; });
        auto lip = gather_vessels<T, LipRecord>(
            slots, [&](std::uint32_t slot) -> auto& { return world.contents[slot].lip; });
        lip.point = pose.position + LaneFrame<T>(pose.rotation).to_world(lip.point);
        const Number height = dot(lip.point, simd::Triple<Number>::broadcast(world.clock.up));
        const unsigned sunk = (height < world.sea_level.value_or(-largest<T>)).bits();

        std::uint32_t* containers = world.containers.data();
        for (int i = 0; i < 8; ++i) containers[slots[i]] = no_vessel;
        for (const T per_cell : world.grid.levels()) {
            std::uint32_t nodes[8];
            store_cell_keys(world.grid, lip.point, lip.point, Number(per_cell), nodes);
            for (std::uint32_t& node : nodes) node = world.grid.head(node, 0);
            sift_lists(world.grid, nodes, slots, lip.point, Number(0),
                       [&](int i, std::uint32_t other) {
                           const Vec3<T> point(lip.point.x[i], lip.point.y[i], lip.point.z[i]);
                           containers[slots[i]] =
                               inner_container(world, point, other, containers[slots[i]]);
                           if (containers[slots[i]] != no_vessel)
                               world.mark(slots[i], VesselFlag::attention);
                       });
        }
        world.mark_lanes(slots, sunk, VesselFlag::attention);
    });
}

} // namespace AMBIENT_BACKEND
} // namespace ambient::detail
