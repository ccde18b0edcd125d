#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QXmlStreamReader>

namespace planelab {

class TranslationTest : public QObject {
    Q_OBJECT

    static QSet<QString> placeholdersIn(const QString& text) {
        static const QRegularExpression placeholder("%L?[0-9n]");
        QSet<QString> found;
        for (const QRegularExpressionMatch& match : placeholder.globalMatch(text)) {
            found << match.captured();
        }
        return found;
    }

private slots:
    void everyStringOfTheSourcesHasItsChinese() {
        const QTemporaryDir folder;
        const QString catalogue =
            testing::putFile(folder.filePath("zh.ts"),
                             testing::contentOf(PLANELAB_SOURCE "/resources/translations/planelab_zh_CN.ts"));
        QCOMPARE(QProcess::execute("sh", {PLANELAB_SOURCE "/scripts/update-translations.sh", catalogue}), 0);

        QXmlStreamReader xml(testing::contentOf(catalogue));
        QString source;
        int count = 0;
        while (!xml.atEnd()) {
            if (xml.readNext() != QXmlStreamReader::StartElement) {
                continue;
            }
            if (xml.name() == u"source") {
                source = xml.readElementText();
            } else if (xml.name() == u"translation") {
                QVERIFY2(!xml.attributes().hasAttribute("type"), qPrintable("Untranslated: " + source));
                const QString chinese = xml.readElementText(QXmlStreamReader::IncludeChildElements);
                QVERIFY2(!chinese.isEmpty() && placeholdersIn(chinese) == placeholdersIn(source),
                         qPrintable(source));
                ++count;
            }
        }
        QVERIFY(!xml.hasError() && count > 500);
    }
};

PLANELAB_SUITE(TranslationTest)

} // namespace planelab

#include "translation_test.moc"
