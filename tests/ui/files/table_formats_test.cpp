#include "tests/support/suite.h"
#include "tests/ui/files/reading.h"
#include "ui/files/file_limits.h"

#include <QStringEncoder>
#include <rapidcheck.h>

namespace planelab {

using testing::readingOf;

class TableFormatsTest : public QObject {
    Q_OBJECT

    static void addColumns() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
    }

    static void add(const char* name, const QString& text, const QString& expected) {
        QTest::newRow(name) << text << expected;
    }

private slots:
    void readsOneTableInManyForms_data() {
        addColumns();
        const QString rows = " | 0.5 2.25 a | -1.5 4 b | 3.5 6 a";
        const auto same = [&](const char* name, const QString& text) {
            add(name, text, "u v → k: a b" + rows);
        };
        same("commas", "u,v,k\n0.5,2.25,a\n-1.5,4,b\n3.5,6,a");
        same("tabs and CR LF", "u\tv\tk\r\n0.5\t2.25\ta\r\n-1.5\t4\tb\r\n3.5\t6\ta\r\n");
        same("CR", "u,v,k\r0.5,2.25,a\r-1.5,4,b\r3.5,6,a\r");
        same("decimal commas", "u;v;k\n0,5;2,25;a\n-1,5;4;b\n3,5;6;a\n");
        same("quoted decimal commas", "u,v,k\n\"0,5\",\"2,25\",a\n\"-1,5\",4,b\n\"3,5\",6,a\n");
        same("blanks and decimal commas", "u v k\n0,5 2,25 a\n-1,5 4 b\n3,5 6 a\n");
        same("aligned", "    u   v  k\n  0.5  2.25 a\n -1.5 \t 4  b \n  3.5  6 a\n");
        same("uneven tabs", "u\tv\tk\n0.5\t2.25\ta\n-1.5\t\t4\tb\n3.5\t6\ta\n");
        same("no-break spaces", "u\u00A0v k\n0.5 2.25\u3000a\n-1.5 4 b\n3.5 6 a\n");
        same("full-width", "u，v，k\n０.５，2.25，a\n−1.5，4，b\n3.5，6，a\n");
        same("quotes and spaces", "\"u\", \"v\", \"k\"\n\"0.5\", 2.25 , \"a\"\n-15e-1, +4, b\n3.5, 6., a\n");
        same("titles", "Two classes\nRows,3\n\nu,v,k\n0.5,2.25,a\n\n,,\n-1.5,4,b\n3.5,6,a\nSource: none\n");
        same("comments", "# it's \"one\n% two\nu,v,k\n0.5,2.25,a\n# 9,9,c\n-1.5,4,b\n3.5,6,a\n");
        same("header in a comment", "# u,v,k\n0.5,2.25,a\n-1.5,4,b\n3.5,6,a\n");
        same("groups and units", "size,size,\nu,v,k\ncm,kg,\n0.5,2.25,a\n-1.5,4,b\n3.5,6,a\n");
        same("total", "k,u,v\na,0.5,2.25\nb,-1.5,4\na,3.5,6\nTotal,2.5,12.25\n");
        same("repeated header", "u,v,k\n0.5,2.25,a\nu,v,k\n-1.5,4,b\n3.5,6,a\n");
        same("trailing separators", "sep=,\nu,v,k,\n0.5,2.25,a,\n-1.5,4,b,\n3.5,6,a,\n");
        same("Markdown", "```\n| u | v | k |\n|---|---|---|\n|0.5|2.25|a|\n|-1.5|4|b|\n|3.5|6|a|\n```\n");
        same("pandas index", ",u,v,k\n7,0.5,2.25,a\n2,-1.5,4,b\n5,3.5,6,a\n");
        same("R row names",
             "\"u\" \"v\" \"k\"\n\"1\" 0.5 2.25 \"a\"\n\"2\" -1.5 4 \"b\"\n\"3\" 3.5 6 \"a\"\n");
        same("number sign for ids", "#,u,v,k\n4,0.5,2.25,a\n8,-1.5,4,b\n9,3.5,6,a\n");
        same("line break in a cell", "u,v,name,k\n0.5,2.25,\"p,\n# \"\"q\"\"\",a\n-1.5,4,r,b\n3.5,6,s,a\n");
        same("ARFF",
             "% note\n@RELATION t\n@ATTRIBUTE 'u' REAL\n@attribute v numeric\n@attribute k {a,b}\n@DATA\n"
             "0.5,2.25,'a'\n% gap\n-1.5,4,b\n3.5,6,a\n");
        same("KEEL",
             "@relation t\n@attribute k{a, b}\n@attribute u real[-2,4]\n@attribute w integer [0,9]\n"
             "@attribute v real [0,9]\n@inputs u, v\n@outputs k\n@data\na, 0.5, 1, 2.25\nb, -1.5, 1, 4\n"
             "a, 3.5, 2, 6\n");
        same("sparse ARFF", "@relation t\n@attribute u real\n@attribute v real\n@attribute k {a,b}\n@data\n"
                            "{0 0.5, 1 2.25}\n{0 -1.5,1 4,2 b}\n{0 3.5, 1 6}\n");
        add("no header", "0.5,2.25,a\n-1.5,4,b\n3.5,6,a\n", "column 1 column 2 → column 3: a b" + rows);
        add("names of two words", "Exam 1  Exam 2  k\n0.5 2.25 a\n-1.5 4 b\n3.5 6 a\n",
            "column 1 column 2 → column 3: a b" + rows);
        add("NumPy", "5e-01 2e+00 1.000e+00\n1e+00 3e+00 0.000e+00\n",
            "column 1 column 2 → column 3: 1 0 | 0.5 2 1 | 1 3 0");
        add("pandas header", "0,1,2\n0.5,2.25,a\n-1.5,4,b\n3.5,6,a\n", "0 1 → 2: a b" + rows);
        add("pandas header of joined frames", "0,1,0\n" + QByteArray("0.5,2.25,1\n1.5,4.5,0\n").repeated(6),
            "0 1 → 0 (3): 1 0" + QString(" | 0.5 2.25 1 | 1.5 4.5 0").repeated(6));
        add("LIBSVM", "-1\n+1 1:0.5 3:2 # note\n1 qid:3 2:-1\n",
            "x1 x2 x3 → column 1: +1 -1 | 0 0 0 -1 | 0.5 0 2 +1 | 0 -1 0 +1");
        add("LIBSVM from 0", "1 0:4 1:5\n0 1:6\n", "x0 x1 → column 1: 1 0 | 4 5 1 | 0 6 0");
        add("gaps", "u,v,k\nNA,1.5,a\n2.5,,b\n#N/A,?,a\n3,4,\n5,6,b\n",
            "u v → k: a b | nan 1.5 a | 2.5 nan b | nan nan a | 5 6 b");
        add("gap in the first row", "NA,1.5,1\n2.5,1,0\n3,4,1\n",
            "column 1 column 2 → column 3: 1 0 | nan 1.5 1 | 2.5 1 0 | 3 4 1");
        add("thousands", "u;v;k\n1.200;0,5;a\n3 400;1.000,5;b\n",
            "u v → k: a b | 1200 0.5 a | 3400 1000.5 b");
        add("thousands commas", "u\tv\tk\n1,200\t0.5\ta\n7\t1,000.5\tb\n",
            "u v → k: a b | 1200 0.5 a | 7 1000.5 b");
        add("hostile labels", "u,v,k\n1,2,<b>x\n3,4,'=1+1\n5,6,<b>x\n",
            "u v → k: <b>x =1+1 | 1 2 <b>x | 3 4 =1+1 | 5 6 <b>x");
    }

    void readsOneTableInManyForms() {
        QFETCH(QString, text);
        QTEST(readingOf(text.toUtf8()), "expected");
    }

    void namesTheLineAndTheCause_data() {
        addColumns();
        const QString start = "u,v,k\n1.5,2,a\n\n2.5,3,b\n3.5,1,a\n";
        add("empty", " \n", "file: There are no rows");
        add("header alone", "u,v,k\n", "file: No row holds numbers");
        add("word", start + "4,abc,b\n", "file, line 6: “abc” in “v” is not a number");
        add("word in the first row", "abc,2,1\n1,2,0\n3,4,1\n", "file, line 1: “abc”");
        add("infinity", start + "inf,1,b\n", "file, line 6: “inf” in “u” is too large");
        add("huge", start + "1e308,1,b\n", "file, line 6: “1e308” in “u” is too large");
        add("overflow", start + "-1e999,1,b\n", "file, line 6: “-1e999” in “u” is too large");
        add("short row", start + "4,1\n5,5,b\n", "file, line 6: The number of cells in this row is 2");
        add("long row", start + "4,1,2,b\n", "file, line 6: The number of cells in this row is 4");
        add("open quote", start + "4,1,\"b\n5,5,b\n", "file, line 6: A quotation mark");
        add("ambiguous comma", "u;v;k\n19,000;3;a\n21,500;4;b\n",
            "file, line 2: “19,000” in “u” is 19000 if");
        add("ambiguous point", "u;v;k\n19.000;3;a\n21.500;4;b\n", "file, line 2: “19.000” in “u” is 19 if");
        add("no label", "u,v\n1.5,2.5\n3.5,4.5\n5.5,6.5\n", "file: No column looks like a label");
        add("empty label", "u,v,w,label\n1,2,0,\n3,4,1,\n5,6,1,\n", "file: The label “label” has no values");
        add("long last row", "u,v,k\n1,2,a\n3,4,5,b\n", "file, line 3: The number of cells in this row is 4");
        add("words for a last row", start + "foo,bar\n", "file, line 6: The number of cells");
        add("words for a first row", "u,v,k\np,q,a\n1,2,a\n3,4,b\n", "file, line 2: “p”");
        add("on its side", "u,1,2,3,4,5,6\nv,6,5,4,3,2,1\nlabel,1,1,1,0,0,0\n",
            "file, line 3: This table has a point in each column");
        add("brackets", "[1.5, 2, 0],\n[2.5, 3, 1],\n[3.5, 4, 1]\n", "file, line 1: “[1.5");
        add("LIBSVM word", "1 1:2\n0 1:3 oops\n", "file, line 2: “oops” is not of the form");
        add("LIBSVM repeat", "1 1:2\n0 1:3 1:4\n", "file, line 2: The index of the value “4”");
        add("LIBSVM index", "1 1:2\n0 4000000000:3\n", "file, line 2: There are more columns than");
        add("LIBSVM cells", QString("1 1999:1\n").repeated(10'001),
            "file, line 10001: There are more cells than");
        add("ARFF without data", "@relation t\n@attribute u real\n", "file, line 2: The ARFF header");
        add("columns", QString("1,").repeated(limits::columns + 1),
            "file, line 1: There are more columns than");
        QString units = "u,v,w,k\n";
        for (int row = 0; row < 12; ++row) {
            units += QString("%1.5,%1 kg,%1.25,%2\n").arg(row).arg(row % 2);
        }
        add("units", units, "file, line 2: “0 kg” in “v” is not a number");
    }

    void namesTheLineAndTheCause() {
        QFETCH(QString, text);
        QFETCH(QString, expected);
        QCOMPARE(readingOf(text.toUtf8()).left(expected.size()), expected);
    }

    void decodesAsToldAndNeverGuesses() {
        const QString text = "1,2,a\n3,4,是\n5,6,a\n";
        const QString expected = "column 1 column 2 → column 3: 是 a";
        const QByteArray chinese = "1,2,a\n3,4,\xCA\xC7\n5,6,a\n";
        QCOMPARE(readingOf(chinese), "file, line 2: The text is not in the encoding UTF-8.");
        QCOMPARE(importBytes(chinese).error().remedy, Remedy::Encoding);
        QCOMPARE(readingOf(chinese, {.encoding = "GB18030"}, false), expected);
        QCOMPARE(importBytes(chinese, {.encoding = "nonsense"}).error().remedy, Remedy::OtherRequest);
        QCOMPARE(importBytes("1,2,a\n3,4,\xE6\x98").error().remedy, Remedy::Encoding);
        for (const auto encoding : {QStringEncoder::Utf8, QStringEncoder::Utf16LE, QStringEncoder::Utf16BE}) {
            const QByteArray marked = QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(text);
            QCOMPARE(readingOf(marked, {.encoding = "GB18030"}, false), expected);
        }
        QCOMPARE(importBytes(QStringEncoder(QStringEncoder::Utf16LE)(u"1,2,a\n")).error().remedy,
                 Remedy::Encoding);
    }

    void takesTheDecimalMarkThatIsNamed() {
        const QByteArray text = "u;v;k\n19,000;3;a\n21,500;4;b\n";
        QCOMPARE(readingOf(text, {.decimalMark = DecimalMark::Comma}), "u v → k: a b | 19 3 a | 21.5 4 b");
        QCOMPARE(readingOf(text, {.decimalMark = DecimalMark::Point}),
                 "u v → k: a b | 19000 3 a | 21500 4 b");
    }

    void stopsWhenCancelled() {
        const std::stop_source stop;
        stop.request_stop();
        QCOMPARE(importBytes("1,2,a\n3,4,b\n", {}, stop.get_token()).error().describe("f"),
                 "f: The work was cancelled.");
    }

    void readsBackWhatWasWritten() {
        QVERIFY(rc::check([](Seed seed) {
            Random random(seed);
            const QString separator = QStringList{",", ";", "\t", "  "}[random.below(4)];
            const QString end = QStringList{"\n", "\r\n", "\r"}[random.below(3)];
            const QString mark = separator != "," && random.below(2) == 0 ? "," : ".";
            const bool labelFirst = random.below(2) == 0;
            Matrix values(6 + random.below(20), 2 + random.below(3));
            QString text;
            for (Index row = 0; row < values.rows(); ++row) {
                QStringList cells;
                for (double& value : values.row(row)) {
                    value = random.normal() * std::pow(10.0, random.uniform(-8, 8));
                    cells << QString::number(value, 'g', 17).replace(".", mark);
                }
                cells.insert(labelFirst ? 0 : cells.size(), row % 2 == 0 ? "\"p; \"\"q\"\", r\"" : "s");
                text += cells.join(separator) + end;
            }
            const FileResult<Import> import = importBytes(text.toUtf8());
            RC_ASSERT(import.has_value());
            RC_ASSERT(import->data.values.size() == values.size() && bool(import->data.values == values));
            RC_ASSERT(import->data.classNames == (std::vector<std::string>{"p; \"q\", r", "s"}));
        }));
    }
};

PLANELAB_SUITE(TableFormatsTest)

} // namespace planelab

#include "table_formats_test.moc"
