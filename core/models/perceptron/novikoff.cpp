#include "core/models/perceptron/novikoff.h"

#include "core/geometry/separability.h"

#include <Eigen/QR>

namespace planelab {
namespace {

/// Some of the points, and the weights of a convex combination of them.
struct Corral {
    std::vector<Index> members;
    Vector weights;

    /// Moves the combination as near to the origin as the members allow, and drops those it leaves unused.
    void settle(const Matrix& points) {
        while (members.size() > 1) {
            const Matrix corners = points(members, Eigen::all).transpose();
            const Matrix edges = corners.rightCols(corners.cols() - 1).colwise() - corners.col(0);
            const Vector along = edges.colPivHouseholderQr().solve(Vector(-corners.col(0)));
            Vector affine(corners.cols());
            affine << 1 - along.sum(), along;
            if (affine.minCoeff() >= 0) {
                weights = affine;
                return;
            }
            Index leaving = 0;
            const double share = (affine.array() < 0)
                                     .select(weights.array() / (weights - affine).array(), 2)
                                     .minCoeff(&leaving);
            weights += share * (affine - weights);
            weights[leaving] = weights[weights.size() - 1];
            weights.conservativeResize(weights.size() - 1);
            members[leaving] = members.back();
            members.pop_back();
        }
        weights = Vector::Ones(1);
    }
};

/// Wolfe's method: the point of the rows' convex hull that is nearest to the origin.
Vector nearestInHull(const Matrix& points, const std::stop_token& stop) {
    Corral corral{{0}, Vector::Ones(1)};
    Vector nearest = points.row(0);
    while (!stop.stop_requested()) {
        Index entering = 0;
        if ((points * nearest).minCoeff(&entering) >= nearest.squaredNorm() * (1 - 1e-12)) {
            break;
        }
        corral.members.push_back(entering);
        corral.weights.conservativeResizeLike(Vector::Zero(std::ssize(corral.members)));
        corral.settle(points);
        const Vector nearer = points(corral.members, Eigen::all).transpose() * corral.weights;
        if (!(nearer.squaredNorm() < nearest.squaredNorm())) {
            break;
        }
        nearest = nearer;
    }
    return nearest;
}

} // namespace

std::optional<Novikoff> novikoffOf(const Problem& problem, const std::stop_token& stop) {
    const Result<Separability> verdict = decideSeparability(problem.x, problem.positive, stop);
    if (!verdict || !verdict->separable()) {
        return std::nullopt;
    }
    const Index features = problem.dimension();
    Matrix points(problem.size(), features + 1);
    points << problem.x, Vector::Ones(problem.size());
    points.array().colwise() *= 2 * problem.positive.cast<double>() - 1;

    // The best direction points at the hull of the y(x, 1). Any separator stands in if rounding spoils it.
    Vector separator(features + 1);
    separator << verdict->separator->w, verdict->separator->b;
    Novikoff found;
    found.radius = points.rowwise().norm().maxCoeff(&found.farthest);
    for (const Vector& direction : {nearestInHull(points, stop), separator}) {
        const Vector unit = direction.stableNormalized();
        if (const double margin = (points * unit).minCoeff(); margin > found.margin) {
            found.margin = margin;
            found.best = {unit.head(features), unit[features]};
        }
    }
    return found.margin > 0 && !stop.stop_requested() ? std::optional(found) : std::nullopt;
}

} // namespace planelab
