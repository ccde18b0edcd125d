#pragma once

#include "core/models/neuron/activation.h"
#include "ui/models/presenter.h"

namespace planelab {

inline constexpr std::string_view neuronPanelId = "neuron";

/// The M-P neuron's tab: its diagram, its weights to edit, its formulas and its truth table.
PanelSpec neuronPanel();

/// The display option behind shownActivation().
ParameterSpec activationOption();

/// The neuron's own activation, unless the user has switched to the other.
Activation shownActivation(const Moment& moment);

} // namespace planelab
