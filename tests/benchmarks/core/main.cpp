#include "core/allocator.h"

#include <benchmark/benchmark.h>

int main(int argc, char** argv) {
    planelab::keepFreedMemory();
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
    return 0;
}
