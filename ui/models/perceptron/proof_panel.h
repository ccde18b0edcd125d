#pragma once

#include "ui/models/presenter.h"

namespace planelab {

/// The tab that says why training ends, by Novikoff's theorem, or why it cannot.
PanelSpec proofPanel();

/// While that tab is open: the widest margin, or else the hulls and any cycle.
void addProof(Drawing& drawing, const Moment& moment);

} // namespace planelab
