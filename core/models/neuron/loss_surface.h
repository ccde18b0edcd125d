#pragma once

#include "core/data/problem.h"
#include "core/geometry/grid.h"
#include "core/geometry/hyperplane.h"
#include "core/models/neuron/neuron.h"

namespace planelab {

/// y(wᵀx + b), with y = ±1, as a function of (w₁, w₂) alone: the rest is held as in `plane`.
/// The point is on its own side where this is positive.
Hyperplane marginInWeightSpace(const Problem& seen, Index point, const Hyperplane& plane);

/// The corners of the part of `box` in which no margin is negative.
std::vector<Point2> feasibleWeights(const Problem& seen, const Hyperplane& plane, const Box& box);

/// A neuron's mean loss on `points`, with its penalty, over a grid of (w₁, w₂). The other weights are held.
Matrix lossSurface(const Neuron& neuron, std::span<const Index> points, const Grid& grid);

} // namespace planelab
