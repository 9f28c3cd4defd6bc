// Turns a draft into a grid for lookups.
//
// A node that lies within the side of a larger cell hangs there: it takes the mean of the two
// nodes on either side of it, so that lookups are continuous from one cell to the next.
#pragma once

#include <ambient/vessel/detail/table/draft.hpp>

#include <optional>

namespace ambient::detail {

template <class T>
class TablePacker {
public:
    /// The last `unblended` values of a node are never interpolated.
    TablePacker(const TableDraft<T>& draft, std::size_t unblended, const Allocator& allocator)
        : draft_(draft), unblended_(unblended), allocator_(allocator),
          nodes_(draft.points.size(), Node{}, allocator), splits_(allocator), leaves_(allocator),
          hung_(allocator), blend_(allocator) {
        list_cell(0);
        for (const std::uint32_t leaf : leaves_) {
            const DraftCell& cell = draft.cells[leaf];
            for (std::uint32_t k = 0; k < 2 && !draft.is_round; ++k) {
                hang_between(cell.corner(2 * k), cell.corner(2 * k + 1), leaf);
                hang_between(cell.corner(k), cell.corner(k + 2), leaf);
            }
        }
        for (std::uint32_t node = 0; node < nodes_.size(); ++node) settle(node);
    }

    /// A leaf has the depth of its deepest corner, and the others are copied at that depth.
    void pack(TableGrid& grid) {
        Buffer<std::uint16_t> values(allocator_);
        Buffer<Deferred<TableLeaf, T>> leaves(allocator_);
        Buffer<Copies> copies(nodes_.size(), Copies{}, allocator_);
        bool is_even = draft_.is_round;
        for (const std::uint32_t number : leaves_) {
            const DraftCell& cell = draft_.cells[number];
            TableLeaf& leaf = leaves.emplace_back();
            std::uint32_t corners[4];
            for (std::uint32_t k = 0; k < 4; ++k) {
                corners[k] = draft_.find(cell.corner(k));
                leaf.depth = (std::max)(leaf.depth,
                                        static_cast<std::uint16_t>(values_of(corners[k]).size()));
            }
            std::size_t doublings = 0;
            while ((grid.depth - 1) << doublings < leaf.depth - 1U) ++doublings;
            for (std::size_t k = 0; k < 4; ++k) {
                std::int32_t& end = copies[corners[k]].ends[doublings];
                if (end == 0) {
                    blend_nodes({values_of(corners[k])}, leaf.depth, blend_);
                    values.insert(values.end(), blend_.begin(), blend_.end());
                    end = static_cast<std::int32_t>(values.size());
                }
                leaf.corners[k] = static_cast<float>(end - leaf.depth);
            }
            is_even = is_even && doublings == 0 && cell.height * leaves_.size() == table_lattice;
        }
        grid.values = Buffer<std::uint16_t>(values.begin(), values.end(), allocator_);
        grid.tree = TableTree(allocator_);
        // An even column's nodes are in order from north to south, and need no tree.
        grid.latitudes = is_even ? static_cast<std::uint32_t>(leaves.size()) : table_lattice;
        if (!is_even) grid.tree.build(splits_, leaves, draft_.is_round);
    }

    struct Hanging {
        std::uint32_t leaf; ///< That it hangs on.
        TableSplit axis;    ///< The split of that leaf that would free it.
        NodeValues packed;
    };

    /// Nothing, if the node at a point has its own values.
    std::optional<Hanging> hanging_at(DraftPoint point) const {
        const std::uint32_t number = draft_.find(point);
        if (nodes_[number].owner == none) return {};
        return Hanging{nodes_[number].owner, nodes_[number].axis, values_of(number)};
    }

    Span<const std::uint32_t> leaves() const { return leaves_; }

private:
    static constexpr std::uint32_t none = TableDraft<T>::none;

    struct Node {
        bool is_corner = false;
        TableSplit axis = TableSplit::none;
        std::uint32_t owner = none; ///< The leaf that it hangs on.
        std::uint32_t ends[2] = {};
        std::uint32_t hung = none; ///< Its number in `hung_`.
    };

    /// Where a node's values end in the grid, for each doubling of its depth; 0 if they aren't
    /// there.
    struct Copies {
        std::int32_t ends[most_fill_doublings + 1];
    };

    NodeValues values_of(std::uint32_t node) const {
        return nodes_[node].owner == none ? draft_.nodes[node] : hung_[nodes_[node].hung];
    }

    void list_cell(std::uint32_t number) {
        const DraftCell& cell = draft_.cells[number];
        splits_.push_back(cell.split);
        if (cell.is_leaf()) {
            leaves_.push_back(number);
            for (std::uint32_t k = 0; k < 4; ++k)
                nodes_[draft_.find(cell.corner(k))].is_corner = true;
        } else {
            list_cell(cell.halves);
            list_cell(cell.halves + 1);
        }
    }

    void hang_between(DraftPoint from, DraftPoint to, std::uint32_t owner) {
        const bool is_row = from.row == to.row;
        if (is_row && draft_.find(from) == draft_.find(to)) return;
        hang_halves(from, to, owner);
        if (!is_row || !draft_.is_folded || from.row != table_lattice) return;
        // Across the equator of a folded grid lie the cells of the opposite longitudes.
        const std::uint32_t start = (from.column + table_lattice / 2) % table_lattice;
        hang_halves({from.row, start}, {from.row, start + to.column - from.column}, owner);
    }

    void hang_halves(DraftPoint from, DraftPoint to, std::uint32_t owner) {
        if (to.row - from.row + to.column - from.column < 2) return;
        const DraftPoint middle{(from.row + to.row) / 2, (from.column + to.column) / 2};
        const std::uint32_t found = draft_.find(middle);
        if (found == none || !nodes_[found].is_corner) return;
        Node& node = nodes_[found];
        node.owner = owner;
        node.ends[0] = draft_.find(from);
        node.ends[1] = draft_.find(to);
        node.axis = from.row == to.row ? TableSplit::longitude : TableSplit::latitude;
        hang_halves(from, middle, owner);
        hang_halves(middle, to, owner);
    }

    /// A node's ends are on a coarser lattice than it is, so this comes to an end.
    void settle(std::uint32_t number) {
        Node& node = nodes_[number];
        if (node.owner == none || node.hung != none) return;
        settle(node.ends[0]);
        settle(node.ends[1]);
        const NodeValues first = values_of(node.ends[0]), second = values_of(node.ends[1]);
        blend_nodes({first, second}, (std::max)(first.size(), second.size()), blend_);
        // Empty rounds down, as it does in any node. A lip stays the node's own.
        blend_[0] = static_cast<std::uint16_t>((first[0] + second[0]) / 2);
        const NodeValues own = draft_.nodes[number];
        std::copy_backward(own.end() - unblended_, own.end(), blend_.end());
        node.hung = static_cast<std::uint32_t>(hung_.size());
        hung_.set(node.hung, blend_);
    }

    const TableDraft<T>& draft_;
    std::size_t unblended_;
    Allocator allocator_;
    Buffer<Node> nodes_;
    Buffer<Deferred<TableSplit, T>> splits_;
    Buffer<std::uint32_t> leaves_;
    NodeStore<T> hung_;
    Buffer<std::uint16_t> blend_;
};

} // namespace ambient::detail
