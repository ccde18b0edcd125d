#include "core/models/registry.h"
#include "tests/support/cases.h"
#include "tests/support/shapes.h"

#include <benchmark/benchmark.h>

#include <chrono>

namespace planelab::testing {
namespace {

/// The mean over several samples, since one alone may need an iteration more or less by chance.
double meanFitSeconds(const Model& model, const Shape& shape, Index size) {
    constexpr Seed samples = 4;
    std::chrono::duration<double> total{};
    for (Seed seed = 1; seed <= samples; ++seed) {
        const FitRequest request = requestFor(model, shapedProblem(shape, size, seed));
        auto best = std::chrono::steady_clock::duration::max();
        for (int repeat = 0; repeat < 3; ++repeat) {
            const auto start = std::chrono::steady_clock::now();
            benchmark::DoNotOptimize(model.fit(request));
            best = std::min(best, std::chrono::steady_clock::now() - start);
        }
        total += best;
    }
    return total.count() / samples;
}

/// `ratio` is how many times as long a fit takes as one with a tenth of the points.
void growth(benchmark::State& state, const Model* model, const Shape& shape, Index size) {
    for ([[maybe_unused]] auto iteration : state) {
        const double seconds = meanFitSeconds(*model, shape, size);
        state.SetIterationTime(seconds);
        state.counters["ratio"] = seconds / meanFitSeconds(*model, shape, size / 10);
    }
}

[[maybe_unused]] const bool growthBenchmarksRegistered = [] {
    for (const std::string id : {"twin", "svm", "logistic"}) {
        for (const Shape& shape : shapes()) {
            for (Index size = 10'000; size <= shape.sizes().back(); size *= 10) {
                const std::string name = id + "/growth/" + std::string(shape.id) + "/" + std::to_string(size);
                benchmark::RegisterBenchmark(name.c_str(), growth, findModel(id), shape, size)
                    ->UseManualTime()
                    ->Unit(benchmark::kMillisecond)
                    ->Iterations(1);
            }
        }
    }
    return true;
}();

} // namespace
} // namespace planelab::testing
