#include "core/solvers/kernel_factor.h"

#include <Eigen/Cholesky>

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

namespace planelab {
namespace {

/// A fit holds about four matrices of the factor's size, so this keeps it near a gigabyte.
constexpr Index mostFactorEntries = Index{1} << 25U;
constexpr Index highestRank = 2048;

/// Past this, rounding swamps the low powers of a polynomial, as on data far from the origin.
constexpr double largestEntry = 1e12;

/// At these ranks, a kernel that still explains little is tested for a rank past the limit.
constexpr std::array<Index, 2> probeRanks{8, 128};
constexpr double littleExplained = 0.01;

tl::unexpected<Failure> rankTooHigh(Index points, Index limit) {
    return fail(translatable("Core",
                             "On these %1 points the kernel matrix has a rank above %2, which would "
                             "take too much memory. Use a smaller γ, a lower degree or fewer points."),
                {std::to_string(points), std::to_string(limit)});
}

/// Whether the `count` points that are explained worst are independent of each other. A Cholesky
/// factorisation of those alone shows it in a small part of the time that reaching that rank would take.
bool rankReaches(const Matrix& points, const Kernel& kernel, const Vector& unexplained, Index count,
                 double tolerance, const std::stop_token& stop) {
    std::vector<Index> order(points.rows());
    std::iota(order.begin(), order.end(), Index{0});
    std::ranges::nth_element(order, order.begin() + count - 1, std::greater{},
                             [&](Index point) { return unexplained[point]; });
    order.resize(count);
    const Matrix sample = points(order, Eigen::all);
    constexpr Index width = 64;
    Matrix lower(count, count);
    for (Index first = 0; first < count && !stop.stop_requested(); first += width) {
        const Index columns = std::min(width, count - first);
        const Matrix rest = sample.bottomRows(count - first);
        auto panel = lower.block(first, first, rest.rows(), columns);
        for (Index j = 0; j < columns; ++j) {
            panel.col(j) = kernel.column(rest, rest.row(j));
        }
        const auto done = lower.bottomLeftCorner(rest.rows(), first);
        panel.noalias() -= done * done.topRows(columns).transpose();
        const Eigen::LLT<Matrix> top(panel.topRows(columns));
        if (top.info() != Eigen::Success || top.matrixLLT().diagonal().cwiseAbs2().minCoeff() <= tolerance) {
            return false;
        }
        top.matrixU().solveInPlace<Eigen::OnTheRight>(panel);
    }
    return true;
}

} // namespace

tl::unexpected<Failure> outOfRange() {
    return fail(translatable("Core", "The values are too large or too small to compute with. "
                                     "Standardise the features first."));
}

Result<KernelFactor> factorKernel(const Matrix& points, const Kernel& kernel, double tolerance,
                                  const std::stop_token& stop) {
    const Index count = points.rows();
    const Index limit = std::min({count, highestRank, mostFactorEntries / count});
    Vector unexplained = kernel.diagonal(points);
    const double largest = unexplained.maxCoeff();
    if (!unexplained.allFinite() || largest > largestEntry) {
        return outOfRange();
    }
    tolerance = std::max(tolerance, 1e-14 * largest);

    // Only the columns that get written take up memory.
    KernelFactor factor{.lower = Matrix(count, limit)};
    Index rank = 0;
    for (Index pivot = 0; unexplained.maxCoeff(&pivot) > tolerance; ++rank) {
        const bool probe = std::ranges::count(probeRanks, rank) > 0 && limit < count &&
                           unexplained[pivot] > littleExplained * largest;
        const bool tooHigh =
            rank == limit || (probe && rankReaches(points, kernel, unexplained, limit + 1, tolerance, stop));
        if (stop.stop_requested()) {
            return cancelled();
        }
        if (tooHigh) {
            return rankTooHigh(count, limit);
        }
        Vector column = kernel.column(points, points.row(pivot));
        column.noalias() -= factor.lower.leftCols(rank) * factor.lower.row(pivot).head(rank).transpose();
        const double root = std::sqrt(unexplained[pivot]);
        // Entries this small would make subnormal products later.
        column = (column.array().abs() < 1e-40).select(0, column / root);
        column(factor.pivots).setZero();
        column[pivot] = root;
        unexplained -= column.cwiseAbs2();
        unexplained[pivot] = 0;
        factor.lower.col(rank) = column;
        factor.pivots.push_back(pivot);
    }
    factor.lower.conservativeResize(Eigen::NoChange, rank);
    return factor;
}

} // namespace planelab
