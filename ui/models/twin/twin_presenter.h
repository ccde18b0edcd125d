#pragma once

#include "core/models/twin/twin_classifier.h"
#include "ui/models/presenter.h"

namespace planelab {

const Presenter& twinPresenter(TwinLoss loss);

} // namespace planelab
