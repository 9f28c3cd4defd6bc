// The fluid's lasting state: its particles, their identities and its liquids.
#pragma once

#include <ambient/core/detail/key_sort.hpp>
#include <ambient/core/detail/slot_map.hpp>
#include <ambient/fluid/detail/rows.hpp>
#include <ambient/fluid/settings.hpp>

namespace ambient::detail {

struct FluidTag {
    FluidParticleHandle handle;
    LiquidId liquid = 0;
};

template <class T>
struct FluidStore {
    FluidStore(T particle_radius, T reference, const FluidSettings<T>& chosen,
               const Allocator& allocator)
        : radius(particle_radius), reference_gravity(reference), settings(chosen),
          scales(radius, reference, chosen), liquids(1, chosen.liquid, allocator),
          positions(allocator), velocities(allocator), histories(allocator), tags(allocator),
          names(allocator), remainders(allocator), departures(allocator),
          populations(1, 0, allocator) {}

    /// Rows fill whole blocks of eight, and one more block lets a load begin at any particle.
    static std::size_t rows_for(std::size_t particles) { return (particles + 7) / 8 * 8 + 8; }

    std::size_t capacity() const { return tags.size(); }

    void reserve(std::size_t particles) {
        grow_exactly(positions, rows_for(particles));
        grow_exactly(velocities, rows_for(particles));
        grow_exactly(histories, rows_for(particles));
        grow_exactly(tags, particles);
        names.reserve(particles);
    }

    /// Beyond 1e14 supports from the origin, squared distances could overflow.
    T farthest_coordinate() const { return T(1e14) / scales.per_support; }

    bool is_usable(const Vec3<T>& position) const {
        return is_finite(position) && position.cwiseAbs().maxCoeff() < farthest_coordinate();
    }

    /// Needs `count < capacity()`.
    FluidParticleHandle append(const Vec3<T>& position, const Vec3<T>& velocity, LiquidId liquid,
                               T lifetime) {
        const std::uint32_t index = names.claim(count);
        tags[count] = {{index, names.generation(index)}, liquid};
        positions[count].position = position;
        velocities[count].velocity = velocity;
        histories[count] = {0, 0, lifetime};
        forget_remainder(index);
        count_in(liquid);
        take_properties(count++);
        disturbed = true;
        return {index, names.generation(index)};
    }

    /// Copies into a particle's rows what the solver needs to know of its liquid.
    void take_properties(std::size_t slot) {
        const FluidLiquid<T>& liquid = liquids[tags[slot].liquid];
        const T mass = scales.mass_of(liquid), viscosity = scales.viscosity_of(liquid);
        positions[slot].inverse_mass = 1 / mass;
        velocities[slot].drag = mass * (viscosity + scales.least_viscosity);
        histories[slot].viscosity = viscosity;
    }

    /// The last particle takes the slot.
    void erase(std::size_t slot) {
        const std::uint32_t index = tags[slot].handle.index;
        if (--populations[tags[slot].liquid] == 0) survey_liquids();
        --count;
        positions[slot] = positions[count];
        velocities[slot] = velocities[count];
        histories[slot] = histories[count];
        tags[slot] = tags[count];
        names.set_row(tags[slot].handle.index, slot);
        names.release(index);
    }

    void forget_remainder(std::uint32_t index) {
        if (index < remainders.size()) remainders[index].setZero();
    }

    void count_in(LiquidId liquid) {
        if (populations[liquid]++ == 0) survey_liquids();
    }

    /// A liquid that has no particle costs nothing.
    template <class Function>
    void for_present_liquids(const Function& function) const {
        for (std::size_t i = 0; i < liquids.size(); ++i) {
            if (populations[i] > 0) function(liquids[i]);
        }
    }

    /// After a liquid has been added or changed, or has come or gone.
    void survey_liquids() {
        populations.resize(liquids.size());
        present_ = 0;
        has_tension_ = false;
        for_present_liquids([&](const FluidLiquid<T>& liquid) {
            ++present_;
            has_tension_ = has_tension_ || liquid.surface_tension > 0;
        });
    }

    bool is_mixed() const { return present_ > 1; }
    bool has_tension() const { return has_tension_; }
    /// Whether any liquid, present or not, has it.
    bool may_have_tension() const {
        return std::any_of(liquids.begin(), liquids.end(),
                           [](const FluidLiquid<T>& liquid) { return liquid.surface_tension > 0; });
    }

    bool is_on_grid() const { return settings.method == FluidMethod::grid; }

    std::size_t memory_bytes() const {
        return bytes_of(liquids, positions, velocities, histories, tags, remainders, departures,
                        populations) +
               names.memory_bytes();
    }

    T radius, reference_gravity;
    FluidSettings<T> settings; ///< Its `liquid` is not kept up; `liquids` is.
    FluidScales<T> scales;
    T stiffening = 1;       ///< The sound speed in use, over the settings' one.
    bool disturbed = false; ///< A particle was added or moved by hand, so some may overlap.
    std::size_t count = 0;
    Buffer<FluidLiquid<T>> liquids;
    FluidColumn<FluidPosition, T> positions;
    FluidColumn<FluidVelocity, T> velocities;
    FluidColumn<FluidHistory, T> histories;
    Buffer<Deferred<FluidTag, T>> tags;
    Deferred<SlotMap<>, T> names;
    Vec3<T> origin = Vec3<T>::Zero(); ///< What positions count from. Zero between steps.
    /// By handle, far from the origin: what rounding has taken from each position.
    Buffer<Vec3<T>> remainders;
    Buffer<Vec3<T>> departures;                     ///< Likewise, during a step: where each was.
    Buffer<Deferred<std::uint32_t, T>> populations; ///< Of each liquid.

private:
    std::size_t present_ = 0;
    bool has_tension_ = false;
};

inline namespace AMBIENT_BACKEND {

/// Of the block at `first`.
template <class T>
AMBIENT_INLINE simd::Lanes<T> tensions_of(const FluidStore<T>& store, std::size_t first) {
    const auto of = [&](int lane) {
        return store.liquids[store.tags[simd::clamped_index(first, lane, store.count)].liquid]
            .surface_tension;
    };
    return store.is_mixed() ? simd::Lanes<T>::generate(of) : simd::Lanes<T>(of(0));
}

} // namespace AMBIENT_BACKEND

} // namespace ambient::detail
