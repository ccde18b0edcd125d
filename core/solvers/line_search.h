#pragma once

#include "core/linear_algebra.h"

#include <optional>
#include <vector>

namespace planelab {

/// The objective along z + td, divided by c: a parabola, plus a kink wherever a row meets the margin.
struct HingeLine {
    const Vector& shortfalls; ///< 1 − aᵢᵀz.
    const Vector& rates;      ///< aᵢᵀd.
    const Vector& sides;      ///< +1 for a row that falls short, −1 for one that does not, 0 to leave it out.
    double slope = 0;         ///< At t = 0; negative.
    double curvature = 0;
};

struct LineMinimum {
    double length = 0;
    std::optional<Index> kink;  ///< The row that is on the margin there.
    std::vector<Index> crossed; ///< The rows that changed sides on the way.
};

/// Exact, in linear time. A line that falls for ever ends at its last kink.
LineMinimum minimumAlong(const HingeLine& line);

} // namespace planelab
