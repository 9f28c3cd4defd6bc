// How much of a cavity lies dry below resting liquid, as the neck of a tipped bottle does.
//
// Resting liquid stands at the level of its own volume plus that. A baked table has the figure for
// a brimming pool, so this one holds only how it changes as the pool sinks, which is smooth enough
// for a coarse grid.
#pragma once

#include <ambient/vessel/any_shape.hpp>
#include <ambient/vessel/detail/table/bake_work.hpp>
#include <ambient/vessel/detail/table/data.hpp>

#include <algorithm>

namespace ambient::detail {

template <class T>
class DryParts {
public:
    /// Is of no use if `work` is cancelled.
    DryParts(const AnyShape<T>& source, const TableData<T>& table, BakeWork& work)
        : grid_(table.spills.values.get_allocator().host) {
        if (!ever_drains(table.spills)) return;
        const bool round = table.spills.longitudes == 0;
        grid_.latitudes = round ? std::clamp(table.spills.latitudes, 128U, 512U) : coarse_cells;
        grid_.longitudes = round ? 0 : coarse_cells;
        grid_.depth = first_change + fills + 1;
        const std::size_t columns = grid_.longitudes + 1, nodes = (grid_.latitudes + 1) * columns;
        grid_.values.resize(nodes * grid_.depth);
        const Mat3<T> to_cube = inverse(table.axes);
        const auto share = [](std::size_t index, std::uint32_t cells) {
            return static_cast<T>(index) / static_cast<T>((std::max)(cells, 1U));
        };
        work.run(nodes, 8, [&](std::size_t i, std::size_t /*slot*/) {
            const Vec3<T> up = table_up(grid_, to_cube, share(i / columns, grid_.latitudes),
                                        share(i % columns, grid_.longitudes));
            measure(source, table, up, &grid_.values[i * grid_.depth]);
        });
    }

    /// As a share of capacity, for liquid that is `pooled` of the kept volume. `drained` is the
    /// table's share of that name, and is positive.
    T share(const TableData<T>& table, const Vec3<T>& up, T pooled, T drained) const {
        const TablePlace<T> at = table.place(grid_, up);
        const TableCell<T> fill(std::sqrt(simd::clamp(pooled, 0, 1)), fills);
        const T weighed = blend_four(at.down, at.round, [&](int k) {
            const std::uint16_t* pair =
                at.corners[k] + first_change + static_cast<std::size_t>(fill.index);
            const T low = pair[0], high = pair[1];
            return TableData<T>::signed_value(low + (high - low) * fill.within) *
                   static_cast<T>(at.corners[k][weight]);
        });
        const T total = simd::maximum(at.read(weight), T(1e-3));
        return simd::maximum(drained + weighed / total, T(0));
    }

    std::size_t memory_bytes() const { return bytes_of(grid_.values); }

private:
    /// A node has a weight, then the change at fills that are spaced by the root of the volume.
    static constexpr std::uint32_t weight = 0, first_change = 1, fills = 16;
    static constexpr std::uint32_t coarse_cells = 32;
    static constexpr T slack = T(1.5e-3); ///< As a share of capacity.

    static bool ever_drains(const TableGrid& spills) {
        for (std::size_t i = spill_drained; i < spills.values.size(); i += spill_channels) {
            if (spills.values[i] > 0) return true;
        }
        return false;
    }

    static void measure(const AnyShape<T>& source, const TableData<T>& table, const Vec3<T>& up,
                        std::uint16_t* node) {
        const T kept = table.share(up, spill_kept), drained = table.share(up, spill_drained);
        // The last drops may be anywhere, so they have little say about the tilts around them.
        node[weight] = table_step(kept * 100);
        T dry[fills + 1];
        std::fill_n(dry, fills + 1, drained);
        if (drained > 0 && kept > slack) measure_fills(source, up, kept, dry);
        for (std::uint32_t k = 0; k <= fills; ++k)
            node[first_change + k] = table_step((dry[k] - drained + 1) / 2);
    }

    /// Each level floods a mesh. The dry part only grows with the level, so a stretch whose ends
    /// agree needs none between them.
    static void measure_fills(const AnyShape<T>& source, const Vec3<T>& up, T kept,
                              T (&dry)[fills + 1]) {
        const T capacity = source.capacity();
        const auto dry_with = [&](T pooled) {
            const T level = source.resting_level(up, pooled * kept * capacity);
            return source.volume_below(up, level) / capacity - pooled * kept;
        };
        // The level leaps to reach a puddle far below or above the largest pool, as in a teapot's
        // spout. A blend would spread that leap over a whole cell, so the ends leave such ones out.
        const T least = dry_with(T(1) / (fills * fills));
        if (std::abs(least - dry[fills]) <= slack) return;
        const Spill<T> spill = source.spill(up);
        const T brimming = (source.volume_below(up, spill.level) - spill.kept_volume) / capacity;
        kept = spill.kept_volume / capacity;
        dry[0] = least;
        dry[fills] = (std::max)(brimming, dry_with(T(0.97)));
        for (std::uint32_t half = fills / 2; half > 0; half /= 2) {
            for (std::uint32_t k = half; k < fills; k += 2 * half) {
                const T low = dry[k - half], high = dry[k + half];
                const T pooled = static_cast<T>(k * k) / (fills * fills);
                dry[k] = high - low > 2 * slack ? dry_with(pooled) : (low + high) / 2;
            }
        }
    }

    TableGrid grid_;
};

} // namespace ambient::detail
