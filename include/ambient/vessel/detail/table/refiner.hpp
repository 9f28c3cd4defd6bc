// Fills one grid of a table, with small cells only where large ones would be wrong.
//
// A cell is split while the true values at the middles of its sides, and at its centre, are too far
// from its blend. Then a search looks for errors that those five missed, and their cells are split.
#pragma once

#include <ambient/vessel/detail/table/error_search.hpp>
#include <ambient/vessel/detail/table/packer.hpp>

namespace ambient::detail {

template <class T>
class GridRefiner {
public:
    GridRefiner(TableField<T>& field, BakeWork& work, Span<const TableProbe<T>> hints,
                double tolerance, std::size_t max_bytes)
        : field_(field), work_(work), draft_(field.grid), search_(field, work, hints),
          guess_(draft_.cells.get_allocator()), sampled_(draft_.cells.get_allocator()),
          max_bytes_(max_bytes), tolerance_(static_cast<T>(tolerance)),
          threshold_(static_cast<float>(tolerance * (draft_.is_round ? 0.2 : 0.52))),
          tiny_area_(64 * (tolerance / 2e-3) * (tolerance / 2e-3)) {}

    /// A search can miss the very worst spot, so it has to come in under the tolerance.
    T goal() const { return tolerance_ * T(0.9); }
    T error() const { return search_.worst_error(); }
    /// Whether it stopped short for want of memory.
    bool is_full() const { return is_full_; }

    /// Splits cells until their estimates pass. It starts from so many latitudes and twice the
    /// longitudes, or from fewer if those would take most of the memory.
    void draft(std::uint32_t latitudes) {
        field_.be_fussy(false);
        const auto longitudes = [&] { return draft_.is_round ? 1 : 2 * latitudes; };
        const std::size_t leaf_bytes = std::size_t{2} * field_.grid.depth + TableTree::bytes_for(1);
        while (latitudes > 4 && leaf_bytes * latitudes * longitudes() > max_bytes_ / 2)
            latitudes /= 2;
        draft_.split_down_to(table_lattice / latitudes, table_lattice / longitudes());
        refine();
        if (draft_.is_round && !work_.is_cancelled()) even_out();
    }

    /// Packs the grid and searches it, and mends it for as long as that helps.
    void finish() {
        for (int round = 0; !work_.is_cancelled(); ++round) {
            TablePacker<T> packer(draft_, field_.unblended(), guess_.get_allocator().host);
            const std::size_t before = draft_.cells.size();
            if (round < most_rounds) free_hanging_nodes(packer);
            if (draft_.cells.size() == before) {
                packer.pack(field_.grid);
                if (!search_.run(draft_)) return;
                // What is wrong with a round grid is most likely that the shape isn't.
                const int rounds = draft_.is_round ? 2 : most_rounds;
                if (error() <= goal() || round >= rounds) return;
                mend(packer);
                if (draft_.cells.size() == before) return;
            }
            refine();
        }
    }

private:
    static constexpr int most_rounds = 32;
    static constexpr std::size_t most_tiny_splits = 2000;

    bool has_fills() const { return field_.most_depth() > field_.grid.depth; }
    std::size_t mean_depth() const { return draft_.nodes.value_count() / draft_.nodes.size(); }

    /// By a guess at the nodes, which only packing counts.
    bool has_room() {
        const std::size_t leaves = draft_.leaf_count() + 1;
        const std::size_t nodes = draft_.is_round ? leaves + 1 : leaves + leaves / 2;
        is_full_ = is_full_ || 2 * nodes * mean_depth() + TableTree::bytes_for(leaves) > max_bytes_;
        return !is_full_;
    }

    /// A sharp point needs a few tiny cells. A true leap would take them all along its length, and
    /// be no better for it, so they are rationed.
    void try_split(std::size_t number, TableSplit axis) {
        const DraftCell& cell = draft_.cells[number];
        const std::uint32_t size = axis == TableSplit::latitude ? cell.height : cell.width;
        if (!cell.is_leaf() || size <= 2 || !has_room()) return;
        if (cell.height * cell.width <= tiny_area_ && ++tiny_splits_ > most_tiny_splits) return;
        draft_.split(number, axis);
    }

    /// Estimates each new leaf, and the halves of those that fail, until there are none.
    void refine() {
        while (estimated_ < draft_.cells.size()) {
            const std::size_t first = std::exchange(estimated_, draft_.cells.size());
            for (std::size_t i = first; i < estimated_; ++i) {
                for (std::uint32_t k = 0; k < 9 && draft_.cells[i].is_leaf(); ++k)
                    draft_.request(draft_.cells[i].point(k / 3, k % 3));
            }
            const std::size_t known = draft_.nodes.size();
            if (!sample(draft_.points.size() - known, [&](std::size_t i) { return known + i; }))
                return;
            for (std::size_t i = first; i < estimated_; ++i) {
                if (!draft_.cells[i].is_leaf()) continue;
                estimate(draft_.cells[i]);
                if (draft_.cells[i].error > threshold_) try_split(i, draft_.cells[i].worse_axis);
            }
        }
    }

    /// Samples the nodes whose numbers are `node(i)`. False if cancelled.
    template <class Node>
    bool sample(std::size_t total, const Node& node) {
        constexpr std::size_t run = 256;
        const std::size_t room = field_.most_depth();
        sampled_.resize(run * room);
        std::size_t depths[run];
        for (std::size_t first = 0; first < total; first += run) {
            const std::size_t count = (std::min)(run, total - first);
            const auto job = [&](std::size_t i, std::size_t slot) {
                const DraftPoint point = draft_.points[node(first + i)];
                const Vec3<T> up = field_.up_at(static_cast<T>(point.row) / table_lattice,
                                                static_cast<T>(point.column) / table_lattice);
                depths[i] = field_.sample(up, &sampled_[i * room], slot);
            };
            if (!work_.run(count, field_.sample_cost(), job)) return false;
            for (std::size_t i = 0; i < count; ++i)
                draft_.nodes.set(node(first + i), {&sampled_[i * room], depths[i]});
        }
        return true;
    }

    void estimate(DraftCell& cell) {
        NodeValues nodes[9];
        for (std::uint32_t k = 0; k < 9; ++k)
            nodes[k] = draft_.nodes[draft_.find(cell.point(k / 3, k % 3))];
        const auto miss = [&](int truth, std::initializer_list<NodeValues> ends,
                              std::uint32_t span) {
            blend_nodes(ends, nodes[truth].size(), guess_);
            const TableMiss found = field_.compare(nodes[truth], guess_, span);
            if (found.error > cell.error) {
                cell.error = found.error;
                cell.worst_fill = found.fill;
            }
            return found.error;
        };
        const auto between = [&](int from, int to, std::uint32_t span) {
            return miss((from + to) / 2, {nodes[from], nodes[to]}, span);
        };
        cell.worse_axis = TableSplit::latitude;
        float down = between(0, 6, cell.height);
        if (draft_.is_round) return;
        down = (std::max)(down, between(2, 8, cell.height));
        float round = between(0, 2, cell.width);
        round = (std::max)(round, between(6, 8, cell.width));
        if (miss(4, {nodes[0], nodes[2], nodes[6], nodes[8]}, (std::min)(cell.height, cell.width)) >
            (std::max)(down, round)) {
            down = (std::max)(down, between(1, 7, cell.height));
            round = (std::max)(round, between(3, 5, cell.width));
        }
        if (round > down) cell.worse_axis = TableSplit::longitude;
    }

    /// A round grid of equal cells needs no tree, and is small enough unless some are very fine.
    void even_out() {
        std::uint32_t least = table_lattice;
        for (const DraftCell& cell : draft_.cells) least = (std::min)(least, cell.height);
        const std::size_t bytes = std::size_t{2} * (table_lattice / least + 1) * mean_depth();
        if (bytes > std::min<std::size_t>(max_bytes_, 40000)) return;
        draft_.split_down_to(least, table_lattice);
        refine();
    }

    /// A hanging corner's error adds to its cell's, and is known at no cost.
    void free_hanging_nodes(const TablePacker<T>& packer) {
        // Among fills the two are seldom worst at the same one.
        const float allowed = threshold_ * (has_fills() ? 1.75F : 1.45F);
        for (const std::uint32_t leaf : packer.leaves()) {
            const DraftCell cell = draft_.cells[leaf];
            for (std::uint32_t k = 0; k < 4; ++k) {
                const auto hanging = packer.hanging_at(cell.corner(k));
                if (!hanging) continue;
                const NodeValues truth = draft_.nodes[draft_.find(cell.corner(k))];
                blend_nodes({hanging->packed}, truth.size(), guess_);
                const float own = (std::min)(cell.error, threshold_);
                if (field_.compare(truth, guess_, 0).error + own > allowed)
                    try_split(hanging->leaf, hanging->axis);
            }
        }
    }

    /// An error between two fills stays however small the cell is.
    void deepen_corners(const Buffer<Deferred<std::size_t, T>>& leaves) {
        if (!has_fills()) return;
        field_.be_fussy(true);
        sample(4 * leaves.size(), [&](std::size_t i) {
            return draft_.find(
                draft_.cells[leaves[i / 4]].corner(static_cast<std::uint32_t>(i % 4)));
        });
    }

    /// Splits the cells in which the search found too much, and those that they hang on.
    void mend(const TablePacker<T>& packer) {
        Buffer<Deferred<std::size_t, T>> leaves(draft_.cells.get_allocator());
        for (const TableProbe<T>& probe : search_.probes()) {
            if (probe.error > goal() * T(0.9))
                leaves.push_back(draft_.leaf_at(ErrorSearch<T>::point_of(probe)));
        }
        deepen_corners(leaves);
        for (const std::size_t leaf : leaves) {
            const DraftCell cell = draft_.cells[leaf];
            if (!cell.is_leaf()) continue;
            // The estimate was wrong, so it can't be trusted with the axis either.
            try_split(leaf, cell.worse_axis);
            if (!draft_.is_round && !draft_.cells[leaf].is_leaf()) {
                const bool southward = cell.worse_axis == TableSplit::longitude;
                for (std::uint32_t half = 0; half < 2; ++half) {
                    try_split(draft_.cells[leaf].halves + half,
                              southward ? TableSplit::latitude : TableSplit::longitude);
                }
            }
            for (std::uint32_t k = 0; k < 4; ++k) {
                if (const auto hanging = packer.hanging_at(cell.corner(k)))
                    try_split(hanging->leaf, hanging->axis);
            }
        }
    }

    TableField<T>& field_;
    BakeWork& work_;
    TableDraft<T> draft_;
    ErrorSearch<T> search_;
    Buffer<std::uint16_t> guess_, sampled_;
    std::size_t max_bytes_, estimated_ = 0, tiny_splits_ = 0;
    T tolerance_;
    float threshold_; ///< For estimates. Beside a crease the worst error can be twice the middle's.
    double tiny_area_;
    bool is_full_ = false;
};

} // namespace ambient::detail
