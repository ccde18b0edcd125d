#include "core/geometry/separability.h"
#include "core/models/logistic/logistic_objective.h"
#include "core/models/registry.h"
#include "core/training/trace.h"
#include "tests/benchmarks/core/race.h"
#include "tests/support/cases.h"
#include "tests/support/peers.h"
#include "tests/support/shapes.h"

#include <algorithm>
#include <chrono>

namespace planelab::testing {
namespace {

/// `loss_gain` is LIBLINEAR's mean cross-entropy less ours. Where no optimum exists it means nothing.
void logisticFit(benchmark::State& state, const Shape& shape, Index size) {
    const Model& model = *findModel("logistic");
    const FitRequest request = requestFor(model, shapedProblem(shape, size));
    Hyperplane theirs;
    race(state, model, request, [&]() -> PeerTraining {
        return [&theirs, train = liblinearTraining(*request.problem, LiblinearSolver::LogisticPrimal, 1)] {
            return theirs = train();
        };
    });
    if (const Fit fit = *model.fit(request); fit.stop == StopReason::Converged) {
        state.counters["loss_gain"] =
            LogisticObjective(*request.problem, 0).evaluate(theirs, LogisticObjective::Detail::Loss).loss -
            fit.classifier->planes().front().objective;
    }
}

void neuronRecord(benchmark::State& state, const char* id, const Shape& shape, Index size) {
    const Model& model = *findModel(id);
    const FitRequest request = requestFor(model, shapedProblem(shape, size));
    for ([[maybe_unused]] auto iteration : state) {
        state.counters["steps"] = static_cast<double>(Trace::record(model, request)->steps());
    }
}

void separabilityVerdict(benchmark::State& state, const Shape& shape, Index size) {
    const auto problem = shapedProblem(shape, size);
    for ([[maybe_unused]] auto iteration : state) {
        state.counters["separable"] = decideSeparability(problem->x, problem->positive)->separable() ? 1 : 0;
    }
}

/// Seeks at random in a run of a million steps.
void millionStepSeek(benchmark::State& state, const char* id) {
    const Model& model = *findModel(id);
    const Trace trace = *Trace::record(
        model,
        requestFor(
            model, presetProblem("overlap", 500),
            {{"max-steps", 1e6}, {"hidden", std::vector{8.0, 8.0}}, {"step-by", "sample"}, {"eta", 0.03}}));
    Random random(1);
    std::chrono::duration<double, std::milli> slowest{};
    for ([[maybe_unused]] auto iteration : state) {
        const auto start = std::chrono::steady_clock::now();
        benchmark::DoNotOptimize(trace.at(random.below(trace.steps())));
        slowest = std::max<decltype(slowest)>(slowest, std::chrono::steady_clock::now() - start);
    }
    state.counters["steps"] = static_cast<double>(trace.steps());
    state.counters["trace_MB"] = static_cast<double>(trace.bytes()) / 1e6;
    state.counters["slowest_ms"] = slowest.count();
}

[[maybe_unused]] const bool neuronBenchmarksRegistered = [] {
    const auto add = [](const std::string& name, Index repeats, auto... call) {
        benchmark::RegisterBenchmark(name.c_str(), call...)->Apply(reportWholeProcess)->Iterations(repeats);
    };
    for (const Shape& shape : shapes()) {
        for (const Index size : shape.sizes()) {
            const std::string data = std::string(shape.id) + "/" + std::to_string(size);
            const Index repeats = std::clamp<Index>(500'000 / (size * shape.dimension), 1, 50);
            add("logistic/fit/" + data, repeats, logisticFit, shape, size);
            add("perceptron/record/" + data, repeats, neuronRecord, "perceptron", shape, size);
            add("adaline/record/" + data, repeats, neuronRecord, "adaline", shape, size);
            add("network/record/" + data, 1, neuronRecord, "network", shape, size);
            add("separability/" + data, repeats, separabilityVerdict, shape, size);
        }
    }
    for (const char* id : {"perceptron", "network"}) {
        add(std::string(id) + "/seek/1000000", 500, millionStepSeek, id);
    }
    return true;
}();

} // namespace
} // namespace planelab::testing
