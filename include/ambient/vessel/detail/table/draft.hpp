// A table's cells and nodes while it is being baked.
#pragma once

#include <ambient/vessel/detail/table/grid.hpp>
#include <ambient/vessel/detail/table/node_store.hpp>

namespace ambient::detail {

/// A point of the lattice, whose ends are both included.
struct DraftPoint {
    std::uint32_t row, column;
};

struct DraftCell {
    std::uint32_t row, column, height, width;
    TableSplit split = TableSplit::none;
    std::uint32_t halves = 0;                 ///< The number of the first, if it is split.
    TableSplit worse_axis = TableSplit::none; ///< The split that would help it most.
    float error = 0, worst_fill = 0;          ///< As estimated, and the fill coordinate of that.
    bool is_searched = false;

    bool is_leaf() const { return split == TableSplit::none; }
    /// `down` and `round` are 0 to 2, in halves of the cell.
    DraftPoint point(std::uint32_t down, std::uint32_t round) const {
        return {row + down * height / 2, column + round * width / 2};
    }
    DraftPoint corner(std::uint32_t k) const { return point(k & 2, 2 * (k & 1)); }
};

/// Each direction has one node, however many cells ask for it.
template <class T>
class TableDraft {
public:
    static constexpr std::uint32_t none = ~0U;

    /// Takes the form of `grid`: whether it is round and whether it is folded.
    explicit TableDraft(const TableGrid& grid)
        : cells(1, {0, 0, table_lattice, table_lattice}, grid.values.get_allocator()),
          points(cells.get_allocator()), nodes(cells.get_allocator().host),
          is_round(grid.longitudes == 0), is_folded(grid.is_folded),
          slots_(1024, none, cells.get_allocator()) {}

    Buffer<Deferred<DraftCell, T>> cells;   ///< The first is the whole.
    Buffer<Deferred<DraftPoint, T>> points; ///< Of the nodes.
    NodeStore<T> nodes; ///< For the points that have been sampled, which are the first.
    const bool is_round, is_folded;

    std::size_t leaf_count() const { return (cells.size() + 1) / 2; }
    std::uint32_t find(DraftPoint point) const { return slots_[slot_of(merged(point))]; }

    /// Makes sure that there is a node, which is yet to be sampled if it is new.
    void request(DraftPoint point) {
        std::uint32_t& slot = slots_[slot_of(merged(point))];
        if (slot != none) return;
        slot = static_cast<std::uint32_t>(points.size());
        points.push_back(merged(point));
        if (2 * points.size() < slots_.size()) return;
        slots_.assign(4 * slots_.size(), none);
        for (std::uint32_t i = 0; i < points.size(); ++i) slots_[slot_of(points[i])] = i;
    }

    /// The halves go to the end of `cells`.
    void split(std::size_t number, TableSplit axis) {
        const DraftCell& cell = cells[number];
        DraftCell first{cell.row, cell.column, cell.height, cell.width};
        (axis == TableSplit::latitude ? first.height : first.width) /= 2;
        DraftCell second = first;
        second.row += cell.height - first.height;
        second.column += cell.width - first.width;
        cells[number].split = axis;
        cells[number].halves = static_cast<std::uint32_t>(cells.size());
        cells.push_back(first);
        cells.push_back(second);
    }

    /// Splits every leaf until it is no larger than this.
    void split_down_to(std::uint32_t height, std::uint32_t width) {
        for (std::size_t i = 0; i < cells.size(); ++i) {
            const DraftCell cell = cells[i];
            const bool is_tall = cell.height > height, is_wide = cell.width > width;
            if (!cell.is_leaf() || (!is_tall && !is_wide)) continue;
            const bool southward = is_tall && (!is_wide || cell.height >= cell.width);
            split(i, southward ? TableSplit::latitude : TableSplit::longitude);
        }
    }

    /// The leaf that has the step of the lattice to the south-east of `point`.
    std::size_t leaf_at(DraftPoint point) const {
        std::size_t at = 0;
        while (!cells[at].is_leaf()) {
            const DraftCell& second = cells[cells[at].halves + 1];
            at = cells[at].halves +
                 (point.row >= second.row && point.column >= second.column ? 1U : 0U);
        }
        return at;
    }

private:
    DraftPoint merged(DraftPoint point) const {
        const bool is_pole = point.row == 0 || (point.row == table_lattice && !is_folded);
        return {point.row, is_round || is_pole ? 0 : point.column % table_lattice};
    }

    std::size_t slot_of(DraftPoint point) const {
        const std::uint64_t key = point.row << 16 | point.column;
        for (auto at = static_cast<std::size_t>(key * 0x9e3779b97f4a7c15ULL >> 36);; ++at) {
            const std::uint32_t node = slots_[at &= slots_.size() - 1];
            if (node == none) return at;
            if (points[node].row == point.row && points[node].column == point.column) return at;
        }
    }

    Buffer<std::uint32_t> slots_; ///< A hash table of the nodes.
};

} // namespace ambient::detail
