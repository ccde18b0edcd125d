#include "core/models/network/propagation.h"

#include "core/geometry/pencil.h"

#include <algorithm>

namespace planelab {
namespace {

Eigen::Map<Eigen::ArrayXd> entriesOf(Matrix& matrix) {
    return {matrix.data(), matrix.size()};
}

} // namespace

void Propagation::forward(const Layers& layers, const NetworkRule& rule) {
    sums.resize(layers.size());
    outputs.resize(layers.size());
    for (std::size_t l = 0; l < layers.size(); ++l) {
        const Layer& layer = layers[l];
        if (rule.activation == Activation::Step) {
            sums[l].resize(inputs.rows(), layer.units());
            for (Index k = 0; k < layer.units(); ++k) {
                sums[l].col(k) = pencil::scores(layer.unit(k), inputsOf(l));
            }
        } else {
            sums[l].noalias() = inputsOf(l) * layer.weights;
            sums[l].rowwise() += layer.biases;
        }
        outputs[l] = sums[l];
        activate(l + 1 < layers.size() ? rule.activation : rule.output(), entriesOf(outputs[l]));
    }
}

void Propagation::backward(const Layers& layers, const NetworkRule& rule, const Vector& labels) {
    deltas.resize(layers.size());
    // With the cross-entropy, the sigmoid's slope cancels.
    deltas.back() = outputs.back() - labels;
    if (rule.loss == NetworkLoss::Squared) {
        multiplyBySlope(rule.output(), entriesOf(outputs.back()), entriesOf(deltas.back()));
    }
    for (std::size_t l = layers.size() - 1; l > 0; --l) {
        deltas[l - 1].noalias() = deltas[l].lazyProduct(layers[l].weights.transpose());
        multiplyBySlope(rule.activation, entriesOf(outputs[l - 1]), entriesOf(deltas[l - 1]));
    }
}

double Propagation::lossSum(const NetworkRule& rule, const Vector& labels) const {
    if (rule.loss == NetworkLoss::Squared) {
        return (outputs.back() - labels).squaredNorm() / 2;
    }
    const Eigen::ArrayXd margins = sums.back().col(0).array() * (2 * labels.array() - 1);
    return crossEntropySum(margins, decaysOf(margins));
}

void Propagation::addGradient(Layers& target, double factor) const {
    for (std::size_t l = 0; l < target.size(); ++l) {
        target[l].weights.noalias() += factor * inputsOf(l).transpose().lazyProduct(deltas[l]);
        target[l].biases += factor * deltas[l].colwise().sum();
    }
}

void forwardInBlocks(const Layers& layers, const NetworkRule& rule, const Matrix& inputs,
                     const std::function<void(const Propagation&, Index)>& visit) {
    constexpr Index blockSize = 256;
    Propagation pass;
    for (Index first = 0; first < inputs.rows(); first += blockSize) {
        pass.inputs = inputs.middleRows(first, std::min(blockSize, inputs.rows() - first));
        pass.forward(layers, rule);
        visit(pass, first);
    }
}

NetworkTally tallyNetwork(const Layers& layers, const NetworkRule& rule, const Problem& problem) {
    NetworkTally tally;
    forwardInBlocks(layers, rule, problem.x, [&](const Propagation& pass, Index first) {
        const auto positive = problem.positive.segment(first, pass.inputs.rows());
        tally.loss += pass.lossSum(rule, positive.cast<double>());
        tally.mistakes += ((pass.sums.back().col(0).array() >= 0) != positive).count();
    });
    tally.loss /= static_cast<double>(problem.size());
    for (const Layer& layer : layers) {
        tally.loss += rule.l2 / 2 * layer.weights.squaredNorm();
    }
    return tally;
}

} // namespace planelab
