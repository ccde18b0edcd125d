#include "core/models/neuron/neuron.h"

#include "core/geometry/pencil.h"

namespace planelab {

Vector Neuron::scores(const Matrix& x) const {
    return curved() ? pencil::scores(plane, inputs.of(x)) : pencil::scores(plane, x);
}

std::vector<Matrix> Neuron::surfaces(const Grid& grid) const {
    return {plane.values(inputs.on(grid)).reshaped(grid.xCount, grid.yCount)};
}

double oneDigitRate(double rate) {
    const double inverseUnit = std::pow(10, -std::floor(std::log10(rate)));
    return std::max(1.0, std::floor(rate * inverseUnit)) / inverseUnit;
}

bool isSound(const Hyperplane& plane) {
    return (plane.w.array().abs() < 1e180).all() && std::abs(plane.b) < 1e180;
}

ParameterSpec descentRateParameter() {
    return {.key = "eta",
            .kind = ParameterKind::Scale,
            .label = translatable("Neuron", "Rate η"),
            .help = translatable("Neuron", "How far a step goes against the gradient. Automatic is a safe "
                                           "rate for the data's scale."),
            .allowed = {1e-300, std::numeric_limits<double>::max()},
            .slider = {0.001, 100}};
}

ParameterSpec automaticStepLimitParameter() {
    return {.key = "max-steps",
            .kind = ParameterKind::Integer,
            .label = translatable("Neuron", "Most steps"),
            .help = translatable("Neuron", "Where training gives up."),
            .allowed = {0, 10'000'000}};
}

ParameterSpec l2Parameter() {
    return {.key = "l2",
            .kind = ParameterKind::Scale,
            .label = translatable("Neuron", "Penalty λ"),
            .help = translatable(
                "Neuron", "Adds ½λ‖w‖² to the loss, which keeps the weights small and the boundary soft."),
            .defaultValue = 0.0,
            .allowed = {0, 1e12},
            .slider = {1e-5, 10},
            .tuningValues = {0, 1e-4, 1e-3, 0.01, 0.1, 1}};
}

ParameterSpec handSetWeightsParameter() {
    return {.key = "weights",
            .kind = ParameterKind::RealList,
            .label = translatable("Neuron", "Starting weights"),
            .help = translatable("Neuron", "Starts from this line: one weight a feature, then b = −θ, and "
                                           "optionally the weights of x₁², x₂² and x₁x₂."),
            .defaultValue = std::vector<double>{},
            .allowed = {-1e100, 1e100},
            .inForm = false};
}

std::vector<double> handSetList(const Hyperplane& plane, const Inputs& inputs) {
    std::vector<double> list(plane.w.begin(), plane.w.begin() + inputs.features);
    list.push_back(plane.b);
    if (!inputs.extras.empty()) {
        list.resize(list.size() + extraInputs.size());
    }
    for (Index k = 0; k < std::ssize(inputs.extras); ++k) {
        list[inputs.features + 1 + inputs.extras[k]] = plane.w[inputs.features + k];
    }
    return list;
}

Result<Hyperplane> handSetPlane(const std::vector<double>& list, const Inputs& inputs) {
    if (list.empty()) {
        return Hyperplane{Vector::Zero(inputs.count())};
    }
    const Index plain = inputs.features + 1;
    const bool withExtras = std::ssize(list) == plain + std::ssize(extraInputs);
    if (std::ssize(list) != plain && !withExtras) {
        return fail(translatable("Neuron", "weights must list %1 numbers, one a feature and then b, not %2."),
                    {std::to_string(plain), std::to_string(list.size())});
    }
    Hyperplane plane{Vector::Zero(inputs.count()), list[inputs.features]};
    std::copy_n(list.begin(), inputs.features, plane.w.begin());
    for (Index k = 0; withExtras && k < std::ssize(inputs.extras); ++k) {
        plane.w[inputs.features + k] = list[plain + inputs.extras[k]];
    }
    return plane;
}

} // namespace planelab
