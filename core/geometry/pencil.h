#pragma once

#include "core/geometry/hyperplane.h"

/// Arithmetic that agrees with pencil and paper. A double that is the nearest to a decimal of up to
/// fifteen digits stands for that decimal, so 0.1 + 0.2 is 0.3 and a tie is exactly zero. Other
/// doubles get ordinary floating point.
namespace planelab::pencil {

/// Any row of a matrix, or a transposed vector, without a copy.
using Row = Eigen::Ref<const Eigen::RowVectorXd, 0, Eigen::InnerStride<>>;

/// sum + factor × value.
double addProduct(double sum, double factor, double value);

inline double product(double factor, double value) {
    return addProduct(0, factor, value);
}

/// wᵀx + b.
double score(const Hyperplane& plane, const Row& point);

/// wᵀx + b for each row, with the exact sign. Only the values near zero pay for it.
Vector scores(const Hyperplane& plane, const Matrix& points);

/// How far floating point can be from wᵀx + b, where each |xⱼ| is at most reach[j].
double roundingBound(const Hyperplane& plane, const Vector& reach);

} // namespace planelab::pencil
