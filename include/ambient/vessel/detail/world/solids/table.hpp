// A world's solids and their hulls.
#pragma once

#include <ambient/core/detail/slot_map.hpp>
#include <ambient/vessel/detail/lane_records.hpp>
#include <ambient/vessel/detail/shapes/triangle_cut.hpp>
#include <ambient/vessel/detail/world/search/grid.hpp>
#include <ambient/vessel/solid_types.hpp>

namespace ambient::detail {

inline constexpr std::uint32_t no_solid = ~std::uint32_t{0};
inline constexpr Error stale_solid{ErrorCode::stale_handle, "the solid's handle is null or stale"};

/// In the world's frame.
template <class Kind>
struct SolidBody {
    typename Kind::Vector position;
    typename Kind::Number mass;
    typename Kind::Rotation rotation;
    typename Kind::Vector velocity;
    typename Kind::Number volume;
    typename Kind::Vector spin;
    typename Kind::Number radius; ///< Of the sphere of that volume.
    typename Kind::Vector half_size;
    typename Kind::Number kind;
};

/// What of a solid is under the surface.
template <class Kind>
struct SolidWetness {
    typename Kind::Vector arm; ///< From its origin to the centre of buoyancy, in the world's frame.
    typename Kind::Number volume;
    typename Kind::Number area;             ///< Of its cut by the surface.
    typename Kind::Number mass, stickiness; ///< Of what it displaces; the second times viscosity.
    typename Kind::Number level;            ///< Of the surface that it was cut by.
};

template <class Kind>
struct SolidForces {
    typename Kind::Vector buoyancy, drag, force, torque;
};

template <class T>
struct Solid {
    SolidBody<OneRecord<T>> body;
    SolidWetness<OneRecord<T>> wetness;
    SolidForces<OneRecord<T>> forces;
    /// The point by which it was found in its vessel, in its own frame and in the shape's.
    Vec3<T> probe, found_at;
    std::uint32_t vessel, next; ///< A slot or `no_vessel`, and the next solid in that.
    std::uint32_t hull_id;
    bool has_moved; ///< Since the last step.
    bool is_told;   ///< Whether the host gives its velocities.
    VesselHandle outside_of;
    // Its pose at the last step, and its motion, both relative to its vessel. While it is told,
    // only the position and the drift are kept, along the world's axes.
    Pose<T> last;
    Vec3<T> drift, tumble;

    SolidKind kind() const { return static_cast<SolidKind>(static_cast<int>(body.kind)); }
};

template <class T>
struct SolidHull {
    std::uint32_t first_block, triangle_count;
    T volume;
    Vec3<T> half_size, centre;
};

template <class T>
struct SolidTable {
    explicit SolidTable(const Allocator& memory)
        : names(memory), slots(memory), hulls(memory), blocks(memory) {}

    Solid<T>& operator[](std::size_t index) { return slots[index]; }
    const Solid<T>& operator[](std::size_t index) const { return slots[index]; }

    Span<const TriangleBlock<T>> blocks_of(std::uint32_t hull) const {
        return {&blocks[hulls[hull].first_block], (hulls[hull].triangle_count + 7) / 8};
    }

    void shift_origin(const Vec3<T>& offset) {
        for (Solid<T>& solid : slots) {
            solid.body.position += offset;
            if (solid.vessel == no_vessel) solid.last.position += offset;
        }
    }

    std::size_t memory_bytes() const {
        return names.memory_bytes() + bytes_of(slots, hulls, blocks);
    }

    Deferred<SlotMap<SlotReuse::lowest, SlotCounting::claims_and_releases>, T> names;
    Buffer<Solid<T>> slots;
    Buffer<SolidHull<T>> hulls;
    Buffer<TriangleBlock<T>> blocks;
};

} // namespace ambient::detail
