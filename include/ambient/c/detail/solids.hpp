// Implements solids.h.
#pragma once

#include <ambient/c/detail/world.hpp>
#include <ambient/c/solids.h>
#include <ambient/geometry/convex_hull.hpp>

namespace ambient::detail::c {

static_assert(AMBIENT_SOLID_HULL == static_cast<int>(SolidKind::hull));
static_assert(most_solids <= handle_indices);

inline SolidHandle solid_of(AmbientSolid solid) {
    return unpack<SolidHandle>(HandleKind::solid, solid);
}

inline SolidShape<float> from_c(const AmbientSolidShape& shape) {
    // A kind that doesn't fit a byte must not wrap round to a good one. The library refuses 255.
    const std::uint32_t kind =
        (std::min)(static_cast<std::uint32_t>(shape.kind), std::uint32_t{255});
    return {static_cast<SolidKind>(kind), from_c(shape.half_size), shape.hull_id};
}

inline AmbientSolidShape to_c(const SolidShape<float>& shape) {
    return {static_cast<AmbientSolidKind>(shape.kind), to_c(shape.half_size), shape.hull_id};
}

inline AmbientSolidReading to_c(const SolidReading<float>& reading) {
    return {to_c(reading.vessel),   reading.wet_volume, to_c(reading.centre_of_buoyancy),
            to_c(reading.buoyancy), to_c(reading.drag), to_c(reading.force),
            to_c(reading.torque)};
}

/// Copies a batch into the world's scratch.
inline AmbientStatus read_solid_poses(HeldWorld& held, const AmbientSolid solids[],
                                      const AmbientPose poses[], uint32_t count) {
    AMBIENT_C_ARRAY(solids, count);
    AMBIENT_C_ARRAY(poses, count);
    AMBIENT_C_REQUIRE(count <= most_solids, limit_exceeded, "count is past 2^24");
    held.solids.resize(count);
    held.poses.resize(count);
    for (std::uint32_t i = 0; i < count; ++i) {
        held.solids[i] = solid_of(solids[i]);
        held.poses[i] = from_c(poses[i]);
    }
    return ok;
}

// NOLINTBEGIN(misc-definitions-in-headers): compiled in one file

AMBIENT_C AmbientSolidSettings ambient_default_solid_settings(void) {
    const SolidSettings<float> settings;
    return {to_c(settings.outside_of), settings.mass};
}

AMBIENT_C AmbientSolidShape ambient_solid_sphere(float radius) {
    return to_c(SolidShape<float>::sphere(radius));
}

AMBIENT_C AmbientSolidShape ambient_solid_box(AmbientVec3 size) {
    return to_c(SolidShape<float>::box(from_c(size)));
}

AMBIENT_C AmbientSolidShape ambient_solid_capsule(float radius, float length) {
    return to_c(SolidShape<float>::capsule(radius, length));
}

AMBIENT_C AmbientStatus ambient_world_add_solid_hull(AmbientContext* context, AmbientWorld world,
                                                     const AmbientVec3 points[], uint32_t count,
                                                     AmbientSolidShape* shape) {
    AMBIENT_C_FIND(held, HeldWorld, world);
    AMBIENT_C_ARRAY(points, count);
    AMBIENT_C_POINTER(shape);
    const auto hull = ConvexHull<float>::make(view_of(points, count), context->allocator);
    AMBIENT_C_ACCEPT(hull);
    const Result<SolidShape<float>> added = held.value.add_solid_hull(*hull);
    AMBIENT_C_ACCEPT(added);
    *shape = to_c(*added);
    return ok;
}

AMBIENT_C AmbientStatus ambient_solid_add(AmbientContext* context, AmbientWorld world,
                                          AmbientSolidShape shape, AmbientPose pose,
                                          const AmbientSolidSettings* settings,
                                          AmbientSolid* solid) {
    AMBIENT_C_FIND(held, HeldWorld, world);
    AMBIENT_C_POINTER(solid);
    SolidSettings<float> chosen;
    if (settings != nullptr) {
        chosen = {settings->mass, vessel_of(settings->outside_of)};
        // A handle of another kind comes out null, which would pass for none.
        AMBIENT_C_REQUIRE(settings->outside_of == 0 || held.value.contains(chosen.outside_of),
                          stale_handle, "outside_of is stale or of another kind");
    }
    return give_handle(HandleKind::solid, held.value.add_solid(from_c(shape), from_c(pose), chosen),
                       solid);
}

AMBIENT_C AmbientStatus ambient_solid_remove(AmbientContext* context, AmbientWorld world,
                                             AmbientSolid solid) {
    AMBIENT_C_FIND(held, HeldWorld, world);
    return to_c(held.value.remove_solid(solid_of(solid)));
}

AMBIENT_C AmbientStatus ambient_solid_set_shape(AmbientContext* context, AmbientWorld world,
                                                AmbientSolid solid, AmbientSolidShape shape,
                                                float mass) {
    AMBIENT_C_FIND(held, HeldWorld, world);
    return to_c(held.value.set_solid_shape(solid_of(solid), from_c(shape), mass));
}

AMBIENT_C AmbientStatus ambient_solid_set_pose(AmbientContext* context, AmbientWorld world,
                                               AmbientSolid solid, AmbientPose pose) {
    AMBIENT_C_FIND(held, HeldWorld, world);
    return to_c(held.value.set_solid_pose(solid_of(solid), from_c(pose)));
}

AMBIENT_C AmbientStatus ambient_solid_set_moving_pose(AmbientContext* context, AmbientWorld world,
                                                      AmbientSolid solid, AmbientPose pose,
                                                      AmbientVec3 velocity,
                                                      AmbientVec3 angular_velocity) {
    AMBIENT_C_FIND(held, HeldWorld, world);
    return to_c(held.value.set_moving_solid(solid_of(solid), from_c(pose), from_c(velocity),
                                            from_c(angular_velocity)));
}

AMBIENT_C AmbientStatus ambient_solid_reading(AmbientContext* context, AmbientWorld world,
                                              AmbientSolid solid, AmbientSolidReading* reading) {
    AMBIENT_C_FIND(held, HeldWorld, world);
    AMBIENT_C_POINTER(reading);
    const auto read = held.value.solid(solid_of(solid));
    AMBIENT_C_ACCEPT(read);
    *reading = to_c(*read);
    return ok;
}

AMBIENT_C AmbientStatus ambient_world_solid_count(AmbientContext* context, AmbientWorld world,
                                                  uint32_t* count) {
    AMBIENT_C_FIND(held, HeldWorld, world);
    AMBIENT_C_POINTER(count);
    *count = count_of(held.value.solid_count());
    return ok;
}

AMBIENT_C AmbientStatus ambient_world_set_solid_poses(AmbientContext* context, AmbientWorld world,
                                                      const AmbientSolid solids[],
                                                      const AmbientPose poses[], uint32_t count) {
    AMBIENT_C_FIND(held, HeldWorld, world);
    const AmbientStatus read = read_solid_poses(held, solids, poses, count);
    if (read.code != AMBIENT_OK) return read;
    return to_c(held.value.set_solid_poses(held.solids, held.poses));
}

AMBIENT_C AmbientStatus ambient_world_set_moving_solids(AmbientContext* context, AmbientWorld world,
                                                        const AmbientSolid solids[],
                                                        const AmbientPose poses[],
                                                        const AmbientVec3 velocities[],
                                                        const AmbientVec3 angular_velocities[],
                                                        uint32_t count) {
    AMBIENT_C_FIND(held, HeldWorld, world);
    AMBIENT_C_ARRAY(velocities, count);
    AMBIENT_C_ARRAY(angular_velocities, count);
    const AmbientStatus read = read_solid_poses(held, solids, poses, count);
    if (read.code != AMBIENT_OK) return read;
    return to_c(held.value.set_moving_solids(held.solids, held.poses, view_of(velocities, count),
                                             view_of(angular_velocities, count)));
}

AMBIENT_C AmbientStatus ambient_world_solid_readings(AmbientContext* context, AmbientWorld world,
                                                     const AmbientSolid solids[], uint32_t count,
                                                     AmbientSolidReading readings[]) {
    AMBIENT_C_FIND(held, HeldWorld, world);
    AMBIENT_C_ARRAY(solids, count);
    AMBIENT_C_ARRAY(readings, count);
    for (std::uint32_t i = 0; i < count; ++i) {
        if (const auto read = held.value.solid(solid_of(solids[i])); !read)
            return to_c(Error(read.error().code(), read.error().message(), i));
    }
    for (std::uint32_t i = 0; i < count; ++i)
        readings[i] = to_c(*held.value.solid(solid_of(solids[i])));
    return ok;
}

AMBIENT_C AmbientStatus ambient_world_solid_hull_count(AmbientContext* context, AmbientWorld world,
                                                       uint32_t* count) {
    AMBIENT_C_FIND(held, HeldWorld, world);
    AMBIENT_C_POINTER(count);
    *count = static_cast<uint32_t>(held.value.solid_hull_count());
    return ok;
}

AMBIENT_C AmbientStatus ambient_world_solids(AmbientContext* context, AmbientWorld world,
                                             AmbientSolid solids[], uint32_t capacity,
                                             uint32_t* count) {
    AMBIENT_C_FIND(held, HeldWorld, world);
    return give_if_room(held.value.solid_count(), solids, capacity, count, [&] {
        held.value.for_each_solid(
            [&](SolidHandle solid) { *solids++ = pack(HandleKind::solid, solid); });
    });
}

// NOLINTEND(misc-definitions-in-headers)

} // namespace ambient::detail::c
