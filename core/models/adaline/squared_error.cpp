#include "core/models/adaline/squared_error.h"

#include <Eigen/Cholesky>

#include <algorithm>

namespace planelab {

SquaredError::SquaredError(const Problem& problem) : m_frame(StandardFrame::of(problem.x)) {
    const Matrix u = m_frame.standardised(problem.x);
    const Vector y = 2 * problem.positive.cast<double>() - 1;
    m_covariance = u.transpose() * u / static_cast<double>(problem.size());
    m_correlation = u.transpose() * y / static_cast<double>(problem.size());
    m_meanLabel = y.mean();
}

double SquaredError::at(const Hyperplane& plane) const {
    const auto [w, b] = m_frame.standardised(plane);
    const double twice = 1 + w.dot(m_covariance * w - 2 * m_correlation) + b * (b - 2 * m_meanLabel);
    return std::max(twice / 2, 0.0);
}

Hyperplane SquaredError::descentAt(const Hyperplane& plane) const {
    const auto [w, b] = m_frame.standardised(plane);
    const double meanError = m_meanLabel - b;
    return {(m_correlation - m_covariance * w).cwiseProduct(m_frame.scale) + meanError * m_frame.centre,
            meanError};
}

Hyperplane SquaredError::minimum() const {
    // A trace of ridge copes with constant or repeated features.
    Matrix ridged = m_covariance;
    ridged.diagonal().array() += 1e-12;
    return m_frame.original({ridged.ldlt().solve(m_correlation), m_meanLabel});
}

} // namespace planelab
