#pragma once

#include "core/linear_algebra.h"
#include "core/result.h"

#include <functional>
#include <stop_token>

namespace planelab {

/// Runs `job` for 0 to count − 1 on all the cores, the caller's among them, and waits.
/// After a failure or a stop no further job starts. Of several failures, the lowest job's is given.
Result<void> runInParallel(Index count, const std::stop_token& stop,
                           const std::function<Result<void>(Index)>& job);

} // namespace planelab
