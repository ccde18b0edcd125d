#pragma once

#include "core/solvers/hinge.h"
#include "core/solvers/margin_face.h"

#include <vector>

namespace planelab {

/// Each row's margin is set up to this much above 1, by an amount of its own. Otherwise duplicates, grids
/// and w = 0 would put many rows on the margin at once, where an active-set method can cycle.
/// It costs at most twice this share of the objective, and the last step takes it back.
constexpr double marginJitter = 1e-8;

/// A shortfall this small is rounding, and leaves a row on whichever side it was.
constexpr double shortfallNoise = 1e-13;

/// min ½zᵀPz + c Σ max(0, targetᵢ − aᵢᵀz) − c fixedPullᵀz: some rows of a hinge problem, with the sum
/// of those others that are taken to fall short.
struct HingePart {
    const Matrix& rows;
    Vector targets;
    Vector fixedPull;
    HingeSettings settings;

    Vector shortfalls(const Vector& z) const;

    /// The fixed pull, and the rows whose side is +1.
    Vector pull(const Vector& sides) const;
};

/// An optimum of a part.
struct HingeVertex {
    Vector z;
    Vector sides;              ///< +1 where α = c, −1 where α = 0, and 0 for the rows of `margin`.
    std::vector<Index> margin; ///< Linearly independent rows on the margin.
    Vector pull;               ///< HingePart::pull() of these sides.
    Index iterations = 0;
};

/// +1 for a positive shortfall, and otherwise −1.
Vector sidesOf(Vector shortfalls);

/// Pz − c·pull, and what rounding may leave in it.
Vector gradientAt(const MarginFace& face, const Vector& z, double c, const Vector& pull);
double gradientNoise(const MarginFace& face, const Vector& z, double c, const Vector& pull);

/// A primal active-set method. Each iteration holds some rows on the margin, heads for the minimum under
/// that constraint, and passes as many kinks as pay. Any z will do as a start.
HingeVertex solveByActiveSet(const HingePart& part, Vector start);

} // namespace planelab
