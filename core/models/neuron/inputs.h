#pragma once

#include "core/data/problem.h"
#include "core/geometry/grid.h"
#include "core/training/parameters.h"

#include <array>
#include <memory>

namespace planelab {

/// A product of two features that a neuron may take as one more input.
struct ExtraInput {
    std::string_view key;
    Text label;
    Index left = 0;
    Index right = 0;
};

inline constexpr std::array extraInputs{
    ExtraInput{"x1-squared", translatable("Neuron", "Extra input x₁²"), 0, 0},
    ExtraInput{"x2-squared", translatable("Neuron", "Extra input x₂²"), 1, 1},
    ExtraInput{"x1x2", translatable("Neuron", "Extra input x₁x₂"), 0, 1},
};

/// What a neuron sees of a point: its features, and then the extra inputs that are switched on.
struct Inputs {
    Index features = 2;
    std::vector<Index> extras; ///< Positions in extraInputs, ascending.

    /// Fails if an extra input needs a feature that the data lack.
    static Result<Inputs> chosen(const Parameters& parameters, Index features);

    Index count() const { return features + std::ssize(extras); }

    /// One row of inputs for each row of features.
    Matrix of(const Matrix& x) const;

    /// The inputs at a grid's nodes, for pictures: quicker than of(), which multiplies as on paper.
    Matrix on(const Grid& grid) const;

    bool operator==(const Inputs&) const = default;
};

/// A problem as a neuron sees it.
struct NeuronProblem {
    Inputs inputs;
    std::shared_ptr<const Problem> problem; ///< One column an input: the original if there are no extras.
};

/// Fails as Inputs::chosen() does, and on values so large that sums of their products would overflow.
Result<NeuronProblem> neuronProblem(const std::shared_ptr<const Problem>& problem,
                                    const Parameters& parameters);

/// `table`, followed by one switch for each extra input.
std::vector<ParameterSpec> withExtraInputs(std::vector<ParameterSpec> table);

} // namespace planelab
