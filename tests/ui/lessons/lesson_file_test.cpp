#include "tests/support/suite.h"
#include "tests/ui/lessons/lesson_driver.h"
#include "ui/settings/language.h"

#include <QTemporaryDir>

using namespace planelab;
using namespace planelab::testing;

class LessonFileTest : public QObject {
    Q_OBJECT

private slots:
    void everyBuiltInLessonSurvivesSaving() {
        for (const BuiltInLesson& entry : builtInLessons()) {
            const FileResult<Lesson> lesson = readLesson(entry.path);
            QVERIFY2(lesson, qPrintable(lesson.error().describe(entry.id)));
            QVERIFY2(lessonFromBytes(lessonToBytes(*lesson)).value() == *lesson, qPrintable(entry.id));
        }
    }

    void aLessonIsKnownByItsContentUnderAnyName() {
        const QTemporaryDir folder;
        const Lesson lesson{.slides = {{.scene = textbookStart()}}};
        QVERIFY(isLessonFile(putFile(folder.filePath("week 3.txt"), lessonToBytes(lesson))));
        QVERIFY(!isLessonFile(putFile(folder.filePath("scene.txt"), sceneToBytes(textbookStart()))));
    }

    void rewritingOneLanguageKeepsTheOther() {
        Prose both{{{"en", "line"}, {"zh", "直线"}}};
        Prose one;
        useLanguage("zh");
        both.rewrite("超平面");
        one.rewrite("法向量");
        useLanguage("en");
        QCOMPARE(both.shown(), "line");
        QCOMPARE(both.byLanguage["zh"], "超平面");
        QCOMPARE(one.shown(), "法向量");
    }

    void faultsAreNamed_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* name, const QByteArray& slides, const char* message) {
            QTest::newRow(name) << R"({"planelab-lesson":1,"slides":[)" + slides + "]}" << message;
        };
        QTest::newRow("cut short") << QByteArray("{\"planelab-lesson\":1,\n\"slides\":[{") << "line 2";
        QTest::newRow("newer") << QByteArray(R"({"planelab-lesson":2})") << "newer";
        QTest::newRow("a scene") << QByteArray(R"({"planelab":1})") << "no lesson";
        row("empty", "", "no slides");
        row("no scene", R"({"caption":"x"})", "must be a scene");
        row("misspelt", R"({"captoin":"x","scene":{}})", "captoin");
        row("bad walk", R"({"walk":{"stride":0},"scene":{}})", "stride");
        row("bad scene", R"({"scene":{}},{"scene":{"model":"tree"}})", "Slide 2");
        row("long caption", QByteArray(R"({"scene":{},"caption":"*"})").replace('*', QByteArray(10001, 'x')),
            "limit");
        row("many slides", QByteArray(R"({"scene":{}},)").repeated(500) + R"({"scene":{}})", "at most 500");
    }

    void faultsAreNamed() {
        QFETCH(QByteArray, text);
        QFETCH(QString, message);
        const FileResult<Lesson> lesson = lessonFromBytes(text);
        QVERIFY(!lesson);
        QVERIFY2(lesson.error().describe("f").contains(message), qPrintable(lesson.error().describe("f")));
    }
};

PLANELAB_SUITE(LessonFileTest)
#include "lesson_file_test.moc"
