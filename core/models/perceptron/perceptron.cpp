#include "core/models/perceptron/perceptron.h"

#include "core/geometry/pencil.h"
#include "core/models/perceptron/perceptron_trainer.h"

namespace planelab {
namespace {

std::vector<ParameterSpec> perceptronParameters() {
    return withExtraInputs({
        {.key = "eta",
         .kind = ParameterKind::Scale,
         .label = translatable("Perceptron", "Rate η"),
         .help = translatable("Perceptron", "How far one update moves the weights. From a zero start it "
                                            "only scales them, and the lines stay the same."),
         .defaultValue = 0.1,
         .allowed = {1e-12, 1e12},
         .slider = {0.001, 10}},
        {.key = "convention",
         .kind = ParameterKind::Choice,
         .label = translatable("Perceptron", "Convention"),
         .help = translatable("Perceptron", "How labels and the threshold are written. A positive point "
                                            "on the line is a mistake only with signed labels."),
         .defaultValue = std::string("threshold"),
         .choices = {{"threshold", translatable("Perceptron", "0 and 1, with θ")},
                     {"signed", translatable("Perceptron", "−1 and +1, with b")}}},
        {.key = "order",
         .kind = ParameterKind::Choice,
         .label = translatable("Perceptron", "Next mistake"),
         .help = translatable("Perceptron", "Which misclassified point each update uses."),
         .defaultValue = std::string("random"),
         .choices = {{"random", translatable("Perceptron", "At random")},
                     {"first", translatable("Perceptron", "Lowest number")},
                     {"cyclic", translatable("Perceptron", "In turn")}}},
        {.key = "init",
         .kind = ParameterKind::Choice,
         .label = translatable("Perceptron", "Start"),
         .help = translatable("Perceptron", "The weights before the first update."),
         .defaultValue = std::string("random"),
         .choices = {{"random", translatable("Perceptron", "Random")},
                     {"zero", translatable("Perceptron", "Zero")}},
         .appliesWhen = [](const Parameters& parameters) { return parameters.list("weights").empty(); }},
        {.key = "max-steps",
         .kind = ParameterKind::Integer,
         .label = translatable("Perceptron", "Most updates"),
         .help = translatable("Perceptron", "Where training gives up. Automatic is 1,000 if no line "
                                            "separates the classes, and far more if one does."),
         .allowed = {0, 10'000'000}},
        {.key = "picks",
         .kind = ParameterKind::IntegerList,
         .label = translatable("Perceptron", "Picked points"),
         .help = translatable("Perceptron", "The points of the first updates, counted from 1."),
         .defaultValue = std::vector<double>{},
         .allowed = {1, 1e9},
         .inForm = false,
         .namesPoints = true},
        handSetWeightsParameter(),
    });
}

class PerceptronModel final : public Model {
public:
    std::string_view id() const override { return "perceptron"; }
    Text title() const override { return translatable("Perceptron", "Perceptron"); }
    ParameterTable parameters() const override { return m_parameters; }

    std::array<Text, 2> measures() const override { return neuronMeasures; }

protected:
    Result<std::unique_ptr<Trainer>> makeTrainer(const FitRequest& request) const override {
        return setUpPerceptron(request).map([](PerceptronSetup setup) -> std::unique_ptr<Trainer> {
            return std::make_unique<PerceptronTrainer>(std::make_shared<PerceptronSetup>(std::move(setup)));
        });
    }

private:
    std::vector<ParameterSpec> m_parameters = perceptronParameters();
};

} // namespace

Mask Perceptron::mistakes(const Problem& problem) const {
    return scores(problem.x).array().binaryExpr(
        problem.positive.cast<double>(),
        [this](double score, double positive) { return isMistake(convention, positive != 0, score); });
}

Hyperplane Perceptron::gradient(const Mask& wrong) const {
    const Vector factors = wrong.cast<double>() * (1 - 2 * seen->positive.cast<double>());
    Hyperplane sum{seen->x.transpose() * factors, factors.sum()};
    for (Index j = 0; j < sum.w.size(); ++j) {
        // Terms that cancel on paper leave dust here.
        if (std::abs(sum.w[j]) < 1e-9 * seen->x.col(j).cwiseAbs().maxCoeff()) {
            sum.w[j] = pencil::score({factors}, seen->x.col(j).transpose());
        }
    }
    return sum;
}

std::vector<PlaneReport> Perceptron::planes() const {
    PlaneReport report{plane, loss, Vector::Zero(seen->size())};
    for (const DualForm::Term& term : dual.terms) {
        report.alpha[term.point] = dual.alpha(term.point);
    }
    return {report};
}

const Model& perceptronModel() {
    static const PerceptronModel model;
    return model;
}

} // namespace planelab
