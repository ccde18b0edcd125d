#include "core/data/presets.h"
#include "core/models/perceptron/perceptron.h"
#include "core/training/trace.h"
#include "tests/support/cases.h"
#include "tests/support/suite.h"

#include <QJsonArray>

namespace planelab {
namespace {

using namespace std::string_literals;
using testing::loadCase;
using testing::presetProblem;

Parameters textbook(const Parameters& changes = {}) {
    Parameters parameters{{"convention", "signed"s}, {"order", "first"s}, {"init", "zero"s}, {"eta", 1.0}};
    for (const auto& [key, value] : changes.values) {
        parameters.set(key, value);
    }
    return parameters;
}

Result<Trace> runPerceptron(std::shared_ptr<const Problem> problem, const Parameters& parameters = {},
                            Seed seed = 1) {
    return Trace::record(perceptronModel(),
                         testing::requestFor(perceptronModel(), std::move(problem), parameters, seed));
}

Perceptron perceptronAt(const Trace& trace, Step step) {
    return dynamic_cast<const Perceptron&>(*trace.at(step));
}

/// One row an update: the point's number, w₁, w₂ and b.
Matrix updateTable(const Trace& trace) {
    Matrix table(trace.steps(), 4);
    for (Step step = 1; step <= trace.steps(); ++step) {
        const Perceptron state = perceptronAt(trace, step);
        table.row(step - 1) << static_cast<double>(state.update->point + 1), state.plane.w.transpose(),
            state.plane.b;
    }
    return table;
}

} // namespace

class PerceptronTest : public QObject {
    Q_OBJECT

private slots:
    void followsTheTextbookTrace() {
        const Trace trace = *runPerceptron(presetProblem("three-points"), textbook());
        QCOMPARE(trace.steps(), 7);
        QVERIFY(updateTable(trace) == (Matrix{{1, 3, 3, 1},
                                              {3, 2, 2, 0},
                                              {3, 1, 1, -1},
                                              {3, 0, 0, -2},
                                              {1, 3, 3, -1},
                                              {3, 2, 2, -2},
                                              {3, 1, 1, -3}}));
        QCOMPARE(trace.result().stop, StopReason::Converged);
        QVERIFY(perceptronAt(trace, 4).plane.vanished());
    }

    void reportsAnUpdatesArithmetic() {
        const Trace trace = *runPerceptron(presetProblem("three-points"), textbook());
        const PerceptronUpdate update = *perceptronAt(trace, 2).update;
        QCOMPARE(std::tuple(update.y, update.predicted, update.factor), std::tuple(-1, 1, -1));
        QCOMPARE(update.score, 7.0);
        QCOMPARE(perceptronAt(trace, 1).loss, 7.0);
        QCOMPARE(perceptronAt(trace, 1).mistakeCount, 1);
        QVERIFY(update.before == (Hyperplane{Point2(3, 3), 1}));
        QCOMPARE(perceptronAt(trace, 2).loss, 4.0);
    }

    void zeroLossIsNotConvergence() {
        const Perceptron start = perceptronAt(*runPerceptron(presetProblem("three-points"), textbook()), 0);
        QCOMPARE(start.loss, 0.0);
        QCOMPARE(start.mistakeCount, 3);
    }

    void followsPicksAndThenTheOrder() {
        const auto problem = presetProblem("three-points");
        const std::vector<double> picks{1, 3, 3, 3, 2, 3, 3, 3, 1, 3, 3};
        const Trace whole = *runPerceptron(problem, textbook({{"picks", picks}}));
        QCOMPARE(whole.steps(), 11);
        QVERIFY(perceptronAt(whole, 11).plane == (Hyperplane{Point2(2, 1), -5}));
        const Trace begun = *runPerceptron(problem, textbook({{"picks", std::vector{2.0}}}));
        QVERIFY(perceptronAt(begun, 1).update->picked && !perceptronAt(begun, 2).update->picked);
        QCOMPARE(begun.result().stop, StopReason::Converged);
    }

    void refusesImpossiblePicks() {
        const auto problem = presetProblem("three-points");
        QCOMPARE(runPerceptron(problem, textbook({{"picks", std::vector{1.0, 2.0}}})).error().arguments,
                 (std::vector{"2"s, "2"s}));
        QCOMPARE(runPerceptron(problem, textbook({{"picks", std::vector{4.0}}})).error().arguments,
                 (std::vector{"1"s, "4"s}));
    }

    void picksCountDatasetRows() {
        Problem problem = *presetProblem("three-points");
        problem.rows = {2, 5, 9};
        const Trace trace =
            *runPerceptron(std::make_shared<Problem>(problem), textbook({{"picks", std::vector{6.0}}}));
        QCOMPARE(trace.summaries()[1].point, 1);
    }

    void tiesFollowPencilAndPaper() {
        const QJsonArray expected =
            testing::expectedValue("decimal_ties", "perceptron signed first zero eta=0.1 (point, w1, w2, b)")
                .toArray();
        const Matrix table = updateTable(*runPerceptron(loadCase("decimal_ties"), textbook({{"eta", 0.1}})));
        QCOMPARE(table.rows(), expected.size());
        for (Index i = 0; i < table.size(); ++i) {
            QVERIFY(table(i / 4, i % 4) == expected[i / 4][i % 4].toDouble());
        }
    }

    void conventionsDifferOnlyOnTheLine() {
        Parameters parameters{{"weights", std::vector{1.0, 1.0, -2.0}}};
        QCOMPARE(runPerceptron(presetProblem("and"), parameters)->steps(), 0);
        parameters.set("convention", "signed"s);
        QCOMPARE(perceptronAt(*runPerceptron(presetProblem("and"), parameters), 0).mistakeCount, 1);
    }

    void textbookGatesNeedNoTraining() {
        QCOMPARE(runPerceptron(presetProblem("or"), {{"weights", std::vector{1.0, 1.0, -0.5}}})->steps(), 0);
        QCOMPARE(runPerceptron(presetProblem("not"), {{"weights", std::vector{-0.6, 0.0, 0.5}}})->steps(), 0);
        QVERIFY(!runPerceptron(presetProblem("or"), {{"weights", std::vector{1.0, 1.0}}}));
    }

    void keepsThePocketOnInseparableData() {
        const auto problem = loadCase("watermelon");
        const Trace trace = *runPerceptron(problem);
        QCOMPARE(trace.result().stop, StopReason::NotSeparable);
        QCOMPARE(trace.steps(), 1000);
        const auto best = std::ranges::min_element(trace.summaries(), {},
                                                   [](const StepSummary& step) { return step.measures[1]; });
        const Pocket pocket = perceptronAt(trace, 1000).pocket;
        QCOMPARE(pocket.step, best - trace.summaries().begin());
        QVERIFY(pocket.plane == perceptronAt(trace, pocket.step).plane);
        QCOMPARE(pocket.mistakes, trace.at(pocket.step)->mistakes(*problem).count());
    }

    void aCapOnSeparableDataIsAStepLimit() {
        QCOMPARE(runPerceptron(presetProblem("three-points"), textbook({{"max-steps", 6.0}}))->result().stop,
                 StopReason::StepLimit);
    }

    void defaultsConvergeOnSeparablePresets() {
        for (const char* id : {"blobs", "narrow-gap", "and", "or", "not", "three-points"}) {
            for (Seed seed = 1; seed <= 10; ++seed) {
                QCOMPARE(runPerceptron(presetProblem(id), {}, seed)->result().stop, StopReason::Converged);
            }
        }
    }

    void squaredInputsSolveTheRings() {
        const auto rings = presetProblem("rings");
        QCOMPARE(runPerceptron(rings)->result().stop, StopReason::NotSeparable);
        const Fit fit = runPerceptron(rings, {{"x1-squared", true}, {"x2-squared", true}})->result();
        QCOMPARE(fit.stop, StopReason::Converged);
        QVERIFY(fit.classifier->curved() && !fit.classifier->mistakes(*rings).any());
    }

    void talliesLargeDataAsAPlainScanDoes() {
        const auto problem = presetProblem("overlap", 5000);
        for (const auto& order : {"random"s, "first"s, "cyclic"s}) {
            const Trace trace = *runPerceptron(problem, {{"order", order}, {"max-steps", 12.0}});
            for (Step step = 0; step < trace.steps(); ++step) {
                const Perceptron state = perceptronAt(trace, step);
                const Mask wrong = state.mistakes(*problem);
                QCOMPARE(state.mistakeCount, wrong.count());
                QCOMPARE(state.loss, wrong.select(state.scores(problem->x).cwiseAbs(), 0).sum());
                QVERIFY(wrong[trace.summaries()[step + 1].point]);
            }
        }
    }
};

PLANELAB_SUITE(PerceptronTest)

} // namespace planelab

#include "perceptron_test.moc"
