#include "core/evaluation/accuracy_map.h"
#include "core/models/registry.h"
#include "core/training/trace.h"
#include "tests/benchmarks/core/race.h"
#include "tests/support/cases.h"
#include "tests/support/peers.h"
#include "tests/support/shapes.h"

#include <algorithm>
#include <cmath>

namespace planelab::testing {
namespace {

FitRequest marginRequest(const Model& model, const Shape& shape, Index size,
                         const Parameters& overrides = {}) {
    return requestFor(model, shapedProblem(shape, size), overrides);
}

/// A fixed count, since each time that the library raised it, the peer would run again.
Index fitsToTime(Index work) {
    return std::clamp<Index>(2'000'000 / work, 2, 200);
}

/// Each model has its default c, and LIBLINEAR has its own, C = 1.
void linearFit(benchmark::State& state, const Model* model, const Shape& shape, Index size) {
    const FitRequest request = marginRequest(*model, shape, size);
    race(state, *model, request,
         [&] { return liblinearTraining(*request.problem, LiblinearSolver::HingeDual, 1); });
}

void rbfFit(benchmark::State& state, const Model* model, Index size) {
    const FitRequest request =
        marginRequest(*model, shapes().front(), size,
                      {{"kernel", "rbf"}, {"gamma", 1.0}, {"c", 1.0}, {"c1", 1.0}, {"c2", 1.0}});
    race(state, *model, request, [&] { return libsvmTraining(*request.problem, {KernelKind::Rbf, 1}, 1); });
}

/// One point goes round a circle through both classes, and each position is refitted from the last.
void dragRefit(benchmark::State& state, const Model* model, const char* kernel, Index size) {
    FitRequest request = marginRequest(*model, shapes().front(), size, {{"kernel", kernel}});
    request.warmStart = model->fit(request)->classifier;
    const Grid grid{.xCount = 128, .yCount = 96};
    double angle = 0;
    for ([[maybe_unused]] auto iteration : state) {
        state.PauseTiming();
        Problem moved = *request.problem;
        angle += 0.05;
        moved.x.row(0) << 2 * std::cos(angle), 2 * std::sin(angle);
        request.problem = std::make_shared<const Problem>(std::move(moved));
        state.ResumeTiming();
        request.warmStart = model->fit(request)->classifier;
        if (request.warmStart->curved()) {
            benchmark::DoNotOptimize(request.warmStart->surfaces(grid));
        }
    }
}

void recordSteps(benchmark::State& state, const Model* model, Index size) {
    const FitRequest request = marginRequest(*model, shapes().front(), size);
    for ([[maybe_unused]] auto iteration : state) {
        state.counters["steps"] = static_cast<double>(Trace::record(*model, request)->steps());
    }
}

/// For a twin, 11 × 11 cells of five folds each.
void penaltyMap(benchmark::State& state, const Model* model, const Shape& shape) {
    const FitRequest request = marginRequest(*model, shape, 1000);
    const Sweep sweep = sweepOf(tunableAxes(*model, request));
    for ([[maybe_unused]] auto iteration : state) {
        benchmark::DoNotOptimize(mapAccuracy(*model, request, sweep, 5));
    }
}

void registerMarginBenchmarks(const Model* model) {
    const auto add = [&](const std::string& what, Index size, auto... call) {
        const std::string name = std::string(model->id()) + "/" + what + "/" + std::to_string(size);
        return benchmark::RegisterBenchmark(name.c_str(), call...)->Apply(reportWholeProcess);
    };
    for (const Shape& shape : shapes()) {
        for (const Index size : shape.sizes()) {
            add("fit/" + std::string(shape.id), size, linearFit, model, shape, size)
                ->Iterations(fitsToTime(size * shape.dimension));
        }
    }
    for (const Index size : {1000, 3000, 20'000}) {
        add("fit-rbf", size, rbfFit, model, size)->Iterations(fitsToTime(size * 200));
    }
    for (const Index size : {20, 1000, 100'000, 1'000'000}) {
        add("drag", size, dragRefit, model, "linear", size);
        add("record", size, recordSteps, model, size);
    }
    add("drag-rbf", 300, dragRefit, model, "rbf", 300);
    for (const Shape& shape : shapes()) {
        add("map/" + std::string(shape.id), 1000, penaltyMap, model, shape);
    }
}

[[maybe_unused]] const bool marginBenchmarksRegistered = [] {
    for (const char* id : {"twin", "svm", "ls-twin"}) {
        registerMarginBenchmarks(findModel(id));
    }
    return true;
}();

} // namespace
} // namespace planelab::testing
