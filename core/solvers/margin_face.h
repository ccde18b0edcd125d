#pragma once

#include "core/linear_algebra.h"

namespace planelab {

/// The z that keep some linearly independent rows aᵢ on the margin, held as a QR factor of those rows.
/// P is the identity, except that its last entry is 0 with a free bias.
class MarginFace {
public:
    MarginFace(Index dimension, Index mostRows, bool freeBias);

    Index size() const { return m_size; }

    /// False, and no change, if the row depends on those already there.
    bool add(Vector row);
    void remove(Index position);

    /// Pz and zᵀPz.
    Vector penalised(Vector z) const;
    double penalty(const Vector& z) const;

    /// The step along the face to the minimum of a quadratic with this gradient and the Hessian P.
    /// On a face without rows a free bias has no minimum, and stays where it is.
    Vector descent(Vector gradient) const;

    /// The step of least penalty that raises each row's aᵢᵀz by its shortfall.
    Vector correction(const Vector& shortfalls) const;

    /// The α for which Σαᵢaᵢ is the gradient.
    Vector multipliers(Vector gradient) const;

    /// ‖aᵢ‖.
    double rowNorm(Index position) const { return m_r.col(position).head(position + 1).norm(); }

private:
    /// Removes the part of `vector` that the rows span, and hands its coordinates to `take` in pieces.
    template <typename Take>
    void orthogonalise(Vector& vector, Take take) const;

    Matrix m_q;
    Matrix m_r;
    Index m_size = 0;
    bool m_freeBias;
};

} // namespace planelab
