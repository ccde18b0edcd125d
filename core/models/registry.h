#pragma once

#include "core/training/model.h"

#include <array>

namespace planelab {

/// Every model, in the order of the window's menu.
std::span<const Model* const> models();

/// The two that lectures most often set side by side.
std::array<const Model*, 2> usualComparison();

/// Null for an unknown id.
const Model* findModel(std::string_view id);

} // namespace planelab
