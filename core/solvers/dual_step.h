#pragma once

#include "core/linear_algebra.h"

#include <array>

namespace planelab {

/// How a frame of a margin model's timeline came about.
enum class DualStage {
    Start,  ///< Every multiplier is 0.
    Update, ///< One step of the dual method.
    Exact,  ///< The exact solution: from a direct fit, or closing steps that have reached its objective.
    Jump,   ///< The exact solution, where the steps would not have reached it within their budget.
};

constexpr bool closes(DualStage stage) {
    return stage == DualStage::Exact || stage == DualStage::Jump;
}

/// How far α can move before it leaves [0, c]: up for a positive direction, and otherwise down.
constexpr double roomToMove(double alpha, double direction, double c) {
    return direction > 0 ? c - alpha : alpha;
}

/// α + change, or exactly the bound where that reaches it but for rounding.
constexpr double movedWithin(double alpha, double change, double c) {
    if (change > 0) {
        return change >= (c - alpha) * (1 - 1e-14) ? c : alpha + change;
    }
    return -change >= alpha * (1 - 1e-14) ? 0 : alpha + change;
}

struct MultiplierChange {
    Index point = -1; ///< A point of the problem.
    double before = 0;
    double after = 0;
};

/// Where a multiplier lies in [0, c]. Solvers give the two ends exactly.
enum class Support {
    None,     ///< α = 0
    OnMargin, ///< 0 < α < c
    AtBound,  ///< α = c
};

constexpr Support supportOf(double alpha, double c) {
    // Without a branch, which among a million points would be guessed wrong half the time.
    constexpr std::array kinds{Support::None, Support::OnMargin, Support::AtBound};
    return kinds[static_cast<std::size_t>(alpha != 0) + static_cast<std::size_t>(alpha == c)];
}

/// How far each KKT condition is from holding; the largest over the points, where there is one a point.
/// The slack is q = max(0, 1 − margin) and its multiplier β = c − α, so the other conditions always hold.
struct KktResiduals {
    double weights = 0;         ///< ‖∂L/∂w‖
    double bias = 0;            ///< |∂L/∂b|
    double marginSlackness = 0; ///< |α(margin + q − 1)|
    double slackSlackness = 0;  ///< |βq|
};

} // namespace planelab
