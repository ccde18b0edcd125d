#include "core/solvers/margin_face.h"

#include <Eigen/Jacobi>

#include <algorithm>

namespace planelab {

MarginFace::MarginFace(Index dimension, Index mostRows, bool freeBias)
    : m_q(dimension, std::min(dimension, mostRows)), m_r(m_q.cols(), m_q.cols()), m_freeBias(freeBias) {}

Vector MarginFace::orthogonalise(Vector& vector) const {
    const auto q = m_q.leftCols(m_size);
    Vector coordinates = Vector::Zero(m_size);
    // One pass of Gram–Schmidt leaves rounding errors as large as what it removes; a second removes those.
    for (int pass = 0; pass < 2 && m_size > 0; ++pass) {
        const Vector part = q.transpose() * vector;
        vector.noalias() -= q * part;
        coordinates += part;
    }
    return coordinates;
}

bool MarginFace::add(const Vector& row) {
    if (m_size == m_q.cols()) {
        return false;
    }
    Vector rest = row;
    const Vector coordinates = orthogonalise(rest);
    const double length = rest.norm();
    if (length <= 1e-14 * row.norm()) {
        return false;
    }
    m_q.col(m_size) = rest / length;
    m_r.col(m_size).head(m_size) = coordinates;
    m_r(m_size, m_size) = length;
    ++m_size;
    return true;
}

void MarginFace::remove(Index position) {
    --m_size;
    for (Index column = position; column < m_size; ++column) {
        m_r.col(column).head(column + 2) = m_r.col(column + 1).head(column + 2);
    }
    for (Index column = position; column < m_size; ++column) {
        Eigen::JacobiRotation<double> rotation;
        rotation.makeGivens(m_r(column, column), m_r(column + 1, column));
        m_r.middleCols(column, m_size - column).applyOnTheLeft(column, column + 1, rotation.adjoint());
        m_q.applyOnTheRight(column, column + 1, rotation);
    }
}

Vector MarginFace::penalised(Vector z) const {
    if (m_freeBias) {
        z[z.size() - 1] = 0;
    }
    return z;
}

Vector MarginFace::descent(const Vector& gradient) const {
    const Index dimension = m_q.rows();
    if (m_size == dimension) {
        return Vector::Zero(dimension);
    }
    if (m_size == 0) {
        return penalised(-gradient);
    }
    Vector step = -gradient;
    orthogonalise(step);
    if (m_freeBias) {
        // P = I − eeᵀ, so Sherman–Morrison adds a multiple of e's projection on the face.
        Vector bias = Vector::Unit(dimension, dimension - 1);
        const double pinned = orthogonalise(bias).squaredNorm();
        step += bias * (step[dimension - 1] / pinned);
    }
    return step;
}

Vector MarginFace::correction(const Vector& shortfalls) const {
    return m_q.leftCols(m_size) *
           m_r.topLeftCorner(m_size, m_size).triangularView<Eigen::Upper>().transpose().solve(shortfalls);
}

Vector MarginFace::multipliers(const Vector& gradient) const {
    Vector rest = gradient;
    return m_r.topLeftCorner(m_size, m_size).triangularView<Eigen::Upper>().solve(orthogonalise(rest));
}

} // namespace planelab
