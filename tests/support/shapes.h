#pragma once

#include "core/data/problem.h"

#include <memory>
#include <string_view>

namespace planelab::testing {

/// Two unit Gaussians, and what is done to them.
struct Shape {
    std::string_view id;
    double distance = 2; ///< Between the means.
    double positiveShare = 0.5;
    Index dimension = 2;
    enum class Order { Random, ByClass, ByCoordinate } order = Order::Random;
    double gridStep = 0; ///< Rounding to a grid makes many duplicates.

    /// The numbers of points to time it at. A million points of many features are past the files' limits.
    std::vector<Index> sizes() const {
        std::vector<Index> all{20, 1000, 10'000, 100'000, 1'000'000};
        all.resize(dimension > 2 ? 4 : 5);
        return all;
    }
};

/// The shapes that benchmarks run on. The first is the plain one, "overlapping".
std::span<const Shape> shapes();

/// It always has both classes.
std::shared_ptr<const Problem> shapedProblem(const Shape& shape, Index size, Seed seed = 1);

} // namespace planelab::testing
