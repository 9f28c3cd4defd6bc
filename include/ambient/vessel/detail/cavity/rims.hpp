// Cuts a boundary that goes a little past the model's rims back to the rims themselves.
#pragma once

#include <ambient/core/random.hpp>
#include <ambient/geometry/detail/meshing/boundary.hpp>
#include <ambient/geometry/detail/meshing/stages.hpp>
#include <ambient/vessel/detail/cavity/standing.hpp>
#include <ambient/vessel/detail/shapes/mesh_pools.hpp>

namespace ambient::detail::cavity {

/// Those of `triangles` on which no liquid stands at any of `tilts`, or at many more.
template <class Real>
Buffer<std::uint32_t> never_wet(Model<Real> mesh, Buffer<std::uint32_t> triangles,
                                Buffer<Vec3<Real>> tilts, Stages& stages) {
    constexpr float film = 0.15F; // In cells: less is the contour's own roughness.
    Random random;
    tilts.push_back(Vec3<Real>::UnitZ());
    for (int i = 0; i < 100; ++i) tilts.push_back(random.direction<Real>());
    mesh.drop_unused_points();
    using Single = Deferred<float, Real>;
    const MeshBody<Single> body(interior_of<Single, Real>(mesh, Mat3<Real>::Identity()),
                                mesh.allocator);
    stages.begin(0.1);
    double done = 0;
    for (const Vec3<Real>& tilt : tilts) {
        const Vec3<Single> up = tilt.template cast<Single>();
        if (!stages.advance(++done / static_cast<double>(tilts.size()))) break;
        const MeshPools<Single> pools(body, up);
        const auto is_wet = [&](std::uint32_t t) {
            const auto height = [&](std::size_t k) {
                return dot(up, body.local(mesh.triangles[t][k]));
            };
            return pools.level_over(t) > (std::min)({height(0), height(1), height(2)}) + film;
        };
        triangles.erase(std::remove_if(triangles.begin(), triangles.end(), is_wet),
                        triangles.end());
    }
    return triangles;
}

/// The walls' triangles that lie within `reach` of the rim of an opening that isn't flat.
template <class Real>
Buffer<std::uint32_t> triangles_by_rims(const Boundary<Real>& boundary, double reach) {
    const Model<Real>& mesh = boundary.mesh;
    Buffer<std::pair<Vec3<Real>, Vec3<Real>>> rim(mesh.allocator);
    BoundingBox<Real> box;
    for (std::size_t t = 0; t < mesh.first_opening; ++t) {
        for (std::size_t k = 0; k < 3; ++k) {
            const std::uint32_t from = mesh.triangles[t][k], to = mesh.triangles[t][(k + 1) % 3];
            if (!boundary.is_free(from) || !boundary.is_free(to)) continue;
            rim.emplace_back(mesh.points[from], mesh.points[to] - mesh.points[from]);
            box.add(mesh.points[from]);
        }
    }
    const auto is_by_rim = [&](const Vec3<Real>& point) {
        if ((box.low - point).cwiseMax(point - box.high).maxCoeff() > reach) return false;
        return std::any_of(rim.begin(), rim.end(), [&](const auto& edge) {
            const Vec3<Real> offset = point - edge.first, &side = edge.second;
            const Vec3<Real> gap =
                offset - side * std::clamp(dot(offset, side) / (dot(side, side) + 1e-30), 0.0, 1.0);
            return dot(gap, gap) < reach * reach;
        });
    };
    Buffer<std::uint32_t> found(mesh.allocator);
    for (std::uint32_t t = 0; t < mesh.first_opening; ++t) {
        const auto at = [&](std::size_t k) { return mesh.points[mesh.triangles[t][k]]; };
        if (is_by_rim((at(0) + at(1) + at(2)) / 3) && is_by_rim(at(0)) && is_by_rim(at(1)) &&
            is_by_rim(at(2)))
            found.push_back(t);
    }
    return found;
}

/// Adds to each opening that isn't flat the wall within `reach` of it that is never wet.
template <class Real>
void trim_to_rims(Boundary<Real>& boundary, const Buffer<Vec3<Real>>& tilts, double reach,
                  Stages& stages) {
    Model<Real>& mesh = boundary.mesh;
    if (mesh.first_opening >= mesh.triangles.size()) return;
    Buffer<std::uint8_t> may_go(mesh.triangles.size(), 0, mesh.allocator);
    for (std::size_t t = mesh.first_opening; t < mesh.triangles.size(); ++t)
        may_go[t] = boundary.is_free(mesh.triangles[t][0]) ? 1 : 0;
    for (const std::uint32_t t : never_wet(mesh, triangles_by_rims(boundary, reach), tilts, stages))
        may_go[t] = 1;
    const auto sides = sorted_sides(mesh);
    // The last member stands for the openings.
    const auto opening = static_cast<std::uint32_t>(mesh.triangles.size());
    DisjointSets patches(opening + 1, mesh.allocator);
    const auto patch_of = [&](std::uint32_t t) {
        return patches.root(t < mesh.first_opening ? t : opening);
    };
    for (std::size_t i = 0; i + 1 < sides.size(); ++i) {
        const std::uint32_t a = sides[i].triangle, b = sides[i + 1].triangle;
        if (sides[i].same_edge(sides[i + 1]) && may_go[a] + may_go[b] == 2)
            patches.join(patch_of(a), patch_of(b));
    }
    std::size_t walls = 0;
    for (std::uint32_t t = 0; t < mesh.first_opening; ++t) {
        if (patch_of(t) != patch_of(opening)) {
            std::swap(mesh.triangles[walls++], mesh.triangles[t]);
            continue;
        }
        for (const std::uint32_t corner : mesh.triangles[t])
            boundary.opening_at[corner] = static_cast<OpeningIndex>(boundary.openings.size() - 1);
    }
    mesh.first_opening = walls;
}

/// Makes the lowest point of the openings the upright spill level, which is known more exactly.
template <class Real>
void settle_lip(Boundary<Real>& boundary, double spill_level) {
    Model<Real>& mesh = boundary.mesh;
    Vec3<Real>* lowest = nullptr;
    for (std::size_t t = mesh.first_opening; t < mesh.triangles.size(); ++t) {
        for (const std::uint32_t corner : mesh.triangles[t]) {
            Vec3<Real>& point = mesh.points[corner];
            if (boundary.is_free(corner)) point.z() = (std::max)(point.z(), spill_level);
            if (lowest == nullptr || point.z() < lowest->z()) lowest = &point;
        }
    }
    if (lowest != nullptr && lowest->z() > spill_level && lowest->z() < spill_level + 1.5)
        lowest->z() = spill_level;
}

} // namespace ambient::detail::cavity
