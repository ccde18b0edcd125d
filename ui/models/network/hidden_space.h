#pragma once

#include "ui/models/presenter.h"

namespace planelab {

/// The tab that plots the points where a last hidden layer of two units puts them.
PanelSpec hiddenSpacePanel();

} // namespace planelab
