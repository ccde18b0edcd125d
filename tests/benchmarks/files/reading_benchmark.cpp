#include "ui/files/scene/scene_file.h"
#include "ui/files/table/import.h"

#include <benchmark/benchmark.h>

namespace planelab {
namespace {

Scene sceneOfSize(Index points) {
    return {.data = std::make_shared<const Dataset>(findPreset("overlap")->make({.size = points}))};
}

/// Two features at full precision, and a label.
void readCsv(benchmark::State& state) {
    Random random(1);
    QByteArray text = "x1,x2,label\n";
    for (Index row = 0; row < state.range(); ++row) {
        text += exactText(random.normal()) + ',' + exactText(random.normal()) +
                (random.below(2) == 0 ? ",yes\n" : ",no\n");
    }
    for ([[maybe_unused]] auto iteration : state) {
        benchmark::DoNotOptimize(importBytes(text).value());
    }
    state.SetBytesProcessed(state.iterations() * text.size());
}
BENCHMARK(readCsv)->Arg(250'000)->Arg(1'000'000)->Arg(2'000'000)->Unit(benchmark::kMillisecond);

void writeScene(benchmark::State& state) {
    const Scene scene = sceneOfSize(state.range());
    for ([[maybe_unused]] auto iteration : state) {
        benchmark::DoNotOptimize(sceneToBytes(scene));
    }
}
BENCHMARK(writeScene)->Arg(2'000'000)->Unit(benchmark::kMillisecond);

void readScene(benchmark::State& state) {
    const QByteArray bytes = sceneToBytes(sceneOfSize(state.range()));
    for ([[maybe_unused]] auto iteration : state) {
        benchmark::DoNotOptimize(sceneFromBytes(bytes).value());
    }
}
BENCHMARK(readScene)->Arg(2'000'000)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace planelab
