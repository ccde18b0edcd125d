#pragma once

#include "ui/models/presenter.h"

namespace planelab {

/// The tab that trains from fifty seeds, with a histogram of their updates.
PanelSpec manyRunsPanel();

/// Their final boundaries, while that tab is open.
void addManyRuns(Drawing& drawing, const Moment& moment);

} // namespace planelab
