#include "core/models/perceptron/novikoff.h"
#include "core/models/perceptron/perceptron_trainer.h"
#include "core/training/trace.h"
#include "tests/support/cases.h"
#include "tests/support/suite.h"

namespace planelab {

class PerceptronTheoryTest : public QObject {
    Q_OBJECT

    static Trace fromZero(const std::shared_ptr<const Problem>& problem, const char* order, double eta = 1) {
        return *Trace::record(
            perceptronModel(),
            testing::requestFor(
                perceptronModel(), problem,
                {{"convention", "signed"}, {"order", order}, {"init", "zero"}, {"eta", eta}}));
    }

    static std::optional<Cycle> cycleOf(const Trace& trace) {
        return dynamic_cast<const PerceptronTrainer&>(*trace.resume(0)).findCycle(trace.steps());
    }

private slots:
    void theTextbooksGramMatrixAndAlpha() {
        const auto problem = testing::presetProblem("three-points");
        const Matrix gram =
            Matrix::NullaryExpr(3, 3, [&](Index i, Index j) { return gramEntry(*problem, i, j); });
        QVERIFY(gram == (Matrix{{18, 21, 6}, {21, 25, 7}, {6, 7, 2}}));
        QVERIFY(fromZero(problem, "first").result().classifier->planes()[0].alpha == Vector({{2, 0, 5}}));
    }

    void theDualFormTakesThePrimalsSteps() {
        for (const char* name : {"three_points", "decimal_ties", "watermelon", "xor"}) {
            const auto problem = testing::loadCase(name);
            const Trace primal = fromZero(problem, "first", 0.1);
            DualForm dual{.eta = 0.1};
            for (Step step = 1; step <= std::min<Step>(primal.steps(), 300); ++step) {
                Index point = 0;
                while (
                    !isMistake(Convention::Signed, problem->positive[point], dual.score(*problem, point))) {
                    ++point;
                }
                dual.countUpdate(point);
                QCOMPARE(primal.summaries()[step].point, point);
                QVERIFY(primal.at(step)->planes()[0].plane.b == dual.bias(*problem));
            }
        }
    }

    void theTextbooksBoundIs117() {
        const Novikoff theorem = *novikoffOf(*testing::presetProblem("three-points"));
        QCOMPARE(theorem.radius * theorem.radius, 26.0);
        QCOMPARE(theorem.margin * theorem.margin, 2.0 / 9);
        QCOMPARE(theorem.bound(), 117.0);
        QCOMPARE(theorem.farthest, 1);
        QVERIFY(!novikoffOf(*testing::presetProblem("xor")));
    }

    void runsStayWithinTheBoundAndNoDirectionBeatsItsMargin() {
        for (Seed seed = 1; seed <= 20; ++seed) {
            const auto problem = testing::presetProblem(seed % 2 == 0 ? "blobs" : "narrow-gap", 0, seed);
            const Novikoff theorem = *novikoffOf(*problem);
            QVERIFY(static_cast<double>(fromZero(problem, "random").steps()) <= theorem.bound());
            Random random(seed);
            for (int trial = 0; trial < 50; ++trial) {
                const Hyperplane nearby{theorem.best.w + 1e-3 * Point2(random.normal(), random.normal()),
                                        theorem.best.b};
                const Eigen::ArrayXd scores =
                    nearby.values(problem->x) / std::hypot(nearby.w.norm(), nearby.b);
                QVERIFY(problem->positive.select(scores, -scores).minCoeff() <= theorem.margin);
            }
        }
    }

    void aFixedOrderCyclesOnXor() {
        const auto problem = testing::presetProblem("xor");
        for (const char* order : {"first", "cyclic"}) {
            const Trace trace = fromZero(problem, order);
            const Cycle cycle = *cycleOf(trace);
            QVERIFY(cycle.length > 1);
            for (Step step = cycle.start; step < cycle.start + 40; ++step) {
                QVERIFY(trace.at(step)->planes()[0].plane ==
                        trace.at(step + cycle.length)->planes()[0].plane);
            }
        }
        QVERIFY(!cycleOf(fromZero(problem, "random")));
        QVERIFY(!cycleOf(fromZero(testing::presetProblem("and"), "first")));
    }
};

PLANELAB_SUITE(PerceptronTheoryTest)

} // namespace planelab

#include "perceptron_theory_test.moc"
