#include "tests/support/suite.h"
#include "ui/document/dataset_patch.h"
#include "ui/document/document.h"
#include "ui/document/edits.h"

#include <rapidcheck.h>

namespace planelab {

class DocumentTest : public QObject {
    Q_OBJECT

    static void editAtRandom(Scene& scene, Random& random) {
        const std::array place{Point2(random.normal(), random.normal())};
        std::vector<PointId> ids;
        if (scene.data->size() > 0) {
            ids.push_back(scene.data->ids[random.below(scene.data->size())]);
        }
        switch (random.below(7)) {
        case 0:
            return addPoints(scene, place, static_cast<ClassIndex>(random.below(2)));
        case 1:
            return placePoints(scene, ids, place);
        case 2:
            return removePoints(scene, ids);
        case 3:
            return flipPoints(scene, ids);
        case 4:
            return setParameter(scene, "twin", "c1", random.uniform(0.1, 2));
        case 5:
            return addClass(scene);
        default:
            return standardiseAxes(scene);
        }
    }

private slots:
    void undoAndRedoRestoreEveryState() {
        QVERIFY(rc::check([](Seed seed, bool large) {
            Random random(seed);
            // The large scene is undone through patches, and the small one through whole copies.
            Document document(withPreset({}, {"overlap", {.size = large ? 1001 : 4}}));
            std::vector<Scene> states{document.scene()};
            for (int step = 0; step < 5; ++step) {
                document.beginGesture();
                for (Index edits = 1 + random.below(3); edits > 0; --edits) {
                    document.edit("edit", [&](Scene& scene) { editAtRandom(scene, random); });
                }
                document.endGesture();
                states.resize(document.history().count());
                states.push_back(document.scene());
            }
            const auto matches = [&] {
                Scene expected = states[document.history().index()];
                expected.view = document.scene().view;
                return document.scene() == expected;
            };
            while (document.history().canUndo()) {
                document.undo();
                RC_ASSERT(matches());
            }
            while (document.history().canRedo()) {
                document.redo();
                RC_ASSERT(matches());
            }
        }));
    }

    void aPatchKeepsMissingValuesAndOrder() {
        Dataset before = findPreset("overlap")->make({.size = 3000});
        before.values(7, 1) = NAN;
        Scene scene{.data = std::make_shared<const Dataset>(before)};
        removePoints(scene, std::array<PointId, 3>{0, 1500, 2999});
        addPoints(scene, std::array{Point2(1, 2)}, 1);
        flipPoints(scene, std::array<PointId, 1>{7});
        const std::optional<DatasetPatch> patch = DatasetPatch::between(before, *scene.data);
        QVERIFY(patch);
        QVERIFY(patch->appliedTo(before) == *scene.data);
        QVERIFY(patch->revertedFrom(*scene.data) == before);
    }

    void undoLeavesALaterZoomAlone() {
        Document document(withPreset({}, {"xor"}));
        document.edit("add", [](Scene& scene) { addPoints(scene, std::array{Point2(2, 2)}, 0); });
        const Box zoomed{{0, 0}, {9, 9}};
        document.changeView([&](View& view) { view.box = zoomed; });
        document.undo();
        QCOMPARE(document.scene().data->size(), 4);
        QVERIFY(document.scene().view.box == zoomed);
    }

    void editingThePointsForgetsThePicks() {
        Document document(withPreset({}, {"three-points"}));
        document.edit("pick",
                      [](Scene& scene) { setParameter(scene, "perceptron", "picks", std::vector{1.0}); });
        document.edit("flip", [](Scene& scene) { flipPoints(scene, std::array<PointId, 1>{1}); });
        QVERIFY(!document.scene().parameters.at("perceptron").values.contains("picks"));
        document.undo();
        QCOMPARE(document.scene().parameters.at("perceptron").list("picks"), std::vector{1.0});
    }
};

PLANELAB_SUITE(DocumentTest)

} // namespace planelab

#include "document_test.moc"
