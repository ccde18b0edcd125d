#pragma once

#include "core/models/neuron/neuron.h"
#include "core/models/perceptron/convention.h"
#include "core/models/perceptron/dual_form.h"
#include "core/training/model.h"

namespace planelab {

/// The arithmetic of one update: after = before + η · factor · (x, 1).
struct PerceptronUpdate {
    Index point = 0; ///< In the problem. Users know it as Problem::rows[point] + 1.
    Vector x;        ///< The point's inputs.
    int y = 0;       ///< As the convention writes it, like `predicted`.
    int predicted = 0;
    int factor = 0;   ///< y − ŷ, which is also the signed y: +1 or −1.
    double score = 0; ///< wᵀx + b before the update.
    double eta = 1;
    Hyperplane before;
    bool picked = false; ///< The user chose the point.
};

/// The plane with the fewest mistakes so far, and the first step that reached it.
struct Pocket {
    Hyperplane plane;
    Index mistakes = 0;
    Step step = 0;
};

/// The perceptron after some updates. Its loss is Σ |wᵀx + b| over the mistakes M.
class Perceptron : public Neuron {
public:
    Convention convention = Convention::Threshold;
    Step step = 0;
    Index mistakeCount = 0;                 ///< |M|.
    std::optional<PerceptronUpdate> update; ///< The one that led here; empty at the start.
    Pocket pocket;
    DualForm dual;
    bool separable = false; ///< The verdict on `seen`.

    /// The loss's derivatives by w and by b, given this state's mistakes on `seen`.
    Hyperplane gradient(const Mask& wrong) const;

    Activation activation() const override { return Activation::Step; }
    double lossSum(const Eigen::ArrayXd& margins) const override { return -margins.min(0).sum(); }
    bool smoothLoss() const override { return false; }
    bool usesBias() const override { return convention == Convention::Signed; }
    int negativeLabel() const override { return labelOf(convention, false); }
    Mask mistakes(const Problem& problem) const override;
    std::vector<PlaneReport> planes() const override;
};

const Model& perceptronModel();

} // namespace planelab
