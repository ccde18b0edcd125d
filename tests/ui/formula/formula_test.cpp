#include "tests/support/suite.h"
#include "tests/ui/formula/samples.h"
#include "ui/formula/explanation_layout.h"

#include <QBuffer>
#include <QPainter>
#include <QSvgGenerator>
#include <QSvgRenderer>
#include <rapidcheck.h>

namespace planelab {

class FormulaTest : public QObject {
    Q_OBJECT

    static QSizeF sizeOf(const QString& source) { return Formula(source, {}, 18).size(); }

    template <typename Painting>
    static QImage picture(Painting paint) {
        QImage image(500, 1200, QImage::Format_RGB32);
        image.fill(Qt::white);
        QPainter painter(&image);
        paint(painter);
        return image;
    }

    static QRect inked(const QImage& image) {
        QRect bounds;
        for (int y = 0; y < image.height(); ++y) {
            const auto* line = reinterpret_cast<const QRgb*>(image.constScanLine(y));
            for (int x = 0; x < image.width(); ++x) {
                if (qGreen(line[x]) < 200) {
                    bounds |= QRect(x, y, 1, 1);
                }
            }
        }
        return bounds;
    }

private slots:
    void spacesSignsAsTexDoes() {
        const auto spaceAround = [](const QString& before, const QString& sign) {
            return qRound(sizeOf(before + sign + "2").width() - sizeOf(before + '{' + sign + "}2").width());
        };
        QCOMPARE(spaceAround("1", "-"), 8);
        QCOMPARE(spaceAround("1", "="), 10);
        QCOMPARE(spaceAround("|1|", "-"), 8);
        for (const char* beforeUnary : {"", "(", "1=", "1,", "|", "\\text{s.t.}\\;"}) {
            QCOMPARE(spaceAround(beforeUnary, "-"), 0);
        }
    }

    void readsCommandsAndUnicodeAlike() {
        QCOMPARE(sizeOf("\\eta \\le -\\infty"), sizeOf("η ≤ −∞"));
        QCOMPARE(sizeOf("\\ink{normal}{a + } \\term{t}{b}"), sizeOf("a + b"));
    }

    void slotsKeepLiveNumbersStill() {
        QCOMPARE(sizeOf("w = " + tex::slot(1) + " + b"), sizeOf("w = " + tex::slot(-0.125) + " + b"));
        QVERIFY(sizeOf(tex::slot(-123456, 2)).width() > sizeOf(tex::slot(1, 2)).width());
    }

    void breaksBeforeItShrinks() {
        const QString sum = "a = b + c + d + e + f + g + h + i + j + k";
        const QSizeF broken = Formula(sum, {}, 18, 150).size();
        QVERIFY(broken.width() <= 150 && broken.height() >= 2 * sizeOf(sum).height());
        const QString whole = '{' + sum + '}';
        const QSizeF shrunk = Formula(whole, {}, 18, 150).size();
        QCOMPARE(shrunk.width(), 150.0);
        QVERIFY(shrunk.height() < sizeOf(whole).height());
    }

    void nothingIsDrawnOutsideTheLayout() {
        for (const Explanation& sample : testing::sampleExplanations()) {
            for (const double width : {90, 200, 330}) {
                const ExplanationLayout layout(sample, {}, width);
                const QRect drawn =
                    inked(picture([&](QPainter& painter) { layout.paint(painter, {20, 20}); }));
                QVERIFY(drawn.height() > 0.8 * layout.size().height());
                QVERIFY(QRectF({20, 20}, layout.size()).adjusted(-1, -1, 1, 1).contains(drawn));
            }
        }
    }

    void svgShowsWhatTheScreenShows() {
        const ExplanationLayout layout(testing::sampleExplanations()[2], {}, 330);
        QBuffer buffer;
        QSvgGenerator generator;
        generator.setOutputDevice(&buffer);
        generator.setViewBox(QRect(0, 0, 500, 1200));
        QPainter recorder(&generator);
        layout.paint(recorder, {20, 20});
        recorder.end();
        const QRect screen = inked(picture([&](QPainter& painter) { layout.paint(painter, {20, 20}); }));
        const QRect svg =
            inked(picture([&](QPainter& painter) { QSvgRenderer(buffer.data()).render(&painter); }));
        QVERIFY((screen.topLeft() - svg.topLeft()).manhattanLength() <= 2);
        QVERIFY((screen.bottomRight() - svg.bottomRight()).manhattanLength() <= 2);
    }

    void reportsWhatItCannotRead() {
        for (const Explanation& sample : testing::sampleExplanations()) {
            for (const Passage& passage : sample) {
                QVERIFY(passage.kind != Passage::Kind::Formula ||
                        Formula(passage.text, {}, 18).isWellFormed());
            }
        }
        for (const char* bad :
             {"\\nonsense", "{a", "a}", "\\left(a", "a\\right)", "\\ink{pink}{a}", "\\begin{cases}a"}) {
            QVERIFY2(!Formula(bad, {}, 18).isWellFormed(), bad);
        }
        QVERIFY(!Formula(QString(500, u'{') + QString(500, u'}'), {}, 18).isWellFormed());
    }

    void anySourceFitsAndAnyTextIsWellFormed() {
        const QStringList pieces =
            QString("{ } ^ _ & \\\\ \\ x 1e−3 + = \\frac \\left( \\right \\term \\slot \\sqrt "
                    "\\begin{cases} \\end{cases} \\text \\quad % 类 😀")
                .split(' ');
        QVERIFY(rc::check([&](const std::vector<std::uint8_t>& picks) {
            QString source;
            for (const std::uint8_t pick : picks) {
                source += pieces[pick % pieces.size()];
            }
            RC_ASSERT(Formula(source, {}, 18, 200).size().width() <= 200.001);
            RC_ASSERT(Formula(tex::text(source), {}, 18).isWellFormed());
        }));
    }

    void helpersWriteWhatAPersonWould() {
        QCOMPARE(tex::linear(Vector{{2, -1}}, 3), "2x_1 − x_2 + 3");
        QCOMPARE(tex::linear(Vector{{0, -1}}, -1), "−x_2 − 1");
        QCOMPARE(tex::linear(Vector::Zero(2), 0), "0");
        QCOMPARE(tex::factor(-2) + tex::factor(2) + tex::factor(1e-7), "(−2)2(1e−7)");
        const QString large = tex::matrix(Matrix::Ones(1000, 3));
        QCOMPARE(large.count("\\vdots"), 3);
        QCOMPARE(large.count('1'), 9 * 3);
    }

    void writesStandardLatex() {
        QCOMPARE(
            tex::toLatex(
                {Passage::formula("\\ink{update}{η}x_1 &≤ \\slot{5}{−1.2e−7} \\\\ &= \\term{t}{2}")}),
            "\\[ \\begin{aligned}{} \\eta x_1 &\\le -{1.2 \\times 10^{-7}} \\\\ &= 2 \\end{aligned} \\]\n");
        QCOMPARE(tex::toLatex({Passage::sentence("50%_a <η> \\x")}),
                 "50\\%\\_a \\textless{}\\ensuremath{\\eta}\\textgreater{} \\textbackslash{}x\n");
    }
};

PLANELAB_SUITE(FormulaTest)

} // namespace planelab

#include "formula_test.moc"
