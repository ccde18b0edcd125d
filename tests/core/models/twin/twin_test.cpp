#include "tests/core/models/twin/twin_fixture.h"
#include "tests/support/awkward_problems.h"
#include "tests/support/shapes.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <rapidcheck.h>

#include <cmath>
#include <utility>

namespace planelab::testing {

class TwinTest : public QObject {
    Q_OBJECT

private slots:
    void reachesTheReferenceObjectives_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<double>("c");
        for (const char* name :
             {"three_points", "one_each", "xor", "watermelon", "blobs", "blobs_offset", "blobs_tiny",
              "collinear", "opposite_duplicates", "cross", "rings", "decimal_ties"}) {
            for (const double c : {0.1, 1.0, 10.0}) {
                QTest::addRow("%s c=%g", name, c) << QString(name) << c;
            }
        }
    }

    void reachesTheReferenceObjectives() {
        QFETCH(QString, name);
        QFETCH(double, c);
        const QJsonArray expected = expectedValue(name, QString("twin c=%1").arg(c)).toArray();
        QCOMPARE(expected.size(), 2);
        const auto twin = fitTwin(loadCase(name), c);
        for (const int plane : {0, 1}) {
            QVERIFY(isNear(twin->plane(plane).primal(), expected[plane].toDouble(), 1e-6));
            QVERIFY(isNear(optimalityOf(*twin, plane).objective, expected[plane].toDouble(), 1e-6));
        }
    }

    void findsTheReferencePlanes() {
        for (const char* name : {"watermelon", "blobs", "cross"}) {
            const auto twin = fitTwin(loadCase(name), 1);
            for (const int plane : {0, 1}) {
                const QJsonValue u = expectedValue(name, "twin c=1 planes (w1, w2, b)")[plane];
                const Vector expected{{u[0].toDouble(), u[1].toDouble(), u[2].toDouble()}};
                QVERIFY2(isNear(unknownsOf(*twin, plane), expected, 1e-6), name);
            }
        }
    }

    void meetsTheKktConditionsOnAwkwardData() {
        for (Seed seed = 0; seed < 1500; ++seed) {
            const double c = std::pow(10, static_cast<int>(seed % 6) - 3);
            const auto twin = fitTwin(awkwardProblem(seed), c, {{"ridge", seed % 5 == 0 ? 0.01 : 0.0}});
            for (const int plane : {0, 1}) {
                const Optimality check = optimalityOf(*twin, plane);
                QVERIFY2(check.violation < 1e-5,
                         qPrintable(QString("%1: %2").arg(seed).arg(check.violation)));
                QVERIFY2(isNear(twin->plane(plane).primal(), check.objective, 1e-6),
                         qPrintable(QString::number(seed)));
            }
        }
    }

    void meetsTheKktConditionsOnLargeDataFromAnyStart() {
        ClassifierPtr earlier;
        for (const Shape& shape : shapes()) {
            FitRequest request = twinRequest(shapedProblem(shape, shape.dimension > 2 ? 1500 : 6000), 1);
            const auto cold = convergedState<TwinClassifier>(twinModel(), request);
            request.warmStart = std::exchange(earlier, cold);
            const auto warm = convergedState<TwinClassifier>(twinModel(), request);
            for (const int plane : {0, 1}) {
                QVERIFY2(optimalityOf(*cold, plane).violation < 1e-7, shape.id.data());
                QVERIFY2(isNear(unknownsOf(*warm, plane), unknownsOf(*cold, plane), 1e-7), shape.id.data());
            }
        }
    }

    void aWarmStartSavesIterations() {
        FitRequest request = twinRequest(ordinaryProblem(3, 5000), 3);
        const Fit cold = *twinModel().fit(request);
        request.warmStart = cold.classifier;
        QVERIFY(4 * twinModel().fit(request)->steps < cold.steps);
    }

    void planesMoveWithTheData() {
        QVERIFY(rc::check([](Seed seed) {
            // From three points up, so that classes of one and two points are among them.
            const auto problem = ordinaryProblem(seed, 3 + seed % 12);
            Random random(seed);
            const double angle = random.uniform(0, 7);
            const double zoom = std::pow(10, random.uniform(-6, 6));
            const Matrix turn{{std::cos(angle), std::sin(angle)}, {-std::sin(angle), std::cos(angle)}};
            const auto moved = [&](const Matrix& x) -> Matrix { return zoom * ((x * turn).array() + 100); };
            const auto before = fitTwin(problem, 0.5);
            const auto after =
                fitTwin(std::make_shared<Problem>(makeProblem(moved(problem->x), problem->positive)), 0.5);
            const Matrix probes = Grid{.xCount = 3, .yCount = 3}.nodes();
            for (const int plane : {0, 1}) {
                RC_ASSERT(isNear(after->plane(plane).surface.values(moved(probes)),
                                 before->plane(plane).surface.values(probes), 1e-6));
            }
        }));
    }

    void aLonePointTakesTheFlattestPlaneThroughIt() {
        const auto twin = fitTwin(problemOf(Matrix{{1, 1}, {3, 1}}, 1), 0.1);
        QVERIFY(twin->plane(0).singular);
        QVERIFY(isNear(unknownsOf(*twin, 0), Vector{{-0.5, 0, 0.5}}, 1e-12));
        QVERIFY(isNear(unknownsOf(*twin, 1), Vector{{-0.5, 0, 1.5}}, 1e-12));
        QCOMPARE(twin->plane(0).surface.plane.w[1], 0);
    }

    void aTieIsPositive() {
        for (const Matrix& x : {Matrix{{0.1, 0.3}, {0.7, 0.9}}, Matrix{{0.7, 0.9}, {0.1, 0.3}}}) {
            QVERIFY(
                fitTwin(problemOf(x, 1), 0.1)->predict(Matrix{{0.4, 0.6}, {0.1, 0.9}, {1.3, -0.3}}).all());
        }
    }

    void aVanishedPlaneIsExactlyZeroAndSaysWhy() {
        for (const char* name : {"xor", "rings"}) {
            for (const double c : {0.1, 10.0}) {
                const auto twin = fitTwin(loadCase(name), c);
                for (const int plane : {0, 1}) {
                    QVERIFY(twin->planes()[plane].plane.vanished());
                    QCOMPARE(twin->plane(plane).vanishing, Vanishing::SameCentre);
                }
                QCOMPARE(twin->decidingRule(), DistanceRule::Raw);
                QVERIFY(twin->predict(twin->problem().x).all());
            }
        }
    }

    void aSurroundedClassLosesItsPlaneOnlyAtLargeC() {
        const auto problem = problemOf(Matrix{{1, 0}, {1.2, 0.3}, {0.8, 0.2}, {4, 0}, {-4, 3}, {-4, -3}}, 3);
        QCOMPARE(fitTwin(problem, 0.1)->plane(0).vanishing, Vanishing::None);
        const auto twin = fitTwin(problem, 10);
        QCOMPARE(twin->plane(0).vanishing, Vanishing::Surrounded);
        QVERIFY(twin->distances(0, problem->x, DistanceRule::Perpendicular).array().isInf().all());
        QVERIFY(!twin->predict(problem->x).any());
        QVERIFY(twin->claims(problem->x).allFinite());
    }

    void theNearerPlaneDecidesUnderEitherRule() {
        const Matrix probes = Grid{.xCount = 30, .yCount = 30}.nodes();
        const auto perpendicular = fitTwin(loadCase("cross"), 0.1);
        const auto raw = fitTwin(loadCase("cross"), 0.1, {{"distance", "raw"}});
        const Hyperplane first = raw->planes()[0].plane;
        const Hyperplane second = raw->planes()[1].plane;
        const Eigen::ArrayXd toFirst = first.values(probes).cwiseAbs();
        const Eigen::ArrayXd toSecond = second.values(probes).cwiseAbs();
        QVERIFY((raw->predict(probes) == (toFirst <= toSecond)).all());
        QVERIFY((perpendicular->predict(probes) == (toFirst / first.w.norm() <= toSecond / second.w.norm()))
                    .all());
        QVERIFY((raw->predict(probes) != perpendicular->predict(probes)).any());
        QVERIFY(isNear(perpendicular->claims(probes), Vector(-toFirst / first.w.norm()), 1e-12));
    }

    void reportsItsTermsAndResiduals() {
        const auto twin = fitTwin(loadCase("blobs"), 1, {{"ridge", 0.5}});
        for (const int plane : {0, 1}) {
            const TwinPlane& fitted = twin->plane(plane);
            QVERIFY(isNear(fitted.slackTerm, twin->slacks(plane).sum(), 1e-12));
            QVERIFY(isNear(fitted.ridgeTerm, 0.25 * unknownsOf(*twin, plane).squaredNorm(), 1e-12));
            QVERIFY(isNear(fitted.dual, fitted.primal(), 1e-10));
            QVERIFY(((twin->slacks(plane).array() > 1e-9) == (twin->multipliers(plane).array() == 1)).all());
            const KktResiduals kkt = twin->residuals(plane);
            QVERIFY(kkt.weights + kkt.bias + kkt.marginSlackness + kkt.slackSlackness < 1e-10);
        }
    }

    void refusesValuesThatWouldOverflow() {
        QVERIFY(!twinModel().fit(twinRequest(problemOf(Matrix{{1e300, 0}, {-1e300, 1}}, 1), 1)));
    }
};

PLANELAB_SUITE(TwinTest)

} // namespace planelab::testing

#include "twin_test.moc"
