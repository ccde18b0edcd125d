#pragma once

#include "core/linear_algebra.h"

#include <algorithm>
#include <span>
#include <stop_token>

/// Passes over matrices of many rows. They work in blocks that stay in the cache; those that take a stop
/// token leave their result unfinished once it is set.
namespace planelab {

/// Xz.
Vector timesVector(const Matrix& tall, const Vector& z);

/// Calls `use` with Xz as an array. For a line in the plane that is an expression, so the whole takes one
/// pass.
template <typename Tall, typename Factors, typename Use>
auto withProduct(const Tall& tall, const Factors& z, Use use) {
    if (tall.cols() == 3) {
        return use(tall.col(0).array() * z[0] + tall.col(1).array() * z[1] + tall.col(2).array() * z[2]);
    }
    if constexpr (std::is_same_v<Tall, Matrix>) {
        return use(timesVector(tall, z).array());
    } else {
        const Eigen::ArrayXd product = tall * z;
        return use(product);
    }
}

/// Xᵀw, for an expression w.
template <typename Weights>
Vector weightedRowSum(const Matrix& tall, const Weights& weights) {
    if (tall.cols() != 3) {
        return tall.transpose() * weights;
    }
    constexpr Index height = 1024;
    Eigen::Vector3d sum = Eigen::Vector3d::Zero();
    for (Index first = 0; first < tall.rows(); first += height) {
        const Index count = std::min(height, tall.rows() - first);
        for (Index j = 0; j < 3; ++j) {
            sum[j] += tall.col(j).segment(first, count).dot(weights.segment(first, count));
        }
    }
    return sum;
}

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
