#pragma once

#include "core/result.h"
#include "core/solvers/kernel.h"

#include <stop_token>

namespace planelab {

/// K(C, C) ≈ LLᵀ, by a Cholesky factorisation that pivots on the point it explains worst.
struct KernelFactor {
    Matrix lower;              ///< L: one row a point, one column a pivot.
    std::vector<Index> pivots; ///< L's rows for these points make a lower triangle.
};

/// Stops when no entry of K − LLᵀ exceeds `tolerance`, or rounding. Fails if that needs too much memory.
Result<KernelFactor> factorKernel(const Matrix& points, const Kernel& kernel, double tolerance,
                                  const std::stop_token& stop);

tl::unexpected<Failure> outOfRange();

} // namespace planelab
