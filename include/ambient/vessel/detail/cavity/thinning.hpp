// From a contour, in cells, to the few triangles that a shape keeps.
#pragma once

#include <ambient/geometry/detail/meshing/contour.hpp>
#include <ambient/geometry/detail/meshing/simplify.hpp>
#include <ambient/vessel/detail/cavity/closed_surface.hpp>

namespace ambient::detail::cavity {

/// Few enough for a mesh's drainage to be worked out on the stack.
inline constexpr std::size_t boundary_triangles = 2400;
/// A hollow smaller than this share of the model's box is a dent, not a cavity.
inline constexpr double least_share_of_box = 3e-4;

inline Thinning thinning_for(const Sampling& sampling) {
    // As shares of the model's size. A wall with many holes keeps its form, and more triangles.
    const double unnoticed = 1.5e-4, tolerable = 4e-3;
    // A rim sets the level of all the liquid, so it weighs more than a strip of wall.
    return {unnoticed * sampling.resolution, tolerable * sampling.resolution, boundary_triangles,
            8};
}

template <class Real>
void thin(Boundary<Real>& boundary, const Thinning& goal, Stages& stages) {
    Simplifier<Real>(boundary, goal, stages).run();
    drop_stray_shells(boundary);
}

template <class Real>
Model<Real> in_model_units(Boundary<Real> boundary, const Lattice<Real>& lattice) {
    boundary.mesh.drop_unused_points();
    for (Vec3<Real>& point : boundary.mesh.points) point = lattice.from_cells(point);
    return std::move(boundary.mesh);
}

/// `place(Face&)` moves the faces that don't lie on the model's triangles.
template <class Real, class Place>
Boundary<Real> contour_of(const Region<Real>& region, const Place& place, Stages& stages) {
    Contour<Real> contour(region, stages);
    for (Face<Real>& face : contour.faces()) place(face);
    return contour.boundary();
}

/// The same, thinned and in the model's units.
template <class Real, class Place>
Model<Real> mesh_of(const Region<Real>& region, const Sampling& sampling, const Place& place,
                    Stages& stages) {
    Boundary<Real> boundary = contour_of(region, place, stages);
    thin(boundary, thinning_for(sampling), stages);
    return in_model_units(std::move(boundary), *region.lattice);
}

/// A slit about one cell wide comes out as a sponge, which no thinning helps. It vanishes from a
/// coarser lattice, so `trace(Sampling)` is tried on those, as long as the space stays the same.
template <class Real, class Trace>
Model<Real> without_sponge(Model<Real> space, Sampling sampling, const Trace& trace) {
    const auto lip_of = [](const Model<Real>& mesh) {
        double lip = mesh.bounds().high.z();
        for (std::size_t t = mesh.first_opening; t < mesh.triangles.size(); ++t) {
            for (const std::uint32_t corner : mesh.triangles[t])
                lip = (std::min)(lip, mesh.points[corner].z());
        }
        return lip;
    };
    const double volume = enclosed_volume(space), lip = lip_of(space),
                 height = space.bounds().size().z();
    for (int i = 0;
         i < 4 && space.triangles.size() > boundary_triangles && sampling.resolution > 40; ++i) {
        sampling = {sampling.resolution * 7 / 10, sampling.reach * 0.7};
        std::optional<Model<Real>> other = trace(sampling);
        if (!other || std::abs(enclosed_volume(*other) - volume) > 0.01 * volume ||
            std::abs(lip_of(*other) - lip) > 0.003 * height)
            break;
        if (other->triangles.size() < space.triangles.size()) space = *std::move(other);
    }
    return space;
}

} // namespace ambient::detail::cavity
