// Adds what is plainly inside a vessel though no tilt wets it, as between a window and the rim.
#pragma once

#include <ambient/geometry/detail/meshing/region.hpp>
#include <ambient/vessel/cavity/model.hpp>

namespace ambient::detail::cavity {

template <class Real>
class GapFiller {
    using Place = Vec3<Deferred<Node, Real>>;

public:
    /// Adds to the nodes with `mark`, within `box`, which is in nodes. Those marked `base` are
    /// inside too.
    GapFiller(Region<Real>& region, const BoundingBox<Real>& box, std::uint8_t mark,
              std::uint8_t base)
        : region_(region), lattice_(*region.lattice), low_(box.low.template cast<Node>()),
          high_(box.high.template cast<Node>()), mark_(mark), base_(base) {}

    void run() {
        const Buffer<std::uint8_t> walls = walls_round();
        region_.grow(mark_, INT32_MAX, [&](Node node) { return walls[node] == 2; });
        for (int pass = 0; pass < 6; ++pass) {
            const int axis = pass % 3;
            for_each_line(axis, [&](const Place& at) {
                const Node before =
                    lattice_.neighbour(lattice_.node_at(at[0], at[1], at[2]), 2 * axis + 1);
                bridge(before, high_[axis] - low_[axis] + 2, 2 * axis);
            });
        }
    }

private:
    /// Calls `visit(first place)` for each of the box's lines along `axis`.
    template <class Visit>
    void for_each_line(int axis, const Visit& visit) const {
        const int u = axis == 0 ? 1 : 0, v = axis == 2 ? 1 : 2;
        Place at = low_;
        for (at[v] = low_[v]; at[v] <= high_[v]; ++at[v]) {
            for (at[u] = low_[u]; at[u] <= high_[u]; ++at[u]) visit(at);
        }
    }

    /// For each node of the box, along how many of x and y it has a wall on both sides.
    Buffer<std::uint8_t> walls_round() const {
        Buffer<std::uint8_t> walls(lattice_.size(), 0, lattice_.allocator());
        for (const int axis : {0, 1}) {
            for_each_line(axis, [&](Place at) {
                at[axis] = 0;
                const Node start = lattice_.node_at(at[0], at[1], at[2]),
                           stride = lattice_.neighbour(0, 2 * axis);
                Node first = 0, last = lattice_.count(axis) - 1;
                while (first < last && lattice_.is_clear(start + first * stride, 2 * axis + 1))
                    ++first;
                while (last > 0 && lattice_.is_clear(start + last * stride, 2 * axis)) --last;
                for (Node i = (std::max)(first, low_[axis]); i <= (std::min)(last, high_[axis]);
                     ++i)
                    ++walls[start + i * stride];
            });
        }
        return walls;
    }

    /// Fills what lies on a clear line between a marked node and another one that is inside.
    void bridge(Node node, Node edges, int direction) {
        std::uint8_t* marks = region_.marks.data();
        const Node stride = lattice_.neighbour(0, direction);
        Node start = node;
        std::uint8_t before = marks[node];
        for (Node i = 0; i < edges; ++i) {
            if (!lattice_.is_clear(node, direction)) before = 0;
            node += stride;
            const std::uint8_t own = marks[node];
            if (own == 0) continue;
            if ((own == mark_ && (before == mark_ || before == base_)) ||
                (own == base_ && before == mark_)) {
                while ((start += stride) < node) marks[start] = mark_;
            }
            start = node;
            before = own;
        }
    }

    Region<Real>& region_;
    const Lattice<Real>& lattice_;
    Place low_, high_;
    std::uint8_t mark_, base_;
};

} // namespace ambient::detail::cavity
