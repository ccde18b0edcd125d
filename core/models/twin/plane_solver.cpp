#include "core/models/twin/plane_solver.h"

#include "core/solvers/hinge.h"
#include "core/solvers/tall_matrix.h"

#include <algorithm>
#include <cmath>

namespace planelab {
namespace {

/// A ridge has vanished once its term is below this share of (1 + the objective).
constexpr double vanishedShare = 1e-8;

} // namespace

PlaneSolver::PlaneSolver(std::shared_ptr<const TwinData> data, int plane, const std::stop_token& stop)
    : m_data(std::move(data)), m_plane(plane), m_whitening(whiten(*m_data, plane, 0, stop)),
      m_rows(productOf(m_data->hugged(1 - plane), TwinClassifier::target(plane) * m_whitening.map,
                       m_whitening.inverse.size() > 0 ? FactorShape::Upper : FactorShape::Full, stop)) {}

void PlaneSolver::setVanishingRidge(double ridge) {
    const double factor = std::sqrt(m_vanishingRidge / ridge);
    m_rows.rightCols(m_whitening.nullity) *= factor;
    m_whitening.map.rightCols(m_whitening.nullity) *= factor;
    m_vanishingRidge = ridge;
}

PlaneFit PlaneSolver::solve(double c, const Surface* near, const std::stop_token& stop) {
    if (stop.stop_requested()) {
        return {};
    }
    std::optional<Vector> start;
    if (near != nullptr && !near->vanished() && m_whitening.inverse.size() > 0) {
        if (const std::optional<Vector> u = m_data->innerPlaneNear(*near)) {
            start = m_whitening.inverse * *u;
        }
    }
    setVanishingRidge(vanishedShare / 10 * std::min(1.0, c));
    HingeSolution solution = solveHinge(m_rows, {.c = c, .stop = stop}, start);
    // The ridge's term, in units of what is allowed.
    const auto ridgeLeft = [&] {
        return solution.z.tail(m_whitening.nullity).squaredNorm() / 2 /
               (vanishedShare * (std::min(1.0, c) + solution.primal));
    };
    constexpr int mostShrinks = 4;
    for (int shrinks = 0; shrinks < mostShrinks && ridgeLeft() > 1; ++shrinks) {
        setVanishingRidge(m_vanishingRidge / (10 * ridgeLeft()));
        solution = solveHinge(m_rows, {.c = c, .stop = stop});
    }

    PlaneFit fit{.plane = m_data->describeOptimum(m_plane, c, m_whitening.map * solution.z),
                 .optimum = solution.dual,
                 .iterations = solution.iterations};
    fit.proved = provesOptimum(fit.plane.primal(), solution.dual) && ridgeLeft() <= 1;
    fit.plane.alpha = std::move(solution.alpha);
    fit.plane.dual = std::min(solution.dual, fit.plane.primal());
    fit.plane.singular = m_whitening.nullity > 0;
    return fit;
}

TwinPlane PlaneSolver::describe(double c, const Vector& z) const {
    TwinPlane fitted = m_data->describe(m_plane, c, m_whitening.map * z);
    fitted.singular = m_whitening.nullity > 0;
    return fitted;
}

PlaneFit solveLeastSquaresPlane(const TwinData& data, int plane, double c, const std::stop_token& stop) {
    const Whitening whitening = whiten(data, plane, c, stop);
    const auto map = whitening.map.leftCols(whitening.map.cols() - whitening.nullity);
    const Matrix& own = data.hugged(plane);
    const Matrix& other = data.hugged(1 - plane);
    const Matrix ridge = data.ridgeRows();
    const double target = TwinClassifier::target(plane);
    const auto multipliers = [&](const Vector& u) -> Vector {
        return c * (1 - target * (other * u).array());
    };
    // In whitened variables the Hessian is I, so this is the whole way to the optimum.
    const auto descent = [&](const Vector& u) -> Vector {
        return map.transpose() * (target * (other.transpose() * multipliers(u)) -
                                  own.transpose() * (own * u) - ridge.transpose() * (ridge * u));
    };
    Vector u = map * (map.transpose() * (c * target * data.gram(1 - plane).rightCols<1>()));
    const Vector refinement = descent(u);
    u += map * refinement;

    PlaneFit fit{.plane = data.describeOptimum(plane, c, u), .iterations = 1};
    fit.plane.alpha = multipliers(u);
    fit.plane.singular = whitening.nullity > 0;
    fit.plane.dual = fit.optimum = fit.plane.primal() - refinement.squaredNorm() / 2;
    fit.proved = provesOptimum(fit.plane.primal(), fit.optimum);
    return fit;
}

} // namespace planelab
