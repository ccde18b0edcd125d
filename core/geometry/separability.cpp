#include "core/geometry/separability.h"

#include "core/data/random.h"
#include "core/geometry/pencil.h"

#include <Eigen/LU>

#include <algorithm>
#include <cmath>
#include <limits>
#include <vector>

namespace planelab {
namespace {

constexpr double touchingGap = 1e-13;
constexpr double pricingTolerance = touchingGap / 8;

/// Each feature measured from the first point, in units of its range.
struct UnitFrame {
    Vector origin;
    Vector range;
    Matrix points;

    explicit UnitFrame(const Matrix& x) : origin(x.row(0)), range(x.cols()), points(x.rows(), x.cols()) {
        for (Index j = 0; j < x.cols(); ++j) {
            const double halfSpan = x.col(j).maxCoeff() / 2 - x.col(j).minCoeff() / 2;
            range[j] = halfSpan > 0 ? halfSpan : 1;
            if (std::abs(origin[j]) > 16 * range[j]) {
                // Far from zero, the doubles' distance from the decimals they stand for would open a gap.
                points.col(j) = x.col(j).unaryExpr(
                    [&](double value) { return pencil::addProduct(value, -1, origin[j]) / range[j]; });
            } else {
                points.col(j) = x.col(j).array() / range[j] - origin[j] / range[j];
            }
        }
    }
};

/// The revised simplex method for the L₁ distance between the hulls:
///     min Σ (s⁺ + s⁻)  where  Σ λᵢyᵢxᵢ + s⁺ − s⁻ = 0,  each class's λ sum to 1,  and λ, s ≥ 0.
/// Its multipliers are a direction w and the two classes' extents along it.
/// Variable k is point k if k ≥ 0, and otherwise a slack: s⁺ⱼ is −1 − 2j and s⁻ⱼ is −2 − 2j.
class HullDistance {
public:
    HullDistance(const Matrix& points, const Mask& positive)
        : m_points(points), m_positive(positive), m_features(points.cols()),
          m_matrix(m_features + 2, m_features + 2), m_costs(Vector::Zero(m_features + 2)) {
        const Index firstPositive = std::ranges::find(positive, true) - positive.begin();
        const Index firstNegative = std::ranges::find(positive, false) - positive.begin();
        for (Index j = 0; j < m_features; ++j) {
            m_basis.push_back(-1 - 2 * j - (points(firstPositive, j) > points(firstNegative, j) ? 1 : 0));
        }
        m_basis.insert(m_basis.end(), {firstPositive, firstNegative});
        for (Index row = 0; row < m_matrix.cols(); ++row) {
            m_matrix.col(row) = column(m_basis[row]);
        }
        m_costs.head(m_features).setOnes();
        // With a diagonal block of signs, the first basis inverts by hand.
        const Vector signs = m_matrix.diagonal().head(m_features);
        m_inverse = m_matrix;
        m_inverse.topRightCorner(m_features, 2).array().colwise() *= -signs.array();
        solveBasis();
    }

    double distance() const { return m_costs.dot(m_values); }
    Vector direction() const { return -m_multipliers.head(m_features); }

    /// How far a point with this projection on direction() sticks out of its class's extent.
    double excess(Index point, double projection) const {
        return m_positive[point] ? m_multipliers[m_features] - projection
                                 : m_multipliers[m_features + 1] + projection;
    }

    /// One pivot among these points, whose rows are `gathered`. False at their optimum.
    bool improve(const std::vector<Index>& candidates, const Matrix& gathered) {
        const Vector projections = gathered * direction();
        std::optional<Index> entering;
        double steepest = 0;
        const auto consider = [&](Index variable, double gain) {
            if (gain <= pricingTolerance || std::ranges::count(m_basis, variable) > 0) {
                return;
            }
            // While the distance stalls, a random choice breaks any cycle.
            const double merit = m_stalledPivots > m_features + 8 ? 1 + m_random.uniform() : gain;
            if (merit > steepest) {
                steepest = merit;
                entering = variable;
            }
        };
        for (Index j = 0; j < m_features; ++j) {
            consider(m_multipliers[j] > 0 ? -1 - 2 * j : -2 - 2 * j, std::abs(m_multipliers[j]) - 1);
        }
        for (Index k = 0; k < projections.size(); ++k) {
            consider(candidates[k], excess(candidates[k], projections[k]));
        }
        // A stall this long is rounding noise at the optimum.
        return entering && m_stalledPivots < 100 * (m_features + 8) && pivot(*entering);
    }

    /// Σ λᵢxᵢ over the positive class.
    Vector positiveBlend(const Matrix& x) const {
        Vector blend = Vector::Zero(m_features);
        for (Index row = 0; row < m_values.size(); ++row) {
            if (m_basis[row] >= 0 && m_positive[m_basis[row]]) {
                blend += m_values[row] * x.row(m_basis[row]).transpose();
            }
        }
        return blend;
    }

private:
    Vector column(Index variable) const {
        Vector entries = Vector::Zero(m_features + 2);
        if (variable < 0) {
            entries[(-1 - variable) / 2] = variable % 2 == 0 ? -1 : 1;
        } else {
            entries.head(m_features) = (m_positive[variable] ? 1.0 : -1.0) * m_points.row(variable);
            entries[m_features + (m_positive[variable] ? 0 : 1)] = 1;
        }
        return entries;
    }

    /// One round of refinement keeps the residuals at rounding level, whatever the inverse has drifted by.
    void solveBasis() {
        Vector target = Vector::Zero(m_features + 2);
        target.tail(2).setOnes();
        m_values = m_inverse.rightCols(2).rowwise().sum();
        m_values += m_inverse * (target - m_matrix * m_values);
        m_multipliers = m_inverse.transpose() * m_costs;
        m_multipliers += m_inverse.transpose() * (m_costs - m_matrix.transpose() * m_multipliers);
    }

    /// Harris's ratio test: of the rows that block at nearly the same step, the one with the largest pivot.
    std::optional<Index> leavingRow(const Vector& change) const {
        const auto blocking = change.array() > touchingGap * change.cwiseAbs().maxCoeff();
        const auto values = m_values.array().max(0);
        const double longest =
            blocking.select((values + 1e-15) / change.array(), std::numeric_limits<double>::max()).minCoeff();
        Index row = 0;
        const double pivot =
            (blocking && values / change.array() <= longest).select(change, 0).maxCoeff(&row);
        return pivot > 0 ? std::optional(row) : std::nullopt;
    }

    bool pivot(Index entering) {
        const Vector entries = column(entering);
        const Vector change = m_inverse * entries;
        const std::optional<Index> row = leavingRow(change);
        if (!row) {
            return false;
        }
        m_basis[*row] = entering;
        m_matrix.col(*row) = entries;
        m_costs[*row] = entering < 0 ? 1 : 0;
        if (++m_pivots % (1 + m_features / 4) == 0) {
            m_inverse = m_matrix.partialPivLu().inverse();
        } else {
            const Eigen::RowVectorXd scaled = m_inverse.row(*row) / change[*row];
            m_inverse.noalias() -= change * scaled;
            m_inverse.row(*row) = scaled;
        }
        solveBasis();
        m_stalledPivots = distance() < m_shortest - pricingTolerance ? 0 : m_stalledPivots + 1;
        m_shortest = std::min(m_shortest, distance());
        return true;
    }

    const Matrix& m_points;
    const Mask& m_positive;
    Index m_features;
    std::vector<Index> m_basis;
    Matrix m_matrix;
    Matrix m_inverse;
    Vector m_costs;
    Vector m_values;
    Vector m_multipliers;
    double m_shortest = std::numeric_limits<double>::max();
    Index m_pivots = 0;
    Index m_stalledPivots = 0;
    Random m_random{1};
};

/// What one pass over all the points finds along the current direction.
struct HullSurvey {
    double lowestPositive = std::numeric_limits<double>::max();
    double highestNegative = std::numeric_limits<double>::lowest();
    std::vector<Index> violators; ///< The worst new one of each stretch of points.
};

HullSurvey surveyHulls(const HullDistance& program, const Matrix& points, const Mask& positive,
                       const Mask& known) {
    const Vector projections = points * program.direction();
    const Index stretch = 1 + points.rows() / (32 * (points.cols() + 2));
    HullSurvey survey;
    for (Index first = 0; first < points.rows(); first += stretch) {
        std::optional<Index> worst;
        double worstExcess = pricingTolerance;
        for (Index i = first; i < std::min(first + stretch, points.rows()); ++i) {
            if (positive[i]) {
                survey.lowestPositive = std::min(survey.lowestPositive, projections[i]);
            } else {
                survey.highestNegative = std::max(survey.highestNegative, projections[i]);
            }
            if (const double excess = program.excess(i, projections[i]); excess > worstExcess && !known[i]) {
                worstExcess = excess;
                worst = i;
            }
        }
        if (worst) {
            survey.violators.push_back(*worst);
        }
    }
    return survey;
}

} // namespace

Result<Separability> decideSeparability(const Matrix& x, const Mask& positive, const std::stop_token& stop) {
    const UnitFrame frame(x);
    HullDistance program(frame.points, positive);
    std::vector<Index> candidates;
    Mask known = Mask::Constant(x.rows(), false);
    while (program.distance() > touchingGap) {
        const HullSurvey survey = surveyHulls(program, frame.points, positive, known);
        if (survey.lowestPositive - survey.highestNegative > touchingGap / 2) {
            const Vector w = program.direction().cwiseQuotient(frame.range);
            const double middle = (survey.lowestPositive + survey.highestNegative) / 2;
            return Separability{.separator = Hyperplane{w, -middle - w.dot(frame.origin)}};
        }
        for (const Index point : survey.violators) {
            candidates.push_back(point);
            known[point] = true;
        }
        const Matrix gathered = frame.points(candidates, Eigen::all);
        bool moved = false;
        while (program.distance() > touchingGap && program.improve(candidates, gathered)) {
            if (stop.stop_requested()) {
                return cancelled();
            }
            moved = true;
        }
        if (!moved) {
            break;
        }
    }
    return Separability{.sharedPoint = program.positiveBlend(x)};
}

} // namespace planelab
