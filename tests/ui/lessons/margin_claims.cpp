#include "core/models/twin/twin_classifier.h"
#include "tests/ui/lessons/facts.h"

#include <QtMath>

namespace planelab::testing {
namespace {

const TwinClassifier& twinOf(const Facts& f) {
    return dynamic_cast<const TwinClassifier&>(*f.result());
}

double unitDistance(const Facts& f) {
    return 1 / f.line().w.norm();
}

double countWithSlack(const Facts& f) {
    return static_cast<double>((twinOf(f).slacks(0).array() > 1e-6).count());
}

double multiplierCount(const Facts& f, std::size_t plane = 0) {
    return static_cast<double>(f.report(plane).alpha.size());
}

bool sameLine(const Hyperplane& a, const Hyperplane& b) {
    return (a.w - b.w).norm() + std::abs(a.b - b.b) < 1e-6;
}

double degreesBetween(const Hyperplane& a, const Hyperplane& b) {
    return qRadiansToDegrees(std::acos(std::abs(a.w.normalized().dot(b.w.normalized()))));
}

Claims svmClaims() {
    const auto band = [](const Facts& f) -> Numbers {
        return {f.parameter("c"), 2 * unitDistance(f), f.supportVectors()};
    };
    return {
        {"svm/widest",
         [](const Facts& f) -> Numbers {
             return {f.line().w[0], f.line().w[1], f.line().b, 2 * unitDistance(f)};
         }},
        {"svm/support",
         [](const Facts& f) -> Numbers {
             const Vector alpha = f.report().alpha;
             return {f.line().valueAt(f.point(1)), alpha[0],
                     onlyIf(sameLine(f.withoutPoints({1}).line(), f.line()), alpha[1]), alpha[2]};
         }},
        {"svm/smo", [](const Facts& f) -> Numbers { return {f.supportVectors(), f.size()}; }},
        {"svm/slack",
         [](const Facts& f) -> Numbers { return {f.parameter("c"), f.supportVectors(), f.size()}; }},
        {"svm/cheap", band},
        {"svm/dear", band},
    };
}

Claims twinPrimalClaims() {
    return {
        {"twin-primal/data", [](const Facts& f) -> Numbers { return {f.positives(), multiplierCount(f)}; }},
        {"twin-primal/primal", [](const Facts&) -> Numbers { return {TwinClassifier::target(0), 0}; }},
        {"twin-primal/sums",
         [](const Facts& f) -> Numbers {
             return {f.parameter("c1"), twinOf(f).plane(0).hugTerm,
                     onlyIf(countWithSlack(f) == 1, twinOf(f).slacks(0)[5]), f.report().objective,
                     unitDistance(f)};
         }},
        {"twin-primal/cheap",
         [](const Facts& f) -> Numbers {
             const bool still = degreesBetween(f.line(), f.with("c1", 0.1).line()) < 1;
             return {f.parameter("c1"), unitDistance(f), onlyIf(still, countWithSlack(f))};
         }},
        {"twin-primal/dear",
         [](const Facts& f) -> Numbers {
             const bool touches = countWithSlack(f) == 0 && std::abs(f.line().valueAt(f.point(6)) + 1) < 1e-6;
             return {onlyIf(sameLine(f.line(1), f.with("c1", 0.01).line(1)), f.parameter("c1")),
                     onlyIf(touches, unitDistance(f))};
         }},
        {"twin-primal/second",
         [](const Facts& f) -> Numbers {
             return {TwinClassifier::target(1), multiplierCount(f, 1), f.size()};
         }},
        {"twin-primal/decide",
         [](const Facts& f) -> Numbers {
             const Point2 probe = *f.scene().view.probe;
             return {(f.line(0).foot(probe) - probe).norm(), (f.line(1).foot(probe) - probe).norm()};
         }},
        {"twin-primal/tilt",
         [](const Facts& f) -> Numbers {
             return {f.parameter("c1"),
                     onlyIf(degreesBetween(f.line(), f.with("c1", 0.01).line()) > 30, 0.01)};
         }},
    };
}

Claims twinDualClaims() {
    return {
        {"twin-dual/stationary", [](const Facts& f) -> Numbers { return {f.report().alpha.maxCoeff()}; }},
        {"twin-dual/kinds",
         [](const Facts& f) -> Numbers {
             const Vector alpha = f.report().alpha;
             return {onlyIf(sameLine(f.withoutPoints({6, 7}).line(), f.line()), alpha[2] + alpha[3]),
                     alpha[0], alpha[1]};
         }},
        {"twin-dual/dual", [](const Facts& f) -> Numbers { return {multiplierCount(f)}; }},
        {"twin-dual/recover",
         [](const Facts& f) -> Numbers {
             return {f.report().alpha.minCoeff(), f.line().w[0], f.line().w[1], f.line().b};
         }},
    };
}

Claims contestClaims() {
    return {
        {"twin-against-svm/cross",
         [](const Facts& f) -> Numbers { return {f.percent(), f.compared().percent()}; }},
        {"twin-against-svm/price",
         [](const Facts& f) -> Numbers { return {f.compared().parameter("c1"), f.compared().percent()}; }},
        {"twin-against-svm/collapse",
         [](const Facts& f) -> Numbers { return {f.line(0).w.norm() + f.line(1).w.norm()}; }},
        {"twin-against-svm/before",
         [](const Facts& f) -> Numbers {
             return {std::min(f.right(), f.compared().right()), multiplierCount(f),
                     multiplierCount(f.compared())};
         }},
        {"twin-against-svm/after",
         [](const Facts& f) -> Numbers {
             const Facts before = f.withoutPoints({8});
             return {f.point(9).x(), onlyIf(sameLine(before.line(), f.line()), f.point(9).y()),
                     degreesBetween(before.compared().line(), f.compared().line())};
         }},
    };
}

Claims kernelClaims() {
    const auto scores = [](const Facts& f) -> Numbers {
        return {f.parameter("gamma"), f.percent(), f.heldOutPercent()};
    };
    return {
        {"kernels/rings", [](const Facts& f) -> Numbers { return {f.percent()}; }},
        {"kernels/poly", [](const Facts& f) -> Numbers { return {f.parameter("degree"), f.percent()}; }},
        {"kernels/under", scores},
        {"kernels/good", scores},
        {"kernels/over",
         [](const Facts& f) -> Numbers {
             return {f.parameter("gamma"), onlyIf(f.supportVectors() == f.size(), f.size()), f.percent(),
                     f.heldOutPercent()};
         }},
    };
}

} // namespace

Claims marginClaims() {
    Claims all;
    for (const auto part : {svmClaims, twinPrimalClaims, twinDualClaims, contestClaims, kernelClaims}) {
        all.merge(part());
    }
    return all;
}

} // namespace planelab::testing
