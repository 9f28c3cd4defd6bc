// Many levels from one table, eight to a step.
#pragma once

#include <ambient/vessel/detail/table/data.hpp>
#include <ambient/vessel/detail/table/lane_place.hpp>

namespace ambient::detail {
inline namespace AMBIENT_BACKEND {

/// Eight lookups on their way, in stages.
template <class T>
class PendingLevels {
    using V = simd::Lanes<T>;
    using Point = simd::Triple<V>;

public:
    AMBIENT_INLINE void begin(const TableData<T>& table, const Point& up, const V& share) {
        const TableGrid& grid = table.levels;
        const auto along = [&](int axis) AMBIENT_INLINE_LAMBDA {
            return dot(up, Point::broadcast(column(table.axes, axis)));
        };
        const TableBearing<V> bearing(grid, {along(0), along(1), along(2)});
        fill_ = on_side(table_fill_coordinate(share), bearing.side);
        // A NaN lands in the first cell.
        fill_ = select(is_finite(fill_), fill_, V(0));
        scale_ = bearing.side * bearing.norm;
        offset_ = dot(up, Point::broadcast(table.centre));
        down_ = select(is_finite(bearing.latitude), bearing.latitude, V(0));
        round_ = select(is_finite(bearing.longitude), bearing.longitude, V(0));
    }

    AMBIENT_INLINE void enter_cells(const TableGrid& grid) {
        const V row = narrow(down_, static_cast<T>(grid.latitudes));
        const V node = row * static_cast<T>(grid.longitudes + 1) +
                       narrow(round_, static_cast<T>(grid.longitudes));
        const V first =
            node * static_cast<T>(grid.depth) + narrow(fill_, static_cast<T>(grid.depth - 1));
        to_integers(first).store(offsets_[0]);
    }

    AMBIENT_INLINE V read_regular(const TableGrid& grid) const {
        const std::uint32_t east = grid.longitudes == 0 ? 0 : grid.depth;
        const std::uint32_t south = (grid.longitudes + 1) * grid.depth;
        const std::uint32_t corners[4] = {0, east, south, south + east};
        return blend([&](int k, int lane) AMBIENT_INLINE_LAMBDA {
            return grid.values.data() + corners[k] + offsets_[0][lane];
        });
    }

    AMBIENT_INLINE void find_leaves(const TableTree& tree) {
        const auto step = [](const V& coordinate) AMBIENT_INLINE_LAMBDA {
            return to_integers(simd::clamp(coordinate * T(table_lattice), 0, table_lattice - 1));
        };
        tree.leaves_at(step(down_), step(round_), offsets_[0]);
    }

    AMBIENT_INLINE void enter_leaves(const TableTree& tree) {
        const TableLeaf* all = tree.leaves().data();
        const LaneLeaves<T> leaves([&](int lane) -> auto& { return all[offsets_[0][lane]]; });
        narrow(down_, leaves.latitudes);
        narrow(round_, leaves.longitudes);
        const simd::Integers fill = to_integers(narrow(fill_, leaves.depth - T(1)));
        AMBIENT_UNROLL for (int k = 0; k < 4; ++k)(leaves.corners[k] + fill).store(offsets_[k]);
    }

    AMBIENT_INLINE V read_leaves(const std::uint16_t* values) const {
        return blend([&](int k, int lane)
                         AMBIENT_INLINE_LAMBDA { return values + offsets_[k][lane]; });
    }

private:
    /// Returns the cell of a finite coordinate, which becomes the position within that cell.
    static AMBIENT_INLINE V narrow(V& coordinate, const V& cells) {
        const V scaled = coordinate * cells;
        const V index = maximum(minimum(simd::floor(scaled), cells - T(1)), V(0));
        coordinate = scaled - index;
        return index;
    }

    template <class Address>
    AMBIENT_INLINE V blend(const Address& address) const {
        const V steps = blend_four(down_, round_, [&](int k) AMBIENT_INLINE_LAMBDA {
            const auto pair =
                LanePair<T>::read([&](int lane) AMBIENT_INLINE_LAMBDA { return address(k, lane); });
            return multiply_add(pair.high - pair.low, fill_, pair.low);
        });
        return multiply_add(TableData<T>::signed_value(steps), scale_, offset_);
    }

    V down_, round_, fill_; ///< In the whole grid, and then within a cell.
    V scale_, offset_;
    std::int32_t offsets_[4][8]; ///< Of each corner's values. In a tree, first the leaves' numbers.
};

template <class T>
void table_levels(const TableData<T>& table, View<const Vec3<T>> ups, View<const T> volumes,
                  View<T> levels) {
    const TableGrid& grid = table.levels;
    const T per_capacity = 1 / table.capacity;
    // Addresses for a run come first, so that its scattered reads overlap instead of queueing.
    constexpr std::size_t run = 16;
    PendingLevels<T> pending[run];
    for (std::size_t start = 0; start < levels.size(); start += run * simd::lane_count) {
        const std::size_t count =
            simd::minimum(run, (levels.size() - start + 7) / simd::lane_count);
        for (std::size_t i = 0; i < count; ++i) {
            pending[i].begin(table, simd::load(ups, start + 8 * i),
                             simd::clamp(simd::load(volumes, start + 8 * i) * per_capacity, 0, 1));
        }
        if (grid.tree.empty()) {
            for (std::size_t i = 0; i < count; ++i) pending[i].enter_cells(grid);
            for (std::size_t i = 0; i < count; ++i)
                store(levels, start + 8 * i, pending[i].read_regular(grid));
        } else {
            for (std::size_t i = 0; i < count; ++i) pending[i].find_leaves(grid.tree);
            for (std::size_t i = 0; i < count; ++i) pending[i].enter_leaves(grid.tree);
            for (std::size_t i = 0; i < count; ++i)
                store(levels, start + 8 * i, pending[i].read_leaves(grid.values.data()));
        }
    }
}

} // namespace AMBIENT_BACKEND
} // namespace ambient::detail
