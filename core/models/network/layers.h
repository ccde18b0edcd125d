#pragma once

#include "core/data/random.h"
#include "core/models/neuron/activation.h"
#include "core/models/neuron/inputs.h"
#include "core/models/neuron/standard_frame.h"

namespace planelab {

inline constexpr Index mostHiddenLayers = 3;
inline constexpr Index mostUnits = 8;

/// Units that read the same inputs.
struct Layer {
    Matrix weights;            ///< One row an input, and one column a unit.
    Eigen::RowVectorXd biases; ///< b = −θ.

    Index units() const { return weights.cols(); }
    Hyperplane unit(Index k) const { return {weights.col(k), biases[k]}; }
    void setUnit(Index k, const Hyperplane& plane) {
        weights.col(k) = plane.w;
        biases[k] = plane.b;
    }
};

/// The hidden layers, and then one output unit.
using Layers = std::vector<Layer>;

/// Weights of two decimal places. The first layer's lines pass through data of this centre and scale.
Layers randomLayers(const std::vector<double>& hidden, const StandardFrame& data, Activation activation,
                    Seed seed);

/// Other hidden layers with as many of the old weights as fit. A new unit reads its inputs at random, and
/// the old units ignore it.
Layers reshaped(const Layers& old, const std::vector<double>& hidden, Seed seed);

/// The value of the parameter "weights": unit by unit and layer by layer, each as a neuron's handSetList().
std::vector<double> handSetList(const Layers& layers, const Inputs& inputs);

/// Reads a list in the form of handSetList(). Fails if its length does not fit the layers.
Result<Layers> handSetLayers(const std::vector<double>& list, const std::vector<double>& hidden,
                             const Inputs& inputs);

} // namespace planelab
