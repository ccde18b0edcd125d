#pragma once

#include "core/data/problem.h"

#include <numeric>

namespace planelab {

/// A problem whose points are the rows 0, 1, 2, ….
inline Problem makeProblem(Matrix x, Mask positive) {
    std::vector<Index> rows(x.rows());
    std::iota(rows.begin(), rows.end(), Index{0});
    return {std::move(x), std::move(positive), std::move(rows)};
}

} // namespace planelab
