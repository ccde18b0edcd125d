#include "core/data/random.h"

#include <benchmark/benchmark.h>

namespace planelab {
namespace {

void normalDraws(benchmark::State& state) {
    Random random(1);
    for ([[maybe_unused]] auto iteration : state) {
        benchmark::DoNotOptimize(random.normal());
    }
}
BENCHMARK(normalDraws);

} // namespace
} // namespace planelab
