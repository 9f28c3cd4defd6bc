// The space that a closed model shuts in: its modelled inside, or else all of its body.
#pragma once

#include <ambient/vessel/detail/cavity/closed_surface.hpp>
#include <ambient/vessel/detail/cavity/filling.hpp>
#include <ambient/vessel/detail/cavity/thinning.hpp>

namespace ambient::detail::cavity {

/// All that the outside cannot reach, up to the outermost surface.
template <class Real>
Region<Real> solid_region(const Scan<Real>& scan) {
    Region<Real> region = region_of(scan.runs, [&](RunIndex run) { return scan.is_enclosed(run); });
    region.has_inner_walls = false;
    region.ends_outermost = true;
    return region;
}

/// The boundary of a region that ends on the model's triangles all round.
template <class Real>
Model<Real> closed_mesh_of(const Region<Real>& region, const Scan<Real>& scan, Stages& stages) {
    return mesh_of(
        region, scan.sampling, [](Face<Real>&) {}, stages);
}

/// Where the rows along x truly cross a surface, as row * row length + x, in order. Faces that are
/// doubled count once.
template <class Real>
Buffer<Deferred<double, Real>> row_crossings(const Lattice<Real>& lattice, Stages& stages) {
    Buffer<Deferred<double, Real>> places(lattice.allocator());
    stages.begin(0.05);
    lattice.for_each_crossing(stages, [&](const Crossing<Real>& at) {
        if (at.axis == 0 && at.is_exact)
            places.push_back(at.node - at.node % lattice.count(0) + at.point.x());
    });
    std::sort(places.begin(), places.end());
    const auto is_same = [](double a, double b) { return b - a < 0.02; };
    places.erase(std::unique(places.begin(), places.end(), is_same), places.end());
    return places;
}

/// The runs that a line straight up through the middle of a chamber passes.
template <class Real>
Buffer<RunIndex> plumb_runs(const Scan<Real>& scan, RunIndex chamber) {
    Vec2<Real> sum = Vec2<Real>::Zero();
    double count = 0;
    for (RunIndex run = 0; run < scan.runs.size(); ++run) {
        const Run& nodes = scan.runs[run];
        if (scan.drainage.chamber_of(run) != chamber) continue;
        sum += Vec2<Real>((nodes.first + nodes.last) / 2.0, nodes.y) * nodes.length();
        count += nodes.length();
    }
    Buffer<RunIndex> line(scan.lattice.allocator());
    for (Node layer = 0; layer < scan.lattice.count(2); ++layer)
        line.push_back(scan.runs.run_at(static_cast<Node>(sum.x() / count),
                                        static_cast<Node>(sum.y() / count), layer));
    return line;
}

/// For each chamber, whether it is the largest, or nearly as large, or straight over or under that,
/// as the air over a modelled liquid is. Where a cork overlaps the glass is none of those. None is
/// chosen where the wall round it goes on far above: that is a liquid in a solid bottle.
template <class Real>
Buffer<std::uint8_t> main_chambers(const Scan<Real>& scan,
                                   const Buffer<Deferred<double, Real>>& volumes) {
    const auto main =
        static_cast<RunIndex>(std::max_element(volumes.begin(), volumes.end()) - volumes.begin());
    Buffer<std::uint8_t> chosen(volumes.size(), 0, scan.lattice.allocator());
    if (volumes[main] == 0) return chosen;
    const Buffer<RunIndex> line = plumb_runs(scan, main);
    for (RunIndex chamber = 0; chamber < volumes.size(); ++chamber)
        chosen[chamber] = volumes[chamber] > volumes[main] / 5 ? 1 : 0;
    // The wall starts no higher than what it surrounds, and a chamber is named by its lowest run.
    const Node floor = scan.runs[main].z + scan.lattice.count(2) / 10;
    Node wall_above = 0;
    for (const RunIndex run : line) {
        const RunIndex chamber = scan.drainage.chamber_of(run);
        if (volumes[chamber] > volumes[main] / 100) chosen[chamber] = 1;
        const bool is_wall = scan.is_enclosed(run) && scan.runs[chamber].z < floor;
        wall_above = chosen[chamber] != 0 ? 0 : wall_above + (is_wall ? 1 : 0);
    }
    if (wall_above > 0.15 * scan.lattice.count(2)) chosen.assign(chosen.size(), 0);
    return chosen;
}

/// The chambers that lie behind two surfaces or more nearly all round, as the inside of a bottle
/// lies behind both of its glass's. Nothing if they are a small part of the body.
template <class Real>
std::optional<Region<Real>> inside_region(const Scan<Real>& scan, Stages& stages) {
    const auto places = row_crossings(scan.lattice, stages);
    const auto count_before = [&](Node node) {
        return std::lower_bound(places.begin(), places.end(), node) - places.begin();
    };
    Buffer<Deferred<double, Real>> volumes(scan.runs.size(), 0, scan.lattice.allocator()),
        deep = volumes;
    for (RunIndex run = 0; run < scan.runs.size(); ++run) {
        if (!scan.is_enclosed(run)) continue;
        const Run& nodes = scan.runs[run];
        const Node first = scan.runs.first_node(nodes), row = first - nodes.first;
        const auto left = count_before(first) - count_before(row);
        const auto right =
            count_before(row + scan.lattice.count(0)) - count_before(row + nodes.last);
        volumes[scan.drainage.chamber_of(run)] += nodes.length();
        if (left > 1 && right > 1) deep[scan.drainage.chamber_of(run)] += nodes.length();
    }
    for (RunIndex chamber = 0; chamber < scan.runs.size(); ++chamber) {
        if (deep[chamber] < 0.9 * volumes[chamber]) volumes[chamber] = 0;
    }
    const Buffer<std::uint8_t> chosen = main_chambers(scan, volumes);
    const auto is_inside = [&](RunIndex run) { return chosen[scan.drainage.chamber_of(run)] != 0; };
    double total = 0;
    for (RunIndex run = 0; run < scan.runs.size(); ++run)
        total += is_inside(run) ? scan.runs[run].length() : 0;
    if (!(total > 0.15 * scan.drainage.enclosed())) return std::nullopt;
    Region<Real> region = region_of(scan.runs, is_inside);
    region.has_inner_walls = false;
    return region;
}

inline constexpr Error nothing_sealed_in{
    ErrorCode::degenerate,
    "the sealed mesh holds nothing: it is flat, or has holes; try it without sealing"};

/// Everything that a closed model encloses: exactly if it is one surface, or else by a lattice.
template <class Real>
Result<Model<Real>> sealed_interior(const Model<Real>& model, int resolution, Stages& stages) {
    const BoundingBox<Real> box = model.bounds();
    if (std::optional<Model<Real>> surface = closed_surface(model)) {
        if (enclosed_volume(*surface) > 1e-7 * box.volume()) return *std::move(surface);
        return nothing_sealed_in;
    }
    const Scan<Real> scan(model, box, tight_sampling(resolution), stages);
    if (scan.drainage.enclosed() < least_share_of_box * scan.lattice.size())
        return nothing_sealed_in;
    return closed_mesh_of(solid_region(scan), scan, stages);
}
AMBIENT_COMPILED_ONCE(Result<Model<double>> sealed_interior(const Model<double>&, int, Stages&));

} // namespace ambient::detail::cavity
