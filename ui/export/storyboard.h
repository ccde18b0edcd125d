#pragma once

#include "core/training/trainer.h"

namespace planelab {

/// One frame of an animation.
struct Shot {
    Step step = 0;
    double glide = 1; ///< How far the planes have come from the step shown before, up to 1.
    int hundredthsOfASecond = 0;
};

/// At most `most` of the steps from 0 to `last`, with both ends. Early steps, which change most, lie closest.
std::vector<Step> shownSteps(Step last, Step most);

/// The steps with their timing, and with frames between them if `glides`.
std::vector<Shot> storyboard(std::span<const Step> steps, bool glides);

} // namespace planelab
