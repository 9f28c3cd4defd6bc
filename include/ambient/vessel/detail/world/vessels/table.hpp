// A world's shapes and vessels, in columns by slot.
#pragma once

#include <ambient/core/detail/slot_map.hpp>
#include <ambient/vessel/detail/world/search/grid.hpp>
#include <ambient/vessel/detail/world/vessels/records.hpp>
#include <ambient/vessel/detail/world/vessels/shape.hpp>
#include <ambient/vessel/world_types.hpp>

namespace ambient::detail {

/// Small enough that a chunk's records stay in the nearest cache from one pass to the next.
inline constexpr std::size_t vessel_chunk = 64, chunk_batches = vessel_chunk / 8;

inline constexpr Error stale_vessel{ErrorCode::stale_handle,
                                    "the vessel's handle is null or stale"};
inline constexpr Error no_room_under_lid{ErrorCode::limit_exceeded,
                                         "a closed vessel has no room for that volume"};

template <class T>
struct VesselTable {
    explicit VesselTable(const Allocator& memory)
        : shapes(memory), names(memory), flags(memory), shape_ids(memory), containers(memory),
          placements(memory), motions(memory), contents(memory), details(memory), histories(memory),
          held(memory), grid(memory), list(memory), picked(memory), waiting(memory) {}

    bool exists(VesselHandle vessel) const { return names.contains(vessel); }
    VesselHandle handle(std::uint32_t slot) const {
        return slot == no_vessel ? VesselHandle() : VesselHandle{slot, names.generation(slot)};
    }
    bool has(std::uint32_t slot, std::uint8_t flag) const { return (flags[slot] & flag) != 0; }
    void mark(std::uint32_t slot, std::uint8_t flag, bool on = true) {
        flags[slot] = static_cast<std::uint8_t>(on ? flags[slot] | flag : flags[slot] & ~flag);
    }
    /// Marks `slots[i]` for each bit `i`.
    void mark_lanes(const std::uint32_t* slots, unsigned bits, std::uint8_t flag) {
        for (std::size_t i = 0; i < simd::compress_table.count[bits]; ++i)
            mark(slots[simd::compress_table.order[bits][i]], flag);
    }
    const WorldShape<T>& shape(std::uint32_t slot) const { return shapes[shape_ids[slot]]; }
    Pose<T> pose(std::uint32_t slot) const {
        return {placements[slot].now.position, placements[slot].now.rotation};
    }
    /// How far the liquid is off its floor.
    AMBIENT_INLINE T lift(std::uint32_t slot) const {
        return motions[slot].wary != 0 ? histories[slot].lift.height : 0;
    }

    /// For a vessel whose liquid is about to change.
    AMBIENT_INLINE void prefetch_liquid(std::uint32_t slot) const {
        prefetch_record(motions[slot]);
        prefetch_record(contents[slot]);
        prefetch_record(details[slot].room);
        prefetch_record(held.parts(slot)[0]);
    }
    AMBIENT_INLINE void prefetch(std::uint32_t slot) const {
        prefetch_liquid(slot);
        prefetch_record(placements[slot]);
        prefetch_record(details[slot].last_up);
        prefetch_record(containers[slot]);
    }

    void wake(std::uint32_t slot) {
        mark(slot, VesselFlag::awake);
        motions[slot].still_time = 0;
    }

    /// Makes room for a slot that `names` has just added.
    void append_slot() {
        const std::size_t slots = names.size();
        flags.resize(slots);
        shape_ids.resize(slots);
        containers.resize(slots, no_vessel);
        placements.resize(slots);
        motions.resize(slots);
        contents.resize(slots);
        details.resize(slots);
        histories.resize(slots, no_history<T>());
        held.append();
        grid.grow(slots);
        list.resize(slots + 8);
        picked.resize((vessel_chunk + 8) * (slots / vessel_chunk + 1));
        waiting.reserve(flags.capacity());
    }

    std::size_t memory_bytes() const {
        std::size_t bytes = bytes_of(shapes, flags, shape_ids, containers, placements, motions,
                                     contents, details, histories, list, picked, waiting);
        for (const WorldShape<T>& each : shapes) bytes += each.memory_bytes();
        return bytes + names.memory_bytes() + held.memory_bytes() + grid.memory_bytes();
    }

    Buffer<WorldShape<T>> shapes;
    Deferred<SlotMap<SlotReuse::latest, SlotCounting::claims_and_releases>, T> names;

    // By slot.
    Buffer<std::uint8_t> flags;
    Buffer<std::uint32_t> shape_ids;
    Buffer<std::uint32_t> containers; ///< The vessel that the lip is inside, in this step.
    Buffer<VesselPlacement<T>> placements;
    Buffer<VesselMotion<T>> motions;
    Buffer<VesselContents<T>> contents;
    Buffer<VesselDetails<T>> details;
    Buffer<SloshHistory<T>> histories;
    LiquidTable held;
    VesselGrid<T> grid;

    // Scratch.
    Buffer<std::uint32_t> list, picked; ///< Room for every slot, and eight more a list or chunk.
    Buffer<std::uint32_t> waiting;      ///< Those whose waves are taken in parts.
};

} // namespace ambient::detail
