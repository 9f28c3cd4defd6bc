// The cells that eight directions fall in, each in a grid of its own.
#pragma once

#include <ambient/core/detail/prefetch.hpp>
#include <ambient/vessel/detail/table/grid.hpp>

namespace ambient::detail {
inline namespace AMBIENT_BACKEND {

/// Two values in a row from each lane's `address(lane)`.
template <class T>
struct LanePair {
    simd::Lanes<T> low, high;

    template <class Address>
    static AMBIENT_INLINE LanePair read(const Address& address) {
        const auto pairs = simd::Integers::generate([&](int lane) AMBIENT_INLINE_LAMBDA {
            const std::uint16_t* pair = address(lane);
            return static_cast<std::int32_t>(pair[0] | std::uint32_t{pair[1]} << 16);
        });
        return {simd::from_integers<T>(pairs & 0xffff), simd::from_integers<T>(pairs >> 16)};
    }
};

/// The fields of each lane's `leaf(lane)`.
template <class T>
struct LaneLeaves {
    simd::Integers corners[4];
    simd::Lanes<T> depth, latitudes, longitudes;

    template <class Leaf>
    AMBIENT_INLINE explicit LaneLeaves(const Leaf& leaf) {
        simd::Floats rows[4];
        simd::load_rows([&](int lane) AMBIENT_INLINE_LAMBDA { return leaf(lane).corners; }, rows[0],
                        rows[1], rows[2], rows[3]);
        AMBIENT_UNROLL for (int k = 0; k < 4; ++k) corners[k] = to_integers(rows[k]);
        const auto sizes = simd::Integers::generate([&](int lane) AMBIENT_INLINE_LAMBDA {
            const TableLeaf& own = leaf(lane);
            return std::int32_t{own.depth | own.down << 16 | own.round << 24};
        });
        depth = simd::from_integers<T>(sizes & 0xffff);
        latitudes = power_of_two(simd::from_integers<T>(sizes >> 16 & 0xff));
        longitudes = power_of_two(simd::from_integers<T>(sizes >> 24));
    }
};

/// Call `find`, then `aim`, and then read.
template <class T>
class LanePlace {
    using Number = simd::Lanes<T>;

public:
    Number norm, side, depth;

    /// `trees` has a bit for each lane whose `grid(lane)` has a tree.
    template <class Grid>
    AMBIENT_INLINE void find(const Grid& grid, const TableBearing<Number>& bearing,
                             Number latitudes, const Number& longitudes, const Number& least_depth,
                             unsigned trees) {
        norm = bearing.norm;
        side = bearing.side;
        depth = least_depth;
        TableCell<Number> latitude(bearing.latitude, latitudes);
        TableCell<Number> longitude(bearing.longitude, longitudes);
        const Number east = select(longitudes == T(0), Number(0), depth);
        const Number south = (longitudes + T(1)) * depth;
        corners_[0] = latitude.index * south + longitude.index * depth;
        corners_[1] = corners_[0] + east;
        corners_[2] = corners_[0] + south;
        corners_[3] = corners_[2] + east;
        AMBIENT_UNROLL for (int lane = 0; lane < 8; ++lane) values_[lane] =
            grid(lane).values.data();
        if (trees != 0) {
            const TableLeaf* leaves[8];
            find_leaves(grid, latitude.index, longitude.index, trees, leaves);
            const LaneLeaves<T> found([&](int lane) -> auto& { return *leaves[lane]; });
            const auto in_tree = found.depth > T(0);
            AMBIENT_UNROLL for (int k = 0; k < 4; ++k) corners_[k] =
                select(in_tree, simd::from_integers<T>(found.corners[k]), corners_[k]);
            depth = select(in_tree, found.depth, depth);
            latitudes = select(in_tree, found.latitudes, latitudes);
            latitude = {bearing.latitude, latitudes};
            longitude = {bearing.longitude, select(in_tree, found.longitudes, longitudes)};
        }
        down_ = latitude.within;
        round_ = longitude.within;
        const auto is_east = round_ > T(0.5);
        const Number lip =
            select(lip_is_south(latitude, latitudes), select(is_east, corners_[3], corners_[2]),
                   select(is_east, corners_[1], corners_[0]));
        to_integers(lip).store(lip_offsets_);
    }

    /// Points at the value `first` of each corner, and asks for its memory.
    AMBIENT_INLINE void aim(const Number& first) {
        AMBIENT_UNROLL for (int k = 0; k < 4; ++k) to_integers(corners_[k] + first)
            .store(offsets_[k]);
        AMBIENT_UNROLL for (int lane = 0; lane < 8; ++lane) {
            AMBIENT_UNROLL for (int k = 0; k < 4; ++k) prefetch(values_[lane] + offsets_[k][lane]);
        }
    }

    /// The two values that are `ahead` of the aim, in steps.
    AMBIENT_INLINE LanePair<T> blend(int ahead) const {
        const LanePair<T> pairs[4] = {read(offsets_[0], ahead), read(offsets_[1], ahead),
                                      read(offsets_[2], ahead), read(offsets_[3], ahead)};
        return {blend_four(
                    down_, round_, [&](int k) -> auto& { return pairs[k].low; }),
                blend_four(
                    down_, round_, [&](int k) -> auto& { return pairs[k].high; })};
    }

    AMBIENT_INLINE LanePair<T> read_lip_corner(int channel) const {
        return read(lip_offsets_, channel);
    }

private:
    /// A lane with no tree gets a leaf with no depth.
    template <class Grid>
    static AMBIENT_INLINE void find_leaves(const Grid& grid, const Number& row,
                                           const Number& column, unsigned trees,
                                           const TableLeaf* (&leaves)[8]) {
        static constexpr TableLeaf no_leaf = {};
        std::int32_t rows[8], columns[8];
        to_integers(row).store(rows);
        to_integers(column).store(columns);
        std::fill_n(leaves, 8, &no_leaf);
        for (std::size_t i = 0; i < simd::compress_table.count[trees]; ++i) {
            const int lane = simd::compress_table.order[trees][i];
            leaves[lane] = &grid(lane).tree.leaf_at(static_cast<std::uint32_t>(rows[lane]),
                                                    static_cast<std::uint32_t>(columns[lane]));
        }
    }

    AMBIENT_INLINE LanePair<T> read(const std::int32_t (&offsets)[8], int ahead) const {
        return LanePair<T>::read(
            [&](int lane) AMBIENT_INLINE_LAMBDA { return values_[lane] + offsets[lane] + ahead; });
    }

    Number down_, round_, corners_[4];
    const std::uint16_t* values_[8];
    std::int32_t offsets_[4][8], lip_offsets_[8];
};

} // namespace AMBIENT_BACKEND
} // namespace ambient::detail
