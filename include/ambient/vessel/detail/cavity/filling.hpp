// The runs of a model's basins, and of the head space over them.
#pragma once

#include <ambient/geometry/detail/meshing/contour.hpp>
#include <ambient/vessel/detail/cavity/drainage.hpp>

namespace ambient::detail::cavity {

/// Each free surface grows upward for as long as it meets no way out of its own. A teapot's body so
/// reaches its lid, while its spout stops.
template <class Real>
class Filling {
public:
    /// The basins are taken to spill at `spill_layer`.
    Filling(const Scan<Real>& scan, Node spill_layer)
        : runs_(scan.runs), states_(runs_.size(), unknown, scan.lattice.allocator()),
          visited_(scan.lattice.allocator()) {
        Buffer<RunIndex> seeds(scan.lattice.allocator()), next_seeds = seeds;
        for (const Basin& basin : scan.drainage.basins()) {
            if (runs_[basin.seed].z < spill_layer) seeds.push_back(basin.seed);
        }
        for (Node top = spill_layer - 1; !seeds.empty(); ++top) {
            for (const RunIndex seed : seeds) {
                if (states_[seed] != unknown || !spread(seed, top)) continue;
                for (const RunIndex run : visited_) {
                    if (runs_[run].z != top) continue;
                    runs_.for_each_link(run, upward, [&](RunIndex other, const Run&) {
                        next_seeds.push_back(other);
                    });
                }
            }
            seeds.swap(next_seeds);
            next_seeds.clear();
        }
    }

    /// Needs a basin.
    explicit Filling(const Scan<Real>& scan)
        : Filling(scan, scan.drainage.basins()[0].spill_layer) {}

    const Runs<Real>& runs() const { return runs_; }
    bool holds(RunIndex run) const { return states_[run] == inside; }

private:
    enum State : std::uint8_t { unknown, inside, outside };

    /// Claims all that `seed` reaches at or below layer `top`, or marks it outside and returns
    /// false if that includes a way out.
    bool spread(RunIndex seed, Node top) {
        bool escapes = false;
        visited_.assign(1, seed);
        states_[seed] = inside;
        for (std::size_t i = 0; i < visited_.size() && !escapes; ++i) {
            escapes = runs_.touches_border(runs_[visited_[i]]);
            runs_.for_each_link(visited_[i], [&](RunIndex other, const Run& edges) {
                if (edges.z > top) return;
                escapes = escapes || states_[other] == outside;
                if (states_[other] != unknown) return;
                states_[other] = inside;
                visited_.push_back(other);
            });
        }
        for (std::size_t i = 0; escapes && i < visited_.size(); ++i) states_[visited_[i]] = outside;
        return !escapes;
    }

    const Runs<Real>& runs_;
    Buffer<State> states_;
    Buffer<RunIndex> visited_;
};

/// The nodes of the runs for which `holds(run)`, marked 1.
template <class Real, class Holds>
Region<Real> region_of(const Runs<Real>& runs, const Holds& holds) {
    Region<Real> region(runs.lattice());
    for (RunIndex run = 0; run < runs.size(); ++run) {
        if (holds(run))
            std::fill_n(&region.marks[runs.first_node(runs[run])], runs[run].length(), 1);
    }
    return region;
}

} // namespace ambient::detail::cavity
