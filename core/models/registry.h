#pragma once

#include "core/training/model.h"

namespace planelab {

/// Every model, in the order of the window's menu.
std::span<const Model* const> models();

/// Null for an unknown id.
const Model* findModel(std::string_view id);

} // namespace planelab
