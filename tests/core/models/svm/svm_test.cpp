#include "core/models/svm/svm_classifier.h"
#include "core/models/svm/svm_model.h"
#include "core/training/trace.h"
#include "tests/support/awkward_problems.h"
#include "tests/support/cases.h"
#include "tests/support/margin_checks.h"
#include "tests/support/peers.h"
#include "tests/support/shapes.h"
#include "tests/support/suite.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace planelab::testing {

class SvmTest : public QObject {
    Q_OBJECT

    static constexpr double hard = std::numeric_limits<double>::infinity();

    static FitRequest request(std::shared_ptr<const Problem> problem, double c,
                              const char* kernel = "linear") {
        return requestFor(svmModel(), std::move(problem), {{"c", c}, {"kernel", kernel}});
    }

    static std::shared_ptr<const SvmClassifier> fit(std::shared_ptr<const Problem> problem, double c,
                                                    const char* kernel = "linear") {
        return convergedState<SvmClassifier>(svmModel(), request(std::move(problem), c, kernel));
    }

    static Optimality optimality(const SvmClassifier& svm, double c) {
        return svmOptimality(svm.problem(), svm.solution().surface.kernel(), svm.planes()[0], c);
    }

    static void checkSmoStep(const SvmClassifier& before, const SvmClassifier& after) {
        const SmoStep& step = after.step();
        const auto& [first, second] = step.alphas;
        const Problem& problem = after.problem();
        const Vector y = 2 * problem.positive.cast<double>() - 1;
        const Vector errors = before.scores(problem.x) - y;
        QCOMPARE(step.stage, DualStage::Update);
        QVERIFY(isNear(step.errors[0], errors[first.point], 1e-9) &&
                isNear(step.errors[1], errors[second.point], 1e-9));
        QVERIFY(isNear(step.curvature,
                       (problem.x.row(first.point) - problem.x.row(second.point)).squaredNorm(), 1e-9));
        QVERIFY(isNear(step.unclipped,
                       second.before + y[second.point] * (step.errors[0] - step.errors[1]) / step.curvature,
                       1e-9));
        const double shared = y[first.point] == y[second.point] ? first.before + second.before - 1
                                                                : second.before - first.before;
        QVERIFY(isNear(step.low, std::max(0.0, shared), 1e-12) &&
                isNear(step.high, std::min(1.0, 1 + shared), 1e-12));
        QVERIFY(isNear(second.after, std::clamp(step.unclipped, step.low, step.high), 1e-12));

        Vector alpha = before.solution().alpha;
        alpha[first.point] = first.after;
        alpha[second.point] = second.after;
        QVERIFY(alpha == after.solution().alpha);
        QVERIFY(std::abs(alpha.dot(y)) < 1e-12);
        const Vector w = problem.x.transpose() * alpha.cwiseProduct(y);
        QVERIFY(isNear(after.planes()[0].plane.w, w, 1e-10));
        QVERIFY(isNear(after.solution().dual, alpha.sum() - w.squaredNorm() / 2, 1e-9));
    }

private slots:
    void solvesLiHangsExample() {
        const PlaneReport report = fit(problemOf(Matrix{{3, 3}, {4, 3}, {1, 1}}, 2), hard)->planes()[0];
        QVERIFY(isNear(report.plane.w, Vector{{0.5, 0.5}}, 1e-14));
        QCOMPARE(report.plane.b, -2);
        QVERIFY(isNear(report.alpha, Vector{{0.25, 0, 0.25}}, 1e-14));
        QCOMPARE(report.objective, 0.25);
    }

    void reachesTheReferenceObjectives() {
        for (const char* name : {"watermelon", "blobs", "cross"}) {
            const auto svm = fit(loadCase(name), 1);
            const double expected = expectedValue(name, "svm C=1").toDouble();
            QVERIFY2(isNear(svm->solution().primal(), expected, 1e-6), name);
            QVERIFY2(isNear(optimality(*svm, 1).objective, expected, 1e-6), name);
            const KktResiduals kkt = svm->residuals();
            QVERIFY(kkt.weights + kkt.bias + kkt.marginSlackness + kkt.slackSlackness < 1e-10);
        }
    }

    void agreesWithLibsvm() {
        for (Seed seed = 0; seed < 36; ++seed) {
            const auto problem = ordinaryProblem(seed, 20 + 2 * seed, 2 + seed % 4);
            const double c = std::pow(10, static_cast<int>(seed % 4) - 2);
            const auto svm = fit(problem, c, std::array{"linear", "rbf", "poly"}[seed % 3]);
            const Kernel& kernel = svm->solution().surface.kernel();
            const Hyperplane peer = libsvmTraining(*problem, kernel, c, 1e-9)();
            const Matrix gram = kernel.curved() ? designMatrix(kernel, problem->x, problem->x)
                                                : problem->x * problem->x.transpose();
            // LIBSVM keeps its kernel in floats, which limits the agreement.
            const QByteArray label = QByteArray::number(seed);
            QVERIFY2(isNear(svm->scores(problem->x), peer.values(gram), 1e-4), label);
            QVERIFY2(
                isNear(svm->solution().primal(), peer.w.lpNorm<1>() - peer.w.dot(gram * peer.w) / 2, 1e-6),
                label);
        }
    }

    void meetsTheKktConditionsOnAwkwardData() {
        for (Seed seed = 0; seed < 1000; ++seed) {
            const double c = std::pow(10, static_cast<int>(seed % 6) - 3);
            const bool rbf = seed % 25 == 0;
            const auto svm = fit(awkwardProblem(seed), c, rbf ? "rbf" : "linear");
            const Optimality check = optimality(*svm, c);
            const double tolerance = rbf ? 1e-4 : 1e-6;
            QVERIFY2(check.violation < tolerance,
                     qPrintable(QString("%1: %2").arg(seed).arg(check.violation)));
            QVERIFY(isNear(svm->solution().primal(), check.objective, tolerance));
        }
    }

    void meetsTheKktConditionsOnLargeDataFromAnyStart() {
        ClassifierPtr earlier;
        for (const Shape& shape : shapes()) {
            FitRequest large = request(shapedProblem(shape, shape.dimension > 2 ? 500 : 4000), 1);
            const auto cold = convergedState<SvmClassifier>(svmModel(), large);
            QVERIFY2(optimality(*cold, 1).violation < 1e-7, shape.id.data());
            large.warmStart = std::exchange(earlier, cold);
            QVERIFY2(optimality(*convergedState<SvmClassifier>(svmModel(), large), 1).violation < 1e-7,
                     shape.id.data());
        }
    }

    void aHardMarginFindsANarrowGap() {
        const auto svm = fit(problemOf(Matrix{{0, 1e-6}, {5, 1e-6}, {1, 3}, {2, -1e-6}, {3, -4}}, 3), hard);
        QVERIFY(isNear(svm->planes()[0].plane.w, Vector{{0, 1e6}}, 1e-7));
        QVERIFY(svm->slacks().maxCoeff() < 1e-7);
    }

    void aHardMarginSaysWhenThereIsNone() {
        for (const char* name : {"xor", "watermelon", "opposite_duplicates"}) {
            QCOMPARE(svmModel().fit(request(loadCase(name), hard))->stop, StopReason::NotSeparable);
            QCOMPARE(Trace::record(svmModel(), request(loadCase(name), hard))->result().stop,
                     StopReason::NotSeparable);
        }
        for (const char* kernel : {"rbf", "poly"}) {
            QVERIFY(fit(loadCase("xor"), hard, kernel)->margins().minCoeff() > 1 - 1e-7);
            QCOMPARE(svmModel().fit(request(loadCase("opposite_duplicates"), hard, kernel))->stop,
                     StopReason::NotSeparable);
        }
    }

    void wVanishesOnlyWhereNoTiltHelps() {
        QVERIFY(fit(loadCase("xor"), 1)->planes()[0].plane.vanished());
        QVERIFY(fit(loadCase("rings"), 1)->planes()[0].plane.vanished());
        const auto tiny = loadCase("blobs_tiny");
        QVERIFY(fit(tiny, 1)->mistakes(*tiny).count() < 15);
    }

    void aKernelSurfaceIsItsScores() {
        const Grid grid{.xCount = 6, .yCount = 9};
        const auto svm = fit(loadCase("rings"), 1, "rbf");
        QVERIFY(isNear(svm->surfaces(grid)[0].reshaped(), svm->scores(grid.nodes()), 1e-9));
    }

    void eachUpdateIsSmos() {
        const Trace trace = *Trace::record(svmModel(), request(loadCase("blobs"), 1));
        const std::vector<ClassifierPtr> frames = trace.between(0, trace.steps());
        const auto frame = [&](std::size_t step) -> const SvmClassifier& {
            return dynamic_cast<const SvmClassifier&>(*frames[step]);
        };
        QVERIFY(frames.size() > 10 && frame(0).solution().alpha.isZero());
        for (std::size_t step = 1; step + 1 < frames.size(); ++step) {
            checkSmoStep(frame(step - 1), frame(step));
        }
        QCOMPARE(frame(frames.size() - 1).step().stage, DualStage::Exact);
    }

    void theDualNeverFallsAndTheLastFrameIsTheFit() {
        for (Seed seed = 0; seed < 200; ++seed) {
            const FitRequest awkward =
                request(awkwardProblem(seed, 20), seed % 3 == 0 ? hard : 1, seed % 5 == 0 ? "rbf" : "linear");
            const Trace trace = *Trace::record(svmModel(), awkward);
            QVERIFY(std::ranges::is_sorted(trace.summaries(), {},
                                           [](const StepSummary& step) { return step.measures[1]; }));
            QVERIFY(trace.result().classifier->planes()[0].plane ==
                    svmModel().fit(awkward)->classifier->planes()[0].plane);
        }
    }
};

PLANELAB_SUITE(SvmTest)

} // namespace planelab::testing

#include "svm_test.moc"
