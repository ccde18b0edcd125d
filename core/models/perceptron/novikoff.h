#pragma once

#include "core/data/problem.h"
#include "core/geometry/hyperplane.h"

#include <optional>
#include <stop_token>

namespace planelab {

/// Novikoff's theorem: from a zero start, the perceptron makes at most (R/γ)² updates.
struct Novikoff {
    double radius = 0;  ///< R = max ‖(x, 1)‖.
    Index farthest = 0; ///< The point that sets R.
    double margin = 0;  ///< γ = min y(wᵀx + b) for `best`, so the bound holds even where rounding bites.
    Hyperplane best;    ///< The unit vector (w, b) with the widest margin.

    double bound() const { return (radius / margin) * (radius / margin); }
};

/// Empty if the classes are not separable, or the work is cancelled.
std::optional<Novikoff> novikoffOf(const Problem& problem, const std::stop_token& stop = {});

} // namespace planelab
