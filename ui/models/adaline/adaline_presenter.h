#pragma once

#include "ui/models/presenter.h"

namespace planelab {

const Presenter& adalinePresenter();

} // namespace planelab
