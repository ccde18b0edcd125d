#pragma once

#include "core/linear_algebra.h"

#include <optional>
#include <stop_token>

namespace planelab {

struct HingeSettings {
    double c = 1;
    bool freeBias = false; ///< The last unknown has no penalty. Its column must hold ±1.
    std::stop_token stop;
};

struct HingeSolution {
    Vector z;
    Vector alpha; ///< One a row, in [0, c]; exactly 0 or c off the margin.
    double primal = 0;
    double dual = 0; ///< Σα − ½‖Aᵀα‖², which no z can get below.
    Index iterations = 0;
};

/// Σ max(0, 1 − aᵢᵀz).
double totalSlack(const Matrix& rows, const Vector& z);

/// Whether a duality gap shows the primal to be the optimum, to 1e-6 (relative plus absolute).
bool provesOptimum(double primal, double dual);

/// Minimises ½zᵀPz + c Σ max(0, 1 − aᵢᵀz) over the rows aᵢ, where P is the identity but for a free bias.
/// Callers bring any other P to that form by a change of variables. A start only ever saves time.
/// After a stop request the result is z = 0 and α = 0.
HingeSolution solveHinge(const Matrix& rows, const HingeSettings& settings, std::optional<Vector> start = {});

} // namespace planelab
