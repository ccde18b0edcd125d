#pragma once

#include "ui/models/presenter.h"

namespace planelab {

/// The tab that shows a single neuron as a point (w₁, w₂): its loss there, and its path so far.
/// With a step it adds each point's constraint and the region that meets them all.
PanelSpec weightSpacePanel();

} // namespace planelab
