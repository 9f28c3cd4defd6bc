// Fills a polygon with triangles that have vertices inside it, to carry the distance to its edge.
//
// The outline's own edges are never split, and the triangles close up whatever the rounding.
#pragma once

#include <ambient/core/vector.hpp>
#include <ambient/core/view.hpp>
#include <ambient/vessel/detail/drawing/cap_delaunay.hpp>

#include <algorithm>
#include <array>

namespace ambient::detail {

/// A template only so that it is compiled when used.
template <class T>
class CapTriangulator {
public:
    explicit CapTriangulator(const Allocator& allocator)
        : points(allocator), triangles(allocator), nodes_(allocator), rightmost_(allocator),
          delaunay_(allocator) {}

    void reserve(std::size_t outline_points) {
        points.reserve(4 * outline_points);
        triangles.reserve(6 * outline_points);
        nodes_.reserve(2 * outline_points);
        rightmost_.reserve(16);
        delaunay_.reserve(outline_points + 32);
    }

    /// Adds to `points` and `triangles`.
    void fill(const CapRing& outline, Span<const CapRing> holes) {
        if (holes.empty() && fill_from_centre(outline)) return;
        nodes_.clear();
        rightmost_.clear();
        delaunay_.clear();
        const std::uint32_t start = add_ring(outline);
        for (const CapRing& hole : holes) {
            const std::uint32_t node = add_ring(hole);
            rightmost_.emplace_back(-at(node).x, node);
        }
        std::sort(rightmost_.begin(), rightmost_.end());
        for (const auto& hole : rightmost_) bridge(hole.second, start);
        clip_ears(start);
        delaunay_.improve(points);
        delaunay_.divide(points, triangles);
    }

    std::size_t memory_bytes() const {
        return bytes_of(points, triangles, nodes_, rightmost_) + delaunay_.memory_bytes();
    }

    Buffer<Deferred<CapPoint, T>> points;
    Buffer<std::array<std::uint32_t, 3>> triangles;

private:
    static constexpr std::uint32_t none = ~std::uint32_t{0};

    struct Node {
        std::uint32_t point, previous, next;
        std::uint32_t side; ///< Of the edge to `next`, if that is a diagonal.
        double cost;        ///< Of cutting this corner off.
    };

    const CapPoint& at(std::uint32_t node) const { return points[nodes_[node].point]; }

    std::uint32_t add_point(CapPoint point) {
        points.push_back(point);
        return static_cast<std::uint32_t>(points.size() - 1);
    }

    /// The usual case, a polygon that is all in view from its centroid: a band round a fan.
    bool fill_from_centre(const CapRing& ring) {
        const CapPoint origin = points[ring.first];
        CapPoint centre = origin;
        double area = 0;
        for (std::uint32_t i = ring.first; i < ring.end(); ++i) {
            const CapPoint &a = points[i], &b = points[ring.after(i)];
            const double part = std::abs(turn_of(origin, a, b));
            area += part;
            if (part > 0)
                centre = centre.toward(origin.toward(a.toward(b, 0.5), 2.0 / 3), part / area);
        }
        for (std::uint32_t i = ring.first; i < ring.end(); ++i) {
            if (turn_of(centre, points[i], points[ring.after(i)]) < -1e-7 * area) return false;
        }
        const std::uint32_t hub = add_point(centre), inward = hub + 1 - ring.first;
        for (std::uint32_t i = ring.first; i < ring.end(); ++i) {
            add_point(points[i].toward(centre, 0.3));
            const std::uint32_t j = ring.after(i);
            triangles.push_back({i, j, j + inward});
            triangles.push_back({i, j + inward, i + inward});
            triangles.push_back({i + inward, j + inward, hub});
        }
        return true;
    }

    void join(std::uint32_t node, std::uint32_t next) {
        nodes_[node].next = next;
        nodes_[next].previous = node;
    }

    std::uint32_t add_node(std::uint32_t point) {
        nodes_.push_back({point, none, none, CapDelaunay<T>::no_side, 0});
        return static_cast<std::uint32_t>(nodes_.size() - 1);
    }

    /// Returns the ring's rightmost node. Repeated points go at once, into triangles of no area.
    std::uint32_t add_ring(const CapRing& ring) {
        const std::uint32_t first = add_node(ring.first);
        std::uint32_t last = first, rightmost = first;
        for (std::uint32_t i = ring.first + 1; i < ring.end(); ++i) {
            if (points[i] == at(last) || points[i] == at(first)) {
                triangles.push_back({nodes_[last].point, i, ring.after(i)});
                continue;
            }
            const std::uint32_t node = add_node(i);
            join(last, node);
            last = node;
            if (at(node).x > at(rightmost).x) rightmost = node;
        }
        join(last, first);
        return rightmost;
    }

    /// Whether a segment from the ring's node `from` starts inward and reaches `to` unhindered.
    bool sees(std::uint32_t from, const CapPoint& to) const {
        const CapPoint &before = at(nodes_[from].previous), &here = at(from),
                       &after = at(nodes_[from].next);
        const bool left_of_last = turn_of(before, here, to) > 0;
        const bool left_of_next = turn_of(here, after, to) > 0;
        if (turn_of(before, here, after) > 0 ? !(left_of_last && left_of_next)
                                             : !(left_of_last || left_of_next)) {
            return false;
        }
        for (std::uint32_t node = nodes_[from].next; node != from; node = nodes_[node].next) {
            const CapPoint &a = at(node), &b = at(nodes_[node].next);
            if (turn_of(a, b, here) * turn_of(a, b, to) < 0 &&
                turn_of(here, to, a) * turn_of(here, to, b) <= 0 && !(a == here) && !(b == here)) {
                return false;
            }
        }
        return true;
    }

    /// Cuts from a hole's rightmost node to the ring, toward the right, where no other hole is
    /// left.
    void bridge(std::uint32_t hole, std::uint32_t start) {
        std::uint32_t best = start, node = start;
        double nearest = largest<double>;
        do {
            const double distance = at(node).squared_distance(at(hole));
            if (at(node).x >= at(hole).x && distance < nearest && sees(node, at(hole))) {
                nearest = distance;
                best = node;
            }
            node = nodes_[node].next;
        } while (node != start);
        const std::uint32_t side = delaunay_.add_diagonal();
        const std::uint32_t hole_again = add_node(nodes_[hole].point);
        const std::uint32_t best_again = add_node(nodes_[best].point);
        join(nodes_[hole].previous, hole_again);
        join(hole_again, best_again);
        join(best_again, nodes_[best].next);
        join(best, hole);
        nodes_[best_again].side = std::exchange(nodes_[best].side, side);
        nodes_[hole_again].side = side + 1;
    }

    /// Short diagonals first, which leaves less to flip. A corner that isn't an ear costs more than
    /// any that is, and goes only when rounding has left none.
    void price(std::uint32_t node) {
        const std::uint32_t previous = nodes_[node].previous, next = nodes_[node].next;
        const CapPoint a = at(previous), b = at(node), c = at(next);
        const double area = turn_of(a, b, c);
        bool is_ear = area > 0;
        for (std::uint32_t i = nodes_[next].next; is_ear && i != previous; i = nodes_[i].next) {
            const CapPoint& p = at(i);
            is_ear = turn_of(c, a, p) < 0 || turn_of(a, b, p) < 0 || turn_of(b, c, p) < 0 ||
                     p == a || p == b || p == c;
        }
        nodes_[node].cost = is_ear ? -1 / (a.squared_distance(c) + 1e-100) : std::abs(area);
    }

    void clip_ears(std::uint32_t start) {
        std::uint32_t count = 0, node = start;
        do {
            price(node);
            ++count;
            node = nodes_[node].next;
        } while (node != start);
        for (; count >= 3; --count) {
            std::uint32_t ear = node;
            for (std::uint32_t i = nodes_[node].next; i != node; i = nodes_[i].next) {
                if (nodes_[i].cost < nodes_[ear].cost) ear = i;
            }
            node = nodes_[ear].previous;
            const std::uint32_t next = nodes_[ear].next;
            const std::uint32_t side = count == 3 ? nodes_[next].side : delaunay_.add_diagonal();
            delaunay_.add_triangle({{{nodes_[node].point, nodes_[node].side},
                                     {nodes_[ear].point, nodes_[ear].side},
                                     {nodes_[next].point, side}}});
            nodes_[node].side = side + 1;
            join(node, next);
            if (count > 3) {
                price(node);
                price(next);
            }
        }
    }

    Buffer<Node> nodes_;
    Buffer<Deferred<std::pair<double, std::uint32_t>, T>> rightmost_;
    CapDelaunay<T> delaunay_;
};

} // namespace ambient::detail
