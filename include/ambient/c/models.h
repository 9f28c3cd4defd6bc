// Any drawn model as a vessel: what it is, its mouths and its holes.
//
// All is in the model's own frame and units. A model never changes, so any thread may ask it.
#pragma once

#include <ambient/c/shapes.h>

typedef AmbientObject AmbientModel;

typedef int32_t AmbientModelKind;
enum {
    AMBIENT_MODEL_OPEN = 0,
    AMBIENT_MODEL_CLOSED_WITH_INSIDE = 1, ///< Its inner wall bounds the liquid.
    AMBIENT_MODEL_CLOSED_SOLID = 2,       ///< It is only an outer surface.
    AMBIENT_MODEL_LEAKING = 3             ///< Open, but with holes below.
};

typedef int32_t AmbientModelReading;
enum {
    AMBIENT_READ_AUTOMATIC = 0,
    AMBIENT_READ_OPEN = 1,  ///< The basin on top, however shallow.
    AMBIENT_READ_CLOSED = 2 ///< What the model shuts in.
};

/// A disc.
typedef struct AmbientModelMouth {
    AmbientVec3 centre;
    AmbientVec3 normal; ///< The way out.
    float radius;       ///< Zero means the whole plane.
} AmbientModelMouth;

typedef struct AmbientModelSettings {
    AmbientVec3 up; ///< In the model's frame, as it stands.
    AmbientModelReading reading;
    int32_t resolution;      ///< Lattice cells along each axis, from 16 to 400.
    float wall_thickness;    ///< Comes off a closed solid all round.
    AmbientBool opens;       ///< Gives a closed model a mouth.
    AmbientModelMouth mouth; ///< Where to open it. All zero means at its top.
} AmbientModelSettings;

typedef struct AmbientModelInfo {
    AmbientModelKind kind;
    AmbientBool is_closed; ///< As it is drawn. Its shape has a mouth, so add its vessels lidded.
    float capacity;        ///< As it is drawn, upright and with its holes plugged.
    /// Where a shallow basin sits on a large body, the reading that wasn't taken. Or else
    /// automatic.
    AmbientModelReading other_reading;
} AmbientModelInfo;

/// A world gives each vessel of a shape a drain at each of these.
typedef struct AmbientShapeHole {
    AmbientVec3 position;
    AmbientVec3 direction; ///< The way out.
    float area;
} AmbientShapeHole;

AMBIENT_C AmbientModelSettings ambient_default_model_settings(void);

/// Three indices for each triangle, in any winding. `progress` may be null. A model that is no
/// vessel is refused, with what was found and what to try.
AMBIENT_C AmbientStatus ambient_model_create(AmbientContext* context, const AmbientVec3 vertices[],
                                             uint32_t vertex_count, const uint32_t indices[],
                                             uint32_t index_count,
                                             const AmbientModelSettings* settings,
                                             AmbientProgress progress, void* user,
                                             AmbientModel* model);
AMBIENT_C AmbientStatus ambient_model_info(AmbientContext* context, AmbientModel model,
                                           AmbientModelInfo* info);
/// Each opening as the disc of its area, the widest first.
AMBIENT_C AmbientStatus ambient_model_mouths(AmbientContext* context, AmbientModel model,
                                             AmbientModelMouth mouths[], uint32_t capacity,
                                             uint32_t* count);
/// Those of the cork, lid or modelled liquid that was taken off to open it, in order.
AMBIENT_C AmbientStatus ambient_model_stopper_triangles(AmbientContext* context, AmbientModel model,
                                                        uint32_t triangles[], uint32_t capacity,
                                                        uint32_t* count);

/// The liquid's space, with its holes. It outlives the model.
AMBIENT_C AmbientStatus ambient_shape_create_from_model(AmbientContext* context, AmbientModel model,
                                                        AmbientShape* shape);
AMBIENT_C AmbientStatus ambient_shape_holes(AmbientContext* context, AmbientShape shape,
                                            AmbientShapeHole holes[], uint32_t capacity,
                                            uint32_t* count);
