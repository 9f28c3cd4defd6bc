// Vessel shapes, their levels, and the liquid in them as triangles.
//
// All is in the shape's frame, where its own axis is +y. `up` is a unit vector, and liquid is what
// has a dot product with `up` of at most `level`. Shapes never change, so any thread may ask them.
#pragma once

#include <ambient/c/base.h>

typedef AmbientObject AmbientShape;
typedef AmbientObject AmbientLiquidMesh;

/// Long work calls it on the calling thread with the share that is done, from 0 to 1. False cancels
/// the work, which then gives AMBIENT_CANCELLED.
typedef AmbientBool (*AmbientProgress)(void* user, double fraction);

typedef struct AmbientMeshShapeSettings {
    AmbientVec3 up;     ///< In the model's frame, as it stands.
    AmbientBool sealed; ///< The mesh is the liquid's space, rather than a model with a hollow.
    AmbientBool lidded;
    int32_t resolution; ///< Lattice cells along each axis, from 16 to 400.
} AmbientMeshShapeSettings;

typedef struct AmbientLevelTableSettings {
    double tolerance;   ///< In volume, as a share of capacity; at least 2e-4.
    uint32_t max_bytes; ///< For the levels, and again for the spills.
} AmbientLevelTableSettings;

/// Where the three axes and the origin go: any scale, shear or mirroring.
typedef struct AmbientAffine {
    AmbientVec3 x_axis, y_axis, z_axis, translation;
} AmbientAffine;

typedef struct AmbientShapeInfo {
    float capacity;
    float opening_area;
    AmbientVec3 upright; ///< The way the openings face.
    AmbientBool is_open;
} AmbientShapeInfo;

/// A shape at one tilt.
typedef struct AmbientSpill {
    float level;       ///< The lowest at which liquid finds a way out.
    float kept_volume; ///< What cannot drain.
    AmbientVec3 point; ///< The lip that the liquid crosses.
    float lowest_level, highest_level;
} AmbientSpill;

/// What lies below a level.
typedef struct AmbientCut {
    float volume;
    float surface_area;
    AmbientVec3 centre_of_mass;
} AmbientCut;

typedef struct AmbientLiquidMeshSize {
    uint32_t corner_count;         ///< Three for each triangle.
    uint32_t surface_corner_count; ///< These come first; the rest are the wet walls'.
} AmbientLiquidMeshSize;

AMBIENT_C AmbientMeshShapeSettings ambient_default_mesh_shape_settings(void);
AMBIENT_C AmbientLevelTableSettings ambient_default_level_table_settings(void);

AMBIENT_C AmbientStatus ambient_shape_create_frustum(AmbientContext* context, float bottom_radius,
                                                     float bottom_y, float top_radius, float top_y,
                                                     AmbientBool lidded, AmbientShape* shape);
AMBIENT_C AmbientStatus ambient_shape_create_box(AmbientContext* context, AmbientVec3 low_corner,
                                                 AmbientVec3 high_corner, AmbientBool lidded,
                                                 AmbientShape* shape);
/// `profile` is the inner wall as (radius, y), from the floor to the rim.
AMBIENT_C AmbientStatus ambient_shape_create_lathe(AmbientContext* context,
                                                   const AmbientVec2 profile[], uint32_t count,
                                                   AmbientBool lidded, AmbientShape* shape);
/// Finds the hollow of an open model as it is drawn; models.h takes closed and leaking ones too.
/// Three indices for each triangle, in any winding.
AMBIENT_C AmbientStatus ambient_shape_create_mesh(AmbientContext* context,
                                                  const AmbientVec3 vertices[],
                                                  uint32_t vertex_count, const uint32_t indices[],
                                                  uint32_t index_count,
                                                  const AmbientMeshShapeSettings* settings,
                                                  AmbientShape* shape);
AMBIENT_C AmbientStatus ambient_shape_create_transformed(AmbientContext* context,
                                                         AmbientShape source,
                                                         AmbientAffine transform,
                                                         AmbientShape* shape);
/// Answers levels from a table. Baking a detailed mesh takes seconds, so `ambient_save` the result.
AMBIENT_C AmbientStatus ambient_shape_create_baked(AmbientContext* context, AmbientShape source,
                                                   const AmbientLevelTableSettings* settings,
                                                   AmbientShape* shape);
/// With a table that was baked from `source` and saved.
AMBIENT_C AmbientStatus ambient_shape_load_baked(AmbientContext* context, AmbientShape source,
                                                 const uint8_t bytes[], uint32_t count,
                                                 AmbientShape* shape);

AMBIENT_C AmbientStatus ambient_shape_info(AmbientContext* context, AmbientShape shape,
                                           AmbientShapeInfo* info);
/// Volumes outside the capacity clamp.
AMBIENT_C AmbientStatus ambient_shape_level_for(AmbientContext* context, AmbientShape shape,
                                                AmbientVec3 up, float volume, float* level);
/// The same for many vessels of one shape. A frustum takes eight at a time.
AMBIENT_C AmbientStatus ambient_shape_levels_for(AmbientContext* context, AmbientShape shape,
                                                 const AmbientVec3 ups[], const float volumes[],
                                                 uint32_t count, float levels[]);
/// Of liquid at rest, which leaves drained parts dry. The volume clamps to what is kept.
AMBIENT_C AmbientStatus ambient_shape_resting_level(AmbientContext* context, AmbientShape shape,
                                                    AmbientVec3 up, float volume, float* level);
AMBIENT_C AmbientStatus ambient_shape_cut(AmbientContext* context, AmbientShape shape,
                                          AmbientVec3 up, float level, AmbientCut* cut);
AMBIENT_C AmbientStatus ambient_shape_spill(AmbientContext* context, AmbientShape shape,
                                            AmbientVec3 up, AmbientSpill* spill);
AMBIENT_C AmbientStatus ambient_shape_contains(AmbientContext* context, AmbientShape shape,
                                               AmbientVec3 point, AmbientBool* inside);
/// A baked shape's table as RGBA32F texels, for shaders/level_table.glsl. Counts are of floats.
AMBIENT_C AmbientStatus ambient_shape_level_texture(AmbientContext* context, AmbientShape shape,
                                                    float texels[], uint32_t capacity,
                                                    uint32_t* count);

/// Serves any number of vessels of this shape in turn. `sides`, from 3 to 4096, go round a round
/// one.
AMBIENT_C AmbientStatus ambient_liquid_mesh_create(AmbientContext* context, AmbientShape shape,
                                                   int32_t sides, AmbientLiquidMesh* mesh);
/// `surface` is a vessel's `local_surface`, or an `up` and a level. Unless `pouring`, liquid that
/// would drain is left out.
AMBIENT_C AmbientStatus ambient_liquid_mesh_update(AmbientContext* context, AmbientLiquidMesh mesh,
                                                   AmbientPlane surface, AmbientBool pouring,
                                                   AmbientLiquidMeshSize* size);
/// The last update as a closed triangle list, with no indices. The cross product of b - a and c - a
/// points out of the liquid. `normals` may be null.
AMBIENT_C AmbientStatus ambient_liquid_mesh_corners(AmbientContext* context, AmbientLiquidMesh mesh,
                                                    AmbientVec3 positions[], AmbientVec3 normals[],
                                                    uint32_t capacity, uint32_t* count);
