#include "core/solvers/margin_model.h"

#include <algorithm>
#include <cmath>

namespace planelab {
namespace {

Kernel chosenKernel(const Parameters& parameters, const Matrix& points) {
    const std::string& id = parameters.choice("kernel");
    if (id == "linear") {
        return {};
    }
    const std::optional<double> gamma = parameters.chosenReal("gamma");
    return {.kind = id == "rbf" ? KernelKind::Rbf : KernelKind::Polynomial,
            .gamma = gamma ? *gamma : automaticGamma(points),
            .degree = static_cast<int>(parameters.integer("degree"))};
}

/// All the values of c that tuning tries share one factor.
/// Errors at many points average out, so those allow a looser one.
double factorTolerance(Index points, double magnification) {
    return 1e-6 * std::clamp(static_cast<double>(points) / 300, 1.0, 10.0) *
           std::min(1.0, std::pow(32 / magnification, 2));
}

} // namespace

std::vector<double> MarginModel::tuningValues(const ParameterSpec& spec, const Problem& problem) const {
    std::vector<double> values = spec.tuningValues;
    if (spec.key == "gamma") {
        const double automatic = automaticGamma(problem.x);
        for (double& value : values) {
            value = std::clamp(value * automatic, spec.allowed.low, spec.allowed.high);
        }
    }
    return values;
}

ParameterSpec slackWeightSpec(std::string_view key, Text label, Text help, double defaultValue) {
    ParameterSpec spec{.key = key,
                       .kind = ParameterKind::Scale,
                       .label = label,
                       .help = help,
                       .defaultValue = defaultValue,
                       .allowed = {1e-6, 1e6},
                       .slider = {1e-3, 1e3}};
    for (int power = -5; power <= 5; ++power) {
        spec.tuningValues.push_back(std::ldexp(1.0, power));
    }
    return spec;
}

std::vector<ParameterSpec> withKernelSpecs(std::vector<ParameterSpec> own) {
    own.push_back({.key = "kernel",
                   .kind = ParameterKind::Choice,
                   .label = translatable("Margins", "Kernel"),
                   .help = translatable("Margins", "A kernel lets the boundary curve."),
                   .defaultValue = std::string("linear"),
                   .choices = {{"linear", translatable("Margins", "Linear")},
                               {"rbf", translatable("Margins", "RBF")},
                               {"poly", translatable("Margins", "Polynomial")}}});
    own.push_back({.key = "gamma",
                   .kind = ParameterKind::Scale,
                   .label = translatable("Margins", "Kernel scale γ"),
                   .help = translatable("Margins", "A larger γ bends the boundary more tightly. Automatic is "
                                                   "1 over the sum of the features’ variances."),
                   .allowed = {1e-30, 1e30},
                   .slider = {1e-3, 1e2},
                   .tuningValues = {0.0625, 0.25, 1, 4, 16},
                   .appliesWhen = [](const Parameters& all) { return all.choice("kernel") != "linear"; }});
    own.push_back({.key = "degree",
                   .kind = ParameterKind::Integer,
                   .label = translatable("Margins", "Degree"),
                   .help = translatable("Margins", "The highest power in the polynomial. 2 draws conics."),
                   .defaultValue = 3.0,
                   .allowed = {1, 10},
                   .appliesWhen = [](const Parameters& all) { return all.choice("kernel") == "poly"; }});
    return own;
}

Result<std::shared_ptr<const FeatureSpace>> spaceFor(const FitRequest& request, Penalty penalty,
                                                     double magnification, const Surface* earlier) {
    const FeatureRecipe recipe{request.problem, chosenKernel(request.parameters, request.problem->x), penalty,
                               factorTolerance(request.problem->size(), magnification)};
    if (earlier != nullptr && earlier->space->recipe() == recipe) {
        return earlier->space;
    }
    return FeatureSpace::make(recipe, request.stop);
}

ParameterSpec stepBudgetSpec() {
    return {.key = "max-steps",
            .kind = ParameterKind::Integer,
            .label = translatable("Margins", "Most steps"),
            .help = translatable("Margins", "If the steps need more than this, the last one jumps to the "
                                            "exact solution. Automatic allows fewer on large data."),
            .allowed = {1, 1e6}};
}

Step stepBudget(const Parameters& parameters, const Matrix& features) {
    // A step is a pass over the features, and costs about six more columns in choosing its point.
    const Step affordable = 100'000'000 / (features.rows() * (features.cols() + 6));
    const std::optional<double> chosen = parameters.chosenReal("max-steps");
    return chosen ? static_cast<Step>(*chosen) : std::clamp<Step>(affordable, 12, 1000);
}

std::array<Text, 2> MarginModel::measures() const {
    return {translatable("Margins", "Primal objective"), translatable("Margins", "Dual objective")};
}

} // namespace planelab
