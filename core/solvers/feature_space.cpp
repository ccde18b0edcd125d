#include "core/solvers/feature_space.h"

#include "core/solvers/tall_matrix.h"

#include <Eigen/Cholesky>
#include <Eigen/QR>

#include <algorithm>

namespace planelab {

Result<std::shared_ptr<const FeatureSpace>> FeatureSpace::make(FeatureRecipe recipe,
                                                               const std::stop_token& stop) {
    auto space = std::make_shared<FeatureSpace>();
    space->m_recipe = std::move(recipe);
    if (space->kernel().curved()) {
        return space->factor(stop).map([&] { return std::shared_ptr<const FeatureSpace>(space); });
    }
    constexpr Index fewFeatures = 32;
    if (space->problem().dimension() > std::max(fewFeatures, space->problem().size() + 1)) {
        space->spanPoints();
    }
    return space;
}

/// With more features than points, w still lies in the span of the points. The last basis vector is
/// what their mean adds to the span of their differences, so its feature is a constant.
void FeatureSpace::spanPoints() {
    const Matrix& x = problem().x;
    const Vector mean = x.colwise().mean();
    const Matrix centred = x.rowwise() - mean.transpose();
    Eigen::ColPivHouseholderQR<Matrix> qr(centred.transpose());
    // A direction that only the rounding of the data spans must not become a feature.
    const double noise = 1e-15 * x.stableNorm() + 1e-13 * qr.maxPivot();
    const Index rank = (qr.matrixQR().diagonal().array().abs() > noise).count();
    Vector turned = qr.householderQ().transpose() * mean;
    turned.head(rank).setZero();
    Matrix axes = Matrix::Identity(x.cols(), rank + 1);
    axes.col(rank) = turned.stableNormalized();
    m_basis = qr.householderQ() * axes;
    m_features = centred * m_basis;
    m_features.col(rank).setZero();
    m_features.rowwise() += mean.transpose() * m_basis;
}

Result<void> FeatureSpace::factor(const std::stop_token& stop) {
    return factorKernel(problem().x, kernel(), m_recipe.tolerance, stop)
        .and_then([&](KernelFactor factor) -> Result<void> {
            m_centres = gatherRows(problem().x, factor.pivots);
            m_centreRows = gatherRows(factor.lower, factor.pivots);
            if (m_recipe.penalty == Penalty::Function) {
                m_features = std::move(factor.lower);
                return {};
            }
            m_basis = std::move(factor.lower);
            // Pivoting makes L's columns nearly independent, however much their sizes differ.
            m_triangle = gramOf(m_basis, stop).llt().matrixU();
            m_features = productOf(m_basis, m_triangle.transpose(), FactorShape::Lower, stop);
            return stop.stop_requested() ? cancelled() : Result<void>();
        });
}

Vector FeatureSpace::factorCoordinates(const Vector& coefficients) const {
    return m_recipe.penalty == Penalty::Function ? coefficients : m_triangle.transpose() * coefficients;
}

Vector FeatureSpace::centreWeights(const Vector& coefficients) const {
    return m_centreRows.triangularView<Eigen::Lower>().transpose().solve(factorCoordinates(coefficients));
}

Surface FeatureSpace::surface(Vector coefficients, double b) const {
    Surface surface{.plane = {.b = b}, .space = shared_from_this()};
    if (!kernel().curved()) {
        surface.plane.w = m_basis.size() > 0 ? m_basis * coefficients : coefficients;
    } else if (m_recipe.penalty == Penalty::Coefficients) {
        surface.plane.w = m_basis * m_triangle.triangularView<Eigen::Upper>().solve(coefficients);
    }
    // Adding 0 turns −0 into 0.
    surface.plane.w.array() += 0.0;
    surface.plane.b += 0.0;
    surface.norm = (kernel().curved() ? factorCoordinates(coefficients) : surface.plane.w).stableNorm();
    surface.coefficients = std::move(coefficients);
    if (kernel().curved()) {
        surface.atTrainingPoints = std::make_shared<Surface::KernelSums>();
    }
    return surface;
}

std::optional<Vector> FeatureSpace::coefficientsNear(const Surface& other) const {
    const Vector& w = other.plane.w;
    if (other.kernel().kind != kernel().kind ||
        w.size() != (kernel().curved() ? problem().size() : problem().dimension())) {
        return std::nullopt;
    }
    if (!kernel().curved()) {
        return m_basis.size() > 0 ? m_basis.transpose() * w : w;
    }
    if (m_recipe.penalty == Penalty::Function) {
        return m_features.transpose() * w;
    }
    return m_triangle.triangularView<Eigen::Upper>().transpose().solve(m_basis.transpose() * w);
}

} // namespace planelab
