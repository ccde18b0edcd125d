#include "tests/support/suite.h"
#include "tests/ui/support/window_driver.h"
#include "ui/document/edits.h"
#include "ui/export/animation_job.h"
#include "ui/files/disk.h"

#include <QImageReader>
#include <QSignalSpy>
#include <QSvgRenderer>
#include <QTemporaryDir>
#include <QXmlStreamReader>
#include <rapidcheck.h>

namespace planelab {

class FigureTest : public QObject {
    Q_OBJECT

    /// It takes seven updates.
    static Scene textbookScene() {
        Dataset data = makeDataset(Matrix{{3, 3}, {4, 3}, {1, 1}}, {0, 0, 1});
        data.classNames = {"<b>x&\x01", "好瓜"};
        Scene scene = withDataset({}, std::make_shared<const Dataset>(data));
        scene.parameters["perceptron"] = {
            {"convention", "signed"}, {"order", "first"}, {"init", "zero"}, {"eta", 1.0}};
        return scene;
    }

    /// The share of pixels that plainly differ.
    static double difference(const QImage& first, const QImage& second) {
        double count = 0;
        for (int y = 0; y < first.height(); ++y) {
            for (int x = 0; x < first.width(); ++x) {
                count += std::abs(qGray(first.pixel(x, y)) - qGray(second.pixel(x, y))) > 60 ? 1 : 0;
            }
        }
        return count / first.width() / first.height();
    }

    static QStringList entriesOf(const QString& folder) {
        return QDir(folder).entryList(QDir::AllEntries | QDir::NoDotAndDotDot | QDir::Hidden);
    }

    const FigureOptions m_small{{320, 240}};

private slots:
    void svgIsTheSamePictureInVectorsAndItsLabelsAreText() {
        const QTemporaryDir folder;
        for (const char* name : {"a.png", "a.svg"}) {
            QVERIFY(ExportJob::saveFigure(textbookScene(), {{640, 400}}, folder.filePath(name))->wait());
        }
        const QImage png(folder.filePath("a.png"));
        QCOMPARE(png.size(), QSize(640, 400));
        const QByteArray svg = *readFile(folder.filePath("a.svg"));
        QImage drawn(png.size(), QImage::Format_RGB32);
        {
            QPainter painter(&drawn);
            QSvgRenderer(svg).render(&painter);
        }
        QVERIFY(difference(png, drawn) < 0.02);

        QStringList texts;
        QXmlStreamReader reader(svg);
        while (!reader.atEnd()) {
            if (reader.readNext() == QXmlStreamReader::StartElement && reader.name() == u"text") {
                QVERIFY(reader.attributes().value("font-family").contains(u"CJK SC"));
                texts << reader.readElementText();
            }
        }
        QVERIFY(!reader.hasError() && !svg.contains("<image"));
        QVERIFY(texts.join("").contains("<b>x&") && texts.contains("好瓜") && !texts.contains(""));
    }

    void pdfIsOnePageOfVectorsInSimplifiedChinese() {
        const QTemporaryDir folder;
        QVERIFY(
            ExportJob::saveFigure(textbookScene(), {{700, 300}, {}, true}, folder.filePath("a.PDF"))->wait());
        const QByteArray pdf = *readFile(folder.filePath("a.PDF"));
        QVERIFY(pdf.contains("/MediaBox [0 0 700.000000 300.000000]") && pdf.contains("/Count 1"));
        QVERIFY(!pdf.contains("/Subtype /Image"));
        QVERIFY(pdf.contains("NotoSansCJKsc") && !pdf.contains("CJKjp"));
    }

    void theGifGlidesBetweenTheNumberedFrames() {
        const QTemporaryDir folder;
        QVERIFY(AnimationJob(textbookScene(), m_small, {}, folder.filePath("a.gif")).wait());
        QVERIFY(
            AnimationJob(textbookScene(), m_small, {.numberedFrames = true}, folder.filePath("run")).wait());
        QCOMPARE(entriesOf(folder.path()), (QStringList{"a.gif", "run"}));
        QCOMPARE(entriesOf(folder.filePath("run")).size(), 8);

        QImageReader gif(folder.filePath("a.gif"));
        QCOMPARE(gif.loopCount(), -1);
        QList<QImage> held;
        int moved = 0;
        for (QImage frame = gif.read(), before = frame; !frame.isNull();
             before = std::exchange(frame, gif.read())) {
            if (gif.nextImageDelay() > 400) {
                held << frame;
            } else {
                moved += static_cast<int>(frame != before);
            }
        }
        QCOMPARE(held.size(), 8);
        QVERIFY(moved > 20);
        for (int step = 0; step < held.size(); ++step) {
            QCOMPARE(difference(held[step], QImage(folder.filePath(QString("run/frame-%1.png").arg(step)))),
                     0.0);
        }
        QVERIFY(difference(held[6], held[7]) > 0.002);
    }

    void longRunsAreThinnedWithBothEndsKept() {
        QVERIFY(rc::check([] {
            const Step last = *rc::gen::inRange<Step>(0, *rc::gen::element(300, 1'000'000));
            const Step most = *rc::gen::inRange<Step>(2, 300);
            const std::vector<Step> steps = shownSteps(last, most);
            RC_ASSERT(std::ssize(steps) == std::min(last + 1, most));
            RC_ASSERT(steps.front() == 0);
            RC_ASSERT(steps.back() == last);
            RC_ASSERT(std::ranges::adjacent_find(steps, std::greater_equal()) == steps.end());
        }));
    }

    void cancellingLeavesTheDiskAsItWas() {
        const QTemporaryDir folder;
        QVERIFY(writeFile(folder.filePath("a.gif"), "old"));
        for (const bool frames : {false, true}) {
            AnimationJob job(textbookScene(), m_small, {frames}, folder.filePath(frames ? "run" : "a.gif"));
            QSignalSpy progress(&job, &ExportJob::progressed);
            QEventLoop loop;
            connect(&job, &ExportJob::progressed, &loop, [&] { progress.size() < 3 ? void() : loop.quit(); });
            loop.exec();
        }
        QCoreApplication::processEvents();
        QCOMPARE(entriesOf(folder.path()), QStringList{"a.gif"});
        QCOMPARE(*readFile(folder.filePath("a.gif")), "old");
    }

    void failuresAreReported() {
        const QTemporaryDir folder;
        QVERIFY(writeFile(folder.filePath("frame-0.png"), "old"));
        QVERIFY(!AnimationJob(textbookScene(), m_small, {true}, folder.path()).wait());
        QVERIFY(!AnimationJob(textbookScene(), m_small, {true}, folder.filePath("absent/run")).wait());
        QVERIFY(!ExportJob::saveFigure(textbookScene(), m_small, folder.filePath("absent/a.png"))->wait());
        QVERIFY(!AnimationJob({}, m_small, {}, folder.filePath("empty.gif")).wait());
        QCOMPARE(entriesOf(folder.path()), QStringList{"frame-0.png"});
        QCOMPARE(*readFile(folder.filePath("frame-0.png")), "old");
    }
};

PLANELAB_SUITE(FigureTest)

} // namespace planelab

#include "figure_test.moc"
