#include "core/models/network/layers.h"

#include "core/models/neuron/neuron.h"

#include <cmath>

namespace planelab {
namespace {

Layers zeroLayers(const std::vector<double>& hidden, Index inputs) {
    Layers layers;
    for (std::size_t l = 0; l <= hidden.size(); ++l) {
        const Index units = l < hidden.size() ? static_cast<Index>(hidden[l]) : 1;
        layers.push_back({Matrix::Zero(inputs, units), Eigen::RowVectorXd::Zero(units)});
        inputs = units;
    }
    return layers;
}

} // namespace

Layers randomLayers(const std::vector<double>& hidden, const StandardFrame& data, Activation activation,
                    Seed seed) {
    Random random(seed);
    Layers layers = zeroLayers(hidden, data.centre.size());
    // A sigmoid is a tanh of half the sum, and has half its range.
    const double gain = activation == Activation::Sigmoid ? 2 : 1;
    const auto toHundredths = [](double value) { return std::round(value * 100) / 100 + 0.0; };
    for (Layer& layer : layers) {
        const Index inputs = layer.weights.rows();
        const double limit = gain * std::sqrt(3 / static_cast<double>(inputs));
        for (Index k = 0; k < layer.units(); ++k) {
            Hyperplane unit{Vector(inputs), gain * random.uniform(-0.5, 0.5)};
            std::ranges::generate(unit.w, [&] { return random.uniform(-limit, limit); });
            if (&layer == &layers.front()) {
                unit = data.original(unit);
            } else if (activation == Activation::Relu) {
                unit.b = std::abs(unit.b); // A unit that starts silent never learns.
            }
            layer.setUnit(k, {unit.w.unaryExpr(toHundredths), toHundredths(unit.b)});
        }
    }
    return layers;
}

Layers reshaped(const Layers& old, const std::vector<double>& hidden, Seed seed) {
    Layers layers =
        randomLayers(hidden, StandardFrame::identity(old.front().weights.rows()), Activation::Tanh, seed);
    for (std::size_t l = 0; l < layers.size(); ++l) {
        const bool output = l + 1 == layers.size();
        if (!output && l + 1 >= old.size()) {
            continue;
        }
        const Layer& source = output ? old.back() : old[l];
        const Index inputs = std::min(source.weights.rows(), layers[l].weights.rows());
        const Index units = std::min(source.units(), layers[l].units());
        layers[l].weights.leftCols(units).setZero();
        layers[l].weights.topLeftCorner(inputs, units) = source.weights.topLeftCorner(inputs, units);
        layers[l].biases.head(units) = source.biases.head(units);
    }
    return layers;
}

std::vector<double> handSetList(const Layers& layers, const Inputs& inputs) {
    std::vector<double> list;
    for (const Layer& layer : layers) {
        const Inputs read = &layer == &layers.front() ? inputs : Inputs{.features = layer.weights.rows()};
        for (Index k = 0; k < layer.units(); ++k) {
            const std::vector<double> unit = handSetList(layer.unit(k), read);
            list.insert(list.end(), unit.begin(), unit.end());
        }
    }
    return list;
}

Result<Layers> handSetLayers(const std::vector<double>& list, const std::vector<double>& hidden,
                             const Inputs& inputs) {
    Layers layers = zeroLayers(hidden, inputs.count());
    const Index plain = std::ssize(handSetList(layers, Inputs{.features = inputs.features}));
    const Index extras = std::ssize(list) == plain ? 0 : std::ssize(extraInputs);
    if (std::ssize(list) != plain + extras * layers.front().units()) {
        return fail(translatable("Network", "weights must list %1 numbers for these layers, not %2."),
                    {std::to_string(plain), std::to_string(list.size())});
    }
    auto next = list.begin();
    for (Layer& layer : layers) {
        const bool first = &layer == &layers.front();
        const Inputs read = first ? inputs : Inputs{.features = layer.weights.rows()};
        const Index length = read.features + 1 + (first ? extras : 0);
        for (Index k = 0; k < layer.units(); ++k, next += length) {
            layer.setUnit(k, *handSetPlane({next, next + length}, read));
        }
    }
    return layers;
}

} // namespace planelab
