#include "core/models/logistic/logistic.h"

#include "core/models/logistic/logistic_trainer.h"

namespace planelab {
namespace {

std::vector<ParameterSpec> logisticParameters() {
    return withExtraInputs({
        {.key = "optimizer",
         .kind = ParameterKind::Choice,
         .label = translatable("Logistic", "Method"),
         .help = translatable("Logistic", "Newton's method needs a handful of steps. Gradient descent "
                                          "needs many, on all the points or on one at a time."),
         .defaultValue = std::string("newton"),
         .choices = {{"newton", translatable("Logistic", "Newton")},
                     {"batch", translatable("Logistic", "Batch descent")},
                     {"sgd", translatable("Logistic", "Stochastic descent")}}},
        {.key = "eta",
         .kind = ParameterKind::Scale,
         .label = translatable("Logistic", "Rate η"),
         .help = translatable("Logistic", "How far a step goes against the gradient. Automatic is a safe "
                                          "rate for the data's scale."),
         .allowed = {1e-300, std::numeric_limits<double>::max()},
         .slider = {0.001, 100},
         .appliesWhen = [](const Parameters& chosen) { return chosen.choice("optimizer") != "newton"; }},
        l2Parameter(),
        {.key = "max-steps",
         .kind = ParameterKind::Integer,
         .label = translatable("Logistic", "Most steps"),
         .help = translatable("Logistic", "Where training gives up."),
         .allowed = {0, 10'000'000}},
        handSetWeightsParameter(),
    });
}

class LogisticModel final : public Model {
public:
    std::string_view id() const override { return "logistic"; }
    Text title() const override { return translatable("Logistic", "Logistic neuron"); }
    ParameterTable parameters() const override { return m_parameters; }
    std::array<Text, 2> measures() const override { return neuronMeasures; }

protected:
    Result<std::unique_ptr<Trainer>> makeTrainer(const FitRequest& request) const override {
        return neuronProblem(request.problem, request.parameters).and_then([&](const NeuronProblem& seen) {
            return startLogistic(request, seen);
        });
    }

private:
    std::vector<ParameterSpec> m_parameters = logisticParameters();
};

} // namespace

const Model& logisticModel() {
    static const LogisticModel model;
    return model;
}

} // namespace planelab
