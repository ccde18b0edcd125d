#include "core/models/registry.h"
#include "tests/support/suite.h"
#include "tests/ui/support/window_driver.h"
#include "ui/export/figure.h"
#include "ui/export/updates_table.h"
#include "ui/files/table/import.h"

#include <QTextDocument>
#include <rapidcheck.h>

namespace planelab {

class TextTablesTest : public QObject {
    Q_OBJECT

    static QByteArray oneCell(TableFormat format, const QString& text) {
        TableWriter table(format, {"h"});
        table.addRow(std::vector<TableWriter::Cell>{text});
        return table.finish();
    }

    static Moment textbookRun() {
        Scene scene{
            .data = std::make_shared<const Dataset>(makeDataset(Matrix{{3, 3}, {4, 3}, {1, 1}}, {0, 0, 1}))};
        scene.parameters["perceptron"] = {
            {"convention", "signed"}, {"order", "first"}, {"init", "zero"}, {"eta", 1.0}};
        return FigureView::of(scene, {800, 600}, {}).stillMoments().front();
    }

private slots:
    void csvKeepsLabelsAsText_data() {
        QTest::addColumn<QString>("label");
        QTest::addColumn<QByteArray>("field");
        QTest::newRow("formula") << "=1+1" << QByteArray("'=1+1");
        QTest::newRow("function") << "@SUM(A1)" << QByteArray("'@SUM(A1)");
        QTest::newRow("sum") << "-1+2" << QByteArray("'-1+2");
        QTest::newRow("number") << "-1" << QByteArray("-1");
        QTest::newRow("sign") << "+" << QByteArray("+");
        QTest::newRow("quotes") << "a,\"b\"" << QByteArray(R"("a,""b""")");
    }

    void csvKeepsLabelsAsText() {
        QFETCH(QString, label);
        QFETCH(QByteArray, field);
        QCOMPARE(oneCell(TableFormat::Csv, label), "h\n" + field + '\n');
    }

    void markdownAndLatexKeepLabelsAsText() {
        const QString label = "<b>x|*y* 50%_a [z](w) \\";
        QTextDocument document;
        document.setMarkdown(oneCell(TableFormat::Markdown, label));
        QCOMPARE(document.toPlainText().simplified(), "h " + label);
        QVERIFY(oneCell(TableFormat::Latex, "50%_a & b").contains(R"(50\%\_a \& b \\)"));
    }

    void pointsComeBackExactly() {
        QVERIFY(rc::check([](Seed seed) {
            const std::vector<std::string> names{"是",    "=1+1", "<b>x", "a,\"b\"",
                                                 "50%_a", "#3",   "x;y",  "two words"};
            Random random(seed);
            Dataset data =
                makeDataset(Matrix::NullaryExpr(
                                12, 3, [&] { return random.normal() * std::pow(10, random.below(19) - 9); }),
                            {0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1});
            data.values(3, 2) = NAN;
            const auto first = static_cast<std::size_t>(random.below(8));
            data.classNames = {names[first], names[(first + 1) % 8]};
            data.featureNames = {names[(first + 2) % 8], "b", names[(first + 3) % 8]};
            data.labelName = "类别";
            RC_ASSERT(importBytes(pointsCsv(data), {.positive = QString::fromStdString(names[first])})
                          .value()
                          .data == data);
        }));
    }

    void theTextbookUpdatesAsCsv() {
        const QList<QByteArray> rows = updatesTable(textbookRun(), TableFormat::Csv)->trimmed().split('\n');
        const QList<QByteArray> starts{"step,point,w1,w2,b,", "0,,0,0,0,",   "1,1,3,3,1,",
                                       "2,3,2,2,0,",          "3,3,1,1,-1,", "4,3,0,0,-2,",
                                       "5,1,3,3,-1,",         "6,3,2,2,-2,", "7,3,1,1,-3,"};
        QCOMPARE(rows.size(), starts.size());
        for (qsizetype row = 0; row < rows.size(); ++row) {
            QCOMPARE(rows[row].left(starts[row].size()), starts[row]);
        }
    }

    void everyModelsTablesAreRectangular() {
        for (const Model* model : models()) {
            Scene scene = testing::presetScene("blobs", std::string(model->id()), 10);
            scene.view.playhead.step = 1;
            if (findParameter(model->parameters(), "max-steps")) {
                scene.parameters[scene.model].set("max-steps", 50.0);
            }
            const Moment moment = FigureView::of(scene, {800, 600}, {}).stillMoments().front();
            for (const auto& [format, separator] :
                 {std::pair(TableFormat::Csv, ','), {TableFormat::Markdown, '|'}}) {
                const QList<QByteArray> rows =
                    updatesTable(moment, format)->replace("\\|", "").trimmed().split('\n');
                QCOMPARE(rows.size(), moment.run().trace->steps() + (format == TableFormat::Csv ? 2 : 3));
                for (const QByteArray& row : rows) {
                    QCOMPARE(row.count(separator), rows.front().count(separator));
                }
            }
        }
    }

    void aLongLatexTableMayRunOverPages() {
        TableWriter table(TableFormat::Latex, {"a", "b"});
        for (Index row = 0; row < 100; ++row) {
            table.addRow(std::vector<TableWriter::Cell>{row, QString("x")});
        }
        QVERIFY(table.finish().contains("\\begin{longtable}{rr}"));
    }

    void theTableCanBeCancelled() {
        std::stop_source stop;
        QVERIFY(!updatesTable(textbookRun(), TableFormat::Latex, stop.get_token(),
                              [&](double) { stop.request_stop(); }));
    }
};

PLANELAB_SUITE(TextTablesTest)

} // namespace planelab

#include "text_tables_test.moc"
