#pragma once

#include "core/solvers/kernel.h"
#include "core/training/model.h"

#include <stdexcept>

/// The margin models' definitions, worked out from their reports alone, with none of the solvers' code.
namespace planelab::testing {

/// The whole matrix K(rows, points); the rows themselves for the linear kernel.
Matrix designMatrix(const Kernel& kernel, const Matrix& rows, const Matrix& points);

struct Optimality {
    double objective = 0;
    /// The worst of the KKT conditions, each relative to the size of its terms. 0 at an optimum.
    double violation = 0;
};

Optimality twinOptimality(const Problem& problem, const Kernel& kernel, int plane, const PlaneReport& report,
                          double c, double ridge);

Optimality svmOptimality(const Problem& problem, const Kernel& kernel, const PlaneReport& report, double c);

/// The result of a fit that must converge; anything else throws.
template <typename State>
std::shared_ptr<const State> convergedState(const Model& model, const FitRequest& request) {
    const Fit fit = model.fit(request).value();
    if (fit.stop != StopReason::Converged) {
        throw std::runtime_error("The fit stopped as " + std::string(stopReasonId(fit.stop)));
    }
    return std::dynamic_pointer_cast<const State>(fit.classifier);
}

/// Points whose first `positives` rows are the positive class.
std::shared_ptr<const Problem> problemOf(Matrix x, Index positives);

bool isNear(double actual, double expected, double tolerance);
bool isNear(const Matrix& actual, const Matrix& expected, double tolerance);

} // namespace planelab::testing
