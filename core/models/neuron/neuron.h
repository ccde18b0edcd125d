#pragma once

#include "core/models/neuron/activation.h"
#include "core/models/neuron/inputs.h"
#include "core/training/classifier.h"

#include <algorithm>
#include <limits>

namespace planelab {

/// One M-P neuron, however it is trained.
class Neuron : public Classifier {
public:
    Inputs inputs;
    std::shared_ptr<const Problem> seen; ///< The training points, with one column an input.
    Hyperplane plane;                    ///< One weight an input, and b = −θ.
    double loss = 0;

    virtual Activation activation() const = 0;

    /// The loss of points with these margins y(wᵀx + b), where y = ±1: summed, and without the penalty.
    virtual double lossSum(const Eigen::ArrayXd& margins) const = 0;

    /// Whether that loss has a slope everywhere, so that its contours are worth drawing.
    virtual bool smoothLoss() const { return true; }

    /// Whether its books write + b rather than − θ.
    virtual bool usesBias() const { return true; }

    /// The label y of the negative class. The positive one's is always 1.
    virtual int negativeLabel() const { return 0; }

    /// λ, where the loss includes ½λ‖w‖².
    virtual double penalty() const { return 0; }

    /// wᵀx + b, with ties as on paper.
    Vector scores(const Matrix& x) const override;
    std::vector<PlaneReport> planes() const override { return {{plane, loss}}; }
    bool curved() const override { return !inputs.extras.empty(); }
    std::vector<Matrix> surfaces(const Grid& grid) const override;
};

inline constexpr std::array neuronMeasures{translatable("Neuron", "Loss"),
                                           translatable("Neuron", "Mistakes")};

/// A loss as StepSummary keeps it: one too large for a float stays finite.
inline float measureOf(double loss) {
    return static_cast<float>(std::min<double>(loss, std::numeric_limits<float>::max()));
}

/// A rate cut down to one digit, for the pencil's sake.
double oneDigitRate(double rate);

/// False once a diverging run's weights come near to overflowing.
bool isSound(const Hyperplane& plane);

/// The parameter "eta", for descent on a smooth loss. It is automatic by default.
ParameterSpec descentRateParameter();

/// The parameter "max-steps", automatic by default.
ParameterSpec automaticStepLimitParameter();

/// The parameter "l2": λ of the penalty ½λ‖w‖².
ParameterSpec l2Parameter();

/// The parameter "weights": a start set by hand, which takes the place of any other.
ParameterSpec handSetWeightsParameter();

/// The value of "weights" that starts from `plane`: the features' weights and b, followed with extra
/// inputs by the weights of all three. Switching an extra input on or off thus leaves the list valid.
std::vector<double> handSetList(const Hyperplane& plane, const Inputs& inputs);

/// Reads a list in the form of handSetList(), or an empty one as zeros. Fails if it has the wrong length.
Result<Hyperplane> handSetPlane(const std::vector<double>& list, const Inputs& inputs);

} // namespace planelab
