#include "core/geometry/convex_hull.h"
#include "core/geometry/separability.h"
#include "tests/support/awkward_problems.h"
#include "tests/support/cases.h"
#include "tests/support/shapes.h"
#include "tests/support/suite.h"

namespace planelab {

class SeparabilityTest : public QObject {
    Q_OBJECT

    /// Exact for small whole numbers: disjoint hulls part along or across the join of two points.
    static bool separableByTrial(const Matrix& x, const Mask& positive) {
        for (Index pair = 0; pair < x.rows() * x.rows(); ++pair) {
            const Point2 join = x.row(pair / x.rows()) - x.row(pair % x.rows());
            for (const Point2& axis : {join, Point2(-join.y(), join.x())}) {
                const Eigen::ArrayXd along = x * axis;
                if (positive.select(along, 1e9).minCoeff() > positive.select(-1e9, along).maxCoeff()) {
                    return true;
                }
            }
        }
        return false;
    }

    static bool separates(const Hyperplane& plane, const Problem& problem) {
        const Eigen::ArrayXd scores = plane.values(problem.x);
        return (problem.positive.select(scores, -scores) > 0).all();
    }

private slots:
    void agreesWithExactTrialsAtAnyOffsetAndScale() {
        Random random(1);
        int separable = 0;
        for (int trial = 0; trial < 600; ++trial) {
            const Index size = 2 + random.below(6);
            const Matrix x =
                Matrix::NullaryExpr(size, 2, [&] { return static_cast<double>(random.below(4)); });
            const Mask positive = Eigen::ArrayXi::LinSpaced(size, 0, static_cast<int>(size) - 1) <=
                                  static_cast<int>(random.below(size - 1));
            const bool expected = separableByTrial(x, positive);
            separable += expected ? 1 : 0;
            for (const Matrix& shown :
                 {x, Matrix(x / 10), Matrix((x.array() + 1e9) / 1000), Matrix(x / 1e9)}) {
                QCOMPARE(decideSeparability(shown, positive)->separable(), expected);
            }
        }
        QVERIFY(separable > 100 && separable < 500);
    }

    void seesTheNarrowestGapThatThreeDecimalsAllow() {
        // The third point misses the segment between the first two by 7e-6 of a thousandth.
        Matrix x{{0, 0}, {100, 100.001}, {99.999, 100}, {0, 50}};
        const Mask positive{{true, true, false, false}};
        QVERIFY(decideSeparability(x, positive)->separable());
        x.row(2) << 0.001, 0.001;
        QVERIFY(!decideSeparability(x, positive)->separable());
    }

    void provesEachVerdict() {
        for (Seed seed = 0; seed < 400; ++seed) {
            const auto problem = testing::awkwardProblem(seed);
            const Separability verdict = *decideSeparability(problem->x, problem->positive);
            if (verdict.separable()) {
                QVERIFY2(separates(*verdict.separator, *problem), qPrintable(QString::number(seed)));
            } else {
                QVERIFY(verdict.sharedPoint.allFinite());
            }
        }
    }

    void xorsHullsCrossInTheMiddle() {
        const auto problem = testing::presetProblem("xor");
        QVERIFY(decideSeparability(problem->x, problem->positive)->sharedPoint.isApprox(Point2(0.5, 0.5)));
    }

    void onePointAmongThousandsDecides() {
        for (const Index dimension : {1, 2, 20}) {
            Problem problem = *testing::shapedProblem({.distance = 12, .dimension = dimension}, 5000);
            QVERIFY(separates(*decideSeparability(problem.x, problem.positive)->separator, problem));
            const Vector weights = problem.positive.cast<double>();
            const Index stray = std::ranges::find(problem.positive, false) - problem.positive.begin();
            problem.x.row(stray) = weights.transpose() * problem.x / weights.sum();
            QVERIFY(!decideSeparability(problem.x, problem.positive)->separable());
        }
    }

    void hullsHoldEveryPointOfTheirClass() {
        const auto problem = testing::presetProblem("overlap", 3000);
        const std::vector<Point2> hull = convexHull(problem->x, problem->positive);
        for (std::size_t k = 0; k < hull.size(); ++k) {
            const Point2 edge = hull[(k + 1) % hull.size()] - hull[k];
            const Point2 inwards(-edge.y(), edge.x());
            const Eigen::ArrayXd depth = Hyperplane{inwards, -inwards.dot(hull[k])}.values(problem->x);
            QVERIFY(std::abs(problem->positive.select(depth, 1).minCoeff()) < 1e-12);
        }
        QVERIFY(hull.size() > 5);
        const Mask all = Mask::Constant(3, true);
        QCOMPARE(convexHull(Matrix{{0, 0}, {2, 2}, {1, 1}}, all).size(), 2);
        QCOMPARE(convexHull(Matrix::Ones(3, 2), all).size(), 1);
    }
};

PLANELAB_SUITE(SeparabilityTest)

} // namespace planelab

#include "separability_test.moc"
