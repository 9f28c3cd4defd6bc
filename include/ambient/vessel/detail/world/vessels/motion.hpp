// Takes the vessels of a list to their new poses, sloshes them, and puts the still ones to sleep.
#pragma once

#include <ambient/vessel/detail/slosh/kernel.hpp>
#include <ambient/vessel/detail/slosh/settling.hpp>
#include <ambient/vessel/detail/world/vessels/lists.hpp>

namespace ambient::detail {

/// Radians. A steeper wave is taken through a long step in parts.
inline constexpr double steep_wave = 0.3;

/// Seconds. A longer step is taken whole, since the motion in it is unknown anyway.
inline constexpr double hitch_time = 0.07;

/// Parts of about 1/144 s.
template <class T>
int slosh_parts(T dt) {
    return static_cast<int>(dt * 140) + 1;
}

inline namespace AMBIENT_BACKEND {

/// Notes what those need that the kernel is about to leave waiting.
template <class T>
AMBIENT_INLINE void note_steep_waves(VesselWorldState<T>& world, SlotList list) {
    for (const std::uint32_t slot : list) {
        const VesselMotion<T>& motion = world.vessels.motions[slot];
        if (AMBIENT_USUALLY(!(motion.agitation > world.clock.steepest_at_once)) ||
            world.vessels.contents[slot].tuning.omega != 0) {
            continue;
        }
        const auto& [now, last] = world.vessels.placements[slot];
        const Quat<T> turn = multiply(now.rotation, conjugate(last.rotation));
        const Vec3<T> spin =
            Vec3<T>(turn.x(), turn.y(), turn.z()) * (T(turn.w() < 0 ? -2 : 2) / world.clock.dt);
        world.vessels.details[slot].waiting = {true, motion.support, spin,
                                               world.vessels.contents[slot].surface.area};
        world.vessels.mark(slot, VesselFlag::attention);
    }
}

/// Swings at most `vessel_chunk` waiting waves for the clock's `dt`.
template <class T>
void resume_slosh(VesselWorldState<T>& world, SlotList list) {
    using Number = simd::Lanes<T>;
    each_eight(list, [&](const std::uint32_t* slots, std::size_t) {
        const auto at = [&](int i) {
            const std::uint32_t slot = slots[i];
            auto& [surface, tuning, lip] = world.vessels.contents[slot];
            const auto& [now, last] = world.vessels.placements[slot];
            return SloshRecords<T>{world.vessels.shape(slot).profile,
                                   now,
                                   last,
                                   tuning,
                                   world.vessels.motions[slot],
                                   surface,
                                   world.vessels.histories[slot]};
        };
        const auto spin = [&](int axis) {
            return Number::generate(
                [&](int i) { return world.vessels.details[slots[i]].waiting.spin[axis]; });
        };
        const Number jitter = Number::generate([&](int i) {
            const auto& track = world.vessels.histories[slots[i]].track;
            return world.vessels.motions[slots[i]].wary > 0
                       ? noise_variance(track.agreement) * track.span
                       : 0;
        });
        SloshBatch<T> batch;
        batch.resume(at, world.clock, {spin(0), spin(1), spin(2)}, jitter);
        batch.find_axes(world.clock);
        batch.find_waves();
        batch.swing();
        batch.finish(at, world.clock);
    });
}

/// For at most `vessel_chunk` vessels. Fetches the records of those that are `next`.
template <class T>
void slosh_vessels(VesselWorldState<T>& world, SlotList list, SlotList next) {
    note_steep_waves(world, list);
    const SlotBatches slots(list);
    const WorldShape<T>* shapes = world.vessels.shapes.data();
    const std::uint32_t* shape_ids = world.vessels.shape_ids.data();
    VesselPlacement<T>* placements = world.vessels.placements.data();
    VesselContents<T>* contents = world.vessels.contents.data();
    VesselMotion<T>* motions = world.vessels.motions.data();
    SloshHistory<T>* histories = world.vessels.histories.data();
    const auto records = [=, &slots](std::size_t i) AMBIENT_INLINE_LAMBDA {
        const std::uint32_t slot = slots.eight(0)[i];
        return SloshRecords<T>{shapes[shape_ids[slot]].profile,
                               placements[slot].now,
                               placements[slot].last,
                               contents[slot].tuning,
                               motions[slot],
                               contents[slot].surface,
                               histories[slot]};
    };
    const auto fetch = [=](std::size_t batch, int stage) AMBIENT_INLINE_LAMBDA {
        if (8 * batch + 8 > next.size()) return;
        AMBIENT_UNROLL for (std::size_t i = 0; i < 8; ++i) {
            const std::uint32_t slot = next[8 * batch + i];
            if (stage == 0) prefetch_record(contents[slot]);
            if (stage == 1) prefetch_record(motions[slot]);
            if (stage == 2) prefetch_record(placements[slot]);
        }
    };
    // As many at once as fit 24 kB of a job's stack.
    advance_slosh<chunk_batches * sizeof(float) / sizeof(T)>(slots.count(), records, world.clock,
                                                             fetch);
    const T sleep_delay = world.settings.sleep_delay;
    for (const std::uint32_t slot : list) {
        VesselMotion<T>& motion = motions[slot];
        placements[slot].last = placements[slot].now;
        if (world.vessels.has(slot, VesselFlag::classic_spring)) {
            world.vessels.details[slot].classic.step(placements[slot].now.rotation, world.clock.up,
                                                     motion, contents[slot].surface);
        }
        if (motion.wary != 0) {
            const SloshHistory<T>& history = histories[slot];
            if (history.lift.height > 0) world.vessels.mark(slot, VesselFlag::attention);
            // Between two ticks it only seems to be still.
            if (history.lift.height > 0 || history.track.age >= 0) continue;
        }
        if (motion.still_time > 0) calm_lasting_wave(motion, contents[slot].surface, world.clock);
        if (motion.still_time > sleep_delay && motion.agitation == 0) {
            world.vessels.mark(slot, VesselFlag::awake, false);
            motion.velocity.setZero();
            motion.support = world.clock.up * world.clock.gravity;
            if (std::exchange(motion.wary, T(0)) != 0) histories[slot] = no_history<T>();
        }
    }
}

} // namespace AMBIENT_BACKEND
} // namespace ambient::detail
