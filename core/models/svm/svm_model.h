#pragma once

#include "core/training/model.h"

namespace planelab {

/// It gives an SvmClassifier.
const Model& svmModel();

} // namespace planelab
