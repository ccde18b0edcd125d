#include "core/solvers/smoothed_hinge.h"

#include "core/solvers/tall_matrix.h"

#include <Eigen/Cholesky>

#include <algorithm>
#include <cmath>

namespace planelab {
namespace {

class SmoothedHinge {
public:
    SmoothedHinge(const HingePart& part, SmoothedPoint start)
        : m_part(part), m_c(part.settings.c), m_z(std::move(start.z)), m_shortfalls(part.shortfalls(m_z)),
          m_penalties(Vector::Ones(m_z.size())), m_width(start.width),
          m_places(Eigen::ArrayXi::Zero(m_shortfalls.size())), m_iterations(start.iterations) {
        if (part.settings.freeBias) {
            m_penalties[m_z.size() - 1] = 1e-6;
        }

        sortRows();
    }

    SmoothedPoint solve() && {
        constexpr double narrowest = 1e-5;
        settle();
        while (m_width > narrowest && !fewUndecided() && !m_part.settings.stop.stop_requested()) {
            // The rows keep their places for the first step, since their shortfalls shrink with the width.
            m_width /= 3;
            settle();
        }
        return reached();
    }

private:
    SmoothedPoint reached() const { return {m_z, m_width, m_iterations}; }

    bool fewUndecided() const {
        const SmoothedPoint point = reached();
        const auto undecided = [&](double shortfall) { return point.undecided(shortfall); };
        return std::count_if(m_shortfalls.begin(), m_shortfalls.end(), undecided) <= 32 + m_z.size();
    }

    /// Returns how many rows entered or left the band.
    Index sortRows() {
        const Eigen::ArrayXi places =
            (m_shortfalls.array() > 0).cast<int>() + (m_shortfalls.array() >= m_width).cast<int>();
        std::vector<Index> entered;
        std::vector<Index> left;
        m_band.clear();
        for (Index row = 0; row < places.size(); ++row) {
            if (places[row] == 1) {
                m_band.push_back(row);
            }
            if ((places[row] == 1) != (m_places[row] == 1)) {
                (places[row] == 1 ? entered : left).push_back(row);
            }
        }
        m_places = places;
        const std::size_t changes = entered.size() + left.size();
        if (std::ssize(m_band) < m_z.size() / 2) {
            m_bandGram.resize(0, 0);
        } else if (m_bandGram.size() > 0 && changes < m_band.size()) {
            m_bandGram += gramOfRows(entered) - gramOfRows(left);
        } else {
            m_bandGram = gramOfRows(m_band);
        }
        return static_cast<Index>(changes);
    }

    Matrix gramOfRows(const std::vector<Index>& rows) const {
        return gramOf(gatherRows(m_part.rows, rows), m_part.settings.stop);
    }

    /// Newton steps at this width until few rows move.
    void settle() {
        constexpr int mostSteps = 12;
        for (int step = 0; step < mostSteps && !m_part.settings.stop.stop_requested(); ++step) {
            const Vector direction = newtonDirection();
            const Vector rates = timesVector(m_part.rows, direction);
            if (m_part.settings.stop.stop_requested()) {
                break;
            }
            const double length = bestLength(direction, rates);
            if (length > 0) {
                m_z += length * direction;
                m_shortfalls -= length * rates;
            }
            ++m_iterations;
            const Index changes = sortRows();
            if (length > 0.5 && 6 * changes <= std::ssize(m_band)) {
                break;
            }
        }
    }

    Vector newtonDirection() const {
        Vector shares = (m_places == 2).cast<double>();
        shares(m_band) = m_shortfalls(m_band) / m_width;
        const Vector downhill =
            m_c * (m_part.fixedPull + m_part.rows.transpose() * shares) - m_penalties.cwiseProduct(m_z);

        const double stiffness = m_c / m_width;
        if (m_bandGram.size() > 0) {
            Matrix hessian = stiffness * m_bandGram;
            hessian.diagonal() += m_penalties;
            return hessian.llt().solve(downhill);
        }
        // With so few rows, Woodbury's identity gives the smaller system.
        const Vector roots = m_penalties.cwiseSqrt().cwiseInverse();
        const Matrix scaled = roots.asDiagonal() * gatherRows(m_part.rows, m_band).transpose();
        Matrix system = gramOf(scaled, m_part.settings.stop);
        system.diagonal().array() += 1 / stiffness;
        const Vector free = roots.cwiseProduct(downhill);
        return roots.cwiseProduct(free - scaled * system.llt().solve(scaled.transpose() * free));
    }

    /// By bisection on the slope, which only rises. 0 if the direction does not lead down.
    double bestLength(const Vector& direction, const Vector& rates) const {
        const Vector penalised = m_penalties.cwiseProduct(direction);
        const double linear = penalised.dot(m_z) - m_c * m_part.fixedPull.dot(direction);
        const double quadratic = penalised.dot(direction);
        const auto falls = [&](double t) {
            const auto slacks = (m_shortfalls - t * rates).array().max(0).min(m_width);
            return linear + t * quadratic < m_c / m_width * (slacks * rates.array()).sum();
        };
        if (!falls(0)) {
            return 0;
        }
        double low = 1;
        while (low > 1e-30 && !falls(low)) {
            low /= 2;
        }
        double step = low;
        for (int halving = 0; halving < 6; ++halving) {
            step /= 2;
            low += falls(low + step) ? step : 0;
        }
        return low + step / 2;
    }

    const HingePart& m_part;
    double m_c;
    Vector m_z;
    Vector m_shortfalls;
    Vector m_penalties; ///< P's diagonal. A trace of penalty on a free bias keeps the Hessian regular.
    double m_width = 0;
    Eigen::ArrayXi m_places; ///< 0 where α = 0, 1 in the band, and 2 where α = c.
    std::vector<Index> m_band;
    Matrix m_bandGram; ///< Σaaᵀ over the band; empty while that has few rows.
    Index m_iterations = 0;
};

} // namespace

SmoothedPoint approachBySmoothing(const HingePart& part, SmoothedPoint start) {
    return SmoothedHinge(part, std::move(start)).solve();
}

} // namespace planelab
