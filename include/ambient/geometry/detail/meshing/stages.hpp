// Progress through work whose number of stages isn't known beforehand.
#pragma once

#include <ambient/core/progress.hpp>

namespace ambient::detail::meshing {

/// Once it is cancelled, each stage stops early and leaves something valid but meaningless.
class Stages {
public:
    explicit Stages(const BakeProgress& report) : bar_(report) {}

    /// The next stage takes this share of what is left of the bar.
    void begin(double share_of_rest) {
        planned_ += (1 - planned_) * share_of_rest;
        bar_.begin_stage(planned_);
    }

    /// `share` is of the present stage. False if cancelled.
    bool advance(double share) { return bar_.advance(share); }
    bool finish() { return bar_.finish(); }
    bool is_cancelled() const { return bar_.is_cancelled(); }

private:
    StagedProgress bar_;
    double planned_ = 0;
};

} // namespace ambient::detail::meshing
