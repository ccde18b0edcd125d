#pragma once

#include "core/solvers/dual_step.h"
#include "core/solvers/surface.h"
#include "core/training/classifier.h"

#include <array>

namespace planelab {

enum class DistanceRule {
    Perpendicular, ///< |f| / ‖w‖
    Raw,           ///< |f|
};

/// Why a plane has w = 0.
enum class Vanishing {
    None,
    NotStarted, ///< Its multipliers are all still 0.
    SameCentre, ///< The classes have one mean, so no tilt helps, whatever c is.
    Surrounded, ///< The other class lies all round its own. A smaller c brings the plane back.
};

/// One of the two problems. Plane 0 hugs the positive class and wants f ≤ −1 on the negative one;
/// plane 1 hugs the negative class and wants f ≥ +1 on the positive one.
struct TwinPlane {
    Surface surface;
    Vector alpha; ///< One for each point of the other class, in order. See also multipliers().
    double c = 0;
    double ridge = 0; ///< λ, with its automatic value worked out.

    double hugTerm = 0;   ///< ½Σf² over its own class.
    double slackTerm = 0; ///< cΣq over the other class; ½cΣq² for least squares.
    double ridgeTerm = 0; ///< ½λ(‖w‖² + b²).
    double dual = 0;

    bool singular = false; ///< HᵀH has no inverse, and this is the limit of a vanishing ridge.
    Vanishing vanishing = Vanishing::None;

    double primal() const { return hugTerm + slackTerm + ridgeTerm; }
};

/// The step that led to a state. For an Update, α ← clip(α + (1 − margin) / curvature, 0, c).
struct TwinStep {
    DualStage stage = DualStage::Exact;
    int plane = 0;
    MultiplierChange alpha;
    double margin = 0;    ///< Before the step, at the point: −f₁, or +f₂.
    double curvature = 0; ///< The point's entry on the diagonal of G(HᵀH)⁻¹Gᵀ, or of H(GᵀG)⁻¹Hᵀ.

    /// Only where HᵀH is singular: the multipliers of points on the margin, which move too and keep them
    /// there. The curvature is then that of the joint move, and may be 0. The move also ends if a partner
    /// meets a bound.
    std::vector<MultiplierChange> partners;

    double unclipped() const { return alpha.before + (1 - margin) / curvature; }
};

/// TwinClassifier::scores(), from each surface's values at the same points.
Vector twinScores(const Surface& first, const Vector& firstValues, const Surface& second,
                  const Vector& secondValues, DistanceRule rule);

enum class TwinLoss { Hinge, Squares };

/// Two planes, or two kernel surfaces. A point takes the class of the nearer, and a tie is positive.
class TwinClassifier final : public Classifier {
public:
    TwinClassifier(std::array<TwinPlane, 2> planes, TwinLoss loss, DistanceRule rule, TwinStep step = {});

    /// The value that a plane wants the other class to reach: −1 or +1.
    static constexpr double target(int plane) { return plane == 0 ? -1 : 1; }

    const TwinPlane& plane(int plane) const { return m_planes[plane]; }
    TwinLoss loss() const { return m_loss; }
    DistanceRule rule() const { return m_rule; }
    const TwinStep& step() const { return m_step; }

    /// The points that it was trained on.
    const Problem& problem() const;

    /// One for each training point; 0 for those of the plane's own class.
    Vector multipliers(int plane) const;

    /// q for each training point; 0 for those of the plane's own class. Least squares gives it a sign.
    Vector slacks(int plane) const;

    KktResiduals residuals(int plane) const;

    /// The perpendicular distance to a vanished plane is infinite.
    Vector distances(int plane, const Matrix& x, DistanceRule rule) const;

    /// The rule that decides: rule(), except that two vanished planes are compared by their raw values.
    DistanceRule decidingRule() const;

    /// The distance to the second plane less that to the first; ±1 where only one is finite.
    Vector scores(const Matrix& x) const override;

    /// Minus the distance to the first plane.
    Vector claims(const Matrix& x) const override;

    std::vector<PlaneReport> planes() const override;
    bool curved() const override { return m_planes[0].surface.kernel().curved(); }

    /// The scores, f₁ and f₂.
    std::vector<Matrix> surfaces(const Grid& grid) const override;

private:
    std::array<TwinPlane, 2> m_planes;
    TwinLoss m_loss;
    DistanceRule m_rule;
    TwinStep m_step;
};

} // namespace planelab
