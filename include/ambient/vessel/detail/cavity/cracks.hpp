// Tells the openings that are only gaps between parts from those that were meant.
#pragma once

#include <ambient/geometry/detail/meshing/boundary.hpp>
#include <ambient/vessel/cavity/model.hpp>

namespace ambient::detail::cavity {

/// The connected openings of a cavity. Lengths count in `unit`s, which differ by axis.
template <class Real>
class MouthSizes {
public:
    MouthSizes(const Model<Real>& cavity, const Vec3<Real>& unit)
        : mouths_(connected_points(cavity, cavity.first_opening)),
          sizes_(cavity.points.size(), Size(), cavity.allocator) {
        Model<Real> openings(cavity.allocator);
        for (const Vec3<Real>& point : cavity.points)
            openings.points.push_back(point.cwiseQuotient(unit));
        for (std::size_t t = cavity.first_opening; t < cavity.triangles.size(); ++t)
            openings.triangles.push_back(cavity.triangles[t]);
        for (const Corners& corners : openings.triangles) {
            Size& size = sizes_[mouths_.root(corners[0])];
            size.area += length(openings.normal(corners)) / 2;
            widest_ = (std::max)(widest_, size.area);
        }
        const auto sides = sorted_sides(openings);
        for (std::size_t i = 0, end = 0; i < sides.size(); i = end) {
            while (end < sides.size() && sides[end].same_edge(sides[i])) ++end;
            if (end > i + 1) continue;
            sizes_[mouths_.root(sides[i].low)].perimeter +=
                length<Vec3<Real>>(openings.points[sides[i].high] - openings.points[sides[i].low]);
        }
    }

    /// Taken together, since a gap near a cell's width comes out as a row of uneven openings.
    bool are_slits() const {
        Size all;
        for (const Size& size : sizes_)
            all = {all.area + size.area, all.perimeter + size.perimeter};
        return all.is_slit();
    }

    /// Whether the opening at a point is a slit that is tiny beside the widest.
    bool is_crack(std::uint32_t point) {
        const Size& size = sizes_[mouths_.root(point)];
        return size.is_slit() && size.area < widest_ / 200;
    }

private:
    struct Size {
        double area = 0, perimeter = 0;

        bool is_slit() const { return 2 * area <= 1.5 * perimeter; }
    };

    DisjointSets mouths_;
    Buffer<Size> sizes_;
    double widest_ = 0;
};

/// A cell at the default resolution, against which a gap is judged at any.
template <class Real>
Vec3<Real> crack_width(const Model<Real>& cavity) {
    return cavity.bounds().size() / 128;
}

/// Makes walls of them, or a finer lattice would find a leak in every seam.
template <class Real>
void seal_cracks(Model<Real>& cavity) {
    MouthSizes<Real> sizes(cavity, crack_width(cavity));
    for (std::size_t t = cavity.first_opening; t < cavity.triangles.size(); ++t) {
        if (sizes.is_crack(cavity.triangles[t][0]))
            std::swap(cavity.triangles[cavity.first_opening++], cavity.triangles[t]);
    }
}

} // namespace ambient::detail::cavity
