#pragma once

#include "core/data/problem.h"
#include "core/geometry/grid.h"
#include "core/geometry/hyperplane.h"
#include "core/models/neuron/activation.h"

namespace planelab {

/// y(wᵀx + b), with y = ±1, as a function of (w₁, w₂) alone: the rest is held as in `plane`.
/// The point is on its own side where this is positive.
Hyperplane marginInWeightSpace(const Problem& seen, Index point, const Hyperplane& plane);

/// The corners of the part of `box` in which no margin is negative.
std::vector<Point2> feasibleWeights(const Problem& seen, const Hyperplane& plane, const Box& box);

/// A neuron's mean loss on `points` over a grid of (w₁, w₂), with the rest held as in `plane`:
/// the perceptron's for a step, and the cross-entropy plus ½λ‖w‖² for a sigmoid.
Matrix lossSurface(const Problem& seen, std::span<const Index> points, const Hyperplane& plane,
                   Activation activation, double l2, const Grid& grid);

} // namespace planelab
