// Finds the cork, cap or lid of a model that has it as a separate part.
#pragma once

#include <ambient/geometry/detail/meshing/boundary.hpp>
#include <ambient/vessel/detail/cavity/rays.hpp>

namespace ambient::detail::cavity {

/// Joins the points of each connected part. Points that coincide count as one.
template <class Real>
DisjointSets parts_of(const Model<Real>& model) {
    DisjointSets parts = connected_points(model, 0);
    Buffer<std::uint32_t> order(model.allocator);
    for (const Corners& corners : model.triangles)
        order.insert(order.end(), corners.begin(), corners.end());
    const auto key = [&](std::uint32_t i) {
        return std::make_tuple(model.points[i].x(), model.points[i].y(), model.points[i].z(), i);
    };
    std::sort(order.begin(), order.end(), [&](auto a, auto b) { return key(a) < key(b); });
    for (std::size_t i = 1; i < order.size(); ++i) {
        if (model.points[order[i - 1]] == model.points[order[i]])
            parts.join(parts.root(order[i - 1]), parts.root(order[i]));
    }
    return parts;
}

/// The triangles, in order, of the parts that lie straight above `point`, other than the body,
/// which is the part with the most area. A modelled liquid is among them.
template <class Real>
Buffer<std::uint32_t> parts_above(const Model<Real>& model, const Vec3<Real>& point) {
    DisjointSets parts = parts_of(model);
    const auto part_of = [&](std::size_t triangle) {
        return parts.root(model.triangles[triangle][0]);
    };
    Buffer<Deferred<double, Real>> areas(model.points.size(), 0, model.allocator);
    for (std::size_t t = 0; t < model.triangles.size(); ++t)
        areas[part_of(t)] += length(model.normal(model.triangles[t]));
    Buffer<std::uint8_t> is_above(model.points.size(), 0, model.allocator);
    for_each_on_line<Real>(model, point, Vec3<Real>::UnitZ(),
                           [&](std::size_t triangle, double height) {
                               if (height > 0) is_above[part_of(triangle)] = 1;
                           });
    is_above[static_cast<std::size_t>(std::max_element(areas.begin(), areas.end()) -
                                      areas.begin())] = 0;
    Buffer<std::uint32_t> found(model.allocator);
    for (std::uint32_t t = 0; t < model.triangles.size(); ++t) {
        if (is_above[part_of(t)] != 0) found.push_back(t);
    }
    return found;
}

/// `triangles` is in order.
template <class Real>
Model<Real> without(Model<Real> model, const Buffer<std::uint32_t>& triangles) {
    std::size_t kept = 0, dropped = 0;
    for (std::size_t t = 0; t < model.triangles.size(); ++t) {
        if (dropped < triangles.size() && triangles[dropped] == t) {
            ++dropped;
        } else {
            model.triangles[kept++] = model.triangles[t];
        }
    }
    model.triangles.resize(kept);
    return model;
}

} // namespace ambient::detail::cavity
