// The tilt at which a vertex is most clearly lower than its neighbours.
//
// It is toward the point of the hull of the edges' directions that is nearest the origin, found as
// in the distance algorithm of Gilbert, Johnson and Keerthi.
#pragma once

#include <ambient/core/vector.hpp>
#include <ambient/core/view.hpp>

#include <algorithm>
#include <optional>

namespace ambient::detail {

/// Up to three points, and the point between them that is nearest the origin.
template <class Real>
struct NearestFace {
    Vec3<Real> corners[3];
    int count;
    Vec3<Real> nearest;

    /// The nearest of the faces that a new corner makes with these.
    NearestFace with(const Vec3<Real>& added) const {
        NearestFace best{{added, added, added}, 1, added};
        for (int i = 0; i < count; ++i) {
            best.try_edge(added, corners[i]);
            for (int j = 0; j < i; ++j) best.try_triangle(added, corners[i], corners[j]);
        }
        return best;
    }

private:
    void try_face(const NearestFace& other) {
        if (dot(other.nearest, other.nearest) < dot(nearest, nearest)) *this = other;
    }

    void try_edge(const Vec3<Real>& a, const Vec3<Real>& b) {
        // Both are unit vectors, so the middle is nearest.
        try_face({{a, b, b}, 2, (a + b) / 2});
    }

    void try_triangle(const Vec3<Real>& a, const Vec3<Real>& b, const Vec3<Real>& c) {
        const Vec3<Real> normal = cross(Vec3<Real>(b - a), c - a);
        const Real least = (std::min)(
            {dot(normal, cross(a, b)), dot(normal, cross(b, c)), dot(normal, cross(c, a))});
        if (least > 0) try_face({{a, b, c}, 3, normal * (dot(normal, a) / dot(normal, normal))});
    }
};

/// The up direction in which the least of some unit `edges` rises most; none if one always falls.
/// It is a mean of the edges, so it points upward at every tilt at which they all do.
template <class Real>
std::optional<Vec3<Real>> lowest_tilt(Span<const Vec3<Real>> edges) {
    if (edges.empty()) return {};
    NearestFace<Real> face{{edges[0], edges[0], edges[0]}, 1, edges[0]};
    for (int step = 0;; ++step) {
        const Vec3<Real>* lowest = edges.data();
        for (const Vec3<Real>& edge : edges) {
            if (dot(edge, face.nearest) < dot(*lowest, face.nearest)) lowest = &edge;
        }
        const NearestFace<Real> next = face.with(*lowest);
        const Real squared = dot(face.nearest, face.nearest);
        if (step < 32 && dot(next.nearest, next.nearest) < squared * (1 - 1e-9)) {
            face = next;
        } else if (squared > 1e-14 && dot(*lowest, face.nearest) > 0) {
            return Vec3<Real>(face.nearest / std::sqrt(squared));
        } else {
            return {};
        }
    }
}

} // namespace ambient::detail
