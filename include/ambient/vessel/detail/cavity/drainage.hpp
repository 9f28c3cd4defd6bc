// Where liquid would stay in an upright model, and what is shut off from the outside altogether.
#pragma once

#include <ambient/geometry/detail/meshing/runs.hpp>
#include <ambient/vessel/cavity/model.hpp>

namespace ambient::detail::cavity {

/// A connected region that holds liquid below a layer, and is open to the outside at that layer.
struct Basin {
    RunIndex seed;
    Node spill_layer;
    double volume;    ///< In cells.
    double under_sky; ///< The part of that with nothing above it.

    /// The inside of a thick wall with a hole in it is a basin too, but not one to pour into.
    double merit() const { return (std::min)(volume, volume / 5 + 20 * under_sky); }
};

/// Raises a level through the layers, merging regions as they meet, and notes each as it first
/// joins the outside. The inside of a closed wall never does.
template <class Real>
class Drainage {
public:
    /// A corner. A chamber is named by its lowest run, so the outside keeps this name.
    static constexpr RunIndex outside = 0;

    explicit Drainage(const Runs<Real>& runs)
        : chambers_(runs.size(), outside, runs.lattice().allocator()),
          dry_(runs.size(), 0, runs.lattice().allocator()), basins_(runs.lattice().allocator()) {
        sweep(runs);
        keep_main_basins();
    }

    /// The best basin, then any others that are sizeable and spill at the same layer, as the two
    /// bowls of a double sink do.
    const Buffer<Deferred<Basin, Real>>& basins() const { return basins_; }
    /// Of those basins, in cells.
    double held() const {
        double sum = 0;
        for (const Basin& basin : basins_) sum += basin.volume;
        return sum;
    }

    /// What is shut off from the outside, in cells.
    double enclosed() const { return enclosed_; }
    RunIndex chamber_of(RunIndex run) const { return chambers_[run]; }
    /// Whether liquid runs out from there without rising.
    bool is_dry(RunIndex run) const { return dry_[run] != 0; }

private:
    /// For each column, the lowest layer with nothing above it.
    static Buffer<std::uint16_t> skyline(const Lattice<Real>& lattice) {
        const Node size = lattice.layer_size();
        Buffer<std::uint16_t> lowest(size, 0, lattice.allocator());
        const auto layers = static_cast<std::uint16_t>(lattice.count(2));
        for (std::uint16_t layer = 1; layer < layers; ++layer) {
            const std::uint8_t* blocked = lattice.blocked() + layer * size;
            for (Node first = 0; first < size; first += 8) {
                if (first + 8 <= size && !any_of_eight(blocked + first, 1 << downward)) continue;
                for (Node i = first; i < (std::min)(first + 8, size); ++i)
                    lowest[i] = (blocked[i] >> downward & 1) != 0 ? layer : lowest[i];
            }
        }
        return lowest;
    }

    /// From a sample, since it only ranks the basins.
    static double nodes_under_sky(const Run& run, const std::uint16_t* row_of_skyline) {
        const Node stride = run.length() / 8 + 1;
        Node open = 0, tried = 0;
        for (Node x = run.first + stride / 2; x <= run.last; x += stride, ++tried)
            open += row_of_skyline[x] <= run.z ? 1 : 0;
        return static_cast<double>(run.length() * open) / tried;
    }

    void sweep(const Runs<Real>& runs) {
        const Lattice<Real>& lattice = runs.lattice();
        const Buffer<std::uint16_t> sky = skyline(lattice);
        DisjointSets regions(runs.size(), lattice.allocator());
        Buffer<Deferred<double, Real>> volume(runs.size(), 0, lattice.allocator()),
            under_sky = volume;
        const auto merge = [&](RunIndex a, RunIndex b) {
            const RunIndex first = regions.root(a), second = regions.root(b);
            const RunIndex kept = (std::min)(first, second), gone = (std::max)(first, second);
            if (kept == gone) return;
            regions.join(kept, gone);
            volume[kept] += volume[gone];
            under_sky[kept] += under_sky[gone];
        };
        Buffer<Deferred<Basin, Real>> rising(lattice.allocator());
        for (Node layer = 0; layer < lattice.count(2); ++layer) {
            const RunIndex first = runs.first_in(layer), end = runs.first_in(layer + 1);
            for (RunIndex run = first; run < end; ++run) {
                if (runs.touches_border(runs[run])) {
                    merge(outside, run);
                } else {
                    const double thickness = lattice.level(layer) - lattice.level(layer - 1);
                    volume[run] = thickness * runs[run].length();
                    under_sky[run] =
                        thickness *
                        nodes_under_sky(runs[run], &sky[runs[run].y * lattice.count(0)]);
                }
                for (const int direction : {downward, 3}) {
                    runs.for_each_link(run, direction,
                                       [&](RunIndex other, const Run&) { merge(run, other); });
                }
            }
            std::size_t still_rising = 0;
            for (const Basin basin : rising) {
                const RunIndex root = regions.root(basin.seed);
                if (root == outside)
                    basins_.push_back({basin.seed, layer, basin.volume, basin.under_sky});
                if (root == basin.seed)
                    rising[still_rising++] = {root, 0, volume[root], under_sky[root]};
            }
            rising.resize(still_rising);
            for (RunIndex run = first; run < end; ++run) {
                const RunIndex root = regions.root(run);
                dry_[run] = root == outside ? 1 : 0;
                if (root == run && root != outside)
                    rising.push_back({run, 0, volume[run], under_sky[run]});
            }
        }
        for (RunIndex run = 0; run < runs.size(); ++run) {
            chambers_[run] = regions.root(run);
            // Smaller ones are the nodes that a surface touches.
            if (run != outside && chambers_[run] == run && volume[run] > 30)
                enclosed_ += volume[run];
        }
    }

    void keep_main_basins() {
        if (basins_.empty()) return;
        const auto smaller = [](const Basin& a, const Basin& b) { return a.merit() < b.merit(); };
        std::iter_swap(basins_.begin(), std::max_element(basins_.begin(), basins_.end(), smaller));
        const auto unrelated = [main = basins_[0]](const Basin& basin) {
            return basin.spill_layer != main.spill_layer || basin.merit() < main.merit() / 5;
        };
        basins_.erase(std::remove_if(basins_.begin(), basins_.end(), unrelated), basins_.end());
    }

    Buffer<RunIndex> chambers_;
    Buffer<std::uint8_t> dry_;
    Buffer<Deferred<Basin, Real>> basins_;
    double enclosed_ = 0;
};

/// A model sampled once. The model has to outlive it.
template <class Real>
struct Scan {
    Scan(const Model<Real>& model, const BoundingBox<Real>& bounds, const Sampling& how,
         const Buffer<Deferred<double, Real>>& layers, Stages& stages)
        : box(bounds), sampling(how), lattice(model, bounds, how, layers, stages), runs(lattice),
          drainage(runs) {}

    Scan(const Model<Real>& model, const BoundingBox<Real>& bounds, const Sampling& how,
         Stages& stages)
        : Scan(model, bounds, how, even_layers(bounds, how, model.allocator), stages) {}

    Scan(const Scan&) = delete;
    Scan& operator=(const Scan&) = delete;

    /// What its basins hold, in the model's units.
    double held_volume() const { return drainage.held() * lattice.cell_volume(); }
    bool holds(const std::pair<double, double>& between) const {
        const double held = held_volume();
        return held > between.first && held < between.second;
    }
    bool is_enclosed(RunIndex run) const { return drainage.chamber_of(run) != drainage.outside; }

    BoundingBox<Real> box;
    Sampling sampling;
    Lattice<Real> lattice;
    Runs<Real> runs;
    Drainage<Real> drainage;
};

/// Closes the hairline cracks between triangles. Like the next, it is no narrower on a finer
/// lattice, where a crack would otherwise become a leak.
inline Sampling tight_sampling(int resolution) {
    return {resolution, 0.04 * (std::max)(resolution / 128.0, 1.0)};
}

/// Closes the gaps between parts that don't quite meet, and is less exact.
inline Sampling loose_sampling(int resolution) {
    return {resolution, 0.45 * (std::max)(resolution / 128.0, 1.0)};
}

/// How many times more a model must hold for its gaps to be closed. Past the default resolution,
/// more of them show that the default would step over.
inline double gain_worth_closing(int resolution) { return resolution > 128 ? 1.04 : 1.3; }

} // namespace ambient::detail::cavity
