#pragma once

#include "ui/models/presenter.h"

namespace planelab {

/// The tab with the diagram, the controls for its layers, and every weight.
PanelSpec networkPanel();

/// Changes the hidden layers undoably. Hand-set weights are kept as far as they fit.
void reshapeNetwork(Workspace& workspace, const std::function<void(std::vector<double>& hidden)>& change);

/// Loads XOR with the step network that computes it.
ModelCommand xorNetworkCommand();

} // namespace planelab
