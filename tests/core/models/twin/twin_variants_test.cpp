#include "core/evaluation/tuning.h"
#include "core/models/svm/svm_model.h"
#include "tests/core/models/twin/twin_fixture.h"
#include "tests/support/awkward_problems.h"
#include "tests/support/suite.h"

#include <Eigen/Cholesky>

#include <cmath>

namespace planelab::testing {

class TwinVariantsTest : public QObject {
    Q_OBJECT

private slots:
    void rbfReachesTheReferenceObjectives() {
        for (const char* name : {"watermelon", "blobs", "cross"}) {
            const auto twin = fitTwin(loadCase(name), 1, {{"kernel", "rbf"}, {"gamma", 1.0}});
            for (const int plane : {0, 1}) {
                const double expected =
                    expectedValue(name, "twin rbf gamma=1 ridge=0.01 c=1")[plane].toDouble();
                QVERIFY2(isNear(twin->plane(plane).primal(), expected, 1e-5), name);
                QVERIFY2(isNear(optimalityOf(*twin, plane).objective, expected, 1e-5), name);
            }
        }
    }

    void kernelsMeetTheKktConditionsOfTheWholeMatrix() {
        for (Seed seed = 0; seed < 40; ++seed) {
            const bool rbf = seed % 2 == 0;
            const auto problem =
                rbf && seed > 0 ? awkwardProblem(seed) : ordinaryProblem(seed, seed < 2 ? 300 : 30);
            const auto twin = fitTwin(problem, std::pow(10, static_cast<int>(seed % 5) - 2),
                                      {{"kernel", rbf ? "rbf" : "poly"}});
            for (const int plane : {0, 1}) {
                const Optimality check = optimalityOf(*twin, plane);
                QVERIFY2(check.violation < 1e-4, qPrintable(QString::number(seed)));
                QVERIFY(isNear(twin->plane(plane).primal(), check.objective, 1e-4));
            }
        }
    }

    void surfacesAndDistancesFollowTheReportedCoefficients() {
        const auto problem = loadCase("blobs");
        const Grid grid{.xCount = 9, .yCount = 7};
        for (const char* id : {"rbf", "poly"}) {
            const auto twin = fitTwin(problem, 1, {{"kernel", id}});
            QVERIFY(twin->curved());
            const std::vector<Matrix> surfaces = twin->surfaces(grid);
            QVERIFY(isNear(surfaces[0].reshaped(), twin->scores(grid.nodes()), 1e-8));
            for (const int plane : {0, 1}) {
                const Surface& surface = twin->plane(plane).surface;
                const Vector& w = surface.plane.w;
                const Vector values =
                    surface.plane.values(designMatrix(surface.kernel(), grid.nodes(), problem->x));
                QVERIFY(isNear(surfaces[1 + plane].reshaped(), values, 1e-3));
                QVERIFY(isNear(surface.norm,
                               std::sqrt(w.dot(designMatrix(surface.kernel(), problem->x, problem->x) * w)),
                               1e-5));
            }
        }
    }

    void gammaFollowsTheScaleOfTheData() {
        const auto problem = problemOf(Matrix{{0, 0}, {2, 4}}, 1);
        QCOMPARE(fitTwin(problem, 1, {{"kernel", "rbf"}})->plane(0).surface.kernel().gamma, 0.2);
        QCOMPARE(twinModel().tuningValues(*findParameter(twinModel().parameters(), "gamma"), *problem)[2],
                 0.2);
    }

    void leastSquaresIsItsClosedForm() {
        const auto problem = loadCase("watermelon");
        for (const char* id : {"linear", "rbf"}) {
            const double ridge = id == std::string("rbf") ? 0.01 : 0;
            const auto twin = fitTwin(problem, 2, {{"kernel", id}}, leastSquaresTwinModel());
            Matrix rows = designMatrix(twin->plane(0).surface.kernel(), problem->x, problem->x);
            rows.conservativeResize(Eigen::NoChange, rows.cols() + 1);
            rows.rightCols(1).setOnes();
            for (const int plane : {0, 1}) {
                const Vector other = (problem->positive == (plane == 1)).cast<double>();
                Matrix system = rows.transpose() * (Vector(other.array() + 1).asDiagonal() * rows);
                system.diagonal().array() += ridge;
                const Vector expected =
                    system.llt().solve(2 * TwinClassifier::target(plane) * rows.transpose() * other);
                QVERIFY(isNear(unknownsOf(*twin, plane), expected, 1e-4));
                QVERIFY(isNear(twin->plane(plane).slackTerm, twin->slacks(plane).squaredNorm(), 1e-9));
                QVERIFY(twin->residuals(plane).weights < 1e-9);
            }
        }
    }

    void leastSquaresIsStationaryOnAwkwardData() {
        for (Seed seed = 0; seed < 300; ++seed) {
            const auto twin = fitTwin(awkwardProblem(seed), 0.5, {}, leastSquaresTwinModel());
            QVERIFY2(twin->residuals(0).bias < 1e-6, qPrintable(QString::number(seed)));
        }
        QVERIFY(fitTwin(loadCase("xor"), 1, {}, leastSquaresTwinModel())->planes()[0].plane.vanished());
    }

    void aSweepPredictsAsSeparateFitsDo() {
        const Sweep sweep{{"c1", {0.03, 0.5, 8}}, {"c2", {0.1, 2}}};
        const Matrix unseen = ordinaryProblem(9, 100)->x;
        for (const Model* model : {&twinModel(), &leastSquaresTwinModel()}) {
            for (const char* id : {"linear", "rbf"}) {
                const FitRequest request = requestFor(*model, loadCase("blobs"), {{"kernel", id}});
                Index agreeing = 0;
                model->predictOver(
                    sweep, request, unseen, [&](Index i, Index j, const Result<Mask>& predicted) {
                        const Fit fit = *model->fit({request.problem, sweep.at(request.parameters, i, j)});
                        agreeing += (*predicted == fit.classifier->predict(unseen)).all() ? 1 : 0;
                    });
                QCOMPARE(agreeing, sweep.size());
            }
        }
    }

    void aTunedTwinBeatsTheSvmOnACross() {
        const auto problem = presetProblem("cross", 200, 1);
        QVERIFY(tune(twinModel(), requestFor(twinModel(), problem))->accuracy > 0.95);
        QVERIFY(tune(svmModel(), requestFor(svmModel(), problem))->accuracy < 0.86);
    }

    void refusesARankThatWouldExhaustMemory() {
        const Result<Fit> fit =
            twinModel().fit(twinRequest(ordinaryProblem(1, 60'000), 1, {{"kernel", "rbf"}, {"gamma", 1e3}}));
        QVERIFY(!fit);
        QCOMPARE(fit.error().arguments, (std::vector<std::string>{"60000", "559"}));
    }

    void refusesAPolynomialThatRoundingWouldSwamp() {
        const auto far = problemOf(Matrix{{1e6, 0}, {1e6 + 1, 1}, {1e6 + 2, 0}}, 1);
        QVERIFY(!twinModel().fit(twinRequest(far, 1, {{"kernel", "poly"}})));
    }
};

PLANELAB_SUITE(TwinVariantsTest)

} // namespace planelab::testing

#include "twin_variants_test.moc"
