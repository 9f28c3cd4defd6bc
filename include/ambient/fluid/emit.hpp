// Feeding a fluid from an emitter.
#pragma once

#include <ambient/fluid/fluid.hpp>
#include <ambient/particles/emitter.hpp>

namespace ambient {
namespace detail {

/// The share of the straight `flight` from `start` that is sure to cross no collider.
template <class T>
T clear_share(const Fluid<T>& fluid, const Vec3<T>& start, const Vec3<T>& flight) {
    const T distance = length(flight), radius = fluid.particle_radius();
    if (!is_positive(distance) || !is_finite(start)) return 1;
    T covered = 0;
    for (int stride = 0; stride < 12 && covered < distance; ++stride) {
        const Vec3<T> point = start + flight * (covered / distance);
        const T room = fluid.colliders().distance_to(point, distance + radius).distance;
        covered += (std::max)(room - radius / 2, T(0));
    }
    return (std::min)(covered / distance, T(1));
}

/// Adds a particle that was born `age` ago. It has flown freely since, short of any collider.
template <class T>
Result<FluidParticleHandle> add_in_flight(Fluid<T>& fluid, const Vec3<T>& birthplace,
                                          FluidSpawn<T> spawn, T age) {
    const Vec3<T> gravity = fluid.settings().gravity;
    const Vec3<T> flight = (spawn.velocity + gravity * (age / 2)) * age;
    spawn.velocity += gravity * age;
    return fluid.add(Vec3<T>(birthplace + flight * clear_share(fluid, birthplace, flight)), spawn);
}

} // namespace detail

/// Steps `emitter` by `dt` and adds its particles to `fluid`, as far along as their ages take them:
/// call it after the fluid's own step. The emitter's `tag` is the liquid, which decides the mass.
/// Returns how many were left out, because the fluid was full or for `most_per_step`.
template <class T>
Result<std::uint64_t> emit_fluid(Emitter<T>& emitter, Fluid<T>& fluid, detail::NonDeduced<T> dt) {
    if (emitter.settings().tag >= fluid.liquids().size()) {
        return Error(ErrorCode::out_of_range, "the emitter's tag names no liquid of the fluid");
    }
    std::uint64_t refused = 0;
    const auto left_out = emitter.step(dt, [&](const ParticleState<T>& born) {
        if (born.age >= born.lifetime) return;
        const FluidSpawn<T> spawn{born.velocity, born.tag, born.lifetime - born.age};
        if (!detail::add_in_flight(fluid, born.position, spawn, born.age)) ++refused;
    });
    if (!left_out) return left_out.error();
    return *left_out + refused;
}

} // namespace ambient
