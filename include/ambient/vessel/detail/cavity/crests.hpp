// Finds where a thin wall ends, which a lattice knows only to about a cell.
#pragma once

#include <ambient/geometry/detail/meshing/region.hpp>
#include <ambient/geometry/triangle_search.hpp>
#include <ambient/vessel/cavity/model.hpp>

namespace ambient::detail::cavity {

/// A tree over triangles, each given by its three corners.
template <class Real>
TriangleTree<Real> tree_over(const Buffer<Vec3<Real>>& corners, const Allocator& allocator) {
    Buffer<std::uint32_t> indices(corners.size(), 0, allocator);
    for (std::uint32_t i = 0; i < indices.size(); ++i) indices[i] = i;
    TriangleTree<Real> tree(allocator);
    TriangleTreeBuilder<Real>(corners, indices, tree).build();
    return tree;
}

/// All in cells.
template <class Real>
class Crests {
public:
    /// Of the triangles that come near `box`.
    Crests(const Lattice<Real>& lattice, const BoundingBox<Real>& box)
        : corners_(lattice.allocator()), tree_(lattice.allocator()) {
        const Vec3<Real> margin = Vec3<Real>::Constant(reach);
        for (const Corners& triangle : lattice.model().triangles) {
            BoundingBox<Real> own;
            for (const std::uint32_t corner : triangle) {
                corners_.push_back(lattice.to_cells(lattice.model().points[corner]));
                own.add(corners_.back());
            }
            if (!own.overlaps({box.low - margin, box.high + margin}))
                corners_.resize(corners_.size() - 3);
        }
        if (!corners_.empty()) tree_ = tree_over(corners_, lattice.allocator());
    }

    /// The farthest edge along `up` that passes by `point`, or `point` itself if there is none.
    Vec3<Real> top_near(const Vec3<Real>& point, const Vec3<Real>& up) const {
        if (corners_.empty()) return point;
        Vec3<Real> top = point;
        double best = -largest<double>;
        const Vec3<Real> margin = Vec3<Real>::Constant(reach);
        any_triangle_in(tree_, {point - margin, point + margin}, [&](std::uint32_t triangle) {
            for (std::size_t k = 0; k < 3; ++k) {
                const Vec3<Real> from = corners_[3 * triangle + k] - point;
                const Vec3<Real> side = corners_[3 * triangle + (k + 1) % 3] - point - from;
                const Vec3<Real> run = side - up * dot(up, side);
                if (!(dot(run, run) > 0.3 * dot(side, side))) continue;
                const Vec3<Real> offset =
                    from + side * std::clamp(-dot(from, run) / dot(run, run), 0.0, 1.0);
                const double height = dot(up, offset);
                const double score = height - length<Vec3<Real>>(offset - up * height) / 2;
                if (dot(offset, offset) > reach * reach || score <= best) continue;
                best = score;
                top = point + offset;
            }
            return false;
        });
        return top;
    }

private:
    static constexpr double reach = 1.5;

    Buffer<Vec3<Real>> corners_;
    TriangleTree<Real> tree_;
};

template <class Real>
void snap_ridges(Boundary<Real>& boundary, const Lattice<Real>& lattice) {
    Buffer<Vec3<Real>>& points = boundary.mesh.points;
    BoundingBox<Real> box;
    for (const Ridge<Real>& ridge : boundary.ridges) box.add(points[ridge.point]);
    if (boundary.ridges.empty()) return;
    const Crests<Real> crests(lattice, box);
    for (const Ridge<Real>& ridge : boundary.ridges)
        points[ridge.point] = crests.top_near(points[ridge.point], ridge.outward);
}

} // namespace ambient::detail::cavity
