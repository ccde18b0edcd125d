#include "tests/support/suite.h"
#include "tests/ui/lessons/lesson_driver.h"

#include <QPlainTextEdit>
#include <QSpinBox>
#include <QTemporaryDir>

using namespace planelab;
using namespace planelab::testing;

namespace {

void addCaptionedSlide(LessonDriver& driver, const QString& caption) {
    driver.key(Qt::Key_M, Qt::ControlModifier);
    QTest::keyClicks(&driver.find<QPlainTextEdit>("slide-caption"), caption);
}

QStringList captionsOf(const Lesson& lesson) {
    QStringList captions;
    for (const Slide& slide : lesson.slides) {
        captions << slide.caption.shown();
    }
    return captions;
}

} // namespace

class LessonWritingTest : public QObject {
    Q_OBJECT

private slots:
    void editsMadeWhileWritingAreSaved() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("week.planelesson");
        LessonDriver driver(textbookStart());
        driver.key(Qt::Key_M, Qt::ControlModifier);
        QVERIFY(driver.find("slide-caption").hasFocus());
        driver.key(Qt::Key_S, Qt::ControlModifier);
        driver.enterPath(path);
        driver.click({3.5, 1.5});
        QVERIFY(driver.run().unsaved());
        driver.key(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(readLesson(path).value().slides.at(0).scene.data->size(), 4);

        // With the editor closed, an edit is a detour.
        driver.key(Qt::Key_F2);
        driver.click({2.5, 1.5});
        QVERIFY(!driver.run().unsaved());
    }

    void whatIsDoneForTheClassIsNotWritten() {
        LessonDriver driver(textbookStart());
        driver.key(Qt::Key_M, Qt::ControlModifier);
        driver.click({3.5, 1.5});
        driver.key(Qt::Key_F5);
        driver.click({2.5, 1.5});
        QCOMPARE(driver.scene().data->size(), 5);
        driver.key(Qt::Key_Escape);
        QCOMPARE(driver.run().written().slides.at(0).scene.data->size(), 4);
    }

    void reopeningALessonShowsWhatWasJustSaved() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("week.planelesson");
        LessonDriver driver(textbookStart());
        addCaptionedSlide(driver, "a");
        driver.saveAs(path);
        addCaptionedSlide(driver, "b");
        driver.drop(path);
        QTRY_VERIFY(!driver.message().isEmpty());
        driver.answer(QMessageBox::Save);
        QTRY_COMPARE(driver.run().index(), 0U);
        QCOMPARE(captionsOf(driver.run().lesson()), (QStringList{"a", "b"}));
    }

    void aLessonIsWrittenReorderedAndHandedOut() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("week.planelesson");
        {
            LessonDriver driver(textbookStart());
            addCaptionedSlide(driver, "<b>three</b>");
            QTest::keyClick(&driver.find<QSpinBox>("slide-moves"), Qt::Key_Up);
            driver.type("slide-question", "Why?");
            driver.click({3.5, 1.5});
            addCaptionedSlide(driver, "four");
            driver.press("slide-earlier-button");
            driver.key(Qt::Key_S, Qt::ControlModifier);
            driver.enterPath(path);
            QVERIFY(!driver.run().unsaved());
            driver.key(Qt::Key_W, Qt::ControlModifier);
            QCOMPARE(driver.scene().data->size(), 3);
            QVERIFY(!driver.filing().modified());
        }
        LessonDriver student;
        student.drop(path);
        student.awaitLesson();
        QCOMPARE(student.textOf("caption"), "four");
        QCOMPARE(student.scene().data->size(), 4);
        student.key(Qt::Key_PageDown);
        QCOMPARE(student.textOf("caption"), "<b>three</b>");
        QCOMPARE(student.find<QLabel>("caption").textFormat(), Qt::PlainText);
        QCOMPARE(student.textOf("question"), "Why?");
        student.key(Qt::Key_PageDown);
        student.key(Qt::Key_PageDown);
        QVERIFY(student.frame().planes.front() == lineOf(3, 3, 1));
    }

    void aRemovedOrUpdatedSlideCanBeBroughtBack() {
        LessonDriver driver(textbookStart());
        addCaptionedSlide(driver, "a");
        addCaptionedSlide(driver, "b");
        driver.click({2.5, 1.5});
        driver.press("remove-slide-button");
        QCOMPARE(captionsOf(driver.run().lesson()), QStringList{"a"});
        driver.press("bring-back-slide-button");
        QCOMPARE(captionsOf(driver.run().lesson()), (QStringList{"a", "b"}));
        QCOMPARE(driver.scene().data->size(), 4);
        driver.click({3.5, 1.5});
        driver.press("keep-scene-button");
        QCOMPARE(driver.run().slide().scene.data->size(), 5);
        driver.press("bring-back-slide-button");
        QCOMPARE(driver.run().slide().scene.data->size(), 4);
    }

    void unsavedSlidesAreAskedAbout() {
        const QTemporaryDir folder;
        LessonDriver driver(textbookStart());
        addCaptionedSlide(driver, "mine");
        driver.openLesson("perceptron");
        driver.answer(QMessageBox::Cancel);
        QVERIFY(!driver.window().close());
        driver.answer(QMessageBox::Cancel);
        QCOMPARE(captionsOf(driver.run().lesson()), QStringList{"mine"});
        QVERIFY(!driver.window().close());
        driver.answer(QMessageBox::Save);
        driver.enterPath(folder.filePath("kept"));
        QVERIFY(!driver.window().isVisible());
        QCOMPARE(captionsOf(readLesson(folder.filePath("kept.planelesson")).value()), QStringList{"mine"});
    }

    void aFailedSaveLosesNothing() {
        auto folder = std::make_unique<QTemporaryDir>();
        LessonDriver driver(textbookStart());
        addCaptionedSlide(driver, "a");
        driver.saveAs(folder->filePath("gone.planelesson"));
        folder.reset();
        addCaptionedSlide(driver, "b");
        driver.key(Qt::Key_W, Qt::ControlModifier);
        driver.answer(QMessageBox::Save);
        QVERIFY(driver.message().contains("gone.planelesson"));
        QVERIFY(driver.run().unsaved());
    }

    void aRecoveredLessonIsSavedToItsOwnFile() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("mine.planelesson");
        {
            LessonDriver crashed(textbookStart());
            addCaptionedSlide(crashed, "saved");
            crashed.key(Qt::Key_S, Qt::ControlModifier);
            crashed.enterPath(path);
            addCaptionedSlide(crashed, "unsaved");
            QVERIFY(QTest::qWaitFor([&] { return !crashed.lectern().lessonFiles().busy(); }));
        }
        LessonDriver driver;
        driver.lectern().lessonFiles().recover(claimLessonDraft().value());
        driver.settle();
        driver.answer(QMessageBox::Ok);
        driver.key(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(readLesson(path).value().slides.size(), 2U);
    }

    void aDraftOutlivesItsWindowUntilItIsGivenUp() {
        while (const std::optional<LessonDraft> old = claimLessonDraft()) {
            old->slot->clear();
        }
        {
            LessonDriver crashed(textbookStart());
            addCaptionedSlide(crashed, "draft");
            QVERIFY(QTest::qWaitFor([&] { return !crashed.lectern().lessonFiles().busy(); }));
            QVERIFY2(!claimLessonDraft(), "A living window keeps its draft to itself.");
        }
        LessonDriver driver;
        driver.lectern().lessonFiles().recover(claimLessonDraft().value());
        driver.settle();
        QVERIFY(driver.message().contains("recovered"));
        driver.answer(QMessageBox::Ok);
        QCOMPARE(driver.textOf("caption"), "draft");
        driver.key(Qt::Key_W, Qt::ControlModifier);
        driver.answer(QMessageBox::Discard);
        QVERIFY(!claimLessonDraft());
    }
};

PLANELAB_SUITE(LessonWritingTest)
#include "lesson_writing_test.moc"
