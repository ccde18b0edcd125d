#pragma once

#include "core/models/twin/twin_classifier.h"
#include "core/solvers/margin_face.h"

namespace planelab {

/// One plane's dual, max Σα − ½‖Σαᵢaᵢ‖² over 0 ≤ α ≤ c. It outlives every ascent on it.
struct PlaneDual {
    const Matrix& rows;
    Vector curvatures;         ///< ‖aᵢ‖².
    std::vector<Index> points; ///< The problem's point for each row.
    double c = 0;

    /// A singular HᵀH ties the multipliers together, so that one alone can hardly move. Those of the rows
    /// already on the margin then follow it, and keep their rows there.
    bool tied = false;
};

/// From α = 0, each step changes the multiplier that raises the dual most.
class DualAscent {
public:
    explicit DualAscent(const PlaneDual& problem);

    const Vector& alpha() const { return m_alpha; }
    const Vector& z() const { return m_z; } ///< Σαᵢaᵢ.
    double primal() const { return m_primal; }
    double dual() const { return m_alpha.sum() - m_z.squaredNorm() / 2; }

    bool canRise() const { return m_nextRow.has_value(); }

    /// The step's plane is left to the caller.
    TwinStep advance();

    std::size_t bytes() const;

private:
    void moveAlone(TwinStep& step);
    void moveWithPartners(TwinStep& step);
    void survey();

    const PlaneDual* m_problem;
    Vector m_alpha;
    Vector m_z;
    double m_primal = 0;
    std::optional<Index> m_nextRow;
    MarginFace m_face;
    std::vector<Index> m_held;  ///< The rows of the face.
    bool m_interrupted = false; ///< A partner met its bound first, so the same row goes on.
};

} // namespace planelab
