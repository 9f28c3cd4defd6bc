// The planes that each point of a boundary should stay on when it is thinned.
#pragma once

#include <ambient/geometry/detail/meshing/boundary.hpp>
#include <ambient/geometry/detail/meshing/fans.hpp>
#include <ambient/geometry/detail/meshing/quadric.hpp>

namespace ambient::detail::meshing {

/// Holds both ends of the edge along `spoke` to its line, where that is a rim that no plane holds,
/// or the edge of a sheet, which could otherwise shrink in its own plane at no cost.
template <class Real>
void hold_edge(const Boundary<Real>& boundary, std::uint32_t point, const Spoke& spoke,
               const Spoke& opposite, const Buffer<Vec3<Real>>& normals, double rim_weight,
               Buffer<Quadric<Real>>& quadrics) {
    const Model<Real>& mesh = boundary.mesh;
    const Vec3<Real>&from = mesh.points[point], &front = normals[spoke.triangle],
          &back = normals[opposite.triangle];
    const Vec3<Real> side = mesh.points[spoke.next] - from;
    const auto hold = [&](const Vec3<Real>& normal, double weight) {
        const auto plane = Quadric<Real>::of_plane(normal, from, weight);
        quadrics[point] += plane;
        quadrics[spoke.next] += plane;
    };
    const bool is_rim =
        (spoke.triangle >= mesh.first_opening) != (opposite.triangle >= mesh.first_opening);
    // A flat opening in a flat lid has no crease to hold its outline, which is only a staircase.
    const bool is_flush =
        is_rim && !boundary.is_free(point) && dot(front, back) > 0.9 * length(front) * length(back);
    if (is_flush || (is_rim && boundary.is_free(point))) {
        const Vec3<Real> along = normalized_or(side, Vec3<Real>::UnitX());
        const double weight = (is_flush ? 1 : rim_weight) * length(side);
        hold(perpendicular(along), weight);
        hold(cross(along, perpendicular(along)), weight);
    } else if (dot(front, back) < 0 && dot(front, back) < -0.7 * length(front) * length(back)) {
        hold(normalized_or(cross(Vec3<Real>(front - back), side), Vec3<Real>::Zero()),
             (std::min)(length(front), length(back)));
    }
}

/// An opening that isn't flat adds no planes, so that only its rim is left of it. A cell of that
/// rim's length weighs as `rim_weight` cells of wall.
template <class Real>
Buffer<Quadric<Real>> point_quadrics(const Boundary<Real>& boundary, Fans<Real>& fans,
                                     double rim_weight) {
    const Model<Real>& mesh = boundary.mesh;
    Buffer<Quadric<Real>> quadrics(mesh.points.size(), Quadric<Real>(), mesh.allocator);
    Buffer<Vec3<Real>> normals(mesh.allocator);
    normals.reserve(mesh.triangles.size());
    for (const Corners& corners : mesh.triangles) {
        normals.push_back(mesh.normal(corners));
        if (normals.size() > mesh.first_opening && boundary.is_free(corners[0])) continue;
        const double area = length(normals.back()) + 1e-9;
        const auto plane =
            Quadric<Real>::of_plane(normals.back() * (1 / area), mesh.points[corners[0]], area);
        for (const std::uint32_t corner : corners) quadrics[corner] += plane;
    }
    Buffer<Deferred<Spoke, Real>> fan(mesh.allocator);
    for (std::uint32_t point = 0; point < mesh.points.size(); ++point) {
        // Most points have no edge of either kind, which their normals show at once.
        fans.gather(point, fan);
        bool is_smooth = boundary.opening_at[point] == no_opening;
        for (const Spoke& spoke : fan)
            is_smooth = is_smooth && dot(normals[spoke.triangle], normals[fan[0].triangle]) > 0;
        for (std::size_t i = 0; !is_smooth && i < fan.size(); ++i) {
            for (const Spoke& opposite : fan) {
                if (point < fan[i].next && opposite.previous == fan[i].next)
                    hold_edge(boundary, point, fan[i], opposite, normals, rim_weight, quadrics);
            }
        }
    }
    return quadrics;
}

} // namespace ambient::detail::meshing
