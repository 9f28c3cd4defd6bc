// What only some of a world's vessels have: swirl, ripples, layers and foam.
#pragma once

#include <ambient/core/detail/side_table.hpp>
#include <ambient/vessel/detail/lane_records.hpp>
#include <ambient/vessel/detail/waves/modes.hpp>
#include <ambient/vessel/detail/world/solids/table.hpp>
#include <ambient/vessel/detail/world/streams/jet.hpp>
#include <ambient/vessel/drink_types.hpp>

namespace ambient::detail {

/// In the world's frame.
template <class Kind>
struct DrinkMotion {
    typename Kind::Rotation last_rotation;
    typename Kind::Vector mean_support;
    typename Kind::Number
        shaking;                 ///< Of late: the support's distance from that in g, or the slosh.
    typename Kind::Vector axis;  ///< Along which the first of each pair of waves runs.
    typename Kind::Number swirl; ///< Radians a second about the surface's normal.
    typename Kind::Vector apparent;    ///< Up, as the liquid felt it in the last step.
    typename Kind::Number vessel_spin; ///< About the normal, smoothed over a few ticks.
};

/// Every vessel that has any of the other parts has this.
template <class T>
struct Drink {
    DrinkMotion<OneRecord<T>> motion;
    std::uint32_t slot;
    std::uint32_t first_solid; ///< They are listed by index.
    bool keeps_layers;         ///< `VesselSettings::layers`.
    bool is_lively;            ///< Whether any part has yet to come to rest.

    // Only within a step.
    bool is_active = false;
    bool has_mixed = false; ///< Two of its layers have to become one.
};

/// Each swings freely about the height at which the surface is level with apparent gravity.
template <class T>
struct Ripples {
    T heights[ripple_count], speeds[ripple_count];
    /// Impulses over the density since the last step, each times the wave's height where it fell.
    T pushes[wave_count];
    /// The normal of all the shorter waves, in the world's frame. They follow a push at once.
    Vec3<T> quick_normal;
    std::uint32_t slot;
};

/// A layer, and the boundary on top of it.
template <class Kind>
struct LayerRecord {
    typename Kind::Vector normal; ///< In the world's frame, as if nothing were in its way.
    typename Kind::Number volume;
    typename Kind::Vector rate;
    typename Kind::Number density; ///< In the world's units, as is the viscosity.
    typename Kind::Vector up;      ///< In the shape's frame, clear of the boundary above.
    typename Kind::Number level;
    typename Kind::Number below; ///< The liquid under the boundary.
    typename Kind::Number immersed, area, viscosity;
};

template <class T>
struct Layer : LayerRecord<OneRecord<T>> {
    T work;      ///< That has gone into mingling it with the layer above.
    bool is_shy; ///< Whether those two can never become one.
};

/// Each liquid is in one layer, so the vessel's own row of the ledger tells every layer's amounts.
template <class T>
struct LayerStack {
    static constexpr std::uint8_t nowhere = 0xff;

    std::uint32_t slot, count;
    Layer<T> layers[most_layers]; ///< From the bottom.
    std::uint8_t layer_of[most_liquids];
};

template <class T>
struct Foam {
    double time; ///< The world's, when `flatness` was last brought up to date.
    LiquidQuanta last_total;
    T head;     ///< With its liquid.
    T rising;   ///< The gas that is on its way up.
    T primed;   ///< From 0 to 1: how much shaking has readied the dissolved gas to come out.
    T flatness; ///< The share of that gas that is gone.
    T foaming, lifetime, fizz; ///< Of the mixture.
    StreamNozzle<T> nozzle;
    std::uint32_t slot;
    bool was_open;
};

template <class T>
struct DrinkTable {
    explicit DrinkTable(const Allocator& memory)
        : all(memory), ripples(memory), stacks(memory), foams(memory), immiscible(memory),
          changed(memory), active(memory) {}

    bool are_immiscible(std::size_t a, std::size_t b) const {
        return !immiscible.empty() && (immiscible[(a * most_liquids + b) / 64] >> b % 64 & 1) != 0;
    }

    void set_immiscible(std::size_t a, std::size_t b, bool apart) {
        immiscible.resize(most_liquids * most_liquids / 64);
        if (are_immiscible(a, b) == apart) return;
        immiscible[(a * most_liquids + b) / 64] ^= std::uint64_t{1} << b % 64;
        immiscible[(b * most_liquids + a) / 64] ^= std::uint64_t{1} << a % 64;
    }

    void erase(std::uint32_t slot) {
        all.erase(slot);
        ripples.erase(slot);
        stacks.erase(slot);
        foams.erase(slot);
    }

    std::size_t memory_bytes() const {
        return all.memory_bytes() + ripples.memory_bytes() + stacks.memory_bytes() +
               foams.memory_bytes() + bytes_of(immiscible, changed, active);
    }

    bool is_used = false; ///< Until then, a step looks at nothing here.
    SideTable<Drink<T>> all;
    SideTable<Ripples<T>> ripples;
    SideTable<LayerStack<T>> stacks;
    SideTable<Foam<T>> foams;
    Buffer<Deferred<std::uint64_t, T>> immiscible; ///< A bit for each pair of liquids.

    // Scratch.
    Buffer<std::uint32_t> changed; ///< Empty between calls.
    Buffer<std::uint32_t> active;  ///< Those that this step works on.
};

} // namespace ambient::detail
