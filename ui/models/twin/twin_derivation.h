#pragma once

#include "core/models/twin/twin_classifier.h"
#include "ui/models/margin/derivation_panel.h"

namespace planelab {

/// From the data to the decision rule, for the focused plane, or else for plane 1.
std::span<const DerivationStage> twinDerivation(TwinLoss loss);

} // namespace planelab
