#include "core/solvers/kernel_factor.h"

#include "core/solvers/side_by_side.h"
#include "core/solvers/tall_matrix.h"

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

/// The last of them is the best explained.
std::vector<Index> worstExplained(const Vector& unexplained, Index count) {
    std::vector<Index> order(unexplained.size());
    std::iota(order.begin(), order.end(), Index{0});
    // Ties go by number, so that every standard library chooses alike.
    std::ranges::nth_element(order, order.begin() + count - 1, std::greater{},
                             [&](Index point) { return std::pair(unexplained[point], -point); });
    order.resize(count);
    std::sort(order.begin(), order.end() - 1);
    return order;
}

/// Whether the `count` points that are explained worst are independent of each other. A Cholesky
/// factorisation of those alone shows it in a small part of the time that reaching that rank would take.
bool rankReaches(const Matrix& points, const Kernel& kernel, const Vector& unexplained, Index count,
                 double tolerance, const std::stop_token& stop) {
    const Matrix sample = points(worstExplained(unexplained, count), Eigen::all);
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

/// Entries this small would make subnormal products later.
constexpr double negligible = 1e-40;

/// A factor in the making.
struct Factoring {
    const Matrix& points;
    const Kernel& kernel;
    Vector unexplained; ///< The diagonal of K − LLᵀ.
    Matrix lower;       ///< With room to spare: only the columns that get written take up memory.
    Index rank = 0;
    std::vector<Index> pivots;

    /// Adds a column for the worst explained point, until there are `most` or none is above `floor`.
    void addSingly(Index most, double floor) {
        for (Index pivot = 0; rank < most && unexplained.maxCoeff(&pivot) > floor; ++rank) {
            Vector column = kernel.column(points, points.row(pivot));
            column.noalias() -= lower.leftCols(rank) * lower.row(pivot).head(rank).transpose();
            const double root = std::sqrt(unexplained[pivot]);
            column = (column.array().abs() < negligible).select(0, column / root);
            column(pivots).setZero();
            column[pivot] = root;
            unexplained -= column.cwiseAbs2();
            unexplained[pivot] = 0;
            lower.col(rank) = column;
            pivots.push_back(pivot);
        }
    }

    /// One column at a time would read all of L from memory for each. So the pivots are chosen among the
    /// worst explained points alone, and one matrix product then gives their columns for all the points.
    void addPanel(Index most, double floor) {
        constexpr Index candidateCount = 512;
        const std::vector<Index> candidates = worstExplained(unexplained, candidateCount);
        const Matrix candidatePoints = points(candidates, Eigen::all);
        Factoring few{candidatePoints, kernel, unexplained(candidates), Matrix(candidateCount, most), rank};
        few.lower.leftCols(rank) = lower(candidates, Eigen::seqN(0, rank));
        // No pivot is far below the best that all the points offer, which keeps the factor stable.
        few.addSingly(most, std::max(floor, unexplained[candidates.back()] / 4));

        const Index width = few.rank - rank;
        const Matrix pivotRows = few.lower(few.pivots, Eigen::seqN(0, few.rank));
        sideBySide(lower, [&](int half) {
            constexpr Index height = 256;
            for (Index first = half * height; first < points.rows(); first += 2 * height) {
                addPanelRows(first, std::min(height, points.rows() - first),
                             candidatePoints(few.pivots, Eigen::all), pivotRows);
            }
        });
        lower(pivots, Eigen::seqN(rank, width)).setZero();
        for (Index k = 0; k < width; ++k) {
            const Index pivot = pivots.emplace_back(candidates[few.pivots[k]]);
            lower.row(pivot).segment(rank, width) = pivotRows.row(k).tail(width);
            unexplained[pivot] = 0;
        }
        rank = few.rank;
    }

    void addPanelRows(Index first, Index count, const Matrix& pivotPoints, const Matrix& pivotRows) {
        const Index width = pivotPoints.rows();
        const Matrix rows = points.middleRows(first, count);
        Matrix panel(count, width);
        for (Index k = 0; k < width; ++k) {
            panel.col(k) = kernel.column(rows, pivotPoints.row(k));
        }
        panel.noalias() -= lower.block(first, 0, count, rank) * pivotRows.leftCols(rank).transpose();
        pivotRows.rightCols(width).triangularView<Eigen::Lower>().transpose().solveInPlace<Eigen::OnTheRight>(
            panel);
        panel = (panel.array().abs() < negligible).select(0, panel);
        unexplained.segment(first, count) -= squaredRowNorms(panel);
        lower.block(first, rank, count, width) = panel;
    }
};

} // namespace

tl::unexpected<Failure> outOfRange() {
    return fail(translatable("Core", "The values are too large or too small to compute with. "
                                     "Standardise the features first."));
}

Result<KernelFactor> factorKernel(const Matrix& points, const Kernel& kernel, double tolerance,
                                  const std::stop_token& stop) {
    const Index count = points.rows();
    const Index limit = std::min({count, highestRank, mostFactorEntries / count});
    Factoring factor{points, kernel, kernel.diagonal(points), Matrix(count, limit)};
    const double largest = factor.unexplained.maxCoeff();
    if (!factor.unexplained.allFinite() || largest > largestEntry) {
        return outOfRange();
    }
    tolerance = std::max(tolerance, 1e-14 * largest);

    for (double worst = largest; worst > tolerance; worst = factor.unexplained.maxCoeff()) {
        const bool probe = std::ranges::count(probeRanks, factor.rank) > 0 && limit < count &&
                           worst > littleExplained * largest;
        const bool tooHigh = factor.rank == limit || (probe && rankReaches(points, kernel, factor.unexplained,
                                                                           limit + 1, tolerance, stop));
        if (stop.stop_requested()) {
            return cancelled();
        }
        if (tooHigh) {
            return rankTooHigh(count, limit);
        }
        // Each round ends on a multiple of its length, so that none passes a rank that is probed.
        const Index round = factor.rank < probeRanks.front() ? 1 : count <= 100'000 ? 32 : 8;
        const Index most = std::min(limit, (factor.rank / round + 1) * round);
        if (constexpr Index mostCachedPoints = 2000; count <= mostCachedPoints) {
            factor.addSingly(most, tolerance);
        } else {
            factor.addPanel(most, tolerance);
        }
    }
    factor.lower.conservativeResize(Eigen::NoChange, factor.rank);
    return KernelFactor{std::move(factor.lower), std::move(factor.pivots)};
}

} // namespace planelab
