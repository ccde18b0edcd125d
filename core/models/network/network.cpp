#include "core/models/network/network.h"

#include "core/models/network/network_trainer.h"
#include "core/models/neuron/neuron.h"

namespace planelab {
namespace {

bool unitsCanLearn(const Parameters& parameters) {
    return parameters.choice("activation") != "step";
}

std::vector<ParameterSpec> shapeParameters() {
    return {
        {.key = "hidden",
         .kind = ParameterKind::IntegerList,
         .label = translatable("Network", "Hidden layers"),
         .help = translatable("Network", "The number of units in each hidden layer."),
         .defaultValue = std::vector<double>{6},
         .allowed = {1, mostUnits},
         .longestList = mostHiddenLayers,
         .inForm = false},
        {.key = "activation",
         .kind = ParameterKind::Choice,
         .label = translatable("Network", "Activation"),
         .help = translatable("Network", "How a hidden unit responds to its sum. A step has no slope to "
                                         "learn from, so its weights are set by hand."),
         .defaultValue = std::string("tanh"),
         .choices = {{"step", translatable("Network", "Step")},
                     {"sigmoid", translatable("Network", "Sigmoid")},
                     {"tanh", translatable("Network", "tanh")},
                     {"relu", translatable("Network", "ReLU")}}},
        {.key = "weights",
         .kind = ParameterKind::RealList,
         .label = translatable("Network", "Starting weights"),
         .help = translatable("Network", "Layer by layer and unit by unit: the unit's weights, then b = −θ."),
         .defaultValue = std::vector<double>{},
         .allowed = {-1e30, 1e30},
         .inForm = false},
    };
}

std::vector<ParameterSpec> learningParameters() {
    return {
        {.key = "eta",
         .kind = ParameterKind::Scale,
         .label = translatable("Network", "Rate η"),
         .help = translatable("Network", "How far an update goes against the gradient."),
         .defaultValue = 0.3,
         .allowed = {1e-300, std::numeric_limits<double>::max()},
         .slider = {0.001, 1000}},
        {.key = "step-by",
         .kind = ParameterKind::Choice,
         .label = translatable("Network", "One step is"),
         .help = translatable("Network", "How much training one step of the timeline covers."),
         .defaultValue = std::string("epoch"),
         .choices = {{"epoch", translatable("Network", "An epoch")},
                     {"batch", translatable("Network", "A batch")},
                     {"sample", translatable("Network", "One sample")}}},
        {.key = "batch-size",
         .kind = ParameterKind::Integer,
         .label = translatable("Network", "Batch size"),
         .help = translatable("Network", "How many points share one update. More give a smoother path."),
         .defaultValue = 10.0,
         .allowed = {1, 10'000},
         .slider = {1, 100},
         .appliesWhen =
             [](const Parameters& chosen) {
                 return unitsCanLearn(chosen) && chosen.choice("step-by") != "sample";
             }},
        l2Parameter(),
        {.key = "loss",
         .kind = ParameterKind::Choice,
         .label = translatable("Network", "Loss"),
         .help =
             translatable("Network", "What backpropagation lowers. Many exercises use the squared error."),
         .defaultValue = std::string("cross-entropy"),
         .choices = {{"cross-entropy", translatable("Network", "Cross-entropy")},
                     {"squared", translatable("Network", "Squared error")}}},
        automaticStepLimitParameter(),
    };
}

std::vector<ParameterSpec> networkParameters() {
    std::vector<ParameterSpec> table = shapeParameters();
    for (ParameterSpec& spec : learningParameters()) {
        if (!spec.appliesWhen) {
            spec.appliesWhen = unitsCanLearn;
        }
        table.push_back(std::move(spec));
    }
    return withExtraInputs(std::move(table));
}

class NetworkModel final : public Model {
public:
    std::string_view id() const override { return "network"; }
    Text title() const override { return translatable("Network", "Neural network"); }
    ParameterTable parameters() const override { return m_parameters; }
    std::array<Text, 2> measures() const override { return neuronMeasures; }

protected:
    Result<std::unique_ptr<Trainer>> makeTrainer(const FitRequest& request) const override {
        return neuronProblem(request.problem, request.parameters).and_then([&](const NeuronProblem& seen) {
            return startNetwork(request, seen);
        });
    }

private:
    std::vector<ParameterSpec> m_parameters = networkParameters();
};

} // namespace

Vector Network::scores(const Matrix& x) const {
    Vector values(x.rows());
    forwardInBlocks(layers, rule, inputs.of(x), [&](const Propagation& pass, Index first) {
        values.segment(first, pass.inputs.rows()) = pass.sums.back();
    });
    return values;
}

std::vector<PlaneReport> Network::planes() const {
    const double objective = loss();
    std::vector<PlaneReport> reports(layers.front().units());
    for (Index k = 0; k < std::ssize(reports); ++k) {
        reports[k] = {layers.front().unit(k), objective};
    }
    return reports;
}

std::vector<Matrix> Network::surfaces(const Grid& grid) const {
    std::vector<Matrix> sampled;
    for (const Layer& layer : layers) {
        for (Index k = 0; k < layer.units(); ++k) {
            sampled.emplace_back(grid.xCount, grid.yCount);
        }
    }
    forwardInBlocks(layers, rule, inputs.on(grid), [&](const Propagation& pass, Index first) {
        auto surface = sampled.begin();
        std::copy_n(pass.sums.back().data(), pass.inputs.rows(), surface->data() + first);
        for (std::size_t l = 0; l + 1 < layers.size(); ++l) {
            for (const auto& unit : pass.outputs[l].colwise()) {
                std::copy_n(unit.data(), unit.size(), (++surface)->data() + first);
            }
        }
    });
    return sampled;
}

Matrix Network::hiddenSpace(const Matrix& x) const {
    Matrix images(x.rows(), layers.back().weights.rows());
    forwardInBlocks(layers, rule, inputs.of(x), [&](const Propagation& pass, Index first) {
        images.middleRows(first, pass.inputs.rows()) = pass.inputsOf(layers.size() - 1);
    });
    return images;
}

Propagation Network::follow(const Layers& weights, const Vector& features, bool positive) const {
    Propagation pass{.inputs = inputs.of(Matrix(features.transpose()))};
    pass.forward(weights, rule);
    pass.backward(weights, rule, Vector::Constant(1, positive ? 1 : 0));
    return pass;
}

const Model& networkModel() {
    static const NetworkModel model;
    return model;
}

Parameters xorNetworkParameters() {
    return {{"hidden", std::vector<double>{2}},
            {"activation", std::string("step")},
            {"weights", std::vector<double>{1, -1, -0.5, -1, 1, -0.5, 1, 1, -0.5}}};
}

} // namespace planelab
