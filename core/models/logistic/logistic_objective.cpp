#include "core/models/logistic/logistic_objective.h"

#include "core/models/neuron/activation.h"
#include "core/solvers/side_by_side.h"

#include <algorithm>
#include <array>

namespace planelab {

LogisticObjective::LogisticObjective(const Problem& problem, double l2)
    : m_frame(StandardFrame::of(problem.x)), m_rows(problem.size(), problem.dimension() + 1), m_l2(l2) {
    auto signs = m_rows.col(problem.dimension()).array();
    signs = 2 * problem.positive.cast<double>() - 1;
    for (Index j = 0; j < problem.dimension(); ++j) {
        m_rows.col(j) = signs * (problem.x.col(j).array() - m_frame.centre[j]) / m_frame.scale[j];
    }
}

LogisticObjective::Evaluation LogisticObjective::sumOver(Index begin, Index end, const Vector& unknowns,
                                                         Detail detail) const {
    constexpr int blockSize = 512;
    using Block = Eigen::Array<double, Eigen::Dynamic, 1, 0, blockSize>;
    const Index weights = unknowns.size() - 1;
    const Index hessianSize = detail == Detail::Hessian ? weights + 1 : 0;
    Evaluation sums{.gradient = Vector::Zero(weights + 1), .hessian = Matrix::Zero(hessianSize, hessianSize)};
    for (Index first = begin; first < end; first += blockSize) {
        const auto rows = m_rows.middleRows(first, std::min<Index>(blockSize, end - first));
        Block margins(rows.rows());
        margins.matrix().noalias() = rows * unknowns;
        const Block decays = decaysOf(margins);
        sums.loss += crossEntropySum(margins, decays);
        sums.mistakes += (margins < 0).count();
        if (margins.abs().minCoeff() == 0) {
            sums.mistakes += (margins == 0 && rows.col(weights).array() < 0).count();
        }
        if (detail == Detail::Loss) {
            continue;
        }
        // |p − y| is e^−|m| / (1 + e^−|m|) on the right side, and 1 / (1 + e^−|m|) on the wrong one.
        // The huge factor chooses between the two numerators without a branch.
        const Block larger = 1 / (1 + decays);
        const Block errors = decays.max((margins * -1e300).min(1)) * larger;
        sums.gradient.noalias() -= rows.transpose() * errors.matrix();
        for (Index j = 0; j < hessianSize; ++j) {
            const Block weighted = decays * larger.square() * rows.col(j).array();
            sums.hessian.col(j).head(j + 1).noalias() += rows.leftCols(j + 1).transpose() * weighted.matrix();
        }
    }
    return sums;
}

LogisticObjective::Evaluation LogisticObjective::evaluate(const Hyperplane& plane, Detail detail) const {
    const Index size = m_rows.rows();
    const Index weights = plane.w.size();
    Vector unknowns(weights + 1);
    unknowns << plane.w.cwiseProduct(m_frame.scale), plane.valueAt(m_frame.centre);
    Evaluation sums;
    if (worthTwoThreads(m_rows)) {
        std::array<Evaluation, 2> halves;
        sideBySide(m_rows, [&](int half) {
            halves[half] = sumOver(half * size / 2, (half + 1) * size / 2, unknowns, detail);
        });
        const auto& [first, second] = halves;
        sums = {first.loss + second.loss, first.mistakes + second.mistakes, first.gradient + second.gradient,
                first.hessian + second.hessian};
    } else {
        sums = sumOver(0, size, unknowns, detail);
    }
    const auto count = static_cast<double>(size);
    Evaluation mean{sums.loss / count, sums.mistakes, sums.gradient / count,
                    Matrix(sums.hessian.selfadjointView<Eigen::Upper>()) / count};
    if (m_l2 > 0) {
        mean.loss += m_l2 / 2 * plane.w.squaredNorm();
        mean.gradient.head(weights) += m_l2 * plane.w.cwiseQuotient(m_frame.scale);
        if (detail == Detail::Hessian) {
            mean.hessian.diagonal().head(weights).array() +=
                (m_l2 / m_frame.scale.array().square()).min(1e300);
        }
    }
    return mean;
}

double LogisticObjective::curvatureBound() const {
    // p(1 − p) ≤ ¼, and the trace of the mean of (x, 1)(x, 1)ᵀ bounds its eigenvalues.
    return (m_frame.centre.squaredNorm() + m_frame.scale.squaredNorm() + 1) / 4 + m_l2;
}

Vector LogisticObjective::originalGradient(const Vector& gradient) const {
    const Index weights = m_frame.scale.size();
    Vector original = gradient;
    original.head(weights) =
        gradient.head(weights).cwiseProduct(m_frame.scale) + gradient[weights] * m_frame.centre;
    return original;
}

Matrix LogisticObjective::originalHessian(const Matrix& hessian) const {
    Matrix original = hessian;
    for (int side = 0; side < 2; ++side) {
        for (auto column : original.colwise()) {
            column = originalGradient(column);
        }
        original.transposeInPlace();
    }
    return original;
}

} // namespace planelab
