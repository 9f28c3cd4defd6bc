// Triangles over shared points, to contour into and to simplify.
//
// In this directory `Real` is always double. As a template parameter it spares a file that meshes
// nothing from compiling any of this.
#pragma once

#include <ambient/core/allocator.hpp>
#include <ambient/core/view.hpp>
#include <ambient/geometry/detail/bounding_box.hpp>

#include <algorithm>
#include <array>
#include <tuple>
#include <utility>

namespace ambient::detail::meshing {

using Corners = std::array<std::uint32_t, 3>;

template <class Real>
struct Model {
    explicit Model(const Allocator& source)
        : allocator(source), points(source), triangles(source) {}

    /// Of the points that triangles use.
    BoundingBox<Real> bounds() const {
        BoundingBox<Real> box;
        for (const Corners& corners : triangles) {
            for (const std::uint32_t corner : corners) box.add(points[corner]);
        }
        return box;
    }

    /// Twice the area, along the normal.
    AMBIENT_INLINE Vec3<Real> normal(const Corners& t) const {
        return cross(Vec3<Real>(points[t[1]] - points[t[0]]), points[t[2]] - points[t[0]]);
    }

    void drop_unused_points() {
        Buffer<Vec3<Real>> used(allocator);
        Buffer<std::uint32_t> renamed(points.size(), ~0U, allocator);
        for (Corners& corners : triangles) {
            for (std::uint32_t& corner : corners) {
                if (renamed[corner] == ~0U) {
                    renamed[corner] = static_cast<std::uint32_t>(used.size());
                    used.push_back(points[corner]);
                }
                corner = renamed[corner];
            }
        }
        points = std::move(used);
    }

    Allocator allocator;
    Buffer<Vec3<Real>> points;
    Buffer<Corners> triangles;
    /// In a region's boundary, the triangles from this one on span the openings.
    std::size_t first_opening = ~std::size_t{0};
};

/// A triangle's side, named by its two corners in rising order.
struct Side {
    std::uint32_t low, high, triangle;
    bool rising; ///< The triangle runs along it from `low` to `high`.

    bool same_edge(const Side& other) const { return low == other.low && high == other.high; }
    bool operator<(const Side& other) const {
        if (low != other.low) return low < other.low;
        return high != other.high ? high < other.high : triangle < other.triangle;
    }
};

template <class Real>
Buffer<Deferred<Side, Real>> sorted_sides(const Model<Real>& model) {
    Buffer<Deferred<Side, Real>> sides(model.allocator);
    sides.reserve(3 * model.triangles.size());
    for (std::uint32_t t = 0; t < model.triangles.size(); ++t) {
        for (std::size_t k = 0; k < 3; ++k) {
            const std::uint32_t a = model.triangles[t][k], b = model.triangles[t][(k + 1) % 3];
            sides.push_back({(std::min)(a, b), (std::max)(a, b), t, a < b});
        }
    }
    std::sort(sides.begin(), sides.end());
    return sides;
}

} // namespace ambient::detail::meshing
