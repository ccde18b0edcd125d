#pragma once

#include "core/data/problem.h"
#include "core/models/neuron/standard_frame.h"

namespace planelab {

/// The mean of ½(y − wᵀx − b)², with y = ±1. It is a quadratic, so after one pass over the points neither
/// its value nor its slope needs them again. Planes are in the data's units.
class SquaredError {
public:
    explicit SquaredError(const Problem& problem);

    double at(const Hyperplane& plane) const;

    /// The mean of (y − z)(x, 1), which is the gradient with its sign changed.
    Hyperplane descentAt(const Hyperplane& plane) const;

    /// Of several, the one that is shortest in standard coordinates.
    Hyperplane minimum() const;

private:
    // In standard coordinates u, whose mean is 0, the weights and the offset do not interact.
    StandardFrame m_frame;
    Matrix m_covariance;  ///< The mean of uuᵀ.
    Vector m_correlation; ///< The mean of yu.
    double m_meanLabel;
};

} // namespace planelab
