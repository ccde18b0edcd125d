#include "tests/support/awkward_problems.h"

#include "tests/support/shapes.h"

#include <cmath>

namespace planelab::testing {
namespace {

void makeDegenerate(Problem& problem, Random& random) {
    Matrix& x = problem.x;
    const Index last = x.cols() - 1;
    const Index shape = random.below(10);
    for (Index i = 0; i < x.rows(); ++i) {
        if (shape == 0) {
            x.row(i) = x.row(i).array().round();
        } else if (shape == 1 && random.below(2) == 0) {
            x.row(i) = x.row(random.below(i + 1)).eval();
        } else if (shape == 2 || (shape == 3 && problem.positive[i])) {
            x(i, last) = 0.3 * x(i, 0) + 0.7;
        } else if (shape == 4 && problem.positive[i]) {
            x.row(i).setConstant(0.1);
        } else if (shape == 5 && i % 2 == 1) {
            x.row(i) = -x.row(i - 1);
            problem.positive[i] = problem.positive[i - 1];
        } else if (shape == 6) {
            x(i, last) = 0.1;
        } else if (shape == 7) {
            problem.positive[i] = i < 2;
        } else if (shape == 8 && problem.positive[i]) {
            x(i, 0) += 8;
        }
    }
}

void distortUnits(Matrix& x, Random& random) {
    const auto power = [&](double low, double high) { return std::pow(10, random.uniform(low, high)); };
    const Index distortion = random.below(6);
    if (distortion == 0) {
        x.array() += power(1, 6);
    } else if (distortion == 1) {
        x *= power(-8, 8);
    } else if (distortion == 2) {
        for (auto column : x.colwise()) {
            column *= power(-3, 4);
        }
    }
}

} // namespace

std::shared_ptr<const Problem> ordinaryProblem(Seed seed, Index size, Index dimension) {
    return shapedProblem({.dimension = dimension}, size, seed);
}

std::shared_ptr<const Problem> awkwardProblem(Seed seed, Index mostPoints) {
    Random random(~std::uint64_t{seed});
    const Index size = 2 + random.below(random.below(3) == 0 ? 5 : mostPoints - 1);
    const Index widest = random.below(8) == 0 ? 50 : 5;
    Problem problem = *ordinaryProblem(seed, size, random.below(2) == 0 ? 2 : 1 + random.below(widest));
    makeDegenerate(problem, random);
    distortUnits(problem.x, random);
    if (!problem.hasBothClasses()) {
        problem.positive[0] = !problem.positive[0];
    }
    return std::make_shared<const Problem>(std::move(problem));
}

} // namespace planelab::testing
