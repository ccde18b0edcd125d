#pragma once

#include "core/geometry/grid.h"

#include <vector>

namespace planelab {

/// A closed one ends with its first point again.
using Polyline = std::vector<Point2>;

/// The curves on which a sampled function equals `level`, by marching squares.
std::vector<Polyline> contours(const Grid& grid, const Matrix& values, double level);

/// Closed curves that, filled by the even-odd rule, cover where the function is at least `level`.
std::vector<Polyline> outlinesAbove(const Grid& grid, const Matrix& values, double level);

} // namespace planelab
