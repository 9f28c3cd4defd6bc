// Cuts any cavity into upright columns, each from one floor triangle to one ceiling triangle.
#pragma once

#include <ambient/vessel/detail/drawing/cap_polygon.hpp>
#include <ambient/vessel/detail/drawing/cavity_surface.hpp>

namespace ambient::detail {

/// A triangle that lies in the wall's triangle with this first half-edge, or in none.
template <class T>
struct PrismEnd {
    std::array<Vec3<T>, 3> corners;
    std::uint32_t wall;
};

template <class T>
class CavityColumns {
public:
    CavityColumns(const CavitySurface<T>& cavity, const Allocator& allocator)
        : cavity_(cavity), ceilings_(allocator), pieces_(allocator), points_(allocator),
          least_area_(1e-12 * static_cast<double>(cavity.diagonal() * cavity.diagonal())) {}

    /// Calls `visit(floor, ceiling)` with the two ends of each prism.
    template <class Visit>
    void each_prism(const Visit& visit) {
        for (std::uint32_t edge = 0; edge < cavity_.edge_count(); edge += 3) {
            const Slab floor = slab_of(edge);
            if (floor.area >= -least_area_) continue;
            find_ceilings(edge);
            points_.assign(floor.corners.begin(), floor.corners.end());
            pieces_.assign(1, {{0, 3}, 0, no_mesh_index});
            while (!pieces_.empty()) {
                Piece piece = pieces_.back();
                pieces_.pop_back();
                find_lowest_ceiling(floor, piece);
                if (piece.ceiling == no_mesh_index) continue;
                for (std::uint32_t i = piece.ring.first + 2; i < piece.ring.end(); ++i) {
                    const Shadow base{points_[piece.ring.first], points_[i - 1], points_[i]};
                    visit(floor.over(base), ceilings_[piece.ceiling].over(base));
                }
            }
        }
    }

private:
    using Shadow = std::array<CapPoint, 3>;

    /// A triangle seen from above, as (z, x), so that a ceiling turns left.
    struct Slab {
        Shadow corners;
        std::array<double, 3> y;
        double area;
        std::uint32_t edge;

        double height(const CapPoint& p) const {
            const double rise = turn_of(corners[0], p, corners[2]) * (y[1] - y[0]) +
                                turn_of(corners[0], corners[1], p) * (y[2] - y[0]);
            return y[0] + rise / area;
        }

        PrismEnd<T> over(const Shadow& base) const {
            const auto lift = [&](const CapPoint& p) {
                return Vec3<T>(static_cast<T>(p.y), static_cast<T>(height(p)), static_cast<T>(p.x));
            };
            return {{lift(base[0]), lift(base[1]), lift(base[2])}, edge};
        }
    };

    /// A convex part of a floor triangle, and the lowest ceiling over it of the first `tried`.
    struct Piece {
        CapRing ring;
        std::uint32_t tried, ceiling;
    };

    Slab slab_of(std::uint32_t edge) const {
        Slab slab{};
        slab.edge = edge;
        for (std::uint32_t i = 0; i < 3; ++i) {
            const Vec3<T>& corner = cavity_.corner(edge + i);
            slab.corners[i] = {static_cast<double>(corner.z()), static_cast<double>(corner.x())};
            slab.y[i] = static_cast<double>(corner.y());
        }
        slab.area = turn_of(slab.corners[0], slab.corners[1], slab.corners[2]);
        return slab;
    }

    /// Lowest first, so that few pieces are cut by a ceiling that another hides.
    void find_ceilings(std::uint32_t floor) {
        BoundingBox<T> column;
        for (std::uint32_t i = 0; i < 3; ++i) column.add(cavity_.corner(floor + i));
        column.high.y() = largest<T>;
        ceilings_.clear();
        cavity_.any_triangle(column, [&](std::uint32_t edge) {
            const Slab slab = slab_of(edge);
            if (slab.area > least_area_) ceilings_.push_back(slab);
            return false;
        });
        const auto key = [](const Slab& s) {
            const CapPoint middle =
                s.corners[0].toward(s.corners[1], 0.3).toward(s.corners[2], 0.3);
            return std::array<double, 3>{s.y[0] + s.y[1] + s.y[2], middle.x, middle.y};
        };
        std::sort(ceilings_.begin(), ceilings_.end(),
                  [&](const Slab& a, const Slab& b) { return key(a) < key(b); });
    }

    /// The part of `ring` to the left of the line from `a` to `b`; empty if that is only a sliver.
    CapRing left_part(const CapRing& ring, const CapPoint& a, const CapPoint& b) {
        const auto first = static_cast<std::uint32_t>(points_.size());
        for (std::uint32_t i = ring.first; i < ring.end(); ++i) {
            const CapPoint from = points_[i], to = points_[ring.after(i)];
            const double before = turn_of(a, b, from), after = turn_of(a, b, to);
            if (before >= 0) points_.push_back(from);
            if (before * after < 0) points_.push_back(from.toward(to, before / (before - after)));
        }
        double area = 0;
        for (std::size_t i = first + 2; i < points_.size(); ++i) {
            area += turn_of(points_[first], points_[i - 1], points_[i]);
        }
        if (std::abs(area) <= least_area_) points_.resize(first);
        return {first, static_cast<std::uint32_t>(points_.size()) - first};
    }

    /// Narrows `piece` to a part with one lowest ceiling, and queues the rest of it.
    void find_lowest_ceiling(const Slab& floor, Piece& piece) {
        while (piece.tried < ceilings_.size()) {
            const std::uint32_t index = piece.tried++;
            const Shadow& shadow = ceilings_[index].corners;
            const std::size_t mark = points_.size();
            CapRing parts[4] = {piece.ring};
            for (std::size_t i = 0; i < 3; ++i) {
                parts[i + 1] = left_part(parts[i], shadow[i], shadow[(i + 1) % 3]);
            }
            if (!is_lowest(index, parts[3], floor, piece.ceiling)) {
                points_.resize(mark);
                continue;
            }
            for (std::size_t i = 0; i < 3; ++i) {
                const CapRing rest = left_part(parts[i], shadow[(i + 1) % 3], shadow[i]);
                if (rest.count > 0) pieces_.push_back({rest, piece.tried, piece.ceiling});
            }
            piece.ring = parts[3];
            piece.ceiling = index;
        }
    }

    /// Walls never cross, so one point of `ring` decides for all of it.
    bool is_lowest(std::uint32_t ceiling, const CapRing& ring, const Slab& floor,
                   std::uint32_t rival) const {
        if (ring.count == 0) return false;
        CapPoint centre{0, 0};
        for (std::uint32_t i = 0; i < ring.count; ++i) {
            centre = centre.toward(points_[ring.first + i], 1.0 / (i + 1));
        }
        const double height = ceilings_[ceiling].height(centre);
        return height > floor.height(centre) &&
               (rival == no_mesh_index || height < ceilings_[rival].height(centre));
    }

    const CavitySurface<T>& cavity_;
    Buffer<Slab> ceilings_;
    Buffer<Piece> pieces_;
    Buffer<Deferred<CapPoint, T>> points_;
    double least_area_;
};

} // namespace ambient::detail
