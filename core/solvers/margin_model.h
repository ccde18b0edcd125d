#pragma once

#include "core/solvers/feature_space.h"
#include "core/training/model.h"

namespace planelab {

/// What the SVM and the twins have in common: a kernel, a direct solver, and steps on the dual.
class MarginModel : public Model {
public:
    explicit MarginModel(std::vector<ParameterSpec> parameters) : m_parameters(std::move(parameters)) {}

    ParameterTable parameters() const override { return m_parameters; }
    std::array<Text, 2> measures() const override;
    bool solvesDirectly() const override { return true; }

    /// The table's values for γ are multiples of its automatic value.
    std::vector<double> tuningValues(const ParameterSpec& spec, const Problem& problem) const override;

private:
    std::vector<ParameterSpec> m_parameters;
};

/// A weight on the slack, such as C or c₁.
ParameterSpec slackWeightSpec(std::string_view key, Text label, Text help, double defaultValue);

/// `own`, followed by kernel, gamma and degree.
std::vector<ParameterSpec> withKernelSpecs(std::vector<ParameterSpec> own);

/// The features of the request's kernel. Those of `earlier`, which may be null, serve again if they can.
/// `magnification` is how much the objective makes of an error in the kernel: about c.
Result<std::shared_ptr<const FeatureSpace>> spaceFor(const FitRequest& request, Penalty penalty,
                                                     double magnification, const Surface* earlier);

ParameterSpec stepBudgetSpec();

/// The most steps of a timeline over these features, the closing one included.
Step stepBudget(const Parameters& parameters, const Matrix& features);

/// Whether the steps have come close enough to the optimum for the exact solution to close them.
constexpr bool stepsArrived(double dual, double optimum) {
    return dual >= optimum * (1 - 1e-6);
}

} // namespace planelab
