// From an open model to the closed boundary of the space that holds liquid at any tilt.
#pragma once

#include <ambient/vessel/detail/cavity/cracks.hpp>
#include <ambient/vessel/detail/cavity/crests.hpp>
#include <ambient/vessel/detail/cavity/open_space.hpp>
#include <ambient/vessel/detail/cavity/rims.hpp>
#include <ambient/vessel/detail/cavity/spill_height.hpp>
#include <ambient/vessel/detail/cavity/thinning.hpp>

namespace ambient::detail::cavity {

/// A box round the cavity, where a long handle or a floor would otherwise use up the resolution.
template <class Real>
std::optional<BoundingBox<Real>> closer_box(const Scan<Real>& scan, Stages& stages) {
    const Filling<Real> filling(scan);
    BoundingBox<Real> found;
    for (RunIndex run = 0; run < scan.runs.size(); ++run) {
        if (!filling.holds(run)) continue;
        const Run& nodes = scan.runs[run];
        found.add(Vec3<Real>(nodes.first, nodes.y, nodes.z));
        found.add(Vec3<Real>(nodes.last, nodes.y, nodes.z));
    }
    const auto with_margin = [&]() -> std::optional<BoundingBox<Real>> {
        // Passages too fine for this lattice may lead further, so a box is cut well clear.
        const Vec3<Real> margin = Vec3<Real>::Constant(3) + found.size() / 4;
        const BoundingBox<Real> box{
            scan.lattice.from_cells(found.low - margin).cwiseMax(scan.box.low),
            scan.lattice.from_cells(found.high + margin).cwiseMin(scan.box.high)};
        if (box.size().cwiseQuotient(scan.box.size()).minCoeff() > 0.7) return std::nullopt;
        return box;
    };
    if (!with_margin()) return std::nullopt;
    OpenSpace<Real> space(filling, Buffer<Deferred<double, Real>>(scan.lattice.count(2), 0,
                                                                  scan.lattice.allocator()));
    space.follow_rims(true, stages);
    found = {found.low.cwiseMin(space.added_bounds().low),
             found.high.cwiseMax(space.added_bounds().high)};
    return with_margin();
}

template <class Real>
Boundary<Real> boundary_of(const OpenSpace<Real>& space, const Thinning& goal, Stages& stages) {
    Boundary<Real> boundary = contour_of(
        space.region(), [&](Face<Real>& face) { space.place(face); }, stages);
    if (!space.tilts().empty()) {
        snap_ridges(boundary, *space.region().lattice);
        relax_openings(boundary, 4);
        // What lies past the rims is about to go, so its edge needn't be kept well.
        thin(boundary, {goal.unnoticed, goal.tolerable, 2 * goal.most_triangles, 0.5}, stages);
        trim_to_rims(boundary, space.tilts(), 1.5 * space.overshoot, stages);
        relax_openings(boundary, 200);
    }
    thin(boundary, goal, stages);
    return boundary;
}

/// The cavity of a scan that has a basin, which spills at the height `spill`.
template <class Real>
std::optional<Model<Real>> cavity_in(const Scan<Real>& scan, double spill,
                                     const CornerHeights<Real>& corners, Stages& stages) {
    const Lattice<Real>& lattice = scan.lattice;
    Node spill_layer = scan.drainage.basins()[0].spill_layer;
    Buffer<Deferred<double, Real>> levels(lattice.allocator());
    for (Node layer = 0; layer + 1 < lattice.count(2); ++layer) {
        const double low = lattice.height(layer), high = lattice.height(layer + 1);
        const bool at_spill = low < spill && spill < high;
        const double height =
            at_spill ? spill
                     : (std::max)(low, corners.level_between(low, high, lattice.cell().z(),
                                                             scan.sampling));
        levels.push_back(lattice.to_cells({0, 0, height}).z());
        // These layers may straddle a slit that the closer ones found.
        if (at_spill) spill_layer = (std::min)(spill_layer, layer + 1);
    }
    const Filling<Real> filling(scan, spill_layer);
    OpenSpace<Real> space(filling, levels);
    space.follow_rims(false, stages);
    Boundary<Real> boundary = boundary_of(space, thinning_for(scan.sampling), stages);
    settle_lip(boundary, levels[spill_layer - 1]);
    relax_openings(boundary, 100);
    if (boundary.mesh.triangles.empty()) return std::nullopt;
    Model<Real> cavity = in_model_units(std::move(boundary), lattice);
    seal_cracks(cavity);
    return cavity;
}

/// The same on a lattice made to suit it. Nothing unless that holds as much as `volumes` allows.
template <class Real>
std::optional<Model<Real>> fitted_cavity(const Scan<Real>& first,
                                         const CornerHeights<Real>& corners,
                                         const std::pair<double, double>& volumes, Stages& stages) {
    const auto spill = spill_height(first, corners, volumes, stages);
    if (!spill) return std::nullopt;
    // A rim that isn't level needs room round it.
    const Vec3<Real> margin = first.lattice.cell() * 2;
    const BoundingBox<Real> box{first.box.low - margin, first.box.high + margin};
    // A layer just under the spill level catches all of a flared rim.
    const double last_layer = *spill - first.sampling.cell(box).z() / 8;
    const Scan<Real> scan(first.lattice.model(), box, first.sampling,
                          even_layers(box, first.sampling, last_layer, first.lattice.allocator()),
                          stages);
    if (!scan.holds(volumes)) return std::nullopt;
    return cavity_in(scan, *spill, corners, stages);
}

/// A closer look may leak by a gap that the survey stepped over. The gaps are then closed, or in
/// the end the survey's own lattice is used, so that looking closer never loses the cavity.
template <class Real>
std::optional<Model<Real>> traced_cavity(const Scan<Real>& survey, Stages& stages) {
    const Model<Real>& model = survey.lattice.model();
    const CornerHeights<Real> corners(model);
    const Basin& basin = survey.drainage.basins()[0];
    const double held = survey.held_volume();
    const double depth = basin.spill_layer - survey.runs[basin.seed].z;
    const double least =
        basin.volume * depth / (depth + 2) / gain_worth_closing(survey.sampling.resolution);
    const std::pair<double, double> alike{least * survey.lattice.cell_volume(), 1.5 * held};
    const auto attempt = [&](const BoundingBox<Real>& box, const Sampling& sampling, double most) {
        return fitted_cavity(Scan<Real>(model, box, sampling, stages), corners, {alike.first, most},
                             stages);
    };
    const Sampling loose = loose_sampling(survey.sampling.resolution);
    const bool may_loosen = survey.sampling.reach < loose.reach;
    std::optional<Model<Real>> cavity;
    if (const std::optional<BoundingBox<Real>> closer = closer_box(survey, stages)) {
        // Its cells are finer, and may find more behind a narrow passage.
        cavity = attempt(*closer, survey.sampling, largest<double>);
        if (!cavity && may_loosen) cavity = attempt(*closer, loose, largest<double>);
    }
    if (!cavity) cavity = fitted_cavity(survey, corners, alike, stages);
    if (!cavity && may_loosen) cavity = attempt(survey.box, loose, alike.second);
    if (cavity) return cavity;
    const double low = survey.lattice.height(basin.spill_layer - 1),
                 cell = survey.lattice.cell().z();
    return cavity_in(survey, corners.level_between(low, low + cell, cell, survey.sampling), corners,
                     stages);
}

/// That of a survey which has a basin, in a number of triangles that a shape can work with.
template <class Real>
std::optional<Model<Real>> open_cavity(const Scan<Real>& survey, Stages& stages) {
    std::optional<Model<Real>> cavity = traced_cavity(survey, stages);
    if (!cavity) return cavity;
    const auto coarser = [&](const Sampling& sampling) {
        const Scan<Real> scan(survey.lattice.model(), survey.box, sampling, stages);
        return scan.drainage.basins().empty() ? std::nullopt : traced_cavity(scan, stages);
    };
    return without_sponge(*std::move(cavity), survey.sampling, coarser);
}

} // namespace ambient::detail::cavity
