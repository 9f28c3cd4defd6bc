// Lays the rims that aren't level along the model's own edges.
#pragma once

#include <ambient/vessel/detail/cavity/crests.hpp>
#include <ambient/vessel/detail/cavity/open_space.hpp>

namespace ambient::detail::cavity {

/// In cells.
template <class Real>
class RimFitter {
public:
    RimFitter(Boundary<Real>& boundary, const OpenSpace<Real>& space)
        : boundary_(boundary), space_(space), points_(boundary.mesh.points),
          next_(boundary.mesh.allocator), chain_(boundary.mesh.allocator),
          ups_(boundary.mesh.allocator) {}

    void run() {
        const BoundingBox<Real> box = link_rims();
        if (box.low.x() > box.high.x()) return;
        const Crests<Real> crests(*space_.region().lattice, box);
        for (std::uint32_t start = 0; start < points_.size(); ++start) {
            chain_.clear();
            ups_.clear();
            for (std::uint32_t at = start; next_[at] != none; at = std::exchange(next_[at], none)) {
                chain_.push_back(at);
                ups_.push_back(space_.deepest_pool(boundary_.opening_at[at], points_[at]).up);
                points_[at] = crests.top_near(points_[at], ups_.back());
            }
            if (chain_.size() < 3) continue;
            smooth();
            straighten();
        }
    }

private:
    static constexpr std::uint32_t none = ~0U;

    /// Gives each point between a wall and an opening that isn't flat the next one along.
    BoundingBox<Real> link_rims() {
        const Model<Real>& mesh = boundary_.mesh;
        const Buffer<std::uint8_t> on_wall = boundary_.points_on_walls();
        Buffer<std::pair<std::uint32_t, std::uint32_t>> sides(mesh.allocator);
        for (std::size_t t = mesh.first_opening; t < mesh.triangles.size(); ++t) {
            for (std::size_t k = 0; k < 3; ++k) {
                const std::uint32_t from = mesh.triangles[t][k],
                                    to = mesh.triangles[t][(k + 1) % 3];
                if (on_wall[from] + on_wall[to] == 2 && boundary_.is_free(from))
                    sides.emplace_back(from, to);
            }
        }
        std::sort(sides.begin(), sides.end());
        next_.assign(points_.size(), none);
        BoundingBox<Real> box;
        for (const auto& [from, to] : sides) {
            if (std::binary_search(sides.begin(), sides.end(), std::pair(to, from))) continue;
            next_[from] = to;
            box.add(points_[from]);
        }
        return box;
    }

    Vec3<Real>& point(std::size_t index) { return points_[chain_[index]]; }

    /// On a rounded top the points fall to either side of the crest, like the teeth of a saw.
    void smooth() {
        for (int round = 0; round < 4; ++round) {
            for (std::size_t i = 1; i + 1 < chain_.size(); ++i) {
                const Vec3<Real> pull = (point(i - 1) + point(i + 1)) / 4 - point(i) / 2;
                point(i) += pull - ups_[i] * dot(ups_[i], pull);
            }
        }
    }

    /// Puts the points on a few straight lines (Douglas and Peucker 1973), which then cost no
    /// triangles. A rim's height matters much more than its place.
    void straighten() {
        constexpr double most_rise = 0.12, most_shift = 0.5;
        Buffer<std::size_t> ends(1, chain_.size() - 1, chain_.get_allocator());
        for (std::size_t first = 0; !ends.empty();) {
            const Vec3<Real> from = point(first), side = point(ends.back()) - from;
            const auto on_line = [&](std::size_t i) {
                const double share = dot(side, point(i) - from) / (dot(side, side) + 1e-30);
                return Vec3<Real>(from + side * std::clamp(share, 0.0, 1.0));
            };
            std::size_t worst = first;
            double most = 1;
            for (std::size_t i = first + 1; i < ends.back(); ++i) {
                const Vec3<Real> gap = point(i) - on_line(i);
                const double error =
                    (std::max)(std::abs(dot(gap, ups_[i])) / most_rise, length(gap) / most_shift);
                if (error <= most) continue;
                most = error;
                worst = i;
            }
            if (worst != first) {
                ends.push_back(worst);
                continue;
            }
            while (++first < ends.back()) point(first) = on_line(first);
            ends.pop_back();
        }
    }

    Boundary<Real>& boundary_;
    const OpenSpace<Real>& space_;
    Buffer<Vec3<Real>>& points_;
    Buffer<std::uint32_t> next_, chain_;
    Buffer<Vec3<Real>> ups_; ///< For each point of the chain, that of the pool that reaches it.
};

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
