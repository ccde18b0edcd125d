#include "core/solvers/hinge.h"

#include "core/solvers/margin_face.h"
#include "core/solvers/tall_matrix.h"
#include "core/solvers/working_set.h"

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace planelab {
namespace {

Vector jitteredTargets(Index count, const HingeSettings& settings) {
    // With a tiny c and a free bias, the rows' margins differ by little more than c each.
    const double share =
        settings.freeBias ? std::clamp(100 * settings.c * static_cast<double>(count), 1e-4, 1.0) : 1;
    Vector targets(count);
    for (Index row = 0; row < count; ++row) {
        std::uint32_t bits = static_cast<std::uint32_t>(row + 1) * 0x9E3779B1U;
        bits = (bits ^ (bits >> 15U)) * 0x85EBCA6BU;
        targets[row] = 1 + share * marginJitter * 0x1p-31 * static_cast<std::int32_t>(bits >> 1U);
    }
    return targets;
}

/// Turns a vertex of the jittered problem into a solution of the real one, with both objectives.
class Certifier {
public:
    Certifier(const HingePart& part, const HingeVertex& vertex)
        : m_part(part), m_vertex(vertex), m_c(part.settings.c),
          m_face(vertex.z.size(), std::ssize(vertex.margin), part.settings.freeBias) {
        for (const Index row : vertex.margin) {
            if (m_face.add(part.rows.row(row))) {
                m_margin.push_back(row);
            }
        }
    }

    HingeSolution best() const {
        HingeSolution best = at(withoutJitter());
        if (std::abs(best.primal - best.dual) <= 1e-10 * best.primal) {
            return best;
        }
        // The jitter decided which rows are on the margin, or c magnifies the rounding there.
        HingeSolution jittered = at(m_vertex.z);
        if (!(best.primal <= jittered.primal * (1 + marginJitter) + 1e-10)) {
            best.z = std::move(jittered.z);
            best.primal = jittered.primal;
        }
        if (!(best.dual >= jittered.dual * (1 - 1e-12))) {
            best.alpha = std::move(jittered.alpha);
            best.dual = jittered.dual;
        }
        return best;
    }

private:
    Vector gradient(const Vector& z) const { return gradientAt(m_face, z, m_c, m_vertex.pull); }

    Vector withoutJitter() const {
        const Matrix rows = gatherRows(m_part.rows, m_margin);
        const auto onMargin = [&](const Vector& z) -> Vector {
            return z + m_face.correction(Vector::Ones(rows.rows()) - rows * z);
        };
        const Vector z = onMargin(m_vertex.z);
        return onMargin(z + m_face.descent(gradient(z)));
    }

    Vector multipliers(const Vector& z) const {
        Vector alpha = m_c * m_vertex.sides.cwiseMax(0);
        const Vector free = m_face.multipliers(gradient(z));
        const double noise = gradientNoise(m_face, z, m_c, m_vertex.pull);
        for (Index i = 0; i < free.size(); ++i) {
            const double bound = free[i] < m_c / 2 ? 0 : m_c;
            const bool atBound = std::abs(free[i] - bound) * m_face.rowNorm(i) <= noise;
            alpha[m_margin[i]] = atBound ? bound : std::clamp(free[i], 0.0, m_c);
        }
        return alpha;
    }

    HingeSolution at(const Vector& z) const {
        HingeSolution solution{.z = z, .alpha = multipliers(z), .iterations = m_vertex.iterations};
        const double slack = totalSlack(m_part.rows, z);
        solution.primal = m_face.penalty(z) / 2 + m_c * slack;
        const Vector combined = weightedRowSum(m_part.rows, solution.alpha);
        const Vector weights = m_face.penalised(combined);
        // With a free bias the dual needs Σαy = 0. What rounding leaves of that sum counts against it.
        solution.dual =
            solution.alpha.sum() - weights.squaredNorm() / 2 - std::abs((combined - weights).dot(z));
        return solution;
    }

    const HingePart& m_part;
    const HingeVertex& m_vertex;
    double m_c;

    MarginFace m_face;
    std::vector<Index> m_margin;
};

HingeSolution solveFrom(const HingePart& part, std::optional<Vector> start) {
    const HingeVertex vertex = solveByWorkingSet(part, std::move(start));
    if (part.settings.stop.stop_requested()) {
        const Index count = part.rows.rows();
        return {Vector::Zero(part.rows.cols()), Vector::Zero(count),
                part.settings.c * static_cast<double>(count)};
    }
    return Certifier(part, vertex).best();
}

} // namespace

double totalSlack(const Matrix& rows, const Vector& z) {
    return withProduct(rows, z, [](const auto& margins) { return (1 - margins).max(0).sum(); });
}

bool provesOptimum(double primal, double dual) {
    return std::isfinite(primal) && std::abs(primal - dual) <= 1e-6 * (1 + primal);
}

HingeSolution solveHinge(const Matrix& rows, const HingeSettings& settings, std::optional<Vector> start) {
    const HingePart part{rows, jitteredTargets(rows.rows(), settings), Vector::Zero(rows.cols()), settings};
    if (start && std::isfinite(start->squaredNorm())) {
        HingeSolution warm = solveFrom(part, std::move(start));
        if (std::abs(warm.primal - warm.dual) <= 10 * marginJitter * warm.primal ||
            settings.stop.stop_requested()) {
            return warm;
        }
    }
    return solveFrom(part, std::nullopt);
}

} // namespace planelab
