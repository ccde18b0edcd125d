#pragma once

#include "ui/window/menus.h"

// The actions of the window's own menus, one function a menu.
namespace planelab {

void addEditActions(Menus& menus, Workspace& workspace);
void addDataActions(Menus& menus, Workspace& workspace);
void addModelActions(Menus& menus, Workspace& workspace);
void addRunActions(Menus& menus, Workspace& workspace);
void addViewActions(Menus& menus, Workspace& workspace);

} // namespace planelab
