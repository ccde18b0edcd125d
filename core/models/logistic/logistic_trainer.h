#pragma once

#include "core/models/logistic/logistic.h"

namespace planelab {

/// A trainer at step 0, for the parameters that logisticModel() declares.
Result<std::unique_ptr<Trainer>> startLogistic(const FitRequest& request, const NeuronProblem& seen);

} // namespace planelab
