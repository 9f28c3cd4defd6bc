// A lattice of points through a model, knowing which of its edges the triangles block.
//
// Whether a triangle blocks an edge depends on no winding, neighbour or thickness, which is why
// everything that follows copes with open edges, doubled faces, overlaps and single sheets.
#pragma once

#include <ambient/geometry/detail/meshing/raster.hpp>
#include <ambient/geometry/detail/meshing/stages.hpp>

#include <cstring>

namespace ambient::detail::meshing {

/// How finely a model is sampled.
struct Sampling {
    int resolution; ///< Cells along each axis.
    /// Triangles reach this share of a cell past their edges, which closes cracks between them.
    double reach;

    template <class Real>
    Vec3<Real> cell(const BoundingBox<Real>& box) const {
        return box.size() / static_cast<double>(resolution);
    }
};

using Node = std::uint32_t;

/// Directions 0 to 5 are +x, -x, +y, -y, +z and -z.
inline constexpr int direction_count = 6, upward = 4, downward = 5;

template <class Real>
Vec3<Real> step_along(int direction) {
    Vec3<Real> step = Vec3<Real>::Zero();
    step[direction / 2] = direction % 2 == 0 ? 1 : -1;
    return step;
}

AMBIENT_INLINE std::uint64_t eight_bytes(const std::uint8_t* bytes) {
    std::uint64_t word = 0;
    std::memcpy(&word, bytes, 8);
    return word;
}

/// Whether any of eight bytes has one of `bits`. Most of a lattice has none, and is passed quickly.
AMBIENT_INLINE bool any_of_eight(const std::uint8_t* bytes, std::uint8_t bits) {
    return (eight_bytes(bytes) & 0x0101010101010101U * bits) != 0;
}

/// Where a triangle meets the edge that leaves `node` along +`axis`.
template <class Real>
struct Crossing {
    Node node;
    int axis;
    Vec3<Real> point; ///< On the triangle, in cells.
    std::uint32_t triangle;
    bool is_exact; ///< The triangle truly crosses the edge, and doesn't just come near.
};

/// Points "in cells" count from the first node, so that errors along each axis weigh alike.
template <class Real>
class Lattice {
public:
    /// The nodes go a little past `box` on each side; `layers` are their heights, rising.
    Lattice(const Model<Real>& model, const BoundingBox<Real>& box, const Sampling& sampling,
            const Buffer<Deferred<double, Real>>& layers, Stages& stages)
        : model_(&model), cell_(sampling.cell(box)), reach_(sampling.reach),
          // An odd offset keeps the nodes off the planes that modellers snap to.
          origin_(box.low.x() - 0.6180339 * cell_.x(), box.low.y() - 0.6180339 * cell_.y(),
                  layers[0]),
          levels_(model.allocator), first_layers_(model.allocator), blocked_(model.allocator) {
        for (const double height : layers) {
            levels_.push_back((height - origin_.z()) / cell_.z());
            while (static_cast<double>(first_layers_.size()) <= levels_.back())
                first_layers_.push_back(static_cast<Node>(levels_.size() - 1));
        }
        const auto across = static_cast<Node>(sampling.resolution + 2);
        counts_ = {across, across, static_cast<Node>(layers.size())};
        strides_ = {1, across, across * across};
        blocked_.assign(std::size_t{layer_size()} * count(2), 0);
        stages.begin(0.08);
        for_each_crossing(stages, [&](const Crossing<Real>& at) AMBIENT_INLINE_LAMBDA {
            blocked_[at.node] |= static_cast<std::uint8_t>(1 << 2 * at.axis);
            blocked_[neighbour(at.node, 2 * at.axis)] |=
                static_cast<std::uint8_t>(2 << 2 * at.axis);
        });
    }

    const Model<Real>& model() const { return *model_; }
    const Allocator& allocator() const { return model_->allocator; }
    const Vec3<Real>& cell() const { return cell_; }
    double cell_volume() const { return cell_.x() * cell_.y() * cell_.z(); }
    Node count(int axis) const { return counts_[static_cast<std::size_t>(axis)]; }
    Node size() const { return static_cast<Node>(blocked_.size()); }
    Node layer_size() const { return strides_[2]; }
    Node layer_of(Node node) const { return node / layer_size(); }
    Node node_at(Node x, Node y, Node z) const { return x + y * strides_[1] + z * strides_[2]; }

    /// A layer's height in cells, and in the model's units.
    double level(Node layer) const { return levels_[layer]; }
    double height(Node layer) const { return origin_.z() + levels_[layer] * cell_.z(); }

    /// In cells.
    Vec3<Real> position(Node node) const {
        const Node row = node / count(0);
        return {static_cast<double>(node - row * count(0)), static_cast<double>(row % count(1)),
                levels_[row / count(1)]};
    }

    Vec3<Real> to_cells(const Vec3<Real>& point) const {
        return (point - origin_).cwiseQuotient(cell_);
    }
    Vec3<Real> from_cells(const Vec3<Real>& point) const {
        return origin_ + point.cwiseProduct(cell_);
    }

    bool on_border(Node node) const {
        const Node x = node % count(0), y = node / count(0) % count(1), z = layer_of(node);
        return x == 0 || y == 0 || z == 0 || x + 1 == count(0) || y + 1 == count(1) ||
               z + 1 == count(2);
    }

    Node neighbour(Node node, int direction) const {
        const Node stride = strides_[static_cast<std::size_t>(direction / 2)];
        return direction % 2 == 0 ? node + stride : node - stride;
    }

    bool is_clear(Node node, int direction) const { return (blocked_[node] >> direction & 1) == 0; }
    /// For each node, a bit for each direction that is blocked.
    const std::uint8_t* blocked() const { return blocked_.data(); }

    /// Calls `visit(Crossing)` for each, as the present stage.
    template <class Visit>
    void for_each_crossing(Stages& stages, const Visit& visit) const {
        const auto total = static_cast<std::uint32_t>(model_->triangles.size());
        for (std::uint32_t triangle = 0; triangle < total; ++triangle) {
            if (triangle % 4096 == 0 && !stages.advance(static_cast<double>(triangle) / total))
                return;
            Vec3<Real> corners[3];
            BoundingBox<Real> box;
            for (std::size_t k = 0; k < 3; ++k) {
                corners[k] = to_cells(model_->points[model_->triangles[triangle][k]]);
                box.add(corners[k]);
            }
            Node from[3], to[3];
            for (int axis = 0; axis < 3; ++axis) {
                from[axis] = first_tick(axis, box.low[axis] - reach_);
                to[axis] = first_tick(axis, box.high[axis] + reach_);
            }
            scan<0>(corners, triangle, from, to, visit);
            scan<1>(corners, triangle, from, to, visit);
            scan<2>(corners, triangle, from, to, visit);
        }
    }

private:
    static constexpr double touching = 0.02; ///< In cells.

    double tick(int axis, Node index) const { return axis == 2 ? levels_[index] : index; }

    /// The index of the first tick at or after `value`, in cells.
    AMBIENT_INLINE Node first_tick(int axis, double value) const {
        if (!(value > 0)) return 0;
        if (value > tick(axis, count(axis) - 1)) return count(axis);
        if (axis != 2) return static_cast<Node>(-floor_to_int(-value));
        Node layer = first_layers_[static_cast<std::size_t>(value)];
        while (levels_[layer] < value) ++layer;
        return layer;
    }

    /// The lines along `axis`, of which only the ticks `from` up to `to` come near the triangle.
    template <int axis, class Visit>
    AMBIENT_INLINE void scan(const Vec3<Real> (&corners)[3], std::uint32_t triangle,
                             const Node (&from)[3], const Node (&to)[3], const Visit& visit) const {
        constexpr int u = axis == 0 ? 1 : 0, v = axis == 2 ? 1 : 2;
        if (from[u] == to[u] || from[v] == to[v] || to[axis] == 0 || from[axis] == count(axis))
            return;
        const FlatTriangle<Real> flat(corners, u, v, reach_);
        for (Node row = from[v]; row < to[v]; ++row) {
            const auto meet = [&](int column, const Vec3<Real>& point,
                                  bool is_exact) AMBIENT_INLINE_LAMBDA {
                const Node after = first_tick(axis, point[axis]);
                if (after == 0 || after == count(axis)) return;
                const Node node = static_cast<Node>(column) * strides_[u] + row * strides_[v] +
                                  (after - 1) * strides_[axis];
                const Crossing<Real> crossing{node, axis, point, triangle, is_exact};
                visit(crossing);
                if (point[axis] - tick(axis, after - 1) <= touching) cut_off(node, crossing, visit);
                if (tick(axis, after) - point[axis] <= touching)
                    cut_off(node + strides_[axis], crossing, visit);
            };
            flat.scan_row(tick(v, row), static_cast<int>(count(u)), meet);
        }
    }

    /// A node that all but touches a triangle is cut off all round, or two triangles across a crack
    /// could disagree on which side it is.
    template <class Visit>
    AMBIENT_NOINLINE void cut_off(Node node, const Crossing<Real>& cause,
                                  const Visit& visit) const {
        if (on_border(node)) return;
        for (int direction = 0; direction < direction_count; ++direction) {
            const int axis = direction / 2;
            visit(Crossing<Real>{direction % 2 == 0 ? node : neighbour(node, direction), axis,
                                 cause.point, cause.triangle,
                                 cause.is_exact && axis == cause.axis});
        }
    }

    const Model<Real>* model_;
    Vec3<Real> cell_;
    double reach_;
    Vec3<Real> origin_;
    Buffer<Deferred<double, Real>> levels_;
    Buffer<Node> first_layers_; ///< For each whole number of cells, the first layer as high.
    std::array<Node, 3> counts_{}, strides_{};
    Buffer<std::uint8_t> blocked_;
};

/// Heights a cell apart, one of them `through`, from below `box` to above it.
template <class Real>
Buffer<Deferred<double, Real>> even_layers(const BoundingBox<Real>& box, const Sampling& sampling,
                                           double through, const Allocator& allocator) {
    const double step = sampling.cell(box).z();
    Buffer<Deferred<double, Real>> layers(allocator);
    for (double i = std::floor((box.low.z() - through) / step - 0.25);
         layers.empty() || layers.back() <= box.high.z() + step / 4; ++i) {
        layers.push_back(through + i * step);
    }
    return layers;
}

/// The same, off the planes that modellers snap to.
template <class Real>
Buffer<Deferred<double, Real>> even_layers(const BoundingBox<Real>& box, const Sampling& sampling,
                                           const Allocator& allocator) {
    return even_layers(box, sampling, box.low.z() + 0.4142136 * sampling.cell(box).z(), allocator);
}

} // namespace ambient::detail::meshing
