// Runs the many small jobs of baking on the host's threads, and reports between batches.
#pragma once

#include <ambient/core/executor.hpp>
#include <ambient/core/progress.hpp>

#include <algorithm>

namespace ambient::detail {

class BakeWork {
public:
    /// A job takes time in proportion to `triangles`.
    BakeWork(const Executor& executor, StagedProgress& progress, std::size_t triangles)
        : executor_(executor), progress_(progress),
          batch_(std::clamp<std::size_t>(400000 / (triangles + 1), 2, 512)),
          slots_(std::clamp<std::size_t>(8000000 / (triangles + 1), 2, 16)) {}

    /// How many tasks may run at once. Each may need memory for every vertex.
    std::size_t slots() const { return slots_; }
    bool is_cancelled() const { return progress_.is_cancelled(); }

    /// Nobody knows how many jobs a stage will take, so its share is half done after `usual_jobs`.
    void begin_stage(double end, double usual_jobs) {
        progress_.begin_stage(end);
        done_ = 0;
        usual_ = usual_jobs;
    }

    /// False if the work is cancelled.
    bool report() { return progress_.advance(done_ / (done_ + usual_)); }

    /// Calls `job(index, slot)` for each index, with no two at once in one slot. Stops early if the
    /// work is cancelled, and is then false. One job counts as `weight` ordinary ones.
    template <class Job>
    bool run(std::size_t count, std::size_t weight, const Job& job) {
        const std::size_t batch = std::max<std::size_t>(batch_ / weight, 4);
        for (std::size_t first = 0; first < count && !is_cancelled(); first += batch) {
            const std::size_t end = (std::min)(count, first + batch);
            executor_.parallel_for((std::min)(slots_, end - first), [&](std::size_t slot) {
                for (std::size_t i = first + slot; i < end; i += slots_) job(i, slot);
            });
            done_ += static_cast<double>((end - first) * weight);
            report();
        }
        return !is_cancelled();
    }

private:
    Executor executor_;
    StagedProgress& progress_;
    std::size_t batch_, slots_;
    double done_ = 0, usual_ = 1;
};

} // namespace ambient::detail
