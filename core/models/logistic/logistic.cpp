#include "core/models/logistic/logistic.h"

#include "core/models/logistic/logistic_trainer.h"

namespace planelab {
namespace {

std::vector<ParameterSpec> logisticParameters() {
    ParameterSpec rate = descentRateParameter();
    rate.appliesWhen = [](const Parameters& chosen) { return chosen.choice("optimizer") != "newton"; };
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
        rate,
        l2Parameter(),
        automaticStepLimitParameter(),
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

double LogisticNeuron::lossSum(const Eigen::ArrayXd& margins) const {
    return crossEntropySum(margins, decaysOf(margins).eval());
}

const Model& logisticModel() {
    static const LogisticModel model;
    return model;
}

} // namespace planelab
