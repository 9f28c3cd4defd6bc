// The hollow of a model that is taken to be open, or the reason why it has none.
#pragma once

#include <ambient/vessel/detail/cavity/leaks.hpp>
#include <ambient/vessel/detail/cavity/open_cavity.hpp>
#include <ambient/vessel/detail/cavity/survey.hpp>

namespace ambient::detail::cavity {

inline constexpr Error holds_nothing{ErrorCode::degenerate,
                                     "the mesh holds nothing this way up, and shuts nothing in: "
                                     "try another up axis, or seal it (the closed reading) if "
                                     "it is a closed interior with a face missing"};
inline constexpr Error stands_another_way{
    ErrorCode::degenerate,
    "the mesh holds nothing this way up, but would on its side or upside down: try another up "
    "axis, or seal it (the closed reading) if it is a closed interior"};

/// A model with its holes plugged, where it then holds much more.
template <class Real>
class Plugging {
public:
    Plugging(const Survey<Real>& survey, Stages& stages)
        : holes_(survey.tight().lattice.allocator()) {
        const Scan<Real>* tried = nullptr;
        for (const Scan<Real>* scan : {&survey.tight(), &survey.closed(), &survey.open()}) {
            if (holes_.empty() && std::exchange(tried, scan) != scan) try_on(*scan, survey, stages);
        }
    }

    /// Empty if it doesn't leak.
    const Buffer<ShapeHole<Real>>& holes() const { return holes_; }
    /// Of the plugged model. Needs a hole.
    const Survey<Real>& survey() const { return *survey_; }

private:
    void try_on(const Scan<Real>& scan, const Survey<Real>& before, Stages& stages) {
        LeakFinder<Real> finder(scan);
        if (finder.ringed_volume() < before.held() / 2 ||
            !before.is_sizeable(finder.ringed_volume()))
            return;
        const Buffer<Leak<Real>> leaks = finder.leaks();
        if (leaks.empty()) return;
        survey_.reset();
        model_ = plugged(scan.lattice.model(), leaks);
        survey_.emplace(*model_, scan.box, scan.sampling.resolution, stages);
        if (survey_->held() < 1.5 * before.held() || !before.is_sizeable(survey_->held())) return;
        const Filling<Real> filling(survey_->open());
        bool is_seen = false;
        for (const Leak<Real>& leak : leaks) {
            if (!filling.holds(filling.runs().run_at(leak.above[0], leak.above[1], leak.above[2])))
                continue;
            holes_.push_back(leak.hole);
            is_seen = is_seen || is_under_sky(scan.lattice, leak.above);
        }
        // A hidden hole under a sound basin is where that basin's overflow comes out.
        if (!is_seen && before.held() > 0.15 * survey_->held()) holes_.clear();
    }

    static bool is_under_sky(const Lattice<Real>& lattice, const std::array<Node, 3>& at) {
        for (Node layer = at[2]; layer < lattice.count(2); ++layer) {
            if (!lattice.is_clear(lattice.node_at(at[0], at[1], layer), upward)) return false;
        }
        return true;
    }

    std::optional<Model<Real>> model_;
    std::optional<Survey<Real>> survey_;
    Buffer<ShapeHole<Real>> holes_;
};

/// What an open model holds, with its holes left as they are. A dimple is refused.
template <class Real>
Result<Model<Real>> hollow_of(const Model<Real>& model, int resolution, Stages& stages) {
    const Survey<Real> survey(model, bulk_bounds(model), resolution, stages);
    if (survey.is_sizeable(survey.held()) && !survey.proportions().is_dimple()) {
        if (std::optional<Model<Real>> cavity = open_cavity(survey.open(), stages))
            return *std::move(cavity);
    }
    if (!Plugging<Real>(survey, stages).holes().empty()) {
        return Error(
            ErrorCode::degenerate,
            "the mesh holds nothing, since it leaks by a hole: VesselModel plugs that, and "
            "gives it a drain");
    }
    if (survey.is_a_vessel_another_way_up()) return stands_another_way;
    if (!survey.is_sizeable(survey.enclosed())) return holds_nothing;
    return Error(ErrorCode::degenerate,
                 "the mesh holds nothing this way up but at most a dimple, since it is closed: try "
                 "another up axis, or seal it, or let VesselModel find its inside and its mouth");
}
AMBIENT_COMPILED_ONCE(Result<Model<double>> hollow_of(const Model<double>&, int, Stages&));

} // namespace ambient::detail::cavity
