#pragma once

#include "core/models/twin/plane_solver.h"
#include "core/training/model.h"

namespace planelab {

/// Both problems of a twin, solved.
struct TwinSolution {
    std::shared_ptr<const TwinData> data;
    std::array<std::optional<PlaneSolver>, 2> solvers; ///< Empty for least squares.
    std::array<double, 2> optima{};                    ///< PlaneFit::optimum.
    Fit fit;

    const TwinClassifier& exact() const { return static_cast<const TwinClassifier&>(*fit.classifier); }
};

/// Coordinate ascent on both duals from α = 0. The planes take turns, and each changes the multiplier that
/// raises its dual most. The last step is the exact solution; for least squares it is the only one.
std::unique_ptr<Trainer> makeTwinTrainer(TwinSolution solution, Step budget);

} // namespace planelab
