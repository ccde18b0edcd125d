#include "core/models/svm/svm_classifier.h"

#include "core/solvers/feature_space.h"
#include "core/solvers/kkt.h"

#include <cmath>

namespace planelab {
namespace {

Vector labelsOf(const Problem& problem) {
    return 2 * problem.positive.cast<double>() - 1;
}

} // namespace

SvmClassifier::SvmClassifier(SvmSolution solution, SmoStep step)
    : m_solution(std::move(solution)), m_step(step) {}

const Problem& SvmClassifier::problem() const {
    return m_solution.surface.space->problem();
}

Vector SvmClassifier::margins() const {
    return labelsOf(problem()).cwiseProduct(scores(problem().x));
}

Vector SvmClassifier::slacks() const {
    return (1 - margins().array()).max(0);
}

KktResiduals SvmClassifier::residuals() const {
    const Surface& surface = m_solution.surface;
    const Vector forces = labelsOf(problem()).cwiseProduct(m_solution.alpha);
    KktResiduals residuals = slacknessResiduals(margins(), m_solution.alpha, m_solution.c);
    residuals.weights = (surface.coefficients - surface.space->features().transpose() * forces).norm();
    residuals.bias = std::abs(forces.sum());
    return residuals;
}

Vector SvmClassifier::scores(const Matrix& x) const {
    // A point that is on the boundary on paper must not fall off it by rounding.
    const double noise = 1e-15 * (1 + 2 * std::abs(m_solution.surface.plane.b));
    const Vector values = m_solution.surface.values(x);
    return (values.array().abs() <= noise).select(0, values);
}

std::vector<PlaneReport> SvmClassifier::planes() const {
    return {{m_solution.surface.plane, m_solution.primal(), m_solution.alpha}};
}

std::vector<Matrix> SvmClassifier::surfaces(const Grid& grid) const {
    return {m_solution.surface.values(grid)};
}

} // namespace planelab
