#include "tests/app/program.h"
#include "tests/support/cases.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QImageReader>
#include <QTemporaryDir>

namespace planelab {

using testing::contentOf;

class RenderTest : public QObject {
    Q_OBJECT

    testing::Finished render(const QString& output, const QStringList& flags = {}) const {
        return testing::runProgram(
            QStringList{"render", testing::dataPath("cases/cross.csv"), "-o", m_folder.filePath(output)} +
            flags);
    }

    QTemporaryDir m_folder;

private slots:
    void writesEachFormatWithNoDisplay() {
        for (const auto& [name, start] :
             {std::pair("a.png", "\x89PNG"), {"a.svg", "<?xml"}, {"a.pdf", "%PDF"}, {"a.gif", "GIF89a"}}) {
            const testing::Finished finished = render(name, {"--size", "400x300", "--max-steps", "2"});
            QCOMPARE(finished.status, 0);
            QCOMPARE(finished.errors, "");
            QVERIFY(contentOf(m_folder.filePath(name)).startsWith(start));
        }
        QCOMPARE(QImageReader(m_folder.filePath("a.png")).size(), QSize(400, 300));
        QVERIFY(QImageReader(m_folder.filePath("a.gif")).imageCount() > 3);
        QCOMPARE(render("run", {"--size", "400x300", "--frames", "--most-steps", "3"}).status, 0);
        QCOMPARE(QDir(m_folder.filePath("run")).entryList(QDir::Files),
                 (QStringList{"frame-0.png", "frame-1.png", "frame-2.png"}));
    }

    void showsTheStepThatIsAskedFor() {
        QCOMPARE(render("start.png", {"--step", "0"}).status, 0);
        QCOMPARE(render("later.png", {"--step", "3", "--theme", "dark", "--formulas"}).status, 0);
        QVERIFY(qGray(QImage(m_folder.filePath("start.png")).pixel(0, 0)) > 200);
        QVERIFY(qGray(QImage(m_folder.filePath("later.png")).pixel(0, 0)) < 50);
        QCOMPARE(render("later.png", {"--step", "3"}).status, 0);
        QVERIFY(QImage(m_folder.filePath("start.png")) != QImage(m_folder.filePath("later.png")));
    }

    void aTabIsShownWithItsResults() {
        QCOMPARE(render("tab.svg", {"--model", "twin", "--panel", "generalisation", "--folds", "4"}).status,
                 0);
        const QByteArray svg = contentOf(m_folder.filePath("tab.svg"));
        QVERIFY(svg.contains("4-fold") && svg.contains("Best:"));
        QCOMPARE(render("proof.svg", {"--panel", "proof"}).status, 0);
        QVERIFY(contentOf(m_folder.filePath("proof.svg")).contains("hulls"));
    }

    void wrongCallsAndUnwritableFilesDiffer() {
        QCOMPARE(render("b.jpg").status, 2);
        QCOMPARE(render("b.png", {"--size", "100000x100000"}).status, 2);
        QCOMPARE(render("b.png", {"--panel", "none"}).status, 2);
        QCOMPARE(render("b.gif", {"--step", "1"}).status, 2);
        const testing::Finished unwritable = render("absent/b.png");
        QCOMPARE(unwritable.status, 1);
        QVERIFY(unwritable.errors.contains("b.png"));
        QVERIFY(QDir(m_folder.path()).entryList({"b.*"}).isEmpty());
    }
};

PLANELAB_SUITE(RenderTest)

} // namespace planelab

#include "render_test.moc"
