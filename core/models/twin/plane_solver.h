#pragma once

#include "core/models/twin/whitening.h"

namespace planelab {

struct PlaneFit {
    TwinPlane plane;
    double optimum = 0; ///< Of the dual over PlaneSolver::rows(), where a vanishing ridge still counts.
    Index iterations = 0;
    bool proved = false;
};

/// One plane's hinge problem, whitened once and then solved for any c.
class PlaneSolver {
public:
    PlaneSolver(std::shared_ptr<const TwinData> data, int plane, const std::stop_token& stop);

    /// `near` may be null.
    PlaneFit solve(double c, const Surface* near, const std::stop_token& stop);

    /// The aᵢ of min ½‖z‖² + cΣmax(0, 1 − aᵢᵀz), one for each point of the other class, as last solved.
    const Matrix& rows() const { return m_rows; }

    /// Its multipliers and its dual are left to the caller.
    TwinPlane describe(double c, const Vector& z) const;

private:
    void setVanishingRidge(double ridge);

    std::shared_ptr<const TwinData> m_data;
    int m_plane;
    Whitening m_whitening;
    Matrix m_rows;
    double m_vanishingRidge = 1;
};

/// The least squares twin's plane, which is one linear system.
PlaneFit solveLeastSquaresPlane(const TwinData& data, int plane, double c, const std::stop_token& stop);

} // namespace planelab
