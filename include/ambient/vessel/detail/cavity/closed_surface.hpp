// Takes a model that is one surface as a sealed interior, triangle for triangle.
#pragma once

#include <ambient/vessel/cavity/model.hpp>

#include <algorithm>
#include <optional>
#include <tuple>

namespace ambient::detail::cavity {

/// Joins points that coincide, and drops triangles that are doubled or have a repeated corner. The
/// corners end up sorted, so the winding is lost.
template <class Real>
Model<Real> welded(const Model<Real>& model) {
    Buffer<std::uint32_t> order(model.allocator), renamed(model.points.size(), 0, model.allocator);
    for (const Corners& corners : model.triangles) {
        for (const std::uint32_t corner : corners) {
            if (renamed[corner]++ == 0) order.push_back(corner);
        }
    }
    const auto key = [&](std::uint32_t i) {
        return std::make_tuple(model.points[i].x(), model.points[i].y(), model.points[i].z(), i);
    };
    std::sort(order.begin(), order.end(), [&](auto a, auto b) { return key(a) < key(b); });
    Model<Real> result(model.allocator);
    for (const std::uint32_t i : order) {
        if (result.points.empty() || result.points.back() != model.points[i])
            result.points.push_back(model.points[i]);
        renamed[i] = static_cast<std::uint32_t>(result.points.size() - 1);
    }
    for (Corners corners : model.triangles) {
        for (std::uint32_t& corner : corners) corner = renamed[corner];
        std::sort(corners.begin(), corners.end());
        if (corners[0] != corners[1] && corners[1] != corners[2])
            result.triangles.push_back(corners);
    }
    std::sort(result.triangles.begin(), result.triangles.end());
    result.triangles.erase(std::unique(result.triangles.begin(), result.triangles.end()),
                           result.triangles.end());
    return result;
}

/// Whether every edge is run as often one way as the other.
template <class Real>
bool is_closed(const Model<Real>& model) {
    const auto sides = sorted_sides(model);
    int balance = 0;
    for (std::size_t i = 0; i < sides.size(); ++i) {
        if (i > 0 && !sides[i].same_edge(sides[i - 1]) && balance != 0) return false;
        if (sides[i].low != sides[i].high) balance += sides[i].rising ? 1 : -1;
    }
    return balance == 0;
}

/// Spans each hole with a fan from its centre.
template <class Real>
void fill_holes(Model<Real>& model, const Buffer<Deferred<Side, Real>>& rim) {
    DisjointSets holes(model.points.size(), model.allocator);
    for (const Side& side : rim) holes.join(holes.root(side.low), holes.root(side.high));
    Buffer<std::uint32_t> centre(model.points.size(), 0, model.allocator), count = centre;
    for (const Side& side : rim) {
        const std::uint32_t hole = holes.root(side.low);
        if (count[hole]++ == 0) {
            centre[hole] = static_cast<std::uint32_t>(model.points.size());
            model.points.push_back(Vec3<Real>::Zero());
        }
        Vec3<Real>& mean = model.points[centre[hole]];
        mean += ((model.points[side.low] + model.points[side.high]) / 2 - mean) /
                static_cast<double>(count[hole]);
        model.triangles.push_back(side.rising ? Corners{side.high, side.low, centre[hole]}
                                              : Corners{side.low, side.high, centre[hole]});
    }
}

template <class Real>
double enclosed_volume(const Model<Real>& model) {
    double volume = 0;
    for (const Corners& t : model.triangles)
        volume += dot(model.normal(t), model.points[t[0]] - model.points[0]) / 6;
    return volume;
}

/// The model wound outward, with its holes filled; nothing unless it is one two-sided manifold.
template <class Real>
std::optional<Model<Real>> closed_surface(const Model<Real>& source) {
    Model<Real> model = welded(source);
    if (model.triangles.empty()) return std::nullopt;
    const auto sides = sorted_sides(model);
    // Member 2t is triangle t as it is, and 2t + 1 the same reversed.
    DisjointSets windings(2 * model.triangles.size(), model.allocator);
    Buffer<Deferred<Side, Real>> rim(model.allocator);
    for (std::size_t i = 0; i < sides.size(); ++i) {
        const auto shared_with = [&](std::size_t j) {
            return j < sides.size() && sides[i].same_edge(sides[j]);
        };
        if (shared_with(i + 2)) return std::nullopt;
        if (!shared_with(i + 1)) {
            rim.push_back(sides[i]);
            continue;
        }
        const Side &a = sides[i], &b = sides[i + 1];
        for (const std::uint32_t reversed : {0U, 1U}) {
            windings.join(
                windings.root(2 * a.triangle + reversed),
                windings.root(2 * b.triangle + (a.rising == b.rising ? 1 - reversed : reversed)));
        }
        ++i;
    }
    const auto agrees = [&](std::uint32_t member) {
        return windings.root(member) == windings.root(0);
    };
    for (std::uint32_t t = 0; t < model.triangles.size(); ++t) {
        if (agrees(2 * t) == agrees(2 * t + 1)) return std::nullopt;
        if (!agrees(2 * t)) std::swap(model.triangles[t][0], model.triangles[t][1]);
    }
    for (Side& side : rim) side.rising = side.rising == agrees(2 * side.triangle);
    fill_holes(model, rim);
    model.drop_unused_points();
    if (enclosed_volume(model) < 0) {
        for (Corners& corners : model.triangles) std::swap(corners[0], corners[1]);
    }
    return model;
}

} // namespace ambient::detail::cavity
