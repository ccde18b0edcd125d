#include "tests/benchmarks/core/race.h"

#include "tests/support/memory.h"

#include <chrono>
#include <ctime>

namespace planelab::testing {
namespace {

class Stopwatch {
public:
    double seconds() const {
        return std::chrono::duration<double>(std::chrono::steady_clock::now() - m_start).count();
    }
    double processorSeconds() const {
        return static_cast<double>(std::clock() - m_processorStart) / CLOCKS_PER_SEC;
    }

private:
    std::chrono::steady_clock::time_point m_start = std::chrono::steady_clock::now();
    std::clock_t m_processorStart = std::clock();
};

} // namespace

void race(benchmark::State& state, const Model& model, const FitRequest& request,
          const std::function<PeerTraining()>& preparePeer) {
    forgetPeakMemory();
    const Stopwatch ours;
    for ([[maybe_unused]] auto iteration : state) {
        const Result<Fit> fit = model.fit(request);
        if (!fit || fit->stop == StopReason::StepLimit) {
            state.SkipWithError("The fit did not reach its optimum.");
            return;
        }
    }
    const double seconds = ours.seconds() / static_cast<double>(state.iterations());
    const double processorSeconds = ours.processorSeconds() / static_cast<double>(state.iterations());
    if (const std::optional<double> peak = peakMegabytes()) {
        state.counters["peak_MB"] = *peak;
    }

    const PeerTraining train = preparePeer();
    const Stopwatch peer;
    double runs = 0;
    for (constexpr double leastSeconds = 0.05; peer.seconds() < leastSeconds; ++runs) {
        benchmark::DoNotOptimize(train());
    }
    state.counters["peer_ms"] = 1000 * peer.seconds() / runs;
    state.counters["ratio"] = peer.seconds() / runs / seconds;
    state.counters["cpu_ratio"] = peer.processorSeconds() / runs / processorSeconds;
}

void reportWholeProcess(benchmark::internal::Benchmark* entry) {
    entry->Unit(benchmark::kMillisecond)->MeasureProcessCPUTime()->UseRealTime();
}

} // namespace planelab::testing
