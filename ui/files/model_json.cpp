#include "ui/files/model_json.h"

#include "ui/files/scene/json_fields.h"

namespace planelab {

QJsonArray toJson(const Vector& values) {
    QJsonArray array;
    for (const double value : values) {
        array << value;
    }
    return array;
}

QJsonArray toJson(const std::vector<std::string>& texts) {
    QJsonArray array;
    std::ranges::transform(texts, std::back_inserter(array), &QString::fromStdString);
    return array;
}

QJsonObject toJson(const Hyperplane& plane) {
    return {{"w", toJson(plane.w)}, {"b", plane.b}};
}

QJsonArray planesToJson(const Classifier& classifier, bool withMultipliers) {
    QJsonArray planes;
    for (const PlaneReport& report : classifier.planes()) {
        QJsonObject plane = toJson(report.plane);
        plane["objective"] = report.objective;
        if (withMultipliers) {
            plane["alpha"] = toJson(report.alpha);
        }
        planes << plane;
    }
    return planes;
}

QJsonObject modelToJson(const Scene& scene, const Model& model, const Fit& fit, bool withMultipliers) {
    QJsonObject object{{"model", QString::fromUtf8(model.id())},
                       {"parameters", parametersToJson(scene.parametersOf(model))},
                       {"seed", qint64{scene.seed}},
                       {"features", toJson(featuresInUse(scene))},
                       {"positive", QString::fromStdString(scene.data->classNames[scene.task.positive])},
                       {"stop", QString::fromUtf8(stopReasonId(fit.stop))},
                       {"steps", qint64{fit.steps}},
                       {"planes", planesToJson(*fit.classifier, withMultipliers)}};
    if (scene.task.negative) {
        object["negative"] = QString::fromStdString(scene.data->classNames[*scene.task.negative]);
    }
    return object;
}

QJsonObject modelToJson(const Scene& scene, const Model& model, const OneAgainstRest& all,
                        bool withMultipliers) {
    QJsonObject object;
    QJsonArray members;
    for (const auto& [pointClass, fit] : all.members) {
        Scene own = scene;
        own.task = {.features = scene.task.features, .positive = pointClass};
        QJsonObject member = modelToJson(own, model, fit, withMultipliers);
        for (const char* shared : {"model", "parameters", "seed", "features"}) {
            object[shared] = member.take(shared);
        }
        members << member;
    }
    object["members"] = members;
    return object;
}

std::vector<std::string> featuresInUse(const Scene& scene) {
    std::vector<std::string> names;
    names.reserve(scene.task.features.size());
    for (const Index feature : scene.task.features) {
        names.push_back(scene.data->featureNames[feature]);
    }
    return names;
}

} // namespace planelab
