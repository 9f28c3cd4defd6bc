// Member by member, both ways, for each struct that says it mirrors a C++ one.
// examples/c/generate.py writes this: don't edit it.
#pragma once

#include <ambient/c/base.h>
#include <ambient/c/detail/values.hpp>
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

namespace ambient::detail::c {

// clang-format off
template <class Own>
void assign(Own& to, const AmbientStreamDeparture& from) {
    assign(to.head_age, from.head_age);
    assign(to.tail_age, from.tail_age);
    assign(to.carried, from.carried);
    assign(to.start_radius, from.start_radius);
    assign(to.start_speed, from.start_speed);
    assign(to.breadth, from.breadth);
}

template <class Own>
void assign(AmbientStreamDeparture& to, const Own& from) {
    assign(to.head_age, from.head_age);
    assign(to.tail_age, from.tail_age);
    assign(to.carried, from.carried);
    assign(to.start_radius, from.start_radius);
    assign(to.start_speed, from.start_speed);
    assign(to.breadth, from.breadth);
}

template <class Own>
void assign(Own& to, const AmbientContactSettings& from) {
    assign(to.radius, from.radius);
    assign(to.separation_speed, from.separation_speed);
    assign(to.bounce_threshold, from.bounce_threshold);
}

template <class Own>
void assign(AmbientContactSettings& to, const Own& from) {
    assign(to.radius, from.radius);
    assign(to.separation_speed, from.separation_speed);
    assign(to.bounce_threshold, from.bounce_threshold);
}

template <class Own>
void assign(Own& to, const AmbientContactReport& from) {
    assign(to.contacts, from.contacts);
    assign(to.stalled, from.stalled);
}

template <class Own>
void assign(AmbientContactReport& to, const Own& from) {
    assign(to.contacts, from.contacts);
    assign(to.stalled, from.stalled);
}

template <class Own>
void assign(Own& to, const AmbientEmitterSettings& from) {
    assign(to.seed, from.seed);
    assign(to.rate, from.rate);
    assign(to.shape, from.shape);
    assign(to.half_extents, from.half_extents);
    assign(to.spread, from.spread);
    assign(to.radial, from.radial);
    assign(to.least_speed, from.least_speed);
    assign(to.most_speed, from.most_speed);
    assign(to.least_lifetime, from.least_lifetime);
    assign(to.most_lifetime, from.most_lifetime);
    assign(to.inherited_velocity, from.inherited_velocity);
    assign(to.inverse_mass, from.inverse_mass);
    assign(to.tag, from.tag);
    assign(to.most_per_step, from.most_per_step);
}

template <class Own>
void assign(AmbientEmitterSettings& to, const Own& from) {
    assign(to.seed, from.seed);
    assign(to.rate, from.rate);
    assign(to.shape, from.shape);
    assign(to.half_extents, from.half_extents);
    assign(to.spread, from.spread);
    assign(to.radial, from.radial);
    assign(to.least_speed, from.least_speed);
    assign(to.most_speed, from.most_speed);
    assign(to.least_lifetime, from.least_lifetime);
    assign(to.most_lifetime, from.most_lifetime);
    assign(to.inherited_velocity, from.inherited_velocity);
    assign(to.inverse_mass, from.inverse_mass);
    assign(to.tag, from.tag);
    assign(to.most_per_step, from.most_per_step);
}

template <class Own>
void assign(Own& to, const AmbientParticleState& from) {
    assign(to.position, from.position);
    assign(to.velocity, from.velocity);
    assign(to.inverse_mass, from.inverse_mass);
    assign(to.lifetime, from.lifetime);
    assign(to.age, from.age);
    assign(to.tag, from.tag);
}

template <class Own>
void assign(AmbientParticleState& to, const Own& from) {
    assign(to.position, from.position);
    assign(to.velocity, from.velocity);
    assign(to.inverse_mass, from.inverse_mass);
    assign(to.lifetime, from.lifetime);
    assign(to.age, from.age);
    assign(to.tag, from.tag);
}

template <class Own>
void assign(Own& to, const AmbientParticleSystemSettings& from) {
    assign(to.capacity, from.capacity);
    assign(to.contact, from.contact);
    assign(to.longest_substep, from.longest_substep);
    assign(to.most_substeps, from.most_substeps);
}

template <class Own>
void assign(AmbientParticleSystemSettings& to, const Own& from) {
    assign(to.capacity, from.capacity);
    assign(to.contact, from.contact);
    assign(to.longest_substep, from.longest_substep);
    assign(to.most_substeps, from.most_substeps);
}

template <class Own>
void assign(Own& to, const AmbientParticleSystemReport& from) {
    assign(to.contacts, from.contacts);
    assign(to.born, from.born);
    assign(to.expired, from.expired);
    assign(to.dropped, from.dropped);
    assign(to.field_faults, from.field_faults);
    assign(to.non_finite, from.non_finite);
    assign(to.out_of_range, from.out_of_range);
    assign(to.budget_spent, from.budget_spent);
}

template <class Own>
void assign(AmbientParticleSystemReport& to, const Own& from) {
    assign(to.contacts, from.contacts);
    assign(to.born, from.born);
    assign(to.expired, from.expired);
    assign(to.dropped, from.dropped);
    assign(to.field_faults, from.field_faults);
    assign(to.non_finite, from.non_finite);
    assign(to.out_of_range, from.out_of_range);
    assign(to.budget_spent, from.budget_spent);
}

template <class Own>
void assign(Own& to, const AmbientFluidBody& from) {
    assign(to.mass, from.mass);
    assign(to.inertia, from.inertia);
    assign(to.velocity, from.velocity);
    assign(to.spin, from.spin);
    assign(to.force, from.force);
}

template <class Own>
void assign(AmbientFluidBody& to, const Own& from) {
    assign(to.mass, from.mass);
    assign(to.inertia, from.inertia);
    assign(to.velocity, from.velocity);
    assign(to.spin, from.spin);
    assign(to.force, from.force);
}

template <class Own>
void assign(Own& to, const AmbientFluidContents& from) {
    assign(to.count, from.count);
    assign(to.volume, from.volume);
    assign(to.mass, from.mass);
    assign(to.centre, from.centre);
    assign(to.velocity, from.velocity);
}

template <class Own>
void assign(AmbientFluidContents& to, const Own& from) {
    assign(to.count, from.count);
    assign(to.volume, from.volume);
    assign(to.mass, from.mass);
    assign(to.centre, from.centre);
    assign(to.velocity, from.velocity);
}

template <class Own>
void assign(Own& to, const AmbientSpraySettings& from) {
    assign(to.most_particles, from.most_particles);
    assign(to.trapped_air_rate, from.trapped_air_rate);
    assign(to.crest_rate, from.crest_rate);
    assign(to.lifetime, from.lifetime);
    assign(to.seed, from.seed);
}

template <class Own>
void assign(AmbientSpraySettings& to, const Own& from) {
    assign(to.most_particles, from.most_particles);
    assign(to.trapped_air_rate, from.trapped_air_rate);
    assign(to.crest_rate, from.crest_rate);
    assign(to.lifetime, from.lifetime);
    assign(to.seed, from.seed);
}

template <class Own>
void assign(Own& to, const AmbientSprayParticle& from) {
    assign(to.position, from.position);
    assign(to.life, from.life);
    assign(to.velocity, from.velocity);
    assign(to.kind, from.kind);
}

template <class Own>
void assign(AmbientSprayParticle& to, const Own& from) {
    assign(to.position, from.position);
    assign(to.life, from.life);
    assign(to.velocity, from.velocity);
    assign(to.kind, from.kind);
}

template <class Own>
void assign(Own& to, const AmbientSurfaceDistance& from) {
    assign(to.distance, from.distance);
    assign(to.normal, from.normal);
}

template <class Own>
void assign(AmbientSurfaceDistance& to, const Own& from) {
    assign(to.distance, from.distance);
    assign(to.normal, from.normal);
}

template <class Own>
void assign(Own& to, const AmbientBarBeat& from) {
    assign(to.bar, from.bar);
    assign(to.beat, from.beat);
}

template <class Own>
void assign(AmbientBarBeat& to, const Own& from) {
    assign(to.bar, from.bar);
    assign(to.beat, from.beat);
}

template <class Own>
void assign(Own& to, const AmbientStepGrid& from) {
    assign(to.steps, from.steps);
    assign(to.beats, from.beats);
}

template <class Own>
void assign(AmbientStepGrid& to, const Own& from) {
    assign(to.steps, from.steps);
    assign(to.beats, from.beats);
}

template <class Own>
void assign(Own& to, const AmbientMixerSettings& from) {
    assign(to.sample_rate, from.sample_rate);
    assign(to.channels, from.channels);
    assign(to.grid, from.grid);
    assign(to.most_voices, from.most_voices);
    assign(to.most_notes, from.most_notes);
}

template <class Own>
void assign(AmbientMixerSettings& to, const Own& from) {
    assign(to.sample_rate, from.sample_rate);
    assign(to.channels, from.channels);
    assign(to.grid, from.grid);
    assign(to.most_voices, from.most_voices);
    assign(to.most_notes, from.most_notes);
}

template <class Own>
void assign(Own& to, const AmbientPoolSettings& from) {
    assign(to.lead_time, from.lead_time);
    assign(to.kinds, from.kinds);
    assign(to.slots, from.slots);
    assign(to.queue_capacity, from.queue_capacity);
    assign(to.budget, from.budget);
    assign(to.budget_per_kind, from.budget_per_kind);
    assign(to.when_full, from.when_full);
}

template <class Own>
void assign(AmbientPoolSettings& to, const Own& from) {
    assign(to.lead_time, from.lead_time);
    assign(to.kinds, from.kinds);
    assign(to.slots, from.slots);
    assign(to.queue_capacity, from.queue_capacity);
    assign(to.budget, from.budget);
    assign(to.budget_per_kind, from.budget_per_kind);
    assign(to.when_full, from.when_full);
}

template <class Own>
void assign(Own& to, const AmbientPoolSlot& from) {
    assign(to.kind, from.kind);
    assign(to.slot, from.slot);
}

template <class Own>
void assign(AmbientPoolSlot& to, const Own& from) {
    assign(to.kind, from.kind);
    assign(to.slot, from.slot);
}

template <class Own>
void assign(Own& to, const AmbientPoolReport& from) {
    assign(to.placed, from.placed);
    assign(to.replaced, from.replaced);
    assign(to.dropped, from.dropped);
    assign(to.expired, from.expired);
}

template <class Own>
void assign(AmbientPoolReport& to, const Own& from) {
    assign(to.placed, from.placed);
    assign(to.replaced, from.replaced);
    assign(to.dropped, from.dropped);
    assign(to.expired, from.expired);
}

template <class Own>
void assign(Own& to, const AmbientProbeLight& from) {
    assign(to.kind, from.kind);
    assign(to.colour, from.colour);
    assign(to.position, from.position);
    assign(to.direction, from.direction);
    assign(to.radius, from.radius);
    assign(to.inner_angle, from.inner_angle);
    assign(to.outer_angle, from.outer_angle);
    assign(to.sun_distance, from.sun_distance);
}

template <class Own>
void assign(AmbientProbeLight& to, const Own& from) {
    assign(to.kind, from.kind);
    assign(to.colour, from.colour);
    assign(to.position, from.position);
    assign(to.direction, from.direction);
    assign(to.radius, from.radius);
    assign(to.inner_angle, from.inner_angle);
    assign(to.outer_angle, from.outer_angle);
    assign(to.sun_distance, from.sun_distance);
}

template <class Own>
void assign(Own& to, const AmbientBlurSettings& from) {
    assign(to.radius, from.radius);
    assign(to.sigma, from.sigma);
    assign(to.half_resolution, from.half_resolution);
}

template <class Own>
void assign(AmbientBlurSettings& to, const Own& from) {
    assign(to.radius, from.radius);
    assign(to.sigma, from.sigma);
    assign(to.half_resolution, from.half_resolution);
}

template <class Own>
void assign(Own& to, const AmbientScreenLiquidSettings& from) {
    assign(to.mode, from.mode);
    assign(to.stretch_seconds, from.stretch_seconds);
    assign(to.max_stretch, from.max_stretch);
    assign(to.smoothing, from.smoothing);
    assign(to.depth_range, from.depth_range);
    assign(to.edge_rounding, from.edge_rounding);
    assign(to.iterations, from.iterations);
    assign(to.max_filter_radius, from.max_filter_radius);
    assign(to.outline, from.outline);
    assign(to.blur, from.blur);
    assign(to.noise_blend, from.noise_blend);
    assign(to.noise_frequency, from.noise_frequency);
    assign(to.noise_speed, from.noise_speed);
    assign(to.classic_thickness, from.classic_thickness);
}

template <class Own>
void assign(AmbientScreenLiquidSettings& to, const Own& from) {
    assign(to.mode, from.mode);
    assign(to.stretch_seconds, from.stretch_seconds);
    assign(to.max_stretch, from.max_stretch);
    assign(to.smoothing, from.smoothing);
    assign(to.depth_range, from.depth_range);
    assign(to.edge_rounding, from.edge_rounding);
    assign(to.iterations, from.iterations);
    assign(to.max_filter_radius, from.max_filter_radius);
    assign(to.outline, from.outline);
    assign(to.blur, from.blur);
    assign(to.noise_blend, from.noise_blend);
    assign(to.noise_frequency, from.noise_frequency);
    assign(to.noise_speed, from.noise_speed);
    assign(to.classic_thickness, from.classic_thickness);
}

template <class Own>
void assign(Own& to, const AmbientLiquidLook& from) {
    assign(to.refractive_index, from.refractive_index);
    assign(to.refraction, from.refraction);
    assign(to.cloudiness, from.cloudiness);
    assign(to.rim, from.rim);
    assign(to.opacity, from.opacity);
    assign(to.up, from.up);
    assign(to.sky, from.sky);
    assign(to.ground, from.ground);
    assign(to.toward_light, from.toward_light);
    assign(to.light, from.light);
    assign(to.shininess, from.shininess);
}

template <class Own>
void assign(AmbientLiquidLook& to, const Own& from) {
    assign(to.refractive_index, from.refractive_index);
    assign(to.refraction, from.refraction);
    assign(to.cloudiness, from.cloudiness);
    assign(to.rim, from.rim);
    assign(to.opacity, from.opacity);
    assign(to.up, from.up);
    assign(to.sky, from.sky);
    assign(to.ground, from.ground);
    assign(to.toward_light, from.toward_light);
    assign(to.light, from.light);
    assign(to.shininess, from.shininess);
}

template <class Own>
void assign(Own& to, const AmbientTimelineSettings& from) {
    assign(to.grid, from.grid);
    assign(to.steps_per_bar, from.steps_per_bar);
    assign(to.default_kind, from.default_kind);
}

template <class Own>
void assign(AmbientTimelineSettings& to, const Own& from) {
    assign(to.grid, from.grid);
    assign(to.steps_per_bar, from.steps_per_bar);
    assign(to.default_kind, from.default_kind);
}

template <class Own>
void assign(Own& to, const AmbientXpbdSettings& from) {
    assign(to.gravity, from.gravity);
    assign(to.damping, from.damping);
    assign(to.longest_substep, from.longest_substep);
    assign(to.most_substeps, from.most_substeps);
    assign(to.iterations, from.iterations);
    assign(to.contact, from.contact);
    assign(to.self_collision, from.self_collision);
    assign(to.self_friction, from.self_friction);
    assign(to.exact_ropes, from.exact_ropes);
}

template <class Own>
void assign(AmbientXpbdSettings& to, const Own& from) {
    assign(to.gravity, from.gravity);
    assign(to.damping, from.damping);
    assign(to.longest_substep, from.longest_substep);
    assign(to.most_substeps, from.most_substeps);
    assign(to.iterations, from.iterations);
    assign(to.contact, from.contact);
    assign(to.self_collision, from.self_collision);
    assign(to.self_friction, from.self_friction);
    assign(to.exact_ropes, from.exact_ropes);
}

template <class Own>
void assign(Own& to, const AmbientXpbdReport& from) {
    assign(to.contacts, from.contacts);
    assign(to.skipped, from.skipped);
    assign(to.substeps, from.substeps);
    assign(to.budget_spent, from.budget_spent);
    assign(to.non_finite, from.non_finite);
    assign(to.out_of_range, from.out_of_range);
}

template <class Own>
void assign(AmbientXpbdReport& to, const Own& from) {
    assign(to.contacts, from.contacts);
    assign(to.skipped, from.skipped);
    assign(to.substeps, from.substeps);
    assign(to.budget_spent, from.budget_spent);
    assign(to.non_finite, from.non_finite);
    assign(to.out_of_range, from.out_of_range);
}

// clang-format on

} // namespace ambient::detail::c
