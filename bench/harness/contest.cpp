#include "contest.hpp"

#include <algorithm>
#include <chrono>
#include <cstdarg>
#include <cstdio>
#include <utility>

namespace bench {
namespace {

const std::string our_name = "ambient";

/// Keeps the wall-clock seconds of one iteration of the last run.
struct LastRun : benchmark::BenchmarkReporter {
    double seconds = 0;

    bool ReportContext(const Context&) override { return true; }
    void ReportRuns(const std::vector<Run>& runs) override {
        seconds = runs.front().real_accumulated_time / static_cast<double>(runs.front().iterations);
    }
};

double seconds_per_call(const std::function<void()>& run, double at_least) {
    const auto loop = [&](benchmark::State& state) {
        while (state.KeepRunning()) {
            run();
            benchmark::ClobberMemory();
        }
    };
    benchmark::ClearRegisteredBenchmarks();
    benchmark::RegisterBenchmark("entrant", loop)->MinTime(at_least)->UseRealTime();
    LastRun last;
    benchmark::RunSpecifiedBenchmarks(&last);
    return last.seconds;
}

} // namespace

void Contest::ours(const std::string& workload, double items, std::function<void()> run) {
    peer(workload, our_name, items, std::move(run));
}

void Contest::peer(const std::string& workload, const std::string& name, double items,
                   std::function<void()> run) {
    entrants_.push_back({workload, name, items, std::move(run)});
}

void Contest::require(bool holds, const std::string& what) {
    if (holds) return;
    failed_ = true;
    note("FAILED: " + what);
}

void Contest::measure() {
    // A noisy spell lasts a second or so, and short work can afford to wait for a quiet one.
    const auto enough = std::chrono::steady_clock::now() + std::chrono::seconds(4);
    const auto goes_on = [&](int round) {
        return quick_ ? round < 1 : round < 5 || std::chrono::steady_clock::now() < enough;
    };
    for (int round = 0; goes_on(round) && !failed_ && !entrants_.empty(); ++round) {
        for (Entrant& entrant : entrants_) {
            const double seconds = seconds_per_call(entrant.run, 0.02) / entrant.items;
            if (round == 0 || seconds < entrant.seconds_per_item)
                entrant.seconds_per_item = seconds;
        }
    }
    for (Entrant& entrant : entrants_) entrant.run = nullptr; // Frees the workload's memory.
}

std::optional<double> Contest::ratio() const {
    std::optional<double> lowest;
    if (failed_) return lowest;
    for (const Entrant& ours : entrants_) {
        for (const Entrant& other : entrants_) {
            if (ours.name != our_name || other.name == our_name) continue;
            if (ours.workload != other.workload) continue;
            const double ratio = other.seconds_per_item / ours.seconds_per_item;
            lowest = std::min(ratio, lowest.value_or(ratio));
        }
    }
    return lowest;
}

std::map<std::string, Benchmark>& benchmarks() {
    static std::map<std::string, Benchmark> registered;
    return registered;
}

std::string format(const char* pattern, ...) {
    char text[512];
    std::va_list arguments;
    va_start(arguments, pattern);
    std::vsnprintf(text, sizeof text, pattern, arguments);
    va_end(arguments);
    return text;
}

} // namespace bench
