#pragma once

#include "core/geometry/grid.h"
#include "core/geometry/hyperplane.h"

#include <optional>
#include <span>
#include <vector>

namespace planelab {

struct Segment {
    Point2 from;
    Point2 to;
};

/// The part of a line in the plane that crosses the box. Empty if it misses, or if w = 0.
std::optional<Segment> clipLine(const Hyperplane& line, const Box& box);

std::optional<Segment> clipSegment(const Segment& segment, const Box& box);

/// The corners of the part of the box where every side's value is at least 0.
std::vector<Point2> clipRegion(std::span<const Hyperplane> sides, const Box& box);

/// The part of a polygon that lies in the box.
std::vector<Point2> clipPolygon(std::vector<Point2> corners, const Box& box);

} // namespace planelab
