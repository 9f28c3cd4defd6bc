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
        const TableCell<V> latitude(bearing.latitude, grid.latitudes);
        const TableCell<V> longitude(bearing.longitude, grid.longitudes);
        scale_ = bearing.side * bearing.norm;
        offset_ = dot(up, Point::broadcast(table.centre));
        down_ = latitude.within;
        round_ = longitude.within;
        if (grid.tree.empty()) {
            seek_fill(static_cast<T>(grid.depth - 1),
                      (latitude.index * static_cast<T>(grid.longitudes + 1) + longitude.index) *
                          static_cast<T>(grid.depth));
        } else {
            to_integers(latitude.index).store(rows_);
            to_integers(longitude.index).store(columns_);
        }
    }

    AMBIENT_INLINE V read_regular(const TableGrid& grid) const {
        const std::uint32_t east = grid.longitudes == 0 ? 0 : grid.depth;
        const std::uint32_t south = (grid.longitudes + 1) * grid.depth;
        const std::uint32_t corners[4] = {0, east, south, south + east};
        return blend(down_, round_, [&](int k, int lane) AMBIENT_INLINE_LAMBDA {
            return grid.values.data() + corners[k] + first_[lane];
        });
    }

    AMBIENT_INLINE void find_leaves(const TableTree& tree) {
        AMBIENT_UNROLL for (int lane = 0; lane < 8; ++lane) {
            leaves_[lane] = &tree.leaf_at(static_cast<std::uint32_t>(rows_[lane]),
                                          static_cast<std::uint32_t>(columns_[lane]));
            prefetch(leaves_[lane]);
        }
    }

    AMBIENT_INLINE V read_leaves(const TableGrid& grid) {
        const auto depths = simd::Integers::generate([&](int lane) AMBIENT_INLINE_LAMBDA {
            return static_cast<std::int32_t>(leaves_[lane]->depth);
        });
        seek_fill(simd::from_integers<T>(depths) - T(1), T(0));
        const auto sizes = simd::Integers::generate([&](int lane) AMBIENT_INLINE_LAMBDA {
            return std::int32_t{leaves_[lane]->latitudes} | leaves_[lane]->longitudes << 16;
        });
        const auto within = [](const std::int32_t* steps, const V& rest,
                               const simd::Integers& cells) AMBIENT_INLINE_LAMBDA {
            const V per_step = simd::from_integers<T>(cells) * (T(1) / table_lattice);
            const V start = simd::from_integers<T>(simd::Integers::load(steps)) * per_step;
            return multiply_add(rest, per_step, V(start - simd::floor(start)));
        };
        return blend(within(rows_, down_, sizes & 0xffff), within(columns_, round_, sizes >> 16),
                     [&](int k, int lane) AMBIENT_INLINE_LAMBDA {
                         return grid.values.data() + first_[lane] + leaves_[lane]->corners[k];
                     });
    }

private:
    AMBIENT_INLINE void seek_fill(const V& cells, const V& node) {
        const TableCell<V> fill(fill_, cells);
        within_ = fill.within;
        to_integers(node + fill.index).store(first_);
    }

    template <class Address>
    AMBIENT_INLINE V blend(const V& down, const V& round, const Address& address) const {
        const V steps = blend_four(down, round, [&](int k) AMBIENT_INLINE_LAMBDA {
            const auto pair =
                LanePair<T>::read([&](int lane) AMBIENT_INLINE_LAMBDA { return address(k, lane); });
            return multiply_add(pair.high - pair.low, within_, pair.low);
        });
        return multiply_add(TableData<T>::signed_value(steps), scale_, offset_);
    }

    V down_, round_; ///< Within a cell of the grid, or a step of a tree's lattice.
    V fill_, within_, scale_, offset_;
    std::int32_t first_[8], rows_[8], columns_[8];
    const TableLeaf* leaves_[8];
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
            for (std::size_t i = 0; i < count; ++i)
                store(levels, start + 8 * i, pending[i].read_regular(grid));
        } else {
            for (std::size_t i = 0; i < count; ++i) pending[i].find_leaves(grid.tree);
            for (std::size_t i = 0; i < count; ++i)
                store(levels, start + 8 * i, pending[i].read_leaves(grid));
        }
    }
}

} // namespace AMBIENT_BACKEND
} // namespace ambient::detail
