// Implements the calls of world.h on one vessel, tap or drain.
#pragma once

#include <ambient/c/detail/world.hpp>

namespace ambient::detail::c {

// NOLINTBEGIN(misc-definitions-in-headers): compiled in one file

AMBIENT_C AmbientStatus ambient_vessel_add(AmbientContext* context, AmbientWorld world,
                                           uint32_t shape_id, AmbientPose pose,
                                           const AmbientVesselSettings* settings,
                                           AmbientVessel* vessel) {
    AMBIENT_C_FIND(held, HeldWorld, world);
    AMBIENT_C_POINTER(vessel);
    VesselSettings<float> chosen;
    if (settings != nullptr) {
        const auto slosh = slosh_in(held.value, settings->slosh);
        AMBIENT_C_ACCEPT(slosh);
        chosen = {settings->volume, settings->liquid, settings->lidded != 0, *slosh,
                  settings->user_data};
    }
    return give_handle(HandleKind::vessel, held.value.add_vessel(shape_id, from_c(pose), chosen),
                       vessel);
}

AMBIENT_C AmbientStatus ambient_vessel_remove(AmbientContext* context, AmbientWorld world,
                                              AmbientVessel vessel) {
    AMBIENT_C_FIND(held, HeldWorld, world);
    return to_c(held.value.remove_vessel(vessel_of(vessel)));
}

AMBIENT_C AmbientStatus ambient_vessel_set_lid(AmbientContext* context, AmbientWorld world,
                                               AmbientVessel vessel, AmbientBool lidded) {
    AMBIENT_C_FIND(held, HeldWorld, world);
    return to_c(held.value.set_lid(vessel_of(vessel), lidded != 0));
}

AMBIENT_C AmbientStatus ambient_vessel_set_plugged(AmbientContext* context, AmbientWorld world,
                                                   AmbientVessel vessel, AmbientBool plugged) {
    AMBIENT_C_FIND(held, HeldWorld, world);
    return to_c(held.value.set_plugged(vessel_of(vessel), plugged != 0));
}

AMBIENT_C AmbientStatus ambient_vessel_is_plugged(AmbientContext* context, AmbientWorld world,
                                                  AmbientVessel vessel, AmbientBool* plugged) {
    AMBIENT_C_FIND(held, HeldWorld, world);
    AMBIENT_C_POINTER(plugged);
    const Result<bool> found = held.value.is_plugged(vessel_of(vessel));
    AMBIENT_C_ACCEPT(found);
    *plugged = *found;
    return ok;
}

AMBIENT_C AmbientStatus ambient_vessel_hole_drain(AmbientContext* context, AmbientWorld world,
                                                  AmbientVessel vessel, uint32_t hole,
                                                  AmbientDrain* drain) {
    AMBIENT_C_FIND(held, HeldWorld, world);
    AMBIENT_C_POINTER(drain);
    return give_handle(HandleKind::drain, held.value.hole_drain(vessel_of(vessel), hole), drain);
}

AMBIENT_C AmbientStatus ambient_vessel_set_vented(AmbientContext* context, AmbientWorld world,
                                                  AmbientVessel vessel, AmbientBool vented) {
    AMBIENT_C_FIND(held, HeldWorld, world);
    return to_c(held.value.set_vented(vessel_of(vessel), vented != 0));
}

AMBIENT_C AmbientStatus ambient_vessel_is_vented(AmbientContext* context, AmbientWorld world,
                                                 AmbientVessel vessel, AmbientBool* vented) {
    AMBIENT_C_FIND(held, HeldWorld, world);
    const auto view = held.value.vessel(vessel_of(vessel));
    AMBIENT_C_ACCEPT(view);
    AMBIENT_C_POINTER(vented);
    *vented = view->is_vented();
    return ok;
}

AMBIENT_C AmbientStatus ambient_vessel_set_displacement(AmbientContext* context, AmbientWorld world,
                                                        AmbientVessel vessel, float volume) {
    AMBIENT_C_FIND(held, HeldWorld, world);
    return to_c(held.value.set_displacement(vessel_of(vessel), volume));
}

AMBIENT_C AmbientStatus ambient_vessel_set_slosh(AmbientContext* context, AmbientWorld world,
                                                 AmbientVessel vessel, AmbientSloshSettings slosh) {
    AMBIENT_C_FIND(held, HeldWorld, world);
    const auto chosen = slosh_in(held.value, slosh);
    AMBIENT_C_ACCEPT(chosen);
    return to_c(held.value.set_slosh(vessel_of(vessel), *chosen));
}

AMBIENT_C AmbientStatus ambient_vessel_fill(AmbientContext* context, AmbientWorld world,
                                            AmbientVessel vessel, float volume, uint32_t liquid,
                                            float* moved) {
    AMBIENT_C_FIND(held, HeldWorld, world);
    return give(held.value.fill(vessel_of(vessel), volume, liquid), moved);
}

AMBIENT_C AmbientStatus ambient_vessel_take(AmbientContext* context, AmbientWorld world,
                                            AmbientVessel vessel, float volume, float* moved) {
    AMBIENT_C_FIND(held, HeldWorld, world);
    return give(held.value.take(vessel_of(vessel), volume), moved);
}

AMBIENT_C AmbientStatus ambient_vessel_transfer(AmbientContext* context, AmbientWorld world,
                                                AmbientVessel from, AmbientVessel to, float volume,
                                                float* moved) {
    AMBIENT_C_FIND(held, HeldWorld, world);
    return give(held.value.transfer(vessel_of(from), vessel_of(to), volume), moved);
}

AMBIENT_C AmbientStatus ambient_vessel_state(AmbientContext* context, AmbientWorld world,
                                             AmbientVessel vessel, AmbientVesselState* state) {
    AMBIENT_C_FIND(held, HeldWorld, world);
    AMBIENT_C_POINTER(state);
    const auto view = held.value.vessel(vessel_of(vessel));
    AMBIENT_C_ACCEPT(view);
    *state = {view->quanta(),
              view->user_data(),
              to_c(view->pose()),
              to_c(view->surface()),
              to_c(view->local_surface()),
              view->capacity(),
              view->volume(),
              view->displacement(),
              view->mass(),
              view->agitation(),
              view->pitch(),
              view->shape_id(),
              view->is_open(),
              view->is_asleep(),
              view->is_pouring(),
              view->is_full(),
              view->is_empty()};
    return ok;
}

AMBIENT_C AmbientStatus ambient_vessel_flow(AmbientContext* context, AmbientWorld world,
                                            AmbientVessel vessel, AmbientBool* pouring) {
    AMBIENT_C_FIND(held, HeldWorld, world);
    AMBIENT_C_POINTER(pouring);
    const auto view = held.value.vessel(vessel_of(vessel));
    AMBIENT_C_ACCEPT(view);
    *pouring = view->flow() == LiquidFlow::pouring;
    return ok;
}

AMBIENT_C AmbientStatus ambient_vessel_liquid_load(AmbientContext* context, AmbientWorld world,
                                                   AmbientVessel vessel, AmbientVesselLoad* load) {
    AMBIENT_C_FIND(held, HeldWorld, world);
    AMBIENT_C_POINTER(load);
    const auto view = held.value.vessel(vessel_of(vessel));
    AMBIENT_C_ACCEPT(view);
    *load = {to_c(view->centre_of_mass()), to_c(view->slosh().force)};
    return ok;
}

AMBIENT_C AmbientStatus ambient_vessel_mixture(AmbientContext* context, AmbientWorld world,
                                               AmbientVessel vessel, int64_t quanta[],
                                               uint32_t capacity, uint32_t* count) {
    AMBIENT_C_FIND(held, HeldWorld, world);
    const auto view = held.value.vessel(vessel_of(vessel));
    AMBIENT_C_ACCEPT(view);
    return give_each(view->mixture().size(), quanta, capacity, count,
                     [&](std::size_t i) { return view->mixture()[i]; });
}

AMBIENT_C AmbientStatus ambient_vessel_claim(AmbientContext* context, AmbientWorld world,
                                             AmbientVessel vessel) {
    AMBIENT_C_FIND(held, HeldWorld, world);
    return to_c(held.value.claim(vessel_of(vessel)));
}

AMBIENT_C AmbientStatus ambient_vessel_claim_with_rank(AmbientContext* context, AmbientWorld world,
                                                       AmbientVessel vessel, uint32_t rank) {
    AMBIENT_C_FIND(held, HeldWorld, world);
    AMBIENT_C_REQUIRE(rank <= 255, out_of_range, "rank must be from 0 to 255");
    return to_c(held.value.claim(vessel_of(vessel), static_cast<std::uint8_t>(rank)));
}

AMBIENT_C AmbientStatus ambient_vessel_make_packet(AmbientContext* context, AmbientWorld world,
                                                   AmbientVessel vessel, uint8_t bytes[],
                                                   uint32_t capacity, uint32_t* count) {
    AMBIENT_C_FIND(held, HeldWorld, world);
    AMBIENT_C_ACCEPT(held.value.vessel(vessel_of(vessel)));
    return give_if_room(sizeof(VesselPacket), bytes, capacity, count, [&] {
        std::memcpy(bytes, held.value.make_packet(vessel_of(vessel))->bytes, sizeof(VesselPacket));
    });
}

AMBIENT_C AmbientStatus ambient_vessel_apply_packet(AmbientContext* context, AmbientWorld world,
                                                    AmbientVessel vessel, const uint8_t bytes[],
                                                    uint32_t count, const int64_t mixture[],
                                                    uint32_t mixture_count, AmbientBool* applied) {
    AMBIENT_C_FIND(held, HeldWorld, world);
    AMBIENT_C_POINTER(bytes);
    AMBIENT_C_ARRAY(mixture, mixture_count);
    AMBIENT_C_REQUIRE(count == sizeof(VesselPacket), corrupt_data, "a packet has 16 bytes");
    VesselPacket packet;
    std::memcpy(packet.bytes, bytes, count);
    return give(held.value.apply_packet(vessel_of(vessel), packet, {mixture, mixture_count}),
                applied);
}

AMBIENT_C AmbientStatus ambient_tap_add(AmbientContext* context, AmbientWorld world,
                                        AmbientTapSettings settings, AmbientTap* tap) {
    AMBIENT_C_FIND(held, HeldWorld, world);
    AMBIENT_C_POINTER(tap);
    return give_handle(HandleKind::tap, held.value.add_tap(from_c(settings)), tap);
}

AMBIENT_C AmbientStatus ambient_tap_set(AmbientContext* context, AmbientWorld world, AmbientTap tap,
                                        AmbientTapSettings settings) {
    AMBIENT_C_FIND(held, HeldWorld, world);
    return to_c(held.value.set_tap(unpack<TapHandle>(HandleKind::tap, tap), from_c(settings)));
}

AMBIENT_C AmbientStatus ambient_tap_remove(AmbientContext* context, AmbientWorld world,
                                           AmbientTap tap) {
    AMBIENT_C_FIND(held, HeldWorld, world);
    return to_c(held.value.remove_tap(unpack<TapHandle>(HandleKind::tap, tap)));
}

AMBIENT_C AmbientStatus ambient_world_taps(AmbientContext* context, AmbientWorld world,
                                           AmbientTap taps[], uint32_t capacity, uint32_t* count) {
    AMBIENT_C_FIND(held, HeldWorld, world);
    return give_if_room(held.value.tap_count(), taps, capacity, count, [&] {
        held.value.for_each_tap([&](TapHandle tap) { *taps++ = pack(HandleKind::tap, tap); });
    });
}

AMBIENT_C AmbientStatus ambient_drain_add(AmbientContext* context, AmbientWorld world,
                                          AmbientDrainSettings settings, AmbientDrain* drain) {
    AMBIENT_C_FIND(held, HeldWorld, world);
    AMBIENT_C_POINTER(drain);
    return give_handle(HandleKind::drain, held.value.add_drain(from_c(settings)), drain);
}

AMBIENT_C AmbientStatus ambient_drain_set(AmbientContext* context, AmbientWorld world,
                                          AmbientDrain drain, AmbientDrainSettings settings) {
    AMBIENT_C_FIND(held, HeldWorld, world);
    return to_c(
        held.value.set_drain(unpack<DrainHandle>(HandleKind::drain, drain), from_c(settings)));
}

AMBIENT_C AmbientStatus ambient_drain_remove(AmbientContext* context, AmbientWorld world,
                                             AmbientDrain drain) {
    AMBIENT_C_FIND(held, HeldWorld, world);
    return to_c(held.value.remove_drain(unpack<DrainHandle>(HandleKind::drain, drain)));
}

AMBIENT_C AmbientStatus ambient_world_drains(AmbientContext* context, AmbientWorld world,
                                             AmbientDrain drains[], uint32_t capacity,
                                             uint32_t* count) {
    AMBIENT_C_FIND(held, HeldWorld, world);
    return give_if_room(held.value.drain_count(), drains, capacity, count, [&] {
        held.value.for_each_drain(
            [&](DrainHandle drain) { *drains++ = pack(HandleKind::drain, drain); });
    });
}

// NOLINTEND(misc-definitions-in-headers)

} // namespace ambient::detail::c
