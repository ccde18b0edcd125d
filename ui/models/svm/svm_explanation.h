#pragma once

#include "ui/models/margin/derivation_panel.h"

namespace planelab {

/// "This step": SMO's update or the result, and the probe.
Explanation explainSvm(const Moment& moment);

std::span<const DerivationStage> svmDerivation();

/// A hard margin was asked for, and the classes do not allow one.
bool hardMarginFailed(const Moment& moment);

} // namespace planelab
