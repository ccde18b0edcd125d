#include "core/models/registry.h"
#include "tests/app/program.h"
#include "tests/support/cases.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace planelab {

using namespace testing;

class TrainTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    static QString casePath(const QString& name) { return dataPath("cases/" + name + ".csv"); }

    static QJsonObject train(const QString& file, const QString& flags) {
        return runProgram(QStringList{"train", file, "--json"} + flags.split(' ', Qt::SkipEmptyParts)).json();
    }

    QString threeClasses() const {
        return putFile(m_folder.filePath("three.csv"),
                       "id,u,v,kind\n1,0,0,a\n2,0,1,a\n3,9,0,b\n4,9,1,b\n5,NA,3,b\n"
                       "6,4,9,c\n7,5,9.5,c\n8,1,1,\n");
    }

private slots:
    void inspects() {
        const QJsonObject expected{{"points", 6},
                                   {"skipped", 2},
                                   {"features", QJsonArray{"u", "v"}},
                                   {"label", "kind"},
                                   {"classes", QJsonObject{{"a", 2}, {"b", 2}, {"c", 2}}}};
        QCOMPARE(runProgram({"inspect", threeClasses(), "--json"}).json(), expected);
        QVERIFY(runProgram({"inspect", threeClasses()}).output.contains("Classes   a: 2, b: 2, c: 2"));
    }

    void tracesTheTextbookPerceptron() {
        const QString flags = "--convention signed --init zero --eta 1 --order first ";
        const QJsonObject result = train(casePath("three_points"), flags + "--trace --per-point");
        QJsonArray points;
        for (const QJsonValue step : result["trace"].toArray()) {
            points << step["point"];
        }
        QCOMPARE(points, (QJsonArray{1, 3, 3, 3, 1, 3, 3}));
        QCOMPARE(result["trace"][3], (QJsonObject{{"point", 3}, {"w", QJsonArray{0, 0}}, {"b", -2}}));
        QCOMPARE(result["planes"][0]["alpha"], (QJsonArray{2, 0, 5}));
        QCOMPARE(result["predicted"], (QJsonArray{1, 1, 0}));
        QCOMPARE(result["stop"], "converged");
        QCOMPARE(result["steps"], 7);
        QCOMPARE(train(casePath("three_points"), flags + "--step 2")["planes"][0]["w"], (QJsonArray{2, 2}));
        QCOMPARE(train(casePath("three_points"), flags + "--picks 1,3,3,3,2,3,3,3,1,3,3")["planes"][0]["b"],
                 -5);
    }

    void reachesTheIndependentOptima() {
        const QJsonObject result = train(casePath("blobs"), "--model twin --c 1 --compare svm");
        for (const int plane : {0, 1}) {
            const double expected = expectedValue("blobs", "twin c=1")[plane].toDouble();
            QVERIFY(std::abs(result["planes"][plane]["objective"].toDouble() - expected) < 1e-5);
        }
        QVERIFY(std::abs(result["compared"]["planes"][0]["objective"].toDouble() -
                         expectedValue("blobs", "svm C=1").toDouble()) < 1e-4);
    }

    void aParametersOwnFlagOutranksTheSharedOne() {
        const QJsonValue parameters = train(casePath("blobs"), "--model twin --c2 3 --c 2")["parameters"];
        QCOMPARE(parameters["c1"], 2);
        QCOMPARE(parameters["c2"], 3);
    }

    void evaluates() {
        const QJsonObject tuned =
            train(casePath("cross"), "--model twin --tune --folds 3 --c1 0.01 --held-out 0.2");
        QCOMPARE(tuned["parameters"]["c1"], 0.01);
        QCOMPARE(tuned["tuned"]["c2"], tuned["parameters"]["c2"]);
        const auto total = [&](const char* key) {
            const QJsonValue counts = tuned[key]["counts"];
            return counts[0][0].toInt() + counts[0][1].toInt() + counts[1][0].toInt() + counts[1][1].toInt();
        };
        QCOMPARE(total("cv_confusion"), 48);
        QCOMPARE(total("held_out_confusion"), 12);
        QVERIFY(tuned["grid_best_accuracy"].toDouble() > 0.7 && tuned["cv_accuracy"].toDouble() > 0.7);
    }

    void handlesSeveralClassesAndNewPoints() {
        const QJsonObject pair = train(threeClasses(), "--model svm --positive c --negative b --per-point");
        QCOMPARE(pair["rows"], (QJsonArray{3, 4, 6, 7}));
        QCOMPARE(pair["predicted"], (QJsonArray{0, 0, 1, 1}));
        const QString fresh =
            "--model svm --predict " + putFile(m_folder.filePath("new.csv"), "v,u\n0,10\n?,1\n10,4\n");
        QCOMPARE(train(threeClasses(), fresh + " --all-classes")["predictions"], (QJsonArray{"b", {}, "c"}));
        QCOMPARE(train(threeClasses(), fresh + " --positive b")["predictions"],
                 (QJsonArray{"b", {}, "not b"}));
    }

    void sparseNewPointsMayLeaveOutTheirLastFeatures() {
        const QString known = putFile(m_folder.filePath("known.libsvm"), "+1 1:2 3:1\n-1 1:-2 2:1\n");
        const QString fresh = putFile(m_folder.filePath("fresh.libsvm"), "+1 1:-5\n-1 1:5\n");
        QCOMPARE(train(known, "--model svm --predict " + fresh)["predictions"], (QJsonArray{"-1", "+1"}));
    }

    void aSavedSceneReplaysAndFlagsOverrideIt() {
        const QString scene = m_folder.filePath("saved.planelab");
        const QJsonObject first =
            train(casePath("blobs"), "--seed 5 --eta 0.3 --max-steps 40 --trace --save " + scene);
        QCOMPARE(first["trace"].toArray().size(), 40);
        QCOMPARE(train(scene, "--trace")["trace"], first["trace"]);
        QCOMPARE(train(scene, "--max-steps 9")["steps"], 9);
        QCOMPARE(train(scene, "--positive 0")["positive"], "0");
    }

    void anotherRateForgetsTheScenesPicks() {
        const QString scene = m_folder.filePath("picked.planelab");
        const QString start = "--init zero --convention signed --order first ";
        const QJsonObject picked = train("--preset=three-points", start + "--picks 2 --save " + scene);
        QCOMPARE(train(scene, "")["planes"], picked["planes"]);
        const QJsonValue unpicked = train("--preset=three-points", start + "--eta 1")["planes"];
        QVERIFY(unpicked.isArray());
        QCOMPARE(train(scene, "--eta 1")["planes"], unpicked);
    }

    void flagsSetTheView() {
        const QString scene = m_folder.filePath("view.planelab");
        train(casePath("xor"),
              "--model twin --show focus=2 --show support=off --probe -1,0.5 --save " + scene);
        const QJsonValue view = QJsonDocument::fromJson(contentOf(scene))["view"];
        QCOMPARE(view["display"]["twin"], (QJsonObject{{"focus", "2"}, {"support", false}}));
        QCOMPARE(view["probe"], (QJsonArray{-1, 0.5}));
    }

    void versionOneScenesStillReplay() {
        const QJsonObject results =
            QJsonDocument::fromJson(contentOf(dataPath("scenes/results.json"))).object();
        for (const Model* model : models()) {
            const QString id = QString::fromUtf8(model->id());
            const QJsonObject result = train(dataPath("scenes/" + id + ".planelab"), "");
            QCOMPARE(result["model"], id);
            const double expected = results[id].toDouble(NAN);
            QVERIFY2(std::abs(result["planes"][0]["objective"].toDouble(NAN) - expected) < 1e-4,
                     qPrintable(id));
        }
    }

    void failsWithAStatusAndACause_data() {
        QTest::addColumn<QString>("call");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("cause");
        putFile(m_folder.filePath("good.csv"), contentOf(casePath("xor")));
        putFile(m_folder.filePath("bad.csv"), "u,v,k\n1,2,a\n3,x,b\n5,6,b\n");
        putFile(m_folder.filePath("one.csv"), "u,v,label\n1,2,a\n3,4,a\n");
        putFile(m_folder.filePath("gbk.csv"), "1,2,\xCA\xC7\n3,4,\xB7\xF1\n");
        const auto add = [](const char* call, int status, const char* cause) {
            QTest::newRow(call) << call << status << cause;
        };
        add("train @bad.csv", 1, "bad.csv, line 3: “x” in “v” is not a number");
        add("train @none.csv", 1, "none.csv: The file cannot be read");
        add("train @one.csv", 1, "one class");
        add("inspect @gbk.csv", 1, "--encoding GB18030");
        add("train @good.csv --save @no/such.planelab", 1, "such.planelab: The file cannot be written");
        add("train @good.csv --save @good.csv", 2, "is no scene");
        putFile(m_folder.filePath("results.json"), R"({"accuracy": 1})");
        add("train @good.csv --save @results.json", 2, "is no scene");
        add("train @good.csv --points 9", 2, "apply to a --preset alone");
        add("train", 2, "Name either a file");
        add("trian @good.csv", 2, "“trian” is no command");
        add("train @good.csv --bogus", 2, "bogus");
        add("train @good.csv --model forest", 2, "--model must be one of");
        add("train @good.csv --model twin --eta 1", 2, "--eta is no setting of the model twin");
        add("train @good.csv --model twin --c -1", 2, "--c must be a number");
        add("train @good.csv --show nothing", 2, "--show must be one of");
        add("train @good.csv --probe 1", 2, "--probe takes two");
        add("train @good.csv --folds 1", 2, "--folds must be");
        add("train @good.csv --label nothing", 2, "The columns are: x1, x2, label");
        add("train @good.csv --features x1,1", 2, "“x1” is named twice");
        add("train @good.csv --all-classes --trace", 2, "--all-classes");
    }

    void failsWithAStatusAndACause() {
        QFETCH(QString, call);
        QFETCH(QString, cause);
        const Finished finished = runProgram(call.split(' ').replaceInStrings("@", m_folder.path() + '/'));
        QTEST(finished.status, "status");
        QVERIFY2(finished.errors.contains(cause), qPrintable(finished.errors));
        QCOMPARE(finished.output, "");
    }

    void aFullDiskLeavesTheOldSceneWhole() {
        if (!QFile::exists("/bin/sh")) {
            QSKIP("A cap on the size of files needs a POSIX shell.");
        }
        const QString scene = putFile(m_folder.filePath("old.planelab"), "old");
        for (const char* points : {"100", "10000"}) {
            const Finished finished =
                runProgram({"-c", R"(trap '' XFSZ; ulimit -f 1; exec "$0" "$@")", PLANELAB_PROGRAM, "train",
                            "--preset", "blobs", "--points", points, "--save", scene},
                           "/bin/sh");
            QCOMPARE(finished.status, 1);
            QVERIFY(finished.errors.contains("cannot be written"));
            QCOMPARE(contentOf(scene), "old");
        }
    }

    void helpsWithoutADisplay() {
        const Finished help = runProgram({"--help"});
        QCOMPARE(help.status, 0);
        QVERIFY(help.output.contains("planelab train FILE") &&
                help.output.contains("--kernel linear|rbf|poly"));
        QVERIFY(runProgram({"--version"}).output.startsWith("planelab 0."));
    }
};

PLANELAB_SUITE(TrainTest)

} // namespace planelab

#include "train_test.moc"
