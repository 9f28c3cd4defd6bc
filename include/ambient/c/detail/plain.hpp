// Implements plain.h.
// examples/c/generate.py writes this: don't edit it.
#pragma once

#include <ambient/c/detail/plain_status.hpp>
#include <ambient/c/plain.h>

namespace ambient::detail::c {

// NOLINTBEGIN(misc-definitions-in-headers): compiled in one file
// clang-format off
AMBIENT_C AmbientCode ambient_plain_context_create(
    const AmbientContextSettings* settings, AmbientContext** context, AmbientStatus* status) {
    return code_of(ambient_context_create(settings, context), status);
}

AMBIENT_C AmbientCode ambient_plain_destroy(
    AmbientContext* context, AmbientObject handle, AmbientStatus* status) {
    return code_of(ambient_destroy(context, handle), status);
}

AMBIENT_C AmbientCode ambient_plain_memory_bytes(
    AmbientContext* context, AmbientObject handle, uint64_t* bytes, AmbientStatus* status) {
    return code_of(ambient_memory_bytes(context, handle, bytes), status);
}

AMBIENT_C AmbientCode ambient_plain_save(
    AmbientContext* context, AmbientObject handle, uint8_t bytes[], uint32_t capacity,
    uint32_t* count, AmbientStatus* status) {
    return code_of(ambient_save(context, handle, bytes, capacity, count), status);
}

AMBIENT_C AmbientCode ambient_plain_default_mesh_shape_settings(
    AmbientMeshShapeSettings* result, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(result);
    *result = ambient_default_mesh_shape_settings();
    return code_of(ok, status);
}

AMBIENT_C AmbientCode ambient_plain_default_level_table_settings(
    AmbientLevelTableSettings* result, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(result);
    *result = ambient_default_level_table_settings();
    return code_of(ok, status);
}

AMBIENT_C AmbientCode ambient_plain_shape_create_frustum(
    AmbientContext* context, float bottom_radius, float bottom_y, float top_radius, float top_y,
    AmbientBool lidded, AmbientShape* shape, AmbientStatus* status) {
    return code_of(ambient_shape_create_frustum(
        context, bottom_radius, bottom_y, top_radius, top_y, lidded, shape), status);
}

AMBIENT_C AmbientCode ambient_plain_shape_create_box(
    AmbientContext* context, const AmbientVec3* low_corner, const AmbientVec3* high_corner,
    AmbientBool lidded, AmbientShape* shape, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(low_corner);
    AMBIENT_C_PLAIN_POINTER(high_corner);
    return code_of(ambient_shape_create_box(
        context, *low_corner, *high_corner, lidded, shape), status);
}

AMBIENT_C AmbientCode ambient_plain_shape_create_lathe(
    AmbientContext* context, const AmbientVec2 profile[], uint32_t count, AmbientBool lidded,
    AmbientShape* shape, AmbientStatus* status) {
    return code_of(ambient_shape_create_lathe(context, profile, count, lidded, shape), status);
}

AMBIENT_C AmbientCode ambient_plain_shape_create_mesh(
    AmbientContext* context, const AmbientVec3 vertices[], uint32_t vertex_count,
    const uint32_t indices[], uint32_t index_count, const AmbientMeshShapeSettings* settings,
    AmbientShape* shape, AmbientStatus* status) {
    return code_of(ambient_shape_create_mesh(
        context, vertices, vertex_count, indices, index_count, settings, shape), status);
}

AMBIENT_C AmbientCode ambient_plain_shape_create_transformed(
    AmbientContext* context, AmbientShape source, const AmbientAffine* transform,
    AmbientShape* shape, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(transform);
    return code_of(ambient_shape_create_transformed(context, source, *transform, shape), status);
}

AMBIENT_C AmbientCode ambient_plain_shape_create_baked(
    AmbientContext* context, AmbientShape source, const AmbientLevelTableSettings* settings,
    AmbientShape* shape, AmbientStatus* status) {
    return code_of(ambient_shape_create_baked(context, source, settings, shape), status);
}

AMBIENT_C AmbientCode ambient_plain_shape_bake(
    AmbientContext* context, AmbientShape source, const AmbientLevelTableSettings* settings,
    AmbientProgress progress, void* user, AmbientShape* shape, AmbientStatus* status) {
    return code_of(ambient_shape_bake(context, source, settings, progress, user, shape), status);
}

AMBIENT_C AmbientCode ambient_plain_shape_load_baked(
    AmbientContext* context, AmbientShape source, const uint8_t bytes[], uint32_t count,
    AmbientShape* shape, AmbientStatus* status) {
    return code_of(ambient_shape_load_baked(context, source, bytes, count, shape), status);
}

AMBIENT_C AmbientCode ambient_plain_shape_info(
    AmbientContext* context, AmbientShape shape, AmbientShapeInfo* info, AmbientStatus* status) {
    return code_of(ambient_shape_info(context, shape, info), status);
}

AMBIENT_C AmbientCode ambient_plain_shape_level_for(
    AmbientContext* context, AmbientShape shape, const AmbientVec3* up, float volume, float* level,
    AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(up);
    return code_of(ambient_shape_level_for(context, shape, *up, volume, level), status);
}

AMBIENT_C AmbientCode ambient_plain_shape_levels_for(
    AmbientContext* context, AmbientShape shape, const AmbientVec3 ups[], const float volumes[],
    uint32_t count, float levels[], AmbientStatus* status) {
    return code_of(ambient_shape_levels_for(context, shape, ups, volumes, count, levels), status);
}

AMBIENT_C AmbientCode ambient_plain_shape_resting_level(
    AmbientContext* context, AmbientShape shape, const AmbientVec3* up, float volume, float* level,
    AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(up);
    return code_of(ambient_shape_resting_level(context, shape, *up, volume, level), status);
}

AMBIENT_C AmbientCode ambient_plain_shape_cut(
    AmbientContext* context, AmbientShape shape, const AmbientVec3* up, float level,
    AmbientCut* cut, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(up);
    return code_of(ambient_shape_cut(context, shape, *up, level, cut), status);
}

AMBIENT_C AmbientCode ambient_plain_shape_spill(
    AmbientContext* context, AmbientShape shape, const AmbientVec3* up, AmbientSpill* spill,
    AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(up);
    return code_of(ambient_shape_spill(context, shape, *up, spill), status);
}

AMBIENT_C AmbientCode ambient_plain_shape_contains(
    AmbientContext* context, AmbientShape shape, const AmbientVec3* point, AmbientBool* inside,
    AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(point);
    return code_of(ambient_shape_contains(context, shape, *point, inside), status);
}

AMBIENT_C AmbientCode ambient_plain_shape_level_texture(
    AmbientContext* context, AmbientShape shape, float texels[], uint32_t capacity, uint32_t* count,
    AmbientStatus* status) {
    return code_of(ambient_shape_level_texture(context, shape, texels, capacity, count), status);
}

AMBIENT_C AmbientCode ambient_plain_liquid_mesh_create(
    AmbientContext* context, AmbientShape shape, int32_t sides, AmbientLiquidMesh* mesh,
    AmbientStatus* status) {
    return code_of(ambient_liquid_mesh_create(context, shape, sides, mesh), status);
}

AMBIENT_C AmbientCode ambient_plain_liquid_mesh_update(
    AmbientContext* context, AmbientLiquidMesh mesh, const AmbientPlane* surface,
    AmbientBool pouring, AmbientLiquidMeshSize* size, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(surface);
    return code_of(ambient_liquid_mesh_update(context, mesh, *surface, pouring, size), status);
}

AMBIENT_C AmbientCode ambient_plain_liquid_mesh_corners(
    AmbientContext* context, AmbientLiquidMesh mesh, AmbientVec3 positions[], AmbientVec3 normals[],
    uint32_t capacity, uint32_t* count, AmbientStatus* status) {
    return code_of(ambient_liquid_mesh_corners(
        context, mesh, positions, normals, capacity, count), status);
}

AMBIENT_C AmbientCode ambient_plain_default_world_settings(
    AmbientWorldSettings* result, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(result);
    *result = ambient_default_world_settings();
    return code_of(ok, status);
}

AMBIENT_C AmbientCode ambient_plain_default_vessel_settings(
    AmbientVesselSettings* result, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(result);
    *result = ambient_default_vessel_settings();
    return code_of(ok, status);
}

AMBIENT_C AmbientCode ambient_plain_world_create(
    AmbientContext* context, const AmbientWorldSettings* settings, AmbientWorld* world,
    AmbientStatus* status) {
    return code_of(ambient_world_create(context, settings, world), status);
}

AMBIENT_C AmbientCode ambient_plain_world_load(
    AmbientContext* context, const uint8_t bytes[], uint32_t count, const AmbientShape shapes[],
    uint32_t shape_count, AmbientWorld* world, AmbientStatus* status) {
    return code_of(ambient_world_load(context, bytes, count, shapes, shape_count, world), status);
}

AMBIENT_C AmbientCode ambient_plain_world_restore(
    AmbientContext* context, AmbientWorld world, const uint8_t bytes[], uint32_t count,
    AmbientStatus* status) {
    return code_of(ambient_world_restore(context, world, bytes, count), status);
}

AMBIENT_C AmbientCode ambient_plain_world_add_liquid(
    AmbientContext* context, AmbientWorld world, const AmbientLiquid* properties, uint32_t* liquid,
    AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(properties);
    return code_of(ambient_world_add_liquid(context, world, *properties, liquid), status);
}

AMBIENT_C AmbientCode ambient_plain_world_add_shape(
    AmbientContext* context, AmbientWorld world, AmbientShape shape, uint32_t* shape_id,
    AmbientStatus* status) {
    return code_of(ambient_world_add_shape(context, world, shape, shape_id), status);
}

AMBIENT_C AmbientCode ambient_plain_world_set_gravity(
    AmbientContext* context, AmbientWorld world, const AmbientVec3* gravity,
    AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(gravity);
    return code_of(ambient_world_set_gravity(context, world, *gravity), status);
}

AMBIENT_C AmbientCode ambient_plain_world_set_sea(
    AmbientContext* context, AmbientWorld world, AmbientBool present, float level, uint32_t liquid,
    AmbientStatus* status) {
    return code_of(ambient_world_set_sea(context, world, present, level, liquid), status);
}

AMBIENT_C AmbientCode ambient_plain_world_set_ground(
    AmbientContext* context, AmbientWorld world, AmbientBool present, const AmbientPlane* ground,
    AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(ground);
    return code_of(ambient_world_set_ground(context, world, present, *ground), status);
}

AMBIENT_C AmbientCode ambient_plain_world_set_stream_cast(
    AmbientContext* context, AmbientWorld world, AmbientStreamCast cast, void* user,
    AmbientStatus* status) {
    return code_of(ambient_world_set_stream_cast(context, world, cast, user), status);
}

AMBIENT_C AmbientCode ambient_plain_world_shift_origin(
    AmbientContext* context, AmbientWorld world, const AmbientVec3* offset, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(offset);
    return code_of(ambient_world_shift_origin(context, world, *offset), status);
}

AMBIENT_C AmbientCode ambient_plain_world_set_poses(
    AmbientContext* context, AmbientWorld world, const AmbientVessel vessels[],
    const AmbientPose poses[], uint32_t count, AmbientStatus* status) {
    return code_of(ambient_world_set_poses(context, world, vessels, poses, count), status);
}

AMBIENT_C AmbientCode ambient_plain_world_set_timed_poses(
    AmbientContext* context, AmbientWorld world, const AmbientVessel vessels[],
    const AmbientPose poses[], uint32_t count, double time, AmbientStatus* status) {
    return code_of(ambient_world_set_timed_poses(
        context, world, vessels, poses, count, time), status);
}

AMBIENT_C AmbientCode ambient_plain_world_set_moving_poses(
    AmbientContext* context, AmbientWorld world, const AmbientVessel vessels[],
    const AmbientPose poses[], const AmbientVec3 velocities[],
    const AmbientVec3 angular_velocities[], uint32_t count, AmbientStatus* status) {
    return code_of(ambient_world_set_moving_poses(
        context, world, vessels, poses, velocities, angular_velocities, count), status);
}

AMBIENT_C AmbientCode ambient_plain_world_set_teleport_distance(
    AmbientContext* context, AmbientWorld world, float distance, AmbientStatus* status) {
    return code_of(ambient_world_set_teleport_distance(context, world, distance), status);
}

AMBIENT_C AmbientCode ambient_plain_world_step(
    AmbientContext* context, AmbientWorld world, float dt, AmbientStatus* status) {
    return code_of(ambient_world_step(context, world, dt), status);
}

AMBIENT_C AmbientCode ambient_plain_world_vessels(
    AmbientContext* context, AmbientWorld world, AmbientVessel vessels[], uint32_t capacity,
    uint32_t* count, AmbientStatus* status) {
    return code_of(ambient_world_vessels(context, world, vessels, capacity, count), status);
}

AMBIENT_C AmbientCode ambient_plain_world_vessel_at(
    AmbientContext* context, AmbientWorld world, const AmbientVec3* point, AmbientVessel* vessel,
    AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(point);
    return code_of(ambient_world_vessel_at(context, world, *point, vessel), status);
}

AMBIENT_C AmbientCode ambient_plain_world_events(
    AmbientContext* context, AmbientWorld world, AmbientVesselEvent events[], uint32_t capacity,
    uint32_t* count, AmbientStatus* status) {
    return code_of(ambient_world_events(context, world, events, capacity, count), status);
}

AMBIENT_C AmbientCode ambient_plain_world_stream_segments(
    AmbientContext* context, AmbientWorld world, AmbientStreamSegment segments[], uint32_t capacity,
    uint32_t* count, AmbientStatus* status) {
    return code_of(ambient_world_stream_segments(
        context, world, segments, capacity, count), status);
}

AMBIENT_C AmbientCode ambient_plain_world_ledger(
    AmbientContext* context, AmbientWorld world, AmbientAccount account, int64_t quanta[],
    uint32_t capacity, uint32_t* count, AmbientStatus* status) {
    return code_of(ambient_world_ledger(context, world, account, quanta, capacity, count), status);
}

AMBIENT_C AmbientCode ambient_plain_world_quantum(
    AmbientContext* context, AmbientWorld world, double* volume, AmbientStatus* status) {
    return code_of(ambient_world_quantum(context, world, volume), status);
}

AMBIENT_C AmbientCode ambient_plain_vessel_add(
    AmbientContext* context, AmbientWorld world, uint32_t shape_id, const AmbientPose* pose,
    const AmbientVesselSettings* settings, AmbientVessel* vessel, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(pose);
    return code_of(ambient_vessel_add(context, world, shape_id, *pose, settings, vessel), status);
}

AMBIENT_C AmbientCode ambient_plain_vessel_remove(
    AmbientContext* context, AmbientWorld world, AmbientVessel vessel, AmbientStatus* status) {
    return code_of(ambient_vessel_remove(context, world, vessel), status);
}

AMBIENT_C AmbientCode ambient_plain_vessel_set_pose(
    AmbientContext* context, AmbientWorld world, AmbientVessel vessel, const AmbientPose* pose,
    AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(pose);
    return code_of(ambient_vessel_set_pose(context, world, vessel, *pose), status);
}

AMBIENT_C AmbientCode ambient_plain_vessel_set_timed_pose(
    AmbientContext* context, AmbientWorld world, AmbientVessel vessel, const AmbientPose* pose,
    double time, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(pose);
    return code_of(ambient_vessel_set_timed_pose(context, world, vessel, *pose, time), status);
}

AMBIENT_C AmbientCode ambient_plain_vessel_set_moving_pose(
    AmbientContext* context, AmbientWorld world, AmbientVessel vessel, const AmbientPose* pose,
    const AmbientVec3* velocity, const AmbientVec3* angular_velocity, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(pose);
    AMBIENT_C_PLAIN_POINTER(velocity);
    AMBIENT_C_PLAIN_POINTER(angular_velocity);
    return code_of(ambient_vessel_set_moving_pose(
        context, world, vessel, *pose, *velocity, *angular_velocity), status);
}

AMBIENT_C AmbientCode ambient_plain_vessel_teleport(
    AmbientContext* context, AmbientWorld world, AmbientVessel vessel, const AmbientPose* pose,
    AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(pose);
    return code_of(ambient_vessel_teleport(context, world, vessel, *pose), status);
}

AMBIENT_C AmbientCode ambient_plain_vessel_set_lid(
    AmbientContext* context, AmbientWorld world, AmbientVessel vessel, AmbientBool lidded,
    AmbientStatus* status) {
    return code_of(ambient_vessel_set_lid(context, world, vessel, lidded), status);
}

AMBIENT_C AmbientCode ambient_plain_vessel_set_plugged(
    AmbientContext* context, AmbientWorld world, AmbientVessel vessel, AmbientBool plugged,
    AmbientStatus* status) {
    return code_of(ambient_vessel_set_plugged(context, world, vessel, plugged), status);
}

AMBIENT_C AmbientCode ambient_plain_vessel_is_plugged(
    AmbientContext* context, AmbientWorld world, AmbientVessel vessel, AmbientBool* plugged,
    AmbientStatus* status) {
    return code_of(ambient_vessel_is_plugged(context, world, vessel, plugged), status);
}

AMBIENT_C AmbientCode ambient_plain_vessel_hole_drain(
    AmbientContext* context, AmbientWorld world, AmbientVessel vessel, uint32_t hole,
    AmbientDrain* drain, AmbientStatus* status) {
    return code_of(ambient_vessel_hole_drain(context, world, vessel, hole, drain), status);
}

AMBIENT_C AmbientCode ambient_plain_vessel_set_vented(
    AmbientContext* context, AmbientWorld world, AmbientVessel vessel, AmbientBool vented,
    AmbientStatus* status) {
    return code_of(ambient_vessel_set_vented(context, world, vessel, vented), status);
}

AMBIENT_C AmbientCode ambient_plain_vessel_is_vented(
    AmbientContext* context, AmbientWorld world, AmbientVessel vessel, AmbientBool* vented,
    AmbientStatus* status) {
    return code_of(ambient_vessel_is_vented(context, world, vessel, vented), status);
}

AMBIENT_C AmbientCode ambient_plain_vessel_set_displacement(
    AmbientContext* context, AmbientWorld world, AmbientVessel vessel, float volume,
    AmbientStatus* status) {
    return code_of(ambient_vessel_set_displacement(context, world, vessel, volume), status);
}

AMBIENT_C AmbientCode ambient_plain_vessel_set_slosh(
    AmbientContext* context, AmbientWorld world, AmbientVessel vessel,
    const AmbientSloshSettings* slosh, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(slosh);
    return code_of(ambient_vessel_set_slosh(context, world, vessel, *slosh), status);
}

AMBIENT_C AmbientCode ambient_plain_vessel_fill(
    AmbientContext* context, AmbientWorld world, AmbientVessel vessel, float volume,
    uint32_t liquid, float* moved, AmbientStatus* status) {
    return code_of(ambient_vessel_fill(context, world, vessel, volume, liquid, moved), status);
}

AMBIENT_C AmbientCode ambient_plain_vessel_take(
    AmbientContext* context, AmbientWorld world, AmbientVessel vessel, float volume, float* moved,
    AmbientStatus* status) {
    return code_of(ambient_vessel_take(context, world, vessel, volume, moved), status);
}

AMBIENT_C AmbientCode ambient_plain_vessel_transfer(
    AmbientContext* context, AmbientWorld world, AmbientVessel from, AmbientVessel to, float volume,
    float* moved, AmbientStatus* status) {
    return code_of(ambient_vessel_transfer(context, world, from, to, volume, moved), status);
}

AMBIENT_C AmbientCode ambient_plain_vessel_state(
    AmbientContext* context, AmbientWorld world, AmbientVessel vessel, AmbientVesselState* state,
    AmbientStatus* status) {
    return code_of(ambient_vessel_state(context, world, vessel, state), status);
}

AMBIENT_C AmbientCode ambient_plain_vessel_flow(
    AmbientContext* context, AmbientWorld world, AmbientVessel vessel, AmbientBool* pouring,
    AmbientStatus* status) {
    return code_of(ambient_vessel_flow(context, world, vessel, pouring), status);
}

AMBIENT_C AmbientCode ambient_plain_vessel_liquid_load(
    AmbientContext* context, AmbientWorld world, AmbientVessel vessel, AmbientVesselLoad* load,
    AmbientStatus* status) {
    return code_of(ambient_vessel_liquid_load(context, world, vessel, load), status);
}

AMBIENT_C AmbientCode ambient_plain_vessel_motion(
    AmbientContext* context, AmbientWorld world, AmbientVessel vessel, AmbientVesselMotion* motion,
    AmbientStatus* status) {
    return code_of(ambient_vessel_motion(context, world, vessel, motion), status);
}

AMBIENT_C AmbientCode ambient_plain_vessel_mixture(
    AmbientContext* context, AmbientWorld world, AmbientVessel vessel, int64_t quanta[],
    uint32_t capacity, uint32_t* count, AmbientStatus* status) {
    return code_of(ambient_vessel_mixture(context, world, vessel, quanta, capacity, count), status);
}

AMBIENT_C AmbientCode ambient_plain_vessel_claim(
    AmbientContext* context, AmbientWorld world, AmbientVessel vessel, AmbientStatus* status) {
    return code_of(ambient_vessel_claim(context, world, vessel), status);
}

AMBIENT_C AmbientCode ambient_plain_vessel_claim_with_rank(
    AmbientContext* context, AmbientWorld world, AmbientVessel vessel, uint32_t rank,
    AmbientStatus* status) {
    return code_of(ambient_vessel_claim_with_rank(context, world, vessel, rank), status);
}

AMBIENT_C AmbientCode ambient_plain_vessel_make_packet(
    AmbientContext* context, AmbientWorld world, AmbientVessel vessel, uint8_t bytes[],
    uint32_t capacity, uint32_t* count, AmbientStatus* status) {
    return code_of(ambient_vessel_make_packet(
        context, world, vessel, bytes, capacity, count), status);
}

AMBIENT_C AmbientCode ambient_plain_vessel_apply_packet(
    AmbientContext* context, AmbientWorld world, AmbientVessel vessel, const uint8_t bytes[],
    uint32_t count, const int64_t mixture[], uint32_t mixture_count, AmbientBool* applied,
    AmbientStatus* status) {
    return code_of(ambient_vessel_apply_packet(
        context, world, vessel, bytes, count, mixture, mixture_count, applied), status);
}

AMBIENT_C AmbientCode ambient_plain_tap_add(
    AmbientContext* context, AmbientWorld world, const AmbientTapSettings* settings,
    AmbientTap* tap, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(settings);
    return code_of(ambient_tap_add(context, world, *settings, tap), status);
}

AMBIENT_C AmbientCode ambient_plain_tap_set(
    AmbientContext* context, AmbientWorld world, AmbientTap tap, const AmbientTapSettings* settings,
    AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(settings);
    return code_of(ambient_tap_set(context, world, tap, *settings), status);
}

AMBIENT_C AmbientCode ambient_plain_tap_remove(
    AmbientContext* context, AmbientWorld world, AmbientTap tap, AmbientStatus* status) {
    return code_of(ambient_tap_remove(context, world, tap), status);
}

AMBIENT_C AmbientCode ambient_plain_world_taps(
    AmbientContext* context, AmbientWorld world, AmbientTap taps[], uint32_t capacity,
    uint32_t* count, AmbientStatus* status) {
    return code_of(ambient_world_taps(context, world, taps, capacity, count), status);
}

AMBIENT_C AmbientCode ambient_plain_drain_add(
    AmbientContext* context, AmbientWorld world, const AmbientDrainSettings* settings,
    AmbientDrain* drain, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(settings);
    return code_of(ambient_drain_add(context, world, *settings, drain), status);
}

AMBIENT_C AmbientCode ambient_plain_drain_set(
    AmbientContext* context, AmbientWorld world, AmbientDrain drain,
    const AmbientDrainSettings* settings, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(settings);
    return code_of(ambient_drain_set(context, world, drain, *settings), status);
}

AMBIENT_C AmbientCode ambient_plain_drain_remove(
    AmbientContext* context, AmbientWorld world, AmbientDrain drain, AmbientStatus* status) {
    return code_of(ambient_drain_remove(context, world, drain), status);
}

AMBIENT_C AmbientCode ambient_plain_world_drains(
    AmbientContext* context, AmbientWorld world, AmbientDrain drains[], uint32_t capacity,
    uint32_t* count, AmbientStatus* status) {
    return code_of(ambient_world_drains(context, world, drains, capacity, count), status);
}

AMBIENT_C AmbientCode ambient_plain_default_liquid_properties(
    AmbientLiquidProperties* result, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(result);
    *result = ambient_default_liquid_properties();
    return code_of(ok, status);
}

AMBIENT_C AmbientCode ambient_plain_default_stream_mesh_settings(
    AmbientStreamMeshSettings* result, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(result);
    *result = ambient_default_stream_mesh_settings();
    return code_of(ok, status);
}

AMBIENT_C AmbientCode ambient_plain_world_add_liquid_with_properties(
    AmbientContext* context, AmbientWorld world, const AmbientLiquidProperties* properties,
    uint32_t* liquid, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(properties);
    return code_of(ambient_world_add_liquid_with_properties(
        context, world, *properties, liquid), status);
}

AMBIENT_C AmbientCode ambient_plain_vessel_liquid_properties(
    AmbientContext* context, AmbientWorld world, AmbientVessel vessel,
    AmbientLiquidProperties* properties, AmbientStatus* status) {
    return code_of(ambient_vessel_liquid_properties(context, world, vessel, properties), status);
}

AMBIENT_C AmbientCode ambient_plain_world_stream_departures(
    AmbientContext* context, AmbientWorld world, AmbientStreamDeparture departures[],
    uint32_t capacity, uint32_t* count, AmbientStatus* status) {
    return code_of(ambient_world_stream_departures(
        context, world, departures, capacity, count), status);
}

AMBIENT_C AmbientCode ambient_plain_world_stream_mesh(
    AmbientContext* context, AmbientWorld world, const AmbientStreamMeshSettings* settings,
    AmbientVec3 positions[], AmbientVec3 normals[], AmbientColour colours[],
    uint32_t vertex_capacity, uint32_t indices[], uint32_t index_capacity,
    AmbientStreamMeshSize* size, AmbientStatus* status) {
    return code_of(ambient_world_stream_mesh(
        context, world, settings, positions, normals, colours, vertex_capacity, indices,
        index_capacity, size), status);
}

AMBIENT_C AmbientCode ambient_plain_default_drink(AmbientDrink* result, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(result);
    *result = ambient_default_drink();
    return code_of(ok, status);
}

AMBIENT_C AmbientCode ambient_plain_world_create_with_drink(
    AmbientContext* context, const AmbientWorldSettings* settings, const AmbientDrink* drink,
    AmbientWorld* world, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(drink);
    return code_of(ambient_world_create_with_drink(context, settings, *drink, world), status);
}

AMBIENT_C AmbientCode ambient_plain_world_add_drink(
    AmbientContext* context, AmbientWorld world, const AmbientDrink* drink, uint32_t* liquid,
    AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(drink);
    return code_of(ambient_world_add_drink(context, world, *drink, liquid), status);
}

AMBIENT_C AmbientCode ambient_plain_world_set_immiscible(
    AmbientContext* context, AmbientWorld world, uint32_t a, uint32_t b, AmbientBool immiscible,
    AmbientStatus* status) {
    return code_of(ambient_world_set_immiscible(context, world, a, b, immiscible), status);
}

AMBIENT_C AmbientCode ambient_plain_world_are_immiscible(
    AmbientContext* context, AmbientWorld world, uint32_t a, uint32_t b, AmbientBool* immiscible,
    AmbientStatus* status) {
    return code_of(ambient_world_are_immiscible(context, world, a, b, immiscible), status);
}

AMBIENT_C AmbientCode ambient_plain_vessel_drink(
    AmbientContext* context, AmbientWorld world, AmbientVessel vessel, AmbientDrink* drink,
    AmbientStatus* status) {
    return code_of(ambient_vessel_drink(context, world, vessel, drink), status);
}

AMBIENT_C AmbientCode ambient_plain_vessel_set_waves(
    AmbientContext* context, AmbientWorld world, AmbientVessel vessel, AmbientBool waves,
    AmbientStatus* status) {
    return code_of(ambient_vessel_set_waves(context, world, vessel, waves), status);
}

AMBIENT_C AmbientCode ambient_plain_vessel_has_waves(
    AmbientContext* context, AmbientWorld world, AmbientVessel vessel, AmbientBool* waves,
    AmbientStatus* status) {
    return code_of(ambient_vessel_has_waves(context, world, vessel, waves), status);
}

AMBIENT_C AmbientCode ambient_plain_vessel_splash(
    AmbientContext* context, AmbientWorld world, AmbientVessel vessel, const AmbientVec3* point,
    float momentum, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(point);
    return code_of(ambient_vessel_splash(context, world, vessel, *point, momentum), status);
}

AMBIENT_C AmbientCode ambient_plain_vessel_knock(
    AmbientContext* context, AmbientWorld world, AmbientVessel vessel,
    const AmbientVec3* velocity_change, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(velocity_change);
    return code_of(ambient_vessel_knock(context, world, vessel, *velocity_change), status);
}

AMBIENT_C AmbientCode ambient_plain_vessel_stir(
    AmbientContext* context, AmbientWorld world, AmbientVessel vessel, float swirl,
    AmbientStatus* status) {
    return code_of(ambient_vessel_stir(context, world, vessel, swirl), status);
}

AMBIENT_C AmbientCode ambient_plain_vessel_swirl(
    AmbientContext* context, AmbientWorld world, AmbientVessel vessel, float* swirl,
    AmbientStatus* status) {
    return code_of(ambient_vessel_swirl(context, world, vessel, swirl), status);
}

AMBIENT_C AmbientCode ambient_plain_vessel_level_at(
    AmbientContext* context, AmbientWorld world, AmbientVessel vessel, const AmbientVec3* point,
    float* level, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(point);
    return code_of(ambient_vessel_level_at(context, world, vessel, *point, level), status);
}

AMBIENT_C AmbientCode ambient_plain_vessel_normal_at(
    AmbientContext* context, AmbientWorld world, AmbientVessel vessel, const AmbientVec3* point,
    AmbientVec3* normal, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(point);
    return code_of(ambient_vessel_normal_at(context, world, vessel, *point, normal), status);
}

AMBIENT_C AmbientCode ambient_plain_vessel_levels_at(
    AmbientContext* context, AmbientWorld world, AmbientVessel vessel, const AmbientVec3 points[],
    uint32_t count, float levels[], AmbientVec3 normals[], AmbientStatus* status) {
    return code_of(ambient_vessel_levels_at(
        context, world, vessel, points, count, levels, normals), status);
}

AMBIENT_C AmbientCode ambient_plain_vessel_packed_waves(
    AmbientContext* context, AmbientWorld world, AmbientVessel vessel, float packed[],
    uint32_t capacity, uint32_t* count, AmbientStatus* status) {
    return code_of(ambient_vessel_packed_waves(
        context, world, vessel, packed, capacity, count), status);
}

AMBIENT_C AmbientCode ambient_plain_vessel_set_layers(
    AmbientContext* context, AmbientWorld world, AmbientVessel vessel, AmbientBool layers,
    AmbientStatus* status) {
    return code_of(ambient_vessel_set_layers(context, world, vessel, layers), status);
}

AMBIENT_C AmbientCode ambient_plain_vessel_keeps_layers(
    AmbientContext* context, AmbientWorld world, AmbientVessel vessel, AmbientBool* layers,
    AmbientStatus* status) {
    return code_of(ambient_vessel_keeps_layers(context, world, vessel, layers), status);
}

AMBIENT_C AmbientCode ambient_plain_vessel_layers(
    AmbientContext* context, AmbientWorld world, AmbientVessel vessel, AmbientLiquidLayer layers[],
    uint32_t capacity, uint32_t* count, AmbientStatus* status) {
    return code_of(ambient_vessel_layers(context, world, vessel, layers, capacity, count), status);
}

AMBIENT_C AmbientCode ambient_plain_vessel_colour_at(
    AmbientContext* context, AmbientWorld world, AmbientVessel vessel, const AmbientVec3* point,
    AmbientColour* colour, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(point);
    return code_of(ambient_vessel_colour_at(context, world, vessel, *point, colour), status);
}

AMBIENT_C AmbientCode ambient_plain_vessel_foam(
    AmbientContext* context, AmbientWorld world, AmbientVessel vessel, AmbientFoam* foam,
    AmbientStatus* status) {
    return code_of(ambient_vessel_foam(context, world, vessel, foam), status);
}

AMBIENT_C AmbientCode ambient_plain_liquid_mesh_update_waves(
    AmbientContext* context, AmbientLiquidMesh mesh, AmbientWorld world, AmbientVessel vessel,
    AmbientLiquidMeshSize* size, AmbientStatus* status) {
    return code_of(ambient_liquid_mesh_update_waves(context, mesh, world, vessel, size), status);
}

AMBIENT_C AmbientCode ambient_plain_liquid_mesh_update_layer(
    AmbientContext* context, AmbientLiquidMesh mesh, AmbientWorld world, AmbientVessel vessel,
    uint32_t layer, AmbientLiquidMeshSize* size, AmbientStatus* status) {
    return code_of(ambient_liquid_mesh_update_layer(
        context, mesh, world, vessel, layer, size), status);
}

AMBIENT_C AmbientCode ambient_plain_liquid_mesh_update_head(
    AmbientContext* context, AmbientLiquidMesh mesh, AmbientWorld world, AmbientVessel vessel,
    AmbientLiquidMeshSize* size, AmbientStatus* status) {
    return code_of(ambient_liquid_mesh_update_head(context, mesh, world, vessel, size), status);
}

AMBIENT_C AmbientCode ambient_plain_vessel_make_drink_packet(
    AmbientContext* context, AmbientWorld world, AmbientVessel vessel, uint8_t bytes[],
    uint32_t capacity, uint32_t* count, AmbientStatus* status) {
    return code_of(ambient_vessel_make_drink_packet(
        context, world, vessel, bytes, capacity, count), status);
}

AMBIENT_C AmbientCode ambient_plain_vessel_apply_drink_packet(
    AmbientContext* context, AmbientWorld world, AmbientVessel vessel, const uint8_t bytes[],
    uint32_t count, const int64_t mixture[], uint32_t mixture_count, AmbientBool* applied,
    AmbientStatus* status) {
    return code_of(ambient_vessel_apply_drink_packet(
        context, world, vessel, bytes, count, mixture, mixture_count, applied), status);
}

AMBIENT_C AmbientCode ambient_plain_default_contact_settings(
    AmbientContactSettings* result, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(result);
    *result = ambient_default_contact_settings();
    return code_of(ok, status);
}

AMBIENT_C AmbientCode ambient_plain_field_set_create(
    AmbientContext* context, AmbientFieldSet* fields, AmbientStatus* status) {
    return code_of(ambient_field_set_create(context, fields), status);
}

AMBIENT_C AmbientCode ambient_plain_field_set_apply(
    AmbientContext* context, AmbientFieldSet fields, const AmbientParticles* particles, float dt,
    uint32_t* non_finite, AmbientStatus* status) {
    return code_of(ambient_field_set_apply(context, fields, particles, dt, non_finite), status);
}

AMBIENT_C AmbientCode ambient_plain_field_set_shift_origin(
    AmbientContext* context, AmbientFieldSet fields, const AmbientVec3* offset,
    AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(offset);
    return code_of(ambient_field_set_shift_origin(context, fields, *offset), status);
}

AMBIENT_C AmbientCode ambient_plain_field_add(
    AmbientContext* context, AmbientFieldSet fields, AmbientField* field, AmbientStatus* status) {
    return code_of(ambient_field_add(context, fields, field), status);
}

AMBIENT_C AmbientCode ambient_plain_field_remove(
    AmbientContext* context, AmbientFieldSet fields, AmbientField field, AmbientStatus* status) {
    return code_of(ambient_field_remove(context, fields, field), status);
}

AMBIENT_C AmbientCode ambient_plain_field_as_gravity(
    AmbientContext* context, AmbientFieldSet fields, AmbientField field,
    const AmbientVec3* acceleration, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(acceleration);
    return code_of(ambient_field_as_gravity(context, fields, field, *acceleration), status);
}

AMBIENT_C AmbientCode ambient_plain_field_as_centre_spring(
    AmbientContext* context, AmbientFieldSet fields, AmbientField field, const AmbientVec3* centre,
    float stiffness, float damping, AmbientBool classic, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(centre);
    return code_of(ambient_field_as_centre_spring(
        context, fields, field, *centre, stiffness, damping, classic), status);
}

AMBIENT_C AmbientCode ambient_plain_field_as_wind(
    AmbientContext* context, AmbientFieldSet fields, AmbientField field,
    const AmbientVec3* velocity, float linear, float quadratic, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(velocity);
    return code_of(ambient_field_as_wind(
        context, fields, field, *velocity, linear, quadratic), status);
}

AMBIENT_C AmbientCode ambient_plain_field_as_attractor(
    AmbientContext* context, AmbientFieldSet fields, AmbientField field, const AmbientVec3* centre,
    float strength, float softening, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(centre);
    return code_of(ambient_field_as_attractor(
        context, fields, field, *centre, strength, softening), status);
}

AMBIENT_C AmbientCode ambient_plain_field_as_vortex(
    AmbientContext* context, AmbientFieldSet fields, AmbientField field, const AmbientVec3* centre,
    const AmbientVec3* axis, float swirl, float core_radius, float pull, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(centre);
    AMBIENT_C_PLAIN_POINTER(axis);
    return code_of(ambient_field_as_vortex(
        context, fields, field, *centre, *axis, swirl, core_radius, pull), status);
}

AMBIENT_C AmbientCode ambient_plain_field_as_turbulence(
    AmbientContext* context, AmbientFieldSet fields, AmbientField field, const AmbientVec3* origin,
    float strength, float size, uint32_t seed, int32_t octaves, float phase,
    AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(origin);
    return code_of(ambient_field_as_turbulence(
        context, fields, field, *origin, strength, size, seed, octaves, phase), status);
}

AMBIENT_C AmbientCode ambient_plain_field_as_grid(
    AmbientContext* context, AmbientFieldSet fields, AmbientField field,
    const AmbientGridField* grid, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(grid);
    return code_of(ambient_field_as_grid(context, fields, field, *grid), status);
}

AMBIENT_C AmbientCode ambient_plain_field_as_function(
    AmbientContext* context, AmbientFieldSet fields, AmbientField field,
    AmbientFieldFunction function, void* user, AmbientStatus* status) {
    return code_of(ambient_field_as_function(context, fields, field, function, user), status);
}

AMBIENT_C AmbientCode ambient_plain_field_as_falloff(
    AmbientContext* context, AmbientFieldSet fields, AmbientField field, AmbientFieldSet source,
    const AmbientVec3* half_extents, const AmbientPose* pose, float fade, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(half_extents);
    AMBIENT_C_PLAIN_POINTER(pose);
    return code_of(ambient_field_as_falloff(
        context, fields, field, source, *half_extents, *pose, fade), status);
}

AMBIENT_C AmbientCode ambient_plain_field_as_flow(
    AmbientContext* context, AmbientFieldSet fields, AmbientField field, AmbientFieldSet source,
    float linear, float quadratic, AmbientStatus* status) {
    return code_of(ambient_field_as_flow(
        context, fields, field, source, linear, quadratic), status);
}

AMBIENT_C AmbientCode ambient_plain_collider_set_create(
    AmbientContext* context, AmbientColliderSet* colliders, AmbientStatus* status) {
    return code_of(ambient_collider_set_create(context, colliders), status);
}

AMBIENT_C AmbientCode ambient_plain_collider_set_step(
    AmbientContext* context, AmbientColliderSet colliders, const AmbientVec3 starts[],
    const AmbientParticles* particles, float dt, const AmbientContactSettings* settings,
    AmbientContactReport* report, AmbientStatus* status) {
    return code_of(ambient_collider_set_step(
        context, colliders, starts, particles, dt, settings, report), status);
}

AMBIENT_C AmbientCode ambient_plain_collider_set_shift_origin(
    AmbientContext* context, AmbientColliderSet colliders, const AmbientVec3* offset,
    AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(offset);
    return code_of(ambient_collider_set_shift_origin(context, colliders, *offset), status);
}

AMBIENT_C AmbientCode ambient_plain_collider_add_plane(
    AmbientContext* context, AmbientColliderSet colliders, const AmbientPlane* plane,
    const AmbientPose* pose, AmbientCollider* collider, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(plane);
    AMBIENT_C_PLAIN_POINTER(pose);
    return code_of(ambient_collider_add_plane(context, colliders, *plane, *pose, collider), status);
}

AMBIENT_C AmbientCode ambient_plain_collider_add_sphere(
    AmbientContext* context, AmbientColliderSet colliders, float radius, AmbientBool hollow,
    const AmbientPose* pose, AmbientCollider* collider, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(pose);
    return code_of(ambient_collider_add_sphere(
        context, colliders, radius, hollow, *pose, collider), status);
}

AMBIENT_C AmbientCode ambient_plain_collider_add_box(
    AmbientContext* context, AmbientColliderSet colliders, const AmbientVec3* half_extents,
    AmbientBool hollow, const AmbientPose* pose, AmbientCollider* collider, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(half_extents);
    AMBIENT_C_PLAIN_POINTER(pose);
    return code_of(ambient_collider_add_box(
        context, colliders, *half_extents, hollow, *pose, collider), status);
}

AMBIENT_C AmbientCode ambient_plain_collider_add_capsule(
    AmbientContext* context, AmbientColliderSet colliders, float radius, float half_length,
    const AmbientPose* pose, AmbientCollider* collider, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(pose);
    return code_of(ambient_collider_add_capsule(
        context, colliders, radius, half_length, *pose, collider), status);
}

AMBIENT_C AmbientCode ambient_plain_collider_add_mesh(
    AmbientContext* context, AmbientColliderSet colliders, const AmbientVec3 vertices[],
    uint32_t vertex_count, const uint32_t indices[], uint32_t index_count, const AmbientPose* pose,
    AmbientCollider* collider, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(pose);
    return code_of(ambient_collider_add_mesh(
        context, colliders, vertices, vertex_count, indices, index_count, *pose, collider), status);
}

AMBIENT_C AmbientCode ambient_plain_collider_add_walls(
    AmbientContext* context, AmbientColliderSet colliders, AmbientShape shape, float thickness,
    AmbientBool lidded, const AmbientPose* pose, AmbientCollider* collider, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(pose);
    return code_of(ambient_collider_add_walls(
        context, colliders, shape, thickness, lidded, *pose, collider), status);
}

AMBIENT_C AmbientCode ambient_plain_collider_remove(
    AmbientContext* context, AmbientColliderSet colliders, AmbientCollider collider,
    AmbientStatus* status) {
    return code_of(ambient_collider_remove(context, colliders, collider), status);
}

AMBIENT_C AmbientCode ambient_plain_collider_set_pose(
    AmbientContext* context, AmbientColliderSet colliders, AmbientCollider collider,
    const AmbientPose* pose, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(pose);
    return code_of(ambient_collider_set_pose(context, colliders, collider, *pose), status);
}

AMBIENT_C AmbientCode ambient_plain_collider_teleport(
    AmbientContext* context, AmbientColliderSet colliders, AmbientCollider collider,
    const AmbientPose* pose, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(pose);
    return code_of(ambient_collider_teleport(context, colliders, collider, *pose), status);
}

AMBIENT_C AmbientCode ambient_plain_collider_set_material(
    AmbientContext* context, AmbientColliderSet colliders, AmbientCollider collider, float friction,
    float restitution, AmbientStatus* status) {
    return code_of(ambient_collider_set_material(
        context, colliders, collider, friction, restitution), status);
}

AMBIENT_C AmbientCode ambient_plain_collider_impulse(
    AmbientContext* context, AmbientColliderSet colliders, AmbientCollider collider,
    AmbientImpulse* impulse, AmbientStatus* status) {
    return code_of(ambient_collider_impulse(context, colliders, collider, impulse), status);
}

AMBIENT_C AmbientCode ambient_plain_collider_pose(
    AmbientContext* context, AmbientColliderSet colliders, AmbientCollider collider,
    AmbientPose* pose, AmbientStatus* status) {
    return code_of(ambient_collider_pose(context, colliders, collider, pose), status);
}

AMBIENT_C AmbientCode ambient_plain_default_fluid_settings(
    AmbientFluidSettings* result, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(result);
    *result = ambient_default_fluid_settings();
    return code_of(ok, status);
}

AMBIENT_C AmbientCode ambient_plain_default_exchange_settings(
    AmbientExchangeSettings* result, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(result);
    *result = ambient_default_exchange_settings();
    return code_of(ok, status);
}

AMBIENT_C AmbientCode ambient_plain_fluid_create(
    AmbientContext* context, float particle_radius, const AmbientFluidSettings* settings,
    AmbientFluid* fluid, AmbientStatus* status) {
    return code_of(ambient_fluid_create(context, particle_radius, settings, fluid), status);
}

AMBIENT_C AmbientCode ambient_plain_fluid_create_with_method(
    AmbientContext* context, float particle_radius, AmbientFluidMethod method,
    const AmbientFluidSettings* settings, AmbientFluid* fluid, AmbientStatus* status) {
    return code_of(ambient_fluid_create_with_method(
        context, particle_radius, method, settings, fluid), status);
}

AMBIENT_C AmbientCode ambient_plain_fluid_info(
    AmbientContext* context, AmbientFluid fluid, AmbientFluidInfo* info, AmbientStatus* status) {
    return code_of(ambient_fluid_info(context, fluid, info), status);
}

AMBIENT_C AmbientCode ambient_plain_fluid_load(
    AmbientContext* context, const uint8_t bytes[], uint32_t count, AmbientFluid* fluid,
    AmbientStatus* status) {
    return code_of(ambient_fluid_load(context, bytes, count, fluid), status);
}

AMBIENT_C AmbientCode ambient_plain_fluid_restore(
    AmbientContext* context, AmbientFluid fluid, const uint8_t bytes[], uint32_t count,
    AmbientStatus* status) {
    return code_of(ambient_fluid_restore(context, fluid, bytes, count), status);
}

AMBIENT_C AmbientCode ambient_plain_fluid_fields(
    AmbientContext* context, AmbientFluid fluid, AmbientFieldSet* fields, AmbientStatus* status) {
    return code_of(ambient_fluid_fields(context, fluid, fields), status);
}

AMBIENT_C AmbientCode ambient_plain_fluid_colliders(
    AmbientContext* context, AmbientFluid fluid, AmbientColliderSet* colliders,
    AmbientStatus* status) {
    return code_of(ambient_fluid_colliders(context, fluid, colliders), status);
}

AMBIENT_C AmbientCode ambient_plain_fluid_settings(
    AmbientContext* context, AmbientFluid fluid, AmbientFluidSettings* settings,
    AmbientStatus* status) {
    return code_of(ambient_fluid_settings(context, fluid, settings), status);
}

AMBIENT_C AmbientCode ambient_plain_fluid_set_settings(
    AmbientContext* context, AmbientFluid fluid, const AmbientFluidSettings* settings,
    AmbientStatus* status) {
    return code_of(ambient_fluid_set_settings(context, fluid, settings), status);
}

AMBIENT_C AmbientCode ambient_plain_fluid_set_gravity(
    AmbientContext* context, AmbientFluid fluid, const AmbientVec3* gravity,
    AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(gravity);
    return code_of(ambient_fluid_set_gravity(context, fluid, *gravity), status);
}

AMBIENT_C AmbientCode ambient_plain_fluid_add_liquid(
    AmbientContext* context, AmbientFluid fluid, const AmbientFluidLiquid* properties,
    uint32_t* liquid, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(properties);
    return code_of(ambient_fluid_add_liquid(context, fluid, *properties, liquid), status);
}

AMBIENT_C AmbientCode ambient_plain_fluid_set_liquid(
    AmbientContext* context, AmbientFluid fluid, uint32_t liquid,
    const AmbientFluidLiquid* properties, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(properties);
    return code_of(ambient_fluid_set_liquid(context, fluid, liquid, *properties), status);
}

AMBIENT_C AmbientCode ambient_plain_fluid_reserve(
    AmbientContext* context, AmbientFluid fluid, uint32_t count, AmbientStatus* status) {
    return code_of(ambient_fluid_reserve(context, fluid, count), status);
}

AMBIENT_C AmbientCode ambient_plain_fluid_add(
    AmbientContext* context, AmbientFluid fluid, const AmbientVec3 positions[], uint32_t count,
    const AmbientFluidSpawn* spawn, AmbientParticle particles[], AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(spawn);
    return code_of(ambient_fluid_add(context, fluid, positions, count, *spawn, particles), status);
}

AMBIENT_C AmbientCode ambient_plain_fluid_add_block(
    AmbientContext* context, AmbientFluid fluid, const AmbientVec3* low_corner,
    const AmbientVec3* high_corner, const AmbientFluidSpawn* spawn, uint32_t* added,
    AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(low_corner);
    AMBIENT_C_PLAIN_POINTER(high_corner);
    AMBIENT_C_PLAIN_POINTER(spawn);
    return code_of(ambient_fluid_add_block(
        context, fluid, *low_corner, *high_corner, *spawn, added), status);
}

AMBIENT_C AmbientCode ambient_plain_fluid_remove(
    AmbientContext* context, AmbientFluid fluid, AmbientParticle particle, AmbientStatus* status) {
    return code_of(ambient_fluid_remove(context, fluid, particle), status);
}

AMBIENT_C AmbientCode ambient_plain_fluid_clear(
    AmbientContext* context, AmbientFluid fluid, AmbientStatus* status) {
    return code_of(ambient_fluid_clear(context, fluid), status);
}

AMBIENT_C AmbientCode ambient_plain_fluid_teleport(
    AmbientContext* context, AmbientFluid fluid, const AmbientPose* change, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(change);
    return code_of(ambient_fluid_teleport(context, fluid, *change), status);
}

AMBIENT_C AmbientCode ambient_plain_fluid_shift_origin(
    AmbientContext* context, AmbientFluid fluid, const AmbientVec3* offset, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(offset);
    return code_of(ambient_fluid_shift_origin(context, fluid, *offset), status);
}

AMBIENT_C AmbientCode ambient_plain_fluid_step(
    AmbientContext* context, AmbientFluid fluid, float dt, AmbientFluidReport* report,
    AmbientStatus* status) {
    return code_of(ambient_fluid_step(context, fluid, dt, report), status);
}

AMBIENT_C AmbientCode ambient_plain_fluid_positions(
    AmbientContext* context, AmbientFluid fluid, AmbientVec3 positions[], uint32_t capacity,
    uint32_t* count, AmbientStatus* status) {
    return code_of(ambient_fluid_positions(context, fluid, positions, capacity, count), status);
}

AMBIENT_C AmbientCode ambient_plain_fluid_velocities(
    AmbientContext* context, AmbientFluid fluid, AmbientVec3 velocities[], uint32_t capacity,
    uint32_t* count, AmbientStatus* status) {
    return code_of(ambient_fluid_velocities(context, fluid, velocities, capacity, count), status);
}

AMBIENT_C AmbientCode ambient_plain_fluid_liquid_ids(
    AmbientContext* context, AmbientFluid fluid, uint32_t liquids[], uint32_t capacity,
    uint32_t* count, AmbientStatus* status) {
    return code_of(ambient_fluid_liquid_ids(context, fluid, liquids, capacity, count), status);
}

AMBIENT_C AmbientCode ambient_plain_fluid_particles(
    AmbientContext* context, AmbientFluid fluid, AmbientParticle particles[], uint32_t capacity,
    uint32_t* count, AmbientStatus* status) {
    return code_of(ambient_fluid_particles(context, fluid, particles, capacity, count), status);
}

AMBIENT_C AmbientCode ambient_plain_fluid_row_of(
    AmbientContext* context, AmbientFluid fluid, AmbientParticle particle, uint32_t* row,
    AmbientStatus* status) {
    return code_of(ambient_fluid_row_of(context, fluid, particle, row), status);
}

AMBIENT_C AmbientCode ambient_plain_fluid_set_velocities(
    AmbientContext* context, AmbientFluid fluid, const AmbientVec3 velocities[], uint32_t count,
    AmbientStatus* status) {
    return code_of(ambient_fluid_set_velocities(context, fluid, velocities, count), status);
}

AMBIENT_C AmbientCode ambient_plain_exchange_create(
    AmbientContext* context, AmbientWorld world, AmbientFluid fluid,
    const AmbientExchangeSettings* settings, AmbientExchange* exchange, AmbientStatus* status) {
    return code_of(ambient_exchange_create(context, world, fluid, settings, exchange), status);
}

AMBIENT_C AmbientCode ambient_plain_exchange_load(
    AmbientContext* context, AmbientWorld world, AmbientFluid fluid, const uint8_t bytes[],
    uint32_t count, AmbientExchange* exchange, AmbientStatus* status) {
    return code_of(ambient_exchange_load(context, world, fluid, bytes, count, exchange), status);
}

AMBIENT_C AmbientCode ambient_plain_exchange_restore(
    AmbientContext* context, AmbientExchange exchange, const uint8_t bytes[], uint32_t count,
    AmbientStatus* status) {
    return code_of(ambient_exchange_restore(context, exchange, bytes, count), status);
}

AMBIENT_C AmbientCode ambient_plain_exchange_reserve(
    AmbientContext* context, AmbientExchange exchange, uint32_t count, AmbientStatus* status) {
    return code_of(ambient_exchange_reserve(context, exchange, count), status);
}

AMBIENT_C AmbientCode ambient_plain_exchange_link(
    AmbientContext* context, AmbientExchange exchange, AmbientVessel vessel, float wall_thickness,
    float friction, AmbientStatus* status) {
    return code_of(ambient_exchange_link(
        context, exchange, vessel, wall_thickness, friction), status);
}

AMBIENT_C AmbientCode ambient_plain_exchange_unlink(
    AmbientContext* context, AmbientExchange exchange, AmbientVessel vessel,
    AmbientStatus* status) {
    return code_of(ambient_exchange_unlink(context, exchange, vessel), status);
}

AMBIENT_C AmbientCode ambient_plain_exchange_walls(
    AmbientContext* context, AmbientExchange exchange, AmbientVessel vessel, AmbientCollider* walls,
    AmbientStatus* status) {
    return code_of(ambient_exchange_walls(context, exchange, vessel, walls), status);
}

AMBIENT_C AmbientCode ambient_plain_exchange_teleport(
    AmbientContext* context, AmbientExchange exchange, AmbientVessel vessel,
    const AmbientPose* pose, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(pose);
    return code_of(ambient_exchange_teleport(context, exchange, vessel, *pose), status);
}

AMBIENT_C AmbientCode ambient_plain_exchange_shift_origin(
    AmbientContext* context, AmbientExchange exchange, const AmbientVec3* offset,
    AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(offset);
    return code_of(ambient_exchange_shift_origin(context, exchange, *offset), status);
}

AMBIENT_C AmbientCode ambient_plain_exchange_step(
    AmbientContext* context, AmbientExchange exchange, float dt, AmbientExchangeReport* report,
    AmbientStatus* status) {
    return code_of(ambient_exchange_step(context, exchange, dt, report), status);
}

AMBIENT_C AmbientCode ambient_plain_default_emitter_settings(
    AmbientEmitterSettings* result, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(result);
    *result = ambient_default_emitter_settings();
    return code_of(ok, status);
}

AMBIENT_C AmbientCode ambient_plain_default_particle_state(
    AmbientParticleState* result, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(result);
    *result = ambient_default_particle_state();
    return code_of(ok, status);
}

AMBIENT_C AmbientCode ambient_plain_default_particle_system_settings(
    AmbientParticleSystemSettings* result, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(result);
    *result = ambient_default_particle_system_settings();
    return code_of(ok, status);
}

AMBIENT_C AmbientCode ambient_plain_emitter_create(
    AmbientContext* context, const AmbientEmitterSettings* settings, const AmbientPose* pose,
    AmbientEmitter* emitter, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(pose);
    return code_of(ambient_emitter_create(context, settings, *pose, emitter), status);
}

AMBIENT_C AmbientCode ambient_plain_emitter_load(
    AmbientContext* context, const uint8_t bytes[], uint32_t count, AmbientEmitter* emitter,
    AmbientStatus* status) {
    return code_of(ambient_emitter_load(context, bytes, count, emitter), status);
}

AMBIENT_C AmbientCode ambient_plain_emitter_restore(
    AmbientContext* context, AmbientEmitter emitter, const uint8_t bytes[], uint32_t count,
    AmbientStatus* status) {
    return code_of(ambient_emitter_restore(context, emitter, bytes, count), status);
}

AMBIENT_C AmbientCode ambient_plain_emitter_settings(
    AmbientContext* context, AmbientEmitter emitter, AmbientEmitterSettings* settings,
    AmbientStatus* status) {
    return code_of(ambient_emitter_settings(context, emitter, settings), status);
}

AMBIENT_C AmbientCode ambient_plain_emitter_set_settings(
    AmbientContext* context, AmbientEmitter emitter, const AmbientEmitterSettings* settings,
    AmbientStatus* status) {
    return code_of(ambient_emitter_set_settings(context, emitter, settings), status);
}

AMBIENT_C AmbientCode ambient_plain_emitter_set_pose(
    AmbientContext* context, AmbientEmitter emitter, const AmbientPose* pose,
    AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(pose);
    return code_of(ambient_emitter_set_pose(context, emitter, *pose), status);
}

AMBIENT_C AmbientCode ambient_plain_emitter_teleport(
    AmbientContext* context, AmbientEmitter emitter, const AmbientPose* pose,
    AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(pose);
    return code_of(ambient_emitter_teleport(context, emitter, *pose), status);
}

AMBIENT_C AmbientCode ambient_plain_emitter_shift_origin(
    AmbientContext* context, AmbientEmitter emitter, const AmbientVec3* offset,
    AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(offset);
    return code_of(ambient_emitter_shift_origin(context, emitter, *offset), status);
}

AMBIENT_C AmbientCode ambient_plain_emitter_burst(
    AmbientContext* context, AmbientEmitter emitter, uint32_t count, AmbientStatus* status) {
    return code_of(ambient_emitter_burst(context, emitter, count), status);
}

AMBIENT_C AmbientCode ambient_plain_emitter_step(
    AmbientContext* context, AmbientEmitter emitter, float dt, AmbientParticleState births[],
    uint32_t capacity, uint32_t* count, AmbientStatus* status) {
    return code_of(ambient_emitter_step(context, emitter, dt, births, capacity, count), status);
}

AMBIENT_C AmbientCode ambient_plain_fluid_emit(
    AmbientContext* context, AmbientFluid fluid, AmbientEmitter emitter, float dt,
    uint64_t* left_out, AmbientStatus* status) {
    return code_of(ambient_fluid_emit(context, fluid, emitter, dt, left_out), status);
}

AMBIENT_C AmbientCode ambient_plain_particle_system_create(
    AmbientContext* context, const AmbientParticleSystemSettings* settings,
    AmbientParticleSystem* system, AmbientStatus* status) {
    return code_of(ambient_particle_system_create(context, settings, system), status);
}

AMBIENT_C AmbientCode ambient_plain_particle_system_load(
    AmbientContext* context, const uint8_t bytes[], uint32_t count, AmbientParticleSystem* system,
    AmbientStatus* status) {
    return code_of(ambient_particle_system_load(context, bytes, count, system), status);
}

AMBIENT_C AmbientCode ambient_plain_particle_system_restore(
    AmbientContext* context, AmbientParticleSystem system, const uint8_t bytes[], uint32_t count,
    AmbientStatus* status) {
    return code_of(ambient_particle_system_restore(context, system, bytes, count), status);
}

AMBIENT_C AmbientCode ambient_plain_particle_system_fields(
    AmbientContext* context, AmbientParticleSystem system, AmbientFieldSet* fields,
    AmbientStatus* status) {
    return code_of(ambient_particle_system_fields(context, system, fields), status);
}

AMBIENT_C AmbientCode ambient_plain_particle_system_colliders(
    AmbientContext* context, AmbientParticleSystem system, AmbientColliderSet* colliders,
    AmbientStatus* status) {
    return code_of(ambient_particle_system_colliders(context, system, colliders), status);
}

AMBIENT_C AmbientCode ambient_plain_particle_system_settings(
    AmbientContext* context, AmbientParticleSystem system, AmbientParticleSystemSettings* settings,
    AmbientStatus* status) {
    return code_of(ambient_particle_system_settings(context, system, settings), status);
}

AMBIENT_C AmbientCode ambient_plain_particle_system_set_settings(
    AmbientContext* context, AmbientParticleSystem system,
    const AmbientParticleSystemSettings* settings, AmbientStatus* status) {
    return code_of(ambient_particle_system_set_settings(context, system, settings), status);
}

AMBIENT_C AmbientCode ambient_plain_particle_system_add(
    AmbientContext* context, AmbientParticleSystem system, const AmbientParticleState* state,
    AmbientSystemParticle* particle, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(state);
    return code_of(ambient_particle_system_add(context, system, *state, particle), status);
}

AMBIENT_C AmbientCode ambient_plain_particle_system_remove(
    AmbientContext* context, AmbientParticleSystem system, AmbientSystemParticle particle,
    AmbientStatus* status) {
    return code_of(ambient_particle_system_remove(context, system, particle), status);
}

AMBIENT_C AmbientCode ambient_plain_particle_system_step(
    AmbientContext* context, AmbientParticleSystem system, float dt,
    const AmbientEmitter emitters[], uint32_t emitter_count, AmbientParticleSystemReport* report,
    AmbientStatus* status) {
    return code_of(ambient_particle_system_step(
        context, system, dt, emitters, emitter_count, report), status);
}

AMBIENT_C AmbientCode ambient_plain_particle_system_states(
    AmbientContext* context, AmbientParticleSystem system, AmbientParticleState states[],
    uint32_t capacity, uint32_t* count, AmbientStatus* status) {
    return code_of(ambient_particle_system_states(
        context, system, states, capacity, count), status);
}

AMBIENT_C AmbientCode ambient_plain_particle_system_particles(
    AmbientContext* context, AmbientParticleSystem system, AmbientSystemParticle particles[],
    uint32_t capacity, uint32_t* count, AmbientStatus* status) {
    return code_of(ambient_particle_system_particles(
        context, system, particles, capacity, count), status);
}

AMBIENT_C AmbientCode ambient_plain_particle_system_row_of(
    AmbientContext* context, AmbientParticleSystem system, AmbientSystemParticle particle,
    uint32_t* row, AmbientStatus* status) {
    return code_of(ambient_particle_system_row_of(context, system, particle, row), status);
}

AMBIENT_C AmbientCode ambient_plain_particle_system_teleport(
    AmbientContext* context, AmbientParticleSystem system, const AmbientPose* change,
    AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(change);
    return code_of(ambient_particle_system_teleport(context, system, *change), status);
}

AMBIENT_C AmbientCode ambient_plain_particle_system_shift_origin(
    AmbientContext* context, AmbientParticleSystem system, const AmbientVec3* offset,
    AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(offset);
    return code_of(ambient_particle_system_shift_origin(context, system, *offset), status);
}

AMBIENT_C AmbientCode ambient_plain_fluid_body_box(
    const AmbientVec3* half_extents, float density, AmbientFluidBody* result,
    AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(half_extents);
    AMBIENT_C_PLAIN_POINTER(result);
    *result = ambient_fluid_body_box(*half_extents, density);
    return code_of(ok, status);
}

AMBIENT_C AmbientCode ambient_plain_fluid_body_sphere(
    float radius, float density, AmbientFluidBody* result, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(result);
    *result = ambient_fluid_body_sphere(radius, density);
    return code_of(ok, status);
}

AMBIENT_C AmbientCode ambient_plain_fluid_set_body(
    AmbientContext* context, AmbientFluid fluid, AmbientCollider collider,
    const AmbientFluidBody* body, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(body);
    return code_of(ambient_fluid_set_body(context, fluid, collider, *body), status);
}

AMBIENT_C AmbientCode ambient_plain_fluid_body(
    AmbientContext* context, AmbientFluid fluid, AmbientCollider collider, AmbientFluidBody* body,
    AmbientStatus* status) {
    return code_of(ambient_fluid_body(context, fluid, collider, body), status);
}

AMBIENT_C AmbientCode ambient_plain_fluid_remove_body(
    AmbientContext* context, AmbientFluid fluid, AmbientCollider collider, AmbientStatus* status) {
    return code_of(ambient_fluid_remove_body(context, fluid, collider), status);
}

AMBIENT_C AmbientCode ambient_plain_fluid_cast_ray(
    AmbientContext* context, AmbientFluid fluid, const AmbientVec3* start,
    const AmbientVec3* direction, float reach, AmbientFluidHit* hit, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(start);
    AMBIENT_C_PLAIN_POINTER(direction);
    return code_of(ambient_fluid_cast_ray(context, fluid, *start, *direction, reach, hit), status);
}

AMBIENT_C AmbientCode ambient_plain_fluid_contents_of_box(
    AmbientContext* context, AmbientFluid fluid, const AmbientPose* pose,
    const AmbientVec3* half_extents, AmbientFluidContents* contents, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(pose);
    AMBIENT_C_PLAIN_POINTER(half_extents);
    return code_of(ambient_fluid_contents_of_box(
        context, fluid, *pose, *half_extents, contents), status);
}

AMBIENT_C AmbientCode ambient_plain_fluid_particles_in_box(
    AmbientContext* context, AmbientFluid fluid, const AmbientPose* pose,
    const AmbientVec3* half_extents, AmbientParticle particles[], uint32_t capacity,
    uint32_t* count, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(pose);
    AMBIENT_C_PLAIN_POINTER(half_extents);
    return code_of(ambient_fluid_particles_in_box(
        context, fluid, *pose, *half_extents, particles, capacity, count), status);
}

AMBIENT_C AmbientCode ambient_plain_fluid_set_colour(
    AmbientContext* context, AmbientFluid fluid, uint32_t liquid, const AmbientColour* colour,
    AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(colour);
    return code_of(ambient_fluid_set_colour(context, fluid, liquid, *colour), status);
}

AMBIENT_C AmbientCode ambient_plain_fluid_colour(
    AmbientContext* context, AmbientFluid fluid, uint32_t liquid, AmbientColour* colour,
    AmbientStatus* status) {
    return code_of(ambient_fluid_colour(context, fluid, liquid, colour), status);
}

AMBIENT_C AmbientCode ambient_plain_fluid_mesh_create(
    AmbientContext* context, AmbientFluidMesh* mesh, AmbientStatus* status) {
    return code_of(ambient_fluid_mesh_create(context, mesh), status);
}

AMBIENT_C AmbientCode ambient_plain_fluid_mesh_update(
    AmbientContext* context, AmbientFluidMesh mesh, AmbientFluid fluid, AmbientFluidMeshSize* size,
    AmbientStatus* status) {
    return code_of(ambient_fluid_mesh_update(context, mesh, fluid, size), status);
}

AMBIENT_C AmbientCode ambient_plain_fluid_mesh_write(
    AmbientContext* context, AmbientFluidMesh mesh, AmbientVec3 positions[], AmbientVec3 normals[],
    AmbientVec3 velocities[], AmbientColour colours[], uint32_t vertex_capacity, uint32_t indices[],
    uint32_t index_capacity, AmbientStatus* status) {
    return code_of(ambient_fluid_mesh_write(
        context, mesh, positions, normals, velocities, colours, vertex_capacity, indices,
        index_capacity), status);
}

AMBIENT_C AmbientCode ambient_plain_default_spray_settings(
    AmbientSpraySettings* result, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(result);
    *result = ambient_default_spray_settings();
    return code_of(ok, status);
}

AMBIENT_C AmbientCode ambient_plain_spray_create(
    AmbientContext* context, const AmbientSpraySettings* settings, AmbientSpray* spray,
    AmbientStatus* status) {
    return code_of(ambient_spray_create(context, settings, spray), status);
}

AMBIENT_C AmbientCode ambient_plain_spray_step(
    AmbientContext* context, AmbientSpray spray, AmbientFluid fluid, float dt, uint32_t* left_out,
    AmbientStatus* status) {
    return code_of(ambient_spray_step(context, spray, fluid, dt, left_out), status);
}

AMBIENT_C AmbientCode ambient_plain_spray_particles(
    AmbientContext* context, AmbientSpray spray, AmbientSprayParticle particles[],
    uint32_t capacity, uint32_t* count, AmbientStatus* status) {
    return code_of(ambient_spray_particles(context, spray, particles, capacity, count), status);
}

AMBIENT_C AmbientCode ambient_plain_spray_clear(
    AmbientContext* context, AmbientSpray spray, AmbientStatus* status) {
    return code_of(ambient_spray_clear(context, spray), status);
}

AMBIENT_C AmbientCode ambient_plain_spray_shift_origin(
    AmbientContext* context, AmbientSpray spray, const AmbientVec3* offset, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(offset);
    return code_of(ambient_spray_shift_origin(context, spray, *offset), status);
}

AMBIENT_C AmbientCode ambient_plain_hull_create(
    AmbientContext* context, const AmbientVec3 points[], uint32_t count, AmbientHull* hull,
    AmbientStatus* status) {
    return code_of(ambient_hull_create(context, points, count, hull), status);
}

AMBIENT_C AmbientCode ambient_plain_hull_create_simplified(
    AmbientContext* context, AmbientHull hull, uint32_t max_vertices, uint32_t max_planes,
    AmbientHull* simplified, AmbientStatus* status) {
    return code_of(ambient_hull_create_simplified(
        context, hull, max_vertices, max_planes, simplified), status);
}

AMBIENT_C AmbientCode ambient_plain_hull_create_clipped(
    AmbientContext* context, AmbientHull hull, const AmbientPlane* plane, AmbientHull* clipped,
    AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(plane);
    return code_of(ambient_hull_create_clipped(context, hull, *plane, clipped), status);
}

AMBIENT_C AmbientCode ambient_plain_hull_info(
    AmbientContext* context, AmbientHull hull, AmbientHullInfo* info, AmbientStatus* status) {
    return code_of(ambient_hull_info(context, hull, info), status);
}

AMBIENT_C AmbientCode ambient_plain_hull_vertices(
    AmbientContext* context, AmbientHull hull, AmbientVec3 vertices[], uint32_t capacity,
    uint32_t* count, AmbientStatus* status) {
    return code_of(ambient_hull_vertices(context, hull, vertices, capacity, count), status);
}

AMBIENT_C AmbientCode ambient_plain_hull_indices(
    AmbientContext* context, AmbientHull hull, uint32_t indices[], uint32_t capacity,
    uint32_t* count, AmbientStatus* status) {
    return code_of(ambient_hull_indices(context, hull, indices, capacity, count), status);
}

AMBIENT_C AmbientCode ambient_plain_hull_planes(
    AmbientContext* context, AmbientHull hull, AmbientPlane planes[], uint32_t capacity,
    uint32_t* count, AmbientStatus* status) {
    return code_of(ambient_hull_planes(context, hull, planes, capacity, count), status);
}

AMBIENT_C AmbientCode ambient_plain_hull_contains(
    AmbientContext* context, AmbientHull hull, const AmbientVec3 points[], uint32_t count,
    uint8_t inside[], AmbientStatus* status) {
    return code_of(ambient_hull_contains(context, hull, points, count, inside), status);
}

AMBIENT_C AmbientCode ambient_plain_distance_field_create(
    AmbientContext* context, const AmbientDistanceGrid* grid, const float samples[], uint32_t count,
    AmbientDistanceField* field, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(grid);
    return code_of(ambient_distance_field_create(context, *grid, samples, count, field), status);
}

AMBIENT_C AmbientCode ambient_plain_distance_field_bake(
    AmbientContext* context, const AmbientVec3 vertices[], uint32_t vertex_count,
    const uint32_t indices[], uint32_t index_count, float spacing, AmbientBool hollow,
    AmbientDistanceField* field, AmbientStatus* status) {
    return code_of(ambient_distance_field_bake(
        context, vertices, vertex_count, indices, index_count, spacing, hollow, field), status);
}

AMBIENT_C AmbientCode ambient_plain_distance_field_load(
    AmbientContext* context, const uint8_t bytes[], uint32_t count, AmbientDistanceField* field,
    AmbientStatus* status) {
    return code_of(ambient_distance_field_load(context, bytes, count, field), status);
}

AMBIENT_C AmbientCode ambient_plain_distance_field_at(
    AmbientContext* context, AmbientDistanceField field, const AmbientVec3* point,
    AmbientSurfaceDistance* distance, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(point);
    return code_of(ambient_distance_field_at(context, field, *point, distance), status);
}

AMBIENT_C AmbientCode ambient_plain_collider_add_hull(
    AmbientContext* context, AmbientColliderSet colliders, AmbientHull hull,
    const AmbientPose* pose, AmbientCollider* collider, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(pose);
    return code_of(ambient_collider_add_hull(context, colliders, hull, *pose, collider), status);
}

AMBIENT_C AmbientCode ambient_plain_collider_add_distance_field(
    AmbientContext* context, AmbientColliderSet colliders, AmbientDistanceField field,
    const AmbientPose* pose, AmbientCollider* collider, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(pose);
    return code_of(ambient_collider_add_distance_field(
        context, colliders, field, *pose, collider), status);
}

AMBIENT_C AmbientCode ambient_plain_default_walker_settings(
    AmbientWalkerSettings* result, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(result);
    *result = ambient_default_walker_settings();
    return code_of(ok, status);
}

AMBIENT_C AmbientCode ambient_plain_hyperbolic_distance(
    const AmbientVec2* a, const AmbientVec2* b, float* distance, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(a);
    AMBIENT_C_PLAIN_POINTER(b);
    return code_of(ambient_hyperbolic_distance(*a, *b, distance), status);
}

AMBIENT_C AmbientCode ambient_plain_isometry_compose(
    const AmbientIsometry* outer, const AmbientIsometry* inner, AmbientIsometry* composed,
    AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(outer);
    AMBIENT_C_PLAIN_POINTER(inner);
    return code_of(ambient_isometry_compose(*outer, *inner, composed), status);
}

AMBIENT_C AmbientCode ambient_plain_isometry_inverse(
    const AmbientIsometry* isometry, AmbientIsometry* inverse, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(isometry);
    return code_of(ambient_isometry_inverse(*isometry, inverse), status);
}

AMBIENT_C AmbientCode ambient_plain_isometry_apply(
    const AmbientIsometry* isometry, const AmbientVec2 points[], uint32_t count,
    AmbientVec2 moved[], AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(isometry);
    return code_of(ambient_isometry_apply(*isometry, points, count, moved), status);
}

AMBIENT_C AmbientCode ambient_plain_walker_create(
    AmbientContext* context, const AmbientWalkerSettings* settings, AmbientWalker* walker,
    AmbientStatus* status) {
    return code_of(ambient_walker_create(context, settings, walker), status);
}

AMBIENT_C AmbientCode ambient_plain_walker_load(
    AmbientContext* context, const uint8_t bytes[], uint32_t count, AmbientWalker* walker,
    AmbientStatus* status) {
    return code_of(ambient_walker_load(context, bytes, count, walker), status);
}

AMBIENT_C AmbientCode ambient_plain_walker_walk(
    AmbientContext* context, AmbientWalker walker, const AmbientVec2* displacement,
    AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(displacement);
    return code_of(ambient_walker_walk(context, walker, *displacement), status);
}

AMBIENT_C AmbientCode ambient_plain_walker_slide(
    AmbientContext* context, AmbientWalker walker, const AmbientVec2* displacement,
    AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(displacement);
    return code_of(ambient_walker_slide(context, walker, *displacement), status);
}

AMBIENT_C AmbientCode ambient_plain_walker_turn(
    AmbientContext* context, AmbientWalker walker, float angle, AmbientStatus* status) {
    return code_of(ambient_walker_turn(context, walker, angle), status);
}

AMBIENT_C AmbientCode ambient_plain_walker_recentre(
    AmbientContext* context, AmbientWalker walker, float fraction, AmbientStatus* status) {
    return code_of(ambient_walker_recentre(context, walker, fraction), status);
}

AMBIENT_C AmbientCode ambient_plain_walker_teleport(
    AmbientContext* context, AmbientWalker walker, const AmbientIsometry* world,
    const AmbientIsometry* view, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(world);
    AMBIENT_C_PLAIN_POINTER(view);
    return code_of(ambient_walker_teleport(context, walker, *world, *view), status);
}

AMBIENT_C AmbientCode ambient_plain_walker_state(
    AmbientContext* context, AmbientWalker walker, AmbientWalkerState* state,
    AmbientStatus* status) {
    return code_of(ambient_walker_state(context, walker, state), status);
}

AMBIENT_C AmbientCode ambient_plain_walker_encode(
    AmbientContext* context, AmbientWalker walker, uint8_t bytes[], uint32_t capacity,
    uint32_t* count, AmbientStatus* status) {
    return code_of(ambient_walker_encode(context, walker, bytes, capacity, count), status);
}

AMBIENT_C AmbientCode ambient_plain_walker_sighting(
    AmbientContext* context, AmbientWalker walker, const uint8_t bytes[], uint32_t count,
    AmbientSighting* sighting, AmbientStatus* status) {
    return code_of(ambient_walker_sighting(context, walker, bytes, count, sighting), status);
}

AMBIENT_C AmbientCode ambient_plain_walker_join(
    AmbientContext* context, AmbientWalker walker, const uint8_t bytes[], uint32_t count,
    const AmbientIsometry* view, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(view);
    return code_of(ambient_walker_join(context, walker, bytes, count, *view), status);
}

AMBIENT_C AmbientCode ambient_plain_tiling_create(
    AmbientContext* context, int32_t sides, int32_t tiles_at_corner, int32_t layers,
    AmbientTiling* tiling, AmbientStatus* status) {
    return code_of(ambient_tiling_create(context, sides, tiles_at_corner, layers, tiling), status);
}

AMBIENT_C AmbientCode ambient_plain_tiling_isometries(
    AmbientContext* context, AmbientTiling tiling, AmbientIsometry isometries[], uint32_t capacity,
    uint32_t* count, AmbientStatus* status) {
    return code_of(ambient_tiling_isometries(context, tiling, isometries, capacity, count), status);
}

AMBIENT_C AmbientCode ambient_plain_tiling_corners(
    AmbientContext* context, AmbientTiling tiling, AmbientVec2 corners[], uint32_t capacity,
    uint32_t* count, AmbientStatus* status) {
    return code_of(ambient_tiling_corners(context, tiling, corners, capacity, count), status);
}

AMBIENT_C AmbientCode ambient_plain_tiling_neighbours(
    AmbientContext* context, AmbientTiling tiling, uint32_t neighbours[], uint32_t capacity,
    uint32_t* count, AmbientStatus* status) {
    return code_of(ambient_tiling_neighbours(context, tiling, neighbours, capacity, count), status);
}

AMBIENT_C AmbientCode ambient_plain_tiling_locate(
    AmbientContext* context, AmbientTiling tiling, const AmbientVec2* point, uint32_t* tile,
    AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(point);
    return code_of(ambient_tiling_locate(context, tiling, *point, tile), status);
}

AMBIENT_C AmbientCode ambient_plain_default_tempo_map_settings(
    AmbientTempoMapSettings* result, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(result);
    *result = ambient_default_tempo_map_settings();
    return code_of(ok, status);
}

AMBIENT_C AmbientCode ambient_plain_default_clock_settings(
    AmbientClockSettings* result, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(result);
    *result = ambient_default_clock_settings();
    return code_of(ok, status);
}

AMBIENT_C AmbientCode ambient_plain_default_step_cursor_settings(
    AmbientStepCursorSettings* result, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(result);
    *result = ambient_default_step_cursor_settings();
    return code_of(ok, status);
}

AMBIENT_C AmbientCode ambient_plain_tempo_map_create(
    AmbientContext* context, double bpm, const AmbientTempoMapSettings* settings,
    AmbientTempoMap* tempo, AmbientStatus* status) {
    return code_of(ambient_tempo_map_create(context, bpm, settings, tempo), status);
}

AMBIENT_C AmbientCode ambient_plain_tempo_map_load(
    AmbientContext* context, const uint8_t bytes[], uint32_t count, uint32_t author,
    AmbientTempoMap* tempo, AmbientStatus* status) {
    return code_of(ambient_tempo_map_load(context, bytes, count, author, tempo), status);
}

AMBIENT_C AmbientCode ambient_plain_tempo_map_time_at(
    AmbientContext* context, AmbientTempoMap tempo, double seconds, AmbientMusicalTime* time,
    AmbientStatus* status) {
    return code_of(ambient_tempo_map_time_at(context, tempo, seconds, time), status);
}

AMBIENT_C AmbientCode ambient_plain_tempo_map_seconds_at(
    AmbientContext* context, AmbientTempoMap tempo, double beat, double* seconds,
    AmbientStatus* status) {
    return code_of(ambient_tempo_map_seconds_at(context, tempo, beat, seconds), status);
}

AMBIENT_C AmbientCode ambient_plain_tempo_map_bar_start(
    AmbientContext* context, AmbientTempoMap tempo, int64_t bar, double* beat,
    AmbientStatus* status) {
    return code_of(ambient_tempo_map_bar_start(context, tempo, bar, beat), status);
}

AMBIENT_C AmbientCode ambient_plain_tempo_map_next_safe_bar(
    AmbientContext* context, AmbientTempoMap tempo, double committed_seconds, int64_t* bar,
    AmbientStatus* status) {
    return code_of(ambient_tempo_map_next_safe_bar(context, tempo, committed_seconds, bar), status);
}

AMBIENT_C AmbientCode ambient_plain_tempo_map_change_tempo(
    AmbientContext* context, AmbientTempoMap tempo, double beat, double bpm,
    AmbientStatus* status) {
    return code_of(ambient_tempo_map_change_tempo(context, tempo, beat, bpm), status);
}

AMBIENT_C AmbientCode ambient_plain_tempo_map_change_metre(
    AmbientContext* context, AmbientTempoMap tempo, int64_t bar, const AmbientMetre* metre,
    AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(metre);
    return code_of(ambient_tempo_map_change_metre(context, tempo, bar, *metre), status);
}

AMBIENT_C AmbientCode ambient_plain_tempo_map_change_swing(
    AmbientContext* context, AmbientTempoMap tempo, int64_t bar, double ratio, int32_t note,
    AmbientStatus* status) {
    return code_of(ambient_tempo_map_change_swing(context, tempo, bar, ratio, note), status);
}

AMBIENT_C AmbientCode ambient_plain_tempo_map_add_ramp(
    AmbientContext* context, AmbientTempoMap tempo, double from_beat, double to_beat, double bpm,
    AmbientStatus* status) {
    return code_of(ambient_tempo_map_add_ramp(context, tempo, from_beat, to_beat, bpm), status);
}

AMBIENT_C AmbientCode ambient_plain_tempo_map_add_stop(
    AmbientContext* context, AmbientTempoMap tempo, double beat, double seconds,
    AmbientStatus* status) {
    return code_of(ambient_tempo_map_add_stop(context, tempo, beat, seconds), status);
}

AMBIENT_C AmbientCode ambient_plain_tempo_map_add_warp(
    AmbientContext* context, AmbientTempoMap tempo, double from_beat, double to_beat,
    AmbientStatus* status) {
    return code_of(ambient_tempo_map_add_warp(context, tempo, from_beat, to_beat), status);
}

AMBIENT_C AmbientCode ambient_plain_tempo_map_add_loop(
    AmbientContext* context, AmbientTempoMap tempo, double from_beat, double to_beat,
    int32_t passes, AmbientStatus* status) {
    return code_of(ambient_tempo_map_add_loop(context, tempo, from_beat, to_beat, passes), status);
}

AMBIENT_C AmbientCode ambient_plain_tempo_map_remove_ramp(
    AmbientContext* context, AmbientTempoMap tempo, double from_beat, AmbientStatus* status) {
    return code_of(ambient_tempo_map_remove_ramp(context, tempo, from_beat), status);
}

AMBIENT_C AmbientCode ambient_plain_tempo_map_remove_stop(
    AmbientContext* context, AmbientTempoMap tempo, double beat, AmbientStatus* status) {
    return code_of(ambient_tempo_map_remove_stop(context, tempo, beat), status);
}

AMBIENT_C AmbientCode ambient_plain_tempo_map_remove_warp(
    AmbientContext* context, AmbientTempoMap tempo, double from_beat, AmbientStatus* status) {
    return code_of(ambient_tempo_map_remove_warp(context, tempo, from_beat), status);
}

AMBIENT_C AmbientCode ambient_plain_tempo_map_remove_loop(
    AmbientContext* context, AmbientTempoMap tempo, double to_beat, AmbientStatus* status) {
    return code_of(ambient_tempo_map_remove_loop(context, tempo, to_beat), status);
}

AMBIENT_C AmbientCode ambient_plain_tempo_map_leave_loop(
    AmbientContext* context, AmbientTempoMap tempo, double committed_seconds,
    AmbientStatus* status) {
    return code_of(ambient_tempo_map_leave_loop(context, tempo, committed_seconds), status);
}

AMBIENT_C AmbientCode ambient_plain_tempo_map_pin(
    AmbientContext* context, AmbientTempoMap tempo, double seconds, AmbientStatus* status) {
    return code_of(ambient_tempo_map_pin(context, tempo, seconds), status);
}

AMBIENT_C AmbientCode ambient_plain_tempo_map_forget_before(
    AmbientContext* context, AmbientTempoMap tempo, double seconds, AmbientStatus* status) {
    return code_of(ambient_tempo_map_forget_before(context, tempo, seconds), status);
}

AMBIENT_C AmbientCode ambient_plain_tempo_map_position_at(
    AmbientContext* context, AmbientTempoMap tempo, double seconds, AmbientChartPosition* position,
    AmbientStatus* status) {
    return code_of(ambient_tempo_map_position_at(context, tempo, seconds, position), status);
}

AMBIENT_C AmbientCode ambient_plain_tempo_map_bar_beat_at(
    AmbientContext* context, AmbientTempoMap tempo, double seconds, AmbientBarBeat* time,
    AmbientStatus* status) {
    return code_of(ambient_tempo_map_bar_beat_at(context, tempo, seconds, time), status);
}

AMBIENT_C AmbientCode ambient_plain_tempo_map_running_bar_beat_at(
    AmbientContext* context, AmbientTempoMap tempo, double seconds, const AmbientMetre* metre,
    AmbientBarBeat* time, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(metre);
    return code_of(ambient_tempo_map_running_bar_beat_at(
        context, tempo, seconds, *metre, time), status);
}

AMBIENT_C AmbientCode ambient_plain_tempo_map_seconds_in_pass(
    AmbientContext* context, AmbientTempoMap tempo, double beat, int64_t pass, double* seconds,
    AmbientStatus* status) {
    return code_of(ambient_tempo_map_seconds_in_pass(context, tempo, beat, pass, seconds), status);
}

AMBIENT_C AmbientCode ambient_plain_tempo_map_is_skipped(
    AmbientContext* context, AmbientTempoMap tempo, double beat, AmbientBool* skipped,
    AmbientStatus* status) {
    return code_of(ambient_tempo_map_is_skipped(context, tempo, beat, skipped), status);
}

AMBIENT_C AmbientCode ambient_plain_tempo_map_restart(
    AmbientContext* context, AmbientTempoMap tempo, double origin_seconds, double bpm,
    const AmbientMetre* metre, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(metre);
    return code_of(ambient_tempo_map_restart(context, tempo, origin_seconds, bpm, *metre), status);
}

AMBIENT_C AmbientCode ambient_plain_tempo_map_revision(
    AmbientContext* context, AmbientTempoMap tempo, uint32_t* revision, AmbientStatus* status) {
    return code_of(ambient_tempo_map_revision(context, tempo, revision), status);
}

AMBIENT_C AmbientCode ambient_plain_tempo_map_save_since(
    AmbientContext* context, AmbientTempoMap tempo, uint32_t revision, uint8_t bytes[],
    uint32_t capacity, uint32_t* count, AmbientStatus* status) {
    return code_of(ambient_tempo_map_save_since(
        context, tempo, revision, bytes, capacity, count), status);
}

AMBIENT_C AmbientCode ambient_plain_tempo_map_apply(
    AmbientContext* context, AmbientTempoMap tempo, const uint8_t bytes[], uint32_t count,
    AmbientStatus* status) {
    return code_of(ambient_tempo_map_apply(context, tempo, bytes, count), status);
}

AMBIENT_C AmbientCode ambient_plain_clock_create(
    AmbientContext* context, const AmbientClockSettings* settings, AmbientClock* clock,
    AmbientStatus* status) {
    return code_of(ambient_clock_create(context, settings, clock), status);
}

AMBIENT_C AmbientCode ambient_plain_clock_observe_ping(
    AmbientContext* context, AmbientClock clock, double sent, double server, double received,
    AmbientStatus* status) {
    return code_of(ambient_clock_observe_ping(context, clock, sent, server, received), status);
}

AMBIENT_C AmbientCode ambient_plain_clock_observe_server(
    AmbientContext* context, AmbientClock clock, double local, double server,
    AmbientStatus* status) {
    return code_of(ambient_clock_observe_server(context, clock, local, server), status);
}

AMBIENT_C AmbientCode ambient_plain_clock_observe_audio(
    AmbientContext* context, AmbientClock clock, double local, double audio,
    AmbientStatus* status) {
    return code_of(ambient_clock_observe_audio(context, clock, local, audio), status);
}

AMBIENT_C AmbientCode ambient_plain_clock_change_audio_device(
    AmbientContext* context, AmbientClock clock, AmbientStatus* status) {
    return code_of(ambient_clock_change_audio_device(context, clock), status);
}

AMBIENT_C AmbientCode ambient_plain_clock_set_latencies(
    AmbientContext* context, AmbientClock clock, const AmbientLatencies* latencies,
    AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(latencies);
    return code_of(ambient_clock_set_latencies(context, clock, *latencies), status);
}

AMBIENT_C AmbientCode ambient_plain_clock_teleport(
    AmbientContext* context, AmbientClock clock, AmbientStatus* status) {
    return code_of(ambient_clock_teleport(context, clock), status);
}

AMBIENT_C AmbientCode ambient_plain_clock_advance_to(
    AmbientContext* context, AmbientClock clock, double local, AmbientClockReport* report,
    AmbientStatus* status) {
    return code_of(ambient_clock_advance_to(context, clock, local, report), status);
}

AMBIENT_C AmbientCode ambient_plain_clock_state(
    AmbientContext* context, AmbientClock clock, AmbientClockState* state, AmbientStatus* status) {
    return code_of(ambient_clock_state(context, clock, state), status);
}

AMBIENT_C AmbientCode ambient_plain_clock_audio_time_at(
    AmbientContext* context, AmbientClock clock, double seconds, double* audio_time,
    AmbientStatus* status) {
    return code_of(ambient_clock_audio_time_at(context, clock, seconds, audio_time), status);
}

AMBIENT_C AmbientCode ambient_plain_clock_audio_rate(
    AmbientContext* context, AmbientClock clock, double* rate, AmbientStatus* status) {
    return code_of(ambient_clock_audio_rate(context, clock, rate), status);
}

AMBIENT_C AmbientCode ambient_plain_clock_nearest_hit(
    AmbientContext* context, AmbientClock clock, AmbientTempoMap tempo, const AmbientStepGrid* grid,
    double local, AmbientHit* hit, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(grid);
    return code_of(ambient_clock_nearest_hit(context, clock, tempo, *grid, local, hit), status);
}

AMBIENT_C AmbientCode ambient_plain_step_cursor_create(
    AmbientContext* context, const AmbientStepCursorSettings* settings, AmbientStepCursor* cursor,
    AmbientStatus* status) {
    return code_of(ambient_step_cursor_create(context, settings, cursor), status);
}

AMBIENT_C AmbientCode ambient_plain_step_cursor_poll(
    AmbientContext* context, AmbientStepCursor cursor, AmbientTempoMap tempo, double seconds,
    AmbientStep steps[], uint32_t capacity, uint32_t* count, AmbientStepReport* report,
    AmbientStatus* status) {
    return code_of(ambient_step_cursor_poll(
        context, cursor, tempo, seconds, steps, capacity, count, report), status);
}

AMBIENT_C AmbientCode ambient_plain_step_cursor_teleport(
    AmbientContext* context, AmbientStepCursor cursor, AmbientTempoMap tempo, int64_t bar,
    int32_t step, AmbientStatus* status) {
    return code_of(ambient_step_cursor_teleport(context, cursor, tempo, bar, step), status);
}

AMBIENT_C AmbientCode ambient_plain_default_mixer_settings(
    AmbientMixerSettings* result, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(result);
    *result = ambient_default_mixer_settings();
    return code_of(ok, status);
}

AMBIENT_C AmbientCode ambient_plain_mixer_create(
    AmbientContext* context, const float samples[], uint32_t sample_count,
    const uint32_t clip_sizes[], uint32_t clip_count, const AmbientMixerSettings* settings,
    AmbientMixer* mixer, AmbientStatus* status) {
    return code_of(ambient_mixer_create(
        context, samples, sample_count, clip_sizes, clip_count, settings, mixer), status);
}

AMBIENT_C AmbientCode ambient_plain_mixer_set_pattern(
    AmbientContext* context, AmbientMixer mixer, const AmbientPatternNote notes[], uint32_t count,
    int32_t bars, int64_t first_bar, AmbientStatus* status) {
    return code_of(ambient_mixer_set_pattern(
        context, mixer, notes, count, bars, first_bar), status);
}

AMBIENT_C AmbientCode ambient_plain_mixer_mix(
    AmbientContext* context, AmbientMixer mixer, AmbientTempoMap tempo, float samples[],
    uint32_t count, AmbientStatus* status) {
    return code_of(ambient_mixer_mix(context, mixer, tempo, samples, count), status);
}

AMBIENT_C AmbientCode ambient_plain_mixer_mix_into_loop(
    AmbientContext* context, AmbientMixer mixer, AmbientTempoMap tempo, double until_seconds,
    float loop[], uint32_t count, AmbientStatus* status) {
    return code_of(ambient_mixer_mix_into_loop(
        context, mixer, tempo, until_seconds, loop, count), status);
}

AMBIENT_C AmbientCode ambient_plain_mixer_align(
    AmbientContext* context, AmbientMixer mixer, int64_t frame, double seconds, double rate,
    AmbientStatus* status) {
    return code_of(ambient_mixer_align(context, mixer, frame, seconds, rate), status);
}

AMBIENT_C AmbientCode ambient_plain_mixer_teleport(
    AmbientContext* context, AmbientMixer mixer, int64_t frame, double seconds,
    AmbientStatus* status) {
    return code_of(ambient_mixer_teleport(context, mixer, frame, seconds), status);
}

AMBIENT_C AmbientCode ambient_plain_mixer_state(
    AmbientContext* context, AmbientMixer mixer, AmbientMixerState* state, AmbientStatus* status) {
    return code_of(ambient_mixer_state(context, mixer, state), status);
}

AMBIENT_C AmbientCode ambient_plain_default_model_settings(
    AmbientModelSettings* result, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(result);
    *result = ambient_default_model_settings();
    return code_of(ok, status);
}

AMBIENT_C AmbientCode ambient_plain_model_create(
    AmbientContext* context, const AmbientVec3 vertices[], uint32_t vertex_count,
    const uint32_t indices[], uint32_t index_count, const AmbientModelSettings* settings,
    AmbientProgress progress, void* user, AmbientModel* model, AmbientStatus* status) {
    return code_of(ambient_model_create(
        context, vertices, vertex_count, indices, index_count, settings, progress, user,
        model), status);
}

AMBIENT_C AmbientCode ambient_plain_model_info(
    AmbientContext* context, AmbientModel model, AmbientModelInfo* info, AmbientStatus* status) {
    return code_of(ambient_model_info(context, model, info), status);
}

AMBIENT_C AmbientCode ambient_plain_model_mouths(
    AmbientContext* context, AmbientModel model, AmbientModelMouth mouths[], uint32_t capacity,
    uint32_t* count, AmbientStatus* status) {
    return code_of(ambient_model_mouths(context, model, mouths, capacity, count), status);
}

AMBIENT_C AmbientCode ambient_plain_model_stopper_triangles(
    AmbientContext* context, AmbientModel model, uint32_t triangles[], uint32_t capacity,
    uint32_t* count, AmbientStatus* status) {
    return code_of(ambient_model_stopper_triangles(
        context, model, triangles, capacity, count), status);
}

AMBIENT_C AmbientCode ambient_plain_shape_create_from_model(
    AmbientContext* context, AmbientModel model, AmbientShape* shape, AmbientStatus* status) {
    return code_of(ambient_shape_create_from_model(context, model, shape), status);
}

AMBIENT_C AmbientCode ambient_plain_shape_holes(
    AmbientContext* context, AmbientShape shape, AmbientShapeHole holes[], uint32_t capacity,
    uint32_t* count, AmbientStatus* status) {
    return code_of(ambient_shape_holes(context, shape, holes, capacity, count), status);
}

AMBIENT_C AmbientCode ambient_plain_default_pool_settings(
    AmbientPoolSettings* result, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(result);
    *result = ambient_default_pool_settings();
    return code_of(ok, status);
}

AMBIENT_C AmbientCode ambient_plain_pool_create(
    AmbientContext* context, const AmbientPoolSettings* settings, AmbientPool* pool,
    AmbientStatus* status) {
    return code_of(ambient_pool_create(context, settings, pool), status);
}

AMBIENT_C AmbientCode ambient_plain_pool_load(
    AmbientContext* context, const uint8_t bytes[], uint32_t count, AmbientPool* pool,
    AmbientStatus* status) {
    return code_of(ambient_pool_load(context, bytes, count, pool), status);
}

AMBIENT_C AmbientCode ambient_plain_pool_restore(
    AmbientContext* context, AmbientPool pool, const uint8_t bytes[], uint32_t count,
    AmbientStatus* status) {
    return code_of(ambient_pool_restore(context, pool, bytes, count), status);
}

AMBIENT_C AmbientCode ambient_plain_pool_spawn(
    AmbientContext* context, AmbientPool pool, const AmbientPoolSpawn* spawn,
    AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(spawn);
    return code_of(ambient_pool_spawn(context, pool, *spawn), status);
}

AMBIENT_C AmbientCode ambient_plain_pool_step(
    AmbientContext* context, AmbientPool pool, double dt, AmbientPoolReport* report,
    AmbientStatus* status) {
    return code_of(ambient_pool_step(context, pool, dt, report), status);
}

AMBIENT_C AmbientCode ambient_plain_pool_step_to(
    AmbientContext* context, AmbientPool pool, double time, AmbientPoolReport* report,
    AmbientStatus* status) {
    return code_of(ambient_pool_step_to(context, pool, time, report), status);
}

AMBIENT_C AmbientCode ambient_plain_pool_remove(
    AmbientContext* context, AmbientPool pool, const AmbientPoolSlot* slot, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(slot);
    return code_of(ambient_pool_remove(context, pool, *slot), status);
}

AMBIENT_C AmbientCode ambient_plain_pool_clear(
    AmbientContext* context, AmbientPool pool, AmbientStatus* status) {
    return code_of(ambient_pool_clear(context, pool), status);
}

AMBIENT_C AmbientCode ambient_plain_pool_shift_origin(
    AmbientContext* context, AmbientPool pool, const AmbientVec3* offset, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(offset);
    return code_of(ambient_pool_shift_origin(context, pool, *offset), status);
}

AMBIENT_C AmbientCode ambient_plain_pool_state(
    AmbientContext* context, AmbientPool pool, AmbientPoolState* state, AmbientStatus* status) {
    return code_of(ambient_pool_state(context, pool, state), status);
}

AMBIENT_C AmbientCode ambient_plain_pool_texels(
    AmbientContext* context, AmbientPool pool, float texels[], uint32_t capacity, uint32_t* count,
    AmbientStatus* status) {
    return code_of(ambient_pool_texels(context, pool, texels, capacity, count), status);
}

AMBIENT_C AmbientCode ambient_plain_pool_changes(
    AmbientContext* context, AmbientPool pool, AmbientPoolSlot slots[], uint32_t capacity,
    uint32_t* count, AmbientStatus* status) {
    return code_of(ambient_pool_changes(context, pool, slots, capacity, count), status);
}

AMBIENT_C AmbientCode ambient_plain_pool_changed_texels(
    AmbientContext* context, AmbientPool pool, float texels[], uint32_t capacity, uint32_t* count,
    AmbientStatus* status) {
    return code_of(ambient_pool_changed_texels(context, pool, texels, capacity, count), status);
}

AMBIENT_C AmbientCode ambient_plain_default_probe_light(
    AmbientProbeLight* result, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(result);
    *result = ambient_default_probe_light();
    return code_of(ok, status);
}

AMBIENT_C AmbientCode ambient_plain_probe_placement_create(
    AmbientContext* context, const AmbientProbeLayout* layout, AmbientProbePlacement* placement,
    AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(layout);
    return code_of(ambient_probe_placement_create(context, *layout, placement), status);
}

AMBIENT_C AmbientCode ambient_plain_probe_placement_push_out(
    AmbientContext* context, AmbientProbePlacement placement, AmbientIsBuried is_buried, void* user,
    float max_distance, float clearance, AmbientStatus* status) {
    return code_of(ambient_probe_placement_push_out(
        context, placement, is_buried, user, max_distance, clearance), status);
}

AMBIENT_C AmbientCode ambient_plain_probe_placement_find_walls(
    AmbientContext* context, AmbientProbePlacement placement, AmbientVisibility visibility,
    void* user, AmbientStatus* status) {
    return code_of(ambient_probe_placement_find_walls(
        context, placement, visibility, user), status);
}

AMBIENT_C AmbientCode ambient_plain_probe_grid_create(
    AmbientContext* context, const AmbientProbeLayout* layout, AmbientProbeGrid* grid,
    AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(layout);
    return code_of(ambient_probe_grid_create(context, *layout, grid), status);
}

AMBIENT_C AmbientCode ambient_plain_probe_grid_load(
    AmbientContext* context, const uint8_t bytes[], uint32_t count, AmbientProbeGrid* grid,
    AmbientStatus* status) {
    return code_of(ambient_probe_grid_load(context, bytes, count, grid), status);
}

AMBIENT_C AmbientCode ambient_plain_probe_grid_bake_light(
    AmbientContext* context, AmbientProbePlacement placement, const AmbientProbeLight* light,
    AmbientVisibility visibility, void* user, AmbientProbeGrid* grid, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(light);
    return code_of(ambient_probe_grid_bake_light(
        context, placement, *light, visibility, user, grid), status);
}

AMBIENT_C AmbientCode ambient_plain_probe_grid_bake_radiance(
    AmbientContext* context, AmbientProbePlacement placement, AmbientRadiance radiance, void* user,
    int32_t rays, AmbientProbeGrid* grid, AmbientStatus* status) {
    return code_of(ambient_probe_grid_bake_radiance(
        context, placement, radiance, user, rays, grid), status);
}

AMBIENT_C AmbientCode ambient_plain_probe_grid_blur(
    AmbientContext* context, AmbientProbeGrid grid, AmbientProbePlacement placement,
    AmbientStatus* status) {
    return code_of(ambient_probe_grid_blur(context, grid, placement), status);
}

AMBIENT_C AmbientCode ambient_plain_probe_grid_fill_invalid(
    AmbientContext* context, AmbientProbeGrid grid, AmbientStatus* status) {
    return code_of(ambient_probe_grid_fill_invalid(context, grid), status);
}

AMBIENT_C AmbientCode ambient_plain_probe_grid_layout(
    AmbientContext* context, AmbientProbeGrid grid, AmbientProbeLayout* layout,
    AmbientStatus* status) {
    return code_of(ambient_probe_grid_layout(context, grid, layout), status);
}

AMBIENT_C AmbientCode ambient_plain_probe_grid_shift_origin(
    AmbientContext* context, AmbientProbeGrid grid, const AmbientVec3* offset,
    AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(offset);
    return code_of(ambient_probe_grid_shift_origin(context, grid, *offset), status);
}

AMBIENT_C AmbientCode ambient_plain_probe_grid_irradiance(
    AmbientContext* context, AmbientProbeGrid grid, const AmbientVec3 points[],
    const AmbientVec3 normals[], uint32_t count, AmbientVec3 irradiances[], AmbientStatus* status) {
    return code_of(ambient_probe_grid_irradiance(
        context, grid, points, normals, count, irradiances), status);
}

AMBIENT_C AmbientCode ambient_plain_probe_grid_texels(
    AmbientContext* context, AmbientProbeGrid grid, AmbientProbeTexture texture, float texels[],
    uint32_t capacity, uint32_t* count, AmbientStatus* status) {
    return code_of(ambient_probe_grid_texels(
        context, grid, texture, texels, capacity, count), status);
}

AMBIENT_C AmbientCode ambient_plain_probe_grid_half_texels(
    AmbientContext* context, AmbientProbeGrid grid, AmbientProbeTexture texture, uint16_t texels[],
    uint32_t capacity, uint32_t* count, AmbientStatus* status) {
    return code_of(ambient_probe_grid_half_texels(
        context, grid, texture, texels, capacity, count), status);
}

AMBIENT_C AmbientCode ambient_plain_probe_blender_create(
    AmbientContext* context, const AmbientProbeGrid lights[], uint32_t count,
    AmbientProbeBlender* blender, AmbientStatus* status) {
    return code_of(ambient_probe_blender_create(context, lights, count, blender), status);
}

AMBIENT_C AmbientCode ambient_plain_probe_blender_blend(
    AmbientContext* context, AmbientProbeBlender blender, const AmbientVec3 intensities[],
    uint32_t count, AmbientProbeGrid grid, AmbientStatus* status) {
    return code_of(ambient_probe_blender_blend(context, blender, intensities, count, grid), status);
}

AMBIENT_C AmbientCode ambient_plain_default_puddle_settings(
    AmbientPuddleSettings* result, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(result);
    *result = ambient_default_puddle_settings();
    return code_of(ok, status);
}

AMBIENT_C AmbientCode ambient_plain_world_create_with_puddles(
    AmbientContext* context, const AmbientWorldSettings* settings,
    const AmbientPuddleSettings* puddle_settings, const AmbientDrink* drink, AmbientWorld* world,
    AmbientStatus* status) {
    return code_of(ambient_world_create_with_puddles(
        context, settings, puddle_settings, drink, world), status);
}

AMBIENT_C AmbientCode ambient_plain_world_set_surface_cast(
    AmbientContext* context, AmbientWorld world, AmbientSurfaceCast cast, void* user,
    AmbientStatus* status) {
    return code_of(ambient_world_set_surface_cast(context, world, cast, user), status);
}

AMBIENT_C AmbientCode ambient_plain_world_set_drying_rate(
    AmbientContext* context, AmbientWorld world, float rate, AmbientStatus* status) {
    return code_of(ambient_world_set_drying_rate(context, world, rate), status);
}

AMBIENT_C AmbientCode ambient_plain_world_puddles(
    AmbientContext* context, AmbientWorld world, AmbientPuddle puddles[], uint32_t capacity,
    uint32_t* count, AmbientStatus* status) {
    return code_of(ambient_world_puddles(context, world, puddles, capacity, count), status);
}

AMBIENT_C AmbientCode ambient_plain_world_puddle_mixture(
    AmbientContext* context, AmbientWorld world, uint32_t puddle, int64_t quanta[],
    uint32_t capacity, uint32_t* count, AmbientStatus* status) {
    return code_of(ambient_world_puddle_mixture(
        context, world, puddle, quanta, capacity, count), status);
}

AMBIENT_C AmbientCode ambient_plain_world_wipe(
    AmbientContext* context, AmbientWorld world, const AmbientVec3* point, float radius, float most,
    float* moved, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(point);
    return code_of(ambient_world_wipe(context, world, *point, radius, most, moved), status);
}

AMBIENT_C AmbientCode ambient_plain_default_screen_liquid_settings(
    AmbientScreenLiquidSettings* result, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(result);
    *result = ambient_default_screen_liquid_settings();
    return code_of(ok, status);
}

AMBIENT_C AmbientCode ambient_plain_default_liquid_look(
    AmbientLiquidLook* result, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(result);
    *result = ambient_default_liquid_look();
    return code_of(ok, status);
}

AMBIENT_C AmbientCode ambient_plain_camera_uniforms(
    const AmbientCamera* camera, AmbientCameraUniforms* uniforms, AmbientStatus* status) {
    return code_of(ambient_camera_uniforms(camera, uniforms), status);
}

AMBIENT_C AmbientCode ambient_plain_screen_liquid_create(
    AmbientContext* context, const AmbientScreenLiquidSettings* settings,
    AmbientScreenLiquid* liquid, AmbientStatus* status) {
    return code_of(ambient_screen_liquid_create(context, settings, liquid), status);
}

AMBIENT_C AmbientCode ambient_plain_screen_liquid_find_surface(
    AmbientContext* context, AmbientScreenLiquid liquid, const AmbientCamera* camera,
    const AmbientLiquidParticles* particles, const float scene_depth[], AmbientLiquidPixel pixels[],
    uint32_t pixel_count, AmbientStatus* status) {
    return code_of(ambient_screen_liquid_find_surface(
        context, liquid, camera, particles, scene_depth, pixels, pixel_count), status);
}

AMBIENT_C AmbientCode ambient_plain_screen_liquid_draw(
    AmbientContext* context, AmbientScreenLiquid liquid, const AmbientCamera* camera,
    const AmbientLiquidParticles* particles, const AmbientLiquidLook* look,
    const float scene_depth[], float colours[], uint32_t channels, uint32_t pixel_count,
    AmbientStatus* status) {
    return code_of(ambient_screen_liquid_draw(
        context, liquid, camera, particles, look, scene_depth, colours, channels,
        pixel_count), status);
}

AMBIENT_C AmbientCode ambient_plain_default_solid_settings(
    AmbientSolidSettings* result, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(result);
    *result = ambient_default_solid_settings();
    return code_of(ok, status);
}

AMBIENT_C AmbientCode ambient_plain_solid_sphere(
    float radius, AmbientSolidShape* result, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(result);
    *result = ambient_solid_sphere(radius);
    return code_of(ok, status);
}

AMBIENT_C AmbientCode ambient_plain_solid_box(
    const AmbientVec3* size, AmbientSolidShape* result, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(size);
    AMBIENT_C_PLAIN_POINTER(result);
    *result = ambient_solid_box(*size);
    return code_of(ok, status);
}

AMBIENT_C AmbientCode ambient_plain_solid_capsule(
    float radius, float length, AmbientSolidShape* result, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(result);
    *result = ambient_solid_capsule(radius, length);
    return code_of(ok, status);
}

AMBIENT_C AmbientCode ambient_plain_world_add_solid_hull(
    AmbientContext* context, AmbientWorld world, const AmbientVec3 points[], uint32_t count,
    AmbientSolidShape* shape, AmbientStatus* status) {
    return code_of(ambient_world_add_solid_hull(context, world, points, count, shape), status);
}

AMBIENT_C AmbientCode ambient_plain_world_solid_hull_count(
    AmbientContext* context, AmbientWorld world, uint32_t* count, AmbientStatus* status) {
    return code_of(ambient_world_solid_hull_count(context, world, count), status);
}

AMBIENT_C AmbientCode ambient_plain_solid_add(
    AmbientContext* context, AmbientWorld world, const AmbientSolidShape* shape,
    const AmbientPose* pose, const AmbientSolidSettings* settings, AmbientSolid* solid,
    AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(shape);
    AMBIENT_C_PLAIN_POINTER(pose);
    return code_of(ambient_solid_add(context, world, *shape, *pose, settings, solid), status);
}

AMBIENT_C AmbientCode ambient_plain_solid_remove(
    AmbientContext* context, AmbientWorld world, AmbientSolid solid, AmbientStatus* status) {
    return code_of(ambient_solid_remove(context, world, solid), status);
}

AMBIENT_C AmbientCode ambient_plain_solid_set_shape(
    AmbientContext* context, AmbientWorld world, AmbientSolid solid, const AmbientSolidShape* shape,
    float mass, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(shape);
    return code_of(ambient_solid_set_shape(context, world, solid, *shape, mass), status);
}

AMBIENT_C AmbientCode ambient_plain_solid_set_pose(
    AmbientContext* context, AmbientWorld world, AmbientSolid solid, const AmbientPose* pose,
    AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(pose);
    return code_of(ambient_solid_set_pose(context, world, solid, *pose), status);
}

AMBIENT_C AmbientCode ambient_plain_solid_set_moving_pose(
    AmbientContext* context, AmbientWorld world, AmbientSolid solid, const AmbientPose* pose,
    const AmbientVec3* velocity, const AmbientVec3* angular_velocity, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(pose);
    AMBIENT_C_PLAIN_POINTER(velocity);
    AMBIENT_C_PLAIN_POINTER(angular_velocity);
    return code_of(ambient_solid_set_moving_pose(
        context, world, solid, *pose, *velocity, *angular_velocity), status);
}

AMBIENT_C AmbientCode ambient_plain_solid_reading(
    AmbientContext* context, AmbientWorld world, AmbientSolid solid, AmbientSolidReading* reading,
    AmbientStatus* status) {
    return code_of(ambient_solid_reading(context, world, solid, reading), status);
}

AMBIENT_C AmbientCode ambient_plain_world_solid_count(
    AmbientContext* context, AmbientWorld world, uint32_t* count, AmbientStatus* status) {
    return code_of(ambient_world_solid_count(context, world, count), status);
}

AMBIENT_C AmbientCode ambient_plain_world_set_solid_poses(
    AmbientContext* context, AmbientWorld world, const AmbientSolid solids[],
    const AmbientPose poses[], uint32_t count, AmbientStatus* status) {
    return code_of(ambient_world_set_solid_poses(context, world, solids, poses, count), status);
}

AMBIENT_C AmbientCode ambient_plain_world_set_moving_solids(
    AmbientContext* context, AmbientWorld world, const AmbientSolid solids[],
    const AmbientPose poses[], const AmbientVec3 velocities[],
    const AmbientVec3 angular_velocities[], uint32_t count, AmbientStatus* status) {
    return code_of(ambient_world_set_moving_solids(
        context, world, solids, poses, velocities, angular_velocities, count), status);
}

AMBIENT_C AmbientCode ambient_plain_world_solid_readings(
    AmbientContext* context, AmbientWorld world, const AmbientSolid solids[], uint32_t count,
    AmbientSolidReading readings[], AmbientStatus* status) {
    return code_of(ambient_world_solid_readings(context, world, solids, count, readings), status);
}

AMBIENT_C AmbientCode ambient_plain_world_solids(
    AmbientContext* context, AmbientWorld world, AmbientSolid solids[], uint32_t capacity,
    uint32_t* count, AmbientStatus* status) {
    return code_of(ambient_world_solids(context, world, solids, capacity, count), status);
}

AMBIENT_C AmbientCode ambient_plain_spring_create(
    AmbientContext* context, const AmbientVec3* start, float frequency, float damping_ratio,
    AmbientSpring* spring, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(start);
    return code_of(ambient_spring_create(
        context, *start, frequency, damping_ratio, spring), status);
}

AMBIENT_C AmbientCode ambient_plain_spring_step(
    AmbientContext* context, AmbientSpring spring, const AmbientVec3* target,
    const AmbientVec3* target_velocity, float dt, AmbientSpringState* state,
    AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(target);
    AMBIENT_C_PLAIN_POINTER(target_velocity);
    return code_of(ambient_spring_step(
        context, spring, *target, *target_velocity, dt, state), status);
}

AMBIENT_C AmbientCode ambient_plain_spring_state(
    AmbientContext* context, AmbientSpring spring, AmbientSpringState* state,
    AmbientStatus* status) {
    return code_of(ambient_spring_state(context, spring, state), status);
}

AMBIENT_C AmbientCode ambient_plain_spring_tune(
    AmbientContext* context, AmbientSpring spring, float frequency, float damping_ratio,
    AmbientStatus* status) {
    return code_of(ambient_spring_tune(context, spring, frequency, damping_ratio), status);
}

AMBIENT_C AmbientCode ambient_plain_spring_teleport(
    AmbientContext* context, AmbientSpring spring, const AmbientVec3* value,
    const AmbientVec3* velocity, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(value);
    AMBIENT_C_PLAIN_POINTER(velocity);
    return code_of(ambient_spring_teleport(context, spring, *value, *velocity), status);
}

AMBIENT_C AmbientCode ambient_plain_spring_shift_origin(
    AmbientContext* context, AmbientSpring spring, const AmbientVec3* offset,
    AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(offset);
    return code_of(ambient_spring_shift_origin(context, spring, *offset), status);
}

AMBIENT_C AmbientCode ambient_plain_rotation_spring_create(
    AmbientContext* context, const AmbientQuat* start, float frequency, float damping_ratio,
    AmbientRotationSpring* spring, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(start);
    return code_of(ambient_rotation_spring_create(
        context, *start, frequency, damping_ratio, spring), status);
}

AMBIENT_C AmbientCode ambient_plain_rotation_spring_step(
    AmbientContext* context, AmbientRotationSpring spring, const AmbientQuat* target,
    const AmbientVec3* target_spin, float dt, AmbientRotationSpringState* state,
    AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(target);
    AMBIENT_C_PLAIN_POINTER(target_spin);
    return code_of(ambient_rotation_spring_step(
        context, spring, *target, *target_spin, dt, state), status);
}

AMBIENT_C AmbientCode ambient_plain_rotation_spring_state(
    AmbientContext* context, AmbientRotationSpring spring, AmbientRotationSpringState* state,
    AmbientStatus* status) {
    return code_of(ambient_rotation_spring_state(context, spring, state), status);
}

AMBIENT_C AmbientCode ambient_plain_rotation_spring_tune(
    AmbientContext* context, AmbientRotationSpring spring, float frequency, float damping_ratio,
    AmbientStatus* status) {
    return code_of(ambient_rotation_spring_tune(context, spring, frequency, damping_ratio), status);
}

AMBIENT_C AmbientCode ambient_plain_rotation_spring_teleport(
    AmbientContext* context, AmbientRotationSpring spring, const AmbientQuat* rotation,
    const AmbientVec3* spin, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(rotation);
    AMBIENT_C_PLAIN_POINTER(spin);
    return code_of(ambient_rotation_spring_teleport(context, spring, *rotation, *spin), status);
}

AMBIENT_C AmbientCode ambient_plain_default_timeline_settings(
    AmbientTimelineSettings* result, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(result);
    *result = ambient_default_timeline_settings();
    return code_of(ok, status);
}

AMBIENT_C AmbientCode ambient_plain_timeline_create(
    AmbientContext* context, const AmbientTimelineEvent events[], uint32_t count,
    const AmbientTimelineSettings* settings, AmbientTimeline* timeline, AmbientStatus* status) {
    return code_of(ambient_timeline_create(context, events, count, settings, timeline), status);
}

AMBIENT_C AmbientCode ambient_plain_timeline_parse(
    AmbientContext* context, const uint8_t text[], uint32_t count,
    const AmbientTimelineSettings* settings, AmbientTimeline* timeline, AmbientStatus* status) {
    return code_of(ambient_timeline_parse(context, text, count, settings, timeline), status);
}

AMBIENT_C AmbientCode ambient_plain_timeline_events(
    AmbientContext* context, AmbientTimeline timeline, AmbientTimelineEvent events[],
    uint32_t capacity, uint32_t* count, AmbientStatus* status) {
    return code_of(ambient_timeline_events(context, timeline, events, capacity, count), status);
}

AMBIENT_C AmbientCode ambient_plain_timeline_cursor_create(
    AmbientContext* context, double lookahead, double grace, AmbientTimelineCursor* cursor,
    AmbientStatus* status) {
    return code_of(ambient_timeline_cursor_create(context, lookahead, grace, cursor), status);
}

AMBIENT_C AmbientCode ambient_plain_timeline_cursor_poll(
    AmbientContext* context, AmbientTimelineCursor cursor, AmbientTimeline timeline,
    AmbientTempoMap tempo, double seconds, AmbientTimelineCue cues[], uint32_t capacity,
    uint32_t* count, AmbientStatus* status) {
    return code_of(ambient_timeline_cursor_poll(
        context, cursor, timeline, tempo, seconds, cues, capacity, count), status);
}

AMBIENT_C AmbientCode ambient_plain_timeline_cursor_restart(
    AmbientContext* context, AmbientTimelineCursor cursor, AmbientStatus* status) {
    return code_of(ambient_timeline_cursor_restart(context, cursor), status);
}

AMBIENT_C AmbientCode ambient_plain_default_xpbd_settings(
    AmbientXpbdSettings* result, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(result);
    *result = ambient_default_xpbd_settings();
    return code_of(ok, status);
}

AMBIENT_C AmbientCode ambient_plain_xpbd_create(
    AmbientContext* context, const AmbientXpbdSettings* settings, AmbientXpbd* solver,
    AmbientStatus* status) {
    return code_of(ambient_xpbd_create(context, settings, solver), status);
}

AMBIENT_C AmbientCode ambient_plain_xpbd_load(
    AmbientContext* context, const uint8_t bytes[], uint32_t count, AmbientXpbd* solver,
    AmbientStatus* status) {
    return code_of(ambient_xpbd_load(context, bytes, count, solver), status);
}

AMBIENT_C AmbientCode ambient_plain_xpbd_restore(
    AmbientContext* context, AmbientXpbd solver, const uint8_t bytes[], uint32_t count,
    AmbientStatus* status) {
    return code_of(ambient_xpbd_restore(context, solver, bytes, count), status);
}

AMBIENT_C AmbientCode ambient_plain_xpbd_fields(
    AmbientContext* context, AmbientXpbd solver, AmbientFieldSet* fields, AmbientStatus* status) {
    return code_of(ambient_xpbd_fields(context, solver, fields), status);
}

AMBIENT_C AmbientCode ambient_plain_xpbd_colliders(
    AmbientContext* context, AmbientXpbd solver, AmbientColliderSet* colliders,
    AmbientStatus* status) {
    return code_of(ambient_xpbd_colliders(context, solver, colliders), status);
}

AMBIENT_C AmbientCode ambient_plain_xpbd_settings(
    AmbientContext* context, AmbientXpbd solver, AmbientXpbdSettings* settings,
    AmbientStatus* status) {
    return code_of(ambient_xpbd_settings(context, solver, settings), status);
}

AMBIENT_C AmbientCode ambient_plain_xpbd_set_settings(
    AmbientContext* context, AmbientXpbd solver, const AmbientXpbdSettings* settings,
    AmbientStatus* status) {
    return code_of(ambient_xpbd_set_settings(context, solver, settings), status);
}

AMBIENT_C AmbientCode ambient_plain_xpbd_add_particle(
    AmbientContext* context, AmbientXpbd solver, const AmbientVec3* position,
    const AmbientVec3* velocity, float inverse_mass, uint32_t* particle, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(position);
    AMBIENT_C_PLAIN_POINTER(velocity);
    return code_of(ambient_xpbd_add_particle(
        context, solver, *position, *velocity, inverse_mass, particle), status);
}

AMBIENT_C AmbientCode ambient_plain_xpbd_set_particle(
    AmbientContext* context, AmbientXpbd solver, uint32_t particle, const AmbientVec3* position,
    const AmbientVec3* velocity, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(position);
    AMBIENT_C_PLAIN_POINTER(velocity);
    return code_of(ambient_xpbd_set_particle(
        context, solver, particle, *position, *velocity), status);
}

AMBIENT_C AmbientCode ambient_plain_xpbd_pin(
    AmbientContext* context, AmbientXpbd solver, uint32_t particle, const AmbientVec3* target,
    float compliance, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(target);
    return code_of(ambient_xpbd_pin(context, solver, particle, *target, compliance), status);
}

AMBIENT_C AmbientCode ambient_plain_xpbd_unpin(
    AmbientContext* context, AmbientXpbd solver, uint32_t particle, AmbientStatus* status) {
    return code_of(ambient_xpbd_unpin(context, solver, particle), status);
}

AMBIENT_C AmbientCode ambient_plain_constraint_add(
    AmbientContext* context, AmbientXpbd solver, const AmbientConstraintSettings* definition,
    AmbientConstraint* constraint, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(definition);
    return code_of(ambient_constraint_add(context, solver, *definition, constraint), status);
}

AMBIENT_C AmbientCode ambient_plain_constraint_set_rest(
    AmbientContext* context, AmbientXpbd solver, AmbientConstraint constraint, float rest,
    AmbientStatus* status) {
    return code_of(ambient_constraint_set_rest(context, solver, constraint, rest), status);
}

AMBIENT_C AmbientCode ambient_plain_constraint_set_compliance(
    AmbientContext* context, AmbientXpbd solver, AmbientConstraint constraint, float compliance,
    AmbientStatus* status) {
    return code_of(ambient_constraint_set_compliance(
        context, solver, constraint, compliance), status);
}

AMBIENT_C AmbientCode ambient_plain_constraint_set_damping(
    AmbientContext* context, AmbientXpbd solver, AmbientConstraint constraint, float damping,
    AmbientStatus* status) {
    return code_of(ambient_constraint_set_damping(context, solver, constraint, damping), status);
}

AMBIENT_C AmbientCode ambient_plain_constraint_remove(
    AmbientContext* context, AmbientXpbd solver, AmbientConstraint constraint,
    AmbientStatus* status) {
    return code_of(ambient_constraint_remove(context, solver, constraint), status);
}

AMBIENT_C AmbientCode ambient_plain_xpbd_step(
    AmbientContext* context, AmbientXpbd solver, float dt, AmbientXpbdReport* report,
    AmbientStatus* status) {
    return code_of(ambient_xpbd_step(context, solver, dt, report), status);
}

AMBIENT_C AmbientCode ambient_plain_xpbd_positions(
    AmbientContext* context, AmbientXpbd solver, AmbientVec3 positions[], uint32_t capacity,
    uint32_t* count, AmbientStatus* status) {
    return code_of(ambient_xpbd_positions(context, solver, positions, capacity, count), status);
}

AMBIENT_C AmbientCode ambient_plain_xpbd_velocities(
    AmbientContext* context, AmbientXpbd solver, AmbientVec3 velocities[], uint32_t capacity,
    uint32_t* count, AmbientStatus* status) {
    return code_of(ambient_xpbd_velocities(context, solver, velocities, capacity, count), status);
}

AMBIENT_C AmbientCode ambient_plain_xpbd_teleport(
    AmbientContext* context, AmbientXpbd solver, const AmbientPose* change, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(change);
    return code_of(ambient_xpbd_teleport(context, solver, *change), status);
}

AMBIENT_C AmbientCode ambient_plain_xpbd_shift_origin(
    AmbientContext* context, AmbientXpbd solver, const AmbientVec3* offset, AmbientStatus* status) {
    AMBIENT_C_PLAIN_POINTER(offset);
    return code_of(ambient_xpbd_shift_origin(context, solver, *offset), status);
}

// clang-format on
// NOLINTEND(misc-definitions-in-headers)

} // namespace ambient::detail::c
