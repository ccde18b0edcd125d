#include "core/solvers/kernel.h"

#include "core/solvers/tall_matrix.h"

#include <algorithm>
#include <cmath>

namespace planelab {
namespace {

/// exp(−exponent), cut to 0 where products of a few such values would be subnormal, which is very slow.
Vector decay(const Eigen::ArrayXd& exponents) {
    constexpr double furthest = 100;
    return ((-exponents.min(furthest)).exp() - 2 * std::exp(-furthest)).max(0);
}

Vector raised(const Vector& bases, int degree) {
    Vector powers = bases;
    for (int i = 1; i < degree; ++i) {
        powers.array() *= bases.array();
    }
    return powers;
}

/// Column j is the RBF kernel along one axis, between the positions and centre j.
Matrix axisFactors(const Vector& positions, const Vector& centres, double gamma) {
    Matrix factors(positions.size(), centres.size());
    for (Index j = 0; j < centres.size(); ++j) {
        factors.col(j) = decay(gamma * (positions.array() - centres[j]).square());
    }
    return factors;
}

} // namespace

Vector Kernel::column(const Matrix& rows, const Vector& point) const {
    if (kind == KernelKind::Rbf) {
        // Differences, because ‖x‖² − 2xᵀz + ‖z‖² cancels on data far from the origin.
        Eigen::ArrayXd squares = Eigen::ArrayXd::Zero(rows.rows());
        for (Index j = 0; j < rows.cols(); ++j) {
            squares += gamma * (rows.col(j).array() - point[j]).square();
        }
        return decay(squares);
    }
    const Vector products = rows * point;
    return curved() ? raised(gamma * products.array() + 1, degree) : products;
}

Vector Kernel::diagonal(const Matrix& rows) const {
    if (kind == KernelKind::Rbf) {
        return Vector::Ones(rows.rows());
    }
    const Vector squares = squaredRowNorms(rows);
    return curved() ? raised(gamma * squares.array() + 1, degree) : squares;
}

Vector Kernel::sum(const Matrix& rows, const Matrix& centres, const Vector& weights) const {
    constexpr Index height = 1024;
    Vector sums = Vector::Zero(rows.rows());
    for (Index first = 0; first < rows.rows(); first += height) {
        const Matrix block = rows.middleRows(first, std::min(height, rows.rows() - first));
        for (Index j = 0; j < centres.rows(); ++j) {
            sums.segment(first, block.rows()) += weights[j] * column(block, centres.row(j));
        }
    }
    return sums;
}

Matrix Kernel::sum(const Grid& grid, const Matrix& centres, const Vector& weights) const {
    if (kind != KernelKind::Rbf) {
        return sum(grid.nodes(), centres, weights).reshaped(grid.xCount, grid.yCount);
    }
    // exp(−γ‖x − z‖²) is a factor for each axis, so the sum is a matrix product.
    const Matrix across = axisFactors(grid.xs(), centres.col(0), gamma) * weights.asDiagonal();
    return across * axisFactors(grid.ys(), centres.col(1), gamma).transpose();
}

double automaticGamma(const Matrix& points) {
    double variance = 0;
    for (const auto column : points.colwise()) {
        const Eigen::ArrayXd offsets = column.array() - column[0];
        variance += (offsets - offsets.mean()).square().mean();
    }
    return std::isnormal(variance) ? 1 / variance : 1;
}

} // namespace planelab
