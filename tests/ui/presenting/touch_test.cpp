#include "tests/support/suite.h"
#include "tests/ui/support/window_driver.h"
#include "ui/document/edits.h"

using namespace planelab;
using namespace planelab::testing;

namespace {

/// Fingers on the plane, placed in the window's pixels.
class Fingers {
public:
    explicit Fingers(WindowDriver& driver) : m_driver(driver) {}

    QPoint at(const Point2& place) {
        return m_driver.plane().mapTo(&m_driver.window(), m_driver.pixelOf(place));
    }
    QTest::QTouchEventSequence touch() {
        return QTest::touchEvent(m_driver.window().windowHandle(), m_screen.get());
    }

private:
    WindowDriver& m_driver;
    std::unique_ptr<QPointingDevice> m_screen{QTest::createTouchDevice()};
};

} // namespace

class TouchTest : public QObject {
    Q_OBJECT

private slots:
    void aTapAddsOnePoint() {
        WindowDriver driver(presetScene("three-points", "perceptron"));
        Fingers fingers(driver);
        const QPoint place = fingers.at({3.5, 1.5});
        fingers.touch().press(0, place);
        fingers.touch().release(0, place);
        driver.settle();
        QCOMPARE(driver.scene().data->size(), 4);
        QVERIFY((positionOf(driver.scene(), 3) - Point2(3.5, 1.5)).norm() < 0.03);
        QCOMPARE(driver.workspace().document().history().count(), 1);
    }

    void aFingerThatLandsNearAPointDragsIt() {
        WindowDriver driver(presetScene("three-points", "perceptron"));
        Fingers fingers(driver);
        const QPoint miss(14, 10);
        const QPoint end = fingers.at({2, 0.8}) + miss;
        fingers.touch().press(0, fingers.at({1, 1}) + miss);
        fingers.touch().move(0, fingers.at({1.5, 1}) + miss);
        fingers.touch().move(0, end);
        fingers.touch().release(0, end);
        driver.settle();
        QCOMPARE(driver.scene().data->size(), 3);
        QVERIFY((positionOf(driver.scene(), 2) - Point2(2, 0.8)).norm() < 0.03);
        driver.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(positionOf(driver.scene(), 2) == Point2(1, 1));
    }

    void aPinchZoomsAboutTheFingersAndLeavesNoPoint() {
        WindowDriver driver(presetScene("three-points", "perceptron"));
        Fingers fingers(driver);
        const Point2 place(2.5, 1.5);
        const QPoint centre = fingers.at(place);
        const QPoint reach(40, 0);
        const QPoint shift(0, -30);
        const double width = driver.scene().view.box->extent().x();
        fingers.touch().press(0, centre - reach);
        fingers.touch().move(0, centre - reach).press(1, centre + reach);
        fingers.touch().move(0, centre + shift - 2 * reach).move(1, centre + shift + 2 * reach);
        fingers.touch().move(0, centre + shift - 2 * reach).release(1, centre + shift + 2 * reach);
        fingers.touch().move(0, centre);
        fingers.touch().release(0, centre);
        driver.settle();
        QCOMPARE(driver.scene().data->size(), 3);
        QCOMPARE(driver.workspace().document().history().count(), 0);
        QCOMPARE(driver.scene().view.box->extent().x(), width / 2);
        QVERIFY((fingers.at(place) - centre - shift).manhattanLength() <= 4);
    }
};

PLANELAB_SUITE(TouchTest)
#include "touch_test.moc"
