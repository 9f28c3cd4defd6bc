// What the position-based solver works out afresh in every step.
#pragma once

#include <ambient/core/detail/prefetch.hpp>
#include <ambient/fluid/detail/scene.hpp>
#include <ambient/geometry/detail/neighbours/scan.hpp>

namespace ambient::detail {

/// For each of eight particles, a plane that stands in for a nearby collider's surface.
template <class T>
struct FluidWall {
    VectorBlock<T> normals, velocities;
    T offsets[simd::lane_count];  ///< The distance is `dot(normal, x - velocity t) + offset`.
    T surfaces[simd::lane_count]; ///< Which collider; negative for a particle that has no plane.
};

/// Eight consecutive particles.
template <class T>
struct FluidBlock {
    /// Three make a corner.
    static constexpr std::uint32_t most_walls = 3;

    /// Row `k` of the lists holds each particle's `k`th neighbour, as the offset of its row.
    std::uint32_t first_entry, rows;
    std::uint32_t wall_count;
    T stiffnesses[simd::lane_count];
    T drags[simd::lane_count], holds[simd::lane_count]; ///< A `WallGrip`, if it has a wall.
    VectorBlock<T> accelerations; ///< Of the forces that are held between neighbour searches.
};

// Places are in supports.

/// Where the neighbours were searched for.
template <class Vector, class Number>
struct alignas(16) alignas(Number) FluidSite {
    Vector place{0, 0, 0};
    Number inverse_mass = 0;
};

/// Where the density is measured next.
template <class Vector, class Number>
struct alignas(16) alignas(Number) FluidProbe {
    Vector place{0, 0, 0};
    Number unused = 0;
};

/// Where it was measured, and what came of that.
template <class Vector, class Number>
struct alignas(16) alignas(Number) FluidPressure {
    Vector place{0, 0, 0};
    Number pressure = 0;
};

/// At the site.
template <class Vector, class Number>
struct alignas(16) alignas(Number) FluidTension {
    Vector place{0, 0, 0};
    Number tension = 0;
};

/// Both are zero inside the liquid.
template <class Vector, class Number>
struct alignas(16) alignas(Number) FluidSurface {
    Vector normal{0, 0, 0};
    Number stress = 0;
};

/// Of the velocities round the site.
template <class Vector, class Number>
struct alignas(16) alignas(Number) FluidCurl {
    Vector curl{0, 0, 0};
    Number size = 0;
};

template <class T>
struct FluidWorkspace {
    /// Room for any one column's row, while that is being sorted.
    struct alignas(16) Sorted {
        unsigned char bytes[4 * sizeof(T)];
    };

    explicit FluidWorkspace(const Allocator& allocator)
        : grid(allocator), sorted(allocator), labels(allocator), entries(allocator),
          blocks(allocator), walls(allocator), sites(allocator), tensions(allocator),
          surfaces(allocator), curls(allocator), probes(allocator), pressures(allocator) {}

    /// For as many particles as `store` has room for, and the forces that it has.
    void reserve(const FluidStore<T>& store) {
        const std::size_t particles = store.capacity(), rows = FluidStore<T>::rows_for(particles);
        grid.reserve(particles);
        grow_exactly(sorted, particles);
        std::size_t slot = labels.size();
        grow_exactly(labels, particles + NeighbourGrid<T>::padding);
        for (; slot < labels.size(); ++slot) labels[slot] = static_cast<float>(slot);
        grow_exactly(entries, 44 * particles + 4 * NeighbourPages::page);
        grow_exactly(blocks, rows / 8);
        grow_exactly(walls, rows / 8 * FluidBlock<T>::most_walls);
        grow_exactly(sites, rows);
        grow_exactly(tensions, store.may_have_tension() ? rows : 0);
        grow_exactly(surfaces, tensions.size());
        grow_exactly(curls, store.scales.confinement_speed > 0 ? rows : 0);
        grow_exactly(probes, rows);
        grow_exactly(pressures, rows);
    }

    /// The walls of the block at slot `first`. Most blocks have none, and few have more than one,
    /// so all first walls lie together.
    FluidWall<T>& wall(std::size_t first, std::uint32_t index) {
        return walls[index * blocks.size() + first / 8];
    }

    std::size_t memory_bytes() const {
        return grid.memory_bytes() + bytes_of(sorted, labels, entries, blocks, walls, sites,
                                              tensions, surfaces, curls, probes, pressures);
    }

    // The neighbourhood.
    NeighbourGrid<T> grid;
    Buffer<Sorted> sorted;
    /// 0, 1, 2, ...: as floats, lists can be transposed by `load_rows`.
    Buffer<Deferred<float, T>> labels;
    Buffer<Deferred<std::int32_t, T>> entries;
    Buffer<FluidBlock<T>> blocks;
    Buffer<FluidWall<T>> walls;
    FluidColumn<FluidSite, T> sites;

    // The forces, each only if the fluid has it.
    FluidColumn<FluidTension, T> tensions;
    FluidColumn<FluidSurface, T> surfaces;
    FluidColumn<FluidCurl, T> curls;

    // The pressure.
    FluidColumn<FluidProbe, T> probes;
    FluidColumn<FluidPressure, T> pressures;
};

inline namespace AMBIENT_BACKEND {

/// The rows of a block's neighbour lists, for a range-based `for`.
class FluidNeighbours {
public:
    template <class T>
    FluidNeighbours(const FluidWorkspace<T>& work, std::size_t first)
        : row_(work.entries.data() + work.blocks[first / 8].first_entry),
          end_(row_ + std::size_t{work.blocks[first / 8].rows} * simd::lane_count) {}

    FluidNeighbours begin() const { return *this; }
    const std::int32_t* end() const { return end_; }
    const std::int32_t* operator*() const { return row_; }
    void operator++() {
        row_ += simd::lane_count;
        prefetch(row_, stream_lead);
    }
    bool operator!=(const std::int32_t* row) const { return row_ != row; }

private:
    const std::int32_t *row_, *end_;
};

} // namespace AMBIENT_BACKEND
} // namespace ambient::detail
