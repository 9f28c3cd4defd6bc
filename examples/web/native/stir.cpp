// A tank of Fluid, and a field that follows the pointer. Lengths are in metres.
#include "bridge.hpp"

#include <ambient/fluid/fluid.hpp>
#include <ambient/particles/collider_shapes.hpp>
#include <ambient/particles/field_composition.hpp>
#include <ambient/particles/fields.hpp>

namespace web::stir {

enum Tool { none, paddle, whirlpool, lift };

std::optional<ambient::Fluid<float>> fluid;
ambient::FieldHandle hand;

/// Makes `field` the hand, felt in full within `region` of `centre` and not at all `fade` beyond.
template <class Field, class Region>
void apply(const Field& field, const Region& region, const Vector& centre, float fade) {
    must(fluid->fields().replace(hand, ambient::with_falloff(field, region, Pose{centre}, fade)));
}

/// The tank's floor is centred on the origin. The water starts heaped at one end.
WEB_EXPORT void stir_reset(float half_length, float half_width, float spacing) {
    ambient::FluidSettings<float> settings;
    // Softer than the default, so that one thread keeps up.
    settings.sound_speed = 9.5F;
    settings.compression_limit = 0.03F;
    settings.speed_limit = 4;
    settings.smoothing = 0.03F;
    fluid = must(ambient::Fluid<float>::make(spacing / 2, settings));
    must(fluid->colliders().add(ambient::HollowBoxCollider<float>{{half_length, 1, half_width}},
                                Pose{{0, 1, 0}}));
    must(fluid->add_block({-half_length, 0, -half_width}, {half_length / 2, 0.25F, half_width}));
    hand = must(fluid->fields().add(ambient::GravityField<float>{}));
}

/// Holds a `Tool` at a point, moving level at (speed_x, speed_z).
WEB_EXPORT void stir_hold(int tool, float x, float y, float z, float speed_x, float speed_z) {
    const Vector centre(x, y, z);
    const float mass = fluid->particle_mass();
    const ambient::CapsuleCollider<float> column{0.05F, 0.3F};
    if (tool == paddle) {
        apply(ambient::WindField<float>{{speed_x, 0, speed_z}, {30 * mass, 0}}, column, centre,
              0.08F);
    } else if (tool == whirlpool) {
        apply(ambient::VortexField<float>{centre, Vector::UnitY(), 4, 0.07F, 0}, column, centre,
              0.3F);
    } else if (tool == lift) {
        apply(ambient::CentreSpringField<float>{centre, 330 * mass, 9 * mass},
              ambient::SphereCollider<float>{0.1F}, centre, 0.13F);
    } else {
        must(fluid->fields().replace(hand, ambient::GravityField<float>{}));
    }
}

WEB_EXPORT void stir_step(float dt) { must(fluid->step(dt)); }

/// Two vec4 a particle: (position, 0) and (velocity, speed).
WEB_EXPORT const float* stir_particles() {
    Reply reply;
    for (std::size_t i = 0; i < fluid->size(); ++i) {
        const Vector& velocity = fluid->velocities()[i];
        reply.add(fluid->positions()[i], 0, velocity, velocity.norm());
    }
    return reply.send();
}

} // namespace web::stir
