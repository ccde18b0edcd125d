#pragma once

#include "core/solvers/dual_step.h"

namespace planelab {

/// The two slackness residuals, from each constrained point's margin and multiplier. c may be infinite.
KktResiduals slacknessResiduals(const Vector& margins, const Vector& alpha, double c);

} // namespace planelab
