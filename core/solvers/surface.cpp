#include "core/solvers/surface.h"

#include "core/solvers/feature_space.h"

namespace planelab {

const Kernel& Surface::kernel() const {
    return space->kernel();
}

Vector Surface::values(const Matrix& points) const {
    if (!kernel().curved()) {
        return plane.values(points);
    }
    if (&points == &space->problem().x) {
        return (space->features() * coefficients).array() + plane.b;
    }
    return kernel().sum(points, space->centres(), space->centreWeights(coefficients)).array() + plane.b;
}

Matrix Surface::values(const Grid& grid) const {
    if (!kernel().curved()) {
        return plane.values(grid.nodes()).reshaped(grid.xCount, grid.yCount);
    }
    return kernel().sum(grid, space->centres(), space->centreWeights(coefficients)).array() + plane.b;
}

} // namespace planelab
