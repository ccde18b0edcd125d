#include "tests/support/suite.h"
#include "tests/ui/lessons/lesson_driver.h"

#include <QMenuBar>

using namespace planelab;
using namespace planelab::testing;

namespace {

QImage paintedAtRatio(QWidget& widget, double ratio) {
    QImage image(widget.size() * ratio, QImage::Format_RGB32);
    image.setDevicePixelRatio(ratio);
    widget.render(&image);
    return image;
}

bool drawsGuess(LessonDriver& driver, const Hyperplane& guess) {
    return std::ranges::count(driver.marks<LineMark>(), guess, &LineMark::line) > 0;
}

} // namespace

class PresentingTest : public QObject {
    Q_OBJECT

private slots:
    void fullScreenKeepsOnlyThePlotAndTheFormula() {
        LessonDriver driver(textbookStart());
        driver.key(Qt::Key_F5);
        QVERIFY(driver.window().isFullScreen());
        QVERIFY(driver.shows("plane") && driver.shows("thisStep"));
        for (const char* part : {"sidebar", "tools", "timeline", "tab-steps"}) {
            QVERIFY2(!driver.shows(part), part);
        }
        QVERIFY(!driver.window().menuBar()->isVisible());
        driver.key(Qt::Key_PageDown);
        driver.key(Qt::Key_PageDown);
        QCOMPARE(driver.textOf("place"), "Step 2 of 7");
        driver.key(Qt::Key_PageUp);
        QVERIFY(driver.frame().planes.front() == lineOf(3, 3, 1));
        driver.key(Qt::Key_E, Qt::ShiftModifier);
        QVERIFY(!driver.shows("thisStep"));
        driver.key(Qt::Key_Escape);
        QVERIFY(!driver.window().isFullScreen());
        QVERIFY(driver.shows("sidebar") && driver.shows("thisStep"));
        QCOMPARE(driver.workspace().appearance().scale, 1.0);
    }

    void pageDownGoesThroughStages() {
        Scene scene = textbookStart();
        scene.view.display["perceptron"].set("stages", true);
        LessonDriver driver(scene);
        for (const int stage : {0, 1, 2}) {
            driver.key(Qt::Key_PageDown);
            QVERIFY((driver.scene().view.playhead == Playhead{1, stage}));
        }
        driver.key(Qt::Key_PageDown);
        QVERIFY(driver.scene().view.playhead == Playhead{1});
    }

    void predictFirstHidesTheResultUntilItIsTyped() {
        LessonDriver driver(textbookStart());
        driver.key(Qt::Key_PageDown);
        driver.key(Qt::Key_P, Qt::ShiftModifier);
        driver.key(Qt::Key_PageDown);
        QVERIFY(driver.frame().planes.front() == lineOf(3, 3, 1));
        QVERIFY(!driver.shows("inspector"));
        QVERIFY(driver.explanationText().contains("Predict step 2"));
        QVERIFY(!driver.explanationText().contains("(2, 2)"));
        for (const auto& [field, text] : {std::pair{"guess-1-1", "2"}, {"guess-1-2", "2"}}) {
            driver.find<QLineEdit>(field).selectAll();
            QTest::keyClicks(&driver.find<QLineEdit>(field), text);
        }
        driver.type("guess-1-3", "0");
        QVERIFY(driver.frame().planes.front() == lineOf(2, 2, 0));
        QVERIFY(driver.shows("inspector"));
        QVERIFY2(!driver.shows("steps"), "The table would give the next step away.");
        QVERIFY(driver.explanationText().contains("Exactly right."));
        QVERIFY(driver.plane().hasFocus());
        QCOMPARE(driver.workspace().document().history().count(), 0);
    }

    void aThresholdIsTypedAsATheta() {
        Scene scene = textbookStart();
        scene.parameters["perceptron"].set("convention", std::string("threshold"));
        LessonDriver driver(scene);
        driver.key(Qt::Key_P, Qt::ShiftModifier);
        driver.key(Qt::Key_PageDown);
        driver.type("guess-1-3", "1");
        QVERIFY(driver.lectern().prediction().guess().front() == lineOf(0, 0, -1));
    }

    void aDraggedGuessStaysBesideTheAnswer() {
        LessonDriver driver(textbookStart());
        driver.key(Qt::Key_P, Qt::ShiftModifier);
        driver.key(Qt::Key_PageDown);
        driver.drag({2, 1}, {2, 2.5});
        QCOMPARE(driver.scene().data->size(), 3);
        driver.drag({2, 2}, {2.5, 2});
        const Hyperplane guess = driver.lectern().prediction().guess().front();
        QVERIFY(std::abs(guess.w[1]) < 1e-9 && std::abs(-guess.b / guess.w[0] - 2.5) < 0.03);
        driver.press("reveal");
        QVERIFY(drawsGuess(driver, guess) && drawsGuess(driver, lineOf(3, 3, 1)));
        QVERIFY(driver.explanationText().contains("turned 45°"));
        driver.key(Qt::Key_PageDown);
        QVERIFY(!drawsGuess(driver, guess));
    }

    void everyModelCanBePredicted() {
        for (const char* model : {"logistic", "network", "svm", "twin", "ls-twin"}) {
            Scene scene = presetScene("overlap", model, 10);
            scene.view.playhead.step = 0;
            LessonDriver driver(scene);
            const std::vector<Hyperplane> start = driver.frame().planes;
            driver.key(Qt::Key_P, Qt::ShiftModifier);
            driver.key(Qt::Key_PageDown);
            QVERIFY2(driver.shows("reveal") && driver.frame().planes == start, model);
            driver.key(Qt::Key_PageDown);
            QVERIFY2(!driver.shows("reveal") && driver.frame().planes != start, model);
        }
    }

    void theStepCounterFollowsTheLongerRun() {
        Scene scene = presetScene("overlap", "ls-twin");
        scene.comparedModel = "svm";
        scene.view.playhead.step = 2;
        LessonDriver driver(scene);
        driver.key(Qt::Key_F5);
        driver.key(Qt::Key_PageDown);
        QVERIFY(driver.textOf("place").startsWith("Step 3 of"));
    }

    void anotherPixelRatioIsPaintedAfresh() {
        LessonDriver moved(presetScene("overlap", "twin", 3000));
        const QImage coarse = paintedAtRatio(moved.plane(), 1);
        const QImage fine = paintedAtRatio(moved.plane(), 2);
        PictureView fresh;
        fresh.resize(moved.plane().size());
        fresh.setPicture(moved.plane().picture());
        QVERIFY(fine == paintedAtRatio(fresh, 2));
        // An enlarged picture would have each pair of neighbouring pixels alike.
        int details = 0;
        for (int x = 0; x + 1 < fine.width(); x += 2) {
            details += int{fine.pixel(x, fine.height() / 2) != fine.pixel(x + 1, fine.height() / 2)};
        }
        QVERIFY(details > 50);
        QVERIFY(paintedAtRatio(moved.plane(), 1) == coarse);
    }
};

PLANELAB_SUITE(PresentingTest)
#include "presenting_test.moc"
