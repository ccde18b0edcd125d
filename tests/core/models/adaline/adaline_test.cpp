#include "core/models/adaline/adaline.h"
#include "core/training/trace.h"
#include "tests/support/awkward_problems.h"
#include "tests/support/cases.h"
#include "tests/support/suite.h"

#include <Eigen/QR>

namespace planelab {

class AdalineTest : public QObject {
    Q_OBJECT

    static Trace traceOf(const std::shared_ptr<const Problem>& problem, const Parameters& parameters) {
        return *Trace::record(adalineModel(), testing::requestFor(adalineModel(), problem, parameters));
    }

private slots:
    /// (3, 3) and (4, 3) are positive and (1, 1) is not, so the mean of y(x, 1) is (2, 5/3, 1/3).
    void aBatchStepAgreesWithPencilAndPaper() {
        const Trace trace =
            traceOf(testing::loadCase("three_points"), {{"optimizer", "batch"}, {"eta", 0.03}});
        const Hyperplane plane = trace.at(1)->planes().front().plane;
        QVERIFY(plane.w.isApprox(Point2(0.06, 0.05)));
        QCOMPARE(plane.b, 0.01);
        QCOMPARE(trace.at(0)->planes().front().objective, 0.5);
    }

    void eachStepIsTheDeltaRuleAndReportsTheTrueLoss() {
        const auto problem = testing::ordinaryProblem(3, 25, 4);
        const Vector y = 2 * problem->positive.cast<double>() - 1;
        const Trace trace = traceOf(problem, {{"eta", 0.02}, {"max-steps", 80.0}});
        QCOMPARE(trace.steps(), 80);
        Hyperplane own{Vector::Zero(4)};
        for (Step step = 1; step <= trace.steps(); ++step) {
            const Index point = trace.summaries()[step].point;
            const double error = y[point] - problem->x.row(point).dot(own.w) - own.b;
            own = {own.w + 0.02 * error * problem->x.row(point).transpose(), own.b + 0.02 * error};
            const PlaneReport report = trace.at(step)->planes().front();
            QVERIFY(report.plane.w.isApprox(own.w));
            QVERIFY(std::abs(report.objective - (y - own.values(problem->x)).squaredNorm() / 50) < 1e-12);
        }
    }

    void batchDescentEndsAtTheLeastSquaresPlane() {
        for (Seed seed = 1; seed <= 10; ++seed) {
            const auto problem = testing::ordinaryProblem(seed, 40, 3);
            Matrix rows(40, 4);
            rows << problem->x, Vector::Ones(40);
            const Vector best = rows.householderQr().solve(Vector(2 * problem->positive.cast<double>() - 1));
            const Fit fit = traceOf(problem, {{"optimizer", "batch"}}).result();
            const auto& state = dynamic_cast<const Adaline&>(*fit.classifier);
            QCOMPARE(fit.stop, StopReason::Converged);
            QVERIFY((state.plane.w - best.head(3)).norm() < 1e-3);
            QVERIFY((state.leastSquares.w - best.head(3)).norm() < 1e-9);
            QVERIFY(std::abs(state.leastSquares.b - best[3]) < 1e-9);
        }
    }

    void tooLargeARateDiverges() {
        const Fit fit = traceOf(testing::loadCase("blobs"), {{"eta", 50.0}}).result();
        QCOMPARE(fit.stop, StopReason::Diverged);
        QVERIFY(fit.classifier->planes().front().plane.w.allFinite());
    }
};

PLANELAB_SUITE(AdalineTest)

} // namespace planelab

#include "adaline_test.moc"
