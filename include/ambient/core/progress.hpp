// How long work reports back, and is cancelled.
#pragma once

#include <ambient/core/result.hpp>

namespace ambient {

/// Refers to any object or lambda `bool report(double fraction)`, which long work calls on the
/// calling thread every few milliseconds with the share that is done, rising from 0 to 1. False
/// cancels the work, which then returns the error `cancelled`.
class BakeProgress {
public:
    /// `report` has to outlive this.
    template <class Report,
              class = std::enable_if_t<std::is_invocable_r_v<bool, Report&, double> &&
                                       !std::is_base_of_v<BakeProgress, std::decay_t<Report>>>>
    BakeProgress(Report&& report) // NOLINT(bugprone-forwarding-reference-overload)
        : report_(&report), call_([](const void* target, double fraction) -> bool {
              using Callable = std::remove_reference_t<Report>;
              return (*const_cast<Callable*>(static_cast<const Callable*>(target)))(fraction);
          }) {}

    bool operator()(double fraction) const { return call_(report_, fraction); }

private:
    const void* report_;
    bool (*call_)(const void*, double);
};

namespace detail {

inline constexpr Error cancelled_by_progress{ErrorCode::cancelled,
                                             "the progress callback cancelled the work"};

struct NoProgress {
    bool operator()(double /*fraction*/) const { return true; }
};

/// Shares a progress bar out among stages. It never goes back, and stays cancelled.
class StagedProgress {
public:
    explicit StagedProgress(const BakeProgress& report) : report_(report) {}

    /// The next stage runs from where the last one ends to `end` of the whole. False if cancelled.
    bool begin_stage(double end) {
        start_ = end_;
        end_ = end > end_ ? end : end_;
        return advance(0);
    }

    /// `share` is of the present stage. False if cancelled.
    bool advance(double share) {
        const double reached = share < 1 ? start_ + (end_ - start_) * share : end_;
        shown_ = reached > shown_ ? reached : shown_;
        cancelled_ = cancelled_ || !report_(shown_);
        return !cancelled_;
    }

    /// Reports that all is done. False if cancelled.
    bool finish() {
        end_ = 1;
        return advance(1);
    }

    bool is_cancelled() const { return cancelled_; }

private:
    BakeProgress report_;
    double start_ = 0, end_ = 0, shown_ = 0;
    bool cancelled_ = false;
};

} // namespace detail
} // namespace ambient
