#pragma once

#include "core/geometry/hyperplane.h"
#include "core/solvers/kernel.h"

#include <memory>
#include <mutex>

namespace planelab {

class FeatureSpace;

/// A function that a margin model learns: f(x) = wᵀx + b, or with a kernel f(x) = K(x, C)w + b,
/// where C holds the training points.
struct Surface {
    Hyperplane plane; ///< In the data's own units. With a kernel, w has one coefficient a point.
    double norm = 0;  ///< What turns f into a distance: ‖w‖, or √(wᵀK(C, C)w).
    std::shared_ptr<const FeatureSpace> space;
    Vector coefficients; ///< Of the space's features.

    struct KernelSums {
        std::once_flag filled;
        Vector sums;
    };

    /// With a kernel, f − b there is a pass over the whole factor, so it is kept from its first use.
    std::shared_ptr<KernelSums> atTrainingPoints;

    const Kernel& kernel() const;
    bool vanished() const { return norm == 0; }

    Vector values(const Matrix& points) const;
    Matrix values(const Grid& grid) const;

    /// Whether the reported w gives this f closely enough to leave the objective within 1e-4, where `force`
    /// is Σ|∂objective/∂f| over the training points. A polynomial's large terms can cancel too much for that.
    bool faithful(double force, double objective) const;
};

} // namespace planelab
