#pragma once

#include "core/geometry/clipping.h"
#include "core/models/network/network.h"

namespace planelab {

/// The exact boundary within `box` of a network of step units on two inputs. Its output can change only
/// across a line of the first layer, so the boundary is made of pieces of those lines.
std::vector<Segment> stepBoundary(const Network& network, const Box& box);

} // namespace planelab
