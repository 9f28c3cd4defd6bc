// The height at which an upright model spills, to a small share of a cell.
#pragma once

#include <ambient/vessel/detail/cavity/drainage.hpp>

#include <optional>

namespace ambient::detail::cavity {

/// The heights of a model's corners.
template <class Real>
class CornerHeights {
public:
    explicit CornerHeights(const Model<Real>& model) : heights_(model.allocator) {
        for (const Corners& corners : model.triangles) {
            for (const std::uint32_t corner : corners) heights_.push_back(model.points[corner].z());
        }
        std::sort(heights_.begin(), heights_.end());
    }

    /// Rims are made of corners, so a level that is known to lie between two heights is most likely
    /// the height that most corners there share.
    double level_between(double low, double high, double cell, const Sampling& sampling) const {
        double level = (low + high) / 2;
        std::ptrdiff_t most = 0;
        auto from =
            std::lower_bound(heights_.begin(), heights_.end(), low - 1.01 * sampling.reach * cell);
        while (from != heights_.end() && *from <= high) {
            const auto to = std::upper_bound(from, heights_.end(), *from + 1e-4 * cell);
            if (to - from >= most) {
                most = to - from;
                level = *from;
            }
            from = to;
        }
        return level;
    }

private:
    Buffer<Real> heights_;
};

/// Nothing unless the basins hold as much as `volumes` allows.
template <class Real>
std::optional<Deferred<double, Real>>
spill_height(const Scan<Real>& scan, const CornerHeights<Real>& corners,
             const std::pair<double, double>& volumes, Stages& stages) {
    if (!scan.holds(volumes)) return std::nullopt;
    const Lattice<Real>& lattice = scan.lattice;
    constexpr int parts = 24;
    Buffer<Deferred<double, Real>> layers(lattice.allocator());
    for (Node layer = 0; layer < lattice.count(2); ++layer) {
        layers.push_back(lattice.height(layer));
        for (int i = 1; layer + 1 == scan.drainage.basins()[0].spill_layer && i < parts; ++i)
            layers.push_back(lattice.height(layer) + lattice.cell().z() * i / parts);
    }
    const Scan<Real> finer(lattice.model(), scan.box, scan.sampling, layers, stages);
    if (!finer.holds(volumes)) return std::nullopt;
    const Node layer = finer.drainage.basins()[0].spill_layer;
    return corners.level_between(layers[layer - 1], layers[layer], lattice.cell().z(),
                                 scan.sampling);
}

} // namespace ambient::detail::cavity
