// The connected openings of a cavity, each as the disc of its area.
#pragma once

#include <ambient/geometry/detail/meshing/boundary.hpp>
#include <ambient/vessel/cavity/model.hpp>
#include <ambient/vessel/model_settings.hpp>

namespace ambient::detail::cavity {

/// The widest first. `axes` carries the boundary into the discs' frame.
template <class Real>
Buffer<Deferred<ModelMouth, Real>> mouth_discs(const Model<Real>& boundary,
                                               const Mat3<Real>& axes) {
    DisjointSets openings = connected_points(boundary, boundary.first_opening);
    struct Sum {
        Vec3<Real> moment = Vec3<Real>::Zero(), normal = Vec3<Real>::Zero();
        double area = 0;
    };
    Buffer<Sum> sums(boundary.points.size(), Sum(), boundary.allocator);
    for (std::size_t t = boundary.first_opening; t < boundary.triangles.size(); ++t) {
        const Corners& corners = boundary.triangles[t];
        Sum& sum = sums[openings.root(corners[0])];
        const double area = length(boundary.normal(corners)) / 2;
        for (const std::uint32_t corner : corners)
            sum.moment += boundary.points[corner] * (area / 3);
        sum.normal += boundary.normal(corners);
        sum.area += area;
    }
    Buffer<Deferred<ModelMouth, Real>> discs(boundary.allocator);
    for (const Sum& sum : sums) {
        if (!(sum.area > 0)) continue;
        const ModelMouth disc{multiply(axes, sum.moment / sum.area),
                              multiply(axes, normalized_or(sum.normal, Vec3<Real>::UnitZ())),
                              std::sqrt(sum.area / pi<double>)};
        const auto is_narrower = [&](const ModelMouth& other) {
            return other.radius < disc.radius;
        };
        discs.insert(std::find_if(discs.begin(), discs.end(), is_narrower), disc);
    }
    return discs;
}

} // namespace ambient::detail::cavity
