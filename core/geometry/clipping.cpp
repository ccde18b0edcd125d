#include "core/geometry/clipping.h"

#include <algorithm>
#include <limits>

namespace planelab {
namespace {

/// Liang–Barsky: the part of origin + t·direction, for t from `first` to `last`, that lies in the box.
std::optional<Segment> clipRay(const Point2& origin, const Point2& direction, double first, double last,
                               const Box& box) {
    for (const Index axis : {0, 1}) {
        if (direction[axis] != 0) {
            const double atLow = (box.low[axis] - origin[axis]) / direction[axis];
            const double atHigh = (box.high[axis] - origin[axis]) / direction[axis];
            first = std::max(first, std::min(atLow, atHigh));
            last = std::min(last, std::max(atLow, atHigh));
        } else if (origin[axis] < box.low[axis] || origin[axis] > box.high[axis]) {
            return std::nullopt;
        }
    }
    const Segment part{origin + first * direction, origin + last * direction};
    return first <= last && part.from.allFinite() && part.to.allFinite() ? std::optional(part) : std::nullopt;
}

/// Sutherland–Hodgman, for one side.
std::vector<Point2> keptSide(const std::vector<Point2>& corners, const Point2& w, double b) {
    std::vector<Point2> kept;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Point2& from = corners[i];
        const Point2& to = corners[(i + 1) % corners.size()];
        const double fromValue = w.dot(from) + b;
        const double toValue = w.dot(to) + b;
        if (fromValue >= 0) {
            kept.push_back(from);
        }
        if ((fromValue >= 0) != (toValue >= 0)) {
            kept.emplace_back(from + (to - from) * (fromValue / (fromValue - toValue)));
        }
    }
    return kept;
}

} // namespace

std::optional<Segment> clipLine(const Hyperplane& line, const Box& box) {
    if (line.vanished()) {
        return std::nullopt;
    }
    // Scaled so that ‖w‖² can neither overflow nor underflow.
    const double size = line.w.cwiseAbs().maxCoeff();
    const Hyperplane scaled{line.w / size, line.b / size};
    constexpr double infinity = std::numeric_limits<double>::infinity();
    return clipRay(scaled.foot(box.centre()), {scaled.w[1], -scaled.w[0]}, -infinity, infinity, box);
}

std::optional<Segment> clipSegment(const Segment& segment, const Box& box) {
    return clipRay(segment.from, segment.to - segment.from, 0, 1, box);
}

std::vector<Point2> clipRegion(std::span<const Hyperplane> sides, const Box& box) {
    std::vector<Point2> corners{box.low, {box.high.x(), box.low.y()}, box.high, {box.low.x(), box.high.y()}};
    for (const Hyperplane& side : sides) {
        corners = keptSide(corners, side.w, side.b);
    }
    return corners;
}

std::vector<Point2> clipPolygon(std::vector<Point2> corners, const Box& box) {
    for (const Index axis : {0, 1}) {
        corners = keptSide(corners, Point2::Unit(axis), -box.low[axis]);
        corners = keptSide(corners, -Point2::Unit(axis), box.high[axis]);
    }
    return corners;
}

} // namespace planelab
