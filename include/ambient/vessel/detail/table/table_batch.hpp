// Eight lookups at a time, each in a table of its own.
#pragma once

#include <ambient/vessel/detail/lane_records.hpp>
#include <ambient/vessel/detail/table/dry_parts.hpp>
#include <ambient/vessel/detail/table/lane_place.hpp>

namespace ambient::detail {

/// A table's frame and sizes, laid out for the lanes.
template <class Kind>
struct TableRecord {
    typename Kind::Vector x, y, z, centre;
    typename Kind::Number capacity, level_latitudes, level_longitudes, level_depth;
    typename Kind::Number spill_latitudes, spill_longitudes;
    typename Kind::Number folded; ///< 1 if the levels are, and else 0.
    typename Kind::Number trees;  ///< 1 if the levels have a tree, plus 2 if the spills have.
};

template <class T>
TableRecord<OneRecord<T>> table_record(const TableData<T>& table) {
    return {column(table.axes, 0),
            column(table.axes, 1),
            column(table.axes, 2),
            table.centre,
            table.capacity,
            static_cast<T>(table.levels.latitudes),
            static_cast<T>(table.levels.longitudes),
            static_cast<T>(table.levels.depth),
            static_cast<T>(table.spills.latitudes),
            static_cast<T>(table.spills.longitudes),
            T(table.levels.is_folded ? 1 : 0),
            T((table.levels.tree.empty() ? 0 : 1) + (table.spills.tree.empty() ? 0 : 2))};
}

/// Points into a `BakedShape`.
template <class T>
struct BakedTables {
    const TableRecord<OneRecord<T>>* record;
    const TableData<T>* data;
    const DryParts<T>* dry_parts;
};

inline namespace AMBIENT_BACKEND {

/// The lookups of `TableData`. Each `aim` asks for the memory that the reads after it need, so do
/// other work in between. No lane's answer depends on another's.
template <class T>
class TableBatch {
    using Number = simd::Lanes<T>;
    using Vector = simd::Triple<Number>;

public:
    struct LaneSpill {
        Number level, kept_volume;
        Number drained; ///< As a share of capacity.
        Vector point;
    };

    BakedTables<T> tables[8]; ///< To be set first.

    AMBIENT_INLINE void aim_at_spills(const Vector& up) {
        gather_into(
            record_, [&](int i) -> auto& { return *tables[i].record; });
        const Vector d{dot(record_.x, up), dot(record_.y, up), dot(record_.z, up)};
        across_x_ = d.x;
        across_z_ = d.z;
        offset_ = dot(up, record_.centre);
        spills_.find(
            [&](int i) -> auto& { return tables[i].data->spills; },
            {record_.spill_longitudes, T(0), d}, record_.spill_latitudes, record_.spill_longitudes,
            T(spill_channels), (record_.trees > T(1)).bits());
        spills_.aim(T(0));
        levels_.find(
            [&](int i) -> auto& { return tables[i].data->levels; },
            {record_.level_longitudes, record_.folded, d}, record_.level_latitudes,
            record_.level_longitudes, record_.level_depth,
            (record_.trees == T(1) || record_.trees == T(3)).bits());
    }

    AMBIENT_INLINE void read_spills(const Vector& up, LaneSpill& spill) const {
        const auto shares = spills_.blend(spill_kept);
        spill.kept_volume = record_.capacity * (shares.low / T(table_steps));
        spill.drained = shares.high * (T(1) / table_steps);
        spill.level = level_of(spills_.blend(spill_height).low, spills_);
        const Vector point = lip();
        const Number rise = spill.level - dot(up, point);
        spill.point.x = multiply_add(up.x, rise, point.x);
        spill.point.y = multiply_add(up.y, rise, point.y);
        spill.point.z = multiply_add(up.z, rise, point.z);
    }

    /// After `aim_at_spills`.
    AMBIENT_INLINE void aim_at_levels(const Number& volume) {
        const Number fill = simd::clamp(volume / record_.capacity, 0, 1);
        const Number cells = levels_.depth - T(1);
        window_.place(on_side(table_fill_coordinate(fill), levels_.side) * cells, cells);
        levels_.aim(window_.first);
    }

    AMBIENT_INLINE void read_levels(Number& level, Number& area) {
        AMBIENT_UNROLL for (int k = 0; k < 4; k += 2) {
            const auto pair = levels_.blend(k);
            window_.steps[k] = pair.low;
            window_.steps[k + 1] = pair.high;
        }
        level = level_of(window_.level(), levels_);
        area = window_.area(record_.capacity, levels_.norm);
    }

    /// Spoils the aim.
    AMBIENT_NOINLINE void read_highest_levels(Number& level) {
        const auto turned = levels_.side < T(0);
        levels_.aim(select(turned, Number(0), levels_.depth - T(2)));
        const auto pair = levels_.blend(0);
        level = level_of(select(turned, pair.low, pair.high), levels_);
    }

    const Number& capacity() const { return record_.capacity; }

private:
    AMBIENT_INLINE Number level_of(const Number& steps, const LanePlace<T>& at) const {
        return multiply_add(TableData<T>::signed_value(steps), at.side * at.norm, offset_);
    }

    AMBIENT_INLINE Vector lip() const {
        using Table = TableData<T>;
        const Number none = T(0);
        const auto rest = spills_.read_lip_corner(spill_lip + 1);
        const Number x = Table::signed_value(spills_.read_lip_corner(spill_height).high);
        const Number y = Table::signed_value(rest.low), z = Table::signed_value(rest.high);

        // A round shape's lip turns to face downhill.
        const Number squared = across_x_ * across_x_ + across_z_ * across_z_;
        const auto leans = squared > smallest_normal<T>;
        const Number radius = sqrt(x * x + z * z);
        const Number downhill = -radius / sqrt(maximum(squared, smallest_normal<T>));
        const auto round = record_.spill_longitudes == T(0);
        const Number turned_x = select(round, select(leans, across_x_ * downhill, -radius), x);
        const Number turned_z = select(round, select(leans, across_z_ * downhill, none), z);
        return multiply_add(
            record_.x, turned_x,
            multiply_add(record_.y, y, multiply_add(record_.z, turned_z, record_.centre)));
    }

    TableRecord<EightRecords<T>> record_;
    Number across_x_, across_z_; ///< Of the up direction, in the cube's frame.
    Number offset_;              ///< The level of the cube's centre.
    LanePlace<T> spills_, levels_;
    FillWindow<Number> window_;
};

} // namespace AMBIENT_BACKEND
} // namespace ambient::detail
