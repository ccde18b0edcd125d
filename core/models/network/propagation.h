#pragma once

#include "core/models/network/layers.h"

namespace planelab {

enum class NetworkLoss {
    CrossEntropy,
    Squared, ///< ½(ŷ − y)².
};

/// How a network's units respond and what it minimises.
struct NetworkRule {
    Activation activation = Activation::Tanh; ///< Of the hidden units.
    NetworkLoss loss = NetworkLoss::CrossEntropy;
    double l2 = 0; ///< λ of the penalty ½λ Σ w², which spares the thresholds.

    /// The output is a probability, except in a network of step units.
    Activation output() const { return activation == Activation::Step ? activation : Activation::Sigmoid; }
};

/// Some samples on their way through a network. Each matrix has one row a sample and one column a unit,
/// and each list one entry a layer. Reusing an object saves its allocations.
struct Propagation {
    Matrix inputs;
    std::vector<Matrix> sums;
    std::vector<Matrix> outputs;
    std::vector<Matrix> deltas; ///< δ = ∂(the sample's loss) / ∂sum.

    /// Fills `sums` and `outputs` from `inputs`.
    void forward(const Layers& layers, const NetworkRule& rule);

    /// After forward(), fills `deltas`. Labels are 0 or 1.
    void backward(const Layers& layers, const NetworkRule& rule, const Vector& labels);

    /// After forward(), the samples' losses added up, without the penalty.
    double lossSum(const NetworkRule& rule, const Vector& labels) const;

    /// After backward(), adds `factor` × the gradient of lossSum() to `target`.
    void addGradient(Layers& target, double factor) const;

    const Matrix& inputsOf(std::size_t layer) const { return layer == 0 ? inputs : outputs[layer - 1]; }
};

/// Calls `visit(pass, firstRow)` after sending each block of the rows forwards.
void forwardInBlocks(const Layers& layers, const NetworkRule& rule, const Matrix& inputs,
                     const std::function<void(const Propagation&, Index)>& visit);

struct NetworkTally {
    double loss = 0; ///< The mean, plus the penalty.
    Index mistakes = 0;
};

/// `problem` holds the network's inputs.
NetworkTally tallyNetwork(const Layers& layers, const NetworkRule& rule, const Problem& problem);

} // namespace planelab
