#pragma once

#include "core/solvers/active_set.h"

namespace planelab {

/// A z for hinges whose corners are rounded into a parabola, for shortfalls from 0 to the width.
/// There, α = c · shortfall / width.
struct SmoothedPoint {
    Vector z;
    double width = 0;
    Index iterations = 0;

    /// Whether a row with this shortfall could end with any α. Of the rest, those above have α = c.
    bool undecided(double shortfall) const { return shortfall > width / 16 && shortfall <= 2 * width; }
};

/// Newton's method over a shrinking width, until few rows are undecided. It moves many rows at once, so
/// with many unknowns it needs far fewer passes than an active set does.
SmoothedPoint approachBySmoothing(const HingePart& part, SmoothedPoint start);

} // namespace planelab
