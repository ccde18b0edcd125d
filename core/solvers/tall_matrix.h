#pragma once

#include "core/linear_algebra.h"

#include <span>
#include <stop_token>

/// Passes over matrices of many rows. They work in blocks that stay in the cache; those that take a stop
/// token leave their result unfinished once it is set.
namespace planelab {

Matrix gatherRows(const Matrix& matrix, std::span<const Index> rows);

Vector squaredRowNorms(const Matrix& matrix);

/// XᵀX.
Matrix gramOf(const Matrix& tall, const std::stop_token& stop);

enum class FactorShape { Full, Upper, Lower };

/// X times a small matrix.
Matrix productOf(const Matrix& tall, const Matrix& factor, FactorShape shape, const std::stop_token& stop);

/// The R of X = QR, with no more rows than columns.
Matrix triangleOf(const Matrix& tall, const std::stop_token& stop);

} // namespace planelab
