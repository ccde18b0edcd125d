#include "tests/support/suite.h"
#include "tests/ui/support/window_driver.h"
#include "ui/document/edits.h"

#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QTableView>

namespace planelab {

using testing::presetScene;
using testing::WindowDriver;

class EditingTest : public QObject {
    Q_OBJECT

private slots:
    void clicksAddBothClassesAndTheModelFollows() {
        WindowDriver user;
        user.key(Qt::Key_L, Qt::ControlModifier);
        QCOMPARE(user.scene().data->size(), 0);
        QVERIFY(user.plane().picture().drawing.notice.contains("No points"));

        const Box view = *user.scene().view.box;
        user.click({2, 1});
        QVERIFY(user.plane().picture().drawing.notice.contains("one class"));
        user.click({-2, -1.5}, Qt::RightButton);
        QCOMPARE(user.scene().data->classes, (std::vector<ClassIndex>{0, 1}));
        QVERIFY((positionOf(user.scene(), 1) - Point2(-2, -1.5)).norm() < 0.03);
        QCOMPARE(user.frame().mistakes.count(), 0);
        QVERIFY(user.frame().planes[0].valueAt(positionOf(user.scene(), 0)) >= 0);
        QVERIFY(*user.scene().view.box == view);

        user.key(Qt::Key_2);
        user.click({-3, 2});
        QCOMPARE(user.scene().data->classes.back(), 1);
    }

    void clickedCoordinatesHaveFewDecimals() {
        WindowDriver user(Scene{});
        user.click({1.23456, -2.34567});
        const Point2 hundredths = 100 * positionOf(user.scene(), 0);
        QVERIFY((hundredths - hundredths.array().round().matrix()).norm() < 1e-10);
        user.key(Qt::Key_G);
        user.click({-2.8, 3.3});
        QVERIFY(positionOf(user.scene(), 1) == Point2(-3, 3));
    }

    void aDragUndoesAsOneStep() {
        WindowDriver user(presetScene("three-points", "twin"));
        const Scene start = user.scene();
        user.drag({4, 3}, {4.5, 1});
        QVERIFY((positionOf(user.scene(), 1) - Point2(4.5, 1)).norm() < 0.03);
        // Two points of a class always lie on its plane.
        QVERIFY(std::abs(user.frame().planes[0].valueAt(positionOf(user.scene(), 1))) < 1e-6);
        const Scene moved = user.scene();
        user.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(user.scene() == start);
        user.key(Qt::Key_Y, Qt::ControlModifier);
        QVERIFY(user.scene() == moved);
    }

    void escapeCancelsADrag() {
        WindowDriver user(presetScene("three-points", "perceptron"));
        const Scene start = user.scene();
        QTest::mousePress(&user.plane(), Qt::LeftButton, {}, user.pixelOf({4, 3}));
        QTest::mouseMove(&user.plane(), user.pixelOf({4, 1}));
        QVERIFY(user.scene() != start);
        user.key(Qt::Key_Escape);
        QTest::mouseRelease(&user.plane(), Qt::LeftButton, {}, user.pixelOf({4, 1}));
        QVERIFY(user.scene() == start);
        QCOMPARE(user.workspace().document().history().count(), 0);
    }

    void brushesSprayFlipAndErase() {
        WindowDriver user(presetScene("three-points", "perceptron"));
        user.key(Qt::Key_F);
        user.drag({2.5, 3}, {4.5, 3});
        QCOMPARE(user.scene().data->classes, (std::vector<ClassIndex>{1, 1, 1}));
        user.key(Qt::Key_E);
        user.click({1, 1});
        QCOMPARE(user.scene().data->ids, (std::vector<PointId>{0, 1}));
        user.key(Qt::Key_S);
        user.drag({0, 1}, {3, 1});
        QVERIFY(user.scene().data->classSizes()[0] >= 8);
        QCOMPARE(user.workspace().document().history().count(), 3);
    }

    void aRubberBandSelectsPointsToMoveOrDelete() {
        WindowDriver user(presetScene("three-points", "twin"));
        user.key(Qt::Key_V);
        user.drag({2.5, 2.5}, {4.5, 3.5});
        QCOMPARE(user.workspace().document().selection(), (std::vector<PointId>{0, 1}));
        user.drag({3, 3}, {3, 2});
        QVERIFY(std::abs(positionOf(user.scene(), 1).y() - 2) < 0.03);
        QCOMPARE(positionOf(user.scene(), 1).y(), positionOf(user.scene(), 0).y());
        user.key(Qt::Key_Delete);
        QCOMPARE(user.scene().data->ids, (std::vector<PointId>{2}));
    }

    void coordinatesCanBeTyped() {
        WindowDriver user(presetScene("three-points", "perceptron"));
        user.press("tab-points");
        auto& table = user.find<QTableView>("points");
        const auto typeInto = [&](int row, int column, const QString& text) {
            QTest::mouseClick(table.viewport(), Qt::LeftButton, {},
                              table.visualRect(table.model()->index(row, column)).center());
            for (const QChar letter : text) {
                QTest::keyClick(user.window().windowHandle(), letter.toLatin1());
            }
            user.key(Qt::Key_Return);
        };
        typeInto(0, 2, "-0.125");
        QVERIFY(positionOf(user.scene(), 0) == Point2(3, -0.125));
        typeInto(3, 1, "2");
        QVERIFY(positionOf(user.scene(), 3) == Point2(2, 0));
        typeInto(3, 3, "0");
        QCOMPARE(user.scene().data->classes[3], 1);
        typeInto(3, 1, "1e308");
        QVERIFY(positionOf(user.scene(), 3) == Point2(2, 0));
        QVERIFY(user.find<QLabel>("refusal").text().contains("1e308"));
    }

    void zoomingKeepsThePlaceUnderThePointer() {
        WindowDriver user;
        const Box start = *user.scene().view.box;
        const QPoint pixel = user.pixelOf({2, 1});
        QWheelEvent wheel(pixel, user.plane().mapToGlobal(pixel), {}, {0, 360}, Qt::NoButton, {},
                          Qt::NoScrollPhase, false);
        QApplication::sendEvent(&user.plane(), &wheel);
        user.settle();
        QVERIFY(user.scene().view.box->extent().x() < 0.6 * start.extent().x());
        QVERIFY((user.pixelOf({2, 1}) - pixel).manhattanLength() <= 2);

        const QPoint target = user.pixelOf({1, 0});
        user.drag({2, 1}, {1, 0}, Qt::MiddleButton);
        QVERIFY((user.pixelOf({2, 1}) - target).manhattanLength() <= 3);
        user.key(Qt::Key_0);
        QVERIFY(*user.scene().view.box == start);
        QCOMPARE(user.workspace().document().history().count(), 0);
    }

    void presetsTakeSizeNoiseAndSeedAndCanBeUndone() {
        WindowDriver user;
        user.click({0.1, 3});
        const Scene own = user.scene();
        user.trigger("preset-moons");
        user.type("size", "77");
        user.type("noise", "0.1");
        user.type("data-seed", "5");
        QVERIFY(*user.scene().data == findPreset("moons")->make({77, 0.1, 5}));
        user.key(Qt::Key_Z, Qt::ControlModifier);
        user.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(user.scene() == own);
    }

    void aRefusedParameterNamesTheCauseAndChangesNothing() {
        WindowDriver user(presetScene("blobs", "twin"));
        user.type("c1", "-3");
        QVERIFY(user.find<QLabel>("refusal").text().contains("-3"));
        QCOMPARE(user.find<QLineEdit>("c1").text(), "0.1");
        QCOMPARE(user.workspace().document().history().count(), 0);
    }
};

PLANELAB_SUITE(EditingTest)

} // namespace planelab

#include "editing_test.moc"
