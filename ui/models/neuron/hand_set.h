#pragma once

#include "ui/models/presenter.h"

// Weights that the user sets, from which training then starts.
namespace planelab {

/// Gives the model's parameter "weights" this list, and rewinds to the start, where it is on show.
void startFromWeights(Scene& scene, std::string_view model, std::vector<double> list);

/// The name of that edit, for the undo history.
QString handSetText();

/// Offered while the main model has hand-set weights.
ModelCommand forgetWeightsCommand();

/// The multiple of 10^exponent nearest to `value`, as the double that its digits would be read as.
double roundedToPower(double value, int exponent);

/// Lets a single neuron's line be dragged along, and turned by the tip of its `normal` if that is drawn.
void addLineHandles(Drawing& drawing, const Moment& moment, const std::optional<Segment>& normal);

} // namespace planelab
