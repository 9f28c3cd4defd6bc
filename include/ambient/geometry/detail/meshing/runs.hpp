// A lattice's free space as runs of nodes along x, of which there are some thirty times fewer.
//
// A run is straight, so what lies below any plane is one end of it. That makes a flood over runs
// exact at every tilt.
#pragma once

#include <ambient/geometry/detail/meshing/lattice.hpp>

namespace ambient::detail::meshing {

using RunIndex = std::uint32_t;

/// The nodes from `first` to `last` of one row.
struct Run {
    std::uint16_t first, last, y, z;

    Node length() const { return Node{last} - first + 1; }
};

/// In the order of their nodes, so layer by layer.
template <class Real>
class Runs {
public:
    explicit Runs(const Lattice<Real>& lattice)
        : lattice_(&lattice), runs_(lattice.allocator()), row_starts_(lattice.allocator()) {
        const Node rows = lattice.count(1) * lattice.count(2);
        runs_.reserve(std::size_t{5} * rows);
        row_starts_.reserve(rows + 1);
        for (Node z = 0; z < lattice.count(2); ++z) {
            for (Node y = 0; y < lattice.count(1); ++y) add_row(y, z);
        }
        row_starts_.push_back(size());
    }

    const Lattice<Real>& lattice() const { return *lattice_; }
    RunIndex size() const { return static_cast<RunIndex>(runs_.size()); }
    const Run& operator[](RunIndex index) const { return runs_[index]; }
    /// The first run of a layer, which may be the one past the last.
    RunIndex first_in(Node layer) const { return row_starts_[layer * lattice_->count(1)]; }
    Node first_node(const Run& run) const { return lattice_->node_at(run.first, run.y, run.z); }

    RunIndex run_at(Node x, Node y, Node z) const {
        RunIndex index = row_starts_[y + z * lattice_->count(1)];
        while (runs_[index].last < x) ++index;
        return index;
    }

    bool is_in_border_row(const Run& run) const {
        return run.y == 0 || run.z == 0 || run.y + 1U == lattice_->count(1) ||
               run.z + 1U == lattice_->count(2);
    }

    bool touches_border(const Run& run) const {
        return run.first == 0 || run.last + 1U == lattice_->count(0) || is_in_border_row(run);
    }

    /// Calls `visit(other, edges)` for each run that clear edges lead to in a direction other than
    /// x. `edges` runs from the first of those to the last, in the other's row.
    template <class Visit>
    AMBIENT_INLINE void for_each_link(RunIndex index, int direction, const Visit& visit) const {
        const Run run = runs_[index];
        const int sign = direction % 2 == 0 ? 1 : -1;
        const auto y = static_cast<Node>(run.y + (direction < upward ? sign : 0));
        const auto z = static_cast<Node>(run.z + (direction < upward ? 0 : sign));
        if (y >= lattice_->count(1) || z >= lattice_->count(2)) return;
        const std::uint8_t* row = lattice_->blocked() + lattice_->node_at(0, run.y, run.z);
        for (RunIndex other = run_at(run.first, y, z);; ++other) {
            Run edges = runs_[other];
            const bool is_last = edges.last >= run.last;
            edges.first = (std::max)(edges.first, run.first);
            edges.last = (std::min)(edges.last, run.last);
            while (edges.first <= edges.last && (row[edges.first] >> direction & 1) != 0)
                ++edges.first;
            if (edges.first <= edges.last) {
                while ((row[edges.last] >> direction & 1) != 0) --edges.last;
                visit(other, edges);
            }
            if (is_last) return;
        }
    }

    /// The same in all four directions.
    template <class Visit>
    void for_each_link(RunIndex index, const Visit& visit) const {
        for (int direction = 2; direction < direction_count; ++direction)
            for_each_link(index, direction, visit);
    }

private:
    void add_row(Node y, Node z) {
        const std::uint8_t* row = lattice_->blocked() + lattice_->node_at(0, y, z);
        const Node count = lattice_->count(0);
        row_starts_.push_back(size());
        Node first = 0;
        for (Node x = 0; x < count; ++x) {
            while (x + 8 < count && !any_of_eight(row + x, 1)) x += 8;
            while (x + 1 < count && (row[x] & 1) == 0) ++x;
            runs_.push_back({static_cast<std::uint16_t>(first), static_cast<std::uint16_t>(x),
                             static_cast<std::uint16_t>(y), static_cast<std::uint16_t>(z)});
            first = x + 1;
        }
    }

    const Lattice<Real>* lattice_;
    Buffer<Deferred<Run, Real>> runs_;
    Buffer<RunIndex> row_starts_;
};

} // namespace ambient::detail::meshing
