#include "core/training/trace.h"
#include "tests/core/models/twin/twin_fixture.h"
#include "tests/support/awkward_problems.h"
#include "tests/support/suite.h"

#include <Eigen/LU>

#include <algorithm>
#include <utility>

namespace planelab::testing {

class TwinStepsTest : public QObject {
    Q_OBJECT

    static std::vector<std::shared_ptr<const TwinClassifier>> framesOf(const FitRequest& request,
                                                                       const Model& model = twinModel()) {
        const Trace trace = *Trace::record(model, request);
        std::vector<std::shared_ptr<const TwinClassifier>> frames;
        for (const ClassifierPtr& state : trace.between(0, trace.steps())) {
            frames.push_back(std::dynamic_pointer_cast<const TwinClassifier>(state));
        }
        return frames;
    }

private slots:
    void eachUpdateIsTheTextbookCoordinateStep() {
        const auto problem = loadCase("watermelon");
        const auto frames = framesOf(twinRequest(problem, 1));
        Matrix rows = Matrix::Ones(problem->size(), 3);
        rows.leftCols(2) = problem->x;
        QVERIFY(frames.size() > 10);
        for (std::size_t i = 1; i + 1 < frames.size(); ++i) {
            const TwinStep& step = frames[i]->step();
            const int plane = step.plane;
            const double side = TwinClassifier::target(plane);
            const Vector own = (problem->positive == (plane == 0)).cast<double>();
            const Matrix inverse = (rows.transpose() * own.asDiagonal() * rows).inverse();
            const Vector row = rows.row(step.alpha.point);
            QCOMPARE(step.stage, DualStage::Update);
            QVERIFY(isNear(step.curvature, row.dot(inverse * row), 1e-10));
            QVERIFY(isNear(step.margin, side * row.dot(unknownsOf(*frames[i - 1], plane)), 1e-10));
            QCOMPARE(step.alpha.after, std::clamp(step.unclipped(), 0.0, 1.0));

            Vector alpha = frames[i - 1]->multipliers(plane);
            QCOMPARE(std::exchange(alpha[step.alpha.point], step.alpha.after), step.alpha.before);
            QVERIFY(alpha == frames[i]->multipliers(plane));
            QVERIFY(frames[i]->multipliers(1 - plane) == frames[i - 1]->multipliers(1 - plane));
            const Vector pull = rows.transpose() * alpha;
            QVERIFY(isNear(unknownsOf(*frames[i], plane), side * inverse * pull, 1e-10));
            QVERIFY(isNear(frames[i]->plane(plane).dual, alpha.sum() - pull.dot(inverse * pull) / 2, 1e-9));
        }
    }

    void bothPlanesStartAtOnceAndSmallDataConverge() {
        for (const char* name :
             {"three_points", "one_each", "xor", "watermelon", "blobs", "blobs_tiny", "cross", "rings"}) {
            const auto frames = framesOf(twinRequest(loadCase(name), 0.1));
            QCOMPARE(frames[0]->step().stage, DualStage::Start);
            QCOMPARE(frames[0]->plane(0).vanishing, Vanishing::NotStarted);
            QVERIFY(frames[1]->step().plane == 0 && frames[2]->step().plane == 1);
            QVERIFY2(frames.back()->step().stage == DualStage::Exact, name);
        }
    }

    void theDualNeverFallsAndTheLastFrameIsTheFit() {
        for (Seed seed = 0; seed < 150; ++seed) {
            const FitRequest request =
                twinRequest(awkwardProblem(seed, 20), seed % 2 == 0 ? 0.1 : 5,
                            {{"kernel", seed % 5 == 0 ? "rbf" : "linear"}, {"max-steps", 100.0}});
            const auto frames = framesOf(request);
            const auto exact = convergedState<TwinClassifier>(twinModel(), request);
            for (const int plane : {0, 1}) {
                QVERIFY(std::ranges::is_sorted(frames, {},
                                               [&](const auto& frame) { return frame->plane(plane).dual; }));
                QVERIFY(frames.back()->planes()[plane].plane == exact->planes()[plane].plane);
                QVERIFY(frames.back()->plane(plane).alpha == exact->plane(plane).alpha);
            }
        }
    }

    void partnersKeepTheirPointsOnTheMargin() {
        const auto problem = loadCase("collinear");
        const auto frames = framesOf(twinRequest(problem, 1));
        int partners = 0;
        for (std::size_t i = 1; i + 1 < frames.size(); ++i) {
            const TwinStep& step = frames[i]->step();
            const Vector values = frames[i]->plane(step.plane).surface.values(problem->x);
            Vector alpha = frames[i - 1]->multipliers(step.plane);
            alpha[step.alpha.point] = step.alpha.after;
            for (const MultiplierChange& partner : step.partners) {
                QVERIFY(isNear(values[partner.point], TwinClassifier::target(step.plane), 1e-8));
                alpha[partner.point] = partner.after;
                ++partners;
            }
            QVERIFY(alpha == frames[i]->multipliers(step.plane));
            QVERIFY(frames[i]->residuals(step.plane).weights < 1e-6);
        }
        QVERIFY(partners > 0);
        QCOMPARE(frames.back()->step().stage, DualStage::Exact);
    }

    void aSpentBudgetEndsInAJump() {
        const auto frames = framesOf(twinRequest(loadCase("blobs"), 1, {{"max-steps", 5.0}}));
        QCOMPARE(frames.size(), 6U);
        QCOMPARE(frames.back()->step().stage, DualStage::Jump);
        QVERIFY(frames[4]->residuals(0).slackSlackness > 0.01);
        QVERIFY(frames[4]->residuals(0).weights < 1e-10);
    }

    void leastSquaresTakesOneStep() {
        const auto frames = framesOf(twinRequest(loadCase("blobs"), 1), leastSquaresTwinModel());
        QCOMPARE(frames.size(), 2U);
        QCOMPARE(frames.back()->step().stage, DualStage::Exact);
    }
};

PLANELAB_SUITE(TwinStepsTest)

} // namespace planelab::testing

#include "twin_steps_test.moc"
