// A user's triangles, checked and turned so that up is +z.
//
// In this directory `Real` is always double. As a template parameter it spares a file that finds
// no cavity from compiling any of this.
#pragma once

#include <ambient/core/result.hpp>
#include <ambient/core/view.hpp>
#include <ambient/vessel/shape.hpp>

#include <array>

namespace ambient {

/// The most triangles that a mesh may have; it may have three times as many vertices.
inline constexpr std::size_t max_mesh_triangles = 4'000'000;

namespace detail::cavity {

using Corners = std::array<std::uint32_t, 3>;

template <class Real>
struct Bounds {
    Vec3<Real> low = Vec3<Real>::Constant(largest<double>),
               high = Vec3<Real>::Constant(-largest<double>);

    void add(const Vec3<Real>& point) { low = low.cwiseMin(point), high = high.cwiseMax(point); }
    Vec3<Real> size() const { return high - low; }
    double volume() const { return size().x() * size().y() * size().z(); }
};

template <class Real>
struct Model {
    explicit Model(const Allocator& source)
        : allocator(source), points(source), triangles(source) {}

    /// Of the points that triangles use.
    Bounds<Real> bounds() const {
        Bounds<Real> box;
        for (const Corners& corners : triangles) {
            for (const std::uint32_t corner : corners) box.add(points[corner]);
        }
        return box;
    }

    /// Twice the area, along the normal.
    Vec3<Real> normal(const Corners& t) const {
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
    /// In a cavity's boundary, the triangles from this one on span the openings.
    std::size_t first_opening = ~std::size_t{0};
};

template <class T, class Index>
Status validate_mesh(View<const Vec3<T>> vertices, View<const Index> indices) {
    if (indices.size() > 3 * max_mesh_triangles || vertices.size() > 3 * max_mesh_triangles) {
        return Error(ErrorCode::limit_exceeded,
                     "the mesh is larger than max_mesh_triangles (4,000,000)");
    }
    if (indices.empty()) return Error(ErrorCode::degenerate, "the mesh has no triangles");
    if (indices.size() % 3 != 0) {
        return Error(ErrorCode::invalid_argument,
                     "the number of indices is not a multiple of three");
    }
    for (std::size_t i = 0; i < indices.size(); ++i) {
        if (indices[i] >= vertices.size()) {
            return Error(ErrorCode::out_of_range,
                         "an index is out of range: there is no such vertex", i);
        }
        if (!is_finite(vertices[indices[i]])) {
            return Error(ErrorCode::invalid_argument, "a vertex is not finite", indices[i]);
        }
    }
    return {};
}

/// `axes` holds the new x, y and z as columns.
template <class Real, class T, class Index>
Model<Real> turned_model(View<const Vec3<T>> vertices, View<const Index> indices,
                         const Mat3<Real>& axes, const Allocator& allocator) {
    Model<Real> model(allocator);
    model.points.assign(vertices.size(), Vec3<Real>::Zero());
    model.triangles.resize(indices.size() / 3);
    for (std::size_t i = 0; i < indices.size(); ++i) {
        model.triangles[i / 3][i % 3] = indices[i];
        model.points[indices[i]] =
            multiply_transposed(axes, vertices[indices[i]].template cast<Real>());
    }
    return model;
}

/// Which of a set's members belong together (Tarjan's union-find, with path halving).
class Partition {
public:
    Partition(std::size_t size, const Allocator& allocator) : parent_(size, 0, allocator) {
        for (std::size_t i = 0; i < size; ++i) parent_[i] = static_cast<std::uint32_t>(i);
    }

    std::uint32_t root(std::uint32_t member) {
        while (parent_[member] != member) member = parent_[member] = parent_[parent_[member]];
        return member;
    }

    /// Puts the group whose root is `absorbed` into that of `kept`.
    void join(std::uint32_t kept, std::uint32_t absorbed) { parent_[absorbed] = kept; }

private:
    Buffer<std::uint32_t> parent_;
};

} // namespace detail::cavity
} // namespace ambient
