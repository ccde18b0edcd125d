#include "core/models/neuron/activation.h"

#include <algorithm>
#include <cmath>

namespace planelab {

void activate(Activation activation, Eigen::Ref<Eigen::ArrayXd> values) {
    switch (activation) {
    case Activation::Step:
        values = (values >= 0).cast<double>();
        break;
    case Activation::Sigmoid:
        values = 1 / (1 + (-values).min(200).max(-200).exp());
        break;
    case Activation::Tanh: // Eigen vectorises exp for doubles, but not tanh.
        values = 1 - 2 / (1 + (2 * values).min(200).max(-200).exp());
        break;
    case Activation::Relu:
        values = values.max(0);
        break;
    }
}

double activated(Activation activation, double sum) {
    activate(activation, Eigen::Map<Eigen::ArrayXd>(&sum, 1));
    return sum;
}

void multiplyBySlope(Activation activation, const Eigen::Ref<const Eigen::ArrayXd>& outputs,
                     Eigen::Ref<Eigen::ArrayXd> values) {
    switch (activation) {
    case Activation::Step:
        values.setZero();
        break;
    case Activation::Sigmoid:
        values *= outputs * (1 - outputs);
        break;
    case Activation::Tanh:
        values *= 1 - outputs.square();
        break;
    case Activation::Relu:
        values *= (outputs > 0).cast<double>();
        break;
    }
}

double crossEntropySum(const Eigen::Ref<const Eigen::ArrayXd>& margins,
                       const Eigen::Ref<const Eigen::ArrayXd>& decays) {
    // ln(1 + e⁻ᵐ) = max(−m, 0) + ln(1 + e^−|m|). No factor exceeds 2, so many share one logarithm.
    constexpr Index factors = 512;
    double sum = -margins.min(0).sum();
    for (Index first = 0; first < decays.size(); first += factors) {
        sum += std::log((1 + decays.segment(first, std::min(factors, decays.size() - first))).prod());
    }
    return sum;
}

} // namespace planelab
