#pragma once

#include "core/models/neuron/neuron.h"
#include "core/training/model.h"

namespace planelab {

/// The arithmetic of one step, in the data's units: after = before + η · change.
struct DeltaUpdate {
    Hyperplane before;
    double eta = 0;
    Hyperplane change; ///< (y − z)(x, 1), for one point or as the mean over all.

    Index point = -1; ///< One point only, like the rest.
    Vector x;         ///< The point's inputs.
    int y = 0;        ///< +1 or −1.
    double score = 0; ///< z = wᵀx + b before the step.
};

/// Adaline classifies by the sign of z = wᵀx + b, but learns from z itself: its loss is the mean of ½(y −
/// z)².
class Adaline : public Neuron {
public:
    std::optional<DeltaUpdate> update; ///< The one that led here; empty if the weights did not move.
    Hyperplane leastSquares;           ///< Where the loss is lowest.
    double leastLoss = 0;

    Activation activation() const override { return Activation::Step; }
    int negativeLabel() const override { return -1; }

    /// As y² = 1, (y − z)² is (1 − yz)².
    double lossSum(const Eigen::ArrayXd& margins) const override { return (1 - margins).square().sum() / 2; }
};

const Model& adalineModel();

} // namespace planelab
