#include "core/evaluation/accuracy_map.h"
#include "core/models/registry.h"
#include "tests/benchmarks/core/race.h"
#include "tests/support/cases.h"
#include "tests/support/shapes.h"

namespace planelab {
namespace {

/// The twin SVM's 11 × 11 five-fold map on 1,000 points, for each shape.
void twinAccuracyMap(benchmark::State& state) {
    const testing::Shape& shape = testing::shapes()[state.range(0)];
    const Model& model = *findModel("twin");
    const FitRequest request = testing::requestFor(model, testing::shapedProblem(shape, 1000));
    const Sweep sweep = sweepOf(tunableAxes(model, request));
    state.SetLabel(std::string(shape.id));
    for ([[maybe_unused]] auto iteration : state) {
        benchmark::DoNotOptimize(mapAccuracy(model, request, sweep, 5));
    }
}
BENCHMARK(twinAccuracyMap)
    ->DenseRange(0, static_cast<int>(testing::shapes().size()) - 1)
    ->Apply(testing::reportWholeProcess);

} // namespace
} // namespace planelab
