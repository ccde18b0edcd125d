#include "core/models/network/network_trainer.h"

#include "core/data/sample_order.h"
#include "core/models/neuron/neuron.h"

#include <algorithm>
#include <utility>

namespace planelab {
namespace {

/// Training is done when no point is wrong and the loss is below this.
double targetLoss(NetworkLoss loss) {
    return loss == NetworkLoss::CrossEntropy ? 0.02 : 0.002;
}

/// Larger data take several steps an epoch, so that no step keeps a seek or a cancel waiting.
constexpr Index mostSamplesInStep = 10'000;
constexpr Index mostChartedPoints = 2000;

struct NetworkSetup {
    Inputs inputs;
    NetworkRule rule;
    std::optional<StandardFrame> frame;
    std::shared_ptr<const Problem> problem; ///< The inputs, in `frame` if there is one.
    Problem charted;                        ///< The points that the summaries measure.
    double eta = 0;
    Index batchSize = 1;
    bool stepsByEpoch = true;
    Seed seed = 1;
    Step maxSteps = 0;
    Step measureEvery = 1;
};

double largestWeight(const Layers& layers) {
    double largest = 0;
    for (const Layer& layer : layers) {
        if (!std::isfinite(layer.weights.sum() + layer.biases.sum())) {
            return std::numeric_limits<double>::infinity();
        }
        largest =
            std::max({largest, layer.weights.cwiseAbs().maxCoeff(), layer.biases.cwiseAbs().maxCoeff()});
    }
    return largest;
}

class NetworkTrainer final : public Trainer {
public:
    NetworkTrainer(std::shared_ptr<const NetworkSetup> setup, Layers start)
        : m_setup(std::move(setup)), m_layers(std::move(start)),
          m_weightCeiling(1000 * std::max(1.0, largestWeight(m_layers))) {
        judge();
    }

    std::unique_ptr<Trainer> clone() const override { return std::make_unique<NetworkTrainer>(*this); }
    std::optional<StopReason> stopReason() const override { return m_stop; }

    void advance() override {
        const Index size = m_setup->problem->size();
        const std::int64_t first = m_visits;
        const Index leftInEpoch = size - first % size;
        const Index wanted = m_setup->stepsByEpoch ? mostSamplesInStep : 1;
        m_before = m_layers;
        ++m_step;
        while (m_visits - first < std::min(wanted, leftInEpoch)) {
            learnBatch(std::min(m_setup->batchSize, size - m_visits % size));
        }
        m_point = m_visits - first == 1 ? sampleAt(m_setup->seed, size, first) : -1;
        if (largestWeight(m_layers) > m_weightCeiling) {
            m_layers = m_before;
            m_visits = first;
            m_point = -1;
            m_stop = StopReason::Diverged;
        }
        judge();
    }

    ClassifierPtr classifier() const override {
        auto state = std::make_shared<Network>();
        state->inputs = m_setup->inputs;
        state->layers = inOriginalUnits(m_layers);
        state->rule = m_setup->rule;
        state->eta = m_setup->eta;
        state->epochs = static_cast<double>(m_visits) / static_cast<double>(m_setup->problem->size());
        state->batchSize = std::min(m_setup->batchSize, m_setup->problem->size());
        state->standardised = m_setup->frame.has_value();
        state->loss = [setup = m_setup, layers = m_layers] {
            return tallyNetwork(layers, setup->rule, *setup->problem).loss;
        };
        state->sampleLoss = [setup = m_setup, layers = m_layers] {
            return tallyNetwork(layers, setup->rule, setup->charted).loss;
        };
        state->sampled = m_setup->charted.size() < m_setup->problem->size();
        if (m_point >= 0) {
            state->update = {m_point, inOriginalUnits(m_before)};
        }
        return state;
    }

    StepSummary summary() const override { return {static_cast<std::int32_t>(m_point), m_measures}; }

    std::size_t bytes() const override {
        std::size_t total = sizeof(*this);
        for (const Layer& layer : m_layers) {
            total += 2 * (sizeof(Layer) + sizeof(double) * (layer.weights.size() + layer.units() + 4));
        }
        return total;
    }

private:
    Layers inOriginalUnits(Layers layers) const {
        for (Index k = 0; m_setup->frame && k < layers.front().units(); ++k) {
            layers.front().setUnit(k, m_setup->frame->original(layers.front().unit(k)));
        }
        return layers;
    }

    void learnBatch(Index count) {
        // Working space, kept out of the trainer so that checkpoints do not copy it.
        thread_local Propagation pass;
        thread_local Vector labels;
        const Problem& problem = *m_setup->problem;
        pass.inputs.resize(count, problem.dimension());
        labels.resize(count);
        for (Index i = 0; i < count; ++i) {
            const Index point = sampleAt(m_setup->seed, problem.size(), m_visits++);
            pass.inputs.row(i) = problem.x.row(point);
            labels[i] = problem.positive[point] ? 1 : 0;
        }
        pass.forward(m_layers, m_setup->rule);
        pass.backward(m_layers, m_setup->rule, labels);
        for (Layer& layer : m_layers) {
            layer.weights *= 1 - m_setup->eta * m_setup->rule.l2;
        }
        // Dividing by the full size keeps an epoch's last few points from outweighing the others.
        const Index fullSize = std::min(m_setup->batchSize, problem.size());
        pass.addGradient(m_layers, -m_setup->eta / static_cast<double>(fullSize));
    }

    bool isLearnt(const NetworkTally& tally) const {
        return tally.mistakes == 0 && tally.loss < targetLoss(m_setup->rule.loss);
    }

    void judge() {
        const NetworkSetup& setup = *m_setup;
        const bool last = m_stop || m_step >= setup.maxSteps;
        m_measures = StepSummary{}.measures;
        if (!last && m_step % setup.measureEvery != 0) {
            return;
        }
        const NetworkTally tally = tallyNetwork(m_layers, setup.rule, setup.charted);
        const bool sampled = setup.charted.size() < setup.problem->size();
        const Index mistakes = tally.mistakes * setup.problem->size() / setup.charted.size();
        m_measures = {measureOf(tally.loss), static_cast<float>(mistakes)};
        // A sample's verdict is confirmed on all the points, about once an epoch.
        const bool due = last || m_visits - m_confirmedAt >= setup.problem->size();
        if (!m_stop && isLearnt(tally) && (!sampled || due)) {
            m_confirmedAt = m_visits;
            if (!sampled || isLearnt(tallyNetwork(m_layers, setup.rule, *setup.problem))) {
                m_stop = StopReason::Converged;
            }
        }
        if (!m_stop && last) {
            m_stop = StopReason::StepLimit;
        }
    }

    std::shared_ptr<const NetworkSetup> m_setup;
    Layers m_layers;
    Layers m_before;
    double m_weightCeiling; ///< Saturating units keep runaway weights finite, so this marks divergence.
    std::int64_t m_visits = 0;
    std::int64_t m_confirmedAt = 0;
    Step m_step = 0;
    Index m_point = -1;
    std::array<float, 2> m_measures{};
    std::optional<StopReason> m_stop;
};

NetworkRule ruleOf(const Parameters& parameters) {
    static const std::map<std::string, Activation> activations{{"step", Activation::Step},
                                                               {"sigmoid", Activation::Sigmoid},
                                                               {"tanh", Activation::Tanh},
                                                               {"relu", Activation::Relu}};
    const Activation activation = activations.at(parameters.choice("activation"));
    if (activation == Activation::Step) {
        return {activation, NetworkLoss::Squared};
    }
    return {activation,
            parameters.choice("loss") == "squared" ? NetworkLoss::Squared : NetworkLoss::CrossEntropy,
            parameters.real("l2")};
}

bool stallsDescent(const StandardFrame& data) {
    const auto scale = data.scale.array();
    return (scale > 5 || scale < 0.1 || data.centre.array().abs() > 4 * scale).any();
}

Problem chartedPart(const Problem& problem) {
    return problem.subset(samplePoints(problem.size(), mostChartedPoints));
}

void planSteps(NetworkSetup& setup, const Parameters& parameters) {
    const Index size = setup.problem->size();
    setup.stepsByEpoch = parameters.choice("step-by") == "epoch";
    setup.batchSize = parameters.choice("step-by") == "sample" ? 1 : parameters.integer("batch-size");
    const Index samplesInStep = std::min(size, setup.stepsByEpoch ? mostSamplesInStep : setup.batchSize);
    setup.measureEvery = 1 + setup.charted.size() / (16 * samplesInStep);
    const Index samples = std::clamp<Index>(400'000, std::min<Index>(size, 1'000'000), 5000 * size);
    setup.maxSteps = parameters.chosenReal("max-steps") ? parameters.integer("max-steps")
                                                        : std::min<Step>(samples / samplesInStep, 100'000);
    if (setup.rule.activation == Activation::Step) {
        setup.maxSteps = 0;
    }
}

} // namespace

Result<std::unique_ptr<Trainer>> startNetwork(const FitRequest& request, const NeuronProblem& seen) {
    const Parameters& parameters = request.parameters;
    const std::vector<double>& hidden = parameters.list("hidden");
    if (hidden.empty()) {
        return fail(translatable("Network", "hidden must list at least one layer."));
    }
    NetworkSetup setup{.inputs = seen.inputs,
                       .rule = ruleOf(parameters),
                       .problem = seen.problem,
                       .eta = parameters.real("eta"),
                       .seed = request.seed};
    const std::vector<double>& weights = parameters.list("weights");
    StandardFrame data = StandardFrame::of(seen.problem->x);
    // Hand-set step units are never trained, and their ties must stay exact.
    if (stallsDescent(data) && (weights.empty() || setup.rule.activation != Activation::Step)) {
        setup.problem = std::make_shared<const Problem>(
            Problem{data.standardised(seen.problem->x), seen.problem->positive, seen.problem->rows});
        setup.frame = std::exchange(data, StandardFrame::identity(seen.inputs.count()));
    }
    setup.charted = chartedPart(*setup.problem);
    planSteps(setup, parameters);

    Result<Layers> start = weights.empty() ? randomLayers(hidden, data, setup.rule.activation, request.seed)
                                           : handSetLayers(weights, hidden, seen.inputs);
    if (!start) {
        return tl::unexpected(start.error());
    }
    for (Index k = 0; setup.frame && !weights.empty() && k < start->front().units(); ++k) {
        start->front().setUnit(k, setup.frame->standardised(start->front().unit(k)));
    }
    return std::make_unique<NetworkTrainer>(std::make_shared<const NetworkSetup>(std::move(setup)),
                                            *std::move(start));
}

} // namespace planelab
