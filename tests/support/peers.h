#pragma once

#include "core/data/problem.h"
#include "core/geometry/hyperplane.h"
#include "core/solvers/kernel.h"

#include <functional>

/// LIBLINEAR and LIBSVM. Each function converts the data once, and returns the training alone to call.
namespace planelab::testing {

enum class LiblinearSolver { HingeDual, LogisticPrimal };

/// With a bias feature, and the tolerance that LIBLINEAR's own program uses for the solver.
std::function<Hyperplane()> liblinearTraining(const Problem& problem, LiblinearSolver solver, double c);

/// w holds αy for each point. LIBSVM's own program uses a tolerance of 0.001.
std::function<Hyperplane()> libsvmTraining(const Problem& problem, const Kernel& kernel, double c,
                                           double tolerance = 1e-3);

} // namespace planelab::testing
