#pragma once

#include "core/data/problem.h"
#include "core/models/neuron/standard_frame.h"

namespace planelab {

/// The mean cross-entropy plus ½λ‖w‖². It works in standard coordinates, where Newton's equations are
/// well conditioned whatever the data's units. Vectors and matrices list the weights and then b.
class LogisticObjective {
public:
    enum class Detail { Loss, Gradient, Hessian };

    struct Evaluation {
        double loss = 0;
        Index mistakes = 0;
        Vector gradient; ///< In standard coordinates, like the Hessian.
        Matrix hessian;
    };

    LogisticObjective(const Problem& problem, double l2);

    /// `plane` is in the data's units.
    Evaluation evaluate(const Hyperplane& plane, Detail detail) const;

    /// No eigenvalue of the Hessian, in the data's units, is ever larger.
    double curvatureBound() const;

    Vector originalGradient(const Vector& gradient) const;
    Matrix originalHessian(const Matrix& hessian) const;
    const StandardFrame& frame() const { return m_frame; }

private:
    /// The data term alone, over some of the points, with the upper triangle of its Hessian.
    Evaluation sumOver(Index begin, Index end, const Vector& unknowns, Detail detail) const;

    StandardFrame m_frame;
    Matrix m_rows; ///< y(u, 1) for each point, with y = ±1.
    double m_l2;
};

} // namespace planelab
