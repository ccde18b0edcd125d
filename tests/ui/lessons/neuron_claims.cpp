#include "core/geometry/separability.h"
#include "core/models/network/network.h"
#include "core/models/perceptron/novikoff.h"
#include "core/models/perceptron/perceptron.h"
#include "tests/ui/lessons/facts.h"

namespace planelab::testing {
namespace {

Claims gateClaims() {
    return {
        {"neuron/and",
         [](const Facts& f) -> Numbers {
             const Hyperplane h = f.line();
             const auto firing = [&](double theta) {
                 return (Hyperplane{h.w, -theta}.values(f.problem().x).array() >= 0).count();
             };
             return {h.w[0],
                     h.w[1],
                     onlyIf(f.mistakes() == 0 && h.valueAt(f.point(4)) == 0, -h.b),
                     f.point(4).x(),
                     f.point(4).y(),
                     onlyIf(firing(0) == 4 && firing(0.01) == 3, 0),
                     onlyIf(firing(1) == 3 && firing(1.01) == 1, 1)};
         }},
        {"neuron/or",
         [](const Facts& f) -> Numbers {
             return {-f.line().b, onlyIf(f.mistakes() == 0, f.positives()), f.size()};
         }},
        {"neuron/not",
         [](const Facts& f) -> Numbers {
             return {f.line().w[0], f.line().w[1], onlyIf(f.mistakes() == 0, -f.line().b)};
         }},
        {"neuron/dummy", [](const Facts&) -> Numbers { return {-1}; }},
        {"neuron/learn",
         [](const Facts& f) -> Numbers {
             const Hyperplane h = f.lineAt(11);
             return {onlyIf(f.stop() == StopReason::Converged, f.steps()), h.w[0], h.w[1], -h.b};
         }},
    };
}

Claims hyperplaneClaims() {
    return {
        {"hyperplane/line",
         [](const Facts& f) -> Numbers { return {0, f.line().w[0], f.line().w[1], f.line().b}; }},
        {"hyperplane/scale",
         [](const Facts& f) -> Numbers {
             const Hyperplane h = f.line();
             return {h.w[0], h.w[1], h.b, h.valueAt(f.point(1)) / 2, h.valueAt(f.point(1))};
         }},
        {"hyperplane/normal",
         [](const Facts& f) -> Numbers {
             const Hyperplane h = f.line();
             return {-h.b / h.w[0], 0, 0, -h.b / h.w[1], h.w.dot(Point2(4, -3))};
         }},
        {"hyperplane/offset",
         [](const Facts& f) -> Numbers {
             const Point2 origin = Point2::Zero();
             return {f.line().b, f.scene().ghosts.front().lines.front().foot(origin).norm(),
                     f.line().foot(origin).norm()};
         }},
        {"hyperplane/side",
         [](const Facts& f) -> Numbers {
             const Hyperplane h = f.line();
             return {h.valueAt(f.point(3)), h.w.norm(), -(h.foot(f.point(3)) - f.point(3)).norm()};
         }},
        {"hyperplane/negated", [](const Facts& f) -> Numbers { return {f.mistakes()}; }},
    };
}

Claims perceptronClaims() {
    return {
        {"perceptron/start",
         [](const Facts& f) -> Numbers {
             return {f.point(1).x(),
                     f.point(1).y(),
                     f.point(2).x(),
                     f.point(2).y(),
                     f.point(3).x(),
                     f.point(3).y(),
                     0,
                     f.mistakes()};
         }},
        {"perceptron/first", [](const Facts& f) -> Numbers { return {f.parameter("eta")}; }},
        {"perceptron/loss",
         [](const Facts& f) -> Numbers { return {onlyIf(f.mistakes() == 1, f.report().objective)}; }},
        {"perceptron/predict",
         [](const Facts& f) -> Numbers { return {f.line().w[0], f.line().w[1], f.line().b}; }},
        {"perceptron/vanish",
         [](const Facts& f) -> Numbers { return {4, f.lineAt(4).w[0], f.lineAt(4).w[1], f.lineAt(4).b}; }},
        {"perceptron/done",
         [](const Facts& f) -> Numbers {
             const Hyperplane h = f.line();
             const Vector scores = h.values(f.problem().x);
             return {f.steps(), h.w[0],    h.w[1],    h.b,
                     scores[0], scores[1], scores[2], f.with("eta", 0.1).steps(),
                     0.1};
         }},
        {"convergence/picks",
         [](const Facts& f) -> Numbers {
             return {f.steps(), f.line().w[0], f.line().w[1], onlyIf(f.mistakes() == 0, f.line().b)};
         }},
        {"convergence/gram",
         [](const Facts& f) -> Numbers {
             const Vector alpha = f.report().alpha;
             const Vector row = f.problem().x * f.point(1);
             return {alpha[0], alpha[1], alpha[2], row[0], row[1], row[2]};
         }},
        {"convergence/bound",
         [](const Facts& f) -> Numbers { return {novikoffOf(f.problem())->bound(), f.steps()}; }},
        {"convergence/narrow",
         [](const Facts& f) -> Numbers {
             return {f.point(3).x(), f.point(3).y(), novikoffOf(f.problem())->bound(), f.steps()};
         }},
    };
}

Claims inseparableClaims() {
    return {
        {"inseparable/try",
         [](const Facts& f) -> Numbers {
             return {f.right(), f.size(), onlyIf(f.stop() == StopReason::NotSeparable, 0)};
         }},
        {"inseparable/hulls",
         [](const Facts& f) -> Numbers {
             const Vector shared = decideSeparability(f.problem().x, f.problem().positive)->sharedPoint;
             return {shared[0], shared[1]};
         }},
        {"inseparable/cycle",
         [](const Facts& f) -> Numbers {
             return {onlyIf(f.lineAt(4) == f.lineAt(0) && f.lineAt(5) == f.lineAt(1), 4)};
         }},
        {"inseparable/wander",
         [](const Facts& f) -> Numbers { return {onlyIf(f.stop() == StopReason::NotSeparable, f.size())}; }},
        {"inseparable/pocket",
         [](const Facts& f) -> Numbers {
             return {f.steps(), f.mistakes(),
                     static_cast<double>(dynamic_cast<const Perceptron&>(*f.result()).pocket.mistakes)};
         }},
        {"inseparable/product",
         [](const Facts& f) -> Numbers { return {onlyIf(f.mistakes() == 0, f.steps())}; }},
    };
}

Claims logisticClaims() {
    return {
        {"logistic/sigmoid",
         [](const Facts& f) -> Numbers {
             return {0.5, 1 / (1 + std::exp(-f.line().valueAt(*f.scene().view.probe)))};
         }},
        {"logistic/newton",
         [](const Facts& f) -> Numbers {
             return {f.report().objective, onlyIf(f.stop() == StopReason::Converged, f.steps())};
         }},
        {"logistic/result",
         [](const Facts& f) -> Numbers {
             return {f.line().w[0], f.line().w[1], f.line().b, f.report().objective, f.right(), f.size()};
         }},
        {"logistic/descent", [](const Facts& f) -> Numbers { return {f.steps(), f.lineAt(2000).w[1]}; }},
        {"logistic/penalty",
         [](const Facts& f) -> Numbers {
             const bool needed = f.with("l2", 0.0).stop() == StopReason::NoOptimum;
             return {onlyIf(needed && f.stop() == StopReason::Converged, f.parameter("l2"))};
         }},
    };
}

Claims networkClaims() {
    return {
        {"network/corner",
         [](const Facts& f) -> Numbers {
             const Mask fires = f.state()->predict(f.problem().x);
             return {f.line().w[0], f.line().w[1], -f.line().b,
                     onlyIf(fires.count() == 1 && fires[2], f.point(3).x()), f.point(3).y()};
         }},
        {"network/wired",
         [](const Facts& f) -> Numbers {
             const Hyperplane output = dynamic_cast<const Network&>(*f.result()).layers.back().unit(0);
             return {f.line(0).w[0],
                     f.line(0).w[1],
                     f.line(1).w[0],
                     f.line(1).w[1],
                     output.w[0],
                     output.w[1],
                     onlyIf(f.line(0).b == output.b && f.line(1).b == output.b, -output.b),
                     f.right()};
         }},
        {"network/space",
         [](const Facts& f) -> Numbers {
             const Matrix images = dynamic_cast<const Network&>(*f.result()).hiddenSpace(f.problem().x);
             return {onlyIf(images.row(0) == images.row(3), images(0, 0)), images(0, 1)};
         }},
        {"network/learn",
         [](const Facts& f) -> Numbers {
             return {onlyIf(f.stop() == StopReason::Converged && f.steps() <= 800, 100)};
         }},
        {"network/stuck",
         [](const Facts& f) -> Numbers {
             return {f.report().objective, 6, f.with("hidden", std::vector{6.0}).right()};
         }},
    };
}

} // namespace

Claims neuronClaims() {
    Claims all;
    for (const auto part :
         {gateClaims, hyperplaneClaims, perceptronClaims, inseparableClaims, logisticClaims, networkClaims}) {
        all.merge(part());
    }
    return all;
}

} // namespace planelab::testing
