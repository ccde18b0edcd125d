#pragma once

#include "ui/window/menus.h"

namespace planelab {

class Lectern;

/// The theme, the size and the language, and resetting them and the layout.
void addSettingsActions(Menus& menus, Lectern& lectern);

/// Menu entries and keys for what the sidebar and the tabs offer to the mouse.
void addReachActions(Menus& menus, Workspace& workspace);

/// The sheet of shortcuts, and About.
void addHelpActions(Menus& menus);

} // namespace planelab
