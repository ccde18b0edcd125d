#include "tests/support/suite.h"
#include "tests/ui/support/window_driver.h"
#include "ui/document/edits.h"

#include <QAbstractItemModelTester>
#include <QLabel>
#include <QSlider>
#include <QTableView>

namespace planelab {

using testing::presetScene;
using testing::WindowDriver;

class TimelineTest : public QObject {
    Q_OBJECT

    static Hyperplane line(double w1, double w2, double b) { return {Point2(w1, w2), b}; }

private slots:
    void keysWalkTheTextbookTrace() {
        WindowDriver user(testing::textbookScene());
        QCOMPARE(user.find<QLabel>("position").text(), "Step 7 of 7");
        user.key(Qt::Key_Home);
        user.key(Qt::Key_Right);
        QVERIFY(user.frame().planes[0] == line(3, 3, 1));
        QCOMPARE(user.find<QLabel>("status").text(), "1 of 3 misclassified");
        QVERIFY((*user.plane().picture().points.looks)[2].has(PointLook::Mistaken));
        QVERIFY(!(*user.plane().picture().points.looks)[0].has(PointLook::Mistaken));
        user.key(Qt::Key_End);
        user.key(Qt::Key_Left);
        QVERIFY(user.frame().planes[0] == line(2, 2, -2));
        user.key(Qt::Key_Left, Qt::ShiftModifier);
        QCOMPARE(user.frame().step, 5);
    }

    void theLineGlidesBetweenSteps() {
        WindowDriver user(testing::textbookScene());
        std::vector<double> thresholds;
        connect(&user.workspace(), &Workspace::glided, this,
                [&] { thresholds.push_back(user.workspace().moment().planes[0].b); });
        user.key(Qt::Key_Left);
        QVERIFY(std::ranges::is_sorted(thresholds));
        QCOMPARE(thresholds.back(), -2);

        const std::vector<Hyperplane> halfway = glidedPlanes({line(1, 1, -3)}, {line(2, 2, -2)}, 0.5);
        QVERIFY(halfway[0] == line(1.5, 1.5, -2.5));
    }

    void spacePlaysFromTheStartToTheEnd() {
        WindowDriver user(testing::textbookScene());
        for (int press = 0; press < 5; ++press) {
            user.key(Qt::Key_BracketRight);
        }
        QCOMPARE(user.find<QLabel>("speed-text").text(), "60/s");
        QTest::keyClick(user.window().windowHandle(), Qt::Key_Space);
        QVERIFY(user.workspace().player().playing());
        QCOMPARE(user.scene().view.playhead.step, 0);
        QTRY_VERIFY(!user.workspace().player().playing());
        user.settle();
        QCOMPARE(user.frame().step, 7);
    }

    void theTableTheScrubberAndTheChartAllSeek() {
        WindowDriver user(testing::textbookScene());
        auto& table = user.find<QTableView>("steps");
        const QAbstractItemModelTester tester(table.model());
        QCOMPARE(table.model()->rowCount(), 8);
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {},
                          table.visualRect(table.model()->index(4, 1)).center());
        user.settle();
        QVERIFY(user.frame().planes[0] == line(0, 0, -2));
        QVERIFY(user.plane().picture().drawing.notice.contains("w = 0"));

        auto& scrubber = user.find<QSlider>("scrubber");
        QTest::mouseClick(&scrubber, Qt::LeftButton, {}, {scrubber.width() * 2 / 7, scrubber.height() / 2});
        user.settle();
        QCOMPARE(user.frame().step, 2);
        QVERIFY(table.selectionModel()->isRowSelected(2));

        user.click({0.5, 3.5}, Qt::RightButton);
        QCOMPARE(table.model()->rowCount(), *user.workspace().session().steps() + 1);
    }

    void aClickOnTheChartSeeks() {
        WindowDriver user(testing::textbookScene());
        user.press("tab-chart");
        auto& chart = user.find<PictureView>("chart");
        QTest::mouseClick(&chart, Qt::LeftButton, {}, chart.viewport().toPixel({5, 0}).toPoint());
        user.settle();
        QCOMPARE(user.frame().step, 5);
    }

    void keysPressedBeforeTheTraceIsReadyStillCount() {
        WindowDriver user(presetScene("overlap", "perceptron"));
        for (const Qt::Key key : {Qt::Key_Home, Qt::Key_Right, Qt::Key_Right}) {
            if (key == Qt::Key_Home) {
                user.workspace().document().edit({}, [](Scene& scene) { chooseModel(scene, "twin"); });
            }
            QTest::keyClick(&user.plane(), key);
        }
        user.settle();
        QCOMPARE(user.frame().run().inputs.model->id(), "twin");
        QCOMPARE(user.frame().step, 2);
    }
};

PLANELAB_SUITE(TimelineTest)

} // namespace planelab

#include "timeline_test.moc"
