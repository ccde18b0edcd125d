#include "core/solvers/tall_matrix.h"

#include <Eigen/QR>

#include <algorithm>

namespace planelab {
namespace {

/// Up to this width, Eigen's matrix products spend longer packing than multiplying.
constexpr Index narrowWidth = 8;

template <typename Work>
void inRowBlocks(const Matrix& tall, const std::stop_token& stop, Work work) {
    const Index height = tall.cols() <= narrowWidth ? 1024 : 256;
    for (Index first = 0; first < tall.rows() && !stop.stop_requested(); first += height) {
        work(first, std::min(height, tall.rows() - first));
    }
}

} // namespace

Matrix gatherRows(const Matrix& matrix, std::span<const Index> rows) {
    return matrix(rows, Eigen::all);
}

Vector squaredRowNorms(const Matrix& matrix) {
    Vector norms = Vector::Zero(matrix.rows());
    for (const auto column : matrix.colwise()) {
        norms += column.cwiseAbs2();
    }
    return norms;
}

Matrix gramOf(const Matrix& tall, const std::stop_token& stop) {
    Matrix gram = Matrix::Zero(tall.cols(), tall.cols());
    inRowBlocks(tall, stop, [&](Index first, Index count) {
        const auto block = tall.middleRows(first, count);
        if (tall.cols() > narrowWidth) {
            gram.selfadjointView<Eigen::Lower>().rankUpdate(block.transpose());
            return;
        }
        for (Index j = 0; j < tall.cols(); ++j) {
            for (Index i = j; i < tall.cols(); ++i) {
                gram(i, j) += block.col(i).dot(block.col(j));
            }
        }
    });
    return gram.selfadjointView<Eigen::Lower>();
}

Matrix productOf(const Matrix& tall, const Matrix& factor, FactorShape shape, const std::stop_token& stop) {
    Matrix product(tall.rows(), factor.cols());
    inRowBlocks(tall, stop, [&](Index first, Index count) {
        const auto block = tall.middleRows(first, count);
        auto result = product.middleRows(first, count);
        if (tall.cols() <= narrowWidth) {
            for (Index j = 0; j < factor.cols(); ++j) {
                withProduct(block, factor.col(j), [&](const auto& column) { result.col(j) = column; });
            }
        } else if (shape == FactorShape::Upper) {
            result.noalias() = block * factor.triangularView<Eigen::Upper>();
        } else if (shape == FactorShape::Lower) {
            result.noalias() = block * factor.triangularView<Eigen::Lower>();
        } else {
            result.noalias() = block * factor;
        }
    });
    return product;
}

Matrix triangleOf(const Matrix& tall, const std::stop_token& stop) {
    Matrix triangle(0, tall.cols());
    inRowBlocks(tall, stop, [&](Index first, Index count) {
        Matrix stacked(triangle.rows() + count, tall.cols());
        stacked << triangle, tall.middleRows(first, count);
        const Eigen::HouseholderQR<Matrix> qr(stacked);
        triangle =
            qr.matrixQR().topRows(std::min(stacked.rows(), stacked.cols())).triangularView<Eigen::Upper>();
    });
    return triangle;
}

} // namespace planelab
