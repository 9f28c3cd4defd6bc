// Where a family of parallel lines meets a triangle, or comes close to it.
#pragma once

#include <ambient/geometry/detail/meshing/model.hpp>

namespace ambient::detail::meshing {

/// `std::floor`, for a number that fits an int, without its call.
AMBIENT_INLINE int floor_to_int(double value) {
    const int whole = static_cast<int>(value);
    return whole - (value < whole ? 1 : 0);
}

/// A triangle seen along one axis, with `u` along the rows of lines and `v` across them. It is
/// walked row by row, so that a long sliver costs only its length.
template <class Real>
class FlatTriangle {
public:
    /// Lines that pass within `reach` count as well.
    FlatTriangle(const Vec3<Real> (&corners)[3], int u, int v, double reach)
        : corners_(corners), u_(u), v_(v), reach_(reach) {
        for (int k = 0; k < 3; ++k) flat_[k] = {corners[k][u], corners[k][v]};
        const double area = cross(Vec2<Real>(flat_[1] - flat_[0]), flat_[2] - flat_[0]);
        per_area_ = std::abs(area) > 1e-12 ? 1 / area : 0;
        for (int k = 0; k < 3; ++k) {
            sides_[k] = flat_[(k + 1) % 3] - flat_[k];
            per_rise_[k] = std::abs(sides_[k].y()) > 1e-30 ? 1 / sides_[k].y() : 0;
        }
    }

    /// Calls `visit(column, point, is_exact)` for the lines of the row at `y`, which lie at the
    /// whole numbers below `columns`. `point` is on the triangle, and if `is_exact` on the line.
    template <class Visit>
    AMBIENT_INLINE void scan_row(double y, int columns, const Visit& visit) const {
        double left = largest<double>;
        double right = -largest<double>;
        for (int k = 0; k < 3; ++k) {
            const double from = flat_[k].y(), to = from + sides_[k].y();
            if ((std::min)(from, to) > y + reach_ || (std::max)(from, to) < y - reach_) continue;
            for (const double side : {-1.0, 1.0}) {
                const double share =
                    per_rise_[k] == 0 ? side : (y + side * reach_ - from) * per_rise_[k];
                const double x = flat_[k].x() + std::clamp(share, 0.0, 1.0) * sides_[k].x();
                left = (std::min)(left, x - reach_);
                right = (std::max)(right, x + reach_);
            }
        }
        if (left > right || right < 0 || left >= columns) return;
        const int last = floor_to_int((std::min)(right, columns - 1.0));
        for (int x = -floor_to_int(-(std::max)(left, 0.0)); x <= last; ++x) {
            const Vec2<Real> line(x, y);
            const double second = cross(sides_[2], line - flat_[2]) * per_area_;
            const double third = cross(sides_[0], line - flat_[0]) * per_area_;
            const bool inside = per_area_ != 0 && second >= 0 && third >= 0 && second + third <= 1;
            const Vec3<Real> point = inside ? at(second, third) : nearest_on_sides(line);
            visit(x, point, inside || std::abs(point[u_] - x) + std::abs(point[v_] - y) < 1e-6);
        }
    }

private:
    AMBIENT_INLINE Vec3<Real> at(double second, double third) const {
        return corners_[0] + (corners_[1] - corners_[0]) * second +
               (corners_[2] - corners_[0]) * third;
    }

    Vec3<Real> nearest_on_sides(const Vec2<Real>& line) const {
        double least = largest<double>;
        Vec3<Real> nearest = corners_[0];
        for (int k = 0; k < 3; ++k) {
            const Vec2<Real> offset = line - flat_[k];
            const double share =
                std::clamp(dot(offset, sides_[k]) / (dot(sides_[k], sides_[k]) + 1e-300), 0.0, 1.0);
            const Vec2<Real> gap = offset - sides_[k] * share;
            if (dot(gap, gap) >= least) continue;
            least = dot(gap, gap);
            nearest = corners_[k] + (corners_[(k + 1) % 3] - corners_[k]) * share;
        }
        return nearest;
    }

    const Vec3<Real> (&corners_)[3];
    int u_, v_;
    double reach_, per_area_, per_rise_[3];
    Vec2<Real> flat_[3], sides_[3];
};

} // namespace ambient::detail::meshing
