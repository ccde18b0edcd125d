#pragma once

#include "core/models/svm/svm_data.h"
#include "core/training/model.h"

namespace planelab {

/// The exact SVM, as an SvmClassifier. c is infinite for a hard margin, and `near` may be null.
Result<Fit> solveSvm(const SvmData& data, double c, const Surface* near, const std::stop_token& stop);

} // namespace planelab
