// Implements streams.h.
#pragma once

#include <ambient/c/detail/conversion.hpp>
#include <ambient/c/detail/world.hpp>
#include <ambient/c/streams.h>
#include <ambient/vessel/stream_mesh.hpp>

namespace ambient::detail::c {

inline AmbientLiquidProperties to_c(const LiquidProperties<float>& liquid) {
    return {liquid.density, liquid.viscosity, liquid.surface_tension, colour_of(liquid.colour)};
}

inline LiquidProperties<float> from_c(const AmbientLiquidProperties& liquid) {
    const AmbientColour& colour = liquid.colour;
    return {liquid.density, liquid.viscosity, liquid.surface_tension,
            Vec4<float>(colour.red, colour.green, colour.blue, colour.opacity)};
}

// NOLINTBEGIN(misc-definitions-in-headers): compiled in one file

AMBIENT_C AmbientLiquidProperties ambient_default_liquid_properties(void) {
    return to_c(LiquidProperties<float>{});
}

AMBIENT_C AmbientStreamMeshSettings ambient_default_stream_mesh_settings(void) {
    const StreamMeshSettings<float> settings;
    return {settings.sides, settings.bend, settings.drops};
}

AMBIENT_C AmbientStatus ambient_world_add_liquid_with_properties(AmbientContext* context,
                                                                 AmbientWorld world,
                                                                 AmbientLiquidProperties properties,
                                                                 uint32_t* liquid) {
    AMBIENT_C_FIND(held, HeldWorld, world);
    AMBIENT_C_POINTER(liquid);
    return give(held.value.add_liquid(from_c(properties)), liquid);
}

AMBIENT_C AmbientStatus ambient_vessel_liquid_properties(AmbientContext* context,
                                                         AmbientWorld world, AmbientVessel vessel,
                                                         AmbientLiquidProperties* properties) {
    AMBIENT_C_FIND(held, HeldWorld, world);
    const auto view = held.value.vessel(vessel_of(vessel));
    AMBIENT_C_ACCEPT(view);
    AMBIENT_C_POINTER(properties);
    *properties = to_c(view->liquid());
    return ok;
}

AMBIENT_C AmbientStatus ambient_world_stream_departures(AmbientContext* context, AmbientWorld world,
                                                        AmbientStreamDeparture departures[],
                                                        uint32_t capacity, uint32_t* count) {
    AMBIENT_C_FIND(held, HeldWorld, world);
    return give_each(held.value.stream_segment_count(), departures, capacity, count,
                     [&](std::size_t i) {
                         return converted<AmbientStreamDeparture>(held.value.stream_segment(i));
                     });
}

AMBIENT_C AmbientStatus ambient_world_stream_mesh(AmbientContext* context, AmbientWorld world,
                                                  const AmbientStreamMeshSettings* settings,
                                                  AmbientVec3 positions[], AmbientVec3 normals[],
                                                  AmbientColour colours[], uint32_t vertex_capacity,
                                                  uint32_t indices[], uint32_t index_capacity,
                                                  AmbientStreamMeshSize* size) {
    AMBIENT_C_FIND(held, HeldWorld, world);
    AMBIENT_C_POINTER(size);
    AMBIENT_C_ARRAY(positions, vertex_capacity);
    AMBIENT_C_ARRAY(indices, index_capacity);
    StreamMeshSettings<float> chosen;
    if (settings != nullptr) chosen = {settings->sides, settings->bend, settings->drops != 0};
    const StreamMeshBuffers<float> out{
        view_or_empty<Vec3<float>>(positions, vertex_capacity),
        view_or_empty<Vec3<float>>(normals, vertex_capacity),
        view_or_empty<Vec4<float>>(colours, vertex_capacity),
        view_or_empty<std::array<std::uint32_t, 3>>(indices, index_capacity / 3)};
    const Result<StreamMeshSize> needed = mesh_streams(held.value, out, chosen);
    AMBIENT_C_ACCEPT(needed);
    AMBIENT_C_REQUIRE(needed->triangles <= UINT32_MAX / 3, limit_exceeded,
                      "the output would be past 2^32 elements");
    *size = {count_of(needed->vertices), count_of(3 * needed->triangles)};
    if (needed->fits || (positions == nullptr && indices == nullptr)) return ok;
    return {AMBIENT_BUFFER_TOO_SMALL, -1, "an output array is too small: size has what it needs"};
}

// NOLINTEND(misc-definitions-in-headers)

} // namespace ambient::detail::c
