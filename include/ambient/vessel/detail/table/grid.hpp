// The coordinates of a baked table: latitude and longitude of the up direction, and fill.
//
// Directions are taken in a frame in which the shape fills the cube from -1 to 1 with its openings
// facing +y, and are projected onto an octahedron. Interpolation there is exact for a level that
// is linear in the direction, and the creases at upright and along a box's faces fall on grid
// lines.
#pragma once

#include <ambient/core/allocator.hpp>
#include <ambient/core/simd.hpp>
#include <ambient/vessel/detail/table/tree.hpp>
#include <ambient/vessel/shape.hpp>

namespace ambient::detail {

/// Values are 16-bit steps from 0 to 1, or from -1 to 1 for levels and points.
inline constexpr int table_steps = 65535;

/// The nearest step to a share from 0 to 1.
template <class T>
std::uint16_t table_step(T share) {
    return static_cast<std::uint16_t>(simd::clamp(share * table_steps + T(0.5), 0, table_steps));
}

/// A table of nodes: those of its tree, or with no tree, as [latitude][longitude][depth].
struct TableGrid {
    explicit TableGrid(const Allocator& allocator) : values(allocator), tree(allocator) {}

    /// Cells, or for a tree `table_lattice`. With no longitudes the shape is round, and one column
    /// serves them all.
    std::uint32_t latitudes = 0, longitudes = 0;
    std::uint32_t depth = 0; ///< Values for each direction. A tree's leaves may have more.
    /// Only the northern half is kept: liquid in one direction is air in the opposite one.
    bool is_folded = false;
    Buffer<std::uint16_t> values;
    TableTree tree;

    std::size_t memory_bytes() const { return bytes_of(values) + tree.memory_bytes(); }
};

/// The direction at a latitude and longitude, each from 0 to 1, on the octahedron.
template <class T>
Vec3<T> table_direction(T latitude, T longitude) {
    const T y = 1 - 2 * latitude, x = std::abs(4 * longitude - 2) - 1, across = 1 - std::abs(y);
    return {across * x, y, across * (1 - std::abs(x)) * (longitude <= T(0.5) ? T(1) : T(-1))};
}

/// The same as a unit vector in the shape's frame. `to_cube` is the inverse of the table's axes.
template <class T>
Vec3<T> table_up(const TableGrid& grid, const Mat3<T>& to_cube, T latitude, T longitude) {
    Vec3<T> d = table_direction(grid.is_folded ? latitude / 2 : latitude, longitude);
    if (grid.longitudes == 0)
        d = Vec3<T>(0, d.y(), 0) + uphill_across_axis(d) * (1 - std::abs(d.y()));
    return normalized_or(multiply_transposed(to_cube, d), Vec3<T>::UnitY());
}

/// The fill at a coordinate from 0 to 1; the inverse of `table_fill_coordinate`.
template <class T>
T table_fill(T coordinate) {
    const T u = 2 * coordinate - 1, root = (u + std::sqrt(2 - u * u)) / 2;
    return root * root;
}

inline namespace AMBIENT_BACKEND {

/// Spreads out the ends, where the level moves as a root of the volume.
template <class V>
AMBIENT_INLINE V table_fill_coordinate(const V& fill) {
    using T = simd::ScalarOf<V>;
    return (simd::sqrt(fill) - simd::sqrt(V(T(1) - fill)) + T(1)) * T(0.5);
}

/// A cell's index along one axis, and the position within it.
template <class V>
struct TableCell {
    using T = simd::ScalarOf<V>;

    V index, within;

    /// A NaN lands in the first cell.
    AMBIENT_INLINE TableCell(const V& coordinate, const V& cells) {
        const V scaled = simd::select(simd::is_finite(coordinate), V(coordinate * cells), V(0));
        index = simd::maximum(simd::minimum(simd::floor(scaled), V(cells - T(1))), V(0));
        within = scaled - index;
    }
    AMBIENT_INLINE TableCell(const V& coordinate, std::uint32_t cells)
        : TableCell(coordinate, V(static_cast<T>(cells))) {}
};

/// A direction in the cube's frame, as a grid's coordinates.
template <class V>
struct TableBearing {
    using T = simd::ScalarOf<V>;

    V norm; ///< What the direction was divided by, and so the scale of its levels.
    V side; ///< -1 where the opposite direction stands for it, and else 1.
    V latitude, longitude;

    TableBearing() = default;
    AMBIENT_INLINE TableBearing(const TableGrid& grid, const simd::Triple<V>& d) {
        find(d, grid.longitudes == 0 ? radius(d) : diamond(d), V(grid.is_folded ? T(1) : T(0)));
    }

    /// For lanes that each have a grid of their own. `folded` is 0 or 1.
    AMBIENT_INLINE TableBearing(const V& longitudes, const V& folded, const simd::Triple<V>& d) {
        find(d, simd::select(longitudes == T(0), radius(d), diamond(d)), folded);
    }

private:
    static AMBIENT_INLINE V radius(const simd::Triple<V>& d) {
        return simd::sqrt(V(d.x * d.x + d.z * d.z));
    }
    static AMBIENT_INLINE V diamond(const simd::Triple<V>& d) {
        return simd::abs(d.x) + simd::abs(d.z);
    }

    AMBIENT_INLINE void find(const simd::Triple<V>& d, const V& across, const V& folded) {
        norm = across + simd::abs(d.y);
        side = simd::copy_sign(V(1), V(d.y * folded + (T(1) - folded)));
        latitude = (T(1) - d.y * side / norm) * ((folded + T(1)) * T(0.5));
        const V turn = (T(1) - d.x * side / (across + smallest_normal<T>)) * T(0.25);
        longitude = simd::select(d.z * side < T(0), V(T(1) - turn), turn);
    }
};

/// A fill coordinate as the grid has it on one `side`, and the other way about.
template <class V>
AMBIENT_INLINE V on_side(const V& coordinate, const V& side) {
    using T = simd::ScalarOf<V>;
    return coordinate * side + (T(1) - side) * T(0.5);
}

/// Lips jump from one side to another, so the nearest node's is taken rather than a blend, and
/// never a pole's, which belongs to no side.
template <class V>
AMBIENT_INLINE simd::MaskOf<V> lip_is_south(const TableCell<V>& latitude, const V& latitudes) {
    using T = simd::ScalarOf<V>;
    return latitude.index == T(0) ||
           (latitude.within > T(0.5) && latitude.index + T(1) < latitudes);
}

/// Blends `corner(0)` to `corner(3)`: a cell's first node, the next east, and the two south of
/// them.
template <class V, class Corner>
AMBIENT_INLINE V blend_four(const V& down, const V& round, const Corner& corner) {
    const auto mix = [](const V& a, const V& b, const V& share)
                         AMBIENT_INLINE_LAMBDA { return simd::multiply_add(V(b - a), share, a); };
    return mix(mix(corner(0), corner(1), round), mix(corner(2), corner(3), round), down);
}

/// The cell of a grid that one direction falls in.
template <class T>
struct TablePlace {
    T norm, side;
    T down, round; ///< The position in the cell, along latitude and longitude.
    const std::uint16_t* corners[4];
    std::size_t lip_corner;
    std::uint32_t depth;

    AMBIENT_INLINE TablePlace(const TableGrid& grid, const Vec3<T>& d) : depth(grid.depth) {
        const TableBearing<T> bearing(grid, {d.x(), d.y(), d.z()});
        std::uint32_t latitudes = grid.latitudes;
        TableCell<T> latitude(bearing.latitude, latitudes);
        TableCell<T> longitude(bearing.longitude, grid.longitudes);
        const auto row = static_cast<std::uint32_t>(latitude.index);
        const auto column = static_cast<std::uint32_t>(longitude.index);
        if (grid.tree.empty()) {
            const std::size_t east = grid.longitudes == 0 ? 0 : grid.depth;
            const std::size_t south = std::size_t{grid.longitudes + 1} * grid.depth;
            corners[0] = grid.values.data() + row * south + column * east;
            corners[1] = corners[0] + east;
            corners[2] = corners[0] + south;
            corners[3] = corners[2] + east;
        } else {
            const TableLeaf& leaf = grid.tree.leaf_at(row, column);
            for (int k = 0; k < 4; ++k)
                corners[k] = grid.values.data() + static_cast<std::int32_t>(leaf.corners[k]);
            depth = leaf.depth;
            latitudes = 1U << leaf.down;
            latitude = {bearing.latitude, latitudes};
            longitude = {bearing.longitude, 1U << leaf.round};
        }
        norm = bearing.norm;
        side = bearing.side;
        down = latitude.within;
        round = longitude.within;
        lip_corner = (lip_is_south(latitude, static_cast<T>(latitudes)) ? 2U : 0U) +
                     (round > T(0.5) ? 1U : 0U);
    }

    /// In steps.
    AMBIENT_INLINE T read(std::size_t channel) const {
        return blend_four(down, round, [&](int k) { return static_cast<T>(corners[k][channel]); });
    }
};

} // namespace AMBIENT_BACKEND
} // namespace ambient::detail
