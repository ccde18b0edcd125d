#pragma once

#include "ui/models/presenter.h"

namespace planelab {

/// Makes a misclassified point the next update's, and moves on to that update. What came before it
/// stays, and a result that this abandons is kept as a ghost. False if the point cannot be picked.
bool pickPoint(Workspace& workspace, const Moment& moment, Index point);

/// Offered while there are picks.
ModelCommand forgetPicksCommand();

} // namespace planelab
