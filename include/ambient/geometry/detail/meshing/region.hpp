// Some of a lattice's nodes, none of them on its border.
#pragma once

#include <ambient/geometry/detail/meshing/boundary.hpp>
#include <ambient/geometry/detail/meshing/lattice.hpp>

namespace ambient::detail::meshing {

template <class Real>
struct Region {
    explicit Region(const Lattice<Real>& source)
        : lattice(&source), marks(source.size(), 0, source.allocator()),
          openings(source.allocator()) {}

    bool holds(Node node) const { return marks[node] != 0; }

    /// Whether liquid at one of its nodes goes on in a direction.
    bool continues(Node node, int direction) const {
        return holds(lattice->neighbour(node, direction)) &&
               (!has_inner_walls || lattice->is_clear(node, direction));
    }

    /// Calls `visit(node, direction)` wherever liquid cannot go on, in the order of the nodes.
    template <class Visit>
    void for_each_end(const Visit& visit) const {
        const Node end = lattice->size() - lattice->layer_size() - 8;
        for (Node first = lattice->layer_size(); first < end; first += 8) {
            if (lacks_ends(first)) continue;
            for (Node node = first; node < first + 8; ++node) {
                if (!holds(node)) continue;
                AMBIENT_UNROLL for (int direction = 0; direction < direction_count; ++direction) {
                    if (!continues(node, direction)) visit(node, direction);
                }
            }
        }
    }

    /// Whether it ends at one of its nodes with no wall in the way.
    bool opens(Node node, int direction) const {
        return lattice->is_clear(node, direction) && !holds(lattice->neighbour(node, direction));
    }

    /// Spreads `mark` along up to `steps` clear edges, to the nodes for which `may_take(node)`.
    template <class Test>
    void grow(std::uint8_t mark, int steps, const Test& may_take) {
        Buffer<Node> front(lattice->allocator()), next = front;
        for_each_end([&](Node node, int direction) {
            if (marks[node] == mark && opens(node, direction)) front.push_back(node);
        });
        for (; steps > 0 && !front.empty(); --steps) {
            next.clear();
            for (const Node node : front) {
                for (int direction = 0; direction < direction_count; ++direction) {
                    const Node other = lattice->neighbour(node, direction);
                    if (!opens(node, direction) || !may_take(other)) continue;
                    marks[other] = mark;
                    next.push_back(other);
                }
            }
            front.swap(next);
        }
    }

    const Lattice<Real>* lattice;
    Buffer<std::uint8_t> marks; ///< For each node: 0 outside, and over 1 where ridges matter.
    Buffer<Opening<Real>> openings;
    bool has_inner_walls = true; ///< Or else triangles between two of its nodes are ignored.
    bool ends_outermost = false; ///< At the last triangle across an edge, and not the first.

private:
    /// Whether eight nodes in a row are all outside, or all deep inside, as most are.
    bool lacks_ends(Node node) const {
        const std::uint64_t own = eight_bytes(&marks[node]);
        if (own == 0) return true;
        std::uint64_t change = eight_bytes(lattice->blocked() + node);
        AMBIENT_UNROLL for (int direction = 0; direction < direction_count; ++direction) {
            change |= own ^ eight_bytes(&marks[lattice->neighbour(node, direction)]);
        }
        return change == 0;
    }
};

} // namespace ambient::detail::meshing
