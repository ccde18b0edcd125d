#include "tests/support/suite.h"
#include "tests/ui/files/reading.h"
#include "tests/ui/files/workbooks.h"

#include <QtEndian>

namespace planelab {

using namespace testing;

class WorkbookTest : public QObject {
    Q_OBJECT

    static QByteArray soundRows() {
        return "<row r='2'><c r='B2' t='s'><v>0</v></c><c t='s'><v>1</v></c><c "
               "t='inlineStr'><is><t>k</t></is></c></row>"
               "<row r='3'><c r='B3'><v>0.69699999999999995</v></c><c><f>1+1</f><v>2</v></c><c "
               "t='b'><v>0</v></c></row>"
               "<row r='4'><c r='C4'><v>1.234</v></c><c t='b'><v>1</v></c><c r='XFD4' s='1'/></row>"
               "<row r='7'><c r='B7' t='str'><v>0,5</v></c><c><v>5</v></c><c t='b'><v>1</v></c></row>"
               "<row r='8'><c r='B8'><v>6</v></c><c t='e'><v>#DIV/0!</v></c><c t='b'><v>0</v></c></row>";
    }

private slots:
    void readsTheFirstSheetOfNumbers() {
        QCOMPARE(readingOf(workbook(soundRows())),
                 "甲 vw → k: TRUE FALSE | 0.697 2 FALSE | nan 1.234 TRUE | 0.5 5 TRUE | 6 nan FALSE");
    }

    void readsTheSheetThatIsNamed() {
        QVERIFY(readingOf(workbook(soundRows()), {.sheet = "Notes"}).contains("No row holds numbers"));
        QVERIFY(readingOf(workbook(soundRows()), {.sheet = "x"}).contains("The sheets are: Notes, Data."));
    }

    void namesTheRowOfAFault() {
        const QByteArray faulty =
            "<row r='12'><c r='B12' t='str'><v>x</v></c><c><v>1</v></c><c t='b'><v>1</v></c></row>";
        QVERIFY(readingOf(workbook(soundRows() + faulty)).startsWith("file, line 12: “x”"));
    }

    void refusesDamage() {
        const QByteArray sound = workbook(soundRows());
        for (const QByteArray& damaged : {sound.left(sound.size() / 2), zipped({{"a.txt", "1,2,a"}}),
                                          workbook("<row><c t='s'><v>9</v></c></row>"), workbook("<row>"),
                                          workbook(soundRows(), "<!DOCTYPE a [<!ENTITY e 'x'>]>")}) {
            QVERIFY2(readingOf(damaged).contains("not a sound xlsx"), qPrintable(readingOf(damaged)));
        }
    }

    void noFlippedByteHangsOrChangesTheReading() {
        const QByteArray sound = workbook(soundRows());
        const qsizetype start = sound.indexOf("xl/d.xml");
        for (qsizetype at = start; at < sound.indexOf("PK\x01\x02"); ++at) {
            QByteArray flipped = sound;
            flipped[at] = static_cast<char>(~flipped[at]);
            QVERIFY(!importBytes(flipped) || readingOf(flipped) == readingOf(sound));
        }
    }

    void refusesWhatIsPastTheLimits() {
        QVERIFY(readingOf(workbook(QByteArray("<a>").repeated(100))).contains("nests deeper"));
        QVERIFY(readingOf(workbook("<row><c r='XFD1'><v>1</v></c></row>")).contains("more columns"));
        QVERIFY(readingOf(workbook("<row><c><v>" + QByteArray(3'000'000, '1') + "</v></c></row>"))
                    .contains("not a sound"));
        QByteArray bomb = workbook(soundRows());
        constexpr qsizetype unzippedSizeField = 24;
        qToLittleEndian<quint32>(2'000'000'000,
                                 bomb.data() + bomb.lastIndexOf("PK\x01\x02") + unzippedSizeField);
        QVERIFY2(readingOf(bomb).contains("unzips to more"), qPrintable(readingOf(bomb)));
    }
};

PLANELAB_SUITE(WorkbookTest)

} // namespace planelab

#include "workbook_test.moc"
