// Implements drinks.h.
#pragma once

#include <ambient/c/detail/streams.hpp>
#include <ambient/c/drinks.h>

namespace ambient::detail::c {

static_assert(most_layers == 6, "drinks.h states it");

inline LiquidProperties<float> from_c(const AmbientDrink& drink) {
    LiquidProperties<float> liquid = from_c(drink.liquid);
    liquid.foaming = drink.foaming;
    liquid.foam_lifetime = drink.foam_lifetime;
    liquid.fizz = drink.fizz;
    return liquid;
}

inline AmbientDrink drink_of(const LiquidProperties<float>& liquid) {
    return {to_c(liquid), liquid.foaming, liquid.foam_lifetime, liquid.fizz};
}

/// Farther away, what is worked out from a point could overflow.
inline Status validate_points(const AmbientVec3 points[], std::uint32_t count) {
    for (std::uint32_t i = 0; i < count; ++i) {
        if (!is_within_reach(from_c(points[i])))
            return Error(ErrorCode::invalid_argument, "the point is not finite, or past 1e12", i);
    }
    return {};
}

// NOLINTBEGIN(misc-definitions-in-headers): compiled in one file

AMBIENT_C AmbientDrink ambient_default_drink(void) { return drink_of({}); }

AMBIENT_C AmbientStatus ambient_world_create_with_drink(AmbientContext* context,
                                                        const AmbientWorldSettings* settings,
                                                        AmbientDrink drink, AmbientWorld* world) {
    VesselWorldSettings<float> chosen = world_settings_of(settings);
    chosen.liquid = from_c(drink);
    return create_world(context, chosen, world);
}

AMBIENT_C AmbientStatus ambient_world_add_drink(AmbientContext* context, AmbientWorld world,
                                                AmbientDrink drink, uint32_t* liquid) {
    AMBIENT_C_FIND(held, HeldWorld, world);
    AMBIENT_C_POINTER(liquid);
    return give(held.value.add_liquid(from_c(drink)), liquid);
}

AMBIENT_C AmbientStatus ambient_world_set_immiscible(AmbientContext* context, AmbientWorld world,
                                                     uint32_t a, uint32_t b,
                                                     AmbientBool immiscible) {
    AMBIENT_C_FIND(held, HeldWorld, world);
    return to_c(held.value.set_immiscible(a, b, immiscible != 0));
}

AMBIENT_C AmbientStatus ambient_world_are_immiscible(AmbientContext* context, AmbientWorld world,
                                                     uint32_t a, uint32_t b,
                                                     AmbientBool* immiscible) {
    AMBIENT_C_FIND(held, HeldWorld, world);
    AMBIENT_C_POINTER(immiscible);
    AMBIENT_C_REQUIRE((std::max)(a, b) < held.value.liquids().size(), out_of_range,
                      "the liquid is not one of the world's");
    *immiscible = held.value.are_immiscible(a, b);
    return ok;
}

AMBIENT_C AmbientStatus ambient_vessel_drink(AmbientContext* context, AmbientWorld world,
                                             AmbientVessel vessel, AmbientDrink* drink) {
    AMBIENT_C_FIND(held, HeldWorld, world);
    const auto view = held.value.vessel(vessel_of(vessel));
    AMBIENT_C_ACCEPT(view);
    AMBIENT_C_POINTER(drink);
    *drink = drink_of(view->liquid());
    return ok;
}

AMBIENT_C AmbientStatus ambient_vessel_set_waves(AmbientContext* context, AmbientWorld world,
                                                 AmbientVessel vessel, AmbientBool waves) {
    AMBIENT_C_FIND(held, HeldWorld, world);
    return to_c(held.value.set_waves(vessel_of(vessel), waves != 0));
}

AMBIENT_C AmbientStatus ambient_vessel_has_waves(AmbientContext* context, AmbientWorld world,
                                                 AmbientVessel vessel, AmbientBool* waves) {
    AMBIENT_C_FIND(held, HeldWorld, world);
    const auto view = held.value.vessel(vessel_of(vessel));
    AMBIENT_C_ACCEPT(view);
    AMBIENT_C_POINTER(waves);
    *waves = view->has_waves();
    return ok;
}

AMBIENT_C AmbientStatus ambient_vessel_splash(AmbientContext* context, AmbientWorld world,
                                              AmbientVessel vessel, AmbientVec3 point,
                                              float momentum) {
    AMBIENT_C_FIND(held, HeldWorld, world);
    return to_c(held.value.splash(vessel_of(vessel), from_c(point), momentum));
}

AMBIENT_C AmbientStatus ambient_vessel_knock(AmbientContext* context, AmbientWorld world,
                                             AmbientVessel vessel, AmbientVec3 velocity_change) {
    AMBIENT_C_FIND(held, HeldWorld, world);
    return to_c(held.value.knock(vessel_of(vessel), from_c(velocity_change)));
}

AMBIENT_C AmbientStatus ambient_vessel_stir(AmbientContext* context, AmbientWorld world,
                                            AmbientVessel vessel, float swirl) {
    AMBIENT_C_FIND(held, HeldWorld, world);
    return to_c(held.value.stir(vessel_of(vessel), swirl));
}

AMBIENT_C AmbientStatus ambient_vessel_swirl(AmbientContext* context, AmbientWorld world,
                                             AmbientVessel vessel, float* swirl) {
    AMBIENT_C_FIND(held, HeldWorld, world);
    const auto view = held.value.vessel(vessel_of(vessel));
    AMBIENT_C_ACCEPT(view);
    AMBIENT_C_POINTER(swirl);
    *swirl = view->swirl();
    return ok;
}

AMBIENT_C AmbientStatus ambient_vessel_level_at(AmbientContext* context, AmbientWorld world,
                                                AmbientVessel vessel, AmbientVec3 point,
                                                float* level) {
    AMBIENT_C_FIND(held, HeldWorld, world);
    const auto view = held.value.vessel(vessel_of(vessel));
    AMBIENT_C_ACCEPT(view);
    AMBIENT_C_POINTER(level);
    AMBIENT_C_ACCEPT(validate_points(&point, 1));
    *level = view->level_at(from_c(point));
    return ok;
}

AMBIENT_C AmbientStatus ambient_vessel_normal_at(AmbientContext* context, AmbientWorld world,
                                                 AmbientVessel vessel, AmbientVec3 point,
                                                 AmbientVec3* normal) {
    AMBIENT_C_FIND(held, HeldWorld, world);
    const auto view = held.value.vessel(vessel_of(vessel));
    AMBIENT_C_ACCEPT(view);
    AMBIENT_C_POINTER(normal);
    AMBIENT_C_ACCEPT(validate_points(&point, 1));
    *normal = to_c(view->normal_at(from_c(point)));
    return ok;
}

AMBIENT_C AmbientStatus ambient_vessel_levels_at(AmbientContext* context, AmbientWorld world,
                                                 AmbientVessel vessel, const AmbientVec3 points[],
                                                 uint32_t count, float levels[],
                                                 AmbientVec3 normals[]) {
    AMBIENT_C_FIND(held, HeldWorld, world);
    const auto view = held.value.vessel(vessel_of(vessel));
    AMBIENT_C_ACCEPT(view);
    AMBIENT_C_ARRAY(points, count);
    AMBIENT_C_ARRAY(levels, count);
    AMBIENT_C_ACCEPT(validate_points(points, count));
    const WavySurface<float> waves = view->waves();
    const Pose<float> pose = view->pose();
    const Vec3<float>& gravity = held.value.settings().gravity;
    const Vec3<float> up = -gravity / length(gravity);
    const Vec3<float> local_up = pose.direction_to_local(up);
    for (std::uint32_t i = 0; i < count; ++i) {
        const Vec3<float> point = from_c(points[i]);
        const Vec3<float> local = pose.to_local(point);
        const float depth = waves.depth_at(local, local_up);
        levels[i] = dot(up, point) + depth;
        if (normals != nullptr)
            normals[i] = to_c(pose.direction_to_world(waves.normal_at(local + local_up * depth)));
    }
    return ok;
}

AMBIENT_C AmbientStatus ambient_vessel_packed_waves(AmbientContext* context, AmbientWorld world,
                                                    AmbientVessel vessel, float packed[],
                                                    uint32_t capacity, uint32_t* count) {
    AMBIENT_C_FIND(held, HeldWorld, world);
    const auto view = held.value.vessel(vessel_of(vessel));
    AMBIENT_C_ACCEPT(view);
    using Packed = decltype(view->waves().packed());
    static_assert(sizeof(Packed) == 28 * sizeof(float), "drinks.h states it");
    return give_if_room(28, packed, capacity, count, [&] {
        for (const Vec4<float>& four : view->waves().packed())
            packed = std::copy_n(four.data(), 4, packed);
    });
}

AMBIENT_C AmbientStatus ambient_vessel_set_layers(AmbientContext* context, AmbientWorld world,
                                                  AmbientVessel vessel, AmbientBool layers) {
    AMBIENT_C_FIND(held, HeldWorld, world);
    return to_c(held.value.set_layers(vessel_of(vessel), layers != 0));
}

AMBIENT_C AmbientStatus ambient_vessel_keeps_layers(AmbientContext* context, AmbientWorld world,
                                                    AmbientVessel vessel, AmbientBool* layers) {
    AMBIENT_C_FIND(held, HeldWorld, world);
    const auto view = held.value.vessel(vessel_of(vessel));
    AMBIENT_C_ACCEPT(view);
    AMBIENT_C_POINTER(layers);
    *layers = view->keeps_layers();
    return ok;
}

AMBIENT_C AmbientStatus ambient_vessel_layers(AmbientContext* context, AmbientWorld world,
                                              AmbientVessel vessel, AmbientLiquidLayer layers[],
                                              uint32_t capacity, uint32_t* count) {
    AMBIENT_C_FIND(held, HeldWorld, world);
    const auto view = held.value.vessel(vessel_of(vessel));
    AMBIENT_C_ACCEPT(view);
    return give_each(view->layer_count(), layers, capacity, count, [&](std::size_t i) {
        const LiquidLayer<float> layer = view->layer(i);
        return AmbientLiquidLayer{layer.quanta, to_c(layer.surface), to_c(layer.local_surface),
                                  layer.volume, layer.cloudiness,    drink_of(layer.liquid)};
    });
}

AMBIENT_C AmbientStatus ambient_vessel_colour_at(AmbientContext* context, AmbientWorld world,
                                                 AmbientVessel vessel, AmbientVec3 point,
                                                 AmbientColour* colour) {
    AMBIENT_C_FIND(held, HeldWorld, world);
    const auto view = held.value.vessel(vessel_of(vessel));
    AMBIENT_C_ACCEPT(view);
    AMBIENT_C_POINTER(colour);
    AMBIENT_C_ACCEPT(validate_points(&point, 1));
    *colour = colour_of(view->colour_at(from_c(point)));
    return ok;
}

AMBIENT_C AmbientStatus ambient_vessel_foam(AmbientContext* context, AmbientWorld world,
                                            AmbientVessel vessel, AmbientFoam* foam) {
    AMBIENT_C_FIND(held, HeldWorld, world);
    const auto view = held.value.vessel(vessel_of(vessel));
    AMBIENT_C_ACCEPT(view);
    AMBIENT_C_POINTER(foam);
    const FoamReading<float> read = view->foam();
    *foam = {read.volume,          read.liquid,  to_c(read.top),
             to_c(read.local_top), read.bubbles, read.fizz};
    return ok;
}

AMBIENT_C AmbientStatus ambient_liquid_mesh_update_waves(AmbientContext* context,
                                                         AmbientLiquidMesh mesh, AmbientWorld world,
                                                         AmbientVessel vessel,
                                                         AmbientLiquidMeshSize* size) {
    AMBIENT_C_FIND(drawn, HeldLiquidMesh, mesh);
    AMBIENT_C_FIND(held, HeldWorld, world);
    const auto view = held.value.vessel(vessel_of(vessel));
    AMBIENT_C_ACCEPT(view);
    return update_mesh(drawn, view->waves(), view->flow(), size);
}

AMBIENT_C AmbientStatus ambient_liquid_mesh_update_layer(AmbientContext* context,
                                                         AmbientLiquidMesh mesh, AmbientWorld world,
                                                         AmbientVessel vessel, uint32_t layer,
                                                         AmbientLiquidMeshSize* size) {
    AMBIENT_C_FIND(drawn, HeldLiquidMesh, mesh);
    AMBIENT_C_FIND(held, HeldWorld, world);
    const auto view = held.value.vessel(vessel_of(vessel));
    AMBIENT_C_ACCEPT(view);
    AMBIENT_C_REQUIRE(layer < view->layer_count(), out_of_range,
                      "the layer is not one of the vessel's");
    if (layer + 1 == view->layer_count())
        return update_mesh(drawn, view->waves(), view->flow(), size);
    return update_mesh(drawn, view->layer(layer).local_surface, view->flow(), size);
}

AMBIENT_C AmbientStatus ambient_liquid_mesh_update_head(AmbientContext* context,
                                                        AmbientLiquidMesh mesh, AmbientWorld world,
                                                        AmbientVessel vessel,
                                                        AmbientLiquidMeshSize* size) {
    AMBIENT_C_FIND(drawn, HeldLiquidMesh, mesh);
    AMBIENT_C_FIND(held, HeldWorld, world);
    const auto view = held.value.vessel(vessel_of(vessel));
    AMBIENT_C_ACCEPT(view);
    const FoamReading<float> foam = view->foam();
    Plane<float> top = foam.local_top;
    // With no head its top is the liquid's surface, which would then be drawn twice.
    if (foam.volume <= 0) top.offset = -largest<float>;
    return update_mesh(drawn, top, view->flow(), size);
}

AMBIENT_C AmbientStatus ambient_vessel_make_drink_packet(AmbientContext* context,
                                                         AmbientWorld world, AmbientVessel vessel,
                                                         uint8_t bytes[], uint32_t capacity,
                                                         uint32_t* count) {
    AMBIENT_C_FIND(held, HeldWorld, world);
    const Result<DrinkPacket> packet = held.value.make_drink_packet(vessel_of(vessel));
    AMBIENT_C_ACCEPT(packet);
    return give_each(sizeof(DrinkPacket), bytes, capacity, count,
                     [&](std::size_t i) { return packet->bytes[i]; });
}

AMBIENT_C AmbientStatus ambient_vessel_apply_drink_packet(
    AmbientContext* context, AmbientWorld world, AmbientVessel vessel, const uint8_t bytes[],
    uint32_t count, const int64_t mixture[], uint32_t mixture_count, AmbientBool* applied) {
    AMBIENT_C_FIND(held, HeldWorld, world);
    AMBIENT_C_POINTER(bytes);
    AMBIENT_C_ARRAY(mixture, mixture_count);
    AMBIENT_C_REQUIRE(count == sizeof(DrinkPacket), corrupt_data, "a drink packet has 16 bytes");
    DrinkPacket packet;
    std::memcpy(packet.bytes, bytes, count);
    return give(held.value.apply_drink_packet(vessel_of(vessel), packet, {mixture, mixture_count}),
                applied);
}

// NOLINTEND(misc-definitions-in-headers)

} // namespace ambient::detail::c
