#include "core/models/svm/svm_data.h"

#include "core/solvers/column_frame.h"
#include "core/solvers/hinge.h"

#include <cmath>
#include <limits>

namespace planelab {

Result<SvmData> SvmData::make(std::shared_ptr<const FeatureSpace> space, const std::stop_token& stop) {
    return frameOf(space->features()).and_then([&](ColumnFrame frame) -> Result<SvmData> {
        SvmData data;
        const double reach = frame.reach.maxCoeff();
        data.m_scale = reach > 0 ? std::ldexp(1.0, std::ilogb(reach)) : 1;
        data.m_centre = std::move(frame.centre);
        const Matrix& features = space->features();
        data.m_rows.resize(features.rows(), features.cols() + 1);
        data.m_rows.rightCols<1>() = 2 * space->problem().positive.cast<double>() - 1;
        for (Index j = 0; j < features.cols(); ++j) {
            if (stop.stop_requested()) {
                return cancelled();
            }
            const double factor = frame.reach[j] > 0 ? 1 / data.m_scale : 0;
            data.m_rows.col(j) = (features.col(j).array() - data.m_centre[j]) * factor * data.labels();
        }
        data.m_space = std::move(space);
        return data;
    });
}

Vector SvmData::marginBiases(const Vector& z) const {
    const Index count = m_centre.size();
    return labels() * (1 - (m_rows.leftCols(count) * z.head(count)).array());
}

SvmData::BiasBounds SvmData::biasBounds(const Vector& marginBiases, const Vector& alpha, double c) const {
    BiasBounds bounds{.least = std::numeric_limits<double>::lowest(),
                      .greatest = std::numeric_limits<double>::max()};
    const auto y = labels();
    for (Index i = 0; i < alpha.size(); ++i) {
        if (marginBiases[i] > bounds.least && roomToMove(alpha[i], y[i], c) > 0) {
            bounds.least = marginBiases[i];
            bounds.leastPoint = i;
        }
        if (marginBiases[i] < bounds.greatest && roomToMove(alpha[i], -y[i], c) > 0) {
            bounds.greatest = marginBiases[i];
        }
    }
    return bounds;
}

SvmSolution SvmData::describe(const Vector& z, const Vector& alpha, double c, double dual) const {
    const Index count = m_centre.size();
    const auto weights = z.head(count).array();
    // So that a vertical line is exactly vertical.
    const Vector coefficients =
        (weights.abs() > 1e-15 * weights.abs().maxCoeff()).select(weights / m_scale, 0);
    SvmSolution solution{.surface = m_space->surface(coefficients, z[count] - coefficients.dot(m_centre)),
                         .alpha = alpha / unit(),
                         .c = c / unit(),
                         .marginTerm = coefficients.squaredNorm() / 2,
                         .dual = dual / unit()};
    if (m_space->kernel().curved()) {
        const double kept = solution.surface.vanished() ? 0 : 1;
        solution.surface.plane.w = kept * solution.alpha.array() * labels() + 0.0;
    }
    if (std::isfinite(c)) {
        solution.slackTerm = solution.c * totalSlack(m_rows, z);
    }
    return solution;
}

std::optional<Vector> SvmData::innerPlaneNear(const Surface& surface) const {
    const std::optional<Vector> coefficients = m_space->coefficientsNear(surface);
    if (!coefficients || surface.vanished()) {
        return std::nullopt;
    }
    Vector z(m_centre.size() + 1);
    z << *coefficients * m_scale, surface.plane.b + coefficients->dot(m_centre);
    return z;
}

} // namespace planelab
