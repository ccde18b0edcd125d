#pragma once

#include "core/linear_algebra.h"

#include <vector>

namespace planelab {

/// The corners of the convex hull of the chosen rows of a two-column matrix, anticlockwise.
/// Collinear points give two corners, and coincident points one.
std::vector<Point2> convexHull(const Matrix& points, const Mask& chosen);

} // namespace planelab
