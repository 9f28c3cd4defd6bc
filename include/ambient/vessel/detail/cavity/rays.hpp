// A few rays through a model, for which no tree is worth building.
#pragma once

#include <ambient/vessel/cavity/model.hpp>

namespace ambient::detail::cavity {

/// Calls `visit(triangle, distance)` for each triangle on the line through `from`, behind it too.
template <class Real, class Visit>
void for_each_on_line(const Model<Real>& model, const Vec3<Real>& from, const Vec3<Real>& along,
                      const Visit& visit) {
    for (std::size_t t = 0; t < model.triangles.size(); ++t) {
        Vec3<Real> corners[3], weights;
        for (std::size_t k = 0; k < 3; ++k) corners[k] = model.points[model.triangles[t][k]] - from;
        for (int k = 0; k < 3; ++k)
            weights[k] = dot(along, cross(corners[(k + 1) % 3], corners[(k + 2) % 3]));
        const double total = weights[0] + weights[1] + weights[2];
        if (total == 0 || (weights / total).minCoeff() < -1e-9) continue;
        visit(t, dot(along,
                     corners[0] * weights[0] + corners[1] * weights[1] + corners[2] * weights[2]) /
                     total);
    }
}

} // namespace ambient::detail::cavity
