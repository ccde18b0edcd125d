#include "core/models/adaline/adaline.h"

#include "core/data/sample_order.h"
#include "core/geometry/pencil.h"
#include "core/models/adaline/squared_error.h"

namespace planelab {
namespace {

struct AdalineSetup {
    NeuronProblem seen;
    SquaredError loss;
    Hyperplane leastSquares = loss.minimum();
    double leastLoss = loss.at(leastSquares);
    bool batch = false;
    double eta = 0;
    Seed seed = 1;
    Step maxSteps = 0;
};

class AdalineTrainer final : public Trainer {
public:
    AdalineTrainer(std::shared_ptr<const AdalineSetup> setup, Hyperplane start)
        : m_setup(std::move(setup)), m_plane(std::move(start)), m_loss(m_setup->loss.at(m_plane)),
          m_lossCeiling(1e6 * (1 + m_loss)) {}

    std::unique_ptr<Trainer> clone() const override { return std::make_unique<AdalineTrainer>(*this); }

    std::optional<StopReason> stopReason() const override {
        if (m_diverged) {
            return StopReason::Diverged;
        }
        if (m_loss < m_setup->leastLoss + 1e-9) {
            return StopReason::Converged;
        }
        return m_step >= m_setup->maxSteps ? std::optional(StopReason::StepLimit) : std::nullopt;
    }

    void advance() override {
        DeltaUpdate update = nextUpdate();
        ++m_step;
        Hyperplane plane{m_plane.w + update.eta * update.change.w, m_plane.b + update.eta * update.change.b};
        const double loss = m_setup->loss.at(plane);
        m_diverged = !isSound(plane) || !(loss <= m_lossCeiling);
        if (m_diverged) {
            m_update.reset();
            return;
        }
        m_plane = std::move(plane);
        m_loss = loss;
        m_update = std::move(update);
    }

    ClassifierPtr classifier() const override {
        auto state = std::make_shared<Adaline>();
        state->inputs = m_setup->seen.inputs;
        state->seen = m_setup->seen.problem;
        state->plane = m_plane;
        state->loss = m_loss;
        state->update = m_update;
        state->leastSquares = m_setup->leastSquares;
        state->leastLoss = m_setup->leastLoss;
        return state;
    }

    StepSummary summary() const override {
        StepSummary summary{.point = static_cast<std::int32_t>(m_update ? m_update->point : -1)};
        summary.measures[0] = measureOf(m_loss);
        // Only counting the mistakes needs every point, so large data are counted now and then.
        const Problem& problem = *m_setup->seen.problem;
        if (m_step % (1 + problem.size() / 200) == 0 || stopReason()) {
            const Mask wrong = (pencil::scores(m_plane, problem.x).array() >= 0) != problem.positive;
            summary.measures[1] = static_cast<float>(wrong.count());
        }
        return summary;
    }

    std::size_t bytes() const override { return sizeof(*this) + 4 * sizeof(double) * m_plane.w.size(); }

private:
    DeltaUpdate nextUpdate() const {
        DeltaUpdate update{.before = m_plane, .eta = m_setup->eta};
        if (m_setup->batch) {
            update.change = m_setup->loss.descentAt(m_plane);
            return update;
        }
        const Problem& problem = *m_setup->seen.problem;
        update.point = sampleAt(m_setup->seed, problem.size(), m_step);
        update.x = problem.x.row(update.point);
        update.y = problem.positive[update.point] ? 1 : -1;
        update.score = m_plane.valueAt(update.x);
        update.change = {(update.y - update.score) * update.x, update.y - update.score};
        return update;
    }

    std::shared_ptr<const AdalineSetup> m_setup;
    Hyperplane m_plane;
    double m_loss;
    double m_lossCeiling;
    std::optional<DeltaUpdate> m_update;
    Step m_step = 0;
    bool m_diverged = false;
};

/// A step on one point changes its z by η‖(x, 1)‖²(y − z), so below 1/‖(x, 1)‖² it never overshoots.
/// The mean of those squares bounds the whole loss's curvature in the same way.
double safeDeltaRate(const Matrix& x, bool batch) {
    const Eigen::ArrayXd squares = x.rowwise().squaredNorm().array() + 1;
    return oneDigitRate(batch ? 1 / squares.mean() : std::min(0.1 / squares.mean(), 1 / squares.maxCoeff()));
}

class AdalineModel final : public Model {
public:
    std::string_view id() const override { return "adaline"; }
    Text title() const override { return translatable("Adaline", "Adaline"); }
    ParameterTable parameters() const override { return m_parameters; }
    std::array<Text, 2> measures() const override { return neuronMeasures; }

protected:
    Result<std::unique_ptr<Trainer>> makeTrainer(const FitRequest& request) const override {
        return neuronProblem(request.problem, request.parameters).and_then([&](const NeuronProblem& seen) {
            return handSetPlane(request.parameters.list("weights"), seen.inputs)
                .map([&](const Hyperplane& start) -> std::unique_ptr<Trainer> {
                    return std::make_unique<AdalineTrainer>(setupFor(request, seen), start);
                });
        });
    }

private:
    static std::shared_ptr<const AdalineSetup> setupFor(const FitRequest& request,
                                                        const NeuronProblem& seen) {
        const Parameters& parameters = request.parameters;
        const bool batch = parameters.choice("optimizer") == "batch";
        return std::make_shared<const AdalineSetup>(AdalineSetup{
            .seen = seen,
            .loss = SquaredError(*seen.problem),
            .batch = batch,
            .eta = parameters.chosenReal("eta").value_or(safeDeltaRate(seen.problem->x, batch)),
            .seed = request.seed,
            .maxSteps = static_cast<Step>(parameters.chosenReal("max-steps").value_or(batch ? 2000 : 500))});
    }

    std::vector<ParameterSpec> m_parameters = withExtraInputs({
        {.key = "optimizer",
         .kind = ParameterKind::Choice,
         .label = translatable("Adaline", "Method"),
         .help = translatable("Adaline", "One point at a time, the line keeps jittering round the best one. "
                                         "On all the points at once, it settles there."),
         .defaultValue = std::string("sgd"),
         .choices = {{"sgd", translatable("Adaline", "One point")},
                     {"batch", translatable("Adaline", "All points")}}},
        descentRateParameter(),
        automaticStepLimitParameter(),
        handSetWeightsParameter(),
    });
};

} // namespace

const Model& adalineModel() {
    static const AdalineModel model;
    return model;
}

} // namespace planelab
