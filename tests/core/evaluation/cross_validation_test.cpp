#include "core/evaluation/tuning.h"
#include "tests/core/evaluation/cut_model.h"
#include "tests/support/cases.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

#include <mutex>

namespace planelab {

using testing::CutModel;
using testing::numberLine;
using testing::requestFor;

class CrossValidationTest : public QObject {
    Q_OBJECT

private slots:
    void foldsPartitionThePointsAndSpreadEachClass() {
        QVERIFY(rc::check([](std::vector<ClassIndex> classes, Seed seed) {
            classes.insert(classes.end(), {0, 0, 1, 1});
            for (ClassIndex& pointClass : classes) {
                pointClass %= 3;
            }
            const int count = *rc::gen::inRange(2, static_cast<int>(classes.size()) + 1);
            const Folds folds = *Folds::stratified(classes, count, seed);
            Eigen::ArrayXi uses = Eigen::ArrayXi::Zero(std::ssize(classes));
            Eigen::ArrayXXi members = Eigen::ArrayXXi::Zero(count, 3);
            for (int fold = 0; fold < count; ++fold) {
                RC_ASSERT(folds.inside(fold).size() + folds.outside(fold).size() == classes.size());
                for (const Index point : folds.inside(fold)) {
                    ++uses[point];
                    ++members(fold, classes[point]);
                }
            }
            RC_ASSERT((uses == 1).all());
            RC_ASSERT((members.colwise().maxCoeff() - members.colwise().minCoeff() <= 1).all());
            RC_ASSERT(members.rowwise().sum().maxCoeff() - members.rowwise().sum().minCoeff() <= 1);
        }));
    }

    void theSeedDealsTheFolds() {
        const auto classes = classesOf(numberLine(40, 20)->positive);
        QCOMPARE(Folds::stratified(classes, 5, 1)->inside(0), Folds::stratified(classes, 5, 1)->inside(0));
        QVERIFY(Folds::stratified(classes, 5, 1)->inside(0) != Folds::stratified(classes, 5, 2)->inside(0));
    }

    void refusesTooFewPoints() {
        const CutModel model;
        QVERIFY(!crossValidate(model, requestFor(model, numberLine(10, 9)), 2));
        QVERIFY(!crossValidate(model, requestFor(model, numberLine(10, 5)), 11));
        QVERIFY(!crossValidate(model, requestFor(model, numberLine(10, 5)), 1));
        QVERIFY(crossValidate(model, requestFor(model, numberLine(10, 5)), 10));
        QVERIFY(!tuneNested(model, requestFor(model, numberLine(10, 8))));
        QVERIFY(tuneNested(model, requestFor(model, numberLine(10, 7))));
    }

    void countsEachPointOnceAndDropsPicks() {
        CutModel model;
        std::atomic<int> cleanParts = 0;
        model.onFit = [&](const FitRequest& part) {
            cleanParts +=
                static_cast<int>(part.problem->size() == 16 && part.parameters.list("picks").empty());
        };
        const auto request = requestFor(model, numberLine(20, 5), {{"a", 2.0}, {"picks", std::vector{20.0}}});
        const Confusion pooled = crossValidate(model, request, 5)->pooled();
        QVERIFY(pooled.counts == (Eigen::MatrixX<Index>{{15, 0}, {3, 2}}));
        QCOMPARE(pooled.accuracy(), 0.85);
        QCOMPARE(cleanParts.load(), 5);
    }

    void theMapHoldsEachCellsAccuracyAndSurvivesRefusals() {
        const CutModel model;
        const FitRequest request = requestFor(model, numberLine(20, 3));
        const Sweep sweep = sweepOf(tunableAxes(model, request));
        QCOMPARE(sweep.first.key + sweep.second.key, "ab");
        std::vector<double> shares;
        const AccuracyMap map = *mapAccuracy(
            model, request, sweep, 3, [&](double share, const AccuracyMap&) { shares.push_back(share); });
        for (int a = 0; a < 4; ++a) {
            for (int b = 0; b < 3; ++b) {
                QCOMPARE(map.accuracy()(a, b), 1 - std::abs(a + b - 3) / 20.0);
            }
        }
        QVERIFY(map.accuracy().row(4).isNaN().all());
        QVERIFY(std::ranges::is_sorted(shares) && shares.size() == 45 && shares.back() == 1);
        // (3, 0), (2, 1) and (1, 2) are all perfect, and the defaults are (1, 0).
        QVERIFY(map.best(model) == (MapCell{2, 1}));
        QCOMPARE(mapAccuracy(model, request, {{"a", {9}}, {}}, 3).error().message.source, "refused");
    }

    void tuningReachesFurtherParametersAndLeavesFixedOnes() {
        const CutModel model;
        const FitRequest request = requestFor(model, numberLine(40, 25));
        const Tuning free = *tune(model, request);
        QCOMPARE(free.accuracy, 1.0);
        QCOMPARE(free.keys, (std::vector<std::string>{"a", "b", "shift"}));
        QCOMPARE(free.parameters.real("shift"), 20.0);
        const Tuning held = *tune(model, request, {.fixed = {"a"}});
        QCOMPARE(held.parameters.real("a"), 1.0);
        QCOMPARE(held.accuracy, 0.95);
        QCOMPARE(tune(model, request, {.fixed = {"a", "b", "shift"}})->parameters, request.parameters);
    }

    void nestedTuningNeverSeesItsOuterFold() {
        CutModel model;
        std::mutex mutex;
        std::map<Index, int> fitsBySize;
        model.onFit = [&](const FitRequest& part) {
            const std::scoped_lock lock(mutex);
            ++fitsBySize[part.problem->size()];
        };
        double share = 0;
        const NestedTuning result =
            *tuneNested(model, requestFor(model, numberLine(16, 4)),
                        {.folds = 2, .fixed = {"shift"}, .progress = [&](double done) { share = done; }});
        // 15 cells on each of 2 × 2 quarters; then on the halves, 2 outer fits and the 2 × 15 of the last
        // map.
        QCOMPARE(fitsBySize, (std::map<Index, int>{{4, 60}, {8, 32}}));
        QCOMPARE(result.nested.pooled().total(), 16);
        QCOMPARE(result.tuning.accuracy, 1.0);
        QCOMPARE(share, 1.0);
    }

    void stoppingEndsTheWorkAndGivesNoResult() {
        CutModel model;
        std::stop_source stop;
        model.onFit = [&](const FitRequest&) { stop.request_stop(); };
        FitRequest request = requestFor(model, numberLine(40, 25));
        request.stop = stop.get_token();
        QCOMPARE(tuneNested(model, request).error().message.source, cancelled().value().message.source);
        QVERIFY(model.fits <= 5);
    }
};

PLANELAB_SUITE(CrossValidationTest)

} // namespace planelab

#include "cross_validation_test.moc"
