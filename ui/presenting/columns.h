#pragma once

#include "ui/window/menus.h"

class QSplitter;

namespace planelab {

class Lectern;

/// The middle of the window: the sidebar, the plane over its caption, and the formulas and tabs.
/// Presenting leaves out all that a class need not see.
QSplitter* makeColumns(Lectern& lectern, const Menus& menus);

/// Presenting, paging and "Predict first".
void addPresentingActions(Menus& menus, Lectern& lectern);

} // namespace planelab
