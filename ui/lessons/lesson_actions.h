#pragma once

#include "ui/window/menus.h"

namespace planelab {

class Lectern;

/// The Lessons menu: the built-in lessons, moving within one, and writing one's own.
void addLessonActions(Menus& menus, Lectern& lectern);

} // namespace planelab
