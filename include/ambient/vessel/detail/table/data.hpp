// The contents of a baked table, and the lookups in it.
#pragma once

#include <ambient/core/view.hpp>
#include <ambient/vessel/detail/table/fill_window.hpp>

namespace ambient::detail {

/// The values that the spill grid has for each direction.
enum SpillChannel : std::uint32_t {
    spill_kept,
    spill_drained,
    spill_height,
    spill_lip,
    spill_channels = spill_lip + 3
};

template <class T>
struct TableData {
    explicit TableData(const Allocator& allocator) : levels(allocator), spills(allocator) {}

    Mat3<T> axes; ///< The columns carry the cube's axes into the shape's frame.
    Vec3<T> centre;
    T capacity = 0;
    T level_error = 0, kept_error = 0;
    TableGrid levels, spills;

    template <class V>
    static AMBIENT_INLINE V signed_value(const V& steps) {
        return steps * (T(2) / table_steps) - T(1);
    }

    AMBIENT_INLINE TablePlace<T> place(const TableGrid& grid, const Vec3<T>& up) const {
        return {grid, multiply_transposed(axes, up)};
    }

    T level_for(const Vec3<T>& up, T volume) const {
        const TablePlace<T> at = place(levels, up);
        const T coordinate = table_fill_coordinate(simd::clamp(volume / capacity, 0, 1));
        const TableCell<T> fill(on_side(coordinate, at.side), at.depth - 1);
        const auto index = static_cast<std::size_t>(fill.index);
        const T low = at.read(index), high = at.read(index + 1);
        return dot(up, centre) + at.side * at.norm * signed_value(low + (high - low) * fill.within);
    }

    T volume_below(const Vec3<T>& up, T level) const {
        const Found found = find(up, level);
        if (found.is_at_an_end) {
            if (!(level > level_for(up, 0))) return 0;
            if (level >= level_for(up, capacity)) return capacity;
        }
        const T coordinate = found.position / static_cast<T>(found.at.depth - 1);
        return capacity * table_fill(on_side(coordinate, found.at.side));
    }

    /// The slope of `volume_below`, smoothed. Needs `FillWindow::size` fills.
    T surface_area(const Vec3<T>& up, T level) const {
        const Found found = find(up, level);
        if (found.is_at_an_end && !(level >= level_for(up, 0) && level <= level_for(up, capacity)))
            return 0;
        FillWindow<T> window;
        window.place(found.position, static_cast<T>(found.at.depth - 1));
        const auto first = static_cast<std::size_t>(window.first);
        for (std::size_t k = 0; k < FillWindow<T>::size; ++k)
            window.steps[k] = found.at.read(first + k);
        return window.area(capacity, found.at.norm);
    }

    T share(const Vec3<T>& up, SpillChannel channel) const {
        return place(spills, up).read(channel) / table_steps;
    }

    Spill<T> spill(const Vec3<T>& up) const {
        const TablePlace<T> at = place(spills, up);
        const T level = dot(up, centre) + at.norm * signed_value(at.read(spill_height));
        const std::uint16_t* nearest = at.corners[at.lip_corner] + spill_lip;
        Vec3<T> lip(signed_value<T>(nearest[0]), signed_value<T>(nearest[1]),
                    signed_value<T>(nearest[2]));
        if (spills.longitudes == 0) {
            lip = Vec3<T>(0, lip.y(), 0) -
                  uphill_across_axis(multiply_transposed(axes, up)) * lean_of(lip);
        }
        const Vec3<T> point = centre + multiply(axes, lip);
        return {level, capacity * (at.read(spill_kept) / table_steps),
                point + up * (level - dot(up, point))};
    }

private:
    /// Where a level lies among the fills.
    struct Found {
        TablePlace<T> at;
        T position;        ///< In cells, as the grid has them.
        bool is_at_an_end; ///< Close enough that the level may be past it.
    };

    AMBIENT_INLINE Found find(const Vec3<T>& up, T level) const {
        const TablePlace<T> at = place(levels, up);
        const T height = (level - dot(up, centre)) / (at.side * at.norm);
        const T steps = is_finite(height)
                            ? simd::clamp((height + 1) * (T(table_steps) / 2), 0, table_steps)
                            : 0;

        // Each probe waits for the last, and in whole numbers it takes a third of the time.
        constexpr T one = 1 << 15;
        const auto whole = [](T x) { return std::int64_t{static_cast<std::int32_t>(x * one)}; };
        const std::int64_t down = whole(at.down), up_share = whole(1) - down;
        const std::int64_t round = whole(at.round), back = whole(1) - round;
        const std::int64_t sought = whole(steps) * whole(1);
        std::size_t low = 0;
        for (std::size_t count = at.depth - 1; count > 1; count -= count / 2) {
            const std::size_t k = low + count / 2;
            const std::int64_t blend =
                at.corners[0][k] * (up_share * back) + at.corners[1][k] * (up_share * round) +
                at.corners[2][k] * (down * back) + at.corners[3][k] * (down * round);
            low += (count / 2) & (std::size_t{0} - std::size_t{blend <= sought});
        }

        const T from = at.read(low), to = at.read(low + 1);
        const T within = simd::clamp((steps - from) / simd::maximum(to - from, T(1e-3)), 0, 1);
        // The ends are exact only by `level_for`'s own rounding, which grows with the level.
        const T doubt = 2 + 8 * epsilon<T> * table_steps * std::abs(level) / at.norm;
        return {at, static_cast<T>(low) + within,
                !is_finite(height) || steps <= at.read(0) + doubt ||
                    steps >= at.read(at.depth - 1) - doubt};
    }
};

} // namespace ambient::detail
