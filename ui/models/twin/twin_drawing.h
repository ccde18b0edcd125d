#pragma once

#include "ui/models/moment.h"

namespace planelab {

Drawing drawTwin(const Moment& moment);

} // namespace planelab
