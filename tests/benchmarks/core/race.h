#pragma once

#include "core/geometry/hyperplane.h"
#include "core/training/model.h"

#include <benchmark/benchmark.h>

namespace planelab::testing {

using PeerTraining = std::function<Hyperplane()>;

/// Times fit(), which must not stop at a step limit, and then the peer. The counters are `peak_MB`
/// (the whole process during the fits, where the system tells), `peer_ms`, and how many times faster
/// the fit is: `ratio` by the clock, and `cpu_ratio` by the processor time of all threads.
void race(benchmark::State& state, const Model& model, const FitRequest& request,
          const std::function<PeerTraining()>& preparePeer);

/// In milliseconds by the clock, with the processor time of all threads beside it.
void reportWholeProcess(benchmark::internal::Benchmark* entry);

} // namespace planelab::testing
