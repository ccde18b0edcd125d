#pragma once

#include "core/models/network/network.h"
#include "ui/models/moment.h"
#include "ui/models/neuron/wiring_view.h"

namespace planelab {

/// The network's diagram with bare nodes: the inputs first, and then the units layer by layer.
Wiring networkWiring(const Layers& layers, const Inputs& inputs, QSizeF size, double scale);

/// Gives each unit's node a picture of its output over the plot.
void addThumbnails(Wiring& wiring, const Moment& moment);

/// The term that links a unit of the first layer to its line on the plot.
QString unitTerm(Index unit);

/// The letter of a hidden layer's outputs.
QString layerLetter(std::size_t layer);

} // namespace planelab
