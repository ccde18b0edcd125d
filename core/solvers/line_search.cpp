#include "core/solvers/line_search.h"

#include <algorithm>
#include <limits>

namespace planelab {
namespace {

struct Kink {
    double at = 0;
    double rise = 0; ///< Of the slope.
    Index row = 0;

    bool operator<(const Kink& other) const { return at < other.at || (at == other.at && row < other.row); }
};

/// The kinks that can come before the minimum.
std::vector<Kink> kinksAhead(const HingeLine& line) {
    const bool curved = line.curvature > 0;
    double furthest = curved ? -line.slope / line.curvature : std::numeric_limits<double>::max();
    std::vector<Kink> kinks;
    kinks.reserve(40);
    for (Index row = 0; row < line.rates.size(); ++row) {
        const double rise = line.sides[row] * line.rates[row];
        const double gap = std::max(0.0, line.sides[row] * line.shortfalls[row]);
        if (gap < furthest * rise) {
            const double at = gap / rise;
            kinks.push_back({at, rise, row});
            // Even if this were the only kink, the slope would have turned by here.
            const double left = -line.slope - rise;
            if (left <= 0) {
                furthest = at;
            } else if (curved) {
                furthest = std::min(furthest, std::max(at, left / line.curvature));
            }
        }
    }
    return kinks;
}

} // namespace

LineMinimum minimumAlong(const HingeLine& line) {
    std::vector<Kink> kinks = kinksAhead(line);
    auto passed = kinks.begin();
    auto end = kinks.end();
    double slope = line.slope; // Without the parabola's part, and with the kinks before `passed`.
    LineMinimum minimum;
    while (passed < end && !minimum.kink) {
        const auto middle = passed + (end - passed) / 2;
        std::nth_element(passed, middle, end);
        double reached = slope;
        std::for_each(passed, middle, [&](const Kink& kink) { reached += kink.rise; });
        const double before = reached + line.curvature * middle->at;
        if (before >= 0) {
            end = middle;
        } else if (before + middle->rise >= 0 || (line.curvature == 0 && middle + 1 == end)) {
            passed = middle;
            minimum = {middle->at, middle->row};
        } else {
            slope = reached + middle->rise;
            passed = middle + 1;
        }
    }
    if (!minimum.kink && line.curvature > 0) {
        minimum.length = -slope / line.curvature;
    }
    minimum.crossed.reserve(passed - kinks.begin());
    std::for_each(kinks.begin(), passed, [&](const Kink& kink) { minimum.crossed.push_back(kink.row); });
    return minimum;
}

} // namespace planelab
