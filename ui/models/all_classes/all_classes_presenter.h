#pragma once

#include "ui/models/presenter.h"

namespace planelab {

/// Shows any model's one-against-rest result.
const Presenter& allClassesPresenter();

} // namespace planelab
