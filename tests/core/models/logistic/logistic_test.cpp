#include "core/models/logistic/logistic.h"
#include "core/training/trace.h"
#include "tests/support/cases.h"
#include "tests/support/suite.h"

#include <set>

namespace planelab {

class LogisticTest : public QObject {
    Q_OBJECT

    static Trace run(const std::shared_ptr<const Problem>& problem, const Parameters& parameters = {}) {
        return *Trace::record(logisticModel(), testing::requestFor(logisticModel(), problem, parameters));
    }

    static LogisticNeuron neuronAt(const Trace& trace, Step step) {
        return dynamic_cast<const LogisticNeuron&>(*trace.at(step));
    }

    static double finalLoss(const Trace& trace) { return neuronAt(trace, trace.steps()).loss; }

    /// Straight from the definition, for (w₁, w₂, b).
    static double plainLoss(const Problem& problem, const Vector& z, double l2) {
        const Eigen::ArrayXd p = 1 / (1 + (-Hyperplane{z.head(2), z[2]}.values(problem.x).array()).exp());
        return -problem.positive.select(p, 1 - p).log().mean() + l2 / 2 * z.head(2).squaredNorm();
    }

private slots:
    void reachesTheKnownOptima() {
        for (const auto& [name, like] : {std::pair{"watermelon", "watermelon"},
                                         {"blobs", "blobs"},
                                         {"cross", "cross"},
                                         {"blobs_offset", "blobs"},
                                         {"blobs_tiny", "blobs"}}) {
            const Trace trace = run(testing::loadCase(name));
            QCOMPARE(trace.result().stop, StopReason::Converged);
            QVERIFY(trace.steps() < 10);
            QVERIFY(std::abs(finalLoss(trace) - testing::expectedValue(like, "logistic").toDouble()) < 2e-9);
        }
    }

    void descentFindsTheSameOptimum() {
        const auto blobs = testing::loadCase("blobs");
        const double optimum = testing::expectedValue("blobs", "logistic").toDouble();
        const Trace batch = run(blobs, {{"optimizer", "batch"}});
        QCOMPARE(batch.result().stop, StopReason::Converged);
        QVERIFY(finalLoss(batch) < optimum + 1e-8);
        QVERIFY(finalLoss(run(blobs, {{"optimizer", "sgd"}})) < optimum + 0.01);
    }

    void derivativesAgreeWithFiniteDifferences() {
        const auto problem = testing::loadCase("watermelon");
        const Vector z{{0.7, -1.2, 0.3}};
        const Trace trace = run(problem, {{"weights", std::vector(z.begin(), z.end())}, {"l2", 0.05}});
        const LogisticUpdate update = *neuronAt(trace, 1).update;
        const auto loss = [&](const Vector& at) { return plainLoss(*problem, at, 0.05); };
        QCOMPARE(neuronAt(trace, 0).loss, loss(z));
        const Matrix h = 1e-4 * Matrix::Identity(3, 3);
        for (Index i = 0; i < 3; ++i) {
            const auto slope = [&](const Vector& at) {
                return (loss(at + h.col(i)) - loss(at - h.col(i))) / 2e-4;
            };
            QVERIFY(std::abs(update.gradient[i] - slope(z)) < 1e-8);
            for (Index j = 0; j < 3; ++j) {
                QVERIFY(std::abs(update.hessian(i, j) - (slope(z + h.col(j)) - slope(z - h.col(j))) / 2e-4) <
                        1e-6);
            }
        }
        QVERIFY((update.hessian * update.direction).isApprox(update.gradient, 1e-9));
    }

    void aStochasticEpochUsesEachPointOnce() {
        const auto problem = testing::loadCase("watermelon");
        const Trace trace = run(problem, {{"optimizer", "sgd"}, {"eta", 0.5}});
        std::set<Index> used;
        for (Step step = 1; step <= problem->size(); ++step) {
            const LogisticNeuron state = neuronAt(trace, step);
            const LogisticUpdate& update = *state.update;
            used.insert(update.point);
            const double error = 1 / (1 + std::exp(-update.before.valueAt(update.x))) - update.y;
            QVERIFY(state.plane.w.isApprox(update.before.w -
                                           0.5 * error * problem->x.row(update.point).transpose()));
        }
        QCOMPARE(std::ssize(used), problem->size());
    }

    void separableDataHaveNoOptimumUnlessPenalised() {
        const auto problem = testing::presetProblem("narrow-gap");
        for (const char* optimizer : {"newton", "batch", "sgd"}) {
            QCOMPARE(run(problem, {{"optimizer", optimizer}}).result().stop, StopReason::NoOptimum);
        }
        QVERIFY(!run(problem).result().classifier->mistakes(*problem).any());
        QCOMPARE(run(problem, {{"l2", 0.01}}).result().stop, StopReason::Converged);
    }

    void classesThatOnlyTouchHaveNoOptimumEither() {
        const auto problem = std::make_shared<Problem>(makeProblem(
            Matrix{{0, 0}, {2, 2}, {0, 3}, {1, 1}, {3, 0}}, Mask{{true, true, true, false, false}}));
        QCOMPARE(run(problem).result().stop, StopReason::NoOptimum);
    }

    void newtonRecoversFromASaturatedStart() {
        for (const double weight : {-5.0, -300.0, 1e4}) {
            const Trace trace =
                run(testing::loadCase("blobs"), {{"weights", std::vector{weight, weight, 3.0}}});
            QCOMPARE(trace.result().stop, StopReason::Converged);
            QVERIFY(std::abs(finalLoss(trace) - testing::expectedValue("blobs", "logistic").toDouble()) <
                    2e-9);
        }
    }

    void aHugeRateDivergesAndKeepsTheLastFiniteState() {
        for (const char* optimizer : {"batch", "sgd"}) {
            for (const Parameters& huge :
                 {Parameters{{"eta", 1e308}}, Parameters{{"eta", 100.0}, {"l2", 1.0}}}) {
                Parameters parameters = huge;
                parameters.set("optimizer", optimizer);
                const Trace trace = run(testing::loadCase("blobs"), parameters);
                QCOMPARE(trace.result().stop, StopReason::Diverged);
                QVERIFY(std::isfinite(finalLoss(trace)) &&
                        neuronAt(trace, trace.steps()).plane.w.allFinite());
            }
        }
    }

    void theProductInputSolvesXor() {
        const auto problem = testing::presetProblem("xor");
        QVERIFY(!run(problem, {{"x1x2", true}}).result().classifier->mistakes(*problem).any());
    }
};

PLANELAB_SUITE(LogisticTest)

} // namespace planelab

#include "logistic_test.moc"
