// Fattens a polygon's triangles by flipping diagonals (Lawson 1977), and then divides them.
#pragma once

#include <ambient/core/allocator.hpp>
#include <ambient/core/scalar.hpp>
#include <ambient/vessel/detail/drawing/cap_polygon.hpp>

#include <array>

namespace ambient::detail {

/// Diagonal n has the sides 2n and 2n + 1. An edge of the outline has none.
/// A template only so that it is compiled when used.
template <class T>
class CapDelaunay {
public:
    static constexpr std::uint32_t no_side = ~std::uint32_t{0};

    struct Edge {
        std::uint32_t from, side;
    };

    explicit CapDelaunay(const Allocator& allocator)
        : edges_(allocator), edge_on_(allocator), doubtful_(allocator) {}

    void reserve(std::size_t corners) {
        edges_.reserve(3 * corners);
        edge_on_.reserve(2 * corners);
        doubtful_.reserve(4 * corners);
    }
    void clear() {
        edges_.clear();
        edge_on_.clear();
    }

    /// Returns its first side.
    std::uint32_t add_diagonal() {
        edge_on_.resize(edge_on_.size() + 2);
        return static_cast<std::uint32_t>(edge_on_.size() - 2);
    }

    void add_triangle(const std::array<Edge, 3>& edges) {
        edges_.resize(edges_.size() + 3);
        place(static_cast<std::uint32_t>(edges_.size() - 3), edges);
    }

    void improve(const Buffer<Deferred<CapPoint, T>>& points) {
        doubtful_.clear();
        for (std::uint32_t side = 0; side < edge_on_.size(); side += 2) doubtful_.push_back(side);
        // The budget ends any circling that rounding or a tangled outline could cause.
        for (std::size_t budget = 256 * edges_.size(); !doubtful_.empty() && budget > 0; --budget) {
            const std::uint32_t side = doubtful_.back();
            doubtful_.pop_back();
            const std::uint32_t ab = edge_on_[side], ba = edge_on_[side ^ 1];
            const Edge bc = edges_[after(ab, 1)], ca = edges_[after(ab, 2)];
            const Edge ad = edges_[after(ba, 1)], db = edges_[after(ba, 2)];
            if (!should_flip(points[ad.from], points[bc.from], points[ca.from], points[db.from]))
                continue;
            place(ab - ab % 3, {Edge{db.from, side}, ca, ad});
            place(ba - ba % 3, {Edge{ca.from, side ^ 1}, db, bc});
            for (const Edge& edge : {bc, ca, ad, db}) {
                if (edge.side != no_side) doubtful_.push_back(edge.side);
            }
        }
    }

    /// Adds the middle of each diagonal, which lies about halfway between the walls, and a fan
    /// through those in each triangle.
    void divide(Buffer<Deferred<CapPoint, T>>& points,
                Buffer<std::array<std::uint32_t, 3>>& triangles) const {
        const auto middles = static_cast<std::uint32_t>(points.size());
        const auto start_of = [&](std::uint32_t edge) { return points[edges_[edge].from]; };
        for (std::size_t side = 0; side < edge_on_.size(); side += 2) {
            points.push_back(start_of(edge_on_[side]).toward(start_of(edge_on_[side + 1]), 0.5));
        }
        for (std::uint32_t first = 0; first < edges_.size(); first += 3) {
            std::uint32_t ring[6], count = 0, hub = 0, diagonals = 0;
            for (std::uint32_t edge = first; edge < first + 3; ++edge) {
                ring[count++] = edges_[edge].from;
                if (edges_[edge].side == no_side) continue;
                hub = ring[count++] = middles + edges_[edge].side / 2;
                ++diagonals;
            }
            if (diagonals % 3 == 0) {
                hub = static_cast<std::uint32_t>(points.size());
                points.push_back(start_of(first)
                                     .toward(start_of(first + 1), 0.5)
                                     .toward(start_of(first + 2), 1.0 / 3));
            }
            for (std::uint32_t i = 0; i < count; ++i) {
                const std::uint32_t from = ring[i], to = ring[(i + 1) % count];
                if (from != hub && to != hub) triangles.push_back({hub, from, to});
            }
        }
    }

    std::size_t memory_bytes() const { return bytes_of(edges_, edge_on_, doubtful_); }

private:
    static std::uint32_t after(std::uint32_t edge, std::uint32_t steps) {
        return edge - edge % 3 + (edge + steps) % 3;
    }

    /// `d`, across `ab` from `c`, is inside the circle through the other three.
    static bool should_flip(const CapPoint& a, const CapPoint& b, const CapPoint& c,
                            const CapPoint& d) {
        const double first = turn_of(d, c, a), second = turn_of(d, b, c);
        const double gain = a.squared_distance(d) * second + b.squared_distance(d) * first;
        return first > 0 && second > 0 &&
               gain > c.squared_distance(d) * turn_of(d, b, a) * (1 + 1e-9);
    }

    void place(std::uint32_t first, const std::array<Edge, 3>& edges) {
        for (std::uint32_t i = 0; i < 3; ++i) {
            edges_[first + i] = edges[i];
            if (edges[i].side != no_side) edge_on_[edges[i].side] = first + i;
        }
    }

    Buffer<Edge> edges_; ///< Three for each triangle.
    Buffer<std::uint32_t> edge_on_, doubtful_;
};

} // namespace ambient::detail
