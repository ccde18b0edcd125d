#include "core/solvers/margin_face.h"

#include <Eigen/Jacobi>

#include <algorithm>

namespace planelab {

MarginFace::MarginFace(Index dimension, Index mostRows, bool freeBias)
    : m_q(dimension, std::min(dimension, mostRows)), m_r(m_q.cols(), m_q.cols()), m_freeBias(freeBias) {}

template <typename Take>
void MarginFace::orthogonalise(Vector& vector, Take take) const {
    // One pass of Gram–Schmidt leaves rounding errors as large as what it removes; a second removes those.
    for (int pass = 0; pass < 2; ++pass) {
        for (Index i = 0; i < m_size; ++i) {
            const double part = m_q.col(i).dot(vector);
            vector -= part * m_q.col(i);
            take(i, part);
        }
    }
}

bool MarginFace::add(Vector row) {
    if (m_size == m_q.cols()) {
        return false;
    }
    const double whole = row.norm();
    m_r.col(m_size).head(m_size).setZero();
    orthogonalise(row, [&](Index i, double part) { m_r(i, m_size) += part; });
    const double length = row.norm();
    if (length <= 1e-14 * whole) {
        return false;
    }
    m_q.col(m_size) = row / length;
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

double MarginFace::penalty(const Vector& z) const {
    return z.head(z.size() - (m_freeBias ? 1 : 0)).squaredNorm();
}

Vector MarginFace::descent(Vector gradient) const {
    const Index last = m_q.rows() - 1;
    Vector step = std::move(gradient);
    step *= m_size > last ? 0 : -1;
    if (m_size == 0 || m_size > last) {
        return penalised(std::move(step));
    }
    const auto ignore = [](Index /*row*/, double /*part*/) {};
    orthogonalise(step, ignore);
    if (m_freeBias) {
        // P = I − eeᵀ, so Sherman–Morrison adds a multiple of e's projection on the face.
        Vector bias = Vector::Unit(last + 1, last);
        orthogonalise(bias, ignore);
        step += bias * (step[last] / m_q.row(last).head(m_size).squaredNorm());
    }
    return step;
}

Vector MarginFace::correction(const Vector& shortfalls) const {
    const Vector step =
        m_q.leftCols(m_size) *
        m_r.topLeftCorner(m_size, m_size).triangularView<Eigen::Upper>().transpose().solve(shortfalls);
    return m_freeBias && m_size > 0 ? step + descent(penalised(step)) : step;
}

Vector MarginFace::multipliers(Vector gradient) const {
    Vector alpha = Vector::Zero(m_size);
    orthogonalise(gradient, [&](Index i, double part) { alpha[i] += part; });
    m_r.topLeftCorner(m_size, m_size).triangularView<Eigen::Upper>().solveInPlace(alpha);
    return alpha;
}

} // namespace planelab
