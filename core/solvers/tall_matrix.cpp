#include "core/solvers/tall_matrix.h"

#include "core/solvers/side_by_side.h"

#include <Eigen/QR>

#include <algorithm>
#include <array>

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

/// Calls work(half, first, count) on each block. A wide matrix's halves, 0 and 1, may run side by side.
template <typename Work>
void inHalvesOfBlocks(const Matrix& tall, const std::stop_token& stop, const Work& work) {
    const auto doHalf = [&](int half) {
        inRowBlocks(tall, stop, [&](Index first, Index count) {
            if ((2 * first >= tall.rows()) == (half == 1)) {
                work(half, first, count);
            }
        });
    };
    if (tall.cols() > narrowWidth && tall.rows() >= 1000) {
        sideBySide(tall, doHalf);
    } else {
        inRowBlocks(tall, stop, [&](Index first, Index count) { work(0, first, count); });
    }
}

} // namespace

Vector timesVector(const Matrix& tall, const Vector& z) {
    // Eigen takes a few rows of many columns at a time. Beyond the cache, whole columns stream in far faster.
    constexpr Index columnsAtOnce = 4;
    const Index streamed = tall.size() > 100'000 ? tall.cols() - tall.cols() % columnsAtOnce : 0;
    Vector product = tall.rightCols(tall.cols() - streamed) * z.tail(tall.cols() - streamed);
    for (Index j = 0; j < streamed; j += columnsAtOnce) {
        product += tall.col(j) * z[j] + tall.col(j + 1) * z[j + 1] +
                   (tall.col(j + 2) * z[j + 2] + tall.col(j + 3) * z[j + 3]);
    }
    return product;
}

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
    std::array<Matrix, 2> halves{Matrix::Zero(tall.cols(), tall.cols())};
    inHalvesOfBlocks(tall, stop, [&](int half, Index first, Index count) {
        Matrix& gram = halves[half];
        if (gram.size() == 0) {
            gram.setZero(tall.cols(), tall.cols());
        }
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
    if (halves[1].size() > 0) {
        halves[0] += halves[1];
    }
    return halves[0].selfadjointView<Eigen::Lower>();
}

Matrix productOf(const Matrix& tall, const Matrix& factor, FactorShape shape, const std::stop_token& stop) {
    Matrix product(tall.rows(), factor.cols());
    inHalvesOfBlocks(tall, stop, [&](int /*half*/, Index first, Index count) {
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
