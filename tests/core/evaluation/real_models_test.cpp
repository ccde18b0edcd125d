#include "core/data/presets.h"
#include "core/evaluation/one_against_rest.h"
#include "core/evaluation/tuning.h"
#include "core/models/registry.h"
#include "tests/support/cases.h"
#include "tests/support/suite.h"

namespace planelab {

using testing::requestFor;

class RealModelsTest : public QObject {
    Q_OBJECT

    /// Three tight clusters, as the classes 0, 1 and 3. Class 2 has no points.
    static AllClassesRequest clusters(const Model& model) {
        Dataset data = makeDataset(Matrix(0, 2), {});
        data.classNames = {"a", "b", "none", "c"};
        Random random(3);
        for (const auto& [pointClass, centre] :
             std::map<ClassIndex, Point2>{{0, {-3, 0}}, {1, {3, 0}}, {3, {0, 4}}}) {
            const Matrix noise = Matrix::NullaryExpr(20, 2, [&] { return 0.2 * random.normal(); });
            data.append(noise.rowwise() + centre.transpose(), pointClass);
        }
        return {.data = std::make_shared<const Dataset>(data),
                .parameters = withDefaults(model.parameters())};
    }

private slots:
    void everyCellOfAMapEqualsItsOwnCrossValidation() {
        const auto problem = testing::loadCase("cross");
        for (const char* id : {"twin", "ls-twin", "svm", "logistic"}) {
            const Model& model = *findModel(id);
            const FitRequest request = requestFor(model, problem);
            const Sweep sweep = sweepOf(tunableAxes(model, request));
            const Eigen::ArrayXXd map = mapAccuracy(model, request, sweep, 4)->accuracy();
            for (Index j = 0; j < map.cols(); j += 2) {
                for (Index i = 0; i < map.rows(); ++i) {
                    const FitRequest cell = requestFor(model, problem, sweep.at({}, i, j));
                    QCOMPARE(map(i, j), crossValidate(model, cell, 4)->accuracy());
                }
            }
        }
    }

    void onTheCrossATunedTwinBeatsATunedSvm() {
        const Dataset data = findPreset("cross")->make({.size = 300});
        const auto problem = std::make_shared<const Problem>(splitDataset(data, {}, 1).training);
        const auto score = [&](const Model& model) {
            return tuneNested(model, requestFor(model, problem))->nested.accuracy();
        };
        QVERIFY(score(*findModel("twin")) > 0.95);
        QVERIFY(score(*findModel("svm")) < 0.85);
    }

    void everyModelTellsThreeClustersApart() {
        for (const Model* model : models()) {
            const AllClassesRequest request = clusters(*model);
            const OneAgainstRest fitted = *fitOneAgainstRest(*model, request);
            QCOMPARE(fitted.members.size(), 3);
            QCOMPARE(fitted.predict(Matrix{{0, 4}, {-3, 0}, {3, 0}}), (std::vector<ClassIndex>{3, 0, 1}));
            const Confusion counts = fitted.confusion(*request.data, request.split().training);
            QVERIFY(counts.counts.diagonal() == (Eigen::Vector4<Index>{20, 20, 0, 20}));
        }
    }

    void theNearestOfTheTwinsPlanesWins() {
        const Model& twin = *findModel("twin");
        const OneAgainstRest fitted = *fitOneAgainstRest(twin, clusters(twin));
        const Grid grid{{}, 7, 5};
        const std::vector<Matrix> claims = fitted.claims(grid);
        for (std::size_t member = 0; member < claims.size(); ++member) {
            const auto [w, b] = fitted.members[member].fit.classifier->planes().front().plane;
            const Point2 node(grid.xs()[5], grid.ys()[1]);
            QVERIFY(std::abs(claims[member](5, 1) + std::abs(w.dot(node) + b) / w.norm()) < 1e-9);
        }
    }

    void foldsOverAllClassesLeaveOutHeldOutPoints() {
        const Model& svm = *findModel("svm");
        AllClassesRequest request = clusters(svm);
        request.task = {.positive = 1, .negative = 0, .heldOutShare = 0.25};
        const Confusion pooled = crossValidate(svm, request, 5)->pooled();
        QCOMPARE(pooled.total(), 45);
        QCOMPARE(pooled.accuracy(), 1.0);
    }

    void oneClassOrNoneIsRefused() {
        const Model& svm = *findModel("svm");
        AllClassesRequest request = clusters(svm);
        for (const std::vector<Index>& rows : {std::vector<Index>{0, 1}, {}}) {
            request.data = std::make_shared<const Dataset>(request.data->subset(rows));
            QVERIFY(!fitOneAgainstRest(svm, request));
        }
    }
};

PLANELAB_SUITE(RealModelsTest)

} // namespace planelab

#include "real_models_test.moc"
