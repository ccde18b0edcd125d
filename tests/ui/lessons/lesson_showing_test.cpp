#include "tests/support/suite.h"
#include "tests/ui/lessons/lesson_driver.h"

#include <QTemporaryDir>

using namespace planelab;
using namespace planelab::testing;

namespace {

/// All that a press of the clicker can change.
struct LecturePlace {
    std::size_t slide = 0;
    std::optional<Step> step;
    std::optional<int> stage;
    bool answer = false;

    static LecturePlace of(LessonDriver& driver) {
        return {driver.run().index(), driver.frame().step, driver.frame().stage, driver.run().answerShown()};
    }
    bool operator==(const LecturePlace&) const = default;
};

/// Presses a key until nothing changes, and looks at every place on the way.
std::vector<LecturePlace> pageThrough(LessonDriver& driver, Qt::Key key, const std::function<void()>& look) {
    std::vector<LecturePlace> places;
    while (places.empty() || places.back() != LecturePlace::of(driver)) {
        places.push_back(LecturePlace::of(driver));
        look();
        driver.key(key);
    }
    return places;
}

} // namespace

class LessonShowingTest : public QObject {
    Q_OBJECT

private slots:
    void pageDownAloneTeachesThePerceptron() {
        LessonDriver driver;
        driver.openLesson("perceptron");
        driver.key(Qt::Key_F5);
        std::vector<Hyperplane> lines;
        int predictions = 0;
        std::vector<LecturePlace> places = pageThrough(driver, Qt::Key_PageDown, [&] {
            if (lines.empty() || lines.back() != driver.frame().planes.front()) {
                lines.push_back(driver.frame().planes.front());
            }
            predictions += int{driver.shows("reveal")};
        });
        // The run that Li Hang's book tabulates.
        QVERIFY(lines ==
                (std::vector{lineOf(0, 0, 0), lineOf(3, 3, 1), lineOf(2, 2, 0), lineOf(1, 1, -1),
                             lineOf(0, 0, -2), lineOf(3, 3, -1), lineOf(2, 2, -2), lineOf(1, 1, -3)}));
        QCOMPARE(predictions, 1);
        QCOMPARE(
            std::ranges::count_if(places, [](const LecturePlace& place) { return place.stage.has_value(); }),
            4);
        QCOMPARE(driver.textOf("place"), "Slide 7 of 7");
        QVERIFY(driver.textOf("answer").startsWith("No, still 7."));
        std::ranges::reverse(places);
        QVERIFY(pageThrough(driver, Qt::Key_PageUp, [] {}) == places);
    }

    void pageDownAloneTeachesTheTwin() {
        LessonDriver driver;
        driver.openLesson("twin-primal");
        driver.key(Qt::Key_F5);
        QString read;
        QString formulas;
        pageThrough(driver, Qt::Key_PageDown, [&] {
            read += driver.textOf("caption") + driver.textOf("answer");
            formulas += driver.explanationText();
        });
        QString written;
        for (const Slide& slide : driver.run().lesson().slides) {
            written += slide.caption.shown() + slide.answer.shown();
        }
        QCOMPARE(read.replace(QChar::Nbsp, ' '), written);
        for (const char* part : {"The rows of A", "\\min_{\\mathbf{u}", "\\min_{\\mathbf{v}",
                                 "point by point", "nearer plane"}) {
            QVERIFY2(formulas.contains(part), part);
        }
    }

    void quickPressesAllCount() {
        LessonDriver driver;
        driver.openLesson("perceptron");
        for (int press = 0; press < 11; ++press) {
            QTest::keyClick(driver.window().windowHandle(), Qt::Key_PageDown);
        }
        driver.settle();
        QVERIFY((LecturePlace::of(driver) == LecturePlace{4, 3}));
    }

    void longRunsAreWalkedInStrides() {
        LessonDriver driver;
        Lesson lesson{.slides = {{.scene = textbookStart(), .walk = {.moves = 5, .stride = 3}}}};
        driver.run().open(lesson);
        driver.settle();
        const std::vector<LecturePlace> places{{0, 0}, {0, 3}, {0, 6}, {0, 7}};
        QVERIFY(pageThrough(driver, Qt::Key_PageDown, [] {}) == places);
        QVERIFY(pageThrough(driver, Qt::Key_PageUp, [] {}) == std::vector(places.rbegin(), places.rend()));
    }

    void aDetourStaysUntilTheSlideIsRestored() {
        LessonDriver driver;
        driver.openLesson("perceptron");
        const Scene original = driver.scene();
        QVERIFY(!driver.shows("restore-slide-button"));
        driver.click({4, 1});
        driver.key(Qt::Key_PageDown, Qt::ControlModifier);
        QCOMPARE(driver.scene().data->size(), 3);
        driver.key(Qt::Key_PageUp, Qt::ControlModifier);
        QCOMPARE(driver.scene().data->size(), 4);
        driver.key(Qt::Key_Plus);
        driver.press("restore-slide-button");
        QVERIFY(driver.scene() == original);
        QVERIFY(!driver.run().unsaved());
    }

    void aLessonNeverCostsTheUsersSceneOrHistory() {
        const QTemporaryDir folder;
        LessonDriver driver(textbookStart());
        driver.click({3.5, 1.5});
        const Scene mine = driver.scene();
        driver.openLesson("svm");
        driver.key(Qt::Key_Z, Qt::ControlModifier);
        driver.drop(putFile(folder.filePath("two.csv"), "a,b,y\n0,0,1\n1,1,0\n"));
        QCOMPARE(driver.scene().data->size(), 2);
        driver.openLesson("neuron");
        QVERIFY(driver.filing().modified());
        driver.key(Qt::Key_W, Qt::ControlModifier);
        QVERIFY(driver.scene() == mine);
        driver.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(driver.scene().data->size(), 3);
        QVERIFY(!driver.filing().modified());
    }

    void aDamagedLessonLeavesTheOpenOne() {
        const QTemporaryDir folder;
        LessonDriver driver;
        driver.openLesson("svm");
        driver.drop(putFile(folder.filePath("cut.planelesson"), "{"));
        driver.awaitLesson();
        QVERIFY(driver.message().contains("cut.planelesson, line 1"));
        QCOMPARE(driver.scene().model, "svm");
    }

    void theHandoutIsExportedFromTheMenu() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("handout.pdf");
        LessonDriver driver;
        driver.openLesson("hyperplane");
        driver.trigger("export-handout");
        driver.enterPath(path);
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(path), 60'000);
        QVERIFY(contentOf(path).startsWith("%PDF") && contentOf(path).count("/Type /Page\n") >= 3);
    }
};

PLANELAB_SUITE(LessonShowingTest)
#include "lesson_showing_test.moc"
