#include "core/models/registry.h"
#include "core/training/trace.h"
#include "tests/benchmarks/core/race.h"
#include "tests/support/cases.h"
#include "tests/support/shapes.h"

#include <algorithm>
#include <chrono>
#include <future>

namespace planelab::testing {
namespace {

using Milliseconds = std::chrono::duration<double, std::milli>;

/// Cancels a run at later and later moments, until it ends first. `slowest_ms` is the longest that it took to
/// stop.
void cancelRun(benchmark::State& state, const Model* model, const Shape& shape, Index size,
               const char* kernel) {
    FitRequest request = requestFor(*model, shapedProblem(shape, size), {{"kernel", kernel}});
    Milliseconds slowest{};
    for ([[maybe_unused]] auto iteration : state) {
        for (Milliseconds wait(1); wait < Milliseconds(2000); wait *= 1.4) {
            std::stop_source stop;
            request.stop = stop.get_token();
            const auto run =
                std::async(std::launch::async, [&] { std::ignore = Trace::record(*model, request); });
            if (run.wait_for(wait) == std::future_status::ready) {
                break;
            }
            const auto asked = std::chrono::steady_clock::now();
            stop.request_stop();
            run.wait();
            slowest = std::max<Milliseconds>(slowest, std::chrono::steady_clock::now() - asked);
        }
    }
    state.counters["slowest_ms"] = slowest.count();
}

[[maybe_unused]] const bool cancelBenchmarksRegistered = [] {
    for (const Model* model : models()) {
        const auto add = [&](const std::string& what, const Shape& shape, Index size, const char* kernel) {
            const std::string name =
                std::string(model->id()) + "/cancel/" + what + "/" + std::to_string(size);
            benchmark::RegisterBenchmark(name.c_str(), cancelRun, model, shape, size, kernel)
                ->Apply(reportWholeProcess)
                ->Iterations(1);
        };
        for (const Shape& shape : shapes()) {
            add(std::string(shape.id), shape, shape.sizes().back(), "linear");
        }
        if (findParameter(model->parameters(), "kernel") != nullptr) {
            for (const Index size : {20'000, 100'000, 1'000'000}) {
                add("rbf", shapes().front(), size, "rbf");
                add("poly", shapes().front(), size, "poly");
            }
        }
    }
    return true;
}();

} // namespace
} // namespace planelab::testing
