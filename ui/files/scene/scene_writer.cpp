#include "ui/files/model_json.h"
#include "ui/files/scene/json_fields.h"
#include "ui/files/scene/point_rows.h"
#include "ui/files/scene/scene_file.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <cmath>

namespace planelab {
namespace {

QJsonObject tablesToJson(const std::map<std::string, Parameters, std::less<>>& byModel) {
    QJsonObject object;
    for (const auto& [model, parameters] : byModel) {
        object[QString::fromStdString(model)] = parametersToJson(parameters);
    }
    return object;
}

QJsonObject taskToJson(const Scene& scene) {
    QJsonArray features;
    for (const Index feature : scene.task.features) {
        features << qint64{feature};
    }
    QJsonObject task{{"features", features},
                     {"positive", scene.task.positive},
                     {"held-out", scene.task.heldOutShare},
                     {"all-classes", scene.allClasses}};
    if (scene.task.negative) {
        task["negative"] = *scene.task.negative;
    }
    return task;
}

QJsonObject viewToJson(const View& view) {
    QJsonObject object{{"equal-scale", view.equalScale}};
    if (view.box) {
        object["low"] = toJson(view.box->low);
        object["high"] = toJson(view.box->high);
    }
    if (view.playhead.step) {
        object["step"] = qint64{*view.playhead.step};
    }
    if (view.playhead.stage) {
        object["stage"] = *view.playhead.stage;
    }
    if (view.probe) {
        object["probe"] = toJson(*view.probe);
    }
    if (!view.panel.empty()) {
        object["panel"] = QString::fromStdString(view.panel);
    }
    if (view.folds != View{}.folds) {
        object["folds"] = view.folds;
    }
    if (!view.display.empty()) {
        object["display"] = tablesToJson(view.display);
    }
    return object;
}

QJsonObject ghostToJson(const Ghost& ghost) {
    QJsonArray lines;
    for (const Hyperplane& line : ghost.lines) {
        // JSON has no word for what is not finite, and it could not be drawn either.
        if (line.w.allFinite() && std::isfinite(line.b)) {
            lines << toJson(line);
        }
    }
    QJsonArray curves;
    for (const std::vector<Point2>& curve : ghost.curves) {
        QJsonArray points;
        for (const Point2& point : curve) {
            if (point.allFinite()) {
                points.append(toJson(point));
            }
        }
        curves.append(points);
    }
    return {{"label", QString::fromStdString(ghost.label)}, {"lines", lines}, {"curves", curves}};
}

} // namespace

QByteArray sceneToBytes(const Scene& scene) {
    // One member a line, in an order that suits a reader. QJsonDocument would sort them.
    QByteArray json = "{\n";
    const auto add = [&](const char* key, const QJsonValue& value) {
        const QByteArray member = QJsonDocument(QJsonObject{{key, value}}).toJson(QJsonDocument::Compact);
        json += ' ' + member.sliced(1).chopped(1) + ",\n";
    };
    add("planelab", sceneVersion);
    add("model", QString::fromStdString(scene.model));
    if (scene.comparedModel) {
        add("compare", QString::fromStdString(*scene.comparedModel));
    }
    add("parameters", tablesToJson(scene.parameters));
    add("seed", qint64{scene.seed});
    add("task", taskToJson(scene));
    add("view", viewToJson(scene.view));
    if (!scene.ghosts.empty()) {
        QJsonArray ghosts;
        std::ranges::transform(scene.ghosts, std::back_inserter(ghosts), ghostToJson);
        add("ghosts", ghosts);
    }
    if (scene.preset) {
        add("preset", QJsonObject{{"id", QString::fromStdString(scene.preset->id)},
                                  {"size", qint64{scene.preset->settings.size}},
                                  {"noise", scene.preset->settings.noise},
                                  {"seed", qint64{scene.preset->settings.seed}}});
    }
    add("features", toJson(scene.data->featureNames));
    add("label", QString::fromStdString(scene.data->labelName));
    add("classes", toJson(scene.data->classNames));
    appendPointRows(json += " \"points\":", *scene.data);
    return json += "\n}\n";
}

QJsonObject sceneToJson(const Scene& scene) {
    return QJsonDocument::fromJson(sceneToBytes(scene)).object();
}

} // namespace planelab
