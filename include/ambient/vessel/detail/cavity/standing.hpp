// Checks a user's model, and stands it so that up is +z.
#pragma once

#include <ambient/vessel/cavity/model.hpp>

namespace ambient::detail::cavity {

template <class T>
bool has_length(const Vec3<T>& v) {
    return is_finite(v) && is_positive(dot(v, v));
}

template <class Real>
Status validate_size(const Model<Real>& model) {
    const Vec3<Real> size = model.bounds().size();
    if (size.maxCoeff() > largest_shape_size)
        return Error(ErrorCode::limit_exceeded, "the mesh is wider than largest_shape_size");
    if (size.minCoeff() < smallest_shape_size)
        return Error(ErrorCode::degenerate, "the mesh holds nothing: it is flat or tiny");
    return {};
}

/// Round all but the specks that lie far from the rest, which would use up the resolution.
template <class Real>
BoundingBox<Real> bulk_bounds(const Model<Real>& model) {
    BoundingBox<Real> box = model.bounds();
    for (int round = 0; round < 3; ++round) {
        const Vec3<Real> origin = box.low;
        const auto bounds_of = [&](const Corners& corners) {
            BoundingBox<Real> own;
            for (const std::uint32_t corner : corners) own.add(model.points[corner]);
            return own;
        };
        Vec3<Real> sum = Vec3<Real>::Zero(), squares = sum;
        double total = 0;
        for (const Corners& corners : model.triangles) {
            const double weight =
                bounds_of(corners).overlaps(box) ? length(model.normal(corners)) : 0;
            for (const std::uint32_t corner : corners) {
                const Vec3<Real> offset = model.points[corner] - origin;
                sum += offset * weight;
                squares += offset.cwiseProduct(offset) * weight;
                total += weight;
            }
        }
        if (!(total > 0)) break;
        const Vec3<Real> mean = sum / total, variances = squares / total - mean.cwiseProduct(mean);
        const Vec3<Real> reach =
            Vec3<Real>::Constant(10 * std::sqrt((std::max)(variances.maxCoeff(), 0.0)));
        BoundingBox<Real> bulk;
        for (const Corners& corners : model.triangles) {
            const BoundingBox<Real> own = bounds_of(corners);
            if (!own.overlaps({origin + mean - reach, origin + mean + reach})) continue;
            bulk.add(own.low);
            bulk.add(own.high);
        }
        if (!(bulk.size().minCoeff() >= smallest_shape_size) || bulk.size() == box.size()) break;
        box = bulk;
    }
    return box;
}

template <class Real>
struct StandingModel {
    Model<Real> model;
    Mat3<Real> axes; ///< Carries its points back into the user's frame.
};

template <class Real, class T, class Index>
Result<StandingModel<Real>> stand_model(View<const Vec3<T>> vertices, View<const Index> indices,
                                        const Vec3<Real>& up, int resolution,
                                        const Allocator& allocator) {
    if (const Status status = validate_mesh(vertices, indices); !status) return status.error();
    if (!has_length(up)) return Error(ErrorCode::invalid_argument, "up is zero or not finite");
    if (resolution < 16 || resolution > 400)
        return Error(ErrorCode::invalid_argument, "resolution is not between 16 and 400");
    const Vec3<Real> z = up / length(up), x = perpendicular(z);
    const Mat3<Real> axes = from_columns(x, cross(z, x), z);
    StandingModel<Real> standing{turned_model<Real>(vertices, indices, axes, allocator), axes};
    if (const Status status = validate_size(standing.model); !status) return status.error();
    return standing;
}

/// A boundary that was found in a standing model, back in the user's frame.
template <class T, class Real>
InteriorMesh<T> interior_of(const Model<Real>& boundary, const Mat3<Real>& axes) {
    InteriorMesh<T> mesh(boundary.allocator);
    mesh.vertices.reserve(boundary.points.size());
    mesh.indices.reserve(3 * boundary.triangles.size());
    for (const Vec3<Real>& point : boundary.points)
        mesh.vertices.push_back(multiply(axes, point).template cast<T>());
    for (const Corners& corners : boundary.triangles)
        mesh.indices.insert(mesh.indices.end(), corners.begin(), corners.end());
    mesh.first_opening_triangle = (std::min)(boundary.first_opening, boundary.triangles.size());
    return mesh;
}

} // namespace ambient::detail::cavity
