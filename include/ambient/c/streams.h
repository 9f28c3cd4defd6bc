// Drawing what a world pours: the colours of liquids, and streams as triangles.
#pragma once

#include <ambient/c/world.h>

/// In linear light, each from 0 to 1.
typedef struct AmbientColour {
    float red, green, blue, opacity;
} AmbientColour;

/// An `AmbientLiquid`, and how it looks. In SI units, whatever the world's are.
typedef struct AmbientLiquidProperties {
    float density;
    float viscosity;       ///< Kinematic.
    float surface_tension; ///< Water's is 0.072.
    AmbientColour colour;
} AmbientLiquidProperties;

typedef struct AmbientStreamMeshSettings {
    uint32_t sides;    ///< Round a tube or a drop, from 3 to 64.
    float bend;        ///< Radians that a tube may turn between two rings, from 0.01 to 1.
    AmbientBool drops; ///< If false, streams stay whole however far they fall.
} AmbientStreamMeshSettings;

typedef struct AmbientStreamMeshSize {
    uint32_t vertex_count, index_count;
} AmbientStreamMeshSize;

/// Mirrors `ambient::StreamSegment`: how a segment left its lip, drain or tap, for a host that
/// draws streams its own way.
typedef struct AmbientStreamDeparture {
    float head_age, tail_age; ///< Seconds since each end left.
    AmbientVec3 carried;      ///< The velocity of what it left.
    /// As the tail left: the radius of a round jet of the same flow, and its relative speed.
    float start_radius, start_speed;
    /// Half of the wet part of the lip that the tail left, along the lip. Zero for a round jet.
    AmbientVec3 breadth;
} AmbientStreamDeparture;

/// Water's.
AMBIENT_C AmbientLiquidProperties ambient_default_liquid_properties(void);
AMBIENT_C AmbientStreamMeshSettings ambient_default_stream_mesh_settings(void);

/// As `ambient_world_add_liquid`, which gives a liquid water's surface tension and colour.
AMBIENT_C AmbientStatus ambient_world_add_liquid_with_properties(AmbientContext* context,
                                                                 AmbientWorld world,
                                                                 AmbientLiquidProperties properties,
                                                                 uint32_t* liquid);
/// Of the vessel's mixture, blended. An empty vessel gives liquid 0.
AMBIENT_C AmbientStatus ambient_vessel_liquid_properties(AmbientContext* context,
                                                         AmbientWorld world, AmbientVessel vessel,
                                                         AmbientLiquidProperties* properties);

/// One for each of `ambient_world_stream_segments`, in the same order.
AMBIENT_C AmbientStatus ambient_world_stream_departures(AmbientContext* context, AmbientWorld world,
                                                        AmbientStreamDeparture departures[],
                                                        uint32_t capacity, uint32_t* count);
/// All liquid in flight, as closed tubes and drops in the world's frame, with three indices for
/// each triangle. With null `positions` and `indices` it only counts. If either is too small, it
/// gives `AMBIENT_BUFFER_TOO_SMALL` and `size`, and writes nothing else. `normals` and `colours`
/// may be null, and otherwise have `vertex_capacity` too.
AMBIENT_C AmbientStatus ambient_world_stream_mesh(AmbientContext* context, AmbientWorld world,
                                                  const AmbientStreamMeshSettings* settings,
                                                  AmbientVec3 positions[], AmbientVec3 normals[],
                                                  AmbientColour colours[], uint32_t vertex_capacity,
                                                  uint32_t indices[], uint32_t index_capacity,
                                                  AmbientStreamMeshSize* size);
