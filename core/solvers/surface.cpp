#include "core/solvers/surface.h"

#include "core/solvers/feature_space.h"

#include <algorithm>

namespace planelab {

const Kernel& Surface::kernel() const {
    return space->kernel();
}

Vector Surface::values(const Matrix& points) const {
    if (!kernel().curved()) {
        return plane.values(points);
    }
    if (&points == &space->problem().x) {
        std::call_once(atTrainingPoints->filled,
                       [this] { atTrainingPoints->sums = space->features() * coefficients; });
        return atTrainingPoints->sums.array() + plane.b;
    }
    return kernel().sum(points, space->centres(), space->centreWeights(coefficients)).array() + plane.b;
}

Matrix Surface::values(const Grid& grid) const {
    if (!kernel().curved()) {
        return plane.values(grid.nodes()).reshaped(grid.xCount, grid.yCount);
    }
    return kernel().sum(grid, space->centres(), space->centreWeights(coefficients)).array() + plane.b;
}

bool Surface::faithful(double force, double objective) const {
    if (kernel().kind != KernelKind::Polynomial) {
        return true;
    }
    // The centres are the outermost points, where the terms are largest.
    constexpr Index mostChecks = 64;
    const Matrix checked = space->centres().topRows(std::min(mostChecks, space->centres().rows()));
    Vector drift = values(checked).array() - plane.b;
    for (Index i = 0; i < checked.rows(); ++i) {
        drift[i] -= kernel().column(space->problem().x, checked.row(i)).dot(plane.w);
    }
    return drift.cwiseAbs().maxCoeff() * force <= 1e-4 * (1 + objective);
}

} // namespace planelab
