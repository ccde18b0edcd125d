#pragma once

#include "core/data/problem.h"

#include <cstdint>
#include <vector>

namespace planelab {

/// The updates so far, point by point. From a zero start they are the whole perceptron:
/// w = Σ αᵢyᵢxᵢ and b = Σ αᵢyᵢ, with y = ±1. Each `problem` below holds the neuron's inputs.
struct DualForm {
    struct Term {
        std::int32_t point = 0;
        std::int32_t updates = 0;
    };

    double eta = 1;
    std::vector<Term> terms; ///< The points in use, ascending.

    void countUpdate(Index point);

    /// η × the updates on the point.
    double alpha(Index point) const;

    double bias(const Problem& problem) const;

    /// Σ αᵢyᵢ(xᵢ · x) + b for one of the points, from the Gram matrix alone.
    double score(const Problem& problem, Index point) const;
};

/// xᵢ · xⱼ.
double gramEntry(const Problem& problem, Index i, Index j);

} // namespace planelab
