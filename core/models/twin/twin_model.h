#pragma once

#include "core/training/model.h"

namespace planelab {

/// Both give a TwinClassifier.
const Model& twinModel();
const Model& leastSquaresTwinModel();

} // namespace planelab
