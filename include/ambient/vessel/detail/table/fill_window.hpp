// Four fills of a table around a level, which give that level and the area of the surface.
#pragma once

#include <ambient/vessel/detail/table/grid.hpp>

namespace ambient::detail {
inline namespace AMBIENT_BACKEND {

/// Call `place`, then fill in `steps` from the node `first` on.
template <class V>
struct FillWindow {
    using T = simd::ScalarOf<V>;
    static constexpr std::size_t size = 4;

    V first;
    V steps[size];

    /// `position` is from 0 to `cells`, of which there are three or more.
    AMBIENT_INLINE void place(const V& position, const V& cells) {
        first = simd::clamp(V(simd::floor(position) - T(1)), V(0), V(cells - T(3)));
        within_ = position - first;
        cells_ = cells;
    }

    /// In steps.
    AMBIENT_INLINE V level() const {
        V sum = steps[0];
        AMBIENT_UNROLL for (std::size_t k = 0; k + 1 < size; ++k) {
            const V share = simd::clamp(V(within_ - static_cast<T>(k)), V(0), V(1));
            sum = simd::multiply_add(V(steps[k + 1] - steps[k]), share, sum);
        }
        return sum;
    }

    /// A cell's volume over its height is its mean area. A line through the cells' middles makes
    /// that continuous, and exact for an upright prism.
    AMBIENT_INLINE V area(const V& capacity, const V& norm) const {
        const V stride = T(2) / cells_;
        V fills[size], areas[size - 1];
        AMBIENT_UNROLL for (std::size_t k = 0; k < size; ++k) {
            const V u = (first + static_cast<T>(k)) * stride - T(1);
            fills[k] = u * simd::sqrt(V(T(2) - u * u)); // 2 table_fill - 1
        }
        // Empty and full are stored one step further out than they are.
        const V extra[size - 1] = {simd::select(first == T(0), V(1), V(0)), V(0),
                                   simd::select(first + T(3) == cells_, V(1), V(0))};
        AMBIENT_UNROLL for (std::size_t k = 0; k + 1 < size; ++k) {
            const V rise = steps[k + 1] - steps[k] - extra[k];
            areas[k] = (fills[k + 1] - fills[k]) / simd::maximum(rise, V(1));
        }
        const V offset = within_ - T(1.5);
        const V slope = simd::select(offset < T(0), V(areas[1] - areas[0]), V(areas[2] - areas[1]));
        const V scale = capacity / norm * (T(table_steps) / 4);
        return simd::maximum(simd::multiply_add(slope, offset, areas[1]), V(0)) * scale;
    }

private:
    V within_, cells_;
};

} // namespace AMBIENT_BACKEND
} // namespace ambient::detail
