#pragma once

#include "core/geometry/hyperplane.h"

#include <chrono>
#include <vector>

namespace planelab {

/// The planes at `progress` (0 to 1) of the way from one step to the next: w and b move in a
/// straight line, easing in and out. Planes that do not match in number or size jump.
std::vector<Hyperplane> glidedPlanes(const std::vector<Hyperplane>& from, std::vector<Hyperplane> to,
                                     double progress);

/// Planes on their way to a target, by the clock.
class Glide {
public:
    using Clock = std::chrono::steady_clock;

    /// Sets out from wherever the planes are now. With no duration they jump.
    void aim(std::vector<Hyperplane> target, Clock::duration duration);

    std::vector<Hyperplane> planes() const { return glidedPlanes(m_from, m_to, progress()); }
    bool moving() const { return progress() < 1; }

private:
    double progress() const;

    std::vector<Hyperplane> m_from;
    std::vector<Hyperplane> m_to;
    Clock::time_point m_start;
    Clock::time_point m_end;
};

} // namespace planelab
