#pragma once

#include "ui/models/presenter.h"

namespace planelab {

const Presenter& perceptronPresenter();

} // namespace planelab
