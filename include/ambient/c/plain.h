// A twin of each call, for hosts such as Unity's Burst that can't pass or return a struct by value.
//
// - A struct goes by a pointer, which must not be null.
// - The code is returned. The last argument, which may be null, receives the whole status.
// - What the call returns in place of a status goes to `result`.
//
// examples/c/generate.py writes this: don't edit it.
#pragma once

#include <ambient/c/base.h>
#include <ambient/c/drinks.h>
#include <ambient/c/emitters.h>
#include <ambient/c/fluid.h>
#include <ambient/c/fluid_contact.h>
#include <ambient/c/fluid_surface.h>
#include <ambient/c/geometry.h>
#include <ambient/c/hyperbolic.h>
#include <ambient/c/mixer.h>
#include <ambient/c/models.h>
#include <ambient/c/particles.h>
#include <ambient/c/pools.h>
#include <ambient/c/probes.h>
#include <ambient/c/puddles.h>
#include <ambient/c/rhythm.h>
#include <ambient/c/screen_liquid.h>
#include <ambient/c/shapes.h>
#include <ambient/c/solids.h>
#include <ambient/c/springs.h>
#include <ambient/c/streams.h>
#include <ambient/c/timeline.h>
#include <ambient/c/world.h>
#include <ambient/c/xpbd.h>

// clang-format off
/// As `ambient_context_create`.
AMBIENT_C AmbientCode ambient_plain_context_create(
    const AmbientContextSettings* settings, AmbientContext** context, AmbientStatus* status);

/// As `ambient_destroy`.
AMBIENT_C AmbientCode ambient_plain_destroy(
    AmbientContext* context, AmbientObject handle, AmbientStatus* status);

/// As `ambient_memory_bytes`.
AMBIENT_C AmbientCode ambient_plain_memory_bytes(
    AmbientContext* context, AmbientObject handle, uint64_t* bytes, AmbientStatus* status);

/// As `ambient_save`.
AMBIENT_C AmbientCode ambient_plain_save(
    AmbientContext* context, AmbientObject handle, uint8_t bytes[], uint32_t capacity,
    uint32_t* count, AmbientStatus* status);

/// As `ambient_default_mesh_shape_settings`.
AMBIENT_C AmbientCode ambient_plain_default_mesh_shape_settings(
    AmbientMeshShapeSettings* result, AmbientStatus* status);

/// As `ambient_default_level_table_settings`.
AMBIENT_C AmbientCode ambient_plain_default_level_table_settings(
    AmbientLevelTableSettings* result, AmbientStatus* status);

/// As `ambient_shape_create_frustum`.
AMBIENT_C AmbientCode ambient_plain_shape_create_frustum(
    AmbientContext* context, float bottom_radius, float bottom_y, float top_radius, float top_y,
    AmbientBool lidded, AmbientShape* shape, AmbientStatus* status);

/// As `ambient_shape_create_box`.
AMBIENT_C AmbientCode ambient_plain_shape_create_box(
    AmbientContext* context, const AmbientVec3* low_corner, const AmbientVec3* high_corner,
    AmbientBool lidded, AmbientShape* shape, AmbientStatus* status);

/// As `ambient_shape_create_lathe`.
AMBIENT_C AmbientCode ambient_plain_shape_create_lathe(
    AmbientContext* context, const AmbientVec2 profile[], uint32_t count, AmbientBool lidded,
    AmbientShape* shape, AmbientStatus* status);

/// As `ambient_shape_create_mesh`.
AMBIENT_C AmbientCode ambient_plain_shape_create_mesh(
    AmbientContext* context, const AmbientVec3 vertices[], uint32_t vertex_count,
    const uint32_t indices[], uint32_t index_count, const AmbientMeshShapeSettings* settings,
    AmbientShape* shape, AmbientStatus* status);

/// As `ambient_shape_create_transformed`.
AMBIENT_C AmbientCode ambient_plain_shape_create_transformed(
    AmbientContext* context, AmbientShape source, const AmbientAffine* transform,
    AmbientShape* shape, AmbientStatus* status);

/// As `ambient_shape_create_baked`.
AMBIENT_C AmbientCode ambient_plain_shape_create_baked(
    AmbientContext* context, AmbientShape source, const AmbientLevelTableSettings* settings,
    AmbientShape* shape, AmbientStatus* status);

/// As `ambient_shape_bake`.
AMBIENT_C AmbientCode ambient_plain_shape_bake(
    AmbientContext* context, AmbientShape source, const AmbientLevelTableSettings* settings,
    AmbientProgress progress, void* user, AmbientShape* shape, AmbientStatus* status);

/// As `ambient_shape_load_baked`.
AMBIENT_C AmbientCode ambient_plain_shape_load_baked(
    AmbientContext* context, AmbientShape source, const uint8_t bytes[], uint32_t count,
    AmbientShape* shape, AmbientStatus* status);

/// As `ambient_shape_info`.
AMBIENT_C AmbientCode ambient_plain_shape_info(
    AmbientContext* context, AmbientShape shape, AmbientShapeInfo* info, AmbientStatus* status);

/// As `ambient_shape_level_for`.
AMBIENT_C AmbientCode ambient_plain_shape_level_for(
    AmbientContext* context, AmbientShape shape, const AmbientVec3* up, float volume, float* level,
    AmbientStatus* status);

/// As `ambient_shape_levels_for`.
AMBIENT_C AmbientCode ambient_plain_shape_levels_for(
    AmbientContext* context, AmbientShape shape, const AmbientVec3 ups[], const float volumes[],
    uint32_t count, float levels[], AmbientStatus* status);

/// As `ambient_shape_resting_level`.
AMBIENT_C AmbientCode ambient_plain_shape_resting_level(
    AmbientContext* context, AmbientShape shape, const AmbientVec3* up, float volume, float* level,
    AmbientStatus* status);

/// As `ambient_shape_cut`.
AMBIENT_C AmbientCode ambient_plain_shape_cut(
    AmbientContext* context, AmbientShape shape, const AmbientVec3* up, float level,
    AmbientCut* cut, AmbientStatus* status);

/// As `ambient_shape_spill`.
AMBIENT_C AmbientCode ambient_plain_shape_spill(
    AmbientContext* context, AmbientShape shape, const AmbientVec3* up, AmbientSpill* spill,
    AmbientStatus* status);

/// As `ambient_shape_contains`.
AMBIENT_C AmbientCode ambient_plain_shape_contains(
    AmbientContext* context, AmbientShape shape, const AmbientVec3* point, AmbientBool* inside,
    AmbientStatus* status);

/// As `ambient_shape_level_texture`.
AMBIENT_C AmbientCode ambient_plain_shape_level_texture(
    AmbientContext* context, AmbientShape shape, float texels[], uint32_t capacity, uint32_t* count,
    AmbientStatus* status);

/// As `ambient_liquid_mesh_create`.
AMBIENT_C AmbientCode ambient_plain_liquid_mesh_create(
    AmbientContext* context, AmbientShape shape, int32_t sides, AmbientLiquidMesh* mesh,
    AmbientStatus* status);

/// As `ambient_liquid_mesh_update`.
AMBIENT_C AmbientCode ambient_plain_liquid_mesh_update(
    AmbientContext* context, AmbientLiquidMesh mesh, const AmbientPlane* surface,
    AmbientBool pouring, AmbientLiquidMeshSize* size, AmbientStatus* status);

/// As `ambient_liquid_mesh_corners`.
AMBIENT_C AmbientCode ambient_plain_liquid_mesh_corners(
    AmbientContext* context, AmbientLiquidMesh mesh, AmbientVec3 positions[], AmbientVec3 normals[],
    uint32_t capacity, uint32_t* count, AmbientStatus* status);

/// As `ambient_default_world_settings`.
AMBIENT_C AmbientCode ambient_plain_default_world_settings(
    AmbientWorldSettings* result, AmbientStatus* status);

/// As `ambient_default_vessel_settings`.
AMBIENT_C AmbientCode ambient_plain_default_vessel_settings(
    AmbientVesselSettings* result, AmbientStatus* status);

/// As `ambient_world_create`.
AMBIENT_C AmbientCode ambient_plain_world_create(
    AmbientContext* context, const AmbientWorldSettings* settings, AmbientWorld* world,
    AmbientStatus* status);

/// As `ambient_world_load`.
AMBIENT_C AmbientCode ambient_plain_world_load(
    AmbientContext* context, const uint8_t bytes[], uint32_t count, const AmbientShape shapes[],
    uint32_t shape_count, AmbientWorld* world, AmbientStatus* status);

/// As `ambient_world_restore`.
AMBIENT_C AmbientCode ambient_plain_world_restore(
    AmbientContext* context, AmbientWorld world, const uint8_t bytes[], uint32_t count,
    AmbientStatus* status);

/// As `ambient_world_add_liquid`.
AMBIENT_C AmbientCode ambient_plain_world_add_liquid(
    AmbientContext* context, AmbientWorld world, const AmbientLiquid* properties, uint32_t* liquid,
    AmbientStatus* status);

/// As `ambient_world_add_shape`.
AMBIENT_C AmbientCode ambient_plain_world_add_shape(
    AmbientContext* context, AmbientWorld world, AmbientShape shape, uint32_t* shape_id,
    AmbientStatus* status);

/// As `ambient_world_set_gravity`.
AMBIENT_C AmbientCode ambient_plain_world_set_gravity(
    AmbientContext* context, AmbientWorld world, const AmbientVec3* gravity, AmbientStatus* status);

/// As `ambient_world_set_sea`.
AMBIENT_C AmbientCode ambient_plain_world_set_sea(
    AmbientContext* context, AmbientWorld world, AmbientBool present, float level, uint32_t liquid,
    AmbientStatus* status);

/// As `ambient_world_set_ground`.
AMBIENT_C AmbientCode ambient_plain_world_set_ground(
    AmbientContext* context, AmbientWorld world, AmbientBool present, const AmbientPlane* ground,
    AmbientStatus* status);

/// As `ambient_world_set_stream_cast`.
AMBIENT_C AmbientCode ambient_plain_world_set_stream_cast(
    AmbientContext* context, AmbientWorld world, AmbientStreamCast cast, void* user,
    AmbientStatus* status);

/// As `ambient_world_shift_origin`.
AMBIENT_C AmbientCode ambient_plain_world_shift_origin(
    AmbientContext* context, AmbientWorld world, const AmbientVec3* offset, AmbientStatus* status);

/// As `ambient_world_set_poses`.
AMBIENT_C AmbientCode ambient_plain_world_set_poses(
    AmbientContext* context, AmbientWorld world, const AmbientVessel vessels[],
    const AmbientPose poses[], uint32_t count, AmbientStatus* status);

/// As `ambient_world_set_timed_poses`.
AMBIENT_C AmbientCode ambient_plain_world_set_timed_poses(
    AmbientContext* context, AmbientWorld world, const AmbientVessel vessels[],
    const AmbientPose poses[], uint32_t count, double time, AmbientStatus* status);

/// As `ambient_world_set_moving_poses`.
AMBIENT_C AmbientCode ambient_plain_world_set_moving_poses(
    AmbientContext* context, AmbientWorld world, const AmbientVessel vessels[],
    const AmbientPose poses[], const AmbientVec3 velocities[],
    const AmbientVec3 angular_velocities[], uint32_t count, AmbientStatus* status);

/// As `ambient_world_set_teleport_distance`.
AMBIENT_C AmbientCode ambient_plain_world_set_teleport_distance(
    AmbientContext* context, AmbientWorld world, float distance, AmbientStatus* status);

/// As `ambient_world_step`.
AMBIENT_C AmbientCode ambient_plain_world_step(
    AmbientContext* context, AmbientWorld world, float dt, AmbientStatus* status);

/// As `ambient_world_vessels`.
AMBIENT_C AmbientCode ambient_plain_world_vessels(
    AmbientContext* context, AmbientWorld world, AmbientVessel vessels[], uint32_t capacity,
    uint32_t* count, AmbientStatus* status);

/// As `ambient_world_vessel_at`.
AMBIENT_C AmbientCode ambient_plain_world_vessel_at(
    AmbientContext* context, AmbientWorld world, const AmbientVec3* point, AmbientVessel* vessel,
    AmbientStatus* status);

/// As `ambient_world_events`.
AMBIENT_C AmbientCode ambient_plain_world_events(
    AmbientContext* context, AmbientWorld world, AmbientVesselEvent events[], uint32_t capacity,
    uint32_t* count, AmbientStatus* status);

/// As `ambient_world_stream_segments`.
AMBIENT_C AmbientCode ambient_plain_world_stream_segments(
    AmbientContext* context, AmbientWorld world, AmbientStreamSegment segments[], uint32_t capacity,
    uint32_t* count, AmbientStatus* status);

/// As `ambient_world_ledger`.
AMBIENT_C AmbientCode ambient_plain_world_ledger(
    AmbientContext* context, AmbientWorld world, AmbientAccount account, int64_t quanta[],
    uint32_t capacity, uint32_t* count, AmbientStatus* status);

/// As `ambient_world_quantum`.
AMBIENT_C AmbientCode ambient_plain_world_quantum(
    AmbientContext* context, AmbientWorld world, double* volume, AmbientStatus* status);

/// As `ambient_vessel_add`.
AMBIENT_C AmbientCode ambient_plain_vessel_add(
    AmbientContext* context, AmbientWorld world, uint32_t shape_id, const AmbientPose* pose,
    const AmbientVesselSettings* settings, AmbientVessel* vessel, AmbientStatus* status);

/// As `ambient_vessel_remove`.
AMBIENT_C AmbientCode ambient_plain_vessel_remove(
    AmbientContext* context, AmbientWorld world, AmbientVessel vessel, AmbientStatus* status);

/// As `ambient_vessel_set_pose`.
AMBIENT_C AmbientCode ambient_plain_vessel_set_pose(
    AmbientContext* context, AmbientWorld world, AmbientVessel vessel, const AmbientPose* pose,
    AmbientStatus* status);

/// As `ambient_vessel_set_timed_pose`.
AMBIENT_C AmbientCode ambient_plain_vessel_set_timed_pose(
    AmbientContext* context, AmbientWorld world, AmbientVessel vessel, const AmbientPose* pose,
    double time, AmbientStatus* status);

/// As `ambient_vessel_set_moving_pose`.
AMBIENT_C AmbientCode ambient_plain_vessel_set_moving_pose(
    AmbientContext* context, AmbientWorld world, AmbientVessel vessel, const AmbientPose* pose,
    const AmbientVec3* velocity, const AmbientVec3* angular_velocity, AmbientStatus* status);

/// As `ambient_vessel_teleport`.
AMBIENT_C AmbientCode ambient_plain_vessel_teleport(
    AmbientContext* context, AmbientWorld world, AmbientVessel vessel, const AmbientPose* pose,
    AmbientStatus* status);

/// As `ambient_vessel_set_lid`.
AMBIENT_C AmbientCode ambient_plain_vessel_set_lid(
    AmbientContext* context, AmbientWorld world, AmbientVessel vessel, AmbientBool lidded,
    AmbientStatus* status);

/// As `ambient_vessel_set_plugged`.
AMBIENT_C AmbientCode ambient_plain_vessel_set_plugged(
    AmbientContext* context, AmbientWorld world, AmbientVessel vessel, AmbientBool plugged,
    AmbientStatus* status);

/// As `ambient_vessel_is_plugged`.
AMBIENT_C AmbientCode ambient_plain_vessel_is_plugged(
    AmbientContext* context, AmbientWorld world, AmbientVessel vessel, AmbientBool* plugged,
    AmbientStatus* status);

/// As `ambient_vessel_hole_drain`.
AMBIENT_C AmbientCode ambient_plain_vessel_hole_drain(
    AmbientContext* context, AmbientWorld world, AmbientVessel vessel, uint32_t hole,
    AmbientDrain* drain, AmbientStatus* status);

/// As `ambient_vessel_set_vented`.
AMBIENT_C AmbientCode ambient_plain_vessel_set_vented(
    AmbientContext* context, AmbientWorld world, AmbientVessel vessel, AmbientBool vented,
    AmbientStatus* status);

/// As `ambient_vessel_is_vented`.
AMBIENT_C AmbientCode ambient_plain_vessel_is_vented(
    AmbientContext* context, AmbientWorld world, AmbientVessel vessel, AmbientBool* vented,
    AmbientStatus* status);

/// As `ambient_vessel_set_displacement`.
AMBIENT_C AmbientCode ambient_plain_vessel_set_displacement(
    AmbientContext* context, AmbientWorld world, AmbientVessel vessel, float volume,
    AmbientStatus* status);

/// As `ambient_vessel_set_slosh`.
AMBIENT_C AmbientCode ambient_plain_vessel_set_slosh(
    AmbientContext* context, AmbientWorld world, AmbientVessel vessel,
    const AmbientSloshSettings* slosh, AmbientStatus* status);

/// As `ambient_vessel_fill`.
AMBIENT_C AmbientCode ambient_plain_vessel_fill(
    AmbientContext* context, AmbientWorld world, AmbientVessel vessel, float volume,
    uint32_t liquid, float* moved, AmbientStatus* status);

/// As `ambient_vessel_take`.
AMBIENT_C AmbientCode ambient_plain_vessel_take(
    AmbientContext* context, AmbientWorld world, AmbientVessel vessel, float volume, float* moved,
    AmbientStatus* status);

/// As `ambient_vessel_transfer`.
AMBIENT_C AmbientCode ambient_plain_vessel_transfer(
    AmbientContext* context, AmbientWorld world, AmbientVessel from, AmbientVessel to, float volume,
    float* moved, AmbientStatus* status);

/// As `ambient_vessel_state`.
AMBIENT_C AmbientCode ambient_plain_vessel_state(
    AmbientContext* context, AmbientWorld world, AmbientVessel vessel, AmbientVesselState* state,
    AmbientStatus* status);

/// As `ambient_vessel_flow`.
AMBIENT_C AmbientCode ambient_plain_vessel_flow(
    AmbientContext* context, AmbientWorld world, AmbientVessel vessel, AmbientBool* pouring,
    AmbientStatus* status);

/// As `ambient_vessel_liquid_load`.
AMBIENT_C AmbientCode ambient_plain_vessel_liquid_load(
    AmbientContext* context, AmbientWorld world, AmbientVessel vessel, AmbientVesselLoad* load,
    AmbientStatus* status);

/// As `ambient_vessel_motion`.
AMBIENT_C AmbientCode ambient_plain_vessel_motion(
    AmbientContext* context, AmbientWorld world, AmbientVessel vessel, AmbientVesselMotion* motion,
    AmbientStatus* status);

/// As `ambient_vessel_mixture`.
AMBIENT_C AmbientCode ambient_plain_vessel_mixture(
    AmbientContext* context, AmbientWorld world, AmbientVessel vessel, int64_t quanta[],
    uint32_t capacity, uint32_t* count, AmbientStatus* status);

/// As `ambient_vessel_claim`.
AMBIENT_C AmbientCode ambient_plain_vessel_claim(
    AmbientContext* context, AmbientWorld world, AmbientVessel vessel, AmbientStatus* status);

/// As `ambient_vessel_claim_with_rank`.
AMBIENT_C AmbientCode ambient_plain_vessel_claim_with_rank(
    AmbientContext* context, AmbientWorld world, AmbientVessel vessel, uint32_t rank,
    AmbientStatus* status);

/// As `ambient_vessel_make_packet`.
AMBIENT_C AmbientCode ambient_plain_vessel_make_packet(
    AmbientContext* context, AmbientWorld world, AmbientVessel vessel, uint8_t bytes[],
    uint32_t capacity, uint32_t* count, AmbientStatus* status);

/// As `ambient_vessel_apply_packet`.
AMBIENT_C AmbientCode ambient_plain_vessel_apply_packet(
    AmbientContext* context, AmbientWorld world, AmbientVessel vessel, const uint8_t bytes[],
    uint32_t count, const int64_t mixture[], uint32_t mixture_count, AmbientBool* applied,
    AmbientStatus* status);

/// As `ambient_tap_add`.
AMBIENT_C AmbientCode ambient_plain_tap_add(
    AmbientContext* context, AmbientWorld world, const AmbientTapSettings* settings,
    AmbientTap* tap, AmbientStatus* status);

/// As `ambient_tap_set`.
AMBIENT_C AmbientCode ambient_plain_tap_set(
    AmbientContext* context, AmbientWorld world, AmbientTap tap, const AmbientTapSettings* settings,
    AmbientStatus* status);

/// As `ambient_tap_remove`.
AMBIENT_C AmbientCode ambient_plain_tap_remove(
    AmbientContext* context, AmbientWorld world, AmbientTap tap, AmbientStatus* status);

/// As `ambient_world_taps`.
AMBIENT_C AmbientCode ambient_plain_world_taps(
    AmbientContext* context, AmbientWorld world, AmbientTap taps[], uint32_t capacity,
    uint32_t* count, AmbientStatus* status);

/// As `ambient_drain_add`.
AMBIENT_C AmbientCode ambient_plain_drain_add(
    AmbientContext* context, AmbientWorld world, const AmbientDrainSettings* settings,
    AmbientDrain* drain, AmbientStatus* status);

/// As `ambient_drain_set`.
AMBIENT_C AmbientCode ambient_plain_drain_set(
    AmbientContext* context, AmbientWorld world, AmbientDrain drain,
    const AmbientDrainSettings* settings, AmbientStatus* status);

/// As `ambient_drain_remove`.
AMBIENT_C AmbientCode ambient_plain_drain_remove(
    AmbientContext* context, AmbientWorld world, AmbientDrain drain, AmbientStatus* status);

/// As `ambient_world_drains`.
AMBIENT_C AmbientCode ambient_plain_world_drains(
    AmbientContext* context, AmbientWorld world, AmbientDrain drains[], uint32_t capacity,
    uint32_t* count, AmbientStatus* status);

/// As `ambient_default_liquid_properties`.
AMBIENT_C AmbientCode ambient_plain_default_liquid_properties(
    AmbientLiquidProperties* result, AmbientStatus* status);

/// As `ambient_default_stream_mesh_settings`.
AMBIENT_C AmbientCode ambient_plain_default_stream_mesh_settings(
    AmbientStreamMeshSettings* result, AmbientStatus* status);

/// As `ambient_world_add_liquid_with_properties`.
AMBIENT_C AmbientCode ambient_plain_world_add_liquid_with_properties(
    AmbientContext* context, AmbientWorld world, const AmbientLiquidProperties* properties,
    uint32_t* liquid, AmbientStatus* status);

/// As `ambient_vessel_liquid_properties`.
AMBIENT_C AmbientCode ambient_plain_vessel_liquid_properties(
    AmbientContext* context, AmbientWorld world, AmbientVessel vessel,
    AmbientLiquidProperties* properties, AmbientStatus* status);

/// As `ambient_world_stream_departures`.
AMBIENT_C AmbientCode ambient_plain_world_stream_departures(
    AmbientContext* context, AmbientWorld world, AmbientStreamDeparture departures[],
    uint32_t capacity, uint32_t* count, AmbientStatus* status);

/// As `ambient_world_stream_mesh`.
AMBIENT_C AmbientCode ambient_plain_world_stream_mesh(
    AmbientContext* context, AmbientWorld world, const AmbientStreamMeshSettings* settings,
    AmbientVec3 positions[], AmbientVec3 normals[], AmbientColour colours[],
    uint32_t vertex_capacity, uint32_t indices[], uint32_t index_capacity,
    AmbientStreamMeshSize* size, AmbientStatus* status);

/// As `ambient_default_drink`.
AMBIENT_C AmbientCode ambient_plain_default_drink(AmbientDrink* result, AmbientStatus* status);

/// As `ambient_world_create_with_drink`.
AMBIENT_C AmbientCode ambient_plain_world_create_with_drink(
    AmbientContext* context, const AmbientWorldSettings* settings, const AmbientDrink* drink,
    AmbientWorld* world, AmbientStatus* status);

/// As `ambient_world_add_drink`.
AMBIENT_C AmbientCode ambient_plain_world_add_drink(
    AmbientContext* context, AmbientWorld world, const AmbientDrink* drink, uint32_t* liquid,
    AmbientStatus* status);

/// As `ambient_world_set_immiscible`.
AMBIENT_C AmbientCode ambient_plain_world_set_immiscible(
    AmbientContext* context, AmbientWorld world, uint32_t a, uint32_t b, AmbientBool immiscible,
    AmbientStatus* status);

/// As `ambient_world_are_immiscible`.
AMBIENT_C AmbientCode ambient_plain_world_are_immiscible(
    AmbientContext* context, AmbientWorld world, uint32_t a, uint32_t b, AmbientBool* immiscible,
    AmbientStatus* status);

/// As `ambient_vessel_drink`.
AMBIENT_C AmbientCode ambient_plain_vessel_drink(
    AmbientContext* context, AmbientWorld world, AmbientVessel vessel, AmbientDrink* drink,
    AmbientStatus* status);

/// As `ambient_vessel_set_waves`.
AMBIENT_C AmbientCode ambient_plain_vessel_set_waves(
    AmbientContext* context, AmbientWorld world, AmbientVessel vessel, AmbientBool waves,
    AmbientStatus* status);

/// As `ambient_vessel_has_waves`.
AMBIENT_C AmbientCode ambient_plain_vessel_has_waves(
    AmbientContext* context, AmbientWorld world, AmbientVessel vessel, AmbientBool* waves,
    AmbientStatus* status);

/// As `ambient_vessel_splash`.
AMBIENT_C AmbientCode ambient_plain_vessel_splash(
    AmbientContext* context, AmbientWorld world, AmbientVessel vessel, const AmbientVec3* point,
    float momentum, AmbientStatus* status);

/// As `ambient_vessel_knock`.
AMBIENT_C AmbientCode ambient_plain_vessel_knock(
    AmbientContext* context, AmbientWorld world, AmbientVessel vessel,
    const AmbientVec3* velocity_change, AmbientStatus* status);

/// As `ambient_vessel_stir`.
AMBIENT_C AmbientCode ambient_plain_vessel_stir(
    AmbientContext* context, AmbientWorld world, AmbientVessel vessel, float swirl,
    AmbientStatus* status);

/// As `ambient_vessel_swirl`.
AMBIENT_C AmbientCode ambient_plain_vessel_swirl(
    AmbientContext* context, AmbientWorld world, AmbientVessel vessel, float* swirl,
    AmbientStatus* status);

/// As `ambient_vessel_level_at`.
AMBIENT_C AmbientCode ambient_plain_vessel_level_at(
    AmbientContext* context, AmbientWorld world, AmbientVessel vessel, const AmbientVec3* point,
    float* level, AmbientStatus* status);

/// As `ambient_vessel_normal_at`.
AMBIENT_C AmbientCode ambient_plain_vessel_normal_at(
    AmbientContext* context, AmbientWorld world, AmbientVessel vessel, const AmbientVec3* point,
    AmbientVec3* normal, AmbientStatus* status);

/// As `ambient_vessel_levels_at`.
AMBIENT_C AmbientCode ambient_plain_vessel_levels_at(
    AmbientContext* context, AmbientWorld world, AmbientVessel vessel, const AmbientVec3 points[],
    uint32_t count, float levels[], AmbientVec3 normals[], AmbientStatus* status);

/// As `ambient_vessel_packed_waves`.
AMBIENT_C AmbientCode ambient_plain_vessel_packed_waves(
    AmbientContext* context, AmbientWorld world, AmbientVessel vessel, float packed[],
    uint32_t capacity, uint32_t* count, AmbientStatus* status);

/// As `ambient_vessel_set_layers`.
AMBIENT_C AmbientCode ambient_plain_vessel_set_layers(
    AmbientContext* context, AmbientWorld world, AmbientVessel vessel, AmbientBool layers,
    AmbientStatus* status);

/// As `ambient_vessel_keeps_layers`.
AMBIENT_C AmbientCode ambient_plain_vessel_keeps_layers(
    AmbientContext* context, AmbientWorld world, AmbientVessel vessel, AmbientBool* layers,
    AmbientStatus* status);

/// As `ambient_vessel_layers`.
AMBIENT_C AmbientCode ambient_plain_vessel_layers(
    AmbientContext* context, AmbientWorld world, AmbientVessel vessel, AmbientLiquidLayer layers[],
    uint32_t capacity, uint32_t* count, AmbientStatus* status);

/// As `ambient_vessel_colour_at`.
AMBIENT_C AmbientCode ambient_plain_vessel_colour_at(
    AmbientContext* context, AmbientWorld world, AmbientVessel vessel, const AmbientVec3* point,
    AmbientColour* colour, AmbientStatus* status);

/// As `ambient_vessel_foam`.
AMBIENT_C AmbientCode ambient_plain_vessel_foam(
    AmbientContext* context, AmbientWorld world, AmbientVessel vessel, AmbientFoam* foam,
    AmbientStatus* status);

/// As `ambient_liquid_mesh_update_waves`.
AMBIENT_C AmbientCode ambient_plain_liquid_mesh_update_waves(
    AmbientContext* context, AmbientLiquidMesh mesh, AmbientWorld world, AmbientVessel vessel,
    AmbientLiquidMeshSize* size, AmbientStatus* status);

/// As `ambient_liquid_mesh_update_layer`.
AMBIENT_C AmbientCode ambient_plain_liquid_mesh_update_layer(
    AmbientContext* context, AmbientLiquidMesh mesh, AmbientWorld world, AmbientVessel vessel,
    uint32_t layer, AmbientLiquidMeshSize* size, AmbientStatus* status);

/// As `ambient_liquid_mesh_update_head`.
AMBIENT_C AmbientCode ambient_plain_liquid_mesh_update_head(
    AmbientContext* context, AmbientLiquidMesh mesh, AmbientWorld world, AmbientVessel vessel,
    AmbientLiquidMeshSize* size, AmbientStatus* status);

/// As `ambient_vessel_make_drink_packet`.
AMBIENT_C AmbientCode ambient_plain_vessel_make_drink_packet(
    AmbientContext* context, AmbientWorld world, AmbientVessel vessel, uint8_t bytes[],
    uint32_t capacity, uint32_t* count, AmbientStatus* status);

/// As `ambient_vessel_apply_drink_packet`.
AMBIENT_C AmbientCode ambient_plain_vessel_apply_drink_packet(
    AmbientContext* context, AmbientWorld world, AmbientVessel vessel, const uint8_t bytes[],
    uint32_t count, const int64_t mixture[], uint32_t mixture_count, AmbientBool* applied,
    AmbientStatus* status);

/// As `ambient_default_contact_settings`.
AMBIENT_C AmbientCode ambient_plain_default_contact_settings(
    AmbientContactSettings* result, AmbientStatus* status);

/// As `ambient_field_set_create`.
AMBIENT_C AmbientCode ambient_plain_field_set_create(
    AmbientContext* context, AmbientFieldSet* fields, AmbientStatus* status);

/// As `ambient_field_set_apply`.
AMBIENT_C AmbientCode ambient_plain_field_set_apply(
    AmbientContext* context, AmbientFieldSet fields, const AmbientParticles* particles, float dt,
    uint32_t* non_finite, AmbientStatus* status);

/// As `ambient_field_set_shift_origin`.
AMBIENT_C AmbientCode ambient_plain_field_set_shift_origin(
    AmbientContext* context, AmbientFieldSet fields, const AmbientVec3* offset,
    AmbientStatus* status);

/// As `ambient_field_add`.
AMBIENT_C AmbientCode ambient_plain_field_add(
    AmbientContext* context, AmbientFieldSet fields, AmbientField* field, AmbientStatus* status);

/// As `ambient_field_remove`.
AMBIENT_C AmbientCode ambient_plain_field_remove(
    AmbientContext* context, AmbientFieldSet fields, AmbientField field, AmbientStatus* status);

/// As `ambient_field_as_gravity`.
AMBIENT_C AmbientCode ambient_plain_field_as_gravity(
    AmbientContext* context, AmbientFieldSet fields, AmbientField field,
    const AmbientVec3* acceleration, AmbientStatus* status);

/// As `ambient_field_as_centre_spring`.
AMBIENT_C AmbientCode ambient_plain_field_as_centre_spring(
    AmbientContext* context, AmbientFieldSet fields, AmbientField field, const AmbientVec3* centre,
    float stiffness, float damping, AmbientBool classic, AmbientStatus* status);

/// As `ambient_field_as_wind`.
AMBIENT_C AmbientCode ambient_plain_field_as_wind(
    AmbientContext* context, AmbientFieldSet fields, AmbientField field,
    const AmbientVec3* velocity, float linear, float quadratic, AmbientStatus* status);

/// As `ambient_field_as_attractor`.
AMBIENT_C AmbientCode ambient_plain_field_as_attractor(
    AmbientContext* context, AmbientFieldSet fields, AmbientField field, const AmbientVec3* centre,
    float strength, float softening, AmbientStatus* status);

/// As `ambient_field_as_vortex`.
AMBIENT_C AmbientCode ambient_plain_field_as_vortex(
    AmbientContext* context, AmbientFieldSet fields, AmbientField field, const AmbientVec3* centre,
    const AmbientVec3* axis, float swirl, float core_radius, float pull, AmbientStatus* status);

/// As `ambient_field_as_turbulence`.
AMBIENT_C AmbientCode ambient_plain_field_as_turbulence(
    AmbientContext* context, AmbientFieldSet fields, AmbientField field, const AmbientVec3* origin,
    float strength, float size, uint32_t seed, int32_t octaves, float phase, AmbientStatus* status);

/// As `ambient_field_as_grid`.
AMBIENT_C AmbientCode ambient_plain_field_as_grid(
    AmbientContext* context, AmbientFieldSet fields, AmbientField field,
    const AmbientGridField* grid, AmbientStatus* status);

/// As `ambient_field_as_function`.
AMBIENT_C AmbientCode ambient_plain_field_as_function(
    AmbientContext* context, AmbientFieldSet fields, AmbientField field,
    AmbientFieldFunction function, void* user, AmbientStatus* status);

/// As `ambient_field_as_falloff`.
AMBIENT_C AmbientCode ambient_plain_field_as_falloff(
    AmbientContext* context, AmbientFieldSet fields, AmbientField field, AmbientFieldSet source,
    const AmbientVec3* half_extents, const AmbientPose* pose, float fade, AmbientStatus* status);

/// As `ambient_field_as_flow`.
AMBIENT_C AmbientCode ambient_plain_field_as_flow(
    AmbientContext* context, AmbientFieldSet fields, AmbientField field, AmbientFieldSet source,
    float linear, float quadratic, AmbientStatus* status);

/// As `ambient_collider_set_create`.
AMBIENT_C AmbientCode ambient_plain_collider_set_create(
    AmbientContext* context, AmbientColliderSet* colliders, AmbientStatus* status);

/// As `ambient_collider_set_step`.
AMBIENT_C AmbientCode ambient_plain_collider_set_step(
    AmbientContext* context, AmbientColliderSet colliders, const AmbientVec3 starts[],
    const AmbientParticles* particles, float dt, const AmbientContactSettings* settings,
    AmbientContactReport* report, AmbientStatus* status);

/// As `ambient_collider_set_shift_origin`.
AMBIENT_C AmbientCode ambient_plain_collider_set_shift_origin(
    AmbientContext* context, AmbientColliderSet colliders, const AmbientVec3* offset,
    AmbientStatus* status);

/// As `ambient_collider_add_plane`.
AMBIENT_C AmbientCode ambient_plain_collider_add_plane(
    AmbientContext* context, AmbientColliderSet colliders, const AmbientPlane* plane,
    const AmbientPose* pose, AmbientCollider* collider, AmbientStatus* status);

/// As `ambient_collider_add_sphere`.
AMBIENT_C AmbientCode ambient_plain_collider_add_sphere(
    AmbientContext* context, AmbientColliderSet colliders, float radius, AmbientBool hollow,
    const AmbientPose* pose, AmbientCollider* collider, AmbientStatus* status);

/// As `ambient_collider_add_box`.
AMBIENT_C AmbientCode ambient_plain_collider_add_box(
    AmbientContext* context, AmbientColliderSet colliders, const AmbientVec3* half_extents,
    AmbientBool hollow, const AmbientPose* pose, AmbientCollider* collider, AmbientStatus* status);

/// As `ambient_collider_add_capsule`.
AMBIENT_C AmbientCode ambient_plain_collider_add_capsule(
    AmbientContext* context, AmbientColliderSet colliders, float radius, float half_length,
    const AmbientPose* pose, AmbientCollider* collider, AmbientStatus* status);

/// As `ambient_collider_add_mesh`.
AMBIENT_C AmbientCode ambient_plain_collider_add_mesh(
    AmbientContext* context, AmbientColliderSet colliders, const AmbientVec3 vertices[],
    uint32_t vertex_count, const uint32_t indices[], uint32_t index_count, const AmbientPose* pose,
    AmbientCollider* collider, AmbientStatus* status);

/// As `ambient_collider_add_walls`.
AMBIENT_C AmbientCode ambient_plain_collider_add_walls(
    AmbientContext* context, AmbientColliderSet colliders, AmbientShape shape, float thickness,
    AmbientBool lidded, const AmbientPose* pose, AmbientCollider* collider, AmbientStatus* status);

/// As `ambient_collider_remove`.
AMBIENT_C AmbientCode ambient_plain_collider_remove(
    AmbientContext* context, AmbientColliderSet colliders, AmbientCollider collider,
    AmbientStatus* status);

/// As `ambient_collider_set_pose`.
AMBIENT_C AmbientCode ambient_plain_collider_set_pose(
    AmbientContext* context, AmbientColliderSet colliders, AmbientCollider collider,
    const AmbientPose* pose, AmbientStatus* status);

/// As `ambient_collider_teleport`.
AMBIENT_C AmbientCode ambient_plain_collider_teleport(
    AmbientContext* context, AmbientColliderSet colliders, AmbientCollider collider,
    const AmbientPose* pose, AmbientStatus* status);

/// As `ambient_collider_set_material`.
AMBIENT_C AmbientCode ambient_plain_collider_set_material(
    AmbientContext* context, AmbientColliderSet colliders, AmbientCollider collider, float friction,
    float restitution, AmbientStatus* status);

/// As `ambient_collider_impulse`.
AMBIENT_C AmbientCode ambient_plain_collider_impulse(
    AmbientContext* context, AmbientColliderSet colliders, AmbientCollider collider,
    AmbientImpulse* impulse, AmbientStatus* status);

/// As `ambient_collider_pose`.
AMBIENT_C AmbientCode ambient_plain_collider_pose(
    AmbientContext* context, AmbientColliderSet colliders, AmbientCollider collider,
    AmbientPose* pose, AmbientStatus* status);

/// As `ambient_default_fluid_settings`.
AMBIENT_C AmbientCode ambient_plain_default_fluid_settings(
    AmbientFluidSettings* result, AmbientStatus* status);

/// As `ambient_default_exchange_settings`.
AMBIENT_C AmbientCode ambient_plain_default_exchange_settings(
    AmbientExchangeSettings* result, AmbientStatus* status);

/// As `ambient_fluid_create`.
AMBIENT_C AmbientCode ambient_plain_fluid_create(
    AmbientContext* context, float particle_radius, const AmbientFluidSettings* settings,
    AmbientFluid* fluid, AmbientStatus* status);

/// As `ambient_fluid_create_with_method`.
AMBIENT_C AmbientCode ambient_plain_fluid_create_with_method(
    AmbientContext* context, float particle_radius, AmbientFluidMethod method,
    const AmbientFluidSettings* settings, AmbientFluid* fluid, AmbientStatus* status);

/// As `ambient_fluid_info`.
AMBIENT_C AmbientCode ambient_plain_fluid_info(
    AmbientContext* context, AmbientFluid fluid, AmbientFluidInfo* info, AmbientStatus* status);

/// As `ambient_fluid_load`.
AMBIENT_C AmbientCode ambient_plain_fluid_load(
    AmbientContext* context, const uint8_t bytes[], uint32_t count, AmbientFluid* fluid,
    AmbientStatus* status);

/// As `ambient_fluid_restore`.
AMBIENT_C AmbientCode ambient_plain_fluid_restore(
    AmbientContext* context, AmbientFluid fluid, const uint8_t bytes[], uint32_t count,
    AmbientStatus* status);

/// As `ambient_fluid_fields`.
AMBIENT_C AmbientCode ambient_plain_fluid_fields(
    AmbientContext* context, AmbientFluid fluid, AmbientFieldSet* fields, AmbientStatus* status);

/// As `ambient_fluid_colliders`.
AMBIENT_C AmbientCode ambient_plain_fluid_colliders(
    AmbientContext* context, AmbientFluid fluid, AmbientColliderSet* colliders,
    AmbientStatus* status);

/// As `ambient_fluid_settings`.
AMBIENT_C AmbientCode ambient_plain_fluid_settings(
    AmbientContext* context, AmbientFluid fluid, AmbientFluidSettings* settings,
    AmbientStatus* status);

/// As `ambient_fluid_set_settings`.
AMBIENT_C AmbientCode ambient_plain_fluid_set_settings(
    AmbientContext* context, AmbientFluid fluid, const AmbientFluidSettings* settings,
    AmbientStatus* status);

/// As `ambient_fluid_set_gravity`.
AMBIENT_C AmbientCode ambient_plain_fluid_set_gravity(
    AmbientContext* context, AmbientFluid fluid, const AmbientVec3* gravity, AmbientStatus* status);

/// As `ambient_fluid_add_liquid`.
AMBIENT_C AmbientCode ambient_plain_fluid_add_liquid(
    AmbientContext* context, AmbientFluid fluid, const AmbientFluidLiquid* properties,
    uint32_t* liquid, AmbientStatus* status);

/// As `ambient_fluid_set_liquid`.
AMBIENT_C AmbientCode ambient_plain_fluid_set_liquid(
    AmbientContext* context, AmbientFluid fluid, uint32_t liquid,
    const AmbientFluidLiquid* properties, AmbientStatus* status);

/// As `ambient_fluid_reserve`.
AMBIENT_C AmbientCode ambient_plain_fluid_reserve(
    AmbientContext* context, AmbientFluid fluid, uint32_t count, AmbientStatus* status);

/// As `ambient_fluid_add`.
AMBIENT_C AmbientCode ambient_plain_fluid_add(
    AmbientContext* context, AmbientFluid fluid, const AmbientVec3 positions[], uint32_t count,
    const AmbientFluidSpawn* spawn, AmbientParticle particles[], AmbientStatus* status);

/// As `ambient_fluid_add_block`.
AMBIENT_C AmbientCode ambient_plain_fluid_add_block(
    AmbientContext* context, AmbientFluid fluid, const AmbientVec3* low_corner,
    const AmbientVec3* high_corner, const AmbientFluidSpawn* spawn, uint32_t* added,
    AmbientStatus* status);

/// As `ambient_fluid_remove`.
AMBIENT_C AmbientCode ambient_plain_fluid_remove(
    AmbientContext* context, AmbientFluid fluid, AmbientParticle particle, AmbientStatus* status);

/// As `ambient_fluid_clear`.
AMBIENT_C AmbientCode ambient_plain_fluid_clear(
    AmbientContext* context, AmbientFluid fluid, AmbientStatus* status);

/// As `ambient_fluid_teleport`.
AMBIENT_C AmbientCode ambient_plain_fluid_teleport(
    AmbientContext* context, AmbientFluid fluid, const AmbientPose* change, AmbientStatus* status);

/// As `ambient_fluid_shift_origin`.
AMBIENT_C AmbientCode ambient_plain_fluid_shift_origin(
    AmbientContext* context, AmbientFluid fluid, const AmbientVec3* offset, AmbientStatus* status);

/// As `ambient_fluid_step`.
AMBIENT_C AmbientCode ambient_plain_fluid_step(
    AmbientContext* context, AmbientFluid fluid, float dt, AmbientFluidReport* report,
    AmbientStatus* status);

/// As `ambient_fluid_positions`.
AMBIENT_C AmbientCode ambient_plain_fluid_positions(
    AmbientContext* context, AmbientFluid fluid, AmbientVec3 positions[], uint32_t capacity,
    uint32_t* count, AmbientStatus* status);

/// As `ambient_fluid_velocities`.
AMBIENT_C AmbientCode ambient_plain_fluid_velocities(
    AmbientContext* context, AmbientFluid fluid, AmbientVec3 velocities[], uint32_t capacity,
    uint32_t* count, AmbientStatus* status);

/// As `ambient_fluid_liquid_ids`.
AMBIENT_C AmbientCode ambient_plain_fluid_liquid_ids(
    AmbientContext* context, AmbientFluid fluid, uint32_t liquids[], uint32_t capacity,
    uint32_t* count, AmbientStatus* status);

/// As `ambient_fluid_particles`.
AMBIENT_C AmbientCode ambient_plain_fluid_particles(
    AmbientContext* context, AmbientFluid fluid, AmbientParticle particles[], uint32_t capacity,
    uint32_t* count, AmbientStatus* status);

/// As `ambient_fluid_row_of`.
AMBIENT_C AmbientCode ambient_plain_fluid_row_of(
    AmbientContext* context, AmbientFluid fluid, AmbientParticle particle, uint32_t* row,
    AmbientStatus* status);

/// As `ambient_fluid_set_velocities`.
AMBIENT_C AmbientCode ambient_plain_fluid_set_velocities(
    AmbientContext* context, AmbientFluid fluid, const AmbientVec3 velocities[], uint32_t count,
    AmbientStatus* status);

/// As `ambient_exchange_create`.
AMBIENT_C AmbientCode ambient_plain_exchange_create(
    AmbientContext* context, AmbientWorld world, AmbientFluid fluid,
    const AmbientExchangeSettings* settings, AmbientExchange* exchange, AmbientStatus* status);

/// As `ambient_exchange_load`.
AMBIENT_C AmbientCode ambient_plain_exchange_load(
    AmbientContext* context, AmbientWorld world, AmbientFluid fluid, const uint8_t bytes[],
    uint32_t count, AmbientExchange* exchange, AmbientStatus* status);

/// As `ambient_exchange_restore`.
AMBIENT_C AmbientCode ambient_plain_exchange_restore(
    AmbientContext* context, AmbientExchange exchange, const uint8_t bytes[], uint32_t count,
    AmbientStatus* status);

/// As `ambient_exchange_reserve`.
AMBIENT_C AmbientCode ambient_plain_exchange_reserve(
    AmbientContext* context, AmbientExchange exchange, uint32_t count, AmbientStatus* status);

/// As `ambient_exchange_link`.
AMBIENT_C AmbientCode ambient_plain_exchange_link(
    AmbientContext* context, AmbientExchange exchange, AmbientVessel vessel, float wall_thickness,
    float friction, AmbientStatus* status);

/// As `ambient_exchange_unlink`.
AMBIENT_C AmbientCode ambient_plain_exchange_unlink(
    AmbientContext* context, AmbientExchange exchange, AmbientVessel vessel, AmbientStatus* status);

/// As `ambient_exchange_walls`.
AMBIENT_C AmbientCode ambient_plain_exchange_walls(
    AmbientContext* context, AmbientExchange exchange, AmbientVessel vessel, AmbientCollider* walls,
    AmbientStatus* status);

/// As `ambient_exchange_teleport`.
AMBIENT_C AmbientCode ambient_plain_exchange_teleport(
    AmbientContext* context, AmbientExchange exchange, AmbientVessel vessel,
    const AmbientPose* pose, AmbientStatus* status);

/// As `ambient_exchange_shift_origin`.
AMBIENT_C AmbientCode ambient_plain_exchange_shift_origin(
    AmbientContext* context, AmbientExchange exchange, const AmbientVec3* offset,
    AmbientStatus* status);

/// As `ambient_exchange_step`.
AMBIENT_C AmbientCode ambient_plain_exchange_step(
    AmbientContext* context, AmbientExchange exchange, float dt, AmbientExchangeReport* report,
    AmbientStatus* status);

/// As `ambient_default_emitter_settings`.
AMBIENT_C AmbientCode ambient_plain_default_emitter_settings(
    AmbientEmitterSettings* result, AmbientStatus* status);

/// As `ambient_default_particle_state`.
AMBIENT_C AmbientCode ambient_plain_default_particle_state(
    AmbientParticleState* result, AmbientStatus* status);

/// As `ambient_default_particle_system_settings`.
AMBIENT_C AmbientCode ambient_plain_default_particle_system_settings(
    AmbientParticleSystemSettings* result, AmbientStatus* status);

/// As `ambient_emitter_create`.
AMBIENT_C AmbientCode ambient_plain_emitter_create(
    AmbientContext* context, const AmbientEmitterSettings* settings, const AmbientPose* pose,
    AmbientEmitter* emitter, AmbientStatus* status);

/// As `ambient_emitter_load`.
AMBIENT_C AmbientCode ambient_plain_emitter_load(
    AmbientContext* context, const uint8_t bytes[], uint32_t count, AmbientEmitter* emitter,
    AmbientStatus* status);

/// As `ambient_emitter_restore`.
AMBIENT_C AmbientCode ambient_plain_emitter_restore(
    AmbientContext* context, AmbientEmitter emitter, const uint8_t bytes[], uint32_t count,
    AmbientStatus* status);

/// As `ambient_emitter_settings`.
AMBIENT_C AmbientCode ambient_plain_emitter_settings(
    AmbientContext* context, AmbientEmitter emitter, AmbientEmitterSettings* settings,
    AmbientStatus* status);

/// As `ambient_emitter_set_settings`.
AMBIENT_C AmbientCode ambient_plain_emitter_set_settings(
    AmbientContext* context, AmbientEmitter emitter, const AmbientEmitterSettings* settings,
    AmbientStatus* status);

/// As `ambient_emitter_set_pose`.
AMBIENT_C AmbientCode ambient_plain_emitter_set_pose(
    AmbientContext* context, AmbientEmitter emitter, const AmbientPose* pose,
    AmbientStatus* status);

/// As `ambient_emitter_teleport`.
AMBIENT_C AmbientCode ambient_plain_emitter_teleport(
    AmbientContext* context, AmbientEmitter emitter, const AmbientPose* pose,
    AmbientStatus* status);

/// As `ambient_emitter_shift_origin`.
AMBIENT_C AmbientCode ambient_plain_emitter_shift_origin(
    AmbientContext* context, AmbientEmitter emitter, const AmbientVec3* offset,
    AmbientStatus* status);

/// As `ambient_emitter_burst`.
AMBIENT_C AmbientCode ambient_plain_emitter_burst(
    AmbientContext* context, AmbientEmitter emitter, uint32_t count, AmbientStatus* status);

/// As `ambient_emitter_step`.
AMBIENT_C AmbientCode ambient_plain_emitter_step(
    AmbientContext* context, AmbientEmitter emitter, float dt, AmbientParticleState births[],
    uint32_t capacity, uint32_t* count, AmbientStatus* status);

/// As `ambient_fluid_emit`.
AMBIENT_C AmbientCode ambient_plain_fluid_emit(
    AmbientContext* context, AmbientFluid fluid, AmbientEmitter emitter, float dt,
    uint64_t* left_out, AmbientStatus* status);

/// As `ambient_particle_system_create`.
AMBIENT_C AmbientCode ambient_plain_particle_system_create(
    AmbientContext* context, const AmbientParticleSystemSettings* settings,
    AmbientParticleSystem* system, AmbientStatus* status);

/// As `ambient_particle_system_load`.
AMBIENT_C AmbientCode ambient_plain_particle_system_load(
    AmbientContext* context, const uint8_t bytes[], uint32_t count, AmbientParticleSystem* system,
    AmbientStatus* status);

/// As `ambient_particle_system_restore`.
AMBIENT_C AmbientCode ambient_plain_particle_system_restore(
    AmbientContext* context, AmbientParticleSystem system, const uint8_t bytes[], uint32_t count,
    AmbientStatus* status);

/// As `ambient_particle_system_fields`.
AMBIENT_C AmbientCode ambient_plain_particle_system_fields(
    AmbientContext* context, AmbientParticleSystem system, AmbientFieldSet* fields,
    AmbientStatus* status);

/// As `ambient_particle_system_colliders`.
AMBIENT_C AmbientCode ambient_plain_particle_system_colliders(
    AmbientContext* context, AmbientParticleSystem system, AmbientColliderSet* colliders,
    AmbientStatus* status);

/// As `ambient_particle_system_settings`.
AMBIENT_C AmbientCode ambient_plain_particle_system_settings(
    AmbientContext* context, AmbientParticleSystem system, AmbientParticleSystemSettings* settings,
    AmbientStatus* status);

/// As `ambient_particle_system_set_settings`.
AMBIENT_C AmbientCode ambient_plain_particle_system_set_settings(
    AmbientContext* context, AmbientParticleSystem system,
    const AmbientParticleSystemSettings* settings, AmbientStatus* status);

/// As `ambient_particle_system_add`.
AMBIENT_C AmbientCode ambient_plain_particle_system_add(
    AmbientContext* context, AmbientParticleSystem system, const AmbientParticleState* state,
    AmbientSystemParticle* particle, AmbientStatus* status);

/// As `ambient_particle_system_remove`.
AMBIENT_C AmbientCode ambient_plain_particle_system_remove(
    AmbientContext* context, AmbientParticleSystem system, AmbientSystemParticle particle,
    AmbientStatus* status);

/// As `ambient_particle_system_step`.
AMBIENT_C AmbientCode ambient_plain_particle_system_step(
    AmbientContext* context, AmbientParticleSystem system, float dt,
    const AmbientEmitter emitters[], uint32_t emitter_count, AmbientParticleSystemReport* report,
    AmbientStatus* status);

/// As `ambient_particle_system_states`.
AMBIENT_C AmbientCode ambient_plain_particle_system_states(
    AmbientContext* context, AmbientParticleSystem system, AmbientParticleState states[],
    uint32_t capacity, uint32_t* count, AmbientStatus* status);

/// As `ambient_particle_system_particles`.
AMBIENT_C AmbientCode ambient_plain_particle_system_particles(
    AmbientContext* context, AmbientParticleSystem system, AmbientSystemParticle particles[],
    uint32_t capacity, uint32_t* count, AmbientStatus* status);

/// As `ambient_particle_system_row_of`.
AMBIENT_C AmbientCode ambient_plain_particle_system_row_of(
    AmbientContext* context, AmbientParticleSystem system, AmbientSystemParticle particle,
    uint32_t* row, AmbientStatus* status);

/// As `ambient_particle_system_teleport`.
AMBIENT_C AmbientCode ambient_plain_particle_system_teleport(
    AmbientContext* context, AmbientParticleSystem system, const AmbientPose* change,
    AmbientStatus* status);

/// As `ambient_particle_system_shift_origin`.
AMBIENT_C AmbientCode ambient_plain_particle_system_shift_origin(
    AmbientContext* context, AmbientParticleSystem system, const AmbientVec3* offset,
    AmbientStatus* status);

/// As `ambient_fluid_body_box`.
AMBIENT_C AmbientCode ambient_plain_fluid_body_box(
    const AmbientVec3* half_extents, float density, AmbientFluidBody* result,
    AmbientStatus* status);

/// As `ambient_fluid_body_sphere`.
AMBIENT_C AmbientCode ambient_plain_fluid_body_sphere(
    float radius, float density, AmbientFluidBody* result, AmbientStatus* status);

/// As `ambient_fluid_set_body`.
AMBIENT_C AmbientCode ambient_plain_fluid_set_body(
    AmbientContext* context, AmbientFluid fluid, AmbientCollider collider,
    const AmbientFluidBody* body, AmbientStatus* status);

/// As `ambient_fluid_body`.
AMBIENT_C AmbientCode ambient_plain_fluid_body(
    AmbientContext* context, AmbientFluid fluid, AmbientCollider collider, AmbientFluidBody* body,
    AmbientStatus* status);

/// As `ambient_fluid_remove_body`.
AMBIENT_C AmbientCode ambient_plain_fluid_remove_body(
    AmbientContext* context, AmbientFluid fluid, AmbientCollider collider, AmbientStatus* status);

/// As `ambient_fluid_cast_ray`.
AMBIENT_C AmbientCode ambient_plain_fluid_cast_ray(
    AmbientContext* context, AmbientFluid fluid, const AmbientVec3* start,
    const AmbientVec3* direction, float reach, AmbientFluidHit* hit, AmbientStatus* status);

/// As `ambient_fluid_contents_of_box`.
AMBIENT_C AmbientCode ambient_plain_fluid_contents_of_box(
    AmbientContext* context, AmbientFluid fluid, const AmbientPose* pose,
    const AmbientVec3* half_extents, AmbientFluidContents* contents, AmbientStatus* status);

/// As `ambient_fluid_particles_in_box`.
AMBIENT_C AmbientCode ambient_plain_fluid_particles_in_box(
    AmbientContext* context, AmbientFluid fluid, const AmbientPose* pose,
    const AmbientVec3* half_extents, AmbientParticle particles[], uint32_t capacity,
    uint32_t* count, AmbientStatus* status);

/// As `ambient_fluid_set_colour`.
AMBIENT_C AmbientCode ambient_plain_fluid_set_colour(
    AmbientContext* context, AmbientFluid fluid, uint32_t liquid, const AmbientColour* colour,
    AmbientStatus* status);

/// As `ambient_fluid_colour`.
AMBIENT_C AmbientCode ambient_plain_fluid_colour(
    AmbientContext* context, AmbientFluid fluid, uint32_t liquid, AmbientColour* colour,
    AmbientStatus* status);

/// As `ambient_fluid_mesh_create`.
AMBIENT_C AmbientCode ambient_plain_fluid_mesh_create(
    AmbientContext* context, AmbientFluidMesh* mesh, AmbientStatus* status);

/// As `ambient_fluid_mesh_update`.
AMBIENT_C AmbientCode ambient_plain_fluid_mesh_update(
    AmbientContext* context, AmbientFluidMesh mesh, AmbientFluid fluid, AmbientFluidMeshSize* size,
    AmbientStatus* status);

/// As `ambient_fluid_mesh_write`.
AMBIENT_C AmbientCode ambient_plain_fluid_mesh_write(
    AmbientContext* context, AmbientFluidMesh mesh, AmbientVec3 positions[], AmbientVec3 normals[],
    AmbientVec3 velocities[], AmbientColour colours[], uint32_t vertex_capacity, uint32_t indices[],
    uint32_t index_capacity, AmbientStatus* status);

/// As `ambient_default_spray_settings`.
AMBIENT_C AmbientCode ambient_plain_default_spray_settings(
    AmbientSpraySettings* result, AmbientStatus* status);

/// As `ambient_spray_create`.
AMBIENT_C AmbientCode ambient_plain_spray_create(
    AmbientContext* context, const AmbientSpraySettings* settings, AmbientSpray* spray,
    AmbientStatus* status);

/// As `ambient_spray_step`.
AMBIENT_C AmbientCode ambient_plain_spray_step(
    AmbientContext* context, AmbientSpray spray, AmbientFluid fluid, float dt, uint32_t* left_out,
    AmbientStatus* status);

/// As `ambient_spray_particles`.
AMBIENT_C AmbientCode ambient_plain_spray_particles(
    AmbientContext* context, AmbientSpray spray, AmbientSprayParticle particles[],
    uint32_t capacity, uint32_t* count, AmbientStatus* status);

/// As `ambient_spray_clear`.
AMBIENT_C AmbientCode ambient_plain_spray_clear(
    AmbientContext* context, AmbientSpray spray, AmbientStatus* status);

/// As `ambient_spray_shift_origin`.
AMBIENT_C AmbientCode ambient_plain_spray_shift_origin(
    AmbientContext* context, AmbientSpray spray, const AmbientVec3* offset, AmbientStatus* status);

/// As `ambient_hull_create`.
AMBIENT_C AmbientCode ambient_plain_hull_create(
    AmbientContext* context, const AmbientVec3 points[], uint32_t count, AmbientHull* hull,
    AmbientStatus* status);

/// As `ambient_hull_create_simplified`.
AMBIENT_C AmbientCode ambient_plain_hull_create_simplified(
    AmbientContext* context, AmbientHull hull, uint32_t max_vertices, uint32_t max_planes,
    AmbientHull* simplified, AmbientStatus* status);

/// As `ambient_hull_create_clipped`.
AMBIENT_C AmbientCode ambient_plain_hull_create_clipped(
    AmbientContext* context, AmbientHull hull, const AmbientPlane* plane, AmbientHull* clipped,
    AmbientStatus* status);

/// As `ambient_hull_info`.
AMBIENT_C AmbientCode ambient_plain_hull_info(
    AmbientContext* context, AmbientHull hull, AmbientHullInfo* info, AmbientStatus* status);

/// As `ambient_hull_vertices`.
AMBIENT_C AmbientCode ambient_plain_hull_vertices(
    AmbientContext* context, AmbientHull hull, AmbientVec3 vertices[], uint32_t capacity,
    uint32_t* count, AmbientStatus* status);

/// As `ambient_hull_indices`.
AMBIENT_C AmbientCode ambient_plain_hull_indices(
    AmbientContext* context, AmbientHull hull, uint32_t indices[], uint32_t capacity,
    uint32_t* count, AmbientStatus* status);

/// As `ambient_hull_planes`.
AMBIENT_C AmbientCode ambient_plain_hull_planes(
    AmbientContext* context, AmbientHull hull, AmbientPlane planes[], uint32_t capacity,
    uint32_t* count, AmbientStatus* status);

/// As `ambient_hull_contains`.
AMBIENT_C AmbientCode ambient_plain_hull_contains(
    AmbientContext* context, AmbientHull hull, const AmbientVec3 points[], uint32_t count,
    uint8_t inside[], AmbientStatus* status);

/// As `ambient_distance_field_create`.
AMBIENT_C AmbientCode ambient_plain_distance_field_create(
    AmbientContext* context, const AmbientDistanceGrid* grid, const float samples[], uint32_t count,
    AmbientDistanceField* field, AmbientStatus* status);

/// As `ambient_distance_field_bake`.
AMBIENT_C AmbientCode ambient_plain_distance_field_bake(
    AmbientContext* context, const AmbientVec3 vertices[], uint32_t vertex_count,
    const uint32_t indices[], uint32_t index_count, float spacing, AmbientBool hollow,
    AmbientDistanceField* field, AmbientStatus* status);

/// As `ambient_distance_field_load`.
AMBIENT_C AmbientCode ambient_plain_distance_field_load(
    AmbientContext* context, const uint8_t bytes[], uint32_t count, AmbientDistanceField* field,
    AmbientStatus* status);

/// As `ambient_distance_field_at`.
AMBIENT_C AmbientCode ambient_plain_distance_field_at(
    AmbientContext* context, AmbientDistanceField field, const AmbientVec3* point,
    AmbientSurfaceDistance* distance, AmbientStatus* status);

/// As `ambient_collider_add_hull`.
AMBIENT_C AmbientCode ambient_plain_collider_add_hull(
    AmbientContext* context, AmbientColliderSet colliders, AmbientHull hull,
    const AmbientPose* pose, AmbientCollider* collider, AmbientStatus* status);

/// As `ambient_collider_add_distance_field`.
AMBIENT_C AmbientCode ambient_plain_collider_add_distance_field(
    AmbientContext* context, AmbientColliderSet colliders, AmbientDistanceField field,
    const AmbientPose* pose, AmbientCollider* collider, AmbientStatus* status);

/// As `ambient_default_walker_settings`.
AMBIENT_C AmbientCode ambient_plain_default_walker_settings(
    AmbientWalkerSettings* result, AmbientStatus* status);

/// As `ambient_hyperbolic_distance`.
AMBIENT_C AmbientCode ambient_plain_hyperbolic_distance(
    const AmbientVec2* a, const AmbientVec2* b, float* distance, AmbientStatus* status);

/// As `ambient_isometry_compose`.
AMBIENT_C AmbientCode ambient_plain_isometry_compose(
    const AmbientIsometry* outer, const AmbientIsometry* inner, AmbientIsometry* composed,
    AmbientStatus* status);

/// As `ambient_isometry_inverse`.
AMBIENT_C AmbientCode ambient_plain_isometry_inverse(
    const AmbientIsometry* isometry, AmbientIsometry* inverse, AmbientStatus* status);

/// As `ambient_isometry_apply`.
AMBIENT_C AmbientCode ambient_plain_isometry_apply(
    const AmbientIsometry* isometry, const AmbientVec2 points[], uint32_t count,
    AmbientVec2 moved[], AmbientStatus* status);

/// As `ambient_walker_create`.
AMBIENT_C AmbientCode ambient_plain_walker_create(
    AmbientContext* context, const AmbientWalkerSettings* settings, AmbientWalker* walker,
    AmbientStatus* status);

/// As `ambient_walker_load`.
AMBIENT_C AmbientCode ambient_plain_walker_load(
    AmbientContext* context, const uint8_t bytes[], uint32_t count, AmbientWalker* walker,
    AmbientStatus* status);

/// As `ambient_walker_walk`.
AMBIENT_C AmbientCode ambient_plain_walker_walk(
    AmbientContext* context, AmbientWalker walker, const AmbientVec2* displacement,
    AmbientStatus* status);

/// As `ambient_walker_slide`.
AMBIENT_C AmbientCode ambient_plain_walker_slide(
    AmbientContext* context, AmbientWalker walker, const AmbientVec2* displacement,
    AmbientStatus* status);

/// As `ambient_walker_turn`.
AMBIENT_C AmbientCode ambient_plain_walker_turn(
    AmbientContext* context, AmbientWalker walker, float angle, AmbientStatus* status);

/// As `ambient_walker_recentre`.
AMBIENT_C AmbientCode ambient_plain_walker_recentre(
    AmbientContext* context, AmbientWalker walker, float fraction, AmbientStatus* status);

/// As `ambient_walker_teleport`.
AMBIENT_C AmbientCode ambient_plain_walker_teleport(
    AmbientContext* context, AmbientWalker walker, const AmbientIsometry* world,
    const AmbientIsometry* view, AmbientStatus* status);

/// As `ambient_walker_state`.
AMBIENT_C AmbientCode ambient_plain_walker_state(
    AmbientContext* context, AmbientWalker walker, AmbientWalkerState* state,
    AmbientStatus* status);

/// As `ambient_walker_encode`.
AMBIENT_C AmbientCode ambient_plain_walker_encode(
    AmbientContext* context, AmbientWalker walker, uint8_t bytes[], uint32_t capacity,
    uint32_t* count, AmbientStatus* status);

/// As `ambient_walker_sighting`.
AMBIENT_C AmbientCode ambient_plain_walker_sighting(
    AmbientContext* context, AmbientWalker walker, const uint8_t bytes[], uint32_t count,
    AmbientSighting* sighting, AmbientStatus* status);

/// As `ambient_walker_join`.
AMBIENT_C AmbientCode ambient_plain_walker_join(
    AmbientContext* context, AmbientWalker walker, const uint8_t bytes[], uint32_t count,
    const AmbientIsometry* view, AmbientStatus* status);

/// As `ambient_tiling_create`.
AMBIENT_C AmbientCode ambient_plain_tiling_create(
    AmbientContext* context, int32_t sides, int32_t tiles_at_corner, int32_t layers,
    AmbientTiling* tiling, AmbientStatus* status);

/// As `ambient_tiling_isometries`.
AMBIENT_C AmbientCode ambient_plain_tiling_isometries(
    AmbientContext* context, AmbientTiling tiling, AmbientIsometry isometries[], uint32_t capacity,
    uint32_t* count, AmbientStatus* status);

/// As `ambient_tiling_corners`.
AMBIENT_C AmbientCode ambient_plain_tiling_corners(
    AmbientContext* context, AmbientTiling tiling, AmbientVec2 corners[], uint32_t capacity,
    uint32_t* count, AmbientStatus* status);

/// As `ambient_tiling_neighbours`.
AMBIENT_C AmbientCode ambient_plain_tiling_neighbours(
    AmbientContext* context, AmbientTiling tiling, uint32_t neighbours[], uint32_t capacity,
    uint32_t* count, AmbientStatus* status);

/// As `ambient_tiling_locate`.
AMBIENT_C AmbientCode ambient_plain_tiling_locate(
    AmbientContext* context, AmbientTiling tiling, const AmbientVec2* point, uint32_t* tile,
    AmbientStatus* status);

/// As `ambient_default_tempo_map_settings`.
AMBIENT_C AmbientCode ambient_plain_default_tempo_map_settings(
    AmbientTempoMapSettings* result, AmbientStatus* status);

/// As `ambient_default_clock_settings`.
AMBIENT_C AmbientCode ambient_plain_default_clock_settings(
    AmbientClockSettings* result, AmbientStatus* status);

/// As `ambient_default_step_cursor_settings`.
AMBIENT_C AmbientCode ambient_plain_default_step_cursor_settings(
    AmbientStepCursorSettings* result, AmbientStatus* status);

/// As `ambient_tempo_map_create`.
AMBIENT_C AmbientCode ambient_plain_tempo_map_create(
    AmbientContext* context, double bpm, const AmbientTempoMapSettings* settings,
    AmbientTempoMap* tempo, AmbientStatus* status);

/// As `ambient_tempo_map_load`.
AMBIENT_C AmbientCode ambient_plain_tempo_map_load(
    AmbientContext* context, const uint8_t bytes[], uint32_t count, uint32_t author,
    AmbientTempoMap* tempo, AmbientStatus* status);

/// As `ambient_tempo_map_time_at`.
AMBIENT_C AmbientCode ambient_plain_tempo_map_time_at(
    AmbientContext* context, AmbientTempoMap tempo, double seconds, AmbientMusicalTime* time,
    AmbientStatus* status);

/// As `ambient_tempo_map_seconds_at`.
AMBIENT_C AmbientCode ambient_plain_tempo_map_seconds_at(
    AmbientContext* context, AmbientTempoMap tempo, double beat, double* seconds,
    AmbientStatus* status);

/// As `ambient_tempo_map_bar_start`.
AMBIENT_C AmbientCode ambient_plain_tempo_map_bar_start(
    AmbientContext* context, AmbientTempoMap tempo, int64_t bar, double* beat,
    AmbientStatus* status);

/// As `ambient_tempo_map_next_safe_bar`.
AMBIENT_C AmbientCode ambient_plain_tempo_map_next_safe_bar(
    AmbientContext* context, AmbientTempoMap tempo, double committed_seconds, int64_t* bar,
    AmbientStatus* status);

/// As `ambient_tempo_map_change_tempo`.
AMBIENT_C AmbientCode ambient_plain_tempo_map_change_tempo(
    AmbientContext* context, AmbientTempoMap tempo, double beat, double bpm, AmbientStatus* status);

/// As `ambient_tempo_map_change_metre`.
AMBIENT_C AmbientCode ambient_plain_tempo_map_change_metre(
    AmbientContext* context, AmbientTempoMap tempo, int64_t bar, const AmbientMetre* metre,
    AmbientStatus* status);

/// As `ambient_tempo_map_change_swing`.
AMBIENT_C AmbientCode ambient_plain_tempo_map_change_swing(
    AmbientContext* context, AmbientTempoMap tempo, int64_t bar, double ratio, int32_t note,
    AmbientStatus* status);

/// As `ambient_tempo_map_add_ramp`.
AMBIENT_C AmbientCode ambient_plain_tempo_map_add_ramp(
    AmbientContext* context, AmbientTempoMap tempo, double from_beat, double to_beat, double bpm,
    AmbientStatus* status);

/// As `ambient_tempo_map_add_stop`.
AMBIENT_C AmbientCode ambient_plain_tempo_map_add_stop(
    AmbientContext* context, AmbientTempoMap tempo, double beat, double seconds,
    AmbientStatus* status);

/// As `ambient_tempo_map_add_warp`.
AMBIENT_C AmbientCode ambient_plain_tempo_map_add_warp(
    AmbientContext* context, AmbientTempoMap tempo, double from_beat, double to_beat,
    AmbientStatus* status);

/// As `ambient_tempo_map_add_loop`.
AMBIENT_C AmbientCode ambient_plain_tempo_map_add_loop(
    AmbientContext* context, AmbientTempoMap tempo, double from_beat, double to_beat,
    int32_t passes, AmbientStatus* status);

/// As `ambient_tempo_map_remove_ramp`.
AMBIENT_C AmbientCode ambient_plain_tempo_map_remove_ramp(
    AmbientContext* context, AmbientTempoMap tempo, double from_beat, AmbientStatus* status);

/// As `ambient_tempo_map_remove_stop`.
AMBIENT_C AmbientCode ambient_plain_tempo_map_remove_stop(
    AmbientContext* context, AmbientTempoMap tempo, double beat, AmbientStatus* status);

/// As `ambient_tempo_map_remove_warp`.
AMBIENT_C AmbientCode ambient_plain_tempo_map_remove_warp(
    AmbientContext* context, AmbientTempoMap tempo, double from_beat, AmbientStatus* status);

/// As `ambient_tempo_map_remove_loop`.
AMBIENT_C AmbientCode ambient_plain_tempo_map_remove_loop(
    AmbientContext* context, AmbientTempoMap tempo, double to_beat, AmbientStatus* status);

/// As `ambient_tempo_map_leave_loop`.
AMBIENT_C AmbientCode ambient_plain_tempo_map_leave_loop(
    AmbientContext* context, AmbientTempoMap tempo, double committed_seconds,
    AmbientStatus* status);

/// As `ambient_tempo_map_pin`.
AMBIENT_C AmbientCode ambient_plain_tempo_map_pin(
    AmbientContext* context, AmbientTempoMap tempo, double seconds, AmbientStatus* status);

/// As `ambient_tempo_map_forget_before`.
AMBIENT_C AmbientCode ambient_plain_tempo_map_forget_before(
    AmbientContext* context, AmbientTempoMap tempo, double seconds, AmbientStatus* status);

/// As `ambient_tempo_map_position_at`.
AMBIENT_C AmbientCode ambient_plain_tempo_map_position_at(
    AmbientContext* context, AmbientTempoMap tempo, double seconds, AmbientChartPosition* position,
    AmbientStatus* status);

/// As `ambient_tempo_map_bar_beat_at`.
AMBIENT_C AmbientCode ambient_plain_tempo_map_bar_beat_at(
    AmbientContext* context, AmbientTempoMap tempo, double seconds, AmbientBarBeat* time,
    AmbientStatus* status);

/// As `ambient_tempo_map_running_bar_beat_at`.
AMBIENT_C AmbientCode ambient_plain_tempo_map_running_bar_beat_at(
    AmbientContext* context, AmbientTempoMap tempo, double seconds, const AmbientMetre* metre,
    AmbientBarBeat* time, AmbientStatus* status);

/// As `ambient_tempo_map_seconds_in_pass`.
AMBIENT_C AmbientCode ambient_plain_tempo_map_seconds_in_pass(
    AmbientContext* context, AmbientTempoMap tempo, double beat, int64_t pass, double* seconds,
    AmbientStatus* status);

/// As `ambient_tempo_map_is_skipped`.
AMBIENT_C AmbientCode ambient_plain_tempo_map_is_skipped(
    AmbientContext* context, AmbientTempoMap tempo, double beat, AmbientBool* skipped,
    AmbientStatus* status);

/// As `ambient_tempo_map_restart`.
AMBIENT_C AmbientCode ambient_plain_tempo_map_restart(
    AmbientContext* context, AmbientTempoMap tempo, double origin_seconds, double bpm,
    const AmbientMetre* metre, AmbientStatus* status);

/// As `ambient_tempo_map_revision`.
AMBIENT_C AmbientCode ambient_plain_tempo_map_revision(
    AmbientContext* context, AmbientTempoMap tempo, uint32_t* revision, AmbientStatus* status);

/// As `ambient_tempo_map_save_since`.
AMBIENT_C AmbientCode ambient_plain_tempo_map_save_since(
    AmbientContext* context, AmbientTempoMap tempo, uint32_t revision, uint8_t bytes[],
    uint32_t capacity, uint32_t* count, AmbientStatus* status);

/// As `ambient_tempo_map_apply`.
AMBIENT_C AmbientCode ambient_plain_tempo_map_apply(
    AmbientContext* context, AmbientTempoMap tempo, const uint8_t bytes[], uint32_t count,
    AmbientStatus* status);

/// As `ambient_clock_create`.
AMBIENT_C AmbientCode ambient_plain_clock_create(
    AmbientContext* context, const AmbientClockSettings* settings, AmbientClock* clock,
    AmbientStatus* status);

/// As `ambient_clock_observe_ping`.
AMBIENT_C AmbientCode ambient_plain_clock_observe_ping(
    AmbientContext* context, AmbientClock clock, double sent, double server, double received,
    AmbientStatus* status);

/// As `ambient_clock_observe_server`.
AMBIENT_C AmbientCode ambient_plain_clock_observe_server(
    AmbientContext* context, AmbientClock clock, double local, double server,
    AmbientStatus* status);

/// As `ambient_clock_observe_audio`.
AMBIENT_C AmbientCode ambient_plain_clock_observe_audio(
    AmbientContext* context, AmbientClock clock, double local, double audio, AmbientStatus* status);

/// As `ambient_clock_change_audio_device`.
AMBIENT_C AmbientCode ambient_plain_clock_change_audio_device(
    AmbientContext* context, AmbientClock clock, AmbientStatus* status);

/// As `ambient_clock_set_latencies`.
AMBIENT_C AmbientCode ambient_plain_clock_set_latencies(
    AmbientContext* context, AmbientClock clock, const AmbientLatencies* latencies,
    AmbientStatus* status);

/// As `ambient_clock_teleport`.
AMBIENT_C AmbientCode ambient_plain_clock_teleport(
    AmbientContext* context, AmbientClock clock, AmbientStatus* status);

/// As `ambient_clock_advance_to`.
AMBIENT_C AmbientCode ambient_plain_clock_advance_to(
    AmbientContext* context, AmbientClock clock, double local, AmbientClockReport* report,
    AmbientStatus* status);

/// As `ambient_clock_state`.
AMBIENT_C AmbientCode ambient_plain_clock_state(
    AmbientContext* context, AmbientClock clock, AmbientClockState* state, AmbientStatus* status);

/// As `ambient_clock_audio_time_at`.
AMBIENT_C AmbientCode ambient_plain_clock_audio_time_at(
    AmbientContext* context, AmbientClock clock, double seconds, double* audio_time,
    AmbientStatus* status);

/// As `ambient_clock_audio_rate`.
AMBIENT_C AmbientCode ambient_plain_clock_audio_rate(
    AmbientContext* context, AmbientClock clock, double* rate, AmbientStatus* status);

/// As `ambient_clock_nearest_hit`.
AMBIENT_C AmbientCode ambient_plain_clock_nearest_hit(
    AmbientContext* context, AmbientClock clock, AmbientTempoMap tempo, const AmbientStepGrid* grid,
    double local, AmbientHit* hit, AmbientStatus* status);

/// As `ambient_step_cursor_create`.
AMBIENT_C AmbientCode ambient_plain_step_cursor_create(
    AmbientContext* context, const AmbientStepCursorSettings* settings, AmbientStepCursor* cursor,
    AmbientStatus* status);

/// As `ambient_step_cursor_poll`.
AMBIENT_C AmbientCode ambient_plain_step_cursor_poll(
    AmbientContext* context, AmbientStepCursor cursor, AmbientTempoMap tempo, double seconds,
    AmbientStep steps[], uint32_t capacity, uint32_t* count, AmbientStepReport* report,
    AmbientStatus* status);

/// As `ambient_step_cursor_teleport`.
AMBIENT_C AmbientCode ambient_plain_step_cursor_teleport(
    AmbientContext* context, AmbientStepCursor cursor, AmbientTempoMap tempo, int64_t bar,
    int32_t step, AmbientStatus* status);

/// As `ambient_default_mixer_settings`.
AMBIENT_C AmbientCode ambient_plain_default_mixer_settings(
    AmbientMixerSettings* result, AmbientStatus* status);

/// As `ambient_mixer_create`.
AMBIENT_C AmbientCode ambient_plain_mixer_create(
    AmbientContext* context, const float samples[], uint32_t sample_count,
    const uint32_t clip_sizes[], uint32_t clip_count, const AmbientMixerSettings* settings,
    AmbientMixer* mixer, AmbientStatus* status);

/// As `ambient_mixer_set_pattern`.
AMBIENT_C AmbientCode ambient_plain_mixer_set_pattern(
    AmbientContext* context, AmbientMixer mixer, const AmbientPatternNote notes[], uint32_t count,
    int32_t bars, int64_t first_bar, AmbientStatus* status);

/// As `ambient_mixer_mix`.
AMBIENT_C AmbientCode ambient_plain_mixer_mix(
    AmbientContext* context, AmbientMixer mixer, AmbientTempoMap tempo, float samples[],
    uint32_t count, AmbientStatus* status);

/// As `ambient_mixer_mix_into_loop`.
AMBIENT_C AmbientCode ambient_plain_mixer_mix_into_loop(
    AmbientContext* context, AmbientMixer mixer, AmbientTempoMap tempo, double until_seconds,
    float loop[], uint32_t count, AmbientStatus* status);

/// As `ambient_mixer_align`.
AMBIENT_C AmbientCode ambient_plain_mixer_align(
    AmbientContext* context, AmbientMixer mixer, int64_t frame, double seconds, double rate,
    AmbientStatus* status);

/// As `ambient_mixer_teleport`.
AMBIENT_C AmbientCode ambient_plain_mixer_teleport(
    AmbientContext* context, AmbientMixer mixer, int64_t frame, double seconds,
    AmbientStatus* status);

/// As `ambient_mixer_state`.
AMBIENT_C AmbientCode ambient_plain_mixer_state(
    AmbientContext* context, AmbientMixer mixer, AmbientMixerState* state, AmbientStatus* status);

/// As `ambient_default_model_settings`.
AMBIENT_C AmbientCode ambient_plain_default_model_settings(
    AmbientModelSettings* result, AmbientStatus* status);

/// As `ambient_model_create`.
AMBIENT_C AmbientCode ambient_plain_model_create(
    AmbientContext* context, const AmbientVec3 vertices[], uint32_t vertex_count,
    const uint32_t indices[], uint32_t index_count, const AmbientModelSettings* settings,
    AmbientProgress progress, void* user, AmbientModel* model, AmbientStatus* status);

/// As `ambient_model_info`.
AMBIENT_C AmbientCode ambient_plain_model_info(
    AmbientContext* context, AmbientModel model, AmbientModelInfo* info, AmbientStatus* status);

/// As `ambient_model_mouths`.
AMBIENT_C AmbientCode ambient_plain_model_mouths(
    AmbientContext* context, AmbientModel model, AmbientModelMouth mouths[], uint32_t capacity,
    uint32_t* count, AmbientStatus* status);

/// As `ambient_model_stopper_triangles`.
AMBIENT_C AmbientCode ambient_plain_model_stopper_triangles(
    AmbientContext* context, AmbientModel model, uint32_t triangles[], uint32_t capacity,
    uint32_t* count, AmbientStatus* status);

/// As `ambient_shape_create_from_model`.
AMBIENT_C AmbientCode ambient_plain_shape_create_from_model(
    AmbientContext* context, AmbientModel model, AmbientShape* shape, AmbientStatus* status);

/// As `ambient_shape_holes`.
AMBIENT_C AmbientCode ambient_plain_shape_holes(
    AmbientContext* context, AmbientShape shape, AmbientShapeHole holes[], uint32_t capacity,
    uint32_t* count, AmbientStatus* status);

/// As `ambient_default_pool_settings`.
AMBIENT_C AmbientCode ambient_plain_default_pool_settings(
    AmbientPoolSettings* result, AmbientStatus* status);

/// As `ambient_pool_create`.
AMBIENT_C AmbientCode ambient_plain_pool_create(
    AmbientContext* context, const AmbientPoolSettings* settings, AmbientPool* pool,
    AmbientStatus* status);

/// As `ambient_pool_load`.
AMBIENT_C AmbientCode ambient_plain_pool_load(
    AmbientContext* context, const uint8_t bytes[], uint32_t count, AmbientPool* pool,
    AmbientStatus* status);

/// As `ambient_pool_restore`.
AMBIENT_C AmbientCode ambient_plain_pool_restore(
    AmbientContext* context, AmbientPool pool, const uint8_t bytes[], uint32_t count,
    AmbientStatus* status);

/// As `ambient_pool_spawn`.
AMBIENT_C AmbientCode ambient_plain_pool_spawn(
    AmbientContext* context, AmbientPool pool, const AmbientPoolSpawn* spawn,
    AmbientStatus* status);

/// As `ambient_pool_step`.
AMBIENT_C AmbientCode ambient_plain_pool_step(
    AmbientContext* context, AmbientPool pool, double dt, AmbientPoolReport* report,
    AmbientStatus* status);

/// As `ambient_pool_step_to`.
AMBIENT_C AmbientCode ambient_plain_pool_step_to(
    AmbientContext* context, AmbientPool pool, double time, AmbientPoolReport* report,
    AmbientStatus* status);

/// As `ambient_pool_remove`.
AMBIENT_C AmbientCode ambient_plain_pool_remove(
    AmbientContext* context, AmbientPool pool, const AmbientPoolSlot* slot, AmbientStatus* status);

/// As `ambient_pool_clear`.
AMBIENT_C AmbientCode ambient_plain_pool_clear(
    AmbientContext* context, AmbientPool pool, AmbientStatus* status);

/// As `ambient_pool_shift_origin`.
AMBIENT_C AmbientCode ambient_plain_pool_shift_origin(
    AmbientContext* context, AmbientPool pool, const AmbientVec3* offset, AmbientStatus* status);

/// As `ambient_pool_state`.
AMBIENT_C AmbientCode ambient_plain_pool_state(
    AmbientContext* context, AmbientPool pool, AmbientPoolState* state, AmbientStatus* status);

/// As `ambient_pool_texels`.
AMBIENT_C AmbientCode ambient_plain_pool_texels(
    AmbientContext* context, AmbientPool pool, float texels[], uint32_t capacity, uint32_t* count,
    AmbientStatus* status);

/// As `ambient_pool_changes`.
AMBIENT_C AmbientCode ambient_plain_pool_changes(
    AmbientContext* context, AmbientPool pool, AmbientPoolSlot slots[], uint32_t capacity,
    uint32_t* count, AmbientStatus* status);

/// As `ambient_pool_changed_texels`.
AMBIENT_C AmbientCode ambient_plain_pool_changed_texels(
    AmbientContext* context, AmbientPool pool, float texels[], uint32_t capacity, uint32_t* count,
    AmbientStatus* status);

/// As `ambient_default_probe_light`.
AMBIENT_C AmbientCode ambient_plain_default_probe_light(
    AmbientProbeLight* result, AmbientStatus* status);

/// As `ambient_probe_placement_create`.
AMBIENT_C AmbientCode ambient_plain_probe_placement_create(
    AmbientContext* context, const AmbientProbeLayout* layout, AmbientProbePlacement* placement,
    AmbientStatus* status);

/// As `ambient_probe_placement_push_out`.
AMBIENT_C AmbientCode ambient_plain_probe_placement_push_out(
    AmbientContext* context, AmbientProbePlacement placement, AmbientIsBuried is_buried, void* user,
    float max_distance, float clearance, AmbientStatus* status);

/// As `ambient_probe_placement_find_walls`.
AMBIENT_C AmbientCode ambient_plain_probe_placement_find_walls(
    AmbientContext* context, AmbientProbePlacement placement, AmbientVisibility visibility,
    void* user, AmbientStatus* status);

/// As `ambient_probe_grid_create`.
AMBIENT_C AmbientCode ambient_plain_probe_grid_create(
    AmbientContext* context, const AmbientProbeLayout* layout, AmbientProbeGrid* grid,
    AmbientStatus* status);

/// As `ambient_probe_grid_load`.
AMBIENT_C AmbientCode ambient_plain_probe_grid_load(
    AmbientContext* context, const uint8_t bytes[], uint32_t count, AmbientProbeGrid* grid,
    AmbientStatus* status);

/// As `ambient_probe_grid_bake_light`.
AMBIENT_C AmbientCode ambient_plain_probe_grid_bake_light(
    AmbientContext* context, AmbientProbePlacement placement, const AmbientProbeLight* light,
    AmbientVisibility visibility, void* user, AmbientProbeGrid* grid, AmbientStatus* status);

/// As `ambient_probe_grid_bake_radiance`.
AMBIENT_C AmbientCode ambient_plain_probe_grid_bake_radiance(
    AmbientContext* context, AmbientProbePlacement placement, AmbientRadiance radiance, void* user,
    int32_t rays, AmbientProbeGrid* grid, AmbientStatus* status);

/// As `ambient_probe_grid_blur`.
AMBIENT_C AmbientCode ambient_plain_probe_grid_blur(
    AmbientContext* context, AmbientProbeGrid grid, AmbientProbePlacement placement,
    AmbientStatus* status);

/// As `ambient_probe_grid_fill_invalid`.
AMBIENT_C AmbientCode ambient_plain_probe_grid_fill_invalid(
    AmbientContext* context, AmbientProbeGrid grid, AmbientStatus* status);

/// As `ambient_probe_grid_layout`.
AMBIENT_C AmbientCode ambient_plain_probe_grid_layout(
    AmbientContext* context, AmbientProbeGrid grid, AmbientProbeLayout* layout,
    AmbientStatus* status);

/// As `ambient_probe_grid_shift_origin`.
AMBIENT_C AmbientCode ambient_plain_probe_grid_shift_origin(
    AmbientContext* context, AmbientProbeGrid grid, const AmbientVec3* offset,
    AmbientStatus* status);

/// As `ambient_probe_grid_irradiance`.
AMBIENT_C AmbientCode ambient_plain_probe_grid_irradiance(
    AmbientContext* context, AmbientProbeGrid grid, const AmbientVec3 points[],
    const AmbientVec3 normals[], uint32_t count, AmbientVec3 irradiances[], AmbientStatus* status);

/// As `ambient_probe_grid_texels`.
AMBIENT_C AmbientCode ambient_plain_probe_grid_texels(
    AmbientContext* context, AmbientProbeGrid grid, AmbientProbeTexture texture, float texels[],
    uint32_t capacity, uint32_t* count, AmbientStatus* status);

/// As `ambient_probe_grid_half_texels`.
AMBIENT_C AmbientCode ambient_plain_probe_grid_half_texels(
    AmbientContext* context, AmbientProbeGrid grid, AmbientProbeTexture texture, uint16_t texels[],
    uint32_t capacity, uint32_t* count, AmbientStatus* status);

/// As `ambient_probe_blender_create`.
AMBIENT_C AmbientCode ambient_plain_probe_blender_create(
    AmbientContext* context, const AmbientProbeGrid lights[], uint32_t count,
    AmbientProbeBlender* blender, AmbientStatus* status);

/// As `ambient_probe_blender_blend`.
AMBIENT_C AmbientCode ambient_plain_probe_blender_blend(
    AmbientContext* context, AmbientProbeBlender blender, const AmbientVec3 intensities[],
    uint32_t count, AmbientProbeGrid grid, AmbientStatus* status);

/// As `ambient_default_puddle_settings`.
AMBIENT_C AmbientCode ambient_plain_default_puddle_settings(
    AmbientPuddleSettings* result, AmbientStatus* status);

/// As `ambient_world_create_with_puddles`.
AMBIENT_C AmbientCode ambient_plain_world_create_with_puddles(
    AmbientContext* context, const AmbientWorldSettings* settings,
    const AmbientPuddleSettings* puddle_settings, const AmbientDrink* drink, AmbientWorld* world,
    AmbientStatus* status);

/// As `ambient_world_set_surface_cast`.
AMBIENT_C AmbientCode ambient_plain_world_set_surface_cast(
    AmbientContext* context, AmbientWorld world, AmbientSurfaceCast cast, void* user,
    AmbientStatus* status);

/// As `ambient_world_set_drying_rate`.
AMBIENT_C AmbientCode ambient_plain_world_set_drying_rate(
    AmbientContext* context, AmbientWorld world, float rate, AmbientStatus* status);

/// As `ambient_world_puddles`.
AMBIENT_C AmbientCode ambient_plain_world_puddles(
    AmbientContext* context, AmbientWorld world, AmbientPuddle puddles[], uint32_t capacity,
    uint32_t* count, AmbientStatus* status);

/// As `ambient_world_puddle_mixture`.
AMBIENT_C AmbientCode ambient_plain_world_puddle_mixture(
    AmbientContext* context, AmbientWorld world, uint32_t puddle, int64_t quanta[],
    uint32_t capacity, uint32_t* count, AmbientStatus* status);

/// As `ambient_world_wipe`.
AMBIENT_C AmbientCode ambient_plain_world_wipe(
    AmbientContext* context, AmbientWorld world, const AmbientVec3* point, float radius, float most,
    float* moved, AmbientStatus* status);

/// As `ambient_default_screen_liquid_settings`.
AMBIENT_C AmbientCode ambient_plain_default_screen_liquid_settings(
    AmbientScreenLiquidSettings* result, AmbientStatus* status);

/// As `ambient_default_liquid_look`.
AMBIENT_C AmbientCode ambient_plain_default_liquid_look(
    AmbientLiquidLook* result, AmbientStatus* status);

/// As `ambient_camera_uniforms`.
AMBIENT_C AmbientCode ambient_plain_camera_uniforms(
    const AmbientCamera* camera, AmbientCameraUniforms* uniforms, AmbientStatus* status);

/// As `ambient_screen_liquid_create`.
AMBIENT_C AmbientCode ambient_plain_screen_liquid_create(
    AmbientContext* context, const AmbientScreenLiquidSettings* settings,
    AmbientScreenLiquid* liquid, AmbientStatus* status);

/// As `ambient_screen_liquid_find_surface`.
AMBIENT_C AmbientCode ambient_plain_screen_liquid_find_surface(
    AmbientContext* context, AmbientScreenLiquid liquid, const AmbientCamera* camera,
    const AmbientLiquidParticles* particles, const float scene_depth[], AmbientLiquidPixel pixels[],
    uint32_t pixel_count, AmbientStatus* status);

/// As `ambient_screen_liquid_draw`.
AMBIENT_C AmbientCode ambient_plain_screen_liquid_draw(
    AmbientContext* context, AmbientScreenLiquid liquid, const AmbientCamera* camera,
    const AmbientLiquidParticles* particles, const AmbientLiquidLook* look,
    const float scene_depth[], float colours[], uint32_t channels, uint32_t pixel_count,
    AmbientStatus* status);

/// As `ambient_default_solid_settings`.
AMBIENT_C AmbientCode ambient_plain_default_solid_settings(
    AmbientSolidSettings* result, AmbientStatus* status);

/// As `ambient_solid_sphere`.
AMBIENT_C AmbientCode ambient_plain_solid_sphere(
    float radius, AmbientSolidShape* result, AmbientStatus* status);

/// As `ambient_solid_box`.
AMBIENT_C AmbientCode ambient_plain_solid_box(
    const AmbientVec3* size, AmbientSolidShape* result, AmbientStatus* status);

/// As `ambient_solid_capsule`.
AMBIENT_C AmbientCode ambient_plain_solid_capsule(
    float radius, float length, AmbientSolidShape* result, AmbientStatus* status);

/// As `ambient_world_add_solid_hull`.
AMBIENT_C AmbientCode ambient_plain_world_add_solid_hull(
    AmbientContext* context, AmbientWorld world, const AmbientVec3 points[], uint32_t count,
    AmbientSolidShape* shape, AmbientStatus* status);

/// As `ambient_world_solid_hull_count`.
AMBIENT_C AmbientCode ambient_plain_world_solid_hull_count(
    AmbientContext* context, AmbientWorld world, uint32_t* count, AmbientStatus* status);

/// As `ambient_solid_add`.
AMBIENT_C AmbientCode ambient_plain_solid_add(
    AmbientContext* context, AmbientWorld world, const AmbientSolidShape* shape,
    const AmbientPose* pose, const AmbientSolidSettings* settings, AmbientSolid* solid,
    AmbientStatus* status);

/// As `ambient_solid_remove`.
AMBIENT_C AmbientCode ambient_plain_solid_remove(
    AmbientContext* context, AmbientWorld world, AmbientSolid solid, AmbientStatus* status);

/// As `ambient_solid_set_shape`.
AMBIENT_C AmbientCode ambient_plain_solid_set_shape(
    AmbientContext* context, AmbientWorld world, AmbientSolid solid, const AmbientSolidShape* shape,
    float mass, AmbientStatus* status);

/// As `ambient_solid_set_pose`.
AMBIENT_C AmbientCode ambient_plain_solid_set_pose(
    AmbientContext* context, AmbientWorld world, AmbientSolid solid, const AmbientPose* pose,
    AmbientStatus* status);

/// As `ambient_solid_set_moving_pose`.
AMBIENT_C AmbientCode ambient_plain_solid_set_moving_pose(
    AmbientContext* context, AmbientWorld world, AmbientSolid solid, const AmbientPose* pose,
    const AmbientVec3* velocity, const AmbientVec3* angular_velocity, AmbientStatus* status);

/// As `ambient_solid_reading`.
AMBIENT_C AmbientCode ambient_plain_solid_reading(
    AmbientContext* context, AmbientWorld world, AmbientSolid solid, AmbientSolidReading* reading,
    AmbientStatus* status);

/// As `ambient_world_solid_count`.
AMBIENT_C AmbientCode ambient_plain_world_solid_count(
    AmbientContext* context, AmbientWorld world, uint32_t* count, AmbientStatus* status);

/// As `ambient_world_set_solid_poses`.
AMBIENT_C AmbientCode ambient_plain_world_set_solid_poses(
    AmbientContext* context, AmbientWorld world, const AmbientSolid solids[],
    const AmbientPose poses[], uint32_t count, AmbientStatus* status);

/// As `ambient_world_set_moving_solids`.
AMBIENT_C AmbientCode ambient_plain_world_set_moving_solids(
    AmbientContext* context, AmbientWorld world, const AmbientSolid solids[],
    const AmbientPose poses[], const AmbientVec3 velocities[],
    const AmbientVec3 angular_velocities[], uint32_t count, AmbientStatus* status);

/// As `ambient_world_solid_readings`.
AMBIENT_C AmbientCode ambient_plain_world_solid_readings(
    AmbientContext* context, AmbientWorld world, const AmbientSolid solids[], uint32_t count,
    AmbientSolidReading readings[], AmbientStatus* status);

/// As `ambient_world_solids`.
AMBIENT_C AmbientCode ambient_plain_world_solids(
    AmbientContext* context, AmbientWorld world, AmbientSolid solids[], uint32_t capacity,
    uint32_t* count, AmbientStatus* status);

/// As `ambient_spring_create`.
AMBIENT_C AmbientCode ambient_plain_spring_create(
    AmbientContext* context, const AmbientVec3* start, float frequency, float damping_ratio,
    AmbientSpring* spring, AmbientStatus* status);

/// As `ambient_spring_step`.
AMBIENT_C AmbientCode ambient_plain_spring_step(
    AmbientContext* context, AmbientSpring spring, const AmbientVec3* target,
    const AmbientVec3* target_velocity, float dt, AmbientSpringState* state, AmbientStatus* status);

/// As `ambient_spring_state`.
AMBIENT_C AmbientCode ambient_plain_spring_state(
    AmbientContext* context, AmbientSpring spring, AmbientSpringState* state,
    AmbientStatus* status);

/// As `ambient_spring_tune`.
AMBIENT_C AmbientCode ambient_plain_spring_tune(
    AmbientContext* context, AmbientSpring spring, float frequency, float damping_ratio,
    AmbientStatus* status);

/// As `ambient_spring_teleport`.
AMBIENT_C AmbientCode ambient_plain_spring_teleport(
    AmbientContext* context, AmbientSpring spring, const AmbientVec3* value,
    const AmbientVec3* velocity, AmbientStatus* status);

/// As `ambient_spring_shift_origin`.
AMBIENT_C AmbientCode ambient_plain_spring_shift_origin(
    AmbientContext* context, AmbientSpring spring, const AmbientVec3* offset,
    AmbientStatus* status);

/// As `ambient_rotation_spring_create`.
AMBIENT_C AmbientCode ambient_plain_rotation_spring_create(
    AmbientContext* context, const AmbientQuat* start, float frequency, float damping_ratio,
    AmbientRotationSpring* spring, AmbientStatus* status);

/// As `ambient_rotation_spring_step`.
AMBIENT_C AmbientCode ambient_plain_rotation_spring_step(
    AmbientContext* context, AmbientRotationSpring spring, const AmbientQuat* target,
    const AmbientVec3* target_spin, float dt, AmbientRotationSpringState* state,
    AmbientStatus* status);

/// As `ambient_rotation_spring_state`.
AMBIENT_C AmbientCode ambient_plain_rotation_spring_state(
    AmbientContext* context, AmbientRotationSpring spring, AmbientRotationSpringState* state,
    AmbientStatus* status);

/// As `ambient_rotation_spring_tune`.
AMBIENT_C AmbientCode ambient_plain_rotation_spring_tune(
    AmbientContext* context, AmbientRotationSpring spring, float frequency, float damping_ratio,
    AmbientStatus* status);

/// As `ambient_rotation_spring_teleport`.
AMBIENT_C AmbientCode ambient_plain_rotation_spring_teleport(
    AmbientContext* context, AmbientRotationSpring spring, const AmbientQuat* rotation,
    const AmbientVec3* spin, AmbientStatus* status);

/// As `ambient_default_timeline_settings`.
AMBIENT_C AmbientCode ambient_plain_default_timeline_settings(
    AmbientTimelineSettings* result, AmbientStatus* status);

/// As `ambient_timeline_create`.
AMBIENT_C AmbientCode ambient_plain_timeline_create(
    AmbientContext* context, const AmbientTimelineEvent events[], uint32_t count,
    const AmbientTimelineSettings* settings, AmbientTimeline* timeline, AmbientStatus* status);

/// As `ambient_timeline_parse`.
AMBIENT_C AmbientCode ambient_plain_timeline_parse(
    AmbientContext* context, const uint8_t text[], uint32_t count,
    const AmbientTimelineSettings* settings, AmbientTimeline* timeline, AmbientStatus* status);

/// As `ambient_timeline_events`.
AMBIENT_C AmbientCode ambient_plain_timeline_events(
    AmbientContext* context, AmbientTimeline timeline, AmbientTimelineEvent events[],
    uint32_t capacity, uint32_t* count, AmbientStatus* status);

/// As `ambient_timeline_cursor_create`.
AMBIENT_C AmbientCode ambient_plain_timeline_cursor_create(
    AmbientContext* context, double lookahead, double grace, AmbientTimelineCursor* cursor,
    AmbientStatus* status);

/// As `ambient_timeline_cursor_poll`.
AMBIENT_C AmbientCode ambient_plain_timeline_cursor_poll(
    AmbientContext* context, AmbientTimelineCursor cursor, AmbientTimeline timeline,
    AmbientTempoMap tempo, double seconds, AmbientTimelineCue cues[], uint32_t capacity,
    uint32_t* count, AmbientStatus* status);

/// As `ambient_timeline_cursor_restart`.
AMBIENT_C AmbientCode ambient_plain_timeline_cursor_restart(
    AmbientContext* context, AmbientTimelineCursor cursor, AmbientStatus* status);

/// As `ambient_default_xpbd_settings`.
AMBIENT_C AmbientCode ambient_plain_default_xpbd_settings(
    AmbientXpbdSettings* result, AmbientStatus* status);

/// As `ambient_xpbd_create`.
AMBIENT_C AmbientCode ambient_plain_xpbd_create(
    AmbientContext* context, const AmbientXpbdSettings* settings, AmbientXpbd* solver,
    AmbientStatus* status);

/// As `ambient_xpbd_load`.
AMBIENT_C AmbientCode ambient_plain_xpbd_load(
    AmbientContext* context, const uint8_t bytes[], uint32_t count, AmbientXpbd* solver,
    AmbientStatus* status);

/// As `ambient_xpbd_restore`.
AMBIENT_C AmbientCode ambient_plain_xpbd_restore(
    AmbientContext* context, AmbientXpbd solver, const uint8_t bytes[], uint32_t count,
    AmbientStatus* status);

/// As `ambient_xpbd_fields`.
AMBIENT_C AmbientCode ambient_plain_xpbd_fields(
    AmbientContext* context, AmbientXpbd solver, AmbientFieldSet* fields, AmbientStatus* status);

/// As `ambient_xpbd_colliders`.
AMBIENT_C AmbientCode ambient_plain_xpbd_colliders(
    AmbientContext* context, AmbientXpbd solver, AmbientColliderSet* colliders,
    AmbientStatus* status);

/// As `ambient_xpbd_settings`.
AMBIENT_C AmbientCode ambient_plain_xpbd_settings(
    AmbientContext* context, AmbientXpbd solver, AmbientXpbdSettings* settings,
    AmbientStatus* status);

/// As `ambient_xpbd_set_settings`.
AMBIENT_C AmbientCode ambient_plain_xpbd_set_settings(
    AmbientContext* context, AmbientXpbd solver, const AmbientXpbdSettings* settings,
    AmbientStatus* status);

/// As `ambient_xpbd_add_particle`.
AMBIENT_C AmbientCode ambient_plain_xpbd_add_particle(
    AmbientContext* context, AmbientXpbd solver, const AmbientVec3* position,
    const AmbientVec3* velocity, float inverse_mass, uint32_t* particle, AmbientStatus* status);

/// As `ambient_xpbd_set_particle`.
AMBIENT_C AmbientCode ambient_plain_xpbd_set_particle(
    AmbientContext* context, AmbientXpbd solver, uint32_t particle, const AmbientVec3* position,
    const AmbientVec3* velocity, AmbientStatus* status);

/// As `ambient_xpbd_pin`.
AMBIENT_C AmbientCode ambient_plain_xpbd_pin(
    AmbientContext* context, AmbientXpbd solver, uint32_t particle, const AmbientVec3* target,
    float compliance, AmbientStatus* status);

/// As `ambient_xpbd_unpin`.
AMBIENT_C AmbientCode ambient_plain_xpbd_unpin(
    AmbientContext* context, AmbientXpbd solver, uint32_t particle, AmbientStatus* status);

/// As `ambient_constraint_add`.
AMBIENT_C AmbientCode ambient_plain_constraint_add(
    AmbientContext* context, AmbientXpbd solver, const AmbientConstraintSettings* definition,
    AmbientConstraint* constraint, AmbientStatus* status);

/// As `ambient_constraint_set_rest`.
AMBIENT_C AmbientCode ambient_plain_constraint_set_rest(
    AmbientContext* context, AmbientXpbd solver, AmbientConstraint constraint, float rest,
    AmbientStatus* status);

/// As `ambient_constraint_set_compliance`.
AMBIENT_C AmbientCode ambient_plain_constraint_set_compliance(
    AmbientContext* context, AmbientXpbd solver, AmbientConstraint constraint, float compliance,
    AmbientStatus* status);

/// As `ambient_constraint_set_damping`.
AMBIENT_C AmbientCode ambient_plain_constraint_set_damping(
    AmbientContext* context, AmbientXpbd solver, AmbientConstraint constraint, float damping,
    AmbientStatus* status);

/// As `ambient_constraint_remove`.
AMBIENT_C AmbientCode ambient_plain_constraint_remove(
    AmbientContext* context, AmbientXpbd solver, AmbientConstraint constraint,
    AmbientStatus* status);

/// As `ambient_xpbd_step`.
AMBIENT_C AmbientCode ambient_plain_xpbd_step(
    AmbientContext* context, AmbientXpbd solver, float dt, AmbientXpbdReport* report,
    AmbientStatus* status);

/// As `ambient_xpbd_positions`.
AMBIENT_C AmbientCode ambient_plain_xpbd_positions(
    AmbientContext* context, AmbientXpbd solver, AmbientVec3 positions[], uint32_t capacity,
    uint32_t* count, AmbientStatus* status);

/// As `ambient_xpbd_velocities`.
AMBIENT_C AmbientCode ambient_plain_xpbd_velocities(
    AmbientContext* context, AmbientXpbd solver, AmbientVec3 velocities[], uint32_t capacity,
    uint32_t* count, AmbientStatus* status);

/// As `ambient_xpbd_teleport`.
AMBIENT_C AmbientCode ambient_plain_xpbd_teleport(
    AmbientContext* context, AmbientXpbd solver, const AmbientPose* change, AmbientStatus* status);

/// As `ambient_xpbd_shift_origin`.
AMBIENT_C AmbientCode ambient_plain_xpbd_shift_origin(
    AmbientContext* context, AmbientXpbd solver, const AmbientVec3* offset, AmbientStatus* status);

// clang-format on
