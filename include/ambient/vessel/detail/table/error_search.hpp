// Seeks the worst errors of a packed grid, against the shape itself.
//
// It probes every cell where its field suggests, and climbs from the worst of
// those probes in shrinking steps.
#pragma once

#include <ambient/vessel/detail/table/bake_work.hpp>
#include <ambient/vessel/detail/table/field.hpp>

#include <tuple>

namespace ambient::detail {

template <class T>
class ErrorSearch {
public:
    /// `hints` are places where the error is likely to be large.
    ErrorSearch(const TableField<T>& field, BakeWork& work, Span<const TableProbe<T>> hints)
        : field_(field), work_(work),
          probes_(hints.begin(), hints.end(), field.grid.values.get_allocator()) {}

    /// The worst first.
    Span<const TableProbe<T>> probes() const { return probes_; }
    T worst_error() const { return probes_.empty() ? T(0) : probes_[0].error; }

    static DraftPoint point_of(const TableProbe<T>& probe) {
        return {static_cast<std::uint32_t>(TableCell<T>(probe.latitude, table_lattice).index),
                static_cast<std::uint32_t>(TableCell<T>(probe.longitude, table_lattice).index)};
    }

    /// Looks at new cells, and again at the worst places so far. False if cancelled.
    bool run(TableDraft<T>& draft) {
        add_probes(draft);
        work_.run(probes_.size(), 1, [&](std::size_t i, std::size_t) {
            probes_[i].error = field_.measure(probes_[i]);
        });
        keep_worst();
        // Every probe takes a few steps, and ever fewer of them go on.
        std::size_t count = probes_.size();
        for (int stage = 0; stage < 4; ++stage) {
            const std::uint64_t seed = random_.below(1U << 30);
            work_.run(count, steps, [&](std::size_t i, std::size_t) {
                Random random(mix_bits(seed << 16 | i));
                climb(probes_[i], draft.cells[draft.leaf_at(point_of(probes_[i]))], stage, random);
            });
            keep_worst();
            count = (std::min)(count, std::max<std::size_t>(count / 2, 8));
        }
        return !work_.is_cancelled();
    }

private:
    static constexpr std::size_t kept_probes = 64;
    static constexpr int steps = 5;

    void add_probes(TableDraft<T>& draft) {
        // A grid with few cells, such as a round one, has time for more.
        const std::size_t repeats = 1 + 512 / draft.leaf_count();
        for (DraftCell& cell : draft.cells) {
            if (!cell.is_leaf() || std::exchange(cell.is_searched, true)) continue;
            for (std::size_t i = 0; i < repeats; ++i) field_.suggest(draft, cell, random_, probes_);
        }
    }

    T fill_cell() const { return 1 / static_cast<T>(field_.grid.depth - 1); }

    static T jostled(T coordinate, T reach, Random& random) {
        return simd::clamp(coordinate + random.uniform(-reach, reach), 0, 1);
    }

    void climb(TableProbe<T>& probe, const DraftCell& cell, int stage, Random& random) const {
        const T reach = T(0.5) / static_cast<T>(1 << stage);
        const T per_step = reach / table_lattice;
        for (int step = 0; step < steps; ++step) {
            TableProbe<T> next{
                jostled(probe.latitude, static_cast<T>(cell.height) * per_step, random),
                jostled(probe.longitude, static_cast<T>(cell.width) * per_step, random),
                jostled(probe.fill, fill_cell() * reach, random)};
            next.error = field_.measure(next);
            if (next.error > probe.error) probe = next;
        }
    }

    /// The order is total, so every standard library sorts alike.
    void keep_worst() {
        std::sort(probes_.begin(), probes_.end(), [](const auto& a, const auto& b) {
            return std::tie(a.error, a.latitude, a.longitude, a.fill) >
                   std::tie(b.error, b.latitude, b.longitude, b.fill);
        });
        probes_.resize((std::min)(kept_probes, probes_.size()));
    }

    const TableField<T>& field_;
    BakeWork& work_;
    Buffer<TableProbe<T>> probes_;
    Random random_{1};
};

} // namespace ambient::detail
