#include "tests/app/program.h"
#include "tests/support/suite.h"

#include <QImage>
#include <QTemporaryDir>

using namespace planelab::testing;

class LessonsTest : public QObject {
    Q_OBJECT

private slots:
    void lessonsAreListedInEitherLanguage() {
        const auto list = [](const char* language) {
            return QJsonDocument::fromJson(
                       runProgram({"lessons", "--json", "--language", language}).output.toUtf8())
                .array();
        };
        const QJsonArray english = list("en");
        const QJsonArray chinese = list("zh");
        QCOMPARE(english.size(), 12);
        QCOMPARE(english[2]["id"], "perceptron");
        QCOMPARE(chinese[2]["id"], "perceptron");
        QVERIFY(chinese[2]["title"].toString().contains("感知机"));
    }

    void theLanguageFollowsTheSystem() {
        qputenv("LANGUAGE", "zh_CN");
        const QString output = runProgram({"lessons"}).output;
        qunsetenv("LANGUAGE");
        QVERIFY(output.contains("孪生支持向量机"));
    }

    void aLessonStandsForAFile() {
        QCOMPARE(runProgram({"train", "--lesson", "3", "--slide", "7", "--json"}).json()["steps"], 7);
        const QTemporaryDir folder;
        const QString path = folder.filePath("slide.png");
        QCOMPARE(runProgram({"render", "--lesson", "twin-primal", "-o", path}).status, 0);
        QCOMPARE(QImage(path).size(), QSize(1280, 720));
    }

    void aLessonsFileBecomesAHandout() {
        const QTemporaryDir folder;
        const QString lesson =
            putFile(folder.filePath("mine.planelesson"),
                    R"({"planelab-lesson":1,"slides":[{"caption":"Hi","scene":{"preset":"xor"}}]})");
        QCOMPARE(runProgram({"lessons", lesson, "--handout", folder.filePath("out.pdf")}).status, 0);
        QVERIFY(contentOf(folder.filePath("out.pdf")).startsWith("%PDF"));
        QCOMPARE(runProgram({"lessons", lesson, "--handout", folder.filePath("no/out.pdf")}).status, 1);
    }

    void wrongCallsAreExplained() {
        const Finished unknown = runProgram({"train", "--lesson", "trees"});
        QCOMPARE(unknown.status, 2);
        QVERIFY(unknown.errors.contains("twin-primal"));
        QCOMPARE(runProgram({"train", "--lesson", "1", "--slide", "99"}).status, 2);
        QCOMPARE(runProgram({"train", "--preset", "xor", "--slide", "1"}).status, 2);
        QCOMPARE(runProgram({"train", "--preset", "xor", "--lesson", "1"}).status, 2);
        QCOMPARE(runProgram({"lessons", "--lesson", "1"}).status, 2);
    }
};

PLANELAB_SUITE(LessonsTest)
#include "lessons_test.moc"
