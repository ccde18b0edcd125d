#pragma once

#include "core/data/problem.h"

#include <memory>

namespace planelab::testing {

/// Two overlapping Gaussian classes, mixed at random, with nothing degenerate about them.
std::shared_ptr<const Problem> ordinaryProblem(Seed seed, Index size, Index dimension = 2);

/// A problem with both classes and, by the seed: duplicates, a grid, collinear or coincident classes,
/// symmetry, a constant column, more features than points, a far offset, or extreme and unequal scales.
std::shared_ptr<const Problem> awkwardProblem(Seed seed, Index mostPoints = 40);

} // namespace planelab::testing
