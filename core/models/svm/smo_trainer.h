#pragma once

#include "core/models/svm/svm_data.h"
#include "core/training/model.h"

namespace planelab {

/// Sequential minimal optimisation from α = 0. The first of each pair is the point that breaks the KKT
/// conditions most, and the second is the partner that promises the largest gain. The last step is `exact`.
std::unique_ptr<Trainer> makeSmoTrainer(SvmData data, Fit exact, Step budget);

} // namespace planelab
