// A first look at a model: what it holds as it stands, what it shuts in, and which of them counts.
#pragma once

#include <ambient/vessel/detail/cavity/closed_space.hpp>
#include <ambient/vessel/detail/cavity/tilted_flood.hpp>

namespace ambient::detail::cavity {

/// Volumes are in cells. The model has to outlive it.
template <class Real>
class Survey {
public:
    Survey(const Model<Real>& model, const BoundingBox<Real>& box, int resolution, Stages& stages)
        : tight_(model, box, tight_sampling(resolution), stages), open_(&tight_), closed_(&tight_) {
        if (is_plainly_open()) return;
        // Closing the gaps between parts is done only where the model then holds much more.
        loose_.emplace(model, box, loose_sampling(resolution), stages);
        if (loose_->drainage.held() > gain_worth_closing(resolution) * tight_.drainage.held() &&
            is_deeper_than_reach(*loose_))
            open_ = &*loose_;
        if (loose_->drainage.enclosed() > 1.3 * tight_.drainage.enclosed()) closed_ = &*loose_;
        // A crack may also lead from a sound basin into a hollow wall or a cabinet.
        if (is_behind_cracks(0.2) && loose_->drainage.held() > 0.03 * held()) open_ = closed_;
    }

    const Scan<Real>& tight() const { return tight_; }
    /// Those in which the basin and the body show best.
    const Scan<Real>& open() const { return *open_; }
    const Scan<Real>& closed() const { return *closed_; }

    double held() const { return open_->drainage.held(); }
    double enclosed() const { return closed_->drainage.enclosed(); }
    bool is_sizeable(double volume) const {
        return volume >= least_share_of_box * tight_.lattice.size();
    }

    /// Takes a basin that opens only by a crack, as round a cork, as shut in.
    void close_cracks() {
        if (is_behind_cracks(0.7)) open_ = closed_;
    }

    /// How large the basin is beside the closed body, and beside the part of that under it.
    struct Proportions {
        double to_body, to_support;

        bool is_dimple() const {
            return to_body < 0.01 || to_support < 0.12 || (to_body < 0.04 && to_support < 1.5);
        }
        bool is_doubtful() const { return is_dimple() || (to_body < 0.5 && to_support < 1); }
    };

    /// Needs a basin.
    Proportions proportions() const {
        const Filling<Real> filling(*open_);
        const Lattice<Real>& lattice = open_->lattice;
        const Node spill_layer = open_->drainage.basins()[0].spill_layer;
        Buffer<std::uint8_t> shadow(lattice.layer_size(), 0, lattice.allocator());
        for (RunIndex run = 0; run < open_->runs.first_in(spill_layer); ++run) {
            const Run& nodes = open_->runs[run];
            if (filling.holds(run))
                std::fill_n(&shadow[lattice.node_at(nodes.first, nodes.y, 0)], nodes.length(), 1);
        }
        double support = 0;
        for (RunIndex run = 0; run < closed_->runs.first_in(spill_layer); ++run) {
            const Run& nodes = closed_->runs[run];
            const std::uint8_t* row = &shadow[lattice.node_at(nodes.first, nodes.y, 0)];
            if (closed_->is_enclosed(run))
                support += static_cast<double>(std::count(row, row + nodes.length(), 1));
        }
        return {held() / (enclosed() + 1), held() / (support + 1)};
    }

    /// Whether the body would hold much on its side or upside down, as the wall of a mug does.
    bool is_a_vessel_another_way_up() const {
        TiltedFlood<Real> flood(closed_->runs);
        const double much = (std::max)(0.35 * enclosed(), 0.01 * tight_.lattice.size());
        for (int direction = 0; direction < direction_count; ++direction) {
            if (direction != upward && flood.held(step_along<Real>(direction)) > much) return true;
        }
        return false;
    }

private:
    /// The reach of a flat top's sides makes a rim round it, which holds a puddle that isn't there.
    static bool is_deeper_than_reach(const Scan<Real>& scan) {
        const Basin& basin = scan.drainage.basins()[0];
        return basin.spill_layer - scan.runs[basin.seed].z > 1 + scan.sampling.reach;
    }

    /// Whether this share of the basin is shut in once the gaps between parts are closed.
    bool is_behind_cracks(double share) const {
        return closed_ != &tight_ && held() - loose_->drainage.held() > share * held() &&
               enclosed() - tight_.drainage.enclosed() > share * held();
    }

    /// Then no second look could find much more.
    bool is_plainly_open() const {
        if (tight_.drainage.basins().empty()) return false;
        const Basin& basin = tight_.drainage.basins()[0];
        return basin.under_sky > basin.volume / 4 &&
               basin.spill_layer + 3 >= tight_.lattice.count(2) &&
               basin.volume > 0.1 * tight_.lattice.size();
    }

    Scan<Real> tight_;
    std::optional<Scan<Real>> loose_;
    const Scan<Real>*open_, *closed_;
};

} // namespace ambient::detail::cavity
