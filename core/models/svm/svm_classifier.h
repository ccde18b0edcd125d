#pragma once

#include "core/solvers/dual_step.h"
#include "core/solvers/surface.h"
#include "core/training/classifier.h"

#include <array>

namespace planelab {

struct SvmSolution {
    Surface surface;
    Vector alpha; ///< One a training point.

    /// The bound on α; infinite for a hard margin. Where a hard margin was asked for and none exists,
    /// the large finite C of the soft margin that stands in for it.
    double c = 0;

    double marginTerm = 0; ///< ½‖w‖².
    double slackTerm = 0;  ///< CΣq; 0 for a hard margin, whose early steps still break its constraints.
    double dual = 0;

    double primal() const { return marginTerm + slackTerm; }
};

/// The step that led to a state. For an Update, with the pair numbered 1 and 2,
/// α₂ ← clip(α₂ + y₂(E₁ − E₂) / curvature, low, high), and α₁ follows so that Σαy stays 0.
struct SmoStep {
    DualStage stage = DualStage::Exact;
    std::array<MultiplierChange, 2> alphas;
    std::array<double, 2> errors{}; ///< E = f(x) − y, before the step.
    double curvature = 0;           ///< K₁₁ + K₂₂ − 2K₁₂. It is 0 for two points in one place.
    double unclipped = 0;           ///< α₂ before clipping; infinite if the curvature is 0.
    double low = 0;
    double high = 0;
};

class SvmClassifier final : public Classifier {
public:
    explicit SvmClassifier(SvmSolution solution, SmoStep step = {});

    const SvmSolution& solution() const { return m_solution; }
    const SmoStep& step() const { return m_step; }

    /// The points that it was trained on.
    const Problem& problem() const;

    /// yf for each training point.
    Vector margins() const;

    /// q = max(0, 1 − yf) for each training point.
    Vector slacks() const;

    KktResiduals residuals() const;

    /// f itself, so the margins are its levels −1 and +1.
    Vector scores(const Matrix& x) const override;

    std::vector<PlaneReport> planes() const override;
    bool curved() const override { return m_solution.surface.kernel().curved(); }
    std::vector<Matrix> surfaces(const Grid& grid) const override;

private:
    SvmSolution m_solution;
    SmoStep m_step;
};

} // namespace planelab
