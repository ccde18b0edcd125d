#include "core/models/twin/twin_classifier.h"

#include "core/models/twin/twin_data.h"
#include "core/solvers/kkt.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace planelab {
namespace {

DistanceRule ruleBetween(const Surface& first, const Surface& second, DistanceRule chosen) {
    return first.vanished() && second.vanished() ? DistanceRule::Raw : chosen;
}

} // namespace

TwinClassifier::TwinClassifier(std::array<TwinPlane, 2> planes, TwinLoss loss, DistanceRule rule,
                               TwinStep step)
    : m_planes(std::move(planes)), m_loss(loss), m_rule(rule), m_step(std::move(step)) {}

const Problem& TwinClassifier::problem() const {
    return m_planes[0].surface.space->problem();
}

Vector TwinClassifier::multipliers(int plane) const {
    Vector all = Vector::Zero(problem().size());
    all(pointsHuggedBy(1 - plane, problem())) = m_planes[plane].alpha;
    return all;
}

Vector TwinClassifier::slacks(int plane) const {
    Vector slacks = 1 - target(plane) * m_planes[plane].surface.values(problem().x).array();
    slacks(pointsHuggedBy(plane, problem())).setZero();
    return m_loss == TwinLoss::Hinge ? slacks.cwiseMax(0) : slacks;
}

KktResiduals TwinClassifier::residuals(int plane) const {
    const TwinPlane& fitted = m_planes[plane];
    const Surface& surface = fitted.surface;
    const std::vector<Index> others = pointsHuggedBy(1 - plane, problem());
    Vector forces = surface.values(problem().x);
    KktResiduals residuals;
    if (m_loss == TwinLoss::Hinge) {
        residuals = slacknessResiduals(target(plane) * forces(others), fitted.alpha, fitted.c);
    }
    // ∂L/∂f is f on the plane's own class, and ∓α on the other.
    forces(others) = -target(plane) * fitted.alpha;
    residuals.weights =
        (surface.space->features().transpose() * forces + fitted.ridge * surface.coefficients).norm();
    residuals.bias = std::abs(forces.sum() + fitted.ridge * surface.plane.b);
    return residuals;
}

Vector TwinClassifier::distances(int plane, const Matrix& x, DistanceRule rule) const {
    const Surface& surface = m_planes[plane].surface;
    if (rule == DistanceRule::Perpendicular && surface.vanished()) {
        return Vector::Constant(x.rows(), std::numeric_limits<double>::infinity());
    }
    return surface.values(x).cwiseAbs() / (rule == DistanceRule::Raw ? 1 : surface.norm);
}

DistanceRule TwinClassifier::decidingRule() const {
    return ruleBetween(m_planes[0].surface, m_planes[1].surface, m_rule);
}

Vector twinScores(const Surface& first, const Vector& firstValues, const Surface& second,
                  const Vector& secondValues, DistanceRule rule) {
    const bool raw = ruleBetween(first, second, rule) == DistanceRule::Raw;
    if (!raw && (first.vanished() || second.vanished())) {
        return Vector::Constant(firstValues.size(), first.vanished() ? -1 : 1);
    }
    const double firstUnit = raw ? 1 : 1 / first.norm;
    const double secondUnit = raw ? 1 : 1 / second.norm;
    // A tie on paper must stay one, so a difference within the rounding of the values is 0.
    const double noise =
        1e-15 * ((100 + std::abs(first.plane.b)) * firstUnit + (100 + std::abs(second.plane.b)) * secondUnit);
    return firstValues.binaryExpr(secondValues, [=](double firstValue, double secondValue) {
        const double toFirst = std::abs(firstValue) * firstUnit;
        const double score = std::abs(secondValue) * secondUnit - toFirst;
        return std::abs(score) <= noise + 1e-10 * toFirst ? 0 : score;
    });
}

Vector TwinClassifier::scores(const Matrix& x) const {
    const auto& [first, second] = m_planes;
    return twinScores(first.surface, first.surface.values(x), second.surface, second.surface.values(x),
                      m_rule);
}

Vector TwinClassifier::claims(const Matrix& x) const {
    return -distances(0, x, m_rule).cwiseMin(std::numeric_limits<double>::max());
}

std::vector<PlaneReport> TwinClassifier::planes() const {
    std::vector<PlaneReport> reports;
    reports.reserve(m_planes.size());
    for (const TwinPlane& fitted : m_planes) {
        reports.push_back({fitted.surface.plane, fitted.primal(), fitted.alpha});
    }
    return reports;
}

std::vector<Matrix> TwinClassifier::surfaces(const Grid& grid) const {
    std::vector<Matrix> all(3);
    all[1] = m_planes[0].surface.values(grid);
    all[2] = m_planes[1].surface.values(grid);
    all[0] =
        twinScores(m_planes[0].surface, all[1].reshaped(), m_planes[1].surface, all[2].reshaped(), m_rule)
            .reshaped(grid.xCount, grid.yCount);
    return all;
}

} // namespace planelab
