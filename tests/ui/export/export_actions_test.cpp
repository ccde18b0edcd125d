#include "tests/support/suite.h"
#include "tests/ui/support/window_driver.h"
#include "ui/export/figure_dialog.h"
#include "ui/export/text_tables.h"
#include "ui/files/disk.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLineEdit>
#include <QMessageBox>
#include <QProgressDialog>
#include <QPushButton>
#include <QSpinBox>
#include <QTemporaryDir>

namespace planelab {

using testing::WindowDriver;

class ExportActionsTest : public QObject {
    Q_OBJECT

    template <typename Dialog>
    static Dialog* openDialog(WindowDriver& driver) {
        return driver.window().findChild<Dialog*>();
    }

    static void typePath(WindowDriver& driver, const QString& path) {
        driver.settle();
        driver.type("fileNameEdit", path);
    }

    static bool finishes(WindowDriver& driver) {
        return QTest::qWaitFor([&] { return !openDialog<QProgressDialog>(driver); }, 60'000);
    }

    static QByteArray exported(WindowDriver& driver, const QString& action, const QString& name) {
        const QTemporaryDir folder;
        driver.trigger(action);
        typePath(driver, folder.filePath(name));
        return finishes(driver) ? readFile(folder.filePath(name)).value_or("") : "";
    }

private slots:
    void initTestCase() { QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs); }

    void aFigureAtATypedSizeAndThenOnTheClipboard() {
        const QTemporaryDir folder;
        WindowDriver driver;
        driver.key(Qt::Key_E, Qt::ControlModifier);
        for (const auto& [name, text] : {std::pair("width", "500"), {"height", "300"}}) {
            auto& side = driver.find<QSpinBox>(name);
            side.selectAll();
            QTest::keyClicks(&side, text);
        }
        QTest::keyClick(openDialog<FigureDialog>(driver), Qt::Key_Return);
        typePath(driver, folder.filePath("week 1.5"));
        QVERIFY(finishes(driver));
        const QImage saved(folder.filePath("week 1.5.png"));
        QCOMPARE(saved.size(), QSize(500, 300));

        driver.trigger("copy-figure");
        QVERIFY(finishes(driver));
        QCOMPARE(QApplication::clipboard()->image(), saved);
    }

    void tablesFormulasAndTheModel() {
        WindowDriver driver;
        QCOMPARE(exported(driver, "export-points", "a.csv"), pointsCsv(*driver.scene().data));
        QCOMPARE(exported(driver, "export-updates", "a.csv").count('\n'), *driver.frame().step + 2);
        QVERIFY(exported(driver, "export-updates", "a.md").startsWith("| # |"));
        QVERIFY(exported(driver, "export-updates", "a.tex").contains("\\hline"));

        const QByteArray latex = exported(driver, "export-formulas", "a.tex");
        QVERIFY(latex.contains("\\[") && !latex.contains("\\ink"));
        driver.trigger("copy-formulas");
        QCOMPARE(QApplication::clipboard()->text().toUtf8(), latex);

        const QJsonDocument model = QJsonDocument::fromJson(exported(driver, "export-model", "a.json"));
        QCOMPARE(model["planes"][0]["w"][1].toDouble(), driver.frame().planes.front().w[1]);
    }

    void allClassesExportOneModelEach() {
        Scene scene = testing::presetScene("blobs", "twin");
        scene.allClasses = true;
        WindowDriver driver(scene);
        const QJsonDocument model = QJsonDocument::fromJson(exported(driver, "export-model", "a.json"));
        QCOMPARE(model["members"].toArray().size(), 2);
        QCOMPARE(model["members"][1]["planes"].toArray().size(), 2);
        QVERIFY(!driver.window().findChild<QAction*>("export-updates")->isEnabled());
    }

    void anAddedEndingNeverReplacesAFileUnasked() {
        const QTemporaryDir folder;
        QVERIFY(writeFile(folder.filePath("data.csv"), "old"));
        WindowDriver driver;
        for (const auto answer : {QMessageBox::No, QMessageBox::Yes}) {
            driver.trigger("export-points");
            typePath(driver, folder.filePath("data"));
            QTest::mouseClick(openDialog<QMessageBox>(driver)->button(answer), Qt::LeftButton);
            driver.settle();
            QVERIFY(finishes(driver));
            QCOMPARE(*readFile(folder.filePath("data.csv")) == "old", answer == QMessageBox::No);
        }
    }

    void aFileThatCannotBeWrittenIsNamed() {
        const QTemporaryDir folder;
        WindowDriver driver;
        driver.trigger("export-points");
        typePath(driver, folder.filePath("absent/<b>.csv"));
        QVERIFY(finishes(driver));
        const auto* box = openDialog<QMessageBox>(driver);
        QVERIFY(box && box->text().contains("<b>.csv") && box->textFormat() == Qt::PlainText);
    }

    void anAnimationShowsProgressAndCanBeCancelled() {
        const QTemporaryDir folder;
        WindowDriver driver(testing::presetScene("xor", "perceptron"));
        driver.trigger("export-animation");
        QTest::keyClick(openDialog<FigureDialog>(driver), Qt::Key_Return);
        typePath(driver, folder.filePath("run.gif"));
        auto* progress = openDialog<QProgressDialog>(driver);
        QVERIFY(QTest::qWaitFor([&] { return progress->value() > 0; }, 60'000));
        QTest::mouseClick(progress->findChild<QPushButton*>(), Qt::LeftButton);
        QVERIFY(finishes(driver));
        QVERIFY(QDir(folder.path()).isEmpty() && !openDialog<QMessageBox>(driver));
    }
};

PLANELAB_SUITE(ExportActionsTest)

} // namespace planelab

#include "export_actions_test.moc"
