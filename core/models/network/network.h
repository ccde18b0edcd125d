#pragma once

#include "core/models/network/propagation.h"
#include "core/training/model.h"

namespace planelab {

/// A step that learnt from one sample.
struct SampleUpdate {
    Index point = 0;
    Layers before;
};

/// A feed-forward network after some training. Its weights are in the data's own units.
class Network : public Classifier {
public:
    Inputs inputs;
    Layers layers;
    NetworkRule rule;
    double eta = 0;
    double epochs = 0; ///< The samples seen so far, over the number of points.
    Index batchSize = 1;
    std::optional<SampleUpdate> update; ///< Only if the step that led here used a single sample.

    /// The inputs' ranges would stall plain descent, so the first layer's steps and penalty are
    /// measured on standardised inputs.
    bool standardised = false;

    /// The loss on all the training points, which takes a pass over them.
    std::function<double()> loss;

    /// As loss(), but quick: on a fixed sample of the points if they are many.
    std::function<double()> sampleLoss;
    bool sampled = false;

    /// The output unit's sum.
    Vector scores(const Matrix& x) const override;

    /// The first layer's units, each with the whole network's loss.
    std::vector<PlaneReport> planes() const override;

    bool curved() const override { return true; }

    /// scores(), and then every hidden unit's output, layer by layer.
    std::vector<Matrix> surfaces(const Grid& grid) const override;

    /// The points as the last hidden layer puts them: one column a unit.
    Matrix hiddenSpace(const Matrix& x) const;

    /// One sample, forwards and backwards through `weights`: `layers`, or those before an update.
    Propagation follow(const Layers& weights, const Vector& features, bool positive) const;
};

const Model& networkModel();

/// The settings of the step network that computes XOR.
Parameters xorNetworkParameters();

} // namespace planelab
