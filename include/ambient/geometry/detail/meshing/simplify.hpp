// Thins a region's boundary by collapsing edges.
//
// Most of a contour's points lie on the model's flat faces and straight edges, and are merged into
// a neighbour with no search. The rest go cheapest first by quadric error, with each new point
// placed so that the volume stays the same (Lindstrom and Turk 1998). Flat openings stay flat.
#pragma once

#include <ambient/geometry/detail/meshing/boundary.hpp>
#include <ambient/geometry/detail/meshing/fans.hpp>
#include <ambient/geometry/detail/meshing/point_quadrics.hpp>
#include <ambient/geometry/detail/meshing/stages.hpp>

#include <functional>

namespace ambient::detail::meshing {

/// Distances are in cells.
struct Thinning {
    double unnoticed;           ///< The surface may move this far in any case,
    double tolerable;           ///< and this far
    std::size_t most_triangles; ///< while it has more than these.
    double rim_weight;          ///< Of a rim that no plane holds: see `point_quadrics`.
};

template <class Real>
class Simplifier {
public:
    Simplifier(Boundary<Real>& boundary, const Thinning& goal, Stages& stages)
        : boundary_(boundary), mesh_(boundary.mesh), goal_(goal), stages_(stages), fans_(mesh_),
          quadrics_(point_quadrics(boundary, fans_, goal.rim_weight)),
          ages_(mesh_.points.size(), 0, mesh_.allocator), fan_(mesh_.allocator),
          other_fan_(mesh_.allocator), edges_(mesh_.allocator),
          triangles_left_(mesh_.triangles.size()) {}

    /// Leaves the points that are no longer used in place.
    void run() {
        stages_.begin(0.3);
        merge_flat_points(goal_.unnoticed / 3);
        stages_.begin(0.3);
        // An edge that was refused may be free once others have gone.
        for (int round = 0; round < 3; ++round) collapse_cheapest();
        boundary_.drop_triangles_if(Fans<Real>::is_collapsed);
    }

private:
    struct Edge {
        double cost;
        std::uint32_t a, b, age; ///< `age` is the sum of its ends' when it was costed.

        bool operator>(const Edge& o) const {
            if (cost != o.cost) return cost > o.cost;
            return a != o.a ? a > o.a : b != o.b ? b > o.b : age > o.age;
        }
    };

    OpeningIndex opening_at(std::uint32_t point) const { return boundary_.opening_at[point]; }

    void merge_flat_points(double unnoticed) {
        Buffer<std::uint32_t> points(mesh_.allocator);
        for (std::uint32_t i = 0; i < mesh_.points.size(); ++i) points.push_back(i);
        const auto at_first = static_cast<double>(points.size());
        // A point takes part once in a round, or the first would gather a fan of slivers.
        for (std::uint32_t round = 1; round < 64; ++round) {
            const std::size_t before = points.size();
            std::size_t left = 0;
            for (std::size_t i = 0; i < before; ++i) {
                const std::uint32_t point = points[i];
                if (i % 8192 == 0 && !stages_.advance(1 - static_cast<double>(before) / at_first))
                    return;
                if (ages_[point] == round || !merge_away(point, round, unnoticed * unnoticed))
                    points[left++] = point;
            }
            points.resize(left);
            if (12 * (before - left) <= before) break;
        }
    }

    /// Into the nearest neighbour that lies on all its planes.
    bool merge_away(std::uint32_t point, std::uint32_t round, double most_error) {
        fans_.gather(point, fan_);
        if (fan_.empty()) return true;
        std::uint32_t best = point;
        double least = largest<double>;
        for (const Spoke& spoke : fan_) {
            const Vec3<Real> side = mesh_.points[spoke.next] - mesh_.points[point];
            const double cost = dot(side, side) * (ages_[spoke.next] == round ? 2 : 1);
            if (cost >= least ||
                (opening_at(point) != no_opening && opening_at(point) != opening_at(spoke.next)) ||
                quadrics_[point].mean_squared_distance(mesh_.points[spoke.next]) > most_error)
                continue;
            least = cost;
            best = spoke.next;
        }
        if (best == point || folds(point, fan_, best, mesh_.points[best])) return false;
        fans_.gather(best, other_fan_);
        if (!fans_.keeps_topology(point, fan_, best, other_fan_)) return false;
        merge(point, best);
        ages_[best] = round;
        return true;
    }

    /// `fan_` is that of `gone`.
    void merge(std::uint32_t gone, std::uint32_t kept) {
        fans_.merge(gone, fan_, kept);
        quadrics_[kept] += quadrics_[gone];
        if (opening_at(gone) != no_opening) boundary_.opening_at[kept] = opening_at(gone);
        triangles_left_ -= 2;
    }

    /// Whether moving `point` to `target` turns over a triangle that isn't on its edge to `other`.
    bool folds(std::uint32_t point, const Buffer<Deferred<Spoke, Real>>& fan, std::uint32_t other,
               const Vec3<Real>& target) const {
        for (const Spoke& spoke : fan) {
            if (spoke.next == other || spoke.previous == other) continue;
            const Vec3<Real>& from = mesh_.points[spoke.next];
            const Vec3<Real> side = mesh_.points[spoke.previous] - from;
            const Vec3<Real> before = cross(side, mesh_.points[point] - from);
            const Vec3<Real> after = cross(side, target - from);
            const double agreement = dot(before, after), size = dot(before, before);
            if (size > 4e-4 && agreement * std::abs(agreement) <= 0.04 * size * dot(after, after))
                return true;
        }
        return false;
    }

    typename Quadric<Real>::Minimum merged(std::uint32_t a, std::uint32_t b) const {
        const Quadric<Real> sum = quadrics_[a] + quadrics_[b];
        const double share = (quadrics_[b].weight + 1e-30) / (sum.weight + 2e-30);
        const auto best =
            sum.minimum_near(mesh_.points[a] + (mesh_.points[b] - mesh_.points[a]) * share, 1e-4);
        const OpeningIndex index = (std::min)(opening_at(a), opening_at(b));
        if (index == no_opening || !boundary_.openings[index].is_flat) return best;
        return best.on_plane(boundary_.openings[index].normal, boundary_.openings[index].offset);
    }

    void offer(std::uint32_t a, std::uint32_t b, double most_cost) {
        if (opening_at(a) != opening_at(b) &&
            (std::max)(opening_at(a), opening_at(b)) != no_opening)
            return;
        // Short edges first among equals, or a flat face would collapse into one fan.
        const Vec3<Real> side = mesh_.points[a] - mesh_.points[b];
        const double cost =
            (quadrics_[a] + quadrics_[b]).mean_squared_distance(merged(a, b).point) +
            1e-9 * dot(side, side);
        if (!(cost <= most_cost)) return;
        edges_.push_back({cost, a, b, ages_[a] + ages_[b]});
        std::push_heap(edges_.begin(), edges_.end(), std::greater<>());
    }

    void collapse_cheapest() {
        const auto most_cost = [&] {
            const double distance =
                triangles_left_ > goal_.most_triangles ? goal_.tolerable : goal_.unnoticed;
            return distance * distance;
        };
        edges_.clear();
        for (std::uint32_t a = 0; a < mesh_.points.size() && !stages_.is_cancelled(); ++a) {
            fans_.gather(a, fan_);
            for (const Spoke& spoke : fan_) {
                if (a < spoke.next) offer(a, spoke.next, most_cost());
            }
        }
        const auto at_first = static_cast<double>(triangles_left_);
        for (std::size_t i = 1; !edges_.empty() && edges_[0].cost <= most_cost(); ++i) {
            if (i % 8192 == 0 &&
                !stages_.advance(1 - static_cast<double>(triangles_left_) / at_first))
                return;
            std::pop_heap(edges_.begin(), edges_.end(), std::greater<>());
            const Edge edge = edges_.back();
            edges_.pop_back();
            if (edge.age != ages_[edge.a] + ages_[edge.b] || !collapse(edge.a, edge.b)) continue;
            ++ages_[edge.a];
            ++ages_[edge.b];
            fans_.gather(edge.b, fan_);
            for (const Spoke& spoke : fan_) offer(edge.b, spoke.next, most_cost());
        }
    }

    /// Where the volume is as it was. `fan_` and `other_fan_` are those of the two ends.
    Vec3<Real> balanced_point(std::uint32_t a, std::uint32_t b) const {
        const auto best = merged(a, b);
        if (boundary_.is_free(a) || boundary_.is_free(b)) return best.point;
        Vec3<Real> gradient = Vec3<Real>::Zero();
        double lost = 0;
        for (const std::uint32_t end : {a, b}) {
            for (const Spoke& spoke : end == a ? fan_ : other_fan_) {
                if (end == b && (spoke.next == a || spoke.previous == a)) continue;
                const Vec3<Real> normal = mesh_.normal(mesh_.triangles[spoke.triangle]);
                gradient += normal;
                lost += dot(normal, mesh_.points[end] - best.point);
            }
        }
        const Vec3<Real> give = best.compliance * gradient;
        const Vec3<Real> shift = give * (lost / (dot(gradient, give) + 1e-30));
        const Vec3<Real> side = mesh_.points[a] - mesh_.points[b];
        const bool is_slight = dot(shift, shift) < (std::min)(0.1 * dot(side, side), 1.0);
        return is_slight ? Vec3<Real>(best.point + shift) : best.point;
    }

    /// Keeps `b`.
    bool collapse(std::uint32_t a, std::uint32_t b) {
        fans_.gather(a, fan_);
        fans_.gather(b, other_fan_);
        if (!fans_.keeps_topology(a, fan_, b, other_fan_)) return false;
        const Vec3<Real> point = balanced_point(a, b);
        if (folds(a, fan_, b, point) || folds(b, other_fan_, a, point)) return false;
        merge(a, b);
        mesh_.points[b] = point;
        return true;
    }

    Boundary<Real>& boundary_;
    Model<Real>& mesh_;
    Thinning goal_;
    Stages& stages_;
    Fans<Real> fans_;
    Buffer<Quadric<Real>> quadrics_;
    Buffer<std::uint32_t> ages_; ///< They rise when a point changes.
    Buffer<Deferred<Spoke, Real>> fan_, other_fan_;
    Buffer<Edge> edges_; ///< A heap.
    std::size_t triangles_left_;
};

} // namespace ambient::detail::meshing
