#include "core/models/neuron/inputs.h"

#include "core/geometry/pencil.h"

namespace planelab {
namespace {

template <typename Multiply>
Matrix withProducts(const Inputs& inputs, const Matrix& x, Multiply multiply) {
    Matrix values(x.rows(), inputs.count());
    values.leftCols(inputs.features) = x;
    for (Index k = 0; k < std::ssize(inputs.extras); ++k) {
        const ExtraInput& extra = extraInputs[inputs.extras[k]];
        values.col(inputs.features + k) = x.col(extra.left).binaryExpr(x.col(extra.right), multiply);
    }
    return values;
}

} // namespace

Result<Inputs> Inputs::chosen(const Parameters& parameters, Index features) {
    Inputs inputs{.features = features};
    for (Index k = 0; k < std::ssize(extraInputs); ++k) {
        if (!parameters.toggle(extraInputs[k].key)) {
            continue;
        }
        if (extraInputs[k].right >= features) {
            return fail(translatable("Neuron", "The extra input %1 needs two features."),
                        {std::string(extraInputs[k].key)});
        }
        inputs.extras.push_back(k);
    }
    return inputs;
}

Matrix Inputs::of(const Matrix& x) const {
    return withProducts(*this, x, &pencil::product);
}

Matrix Inputs::on(const Grid& grid) const {
    return withProducts(*this, grid.nodes(), [](double left, double right) { return left * right; });
}

Result<NeuronProblem> neuronProblem(const std::shared_ptr<const Problem>& problem,
                                    const Parameters& parameters) {
    return Inputs::chosen(parameters, problem->dimension())
        .and_then([&](const Inputs& inputs) -> Result<NeuronProblem> {
            NeuronProblem seen{inputs, problem};
            if (!inputs.extras.empty()) {
                seen.problem = std::make_shared<const Problem>(
                    Problem{inputs.of(problem->x), problem->positive, problem->rows});
            }
            if (seen.problem->x.cwiseAbs().maxCoeff() > 1e100) {
                return fail(
                    translatable("Neuron", "A neuron cannot take inputs beyond ±1e100. Rescale the data."));
            }
            return seen;
        });
}

std::vector<ParameterSpec> withExtraInputs(std::vector<ParameterSpec> table) {
    for (const ExtraInput& extra : extraInputs) {
        table.push_back({.key = extra.key,
                         .kind = ParameterKind::Toggle,
                         .label = extra.label,
                         .help = translatable("Neuron", "Feeds this product in as well, so that even one "
                                                        "neuron can draw a curve."),
                         .defaultValue = false});
    }
    return table;
}

} // namespace planelab
