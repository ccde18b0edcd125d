#include "ui/export/storyboard.h"

#include <algorithm>
#include <cmath>

namespace planelab {

std::vector<Step> shownSteps(Step last, Step most) {
    const Step gaps = std::min(last, most - 1);
    std::vector<Step> steps(gaps + 1);
    for (Step i = 1; i <= gaps; ++i) {
        const double share = static_cast<double>(i) / static_cast<double>(gaps);
        steps[i] = i + std::llround(static_cast<double>(last - gaps) * share * share * share);
    }
    return steps;
}

std::vector<Shot> storyboard(std::span<const Step> steps, bool glides) {
    // In hundredths of a second.
    constexpr int wholeRun = 2000;
    constexpr int glideFrame = 4;
    constexpr int restAtEnd = 250;
    const int stepTime = std::clamp(wholeRun / static_cast<int>(steps.size()), 3 * glideFrame, 100);
    const int between = glides ? std::clamp(stepTime / (2 * glideFrame), 2, 9) : 0;

    std::vector<Shot> shots;
    for (const Step step : steps) {
        for (int frame = 1; frame <= between && step != steps.front(); ++frame) {
            shots.push_back({step, frame / (between + 1.0), glideFrame});
        }
        shots.push_back({step, 1, stepTime - between * glideFrame});
    }
    shots.back().hundredthsOfASecond = restAtEnd;
    return shots;
}

} // namespace planelab
