#include "core/models/svm/svm_solver.h"

#include "core/geometry/separability.h"
#include "core/solvers/hinge.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

namespace planelab {
namespace {

/// The inner C of the soft margin that is shown where a hard one cannot be.
constexpr double standInC = 1024;

HingeSolution solveSoft(const SvmData& data, double c, std::optional<Vector> start,
                        const std::stop_token& stop) {
    HingeSolution solution =
        solveHinge(data.rows(), {.c = c, .freeBias = true, .stop = stop}, std::move(start));
    if (stop.stop_requested()) {
        return solution;
    }
    const Index last = solution.z.size() - 1;
    const double surplus = data.labels().sum();
    const double flat = c * (static_cast<double>(data.rows().rows()) - std::abs(surplus));
    // Between classes of one size even a faint w decides, so it vanishes only where its terms cancel.
    const bool cancels = surplus != 0 || solution.z.head(last).norm() <= 1e-12 * solution.alpha.sum();
    if (cancels && flat <= solution.primal * (1 + 1e-14)) {
        solution.z = Vector::Unit(last + 1, last) * std::clamp(surplus, -1.0, 1.0);
    } else if (!(solution.alpha.array() * (c - solution.alpha.array()) > 0).any()) {
        // With no point on the margin, a range of biases is optimal.
        solution.z[last] = data.biasBounds(data.marginBiases(solution.z), solution.alpha, c).middle();
    }
    return solution;
}

Fit fitOf(const SvmData& data, const HingeSolution& inner, double c, std::optional<StopReason> reason = {}) {
    SvmSolution solution = data.describe(inner.z, inner.alpha, c, inner.dual);
    const bool proved = provesOptimum(solution.primal(), solution.dual) &&
                        solution.surface.faithful(solution.alpha.sum() + (std::isfinite(c) ? solution.c : 0),
                                                  solution.primal());
    solution.dual = std::min(solution.dual, solution.primal());
    return {std::make_shared<SvmClassifier>(std::move(solution)),
            reason.value_or(proved ? StopReason::Converged : StopReason::StepLimit), inner.iterations};
}

bool hasOppositeDuplicates(const Problem& problem) {
    std::vector<Index> order(problem.size());
    std::iota(order.begin(), order.end(), Index{0});
    std::ranges::sort(order, [&](Index a, Index b) {
        Index j = 0;
        while (j + 1 < problem.dimension() && problem.x(a, j) == problem.x(b, j)) {
            ++j;
        }
        return problem.x(a, j) < problem.x(b, j);
    });
    return std::ranges::adjacent_find(order, [&](Index a, Index b) {
               return problem.positive[a] != problem.positive[b] && problem.x.row(a) == problem.x.row(b);
           }) != order.end();
}

Result<bool> hardMarginExists(const FeatureSpace& space, const std::stop_token& stop) {
    if (space.kernel().kind == KernelKind::Rbf) {
        return !hasOppositeDuplicates(space.problem());
    }
    return decideSeparability(space.features(), space.problem().positive, stop).map(&Separability::separable);
}

/// A soft margin whose multipliers are all below C is the hard margin, so C grows until they are.
Result<Fit> solveHard(const SvmData& data, const std::optional<Vector>& near, const std::stop_token& stop) {
    return hardMarginExists(data.space(), stop).map([&](bool exists) {
        // Beyond these, the multipliers magnify rounding past the accuracy that is promised.
        const double largestC = data.space().kernel().curved() ? 1e10 : 1e28;
        std::optional<Vector> start = near;
        for (double c = standInC; exists && c <= largestC && !stop.stop_requested(); c *= 128) {
            const HingeSolution solution = solveSoft(data, c, start, stop);
            if (solution.alpha.maxCoeff() < c && (data.rows() * solution.z).minCoeff() > 1 - 1e-7) {
                return fitOf(data, solution, std::numeric_limits<double>::infinity());
            }
            start = solution.z;
        }
        return fitOf(data, solveSoft(data, standInC, near, stop), standInC,
                     exists ? StopReason::StepLimit : StopReason::NotSeparable);
    });
}

} // namespace

Result<Fit> solveSvm(const SvmData& data, double c, const Surface* near, const std::stop_token& stop) {
    const double innerC = c * data.unit();
    if (std::isfinite(c) && (innerC > 1e100 || innerC < 1e-100)) {
        return outOfRange();
    }
    const std::optional<Vector> start = near != nullptr ? data.innerPlaneNear(*near) : std::nullopt;
    const Result<Fit> fit = std::isinf(c) ? solveHard(data, start, stop)
                                          : fitOf(data, solveSoft(data, innerC, start, stop), innerC);
    return stop.stop_requested() ? cancelled() : fit;
}

} // namespace planelab
