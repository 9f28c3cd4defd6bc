// A weighted sum of squared distances to planes (Garland and Heckbert 1997).
#pragma once

#include <ambient/geometry/detail/meshing/model.hpp>

namespace ambient::detail::meshing {

/// A symmetric matrix of three rows.
template <class Real>
struct Symmetric {
    double xx = 0, yy = 0, zz = 0, xy = 0, xz = 0, yz = 0;

    static Symmetric outer(const Vec3<Real>& v, double scale) {
        const Vec3<Real> w = v * scale;
        return {v.x() * w.x(), v.y() * w.y(), v.z() * w.z(),
                v.x() * w.y(), v.x() * w.z(), v.y() * w.z()};
    }

    Symmetric operator+(const Symmetric& o) const {
        return {xx + o.xx, yy + o.yy, zz + o.zz, xy + o.xy, xz + o.xz, yz + o.yz};
    }

    AMBIENT_INLINE Vec3<Real> operator*(const Vec3<Real>& v) const {
        return {xx * v.x() + xy * v.y() + xz * v.z(), xy * v.x() + yy * v.y() + yz * v.z(),
                xz * v.x() + yz * v.y() + zz * v.z()};
    }

    Symmetric inverse() const {
        const double a = yy * zz - yz * yz, b = xz * yz - xy * zz, c = xy * yz - xz * yy;
        const double scale = 1 / (xx * a + xy * b + xz * c);
        return {a * scale, (xx * zz - xz * xz) * scale, (xx * yy - xy * xy) * scale, b * scale,
                c * scale, (xy * xz - xx * yz) * scale};
    }
};

template <class Real>
struct Quadric {
    Symmetric<Real> square;
    Vec3<Real> linear = Vec3<Real>::Zero();
    double constant = 0, weight = 0;

    /// `normal` is of unit length.
    static Quadric of_plane(const Vec3<Real>& normal, const Vec3<Real>& point, double weight) {
        const double offset = dot(normal, point);
        return {Symmetric<Real>::outer(normal, weight), normal * (offset * weight),
                offset * offset * weight, weight};
    }

    AMBIENT_INLINE Quadric operator+(const Quadric& other) const {
        return {square + other.square, linear + other.linear, constant + other.constant,
                weight + other.weight};
    }
    AMBIENT_INLINE void operator+=(const Quadric& other) { *this = *this + other; }

    /// Zero with no planes.
    AMBIENT_INLINE double mean_squared_distance(const Vec3<Real>& point) const {
        return (dot(point, square * point - linear * 2) + constant) / (weight + 1e-30);
    }

    /// Where the sum is least, and how that point gives when it is pushed.
    struct Minimum {
        Vec3<Real> point;
        Symmetric<Real> compliance;

        /// The same, held to a plane.
        Minimum on_plane(const Vec3<Real>& normal, double offset) const {
            const Vec3<Real> give = compliance * normal;
            const double stiffness = 1 / dot(normal, give);
            return {point + give * ((offset - dot(normal, point)) * stiffness),
                    compliance + Symmetric<Real>::outer(give, -stiffness)};
        }
    };

    /// `anchor` pulls with `pull` of the planes' weight, which settles what they leave free.
    Minimum minimum_near(const Vec3<Real>& anchor, double pull) const {
        const double spring = pull * (weight + 1e-12);
        const Symmetric<Real> compliance =
            (square + Symmetric<Real>{spring, spring, spring, 0, 0, 0}).inverse();
        return {anchor + compliance * Vec3<Real>(linear - square * anchor), compliance};
    }
};

} // namespace ambient::detail::meshing
