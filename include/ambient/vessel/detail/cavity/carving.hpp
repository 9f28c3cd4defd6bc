// Changes to a closed space: a wall taken off it, or a mouth cut into it.
#pragma once

#include <ambient/vessel/detail/cavity/closed_space.hpp>
#include <ambient/vessel/detail/cavity/crests.hpp>

namespace ambient::detail::cavity {

/// What is at least `wall` deep inside a closed mesh. It may have no triangles.
template <class Real>
Model<Real> hollowed(const Model<Real>& body, double wall, int resolution, Stages& stages) {
    const Scan<Real> scan(body, body.bounds(), tight_sampling(resolution), stages);
    const Lattice<Real>& lattice = scan.lattice;
    Buffer<Vec3<Real>> corners(body.allocator);
    for (const Corners& triangle : body.triangles) {
        for (const std::uint32_t corner : triangle)
            corners.push_back(body.points[corner] - scan.box.low);
    }
    const TriangleTree<Real> tree = tree_over(corners, body.allocator);
    const auto nearest = [&](const Vec3<Real>& in_cells) {
        return *TriangleSearch<Real>::nearest(tree, lattice.from_cells(in_cells) - scan.box.low,
                                              largest<Real>);
    };

    Region<Real> region(lattice);
    region.has_inner_walls = false;
    stages.begin(0.2);
    for (RunIndex run = 0; run < scan.runs.size(); ++run) {
        if (run % 1024 == 0 && !stages.advance(1.0 * run / scan.runs.size())) break;
        const Node first = scan.runs.first_node(scan.runs[run]),
                   end = first + scan.runs[run].length();
        // The distance changes no faster than the place, so one query serves several nodes.
        for (Node node = first; scan.is_enclosed(run) && node < end;) {
            const double depth = nearest(lattice.position(node)).distance - wall;
            const auto alike = static_cast<Node>(
                (std::min<double>)(std::abs(depth) / lattice.cell().x() + 1, end - node));
            std::fill_n(&region.marks[node], alike, depth > 0 ? 1 : 0);
            node += alike;
        }
    }

    const auto place = [&](Face<Real>& face) {
        const Vec3<Real> from = lattice.position(face.node),
                         step = step_along<Real>(face.direction);
        // From the far end, since the wall that ends the edge may not be the one nearest its start.
        double along = 1;
        for (int round = 0; round < 3; ++round) {
            const NearestTriangle<Real> found = nearest(from + step * along);
            const Vec3<Real> slope = found.normal.cwiseProduct(lattice.cell());
            const double closing = -dot(slope, step), short_by = wall - found.distance;
            face.normal = normalized_or(slope, step);
            if (std::abs(short_by) < 1e-3 * length(slope)) break;
            along = closing > 0 ? std::clamp(along - short_by / closing, 0.0, 1.0) : along / 4;
        }
        face.point = from + step * along;
    };
    return mesh_of(region, scan.sampling, place, stages);
}

/// Takes away all beyond a disc, or with a radius of zero, beyond its plane.
template <class Real>
struct Drill {
    Vec3<Real> centre, normal;
    double radius;

    double height(const Vec3<Real>& point) const { return dot(normal, point - centre); }
    Vec3<Real> off_axis(const Vec3<Real>& point) const {
        return point - centre - normal * height(point);
    }
    bool is_abreast(const Vec3<Real>& point) const {
        return radius == 0 || dot(off_axis(point), off_axis(point)) < radius * radius;
    }
    bool takes(const Vec3<Real>& point) const { return height(point) > 0 && is_abreast(point); }
};

/// What is left of a closed mesh, with an opening where the drill ends. It may have none.
template <class Real>
Model<Real> drilled(const Model<Real>& space, const Drill<Real>& drill, int resolution,
                    Stages& stages) {
    const Scan<Real> scan(space, space.bounds(), tight_sampling(resolution), stages);
    const Lattice<Real>& lattice = scan.lattice;
    Region<Real> region = solid_region(scan);
    for (RunIndex run = 0; run < scan.runs.size(); ++run) {
        if (!scan.is_enclosed(run)) continue;
        const Node first = scan.runs.first_node(scan.runs[run]), length = scan.runs[run].length();
        const auto point = [&, start = lattice.from_cells(lattice.position(first))](Node i) {
            return Vec3<Real>(start.x() + i * lattice.cell().x(), start.y(), start.z());
        };
        if (drill.height(point(0)) <= 0 && drill.height(point(length - 1)) <= 0) continue;
        for (Node i = 0; i < length; ++i) region.marks[first + i] = drill.takes(point(i)) ? 0 : 1;
    }
    const auto in_cells = [&](const Vec3<Real>& normal) {
        return normalized_or<Real>(normal.cwiseProduct(lattice.cell()), Vec3<Real>::UnitZ());
    };
    const Vec3<Real> normal = in_cells(drill.normal);
    region.openings.push_back({normal, dot(normal, lattice.to_cells(drill.centre)), true});

    const auto place = [&](Face<Real>& face) {
        Vec3<Real> inside = lattice.position(face.node);
        Vec3<Real> outside =
            face.is_met() ? face.point : Vec3<Real>(inside + step_along<Real>(face.direction));
        if (!drill.takes(lattice.from_cells(outside))) return;
        for (int round = 0; round < 16; ++round) {
            const Vec3<Real> middle = (inside + outside) / 2;
            (drill.takes(lattice.from_cells(middle)) ? outside : inside) = middle;
        }
        const bool is_on_disc = drill.height(lattice.from_cells(inside)) <= 0;
        face.point = inside;
        face.normal = is_on_disc ? normal : in_cells(drill.off_axis(lattice.from_cells(inside)));
        if (is_on_disc) face.opening = 0;
    };
    Model<Real> left = mesh_of(region, scan.sampling, place, stages);
    // A point that thinning left a hair past the plane would hold a drop upside down.
    for (Vec3<Real>& point : left.points) {
        if (drill.radius == 0 && drill.takes(point)) point -= drill.normal * drill.height(point);
    }
    return left;
}

} // namespace ambient::detail::cavity
