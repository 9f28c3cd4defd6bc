#include "scene.hpp"

#include <ambient/fluid/exchange.hpp>
#include <ambient/rhythm/shared_clock.hpp>
#include <ambient/rhythm/tempo_map.hpp>

namespace {

/// Vessels, fluid and clock together: a cup tips with the beat, and its particles fill a bowl.
const bool pouring_joined = determinism::join("pouring", [](determinism::Hash& hash) {
    using namespace ambient;
    auto world = *VesselWorld<float>::make();
    auto fluid = *Fluid<float>::make(0.004F);
    auto exchange = *FluidExchange<float>::make(world, fluid);
    const auto cup =
        *world.add_vessel(*world.add_shape(*Frustum<float>::make(0.03F, 0, 0.04F, 0.1F)),
                          {{0.1F, 0.2F, 0}}, {250e-6F});
    const auto bowl =
        *world.add_vessel(*world.add_shape(*Frustum<float>::make(0.15F, 0, 0.2F, 0.1F)), {});
    static_cast<void>(exchange.link(world, fluid, cup));
    static_cast<void>(exchange.link(world, fluid, bowl));

    const TempoMap tempo = *TempoMap::make(137);
    SharedClock clock = *SharedClock::make();
    clock.observe_ping(-0.06, -0.03, 0);
    for (int frame = 0; frame < 60; ++frame) {
        static_cast<void>(clock.advance_to(frame / 60.0));
        const auto tilt = static_cast<float>(tempo.beat_at(clock.seconds()));
        world.set_pose(cup, {{0.1F, 0.2F, 0}, from_rotation_vector(Vec3<float>(0, 0, tilt))});
        static_cast<void>(exchange.step(world, fluid, 1.0F / 60));
        hash.add(std::uint64_t{fluid.size()}, world.vessel(bowl)->quanta());
    }
    AMBIENT_ASSERT(world.vessel(bowl)->quanta() > 0);
    hash.add_bytes(to_bytes(world));
    hash.add_bytes(to_bytes(fluid));
    hash.add_bytes(to_bytes(exchange));
});

} // namespace
