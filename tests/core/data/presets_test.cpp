#include "core/data/presets.h"
#include "core/geometry/separability.h"
#include "core/models/registry.h"
#include "tests/support/cases.h"
#include "tests/support/suite.h"

namespace planelab {

class PresetsTest : public QObject {
    Q_OBJECT

    static bool separable(const Problem& problem) {
        return decideSeparability(problem.x, problem.positive)->separable();
    }

    static double accuracyOf(const char* id, const std::shared_ptr<const Problem>& problem,
                             const Parameters& parameters) {
        const Model& model = *findModel(id);
        const Fit fit = *model.fit(testing::requestFor(model, problem, parameters));
        return 1 - fit.classifier->mistakes(*problem).cast<double>().mean();
    }

private slots:
    void haveTheirSizeAndBothClasses() {
        for (const Preset& preset : presets()) {
            QCOMPARE(findPreset(preset.id), &preset);
            for (const Index size : {4, 7, 101}) {
                const Dataset data = preset.make({.size = size});
                QVERIFY(preset.defaultSize == 0 || data.size() == size);
                QVERIFY(data.classSizes()[0] > 0 && data.classSizes()[1] > 0);
                QVERIFY(data.values == (data.values.array() * 1000).round().matrix() / 1000);
                QVERIFY(data == preset.make({.size = size}));
                QCOMPARE(data == preset.make({.size = size, .seed = 2}), preset.defaultSize == 0);
            }
        }
    }

    void separableOnesAlwaysAre() {
        for (const char* id : {"blobs", "narrow-gap"}) {
            for (Seed seed = 0; seed < 24; ++seed) {
                QVERIFY(separable(
                    *testing::presetProblem(id, 2 + Index{seed} * seed * 7, seed, (seed % 3) / 2.0)));
            }
        }
    }

    void theOthersAreNot() {
        for (const char* id : {"overlap", "outlier", "cross", "centred-cross", "xor", "xor-clouds", "rings",
                               "moons", "spiral", "watermelon"}) {
            QVERIFY2(!separable(*testing::presetProblem(id)), id);
        }
    }

    void theWatermelonsAreTheTextbooks() {
        QVERIFY(testing::presetProblem("watermelon")->x == testing::loadCase("watermelon")->x);
        QVERIFY((testing::presetProblem("watermelon")->positive == testing::loadCase("watermelon")->positive)
                    .all());
    }

    void theCrossSuitsTheTwin() {
        const auto cross = testing::presetProblem("cross");
        QVERIFY(accuracyOf("twin", cross, {{"c1", 0.03}, {"c2", 0.03}}) > 0.95);
        QVERIFY(accuracyOf("svm", cross, {}) < 0.87);
    }

    void theCentredCrossLeavesTheTwinNoPlanes() {
        const Model& twin = *findModel("twin");
        for (const Index size : {60, 61}) {
            const Fit fit =
                *twin.fit(testing::requestFor(twin, testing::presetProblem("centred-cross", size)));
            QVERIFY(fit.classifier->planes()[0].plane.vanished() &&
                    fit.classifier->planes()[1].plane.vanished());
        }
    }
};

PLANELAB_SUITE(PresetsTest)

} // namespace planelab

#include "presets_test.moc"
