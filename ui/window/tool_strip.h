#pragma once

#include "ui/window/menus.h"

class QToolBar;

namespace planelab {

/// The row above the plot: the dataset, the model, the classes and the tools.
QToolBar* makeToolStrip(Workspace& workspace, const Menus& menus);

} // namespace planelab
