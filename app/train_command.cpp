#include "app/commands.h"
#include "app/report.h"
#include "app/training.h"
#include "core/models/registry.h"
#include "ui/files/disk.h"
#include "ui/files/model_json.h"

#include <QCoreApplication>

namespace planelab {
namespace {

std::vector<FlagGroup> trainFlags() {
    std::vector<FlagGroup> groups = sceneFlags();
    groups.push_back(evaluationFlags());
    groups.push_back(
        {QCoreApplication::translate("CommandLine", "Output"),
         {jsonFlag(),
          {"per-point",
           QCoreApplication::translate("CommandLine", "Add each point's prediction and multipliers.")},
          {"trace", QCoreApplication::translate("CommandLine", "Add the state after each update.")},
          {"predict", QCoreApplication::translate("CommandLine", "Classify the points of another table."),
           "FILE"}}});
    return groups;
}

std::optional<Matrix> pointsToClassify(const Call& call, const Scene& scene) {
    if (!call.has("predict")) {
        return std::nullopt;
    }
    const QString path = call.text("predict");
    ImportOptions options = importOptionsOf(call, Use::AllFeatures);
    options.sheet.clear();
    const Survey survey = valueOrFail(surveyBytes(valueOrFail(readFile(path), path), options), path);
    return valueOrFail(matchingFeatures(survey, featuresInUse(scene)), path);
}

void runTrain(const Call& call) {
    Source source = loadSource(call, Use::AllFeatures);
    printNotes(source);
    const std::optional<Matrix> newPoints = pointsToClassify(call, source.scene);
    QJsonObject report = trainAndReport(call, source, *findModel(source.scene.model), newPoints);
    if (source.scene.comparedModel) {
        QJsonObject compared =
            trainAndReport(call, source, *findModel(*source.scene.comparedModel), newPoints);
        compared.remove("features");
        report["compared"] = compared;
    }
    const QJsonObject data = describeSource(source);
    for (const QString& key : data.keys()) {
        report[key] = data[key];
    }
    saveIfAsked(call, source.scene);
    printReport(call, report);
}

} // namespace

Command trainCommand() {
    return {.name = "train",
            .synopsis = "FILE [OPTIONS]",
            .summary = translatable("CommandLine", "Train a model, and print the result."),
            .needs = Command::Needs::Console,
            .flags = trainFlags,
            .run = runTrain};
}

} // namespace planelab
