// The levels of a shape, as a table's baker sees them.
#pragma once

#include <ambient/vessel/detail/table/field.hpp>
#include <ambient/vessel/detail/table/mesh_levels.hpp>

#include <optional>

namespace ambient::detail {

template <class T>
class LevelField final : public TableField<T> {
    using TableField<T>::shape_;
    using TableField<T>::table_;
    using Wide = Deferred<double, T>;

public:
    /// Sweeps `mesh` if it is the shape itself, and else asks the shape for each level.
    LevelField(const AnyShape<T>& shape, const InteriorMesh<T>& mesh, double tolerance,
               std::size_t slots, TableData<T>& table)
        : TableField<T>(shape, table, table.levels), tolerance_(tolerance),
          fills_(table.levels.values.get_allocator()), profiles_(fills_.get_allocator()) {
        table.levels.is_folded = true;
        if (mesh.indices.empty()) return;
        mesh_.emplace(mesh, table.centre, fills_.get_allocator().host);
        profiles_.emplace_back(fills_.get_allocator().host, tolerance / 40);
        profiles_[0].corners.resize(mesh.vertices.size());
        if (mesh_is_shape()) {
            profiles_.resize(slots, LevelProfile<T>(profiles_[0]));
        } else {
            mesh_.reset();
        }
    }

    /// Every node gets at least so many cells of fill.
    void set_least_cells(std::uint32_t cells) {
        this->grid.depth = cells + 1;
        // A cell holds at most 1.42 / cells, which bounds its error however the shape bends.
        for (std::uint32_t i = 0; i < most_fill_doublings && cells * tolerance_ < 2; ++i)
            cells *= 2;
        fills_.assign(2 * cells + 1, 0);
        for (std::uint32_t k = 1; k < 2 * cells; ++k) fills_[k] = table_fill(Wide(k) / (2 * cells));
        fills_.back() = 1;
    }

    std::size_t sample_cost() const override { return mesh_ ? 1 : 8; }
    void be_fussy(bool fussy) override { is_fussy_ = fussy; }
    std::size_t unblended() const override { return 0; }
    std::size_t most_depth() const override { return fills_.size() / 2 + 1; }

    std::size_t sample(const Vec3<T>& up, std::uint16_t* node, std::size_t slot) override {
        if (!mesh_) return sample_profile(ShapeProfile{*this, up}, node);
        mesh_->sweep(up.template cast<Wide>(), static_cast<double>(this->norm_of(up)),
                     profiles_[slot]);
        return sample_profile(profiles_[slot], node);
    }

    /// Reads the volume at each guessed level from the true ones.
    TableMiss compare(NodeValues truth, NodeValues guess, std::uint32_t /*span*/) const override {
        const std::size_t last = truth.size() - 1, stride = (fills_.size() - 1) / last;
        double worst = 0;
        std::size_t worst_at = 0, cell = 0;
        for (std::size_t k = 0; k <= last; ++k) {
            // A step either way is only rounding, which no split would mend.
            const int level = guess[k] + std::clamp(truth[k] - guess[k], -1, 1);
            if (level == truth[k]) continue;
            while (cell + 1 < last && truth[cell + 1] < level) ++cell;
            const double rise = (std::max)(truth[cell + 1] - truth[cell], 1);
            const double within = simd::clamp((level - truth[cell]) / rise, 0, 1);
            const double low = fills_[cell * stride], high = fills_[(cell + 1) * stride];
            const double error = std::abs(low + (high - low) * within - fills_[k * stride]);
            worst_at = error > worst ? k : worst_at;
            worst = simd::maximum(error, worst);
        }
        return {static_cast<float>(worst), static_cast<float>(worst_at) / static_cast<float>(last)};
    }

    /// The errors among fills and among directions add up, most of all in the first and last cells
    /// and where the section changes most suddenly.
    void suggest(const TableDraft<T>& draft, const DraftCell& cell, Random& random,
                 Buffer<TableProbe<T>>& probes) const override {
        const T one_cell = 1 / static_cast<T>(this->grid.depth - 1);
        const T worst = static_cast<T>(cell.worst_fill) + random.uniform(-one_cell, one_cell);
        const T end = random.uniform(T(0), 2 * one_cell), anywhere = random.uniform<T>();
        const T bend = by_sharpest_bend(draft.nodes[draft.find(cell.point(1, 1))], random);
        for (const T fill : {simd::clamp(worst, 0, 1), end, 1 - end, bend, anywhere}) {
            const T down = random.uniform(T(0.1), T(0.9)), round = random.uniform(T(0.1), T(0.9));
            probes.push_back(this->probe_in(cell, down, round, fill));
        }
    }

    T measure(const TableProbe<T>& probe) const override {
        const Vec3<T> up = this->up_at(probe.latitude, probe.longitude);
        const T fill = table_fill(probe.fill), capacity = table_.capacity;
        return std::abs(shape_.volume_below(up, table_.level_for(up, fill * capacity)) / capacity -
                        fill);
    }

private:
    /// The calls of `LevelProfile`, answered by the shape.
    struct ShapeProfile {
        const LevelField& field;
        Vec3<T> up;
        T offset = dot(up, field.table_.centre), norm = field.norm_of(up);

        double level_for(double fill, std::size_t& /*cursor*/) const {
            const T volume = static_cast<T>(fill) * field.table_.capacity;
            return static_cast<double>((field.shape_.level_for(up, volume) - offset) / norm);
        }
        double fill_below(double level) const {
            const T volume = field.shape_.volume_below(up, offset + static_cast<T>(level) * norm);
            return static_cast<double>(volume / field.table_.capacity);
        }
    };

    /// Doubles the cells of fill until the middle of each is right. Where the section changes
    /// suddenly, the error elsewhere in a cell can be twice that in its middle.
    template <class Profile>
    std::size_t sample_profile(const Profile& profile, std::uint16_t* node) const {
        std::size_t cells = this->grid.depth - 1, stride = (fills_.size() - 1) / cells, cursor = 0;
        const auto step_for = [&](double fill, double bias) {
            return table_step((profile.level_for(fill, cursor) + 1) / 2 + bias / table_steps);
        };
        // Empty rounds down and full rounds up, so that they hold exactly nothing and everything.
        node[0] = step_for(0, -1);
        for (std::size_t k = 1; k <= cells; ++k)
            node[k] = (std::max)(node[k - 1], step_for(fills_[k * stride], k == cells ? 1 : 0));
        const auto is_straight = [&](std::size_t k) {
            if (node[k + 1] - node[k] < 4) return true;
            const double middle = (node[k] + node[k + 1]) / double{table_steps} - 1;
            const double miss = profile.fill_below(middle) - fills_[k * stride + stride / 2];
            return std::abs(miss) <= (is_fussy_ ? 0.2 : 0.4) * tolerance_;
        };
        for (; stride > 2; cells *= 2) {
            std::size_t straight = 0;
            while (straight < cells && is_straight(straight)) ++straight;
            if (straight == cells) break;
            stride /= 2;
            cursor = 0;
            for (std::size_t k = cells; k > 0; --k) node[2 * k] = node[k];
            for (std::size_t k = 1; k < 2 * cells; k += 2)
                node[k] = std::clamp(step_for(fills_[k * stride], 0), node[k - 1], node[k + 1]);
        }
        return cells + 1;
    }

    /// A fill coordinate in one of the two cells whose heights differ most, for their volume.
    T by_sharpest_bend(NodeValues node, Random& random) const {
        const std::size_t last = node.size() - 1, stride = (fills_.size() - 1) / last;
        double sharpest = 0;
        std::size_t at = 1;
        for (std::size_t k = 1; k < last; ++k) {
            const double lower =
                (node[k] - node[k - 1]) * (fills_[(k + 1) * stride] - fills_[k * stride]);
            const double upper =
                (node[k + 1] - node[k]) * (fills_[k * stride] - fills_[(k - 1) * stride]);
            const double bend = std::abs(upper - lower) / (node[k + 1] - node[k - 1] + 1);
            at = bend > sharpest ? k : at;
            sharpest = simd::maximum(bend, sharpest);
        }
        return (static_cast<T>(at) + random.uniform(T(-1), T(1))) / static_cast<T>(last);
    }

    /// Whether the two agree in volume, and in some levels.
    bool mesh_is_shape() {
        const auto capacity = static_cast<double>(table_.capacity);
        if (!(std::abs(mesh_->volume() / capacity - 1) < tolerance_ / 20)) return false;
        for (int i = 1; i < 7; ++i) {
            const Vec3<T> up = this->up_at(static_cast<T>(i) / 7, static_cast<T>(i * 3 % 7) / 7);
            const ShapeProfile own{*this, up};
            mesh_->sweep(up.template cast<Wide>(), static_cast<double>(own.norm), profiles_[0]);
            std::size_t cursor = 0;
            for (const double fill : {0.1, 0.4, 0.8}) {
                const double found = own.fill_below(profiles_[0].level_for(fill, cursor));
                if (!(std::abs(found - fill) < tolerance_ / 10)) return false;
            }
        }
        return true;
    }

    double tolerance_;
    bool is_fussy_ = false;
    Buffer<Deferred<double, T>> fills_; ///< At the ends and the middles of the finest cells.
    std::optional<MeshLevels<T>> mesh_;
    Buffer<LevelProfile<T>> profiles_; ///< One for each slot.
};

} // namespace ambient::detail
