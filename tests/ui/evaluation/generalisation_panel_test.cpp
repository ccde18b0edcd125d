#include "core/models/registry.h"
#include "tests/support/suite.h"
#include "tests/ui/support/window_driver.h"
#include "ui/document/edits.h"
#include "ui/evaluation/confusion_view.h"
#include "ui/evaluation/generalisation_panel.h"
#include "ui/evaluation/map_view.h"
#include "ui/style/wording.h"

#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace planelab {

using testing::presetScene;
using testing::WindowDriver;

class GeneralisationPanelTest : public QObject {
    Q_OBJECT

    template <typename Widget>
    static Widget& part(WindowDriver& driver) {
        return *driver.window().findChild<Widget*>();
    }

    static void finish(WindowDriver& driver) {
        driver.settle();
        QVERIFY(QTest::qWaitFor([&] { return !part<GeneralisationPanel>(driver).busy(); }, 60'000));
        driver.settle();
    }

    static void open(WindowDriver& driver) {
        driver.press("tab-generalisation");
        finish(driver);
    }

    static void enter(WindowDriver& driver, const QString& name, const QString& text) {
        auto& box = driver.find<QSpinBox>(name);
        box.selectAll();
        QTest::keyClicks(&box, text);
        QTest::keyClick(&box, Qt::Key_Return);
        finish(driver);
    }

    static Confusion shown(WindowDriver& driver) { return part<ConfusionView>(driver).confusion().value(); }

    static FitRequest requestOf(WindowDriver& driver) {
        const Run& run = driver.frame().run();
        return {run.training, run.inputs.parameters, run.inputs.seed};
    }

private slots:
    void holdingOutIsAnEditAndFillsTheMatrix() {
        WindowDriver driver(presetScene("cross", "svm", 80));
        open(driver);
        QCOMPARE(shown(driver).total(), 80);
        enter(driver, "held-out", "25");
        QCOMPARE(shown(driver).total(), 20);
        QCOMPARE(shown(driver).correct(), 20 - driver.frame().heldOutMistakes.count());
        QCOMPARE(std::ranges::count_if(*driver.plane().picture().points.looks,
                                       [](PointLook look) { return look.has(PointLook::Hollow); }),
                 20);
        driver.press("score-training");
        QCOMPARE(shown(driver).correct(), 60 - driver.frame().mistakes.count());
        driver.trigger("undo");
        QCOMPARE(driver.find<QSpinBox>("held-out").value(), 0);
    }

    void theFoldsAreKeptAndGiveTheCoresScore() {
        WindowDriver driver(presetScene("cross", "twin"));
        open(driver);
        enter(driver, "folds", "3");
        driver.press("tab-steps");
        open(driver);
        const Confusion expected = crossValidate(*findModel("twin"), requestOf(driver), 3)->pooled();
        QVERIFY(shown(driver).counts == expected.counts);
        QCOMPARE(driver.find<QPushButton>("score-folds").text(),
                 "3-fold\n" + percentText(expected.accuracy()));
    }

    void aClickOrAnArrowAdoptsACellInOneEdit() {
        WindowDriver driver(presetScene("cross", "twin"));
        open(driver);
        auto& map = part<MapView>(driver);
        QTest::mouseClick(&map, Qt::LeftButton, {}, map.cellRect({10, 1}).center().toPoint());
        finish(driver);
        QCOMPARE(requestOf(driver).parameters.real("c1"), 32.0);
        QCOMPARE(requestOf(driver).parameters.real("c2"), 0.0625);
        QCOMPARE(driver.workspace().document().history().count(), 1);
        map.setFocus();
        driver.key(Qt::Key_Left);
        QCOMPARE(requestOf(driver).parameters.real("c1"), 16.0);
    }

    void tuningAdoptsTheBestAndGivesTheNestedScore() {
        WindowDriver driver(presetScene("cross", "twin"));
        open(driver);
        const NestedTuning expected = *tuneNested(*findModel("twin"), requestOf(driver));
        driver.press("tune");
        finish(driver);
        QCOMPARE(requestOf(driver).parameters, expected.tuning.parameters);
        QCOMPARE(shown(driver).accuracy(), expected.tuning.accuracy);
        QVERIFY(driver.find<QLabel>("verdict").text().contains("Expect " +
                                                               percentText(expected.nested.accuracy())));
        driver.click({0, 0}, Qt::RightButton);
        finish(driver);
        QVERIFY(!driver.find<QLabel>("verdict").text().contains("Expect"));
    }

    void cancelledTuningChangesNothing() {
        WindowDriver driver(presetScene("cross", "twin"));
        open(driver);
        const Scene before = driver.scene();
        QTest::mouseClick(&driver.find("tune"), Qt::LeftButton);
        QTest::mouseClick(&driver.find("stop-evaluating"), Qt::LeftButton, {}, {5, 5});
        QVERIFY(!part<GeneralisationPanel>(driver).busy());
        driver.press("stop-evaluating");
        finish(driver);
        QVERIFY(driver.scene() == before);
    }

    void tooFewPointsGetASentence() {
        WindowDriver driver(presetScene("and", "twin"));
        open(driver);
        QVERIFY(driver.find<QLabel>("verdict").text().contains("at least two points each"));
        QVERIFY(!part<MapView>(driver).isVisible());
    }

    void allClassesHaveARowEach() {
        Scene scene = presetScene("blobs", "twin", 20);
        addClass(scene);
        addPoints(scene, std::vector<Point2>{{0, 9}, {1, 9}, {0, 10}, {1, 10}}, 2);
        scene.allClasses = true;
        WindowDriver driver(scene);
        open(driver);
        QCOMPARE(shown(driver).counts.row(2).sum(), 4);
        driver.press("score-training");
        QCOMPARE(shown(driver).total(), 24);
    }
};

PLANELAB_SUITE(GeneralisationPanelTest)

} // namespace planelab

#include "generalisation_panel_test.moc"
