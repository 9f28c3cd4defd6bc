// A world's taps and drains.
#pragma once

#include <ambient/core/detail/slot_map.hpp>
#include <ambient/vessel/detail/world/streams/jet.hpp>
#include <ambient/vessel/world_types.hpp>

namespace ambient::detail {

inline constexpr std::uint32_t no_fitting = ~std::uint32_t{0};

/// A tap or a drain.
template <class Settings, class T>
struct FittingSlot {
    Settings settings;
    double owed = 0; ///< The part of a quantum that rounding has held back.
    StreamNozzle<T> nozzle;
    std::uint32_t next = no_fitting, previous = no_fitting; ///< Among the drains of its vessel.
};

template <class Settings, class T>
struct FittingList {
    using Slot = FittingSlot<Settings, T>;

    explicit FittingList(const Allocator& allocator) : names(allocator), slots(allocator) {}
    Slot& operator[](std::size_t index) { return slots[index]; }
    const Slot& operator[](std::size_t index) const { return slots[index]; }
    std::size_t size() const { return slots.size(); }
    std::size_t memory_bytes() const { return names.memory_bytes() + bytes_of(slots); }

    Deferred<SlotMap<SlotReuse::lowest, SlotCounting::claims_and_releases>, Settings> names;
    Buffer<Slot> slots;
};

template <class T>
struct FittingTable {
    explicit FittingTable(const Allocator& memory)
        : taps(memory), drains(memory), first_drains(memory) {}

    void shift_origin(const Vec3<T>& offset) {
        for (auto& tap : taps.slots) {
            tap.settings.position += offset;
            tap.nozzle.last.position += offset;
        }
        for (auto& drain : drains.slots) drain.nozzle.last.position += offset;
    }

    std::size_t memory_bytes() const {
        return taps.memory_bytes() + drains.memory_bytes() + bytes_of(first_drains);
    }

    FittingList<LiquidTap<T>, T> taps;
    FittingList<VesselDrain<T>, T> drains;
    Buffer<std::uint32_t> first_drains; ///< By vessel.
};

} // namespace ambient::detail
