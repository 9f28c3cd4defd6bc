// Where a line meets the triangles of a cavity's boundary.
#pragma once

#include <ambient/geometry/detail/triangle_tree.hpp>
#include <ambient/vessel/shape.hpp>

namespace ambient::detail {

template <class T>
struct PlumbHit {
    std::size_t triangle;
    T depth;       ///< Along the line.
    bool is_floor; ///< Whether the line leaves the cavity there.
    T weights[3];  ///< Of the triangle's corners.
};

/// A line through an edge meets exactly one of its two triangles.
template <class T>
struct PlumbLine {
    using Wide = Deferred<double, T>;

    /// `direction` is a unit vector.
    PlumbLine(const Vec3<T>& start, const Vec3<T>& direction)
        : from(start), down(direction), u(perpendicular(down)), v(cross(down, u)) {}

    Vec3<T> from, down;
    Vec3<T> u, v; ///< Across the line.

    /// Calls `visit(PlumbHit)` if the line meets a triangle. `from` is about `origin`.
    template <class Visit>
    void meet(const InteriorMesh<T>& mesh, const Vec3<T>& origin, std::size_t triangle,
              const Visit& visit) const {
        Vec3<Wide> p[3];
        for (std::size_t k = 0; k < 3; ++k) {
            const Vec3<T> offset = (mesh.vertices[mesh.indices[3 * triangle + k]] - origin) - from;
            p[k] = {dot(offset, u), dot(offset, v), dot(offset, down)};
        }
        double weights[3];
        int positive = 0;
        for (std::size_t k = 0; k < 3; ++k) {
            const Vec3<Wide>&a = p[(k + 1) % 3], &b = p[(k + 2) % 3];
            const bool ordered = a.x() != b.x() ? a.x() < b.x() : a.y() < b.y();
            const Vec3<Wide>&first = ordered ? a : b, &second = ordered ? b : a;
            const double area = first.x() * second.y() - first.y() * second.x();
            weights[k] = ordered ? area : -area;
            positive += (area > 0) == ordered ? 1 : 0;
        }
        const double total = weights[0] + weights[1] + weights[2];
        if (positive % 3 != 0 || total == 0) return;
        const auto share = [&](double part) { return static_cast<T>(part / total); };
        visit(PlumbHit<T>{
            triangle,
            share(weights[0] * p[0].z() + weights[1] * p[1].z() + weights[2] * p[2].z()),
            total > 0,
            {share(weights[0]), share(weights[1]), share(weights[2])}});
    }
};

inline namespace AMBIENT_BACKEND {

/// Calls `visit(triangle)` once for each triangle under `node` that may come within `margin` of the
/// line.
template <class T, class Visit>
void for_each_triangle_by(const TriangleTree<T>& tree, const PlumbLine<T>& line, T margin,
                          const Visit& visit, std::uint32_t node = 0) {
    using V = simd::Lanes<T>;
    if ((node & tree.leaf_flag) != 0) {
        const std::uint32_t* triangles = tree.leaves[node & ~tree.leaf_flag].triangles;
        for (std::size_t i = 0; i < tree.width; ++i) {
            if (i == 0 || triangles[i] != triangles[i - 1]) visit(triangles[i]);
        }
        return;
    }
    const auto& boxes = tree.nodes[node];
    unsigned bits = boxes.used;
    // A line misses a box only if it does so when seen along one of the axes.
    for (int axis = 0; axis < 3; ++axis) {
        const Vec3<T> normal = cross(line.down, Vec3<T>(Vec3<T>::Unit(axis)));
        V least = T(0), most = T(0);
        for (int k = 0; k < 3; ++k) {
            const V low = (V::load(boxes.lows[k]) - line.from[k]) * normal[k];
            const V high = (V::load(boxes.highs[k]) - line.from[k]) * normal[k];
            least = least + minimum(low, high);
            most = most + maximum(low, high);
        }
        bits &= (least <= margin && most >= -margin).bits();
    }
    for (std::size_t i = 0; i < simd::compress_table.count[bits]; ++i) {
        const std::uint32_t child = boxes.children[simd::compress_table.order[bits][i]];
        for_each_triangle_by(tree, line, margin, visit, child);
    }
}

} // namespace AMBIENT_BACKEND
} // namespace ambient::detail
