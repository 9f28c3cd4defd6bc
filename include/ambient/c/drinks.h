// Waves, swirl, layers and foam. Points and planes are in the world's frame unless they are local.
//
// A world with the classic rules has none of these, and refuses the calls that would start them.
#pragma once

#include <ambient/c/streams.h>

/// A liquid, and the gas in it.
typedef struct AmbientDrink {
    AmbientLiquidProperties liquid;
    float foaming;       ///< The share of rising gas that stays as a head, from 0 to 1.
    float foam_lifetime; ///< Seconds in which a head falls to 1/e of its height.
    float fizz;          ///< Volumes of gas dissolved in one of liquid: 2.5 in beer, 4 in cola.
} AmbientDrink;

typedef struct AmbientLiquidLayer {
    int64_t quanta;
    AmbientPlane surface, local_surface; ///< Its top.
    float volume;                        ///< Of its liquid, without the solids in it.
    /// The share of it, and of the layer above, that is mingled in a band about its top.
    float cloudiness;
    AmbientDrink drink; ///< The blend of the liquids in it.
} AmbientLiquidLayer;

/// All zero, with its top on the surface, for a liquid that neither foams nor fizzes.
typedef struct AmbientFoam {
    float volume; ///< Of the head, with the liquid in it.
    float liquid; ///< That liquid. It counts in the vessel's volume, but is above its surface.
    AmbientPlane top, local_top; ///< Of the head. It can stand a little above the rim.
    float bubbles;               ///< The share of the liquid's volume that is rising gas.
    float fizz;                  ///< The gas that is still dissolved.
} AmbientFoam;

/// Still water.
AMBIENT_C AmbientDrink ambient_default_drink(void);

/// As `ambient_world_create`, with `drink` for liquid 0 in place of that in `settings`.
AMBIENT_C AmbientStatus ambient_world_create_with_drink(AmbientContext* context,
                                                        const AmbientWorldSettings* settings,
                                                        AmbientDrink drink, AmbientWorld* world);
/// As `ambient_world_add_liquid_with_properties`, which gives a liquid no gas.
AMBIENT_C AmbientStatus ambient_world_add_drink(AmbientContext* context, AmbientWorld world,
                                                AmbientDrink drink, uint32_t* liquid);
/// Liquids mix unless told so. Those that don't lie in layers, in every vessel that holds both.
AMBIENT_C AmbientStatus ambient_world_set_immiscible(AmbientContext* context, AmbientWorld world,
                                                     uint32_t a, uint32_t b,
                                                     AmbientBool immiscible);
AMBIENT_C AmbientStatus ambient_world_are_immiscible(AmbientContext* context, AmbientWorld world,
                                                     uint32_t a, uint32_t b,
                                                     AmbientBool* immiscible);
/// Of the vessel's mixture, blended. An empty vessel gives liquid 0.
AMBIENT_C AmbientStatus ambient_vessel_drink(AmbientContext* context, AmbientWorld world,
                                             AmbientVessel vessel, AmbientDrink* drink);

/// Ripples and a vortex on the plane, and it is their crest that spills. A new vessel has none.
AMBIENT_C AmbientStatus ambient_vessel_set_waves(AmbientContext* context, AmbientWorld world,
                                                 AmbientVessel vessel, AmbientBool waves);
AMBIENT_C AmbientStatus ambient_vessel_has_waves(AmbientContext* context, AmbientWorld world,
                                                 AmbientVessel vessel, AmbientBool* waves);
/// Ripples from something that has fallen in at `point`. `momentum` is in kg times units a second.
/// Streams and solids make their own. Refused for a vessel without waves, as a knock is.
AMBIENT_C AmbientStatus ambient_vessel_splash(AmbientContext* context, AmbientWorld world,
                                              AmbientVessel vessel, AmbientVec3 point,
                                              float momentum);
/// A jolt that the poses don't show, such as a clink.
AMBIENT_C AmbientStatus ambient_vessel_knock(AmbientContext* context, AmbientWorld world,
                                             AmbientVessel vessel, AmbientVec3 velocity_change);
/// Sets the swirl, and mingles layers by the work of that. For a real spoon, use a solid.
AMBIENT_C AmbientStatus ambient_vessel_stir(AmbientContext* context, AmbientWorld world,
                                            AmbientVessel vessel, float swirl);
/// Radians a second at which the liquid turns about its surface's normal.
AMBIENT_C AmbientStatus ambient_vessel_swirl(AmbientContext* context, AmbientWorld world,
                                             AmbientVessel vessel, float* swirl);
/// How far up from the origin, against gravity, the wavy surface is over or under `point`.
AMBIENT_C AmbientStatus ambient_vessel_level_at(AmbientContext* context, AmbientWorld world,
                                                AmbientVessel vessel, AmbientVec3 point,
                                                float* level);
/// Of the surface at that place.
AMBIENT_C AmbientStatus ambient_vessel_normal_at(AmbientContext* context, AmbientWorld world,
                                                 AmbientVessel vessel, AmbientVec3 point,
                                                 AmbientVec3* normal);
/// Both for many points, finding the waves only once. `normals` may be null.
AMBIENT_C AmbientStatus ambient_vessel_levels_at(AmbientContext* context, AmbientWorld world,
                                                 AmbientVessel vessel, const AmbientVec3 points[],
                                                 uint32_t count, float levels[],
                                                 AmbientVec3 normals[]);
/// The 28 floats that are the seven `vec4`s of shaders/waves.glsl, in the shape's frame.
AMBIENT_C AmbientStatus ambient_vessel_packed_waves(AmbientContext* context, AmbientWorld world,
                                                    AmbientVessel vessel, float packed[],
                                                    uint32_t capacity, uint32_t* count);

/// Whether liquids that could mix lie in layers, if they are poured in gently, until they are
/// stirred. In a new vessel they don't.
AMBIENT_C AmbientStatus ambient_vessel_set_layers(AmbientContext* context, AmbientWorld world,
                                                  AmbientVessel vessel, AmbientBool layers);
AMBIENT_C AmbientStatus ambient_vessel_keeps_layers(AmbientContext* context, AmbientWorld world,
                                                    AmbientVessel vessel, AmbientBool* layers);
/// From the bottom, and at most 6. An even mixture is one, and an empty vessel has none.
AMBIENT_C AmbientStatus ambient_vessel_layers(AmbientContext* context, AmbientWorld world,
                                              AmbientVessel vessel, AmbientLiquidLayer layers[],
                                              uint32_t capacity, uint32_t* count);
/// Of the layers at `point`, with their clouds. Above the surface it is the top layer's.
AMBIENT_C AmbientStatus ambient_vessel_colour_at(AmbientContext* context, AmbientWorld world,
                                                 AmbientVessel vessel, AmbientVec3 point,
                                                 AmbientColour* colour);
AMBIENT_C AmbientStatus ambient_vessel_foam(AmbientContext* context, AmbientWorld world,
                                            AmbientVessel vessel, AmbientFoam* foam);

/// As `ambient_liquid_mesh_update`, with the vessel's surface, waves and flow. `mesh` is of the
/// vessel's shape. On waves it has more triangles, and takes memory until their number has peaked.
AMBIENT_C AmbientStatus ambient_liquid_mesh_update_waves(AmbientContext* context,
                                                         AmbientLiquidMesh mesh, AmbientWorld world,
                                                         AmbientVessel vessel,
                                                         AmbientLiquidMeshSize* size);
/// The same for all that is below one layer's top, down to the floor. Only the top layer has waves.
AMBIENT_C AmbientStatus ambient_liquid_mesh_update_layer(AmbientContext* context,
                                                         AmbientLiquidMesh mesh, AmbientWorld world,
                                                         AmbientVessel vessel, uint32_t layer,
                                                         AmbientLiquidMeshSize* size);
/// The same for all of the cavity that is below the head's top. It is empty if there is no head.
AMBIENT_C AmbientStatus ambient_liquid_mesh_update_head(AmbientContext* context,
                                                        AmbientLiquidMesh mesh, AmbientWorld world,
                                                        AmbientVessel vessel,
                                                        AmbientLiquidMeshSize* size);

/// Its layers, foam and swirl in 16 bytes. Make it right after `ambient_vessel_make_packet`, and
/// send the two together: it carries that packet's number.
AMBIENT_C AmbientStatus ambient_vessel_make_drink_packet(AmbientContext* context,
                                                         AmbientWorld world, AmbientVessel vessel,
                                                         uint8_t bytes[], uint32_t capacity,
                                                         uint32_t* count);
/// After `ambient_vessel_apply_packet`, with the same `mixture`. `applied`, which may be null, is
/// false unless it came with the newest packet that was applied.
AMBIENT_C AmbientStatus ambient_vessel_apply_drink_packet(
    AmbientContext* context, AmbientWorld world, AmbientVessel vessel, const uint8_t bytes[],
    uint32_t count, const int64_t mixture[], uint32_t mixture_count, AmbientBool* applied);
