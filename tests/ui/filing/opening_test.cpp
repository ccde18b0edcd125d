#include "tests/support/suite.h"
#include "tests/ui/filing/filing_driver.h"
#include "ui/filing/recent_files.h"

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QTemporaryDir>

namespace planelab {

using namespace testing;

class OpeningTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString file(const QString& name, const QByteArray& content) const {
        return putFile(m_folder.filePath(name), content);
    }

    static void pick(FilingDriver& driver, const QString& box, const QString& entry) {
        auto& chooser = driver.find<QComboBox>(box);
        const int index = chooser.findText(entry, Qt::MatchStartsWith);
        QVERIFY(index >= 0);
        for (int presses = 0; chooser.currentIndex() != index && presses < 20; ++presses) {
            QTest::keyClick(&chooser, chooser.currentIndex() < index ? Qt::Key_Down : Qt::Key_Up);
        }
        driver.finish();
    }

    static void confirm(FilingDriver& driver) {
        QTest::keyClick(driver.dialog<ImportDialog>(), Qt::Key_Return);
        driver.finish();
    }

private slots:
    void aPlainFileOpensAtOnceAndUndoes() {
        FilingDriver driver;
        driver.click({0, 0});
        const Scene before = driver.scene();
        const QString path =
            file("pay.csv", "id,age,pay,k\n1,20,19000,a\n2,50,90000,b\n3,NA,5,a\n4,30,40000,a\n");
        driver.key(Qt::Key_O, Qt::ControlModifier);
        driver.enterPath(path);
        QCOMPARE(driver.scene().data->featureNames, (std::vector<std::string>{"age", "pay"}));
        QVERIFY(!driver.scene().view.equalScale);
        QCOMPARE(driver.plane().picture().drawing.notice, "Rows skipped for a missing value: 1.");
        QCOMPARE(recentFiles().front(), path);
        driver.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(driver.scene() == before);

        auto* recent = driver.window().findChild<QMenu*>("recent");
        qobject_cast<QMenu*>(recent->parent())->popup({});
        qobject_cast<QMenu*>(recent->parent())->hide();
        recent->actions().front()->trigger();
        driver.finish();
        QCOMPARE(driver.scene().data->size(), 4);
    }

    void pastedCellsAreUnsavedWork() {
        FilingDriver driver;
        QGuiApplication::clipboard()->setText("3\t3\t1\n4\t3\t1\n1\t1\t-1\n");
        driver.key(Qt::Key_V, Qt::ControlModifier);
        driver.finish();
        QVERIFY(driver.scene().data->values == (Matrix{{3, 3}, {4, 3}, {1, 1}}));
        QVERIFY(driver.window().isWindowModified());
    }

    void thePreviewChangesAxesLabelAndClasses() {
        FilingDriver driver;
        driver.drop(file("wide.csv", "u,v,w,kind,side\n1.5,2,3,p,l\n2.5,3,x,q,r\n3.5,5,7,r,l\n4.5,6,9,p,r\n5."
                                     "5,7,8,q,l\n6.5,9,4,r,r\n"));
        QVERIFY(driver.dialog<ImportDialog>() != nullptr);
        const QAbstractItemModelTester tester(driver.window().findChild<TablePreview*>());
        pick(driver, "label", "kind");
        pick(driver, "up", "w");
        QVERIFY(driver.find<QLabel>("summary").text().contains("line 3: “x” in “w” is not a number"));
        confirm(driver);
        QVERIFY(driver.dialog<ImportDialog>() != nullptr);
        pick(driver, "up", "v");
        pick(driver, "across", "v");
        pick(driver, "positive-class", "q");
        pick(driver, "negative-class", "r");
        confirm(driver);
        QCOMPARE(driver.scene().data->classNames, (std::vector<std::string>{"q", "p", "r"}));
        QVERIFY(driver.scene().task == (Task{.features = {1, 0}, .positive = 0, .negative = 2}));
        QCOMPARE(driver.scene().data->values.cols(), 3);
    }

    void offersEncodingsAndRemembersTheChoice() {
        FilingDriver driver;
        driver.drop(file("gbk.csv", "1,2,\xCA\xC7\n3,4,\xB7\xF1\n"));
        QVERIFY(driver.find<QLabel>("summary").text().contains("not in the encoding UTF-8"));
        confirm(driver);
        QCOMPARE(driver.scene().data->classNames, (std::vector<std::string>{"是", "否"}));

        const QString western = file("western.csv", "1,2,caf\xE9\n3,4,th\xE9\n");
        driver.drop(western);
        QVERIFY(driver.find<QLabel>("summary").text().contains("not in the encoding GB18030"));
        pick(driver, "encoding", "windows-1252");
        confirm(driver);
        QCOMPARE(driver.scene().data->classNames, (std::vector<std::string>{"café", "thé"}));
        driver.drop(western);
        QCOMPARE(driver.find<QComboBox>("encoding").currentData(), "windows-1252");
    }

    void asksAboutAnAmbiguousDecimalMark() {
        FilingDriver driver;
        driver.drop(file("marks.csv", "u;v;k\n19,000;3;a\n21,500;4;b\n"));
        pick(driver, "decimal", "Comma");
        confirm(driver);
        QCOMPARE(driver.scene().data->values(1, 0), 21.5);
    }

    void offersAChoiceForManyClasses() {
        QByteArray digits = "u,v,label\n";
        for (int row = 0; row < 40; ++row) {
            digits += QString("%1.5,%2.5,%3\n").arg(row).arg(row % 7).arg(row % 10).toUtf8();
        }
        FilingDriver driver;
        driver.drop(file("digits.csv", digits));
        confirm(driver);
        QCOMPARE(driver.scene().data->classSizes(), (std::vector<Index>{4, 4, 4, 4, 4, 20}));
        driver.drop(file("digits.csv", digits));
        pick(driver, "negative-class", "3");
        pick(driver, "extra-classes", "2");
        confirm(driver);
        QCOMPARE(driver.scene().data->classNames, (std::vector<std::string>{"9", "3"}));
        QCOMPARE(driver.scene().data->size(), 8);
    }

    void aBadFileLeavesTheSceneAlone() {
        FilingDriver driver;
        const Scene before = driver.scene();
        for (const auto& [content, cause] : {std::pair{R"({"planelab": 7})", "needs a newer Planelab"},
                                             {"{", "damaged or cut short"},
                                             {"<b>words</b>", "No row holds numbers"}}) {
            driver.drop(file("bad.planelab", content));
            QVERIFY2(driver.message().contains(cause), qPrintable(driver.message()));
            driver.answer(QMessageBox::Ok);
        }
        QVERIFY(driver.scene() == before && !driver.window().isWindowModified());
    }
};

PLANELAB_SUITE(OpeningTest)

} // namespace planelab

#include "opening_test.moc"
