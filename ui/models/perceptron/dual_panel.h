#pragma once

#include "ui/models/presenter.h"

class QAbstractButton;

namespace planelab {

/// The tab of the dual form, with the Gram matrix and each α.
PanelSpec dualPanel();

/// Rings the points in use with their α, while that tab is open.
void addMultipliers(Drawing& drawing, const Moment& moment);

/// The dual form and Novikoff's theorem both assume this.
bool startsFromZero(const Moment& moment);

/// A button that makes it so.
QAbstractButton* zeroStartButton(Workspace& workspace);

} // namespace planelab
