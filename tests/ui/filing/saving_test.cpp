#include "tests/support/suite.h"
#include "tests/ui/filing/filing_driver.h"
#include "ui/files/disk.h"

#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <set>

namespace planelab {

using namespace testing;

class SavingTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    static QDir recoveryFolder() {
        return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery"};
    }

    static Index pointsIn(const QString& path) {
        return sceneFromBytes(contentOf(path)).value().data->size();
    }

    /// Runs workUntilKilled() in a process of its own, on this process's recovery folder.
    static bool startVictim(QProcess& victim, const QString& task) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("VICTIM_TASK", task);
        environment.insert("VICTIM_DATA_HOME", qEnvironmentVariable("XDG_DATA_HOME"));
        victim.setProcessEnvironment(environment);
        victim.start(QCoreApplication::applicationFilePath(), {"saving_test", "workUntilKilled"});
        QByteArray output;
        return QTest::qWaitFor([&] { return (output += victim.readAllStandardError()).contains("READY"); },
                               60'000);
    }

    static void kill(QProcess& victim) {
        victim.kill();
        victim.waitForFinished();
    }

private slots:
    void init() { recoveryFolder().removeRecursively(); }

    void aSceneReopensToTheSameFrame() {
        FilingDriver driver(presetScene("overlap", "perceptron"));
        driver.click({0, 0});
        driver.key(Qt::Key_Home);
        driver.key(Qt::Key_Right);
        driver.saveAs(m_folder.filePath("frame"));
        QVERIFY(!driver.window().isWindowModified());
        QVERIFY(driver.window().windowTitle().startsWith("frame.planelab"));
        QVERIFY(recoveryFolder().isEmpty());

        FilingDriver other;
        other.drop(m_folder.filePath("frame.planelab"));
        QVERIFY(other.scene() == driver.scene());
        QVERIFY(other.frame().planes == driver.frame().planes);
    }

    void undoingAnOpeningNeverSavesOverTheOpenedFile() {
        FilingDriver driver(presetScene("xor", "perceptron"));
        const QString mine = m_folder.filePath("mine.planelab");
        const QString theirs =
            putFile(m_folder.filePath("theirs.planelab"), R"({"planelab": 1, "preset": "three-points"})");
        driver.saveAs(mine);
        driver.click({0.5, 0.5});
        driver.drop(theirs);
        driver.key(Qt::Key_Z, Qt::ControlModifier);
        driver.key(Qt::Key_S, Qt::ControlModifier);
        driver.finish();
        QCOMPARE(pointsIn(mine), 5);
        QCOMPARE(pointsIn(theirs), 3);
    }

    void closingAsks() {
        FilingDriver driver(presetScene("xor", "perceptron"));
        driver.click({0.5, 0.5});
        driver.key(Qt::Key_Q, Qt::ControlModifier);
        driver.answer(QMessageBox::Cancel);
        QVERIFY(driver.window().isVisible());

        const QString path = m_folder.filePath("closing.planelab");
        driver.window().close();
        driver.answer(QMessageBox::Save);
        driver.enterPath(path);
        QTRY_VERIFY(!driver.window().isVisible());
        QCOMPARE(pointsIn(path), 5);
    }

    void discardingLeavesNothingToRecover() {
        {
            FilingDriver driver;
            driver.click({0, 0});
            driver.finish();
            QVERIFY(!recoveryFolder().isEmpty());
            driver.window().close();
            driver.answer(QMessageBox::Discard);
            QTRY_VERIFY(!driver.window().isVisible());
        }
        QVERIFY(recoveryFolder().isEmpty());
    }

    void workThatAFileWasOpenedOverIsStillAskedAbout() {
        FilingDriver driver(presetScene("xor", "perceptron"));
        driver.click({0.5, 0.5});
        driver.drop(putFile(m_folder.filePath("over.csv"), "1,2,a\n3,4,b\n"));
        driver.window().close();
        QVERIFY(driver.message().contains("when you opened another file"));
        driver.answer(QMessageBox::Cancel);

        // The scene on show, once discarded, is not asked about again.
        driver.click({2, 2.5});
        driver.window().close();
        driver.answer(QMessageBox::Discard);
        QTRY_VERIFY(driver.message().contains("when you opened another file"));
        driver.answer(QMessageBox::Save);
        driver.enterPath(m_folder.filePath("displaced.planelab"));
        QTRY_VERIFY(!driver.window().isVisible());
        QCOMPARE(pointsIn(m_folder.filePath("displaced.planelab")), 5);
    }

    void workThatAFileWasOpenedOverOutlivesEditsToThatFile() {
        {
            FilingDriver driver(presetScene("xor", "perceptron"));
            driver.click({0.5, 0.5});
            driver.drop(putFile(m_folder.filePath("over.csv"), "1,2,a\n3,4,b\n"));
            driver.click({2, 2.5});
            driver.window().close();
            driver.answer(QMessageBox::Discard);
            QTRY_VERIFY(driver.message().contains("when you opened another file"));
            driver.answer(QMessageBox::Cancel);
        }
        std::set<Index> sizes;
        for (const Orphan& orphan : claimOrphans()) {
            sizes.insert(orphan.work.value().scene.data->size());
        }
        QCOMPARE(sizes, (std::set<Index>{3, 5}));
    }

    void onlyOrdinaryFilesAreReplaced() {
        QVERIFY(writeFile(m_folder.path(), "x").error().describe("").contains("not an ordinary file"));
    }

    void aFailedSaveKeepsTheWindowAndTheWork() {
        FilingDriver driver;
        QTemporaryDir vanishing;
        driver.saveAs(vanishing.filePath("scene.planelab"));
        vanishing.remove();
        driver.click({0, 0});
        driver.window().close();
        driver.answer(QMessageBox::Save);
        QVERIFY(driver.message().contains("cannot be written"));
        driver.answer(QMessageBox::Ok);
        QVERIFY(driver.window().isVisible() && driver.window().isWindowModified());
    }

    void workSurvivesKillsWhileOtherWindowsLive() {
        FilingDriver living;
        living.click({0, 0});
        living.finish();
        QProcess editing;
        QVERIFY(startVictim(editing, "edit"));
        QVERIFY(claimOrphans().empty());
        kill(editing);

        const std::vector<Orphan> orphans = claimOrphans();
        QCOMPARE(orphans.size(), 1U);
        QVERIFY(claimOrphans().empty());
        FilingDriver next;
        next.filing().recover(orphans.front());
        QCOMPARE(next.scene().data->size(), 6);
        QVERIFY(next.window().isWindowModified());
        // The last point was being dragged from (0.5, 0.25).
        QVERIFY(next.scene().data->values(5, 0) > 0.7);
    }

    void aKillWhileSavingLeavesAWholeFile_data() {
        QTest::addColumn<int>("delay");
        for (const int delay : {7, 23}) {
            QTest::addRow("%d ms", delay) << delay;
        }
    }

    void aKillWhileSavingLeavesAWholeFile() {
        const QString path = m_folder.filePath(QString("victim %1.planelab").arg(QTest::currentDataTag()));
        QProcess saving;
        QVERIFY(startVictim(saving, path));
        // It saves over and over, so these are moments all through a save.
        QFETCH(int, delay);
        QTest::qWait(delay);
        kill(saving);
        QCOMPARE(pointsIn(path), 50'000);
    }

    void anUnreadableCopyIsKeptAndReportedOnce() {
        recoveryFolder().mkpath(".");
        putFile(recoveryFolder().filePath("a.planelab"), R"({"planelab": 9})");
        FilingDriver driver;
        driver.filing().recover(claimOrphans().at(0));
        QVERIFY(driver.message().contains("a.unreadable"));
        QCOMPARE(contentOf(recoveryFolder().filePath("a.unreadable")), R"({"planelab": 9})");
        QVERIFY(claimOrphans().empty());
    }

    /// The other process's part in the tests above.
    void workUntilKilled() {
        const QString task = qEnvironmentVariable("VICTIM_TASK");
        if (task.isEmpty()) {
            return;
        }
        qputenv("XDG_DATA_HOME", qgetenv("VICTIM_DATA_HOME"));
        FilingDriver driver(task == "edit" ? presetScene("xor", "perceptron")
                                           : presetScene("overlap", "ls-twin", 50'000));
        if (task == "edit") {
            driver.click({0.5, 0.75});
            driver.click({0.5, 0.25});
            QTest::mousePress(&driver.plane(), Qt::LeftButton, {}, driver.pixelOf({0.5, 0.25}));
            QTest::mouseMove(&driver.plane(), driver.pixelOf({0.8, 0.5}));
            driver.finish();
        } else {
            driver.saveAs(task);
        }
        std::fputs("READY\n", stderr);
        for (const QDeadlineTimer end(60'000); !end.hasExpired(); QTest::qWait(1)) {
            if (task != "edit" && driver.filing().settled()) {
                QTest::keyClick(&driver.window(), Qt::Key_S, Qt::ControlModifier);
            }
        }
    }
};

PLANELAB_SUITE(SavingTest)

} // namespace planelab

#include "saving_test.moc"
