#include "tests/support/margin_checks.h"

#include "tests/support/problems.h"

#include <algorithm>
#include <cmath>

namespace planelab::testing {
namespace {

/// Sums over the points that must keep a margin.
struct SlackSums {
    double slack = 0;
    double slackness = 0; ///< Σ α(margin + q − 1) + βq, which is the duality gap of a stationary point.
    bool inBox = true;

    void add(double margin, double alpha, double c) {
        const double q = std::max(0.0, 1 - margin);
        slack += q;
        slackness += alpha * (margin + q - 1) + (c - alpha) * q;
        inBox = inBox && alpha >= 0 && alpha <= c;
    }

    Optimality verdict(double objective, double stationarity) const {
        return {objective, inBox ? std::max(stationarity, slackness / (1 + objective)) : 1};
    }
};

/// |Σ forceᵢxᵢⱼ + pullⱼ| for the worst column j, relative to its terms.
double worstImbalance(const Matrix& columns, const Vector& forces, const Vector& pull) {
    double worst = 0;
    for (Index j = 0; j < columns.cols(); ++j) {
        const double size =
            columns.col(j).cwiseAbs().maxCoeff() * (1 + forces.lpNorm<1>()) + std::abs(pull[j]);
        worst = std::max(worst, std::abs(columns.col(j).dot(forces) + pull[j]) /
                                    (columns.col(j).isZero(0) ? 1 : size));
    }
    return worst;
}

} // namespace

Matrix designMatrix(const Kernel& kernel, const Matrix& rows, const Matrix& points) {
    if (kernel.kind == KernelKind::Linear) {
        return rows;
    }
    Matrix design(rows.rows(), points.rows());
    const Matrix left = rows.transpose();
    const Matrix right = points.transpose();
    const Index width = rows.cols();
    for (Index i = 0; i < design.size(); ++i) {
        const double* x = left.data() + width * (i % rows.rows());
        const double* z = right.data() + width * (i / rows.rows());
        double product = 0;
        double distance = 0;
        for (Index k = 0; k < width; ++k) {
            product += x[k] * z[k];
            distance += (x[k] - z[k]) * (x[k] - z[k]);
        }
        design.data()[i] = kernel.kind == KernelKind::Rbf
                               ? std::exp(-kernel.gamma * distance)
                               : std::pow(kernel.gamma * product + 1, kernel.degree);
    }
    return design;
}

Optimality twinOptimality(const Problem& problem, const Kernel& kernel, int plane, const PlaneReport& report,
                          double c, double ridge) {
    const auto& [w, b] = report.plane;
    const Matrix design = designMatrix(kernel, problem.x, problem.x);
    const double side = plane == 0 ? -1 : 1;
    Vector forces = (design * w).array() + b;
    double objective = ridge * (w.squaredNorm() + b * b) / 2;
    SlackSums sums;
    for (Index i = 0, other = 0; i < problem.size(); ++i) {
        if (problem.positive[i] == (plane == 0)) {
            objective += forces[i] * forces[i] / 2;
        } else {
            sums.add(side * forces[i], report.alpha[other], c);
            forces[i] = -side * report.alpha[other++];
        }
    }
    // Subtracting a multiple of the bias's condition centres the columns, so that an offset hides nothing.
    const Vector first = design.row(0);
    const double weights =
        worstImbalance(design.rowwise() - first.transpose(), forces, ridge * (w - b * first));
    const double bias = std::abs(forces.sum() + ridge * b) / (1 + forces.lpNorm<1>());
    return sums.verdict(objective + c * sums.slack, std::max(weights, bias));
}

Optimality svmOptimality(const Problem& problem, const Kernel& kernel, const PlaneReport& report, double c) {
    const auto& [w, b] = report.plane;
    const Matrix design = designMatrix(kernel, problem.x, problem.x);
    const Vector values = design * w;
    Vector forces(problem.size());
    SlackSums sums;
    for (Index i = 0; i < problem.size(); ++i) {
        const double y = problem.positive[i] ? 1 : -1;
        sums.add(y * (values[i] + b), report.alpha[i], c);
        forces[i] = y * report.alpha[i];
    }
    const bool linear = kernel.kind == KernelKind::Linear;
    const double objective = w.dot(linear ? w : values) / 2 + c * sums.slack;
    // Half of this is what the duality gap holds beside the slackness.
    const double weights =
        linear ? ((problem.x.rowwise() - problem.x.row(0)).transpose() * forces - w).squaredNorm()
               : (forces - w).dot(design * (forces - w));
    const double bias = std::abs(forces.sum()) / (1 + forces.lpNorm<1>());
    return sums.verdict(objective, std::max(weights / 2 / (1 + objective), bias));
}

std::shared_ptr<const Problem> problemOf(Matrix x, Index positives) {
    Mask positive = Mask::Constant(x.rows(), false);
    positive.head(positives) = true;
    return std::make_shared<const Problem>(makeProblem(std::move(x), std::move(positive)));
}

bool isNear(double actual, double expected, double tolerance) {
    return std::abs(actual - expected) <= tolerance * (1 + std::abs(expected));
}

bool isNear(const Matrix& actual, const Matrix& expected, double tolerance) {
    return actual.size() == expected.size() && actual.allFinite() &&
           (actual - expected).cwiseAbs().maxCoeff() <= tolerance * (1 + expected.cwiseAbs().maxCoeff());
}

} // namespace planelab::testing
