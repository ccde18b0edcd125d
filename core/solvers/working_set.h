#pragma once

#include "core/solvers/active_set.h"

namespace planelab {

/// Solves on the rows nearest the margin of `start`, with the others fixed on their sides, then checks
/// them all and widens the set until none is wrong. Without a start it takes the solution on every eighth
/// row. With many unknowns, Newton's method on a smoothed hinge first improves the start.
HingeVertex solveByWorkingSet(const HingePart& part, std::optional<Vector> start);

} // namespace planelab
