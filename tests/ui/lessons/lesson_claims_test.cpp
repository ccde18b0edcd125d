#include "tests/support/suite.h"
#include "tests/ui/lessons/facts.h"
#include "ui/lessons/lesson_file.h"
#include "ui/panels/inspector.h"

#include <QRegularExpression>

using namespace planelab;
using namespace planelab::testing;

Q_DECLARE_METATYPE(Slide)

namespace {

/// With any % or ° that follows. "Plane 1" is a name.
QStringList numbersIn(const Slide& slide, const QString& language) {
    QString text = slide.caption.byLanguage[language] + ' ' + slide.question.byLanguage[language] + ' ' +
                   slide.answer.byLanguage[language];
    text.remove(QRegularExpression("([Pp]lane|平面) [12]"));
    QStringList numbers;
    for (const QRegularExpressionMatch& match :
         QRegularExpression(R"(−?[0-9]+(\.[0-9]+)?[%°]?)").globalMatch(text)) {
        numbers << match.captured();
    }
    return numbers;
}

/// A whole number must be exact, and any other right to its last digit.
bool statesValue(QString written, double value) {
    const bool measure = written.endsWith('%') || written.endsWith(u'°');
    written = written.chopped(measure ? 1 : 0).replace(u'−', '-');
    const auto decimals = static_cast<double>(written.section('.', 1).size());
    const double tolerance = decimals > 0 || measure ? 0.5 * std::pow(10, -decimals) : 1e-4;
    return std::abs(written.toDouble() - value) <= tolerance;
}

} // namespace

class LessonClaimsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<Slide>("slide");
        QCOMPARE(builtInLessons().size(), 12);
        for (const BuiltInLesson& entry : builtInLessons()) {
            const FileResult<Lesson> lesson = readLesson(entry.path);
            QVERIFY2(lesson, qPrintable(lesson.error().describe(entry.id)));
            QCOMPARE(lesson->title.byLanguage.keys(), (QStringList{"en", "zh"}));
            for (const Slide& slide : lesson->slides) {
                const QString name = entry.id + '/' + QString::fromStdString(slide.id);
                QTest::newRow(qPrintable(name)) << name << slide;
            }
        }
    }

    void everyNumberAgreesWithTheCore() {
        QFETCH_GLOBAL(QString, name);
        QFETCH_GLOBAL(Slide, slide);
        Claims claims = neuronClaims();
        claims.merge(marginClaims());
        const QStringList written = numbersIn(slide, "en");
        const Numbers computed = claims.contains(name) ? claims[name](Facts(slide.scene)) : Numbers{};
        QCOMPARE(written.size(), std::ssize(computed));
        for (qsizetype i = 0; i < written.size(); ++i) {
            QVERIFY2(
                statesValue(written[i], computed[i]),
                qPrintable(QStringLiteral("It says %1, and the core %2").arg(written[i]).arg(computed[i])));
        }
    }

    void bothLanguagesSayTheSameNumbers() {
        QFETCH_GLOBAL(Slide, slide);
        const QStringList both{"en", "zh"};
        QCOMPARE(slide.caption.byLanguage.keys(), both);
        QCOMPARE(slide.question.byLanguage.keys(),
                 slide.question.byLanguage.isEmpty() ? QStringList() : both);
        QCOMPARE(slide.answer.byLanguage.keys(), slide.question.byLanguage.keys());
        QVERIFY(std::ranges::is_permutation(numbersIn(slide, "zh"), numbersIn(slide, "en")));
    }

    void itsTabExists() {
        QFETCH_GLOBAL(Slide, slide);
        QCOMPARE(std::ranges::count(panelsOf(slide.scene), slide.scene.view.panel, &PanelSpec::id) == 1,
                 slide.views.tab);
    }
};

PLANELAB_SUITE(LessonClaimsTest)
#include "lesson_claims_test.moc"
