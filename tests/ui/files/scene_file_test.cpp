#include "core/models/registry.h"
#include "tests/support/suite.h"
#include "ui/files/disk.h"
#include "ui/files/file_limits.h"
#include "ui/files/scene/scene_file.h"
#include "ui/models/presenter.h"

#include <QJsonDocument>
#include <QTemporaryDir>
#include <rapidcheck.h>

namespace planelab {

class SceneFileTest : public QObject {
    Q_OBJECT

    static double anyNumber(Random& random) {
        return random.normal() * std::pow(10.0, random.uniform(-90, 90));
    }

    static ParameterValue anyValue(const ParameterSpec& spec, Random& random) {
        const double edge = random.below(2) == 0 ? spec.allowed.low : spec.allowed.high;
        switch (spec.kind) {
        case ParameterKind::Toggle:
            return random.below(2) == 0;
        case ParameterKind::Choice:
            return std::string(spec.choices[random.below(std::ssize(spec.choices))].id);
        case ParameterKind::IntegerList:
        case ParameterKind::RealList:
            return std::vector<double>(random.below(3), edge);
        default:
            return random.below(3) == 0 ? spec.defaultValue : edge;
        }
    }

    static Dataset anyDataset(Random& random) {
        Dataset data = makeDataset(Matrix(random.below(12), 2 + random.below(3)), {});
        data.classNames = {"是", "<b>\"points\":[", "a\\\n"};
        for (double& value : data.values.reshaped()) {
            value = random.below(9) == 0 ? NAN : anyNumber(random);
        }
        for (Index row = 0; row < data.size(); ++row) {
            data.classes.push_back(random.below(3));
            data.ids[row] = (row == 0 ? 0 : data.ids[row - 1] + 1) + random.below(3);
        }
        return data;
    }

    static Scene anyScene(Random& random) {
        const auto often = [&] { return random.below(2) == 0; };
        const auto anyModel = [&] { return models()[random.below(std::ssize(models()))]; };
        const Point2 point(random.normal(), random.normal());
        Scene scene{.data = std::make_shared<const Dataset>(anyDataset(random)),
                    .task = {.features = {1, 0}, .positive = 2, .heldOutShare = random.uniform(0, 0.5)},
                    .allClasses = often(),
                    .model = std::string(anyModel()->id()),
                    .seed = static_cast<Seed>(random.next())};
        const Model& model = *anyModel();
        for (const ParameterSpec& spec : model.parameters()) {
            scene.parameters[std::string(model.id())].set(spec.key, anyValue(spec, random));
        }
        if (often()) {
            scene.preset = {"moons", {random.below(100), random.uniform(), 9}};
            scene.task.negative = 1;
            scene.comparedModel = anyModel()->id();
            scene.ghosts = {{"C = 1", {{point, anyNumber(random)}}, {{point, -point}, {}}}};
            scene.view = {.box = Box{point, point + Point2(1, 2)},
                          .equalScale = often(),
                          .playhead = {random.below(99), 2},
                          .probe = point / 3,
                          .panel = "steps",
                          .folds = 7};
        }
        return scene;
    }

private slots:
    void roundTripsExactly() {
        QVERIFY(rc::check([](Seed seed) {
            Random random(seed);
            const Scene scene = anyScene(random);
            const QByteArray bytes = sceneToBytes(scene);
            RC_ASSERT(QJsonDocument::fromJson(bytes).isObject());
            for (const FileResult<Scene>& read : {sceneFromBytes(bytes), sceneFromJson(sceneToJson(scene))}) {
                RC_ASSERT((read ? "" : read.error().describe("").toStdString()).empty());
                RC_ASSERT(bool(*read == scene && read->preset == scene.preset));
            }
        }));
    }

    void aHandWrittenSceneNeedsLittle() {
        const Scene preset = *sceneFromBytes(R"({"planelab": 1, "preset": "xor", "model": "svm",
                                                 "parameters": {"svm": {"c": "inf"}}})");
        QCOMPARE(preset.data->size(), 4);
        QVERIFY(std::isinf(preset.parametersOf(*findModel("svm")).real("c")));
        const Scene points =
            *sceneFromBytes("\xEF\xBB\xBF{\"points\": [[3, 3, 0], [1, null, 1, 7]], \"planelab\": 1}");
        QCOMPARE(points.data->ids, (std::vector<PointId>{0, 7}));
        QCOMPARE(points.model, "perceptron");
    }

    void refusesDamage_data() {
        QTest::addColumn<QString>("members");
        QTest::addColumn<QString>("expected");
        const auto add = [](const char* members, const char* expected) {
            QTest::newRow(QByteArray(members).simplified()) << members << expected;
        };
        add(R"("planelab": 2, "future": 1)", "needs a newer Planelab");
        add(R"("planelab": 0)", "“planelab” must be");
        add(R"("modle": "svm")", "“modle” is not a known setting");
        add(R"("model": "forest")", "no model “forest”");
        add(R"("compare": 3)", "“compare” must be text");
        add(R"("parameters": {"forest": {}})", "no model “forest”");
        add(R"("parameters": {"svm": {"eta": 1}})", "“parameters.svm.eta” is not a known");
        add(R"("parameters": {"svm": {"c": -1}})", "c must be a number");
        add(R"("parameters": {"svm": {"kernel": 1}})", "kernel must be one of");
        add(R"("parameters": {"network": {"hidden": [1, "a"]}})", "hidden must list");
        add(R"("seed": 1.5)", "“seed” must be a whole number");
        add(R"("preset": "none")", "no preset “none”");
        add(R"("preset": {"id": "moons", "size": 1e12})", "“preset.size”");
        add(R"("task": {"features": [0, 2]})", "“task.features” must be a whole number from 0 to 1");
        add(R"("task": {"features": []})", "“task.features” must list");
        add(R"("task": {"negative": 0})", "must differ");
        add(R"("task": {"held-out": 1})", "“task.held-out”");
        add(R"("view": {"low": [0, 0], "high": [1, 0]})", "must lie above");
        add(R"("view": {"step": -1})", "“view.step”");
        add(R"("view": {"display": {"svm": {"nothing": true}}})", "is not a known setting");
        add(R"("ghosts": [{"lines": [{"w": [1], "b": 0}]}])", "must be a pair");
        add(R"("classes": [])", "“classes” must list");
        add(R"("points": {})", "“points” must be a list");
        add("\"points\": [[1, 2, 0],\n[1, 2]]", "line 2: Point 2 must list");
        add(R"("points": [[1, 1e308, 0]])", "Point 1 must list");
        add(R"("points": [[1, 2, 2]])", "The class of point 1");
        add(R"("points": [[1, 2, 0, 5], [1, 2, 0, 5]])", "The id of point 2");
        add("\"points\": [\n[1, 2, 0]\n],\n\"seed\" 1", "line 4: The scene is damaged");
    }

    void refusesDamage() {
        QFETCH(QString, members);
        QFETCH(QString, expected);
        const QString version = members.contains("planelab") ? "" : "\"planelab\": 1, ";
        const FileResult<Scene> scene = sceneFromBytes(('{' + version + members + '}').toUtf8());
        QVERIFY(!scene);
        QVERIFY2(scene.error().describe("f").contains(expected), qPrintable(scene.error().describe("f")));
    }

    void refusesEveryTruncation() {
        Random random(3);
        const QByteArray bytes = sceneToBytes(anyScene(random)).trimmed();
        for (qsizetype size = 0; size < bytes.size(); ++size) {
            QVERIFY(!sceneFromBytes(bytes.left(size)));
        }
        QVERIFY(!sceneFromBytes("{}"));
        QVERIFY(
            sceneFromBytes(QByteArray("{\"a\":").repeated(100'000)).error().describe("").contains("nests"));
    }

    void refusesAHugeFileWithoutReadingIt() {
        const QTemporaryDir folder;
        QFile file(folder.filePath("huge.csv"));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.resize(limits::tableBytes + 1));
        QVERIFY(readFile(file.fileName()).error().describe("").contains("larger than the limit of 256 MB"));
    }
};

PLANELAB_SUITE(SceneFileTest)

} // namespace planelab

#include "scene_file_test.moc"
