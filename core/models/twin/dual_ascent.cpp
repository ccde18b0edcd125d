#include "core/models/twin/dual_ascent.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace planelab {

DualAscent::DualAscent(const PlaneDual& problem)
    : m_problem(&problem), m_alpha(Vector::Zero(problem.rows.rows())), m_z(Vector::Zero(problem.rows.cols())),
      m_face(m_z.size(), problem.tied ? m_alpha.size() : 0, false) {
    survey();
}

TwinStep DualAscent::advance() {
    const Index row = *m_nextRow;
    TwinStep step{.stage = DualStage::Update,
                  .alpha = {.point = m_problem->points[row], .before = m_alpha[row]},
                  .margin = m_problem->rows.row(row).dot(m_z)};
    if (m_problem->tied) {
        moveWithPartners(step);
    } else {
        moveAlone(step);
    }
    m_alpha[row] = step.alpha.after;
    survey();
    return step;
}

void DualAscent::moveAlone(TwinStep& step) {
    step.curvature = m_problem->curvatures[*m_nextRow];
    step.alpha.after = std::clamp(step.unclipped(), 0.0, m_problem->c);
    m_z += (step.alpha.after - step.alpha.before) * m_problem->rows.row(*m_nextRow);
}

void DualAscent::moveWithPartners(TwinStep& step) {
    const double c = m_problem->c;
    const Vector row = m_problem->rows.row(*m_nextRow);
    const double way = step.margin < 1 ? 1 : -1;
    // How z and the partners change for each unit that the multiplier goes its way.
    const Vector direction = m_face.descent(-way * row);
    const Vector rates = m_face.multipliers(-way * row);
    step.curvature = direction.squaredNorm();

    const double room = roomToMove(step.alpha.before, way, c);
    double length =
        std::abs(1 - step.margin) < room * step.curvature ? std::abs(1 - step.margin) / step.curvature : room;
    std::optional<Index> blocker;
    for (Index i = 0; i < rates.size(); ++i) {
        const double partnerRoom = roomToMove(m_alpha[m_held[i]], rates[i], c);
        if (partnerRoom < length * std::abs(rates[i])) {
            length = partnerRoom / std::abs(rates[i]);
            blocker = i;
        }
    }
    m_z += length * direction;
    for (Index i = 0; i < rates.size(); ++i) {
        double& alpha = m_alpha[m_held[i]];
        const double after = movedWithin(alpha, rates[i] * length, c);
        step.partners.push_back({m_problem->points[m_held[i]], std::exchange(alpha, after), after});
    }
    step.alpha.after = movedWithin(step.alpha.before, way * length, c);

    m_interrupted = blocker.has_value();
    if (blocker) {
        m_face.remove(*blocker);
        m_held.erase(m_held.begin() + *blocker);
    } else if (length < room && m_face.add(row)) {
        m_held.push_back(*m_nextRow);
    }
}

void DualAscent::survey() {
    const Eigen::ArrayXd shortfalls = 1 - (m_problem->rows * m_z).array();
    m_primal = m_z.squaredNorm() / 2 + m_problem->c * shortfalls.max(0).sum();
    if (m_interrupted) {
        return;
    }
    const auto curvatures = m_problem->curvatures.array();
    const auto changes = (shortfalls / curvatures).max(-m_alpha.array()).min(m_problem->c - m_alpha.array());
    Eigen::ArrayXd gains = changes * (shortfalls - curvatures * changes / 2);
    gains(m_held).setZero();
    Index best = 0;
    m_nextRow = gains.maxCoeff(&best) > 0 ? std::optional(best) : std::nullopt;
}

std::size_t DualAscent::bytes() const {
    return sizeof(double) * (m_alpha.size() + m_z.size() * (m_problem->tied ? 2 * m_z.size() : 1));
}

} // namespace planelab
