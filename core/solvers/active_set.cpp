#include "core/solvers/active_set.h"

#include "core/solvers/line_search.h"
#include "core/solvers/tall_matrix.h"

#include <algorithm>
#include <cmath>

namespace planelab {
namespace {

class ActiveSet {
public:
    ActiveSet(const HingePart& part, Vector start)
        : m_part(part), m_c(part.settings.c), m_face(start.size(), part.rows.rows(), part.settings.freeBias),
          m_vertex{.z = std::move(start)}, m_shortfalls(part.shortfalls(m_vertex.z)) {
        m_vertex.sides = sidesOf(m_shortfalls);
        holdRowsOnMargin();
    }

    HingeVertex solve() && {
        // The shortfalls and the pull are updated as it goes, so it ends only when fresh ones agree.
        constexpr int mostRounds = 5;
        for (int round = 0; round < mostRounds; ++round) {
            if (round > 0 || m_face.size() > 0) {
                refresh();
            }
            m_vertex.pull = m_part.pull(m_vertex.sides);
            if (!descend()) {
                break;
            }
        }
        return std::move(m_vertex);
    }

private:
    /// A start that solved a similar problem has the same rows on its margin.
    void holdRowsOnMargin() {
        if (m_shortfalls.size() == 0 || m_shortfalls.cwiseAbs().minCoeff() > 2 * marginJitter) {
            return;
        }
        const Mask near = m_shortfalls.array().abs() <= 2 * marginJitter;
        if (near.count() > m_vertex.z.size()) {
            return;
        }
        for (Index row = 0; row < near.size(); ++row) {
            if (near[row] && m_face.add(m_part.rows.row(row))) {
                m_vertex.margin.push_back(row);
                m_vertex.sides[row] = 0;
            }
        }
    }

    void refresh() {
        Vector missing(m_face.size());
        for (Index i = 0; i < missing.size(); ++i) {
            const Index row = m_vertex.margin[i];
            missing[i] = m_part.targets[row] - m_part.rows.row(row).dot(m_vertex.z);
        }
        m_vertex.z += m_face.correction(missing);
        m_shortfalls = m_part.shortfalls(m_vertex.z);
        Vector& sides = m_vertex.sides;
        sides = (sides.array() * m_shortfalls.array() < -shortfallNoise).select(-sides, sides);
    }

    Vector gradient() const { return gradientAt(m_face, m_vertex.z, m_c, m_vertex.pull); }

    /// False if no row had to change its place.
    bool descend() {
        const Index first = m_vertex.iterations;
        const Index limit = 100 + 20 * (m_part.rows.rows() + m_part.rows.cols());
        while (m_vertex.iterations - first < limit && !m_part.settings.stop.stop_requested()) {
            if (!move() && !release()) {
                return m_vertex.iterations > first;
            }
            ++m_vertex.iterations;
        }
        return false;
    }

    /// False if it reached the minimum of the face with every row in its place.
    bool move() {
        const Index last = m_vertex.z.size() - 1;
        const bool biasAlone = m_part.settings.freeBias && m_face.size() == 0 && m_vertex.pull[last] != 0;
        const Vector direction = biasAlone
                                     ? Vector::Unit(last + 1, last) * std::copysign(1, m_vertex.pull[last])
                                     : m_face.descent(gradient());
        const double curvature = m_face.penalty(direction) / m_c;
        const double slope = biasAlone ? -std::abs(m_vertex.pull[last]) : -curvature;
        if (!std::isnormal(slope)) {
            return false;
        }
        withProduct(m_part.rows, direction, [&](const auto& rates) { m_rates = rates; });
        const LineMinimum minimum = minimumAlong({m_shortfalls, m_rates, m_vertex.sides, slope, curvature});
        m_vertex.z += minimum.length * direction;
        m_shortfalls -= minimum.length * m_rates;
        for (const Index row : minimum.crossed) {
            place(row, -m_vertex.sides[row]);
        }
        if (minimum.kink && m_face.add(m_part.rows.row(*minimum.kink))) {
            m_vertex.margin.push_back(*minimum.kink);
            place(*minimum.kink, 0);
            return true;
        }
        return !minimum.crossed.empty();
    }

    /// Lets go of the row whose multiplier is furthest outside [0, c]. False if all are inside.
    bool release() {
        const Vector alpha = m_face.multipliers(gradient());
        double worst = gradientNoise(m_face, m_vertex.z, m_c, m_vertex.pull);
        std::optional<Index> chosen;
        for (Index i = 0; i < alpha.size(); ++i) {
            const double outside = std::max(-alpha[i], alpha[i] - m_c);
            if (outside > 0 && outside * m_face.rowNorm(i) > worst) {
                worst = outside * m_face.rowNorm(i);
                chosen = i;
            }
        }
        if (chosen) {
            place(m_vertex.margin[*chosen], alpha[*chosen] > 0 ? 1 : -1);
            m_vertex.margin.erase(m_vertex.margin.begin() + *chosen);
            m_face.remove(*chosen);
        }
        return chosen.has_value();
    }

    void place(Index row, double side) {
        if (m_vertex.sides[row] > 0) {
            m_vertex.pull -= m_part.rows.row(row);
        }
        if (side > 0) {
            m_vertex.pull += m_part.rows.row(row);
        }
        m_vertex.sides[row] = side;
    }

    const HingePart& m_part;
    double m_c;
    MarginFace m_face;
    HingeVertex m_vertex;
    Vector m_shortfalls;
    Vector m_rates;
};

} // namespace

Vector HingePart::shortfalls(const Vector& z) const {
    return withProduct(rows, z, [&](const auto& margins) -> Vector { return targets.array() - margins; });
}

Vector HingePart::pull(const Vector& sides) const {
    return fixedPull + weightedRowSum(rows, sides.cwiseMax(0));
}

Vector sidesOf(Vector shortfalls) {
    // Clamping needs no branch, which half of the rows would mispredict.
    shortfalls = ((shortfalls.array() - 1e-100) * 1e200).max(-1).min(1);
    return shortfalls;
}

Vector gradientAt(const MarginFace& face, const Vector& z, double c, const Vector& pull) {
    Vector gradient = face.penalised(z);
    gradient -= c * pull;
    return gradient;
}

double gradientNoise(const MarginFace& face, const Vector& z, double c, const Vector& pull) {
    return 1e-14 * (std::sqrt(face.penalty(z)) + c * pull.norm());
}

HingeVertex solveByActiveSet(const HingePart& part, Vector start) {
    return ActiveSet(part, std::move(start)).solve();
}

} // namespace planelab
