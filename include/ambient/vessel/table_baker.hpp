// Fills a table from a shape: chooses its frame and its fills, and has each grid refined.
#pragma once

#include <ambient/vessel/detail/table/flat_faces.hpp>
#include <ambient/vessel/detail/table/level_field.hpp>
#include <ambient/vessel/detail/table/refiner.hpp>
#include <ambient/vessel/detail/table/spill_field.hpp>

namespace ambient {

/// Offsets into a table are worked out in float, which counts exactly up to 2^24.
inline constexpr std::size_t max_level_table_bytes = std::size_t{32} << 20;

struct LevelTableSettings {
    double tolerance = 2e-3; ///< In volume, as a share of capacity; at least 2e-4.
    /// The most that the levels may take, and again the spills; at most `max_level_table_bytes`.
    std::size_t max_bytes = max_level_table_bytes;
    Executor executor = {}; ///< The table has the same bytes with any number of threads.
};

namespace detail {

template <class T>
class TableBaker {
public:
    TableBaker(const AnyShape<T>& shape, const LevelTableSettings& settings,
               StagedProgress& progress, TableData<T>& table)
        : shape_(shape), settings_(settings), table_(table),
          allocator_(table.levels.values.get_allocator().host),
          mesh_(shape.interior_mesh(128, allocator_)), faces_(flat_faces(mesh_, 16)),
          work_(settings.executor, progress, mesh_.triangle_count()),
          tolerance_((std::min)(settings.tolerance, 1.0)) {
        const Vec3<T> y = shape.upright(),
                      x = facing_axis(faces_, y, simd::pow(shape.capacity(), T(2) / 3));
        table.axes = from_columns(x, y, cross(x, y));
        table.centre = Vec3<T>::Zero();
        for (int i = 0; i < 3; ++i) {
            const Vec3<T> axis = column(table.axes, i);
            const T low = shape.lowest_level(axis), high = shape.highest_level(axis);
            table.centre += axis * ((low + high) / 2);
            // A little slack keeps rounding, and a round shape's corners, inside the cube.
            table.axes.col(i) = axis * ((high - low) * T(0.52));
            // Far from the origin the shape's own answers are rough, and no cells would mend that.
            const T rounding = 6 * epsilon<T> * simd::maximum(-low, high) / (high - low);
            tolerance_ = simd::maximum(static_cast<double>(rounding), tolerance_);
        }
        table.capacity = shape.capacity();
    }

    Status run() {
        const double usual_jobs = 8 / tolerance_;
        work_.begin_stage(shape_.is_open() ? 0.2 : 0.9, usual_jobs);
        bool fits = bake_levels();
        work_.begin_stage(1, 2 * usual_jobs);
        fits = fits && bake_spills();
        if (work_.is_cancelled()) return cancelled_by_progress;
        if (fits) return {};
        return Error(ErrorCode::limit_exceeded,
                     "the table cannot meet its tolerance within max_bytes: raise one of them");
    }

private:
    /// Unless the caller asked for more than the defaults do, the best that was reached will do.
    bool will_do(const TableGrid& grid, T error) const {
        const bool is_lenient = settings_.max_bytes == max_level_table_bytes &&
                                settings_.tolerance >= LevelTableSettings().tolerance;
        const bool is_met = static_cast<double>(error) <= settings_.tolerance;
        return grid.memory_bytes() <= settings_.max_bytes && (is_met || is_lenient);
    }

    /// Whether one column may serve all longitudes. The search has the last word.
    bool looks_round(TableField<T>& field) {
        field.grid.longitudes = 0;
        constexpr std::size_t pairs = 48;
        const std::size_t room = field.most_depth();
        Buffer<std::uint16_t> values(2 * pairs * room, 0, allocator_), guess(allocator_);
        NodeValues nodes[2 * pairs];
        const bool goes_on = work_.run(2 * pairs, 1, [&](std::size_t i, std::size_t slot) {
            const std::size_t row = i / 2;
            const T latitude = (static_cast<T>(row) + T(0.5)) / pairs;
            const T longitude = i % 2 == 0 ? 0 : Random(mix_bits(i)).uniform<T>();
            std::uint16_t* node = &values[i * room];
            nodes[i] = {node, field.sample(field.up_at(latitude, longitude), node, slot)};
        });
        for (std::size_t i = 0; i < 2 * pairs && goes_on; i += 2) {
            const bool is_deeper = nodes[i].size() > nodes[i + 1].size();
            const NodeValues truth = nodes[is_deeper ? i + 1 : i];
            blend_nodes({nodes[is_deeper ? i : i + 1]}, truth.size(), guess);
            const auto error = static_cast<double>(field.compare(truth, guess, 0).error);
            if (error > 0.7 * tolerance_) return false;
        }
        return true;
    }

    /// The error at either end of a cell of fill falls as the square of its size.
    std::uint32_t least_fill_cells(bool is_round) const {
        const double cells = (is_round ? 48 : 40) * std::sqrt(2e-3 / tolerance_);
        return static_cast<std::uint32_t>(std::floor(simd::maximum(cells, 32.0) + 0.5));
    }

    /// A drop on a flat face makes a sharp point among the levels, which is easy to miss.
    Buffer<TableProbe<T>> drops_on_faces(const TableField<T>& field) const {
        Buffer<TableProbe<T>> drops(allocator_);
        for (const Vec3<T>& face : faces_) {
            for (const T fill : {T(0.01), T(0.025), T(0.05)})
                drops.push_back(field.probe_toward(normalized_or(face, shape_.upright()), fill));
        }
        return drops;
    }

    /// Tries one column first, if that looks enough. `prepare(is_round)` gives the places to search
    /// first.
    template <class Prepare>
    bool bake(TableField<T>& field, std::uint32_t latitudes, T& error, const Prepare& prepare) {
        for (bool is_round = looks_round(field);; is_round = false) {
            field.grid.longitudes = is_round ? 0 : table_lattice;
            GridRefiner<T> refiner(field, work_, prepare(is_round), tolerance_,
                                   settings_.max_bytes);
            refiner.draft(is_round ? 32 : latitudes);
            refiner.finish();
            error = refiner.error();
            if (work_.is_cancelled()) return false;
            if (error <= refiner.goal() || refiner.is_full() || !is_round)
                return will_do(field.grid, error);
        }
    }

    bool bake_levels() {
        LevelField<T> field(shape_, mesh_, tolerance_, work_.slots(), table_);
        field.set_least_cells(least_fill_cells(false));
        return bake(field, 8, table_.level_error, [&](bool is_round) {
            field.set_least_cells(least_fill_cells(is_round));
            return drops_on_faces(field);
        });
    }

    bool bake_spills() {
        SpillField<T> field(shape_, tolerance_, table_);
        return bake(field, 16, table_.kept_error, [](bool) { return Span<const TableProbe<T>>(); });
    }

    const AnyShape<T>& shape_;
    const LevelTableSettings& settings_;
    TableData<T>& table_;
    Allocator allocator_;
    InteriorMesh<T> mesh_;
    Buffer<Vec3<T>> faces_;
    BakeWork work_;
    double tolerance_; ///< What is aimed at.
};

template <class T>
Status bake_table(const AnyShape<T>& shape, const LevelTableSettings& settings,
                  const BakeProgress& report, TableData<T>& table) {
    StagedProgress progress(report);
    if (!progress.advance(0)) return cancelled_by_progress;
    const Status status = TableBaker<T>(shape, settings, progress, table).run();
    return status && !progress.finish() ? Status(cancelled_by_progress) : status;
}
AMBIENT_COMPILED_ONCE(Status bake_table(const AnyShape<float>&, const LevelTableSettings&,
                                        const BakeProgress&, TableData<float>&));

} // namespace detail
} // namespace ambient
