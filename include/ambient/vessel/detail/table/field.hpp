// What one of a table's grids stands for: the levels or the spills.
#pragma once

#include <ambient/core/random.hpp>
#include <ambient/vessel/any_shape.hpp>
#include <ambient/vessel/detail/table/data.hpp>
#include <ambient/vessel/detail/table/draft.hpp>

namespace ambient::detail {

/// An error in volume, as a share of capacity, and the fill coordinate at which it is.
struct TableMiss {
    float error = 0, fill = 0;
};

/// A grid's coordinates, each from 0 to 1, and the error that was measured there.
template <class T>
struct TableProbe {
    T latitude = 0, longitude = 0, fill = 0;
    T error = 0;
};

template <class T>
class TableField {
public:
    TableField(const AnyShape<T>& shape, const TableData<T>& table, TableGrid& own_grid)
        : grid(own_grid), shape_(shape), table_(table), to_cube_(inverse(table.axes)) {}
    TableField(const TableField&) = delete;
    TableField& operator=(const TableField&) = delete;
    virtual ~TableField() = default;

    TableGrid& grid;

    Vec3<T> up_at(T latitude, T longitude) const {
        return table_up(grid, to_cube_, latitude, longitude);
    }

    TableProbe<T> probe_toward(const Vec3<T>& up, T fill) const {
        const Vec3<T> d = multiply_transposed(table_.axes, up);
        const TableBearing<T> bearing(grid, {d.x(), d.y(), d.z()});
        return {bearing.latitude, bearing.longitude, on_side(fill, bearing.side)};
    }

    /// In jobs of `BakeWork`.
    virtual std::size_t sample_cost() const { return 1; }
    /// Makes later samples take more fills, or with false, the usual number.
    virtual void be_fussy(bool /*fussy*/) {}
    /// How many values at the end of a node are never interpolated.
    virtual std::size_t unblended() const = 0;
    virtual std::size_t most_depth() const = 0;
    /// Writes a node's values and returns their count. Calls with different `slot`s may run at
    /// once.
    virtual std::size_t sample(const Vec3<T>& up, std::uint16_t* node, std::size_t slot) = 0;
    /// Estimates how wrong `guess`, of the same depth, is from the true node alone. `span` is how
    /// far apart the nodes are that it was blended from, on the lattice.
    virtual TableMiss compare(NodeValues truth, NodeValues guess, std::uint32_t span) const = 0;
    /// Adds the places in a leaf where the error is likeliest to pass its estimate.
    virtual void suggest(const TableDraft<T>& draft, const DraftCell& cell, Random& random,
                         Buffer<TableProbe<T>>& probes) const = 0;
    /// The error of the finished grid, against the shape itself.
    virtual T measure(const TableProbe<T>& probe) const = 0;

    /// `down` and `round` are shares of the cell.
    static TableProbe<T> probe_in(const DraftCell& cell, T down, T round, T fill) {
        return {(static_cast<T>(cell.row) + static_cast<T>(cell.height) * down) / table_lattice,
                (static_cast<T>(cell.column) + static_cast<T>(cell.width) * round) / table_lattice,
                fill};
    }

protected:
    /// The scale of a direction's levels.
    T norm_of(const Vec3<T>& up) const {
        const Vec3<T> d = multiply_transposed(table_.axes, up);
        return TableBearing<T>(grid, {d.x(), d.y(), d.z()}).norm;
    }

    /// From 0 to 1.
    T level_share(const Vec3<T>& up, T level) const {
        return ((level - dot(up, table_.centre)) / norm_of(up) + 1) / 2;
    }

    const AnyShape<T>& shape_;
    const TableData<T>& table_;
    Mat3<T> to_cube_;
};

} // namespace ambient::detail
