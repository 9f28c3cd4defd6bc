// The closed boundary of a region, and the openings in it.
#pragma once

#include <ambient/core/detail/disjoint_sets.hpp>
#include <ambient/geometry/detail/meshing/model.hpp>

namespace ambient::detail::meshing {

using OpeningIndex = std::uint16_t;
inline constexpr OpeningIndex no_opening = 0xffff;

/// Either it lies in the plane where dot(normal, x) is `offset`, or it spans its rim, wherever that
/// is.
template <class Real>
struct Opening {
    Vec3<Real> normal;
    double offset;
    bool is_flat;
};

/// A point at the end of a thin wall, where the wall's planes don't tell where it belongs.
template <class Real>
struct Ridge {
    std::uint32_t point;
    Vec3<Real> outward;
};

/// In cells.
template <class Real>
struct Boundary {
    explicit Boundary(const Allocator& allocator)
        : mesh(allocator), openings(allocator), opening_at(allocator), ridges(allocator) {}

    bool is_free(std::uint32_t point) const {
        return opening_at[point] != no_opening && !openings[opening_at[point]].is_flat;
    }

    /// For each point, whether a wall's triangle has it.
    Buffer<std::uint8_t> points_on_walls() const {
        Buffer<std::uint8_t> on_wall(mesh.points.size(), 0, mesh.allocator);
        for (std::size_t t = 0; t < mesh.first_opening; ++t) {
            for (const std::uint32_t corner : mesh.triangles[t]) on_wall[corner] = 1;
        }
        return on_wall;
    }

    template <class Test>
    void drop_triangles_if(const Test& test) {
        Buffer<Corners>& triangles = mesh.triangles;
        const auto walls_end = triangles.begin() + static_cast<std::ptrdiff_t>(mesh.first_opening);
        mesh.first_opening -=
            static_cast<std::size_t>(std::count_if(triangles.begin(), walls_end, test));
        triangles.erase(std::remove_if(triangles.begin(), triangles.end(), test), triangles.end());
    }

    Model<Real> mesh;
    Buffer<Opening<Real>> openings;
    Buffer<Deferred<OpeningIndex, Real>> opening_at; ///< For each point.
    Buffer<Ridge<Real>> ridges;
};

/// Joins the points that the triangles from `first` on connect.
template <class Real>
DisjointSets connected_points(const Model<Real>& mesh, std::size_t first) {
    DisjointSets sets(mesh.points.size(), mesh.allocator);
    for (std::size_t t = first; t < mesh.triangles.size(); ++t) {
        const Corners& corners = mesh.triangles[t];
        sets.join(sets.root(corners[0]), sets.root(corners[1]));
        sets.join(sets.root(corners[0]), sets.root(corners[2]));
    }
    return sets;
}

/// Drops specks, and if there is an opening, the separate bodies that have none.
template <class Real>
void drop_stray_shells(Boundary<Real>& boundary) {
    const Model<Real>& mesh = boundary.mesh;
    DisjointSets shells = connected_points(mesh, 0);
    Buffer<Deferred<double, Real>> volumes(mesh.points.size(), 0, mesh.allocator);
    Buffer<std::uint32_t> sizes(mesh.points.size(), 0, mesh.allocator);
    Buffer<std::uint8_t> is_open(mesh.points.size(), 0, mesh.allocator);
    for (std::size_t t = 0; t < mesh.triangles.size(); ++t) {
        const Corners& corners = mesh.triangles[t];
        const std::uint32_t shell = shells.root(corners[0]);
        volumes[shell] += dot(mesh.normal(corners), mesh.points[corners[0]]) / 6;
        ++sizes[shell];
        if (t >= mesh.first_opening) is_open[shell] = 1;
    }
    const bool any_open = mesh.first_opening < mesh.triangles.size();
    boundary.drop_triangles_if([&](const Corners& corners) {
        const std::uint32_t shell = shells.root(corners[0]);
        return (sizes[shell] < 100 && std::abs(volumes[shell]) < 3) ||
               (any_open && is_open[shell] == 0 && volumes[shell] > 0);
    });
}

/// Lets each opening that isn't flat relax toward a soap film on its rim.
template <class Real>
void relax_openings(Boundary<Real>& boundary, int rounds) {
    Model<Real>& mesh = boundary.mesh;
    const Buffer<std::uint8_t> on_wall = boundary.points_on_walls();
    Buffer<Deferred<std::pair<std::uint32_t, std::uint32_t>, Real>> pulls(mesh.allocator);
    for (std::size_t t = mesh.first_opening; t < mesh.triangles.size(); ++t) {
        for (std::size_t k = 0; k < 3; ++k) {
            const std::uint32_t point = mesh.triangles[t][k];
            if (on_wall[point] == 0 && boundary.is_free(point))
                pulls.emplace_back(point, mesh.triangles[t][(k + 1) % 3]);
        }
    }
    std::sort(pulls.begin(), pulls.end());
    for (int round = 0; round < rounds; ++round) {
        for (std::size_t first = 0, end = 0; first < pulls.size(); first = end) {
            Vec3<Real> sum = Vec3<Real>::Zero();
            for (; end < pulls.size() && pulls[end].first == pulls[first].first; ++end)
                sum += mesh.points[pulls[end].second];
            mesh.points[pulls[first].first] = sum / static_cast<double>(end - first);
        }
    }
}

} // namespace ambient::detail::meshing
