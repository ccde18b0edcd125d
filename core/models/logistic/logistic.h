#pragma once

#include "core/models/neuron/neuron.h"
#include "core/training/model.h"

namespace planelab {

enum class Optimizer { Newton, Batch, Stochastic };

/// The arithmetic of one step, in the data's units: after = before − rate · direction.
/// Vectors and matrices list the weights and then b.
struct LogisticUpdate {
    Hyperplane before;
    Vector gradient;  ///< With the penalty's part; of one point's loss in a stochastic step.
    Matrix hessian;   ///< Newton only.
    Vector direction; ///< H⁻¹g for Newton, and otherwise the gradient.
    double rate = 1;  ///< η; for Newton the share of the full step that was taken.

    Index point = -1;       ///< Stochastic only, like the rest.
    Vector x;               ///< The point's inputs.
    int y = 0;              ///< 0 or 1.
    double score = 0;       ///< wᵀx + b before the step.
    double probability = 0; ///< σ(score).
};

/// The logistic neuron, p = σ(wᵀx + b). Its loss is the mean cross-entropy plus ½λ‖w‖².
class LogisticNeuron : public Neuron {
public:
    Optimizer optimizer = Optimizer::Newton;
    double l2 = 0;                        ///< λ.
    std::optional<LogisticUpdate> update; ///< The one that led here; empty if the weights did not move.

    Activation activation() const override { return Activation::Sigmoid; }
    double lossSum(const Eigen::ArrayXd& margins) const override;
    double penalty() const override { return l2; }
};

const Model& logisticModel();

} // namespace planelab
