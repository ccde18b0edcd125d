#include "core/solvers/hinge.h"
#include "tests/support/awkward_problems.h"
#include "tests/support/margin_checks.h"
#include "tests/support/suite.h"

namespace planelab::testing {

class HingeTest : public QObject {
    Q_OBJECT

    /// Relative, and from z and α alone.
    static double gapOf(const Matrix& rows, double c, const HingeSolution& solution) {
        const double primal =
            solution.z.squaredNorm() / 2 + c * (1 - (rows * solution.z).array()).max(0).sum();
        const double dual = solution.alpha.sum() - (rows.transpose() * solution.alpha).squaredNorm() / 2;
        const bool feasible = solution.alpha.minCoeff() >= 0 && solution.alpha.maxCoeff() <= c;
        return feasible ? (primal - dual) / primal : 1;
    }

private slots:
    void solvesOneRowOnEitherSideOfItsKink() {
        const Matrix row{{2.0}};
        QCOMPARE(solveHinge(row, {.c = 0.1}).z[0], 0.2);
        QCOMPARE(solveHinge(row, {.c = 1}).z[0], 0.5);
        QCOMPARE(solveHinge(row, {.c = 1}).alpha[0], 0.25);
    }

    void closesTheGapWithFewUnknownsAndWithMany() {
        for (const Index unknowns : {1, 3, 8, 9, 20}) {
            for (const Index size : {5, 200, 1000}) {
                const Matrix rows = ordinaryProblem(1, size, unknowns)->x.array() + 0.5;
                for (const double c : {0.01, 100.0}) {
                    QVERIFY(gapOf(rows, c, solveHinge(rows, {.c = c})) < 1e-7);
                    QVERIFY(gapOf(rows, c, solveHinge(rows, {.c = c}, Vector::Constant(unknowns, -1e9))) <
                            1e-7);
                }
            }
        }
    }

    void copesWithEveryRowOnTheMargin() {
        Matrix rows = ordinaryProblem(2, 20'000, 3)->x.array().round();
        rows.col(2).setOnes();
        const HingeSolution solution = solveHinge(rows, {.c = 1});
        QVERIFY(isNear(solution.z, Vector{{0, 0, 1}}, 1e-12));
        QVERIFY(gapOf(rows, 1, solution) < 1e-7);
        QVERIFY(solution.iterations < 500);
    }

    void copesWithEqualRowsFromAFarStart() {
        const Matrix rows = Matrix::Ones(5000, 3);
        QVERIFY(gapOf(rows, 1, solveHinge(rows, {.c = 1}, Vector::Constant(3, 1e12))) < 1e-7);
    }

    void aStoppedSolveProvesNothing() {
        std::stop_source source;
        source.request_stop();
        const HingeSolution solution =
            solveHinge(ordinaryProblem(1, 1000)->x.array() + 1, {.stop = source.get_token()});
        QCOMPARE(solution.iterations, 0);
        QVERIFY(!provesOptimum(solution.primal, solution.dual));
    }
};

PLANELAB_SUITE(HingeTest)

} // namespace planelab::testing

#include "hinge_test.moc"
