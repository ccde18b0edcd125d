#pragma once

#include "ui/window/menus.h"

namespace planelab {

/// Adds Export and Copy to the File menu.
void addExportActions(Menus& menus, Workspace& workspace);

} // namespace planelab
