#pragma once

#include "core/linear_algebra.h"
#include "core/result.h"

namespace planelab {

/// Where each column of a matrix lies, so that (x − centre) / reach is in [−1, 1].
struct ColumnFrame {
    Vector centre; ///< The mean.
    Vector reach;  ///< 0 for a column that is constant but for rounding.
};

/// Fails if the squares of the values would overflow or vanish.
Result<ColumnFrame> frameOf(const Matrix& features);

} // namespace planelab
