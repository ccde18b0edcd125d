#include "core/models/twin/whitening.h"

#include "core/solvers/tall_matrix.h"

#include <Eigen/Cholesky>
#include <Eigen/QR>

#include <cmath>

namespace planelab {
namespace {

Matrix inverseOfUpper(const Matrix& upper) {
    return upper.triangularView<Eigen::Upper>().solve(Matrix::Identity(upper.rows(), upper.cols()));
}

/// For ½‖rows·u‖². A direction in which the rows reach no further than `thinnest` counts as null.
Whitening whitenByQr(const Matrix& rows, double thinnest, const Vector& uniformWeights) {
    const Eigen::ColPivHouseholderQR<Matrix> qr(rows);
    const Matrix& r = qr.matrixQR();
    const Index size = rows.cols();
    Index rank = 0;
    while (rank < r.diagonalSize() && std::abs(r(rank, rank)) > thinnest) {
        ++rank;
    }
    const Index nullity = size - rank;
    Matrix upper = Matrix::Identity(size, size);
    upper.topRows(rank) = r.topRows(rank);
    Matrix map = uniformWeights.asDiagonal() * (qr.colsPermutation() * inverseOfUpper(upper));
    if (nullity > 0) {
        const Matrix nullBasis =
            map.rightCols(nullity).householderQr().householderQ() * Matrix::Identity(size, nullity);
        map.leftCols(rank) -= nullBasis * (nullBasis.transpose() * map.leftCols(rank));
        map.rightCols(nullity) = nullBasis;
    }
    return {.map = uniformWeights.cwiseInverse().asDiagonal() * map, .nullity = nullity};
}

} // namespace

Whitening whiten(const TwinData& data, int plane, double otherWeight, const std::stop_token& stop) {
    Matrix gram = data.gram(plane) + otherWeight * data.gram(1 - plane);
    const double weight = gram(gram.rows() - 1, gram.cols() - 1);
    gram += data.ridgeGram();
    const Eigen::LLT<Matrix> cholesky(gram);
    const Eigen::ArrayXd pivots = cholesky.matrixLLT().diagonal().array().square();
    if (cholesky.info() == Eigen::Success && (pivots > 1e-7 * gram.diagonal().array().max(weight)).all()) {
        const Matrix upper = cholesky.matrixU();
        return {.map = inverseOfUpper(upper), .inverse = upper};
    }

    // A Gram matrix has lost half of the digits, so thin classes go back to their rows.
    const Matrix own = triangleOf(data.hugged(plane), stop);
    const Matrix other = otherWeight > 0 ? triangleOf(data.hugged(1 - plane), stop) : Matrix(0, gram.cols());
    const Matrix ridge = data.ridge() > 0 ? data.ridgeRows() : Matrix(0, gram.cols());
    if (stop.stop_requested()) {
        return {.map = Matrix::Zero(gram.rows(), gram.cols())};
    }
    Matrix rows(ridge.rows() + own.rows() + other.rows(), gram.cols());
    rows << ridge, own, std::sqrt(otherWeight) * other;
    return whitenByQr(rows, data.resolution() * std::sqrt(weight), data.uniformWeights());
}

} // namespace planelab
