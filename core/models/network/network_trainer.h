#pragma once

#include "core/models/network/network.h"

namespace planelab {

/// A trainer at step 0, for the parameters that networkModel() declares.
Result<std::unique_ptr<Trainer>> startNetwork(const FitRequest& request, const NeuronProblem& seen);

} // namespace planelab
