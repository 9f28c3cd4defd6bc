// From an open model to the closed boundary of the space that holds liquid at any tilt.
#pragma once

#include <ambient/vessel/detail/cavity/crests.hpp>
#include <ambient/vessel/detail/cavity/open_space.hpp>
#include <ambient/vessel/detail/cavity/rims.hpp>
#include <ambient/vessel/detail/cavity/thinning.hpp>

namespace ambient::detail::cavity {

/// The heights of a model's corners.
class CornerHeights {
public:
    template <class Real>
    explicit CornerHeights(const Model<Real>& model) : heights_(model.allocator) {
        for (const Corners& corners : model.triangles) {
            for (const std::uint32_t corner : corners) heights_.push_back(model.points[corner].z());
        }
        std::sort(heights_.begin(), heights_.end());
    }

    /// Rims are made of corners, so a level that is known to lie between two heights is most likely
    /// the height that most corners there share.
    double level_between(double low, double high, double cell, const Sampling& sampling) const {
        double level = (low + high) / 2;
        std::ptrdiff_t most = 0;
        auto from =
            std::lower_bound(heights_.begin(), heights_.end(), low - 1.01 * sampling.reach * cell);
        while (from != heights_.end() && *from <= high) {
            const auto to = std::upper_bound(from, heights_.end(), *from + 1e-4 * cell);
            if (to - from >= most) {
                most = to - from;
                level = *from;
            }
            from = to;
        }
        return level;
    }

private:
    Buffer<double> heights_;
};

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
    OpenSpace<Real> space(filling,
                          Buffer<double>(scan.lattice.count(2), 0, scan.lattice.allocator()));
    space.follow_rims(true, stages);
    found = {found.low.cwiseMin(space.added_bounds().low),
             found.high.cwiseMax(space.added_bounds().high)};
    return with_margin();
}

/// The height at which the main basin spills, to a small share of a cell.
template <class Real>
std::optional<double> spill_height(const Scan<Real>& scan, const CornerHeights& corners,
                                   Stages& stages) {
    if (scan.drainage.basins().empty()) return std::nullopt;
    const Lattice<Real>& lattice = scan.lattice;
    constexpr int parts = 24;
    Buffer<double> layers(lattice.allocator());
    for (Node layer = 0; layer < lattice.count(2); ++layer) {
        layers.push_back(lattice.height(layer));
        for (int i = 1; layer + 1 == scan.drainage.basins()[0].spill_layer && i < parts; ++i)
            layers.push_back(lattice.height(layer) + lattice.cell().z() * i / parts);
    }
    const Scan<Real> finer(lattice.model(), scan.box, scan.sampling, layers, stages);
    if (finer.drainage.basins().empty()) return std::nullopt;
    const Node layer = finer.drainage.basins()[0].spill_layer;
    return corners.level_between(layers[layer - 1], layers[layer], lattice.cell().z(),
                                 scan.sampling);
}

template <class Real>
Boundary<Real> boundary_of(const OpenSpace<Real>& space, const Thinning& goal, Stages& stages) {
    Boundary<Real> boundary = contour_of(
        space.region(), [&](Face<Real>& face) { space.place(face); }, stages);
    if (!space.tilts().empty()) {
        snap_ridges(boundary, *space.region().lattice);
        relax_openings(boundary, 4);
        // What lies past the rims is about to go, so its edge needn't be kept well.
        thin(boundary, {goal.unnoticed, goal.tolerable, 2 * goal.most_triangles, 0.05}, stages);
        trim_to_rims(boundary, space.tilts(), 1.5 * space.overshoot, stages);
        relax_openings(boundary, 200);
    }
    thin(boundary, goal, stages);
    return boundary;
}

/// Nothing if the survey's basin is gone at a closer look.
template <class Real>
std::optional<Model<Real>> traced_cavity(const Scan<Real>& survey, Stages& stages) {
    const Model<Real>& model = survey.lattice.model();
    const Sampling& sampling = survey.sampling;
    const CornerHeights corners(model);
    const std::optional<BoundingBox<Real>> closer = closer_box(survey, stages);
    BoundingBox<Real> box = closer.value_or(survey.box);
    const std::optional<double> spill =
        closer ? spill_height(Scan<Real>(model, box, sampling, stages), corners, stages)
               : spill_height(survey, corners, stages);
    if (!spill) return std::nullopt;

    // A rim that isn't level needs room round it.
    const Vec3<Real> margin = sampling.cell(box) * 2;
    box = {box.low - margin, box.high + margin};
    // A layer just under the spill level catches all of a flared rim.
    const double cell = sampling.cell(box).z();
    const Buffer<double> layers = even_layers(box, sampling, *spill - cell / 8, model.allocator);
    const Scan<Real> scan(model, box, sampling, layers, stages);
    if (scan.drainage.basins().empty()) return std::nullopt;
    const auto in_cells = [&](double height) { return (height - layers[0]) / cell; };
    Node spill_layer = scan.drainage.basins()[0].spill_layer;
    Buffer<double> levels(model.allocator);
    for (Node layer = 0; layer + 1 < layers.size(); ++layer) {
        const double low = layers[layer], high = layers[layer + 1];
        const bool at_spill = low < *spill && *spill < high;
        levels.push_back(in_cells(
            at_spill ? *spill : (std::max)(low, corners.level_between(low, high, cell, sampling))));
        // These layers may straddle a slit that the closer ones found.
        if (at_spill) spill_layer = (std::min)(spill_layer, layer + 1);
    }

    const Filling<Real> filling(scan, spill_layer);
    OpenSpace<Real> space(filling, levels);
    space.follow_rims(false, stages);
    Boundary<Real> boundary = boundary_of(space, thinning_for(sampling), stages);
    settle_lip(boundary, levels[spill_layer - 1]);
    relax_openings(boundary, 100);
    if (boundary.mesh.triangles.empty()) return std::nullopt;
    return in_model_units(std::move(boundary), scan.lattice);
}

/// The same, in a number of triangles that a shape can work with.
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
