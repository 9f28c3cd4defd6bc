// The spills of a shape, as a table's baker sees them.
#pragma once

#include <ambient/vessel/detail/table/field.hpp>

namespace ambient::detail {

template <class T>
class SpillField final : public TableField<T> {
    using TableField<T>::shape_;
    using TableField<T>::table_;

public:
    SpillField(const AnyShape<T>& shape, double tolerance, TableData<T>& table)
        : TableField<T>(shape, table, table.spills),
          doubtful_(static_cast<float>(0.38 * tolerance)) {
        table.spills.depth = spill_channels;
    }

    std::size_t unblended() const override { return spill_channels - spill_lip; }
    std::size_t most_depth() const override { return spill_channels; }

    std::size_t sample(const Vec3<T>& up, std::uint16_t* node, std::size_t /*slot*/) override {
        const Spill<T> spill = shape_.spill(up);
        const T below = shape_.is_open() ? shape_.volume_below(up, spill.level) : spill.kept_volume;
        const T drained = std::abs(below - spill.kept_volume) / table_.capacity;
        node[spill_kept] = table_step(spill.kept_volume / table_.capacity);
        node[spill_drained] = table_step(drained > T(2e-4) ? drained : 0);
        node[spill_height] = table_step(this->level_share(up, spill.level));
        const Vec3<T> lip = multiply(this->to_cube_, spill.point - table_.centre);
        for (int axis = 0; axis < 3; ++axis)
            node[spill_lip + static_cast<std::size_t>(axis)] = table_step((lip[axis] + 1) / 2);
        return spill_channels;
    }

    /// The level and the drained share leap where another pool becomes the largest, so they only
    /// have a say in large cells.
    TableMiss compare(NodeValues truth, NodeValues guess, std::uint32_t span) const override {
        const auto miss = [&](SpillChannel channel) {
            return static_cast<float>(std::abs(truth[channel] - guess[channel])) / table_steps;
        };
        const std::uint32_t least_span = table_lattice / (this->grid.longitudes == 0 ? 256 : 64);
        const bool counts = span > least_span && shape_.is_open();
        const float others = counts ? (std::max)(miss(spill_height), miss(spill_drained)) : 0;
        return {(std::max)(miss(spill_kept), others / 4), 0};
    }

    /// The kept volume has a crease wherever the lip moves to another corner. Each half of the cell
    /// gets a probe on its sharpest. Any crease by a side is worse than the middle shows.
    void suggest(const TableDraft<T>& draft, const DraftCell& cell, Random& random,
                 Buffer<TableProbe<T>>& probes) const override {
        const std::size_t before = probes.size();
        for (std::uint32_t half = 0; half < 2 && !draft.is_round; ++half) {
            Crease sharpest;
            for (std::uint32_t line = 0; line < 3; ++line) {
                // Through the middle, the bend along the other axis adds to the crease.
                const T weight = line == 1 ? 2 : 1;
                find_crease(draft, cell.point(line, half), cell.point(line, half + 1), weight,
                            sharpest);
                find_crease(draft, cell.point(half, line), cell.point(half + 1, line), weight,
                            sharpest);
            }
            if (sharpest.depth > 0) probes.push_back(sharpest.place);
        }
        for (const T end : {T(0.12), T(0.88)}) {
            if (cell.error < doubtful_) break;
            const T across = random.uniform(T(0.3), T(0.7));
            const bool southward = cell.worse_axis == TableSplit::latitude;
            probes.push_back(
                this->probe_in(cell, southward ? end : across, southward ? across : end, 0));
        }
        if (probes.size() > before) return;
        const T down = random.uniform<T>(), round = random.uniform<T>();
        probes.push_back(this->probe_in(cell, down, round, 0));
    }

    T measure(const TableProbe<T>& probe) const override {
        const Vec3<T> up = this->up_at(probe.latitude, probe.longitude);
        return std::abs(shape_.kept_volume(up) / table_.capacity - table_.share(up, spill_kept));
    }

private:
    struct Crease {
        T depth = 0; ///< How far the lower lip's level is from a straight line there.
        TableProbe<T> place;
    };

    /// Replaces `sharpest` if the lips of two nodes come level between them in a sharper one.
    static void find_crease(const TableDraft<T>& draft, DraftPoint from, DraftPoint to, T weight,
                            Crease& sharpest) {
        const NodeValues first = draft.nodes[draft.find(from)],
                         second = draft.nodes[draft.find(to)];
        if (first[spill_kept] == 0 && second[spill_kept] == 0) return;
        Vec3<T> apart;
        for (std::uint32_t k = 0; k < 3; ++k)
            apart[k] = static_cast<T>(second[spill_lip + k] - first[spill_lip + k]);
        const auto share = [](std::uint32_t steps) {
            return static_cast<T>(steps) / table_lattice;
        };
        const T ahead = dot(apart, table_direction(share(from.row), share(from.column)));
        const T behind = -dot(apart, table_direction(share(to.row), share(to.column)));
        if (!(ahead > 0 && behind > 0)) return;
        const T way = ahead / (ahead + behind);
        if (weight * behind * way <= sharpest.depth) return;
        sharpest = {weight * behind * way,
                    {share(from.row) + share(to.row - from.row) * way,
                     share(from.column) + share(to.column - from.column) * way}};
    }

    float doubtful_; ///< An estimate that may hide an error near the tolerance.
};

} // namespace ambient::detail
