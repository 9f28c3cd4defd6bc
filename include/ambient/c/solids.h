// The host's bodies in a world's liquid: ice, spoons, olives and dipped cups.
//
// The host moves them, and each step finds the vessel that each is in. The classic rules have none.
#pragma once

#include <ambient/c/world.h>

/// Means something only to the world that gave it, and to its snapshots. Zero is null.
typedef uint64_t AmbientSolid;

typedef int32_t AmbientSolidKind;
enum {
    AMBIENT_SOLID_SPHERE = 0,
    AMBIENT_SOLID_BOX = 1,
    AMBIENT_SOLID_CAPSULE = 2,
    AMBIENT_SOLID_HULL = 3 ///< From `ambient_world_add_solid_hull`.
};

/// In the solid's own frame, whose origin is taken for its centre of mass.
typedef struct AmbientSolidShape {
    AmbientSolidKind kind;
    AmbientVec3 half_size; ///< Of the box about the origin that holds it.
    uint32_t hull_id;
} AmbientSolidShape;

typedef struct AmbientSolidSettings {
    /// Null, or a vessel that it is the outside of, and so is never in: a dipped cup.
    AmbientVessel outside_of;
    /// In kg, for a body that a physics engine moves by `force`. Zero for one that is held.
    float mass;
} AmbientSolidSettings;

/// As of the last step, in the world's frame. Forces are in kg times units a second squared.
typedef struct AmbientSolidReading {
    AmbientVessel vessel; ///< That it is in, wet or dry; or null.
    float wet_volume;
    AmbientVec3 centre_of_buoyancy; ///< Where the next two act.
    AmbientVec3 buoyancy, drag;
    /// What to apply at the pose's origin until the next step, besides gravity. With a mass they
    /// allow for the liquid that moves with the solid, and for the step's length.
    AmbientVec3 force, torque;
} AmbientSolidReading;

AMBIENT_C AmbientSolidSettings ambient_default_solid_settings(void);

/// These three check nothing: the call that is given the shape does.
AMBIENT_C AmbientSolidShape ambient_solid_sphere(float radius);
/// `size` is the whole of each side.
AMBIENT_C AmbientSolidShape ambient_solid_box(AmbientVec3 size);
/// Along y. `length` is that of the straight part, between the two half spheres.
AMBIENT_C AmbientSolidShape ambient_solid_capsule(float radius, float length);
/// The convex hull of `points`, of up to 4,096 triangles, as a shape for this world's life.
AMBIENT_C AmbientStatus ambient_world_add_solid_hull(AmbientContext* context, AmbientWorld world,
                                                     const AmbientVec3 points[], uint32_t count,
                                                     AmbientSolidShape* shape);
/// Each `hull_id` is below it. Restoring a snapshot drops the hulls that were added after it.
AMBIENT_C AmbientStatus ambient_world_solid_hull_count(AmbientContext* context, AmbientWorld world,
                                                       uint32_t* count);

/// It starts at rest.
AMBIENT_C AmbientStatus ambient_solid_add(AmbientContext* context, AmbientWorld world,
                                          AmbientSolidShape shape, AmbientPose pose,
                                          const AmbientSolidSettings* settings,
                                          AmbientSolid* solid);
/// The level falls in the next step.
AMBIENT_C AmbientStatus ambient_solid_remove(AmbientContext* context, AmbientWorld world,
                                             AmbientSolid solid);
/// As when ice melts.
AMBIENT_C AmbientStatus ambient_solid_set_shape(AmbientContext* context, AmbientWorld world,
                                                AmbientSolid solid, AmbientSolidShape shape,
                                                float mass);
/// For a solid whose velocities you don't have: they are estimated from its poses.
AMBIENT_C AmbientStatus ambient_solid_set_pose(AmbientContext* context, AmbientWorld world,
                                               AmbientSolid solid, AmbientPose pose);
/// With the velocity of its origin and its angular velocity, both in the world's frame.
AMBIENT_C AmbientStatus ambient_solid_set_moving_pose(AmbientContext* context, AmbientWorld world,
                                                      AmbientSolid solid, AmbientPose pose,
                                                      AmbientVec3 velocity,
                                                      AmbientVec3 angular_velocity);
AMBIENT_C AmbientStatus ambient_solid_reading(AmbientContext* context, AmbientWorld world,
                                              AmbientSolid solid, AmbientSolidReading* reading);

AMBIENT_C AmbientStatus ambient_world_solid_count(AmbientContext* context, AmbientWorld world,
                                                  uint32_t* count);
/// As `ambient_solid_set_pose`. Here and in the next two it is all or none.
AMBIENT_C AmbientStatus ambient_world_set_solid_poses(AmbientContext* context, AmbientWorld world,
                                                      const AmbientSolid solids[],
                                                      const AmbientPose poses[], uint32_t count);
/// As `ambient_solid_set_moving_pose`.
AMBIENT_C AmbientStatus ambient_world_set_moving_solids(AmbientContext* context, AmbientWorld world,
                                                        const AmbientSolid solids[],
                                                        const AmbientPose poses[],
                                                        const AmbientVec3 velocities[],
                                                        const AmbientVec3 angular_velocities[],
                                                        uint32_t count);
/// One reading for each of `solids`.
AMBIENT_C AmbientStatus ambient_world_solid_readings(AmbientContext* context, AmbientWorld world,
                                                     const AmbientSolid solids[], uint32_t count,
                                                     AmbientSolidReading readings[]);
/// Every solid of the world, such as one that was loaded, in a fixed order.
AMBIENT_C AmbientStatus ambient_world_solids(AmbientContext* context, AmbientWorld world,
                                             AmbientSolid solids[], uint32_t capacity,
                                             uint32_t* count);
