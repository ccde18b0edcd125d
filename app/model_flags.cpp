#include "app/model_flags.h"

#include "app/console.h"
#include "core/models/registry.h"
#include "ui/document/edits.h"
#include "ui/style/wording.h"

#include <QCoreApplication>

namespace planelab {
namespace {

QStringList modelIds() {
    QStringList ids;
    for (const Model* model : models()) {
        ids << QString::fromUtf8(model->id());
    }
    return ids;
}

QString valueNameOf(const ParameterSpec& spec) {
    QStringList choices;
    for (const Choice& choice : spec.choices) {
        choices << QString::fromUtf8(choice.id);
    }
    switch (spec.kind) {
    case ParameterKind::Toggle:
        return "on|off";
    case ParameterKind::Choice:
        return choices.join('|');
    case ParameterKind::Integer:
        return "N";
    case ParameterKind::IntegerList:
        return "N,N,…";
    case ParameterKind::RealList:
        return "X,X,…";
    default:
        return "X";
    }
}

FlagGroup flagsOfModel(const Model& model) {
    FlagGroup group{QString("%1 (--model %2)").arg(translated(model.title()), QString::fromUtf8(model.id()))};
    std::map<std::string_view, QStringList> shared;
    for (const ParameterSpec& spec : model.parameters()) {
        const QString key = QString::fromUtf8(spec.key);
        const QString preset = QString::fromStdString(formatParameter(spec.defaultValue));
        group.flags << QCommandLineOption(
            key, translated(spec.label) + (preset.isEmpty() ? "" : " [" + preset + ']'), valueNameOf(spec));
        if (!spec.sharedFlag.empty()) {
            shared[spec.sharedFlag] << "--" + key;
        }
    }
    for (const auto& [flag, keys] : shared) {
        group.flags << QCommandLineOption(
            QString::fromUtf8(flag),
            QCoreApplication::translate("CommandLine", "Sets each of %1.").arg(keys.join(", ")), "X");
    }
    return group;
}

/// The parameter's own flag outranks a shared one. Empty if neither is given.
QString flagThatSets(const Call& call, const ParameterSpec& spec) {
    for (const std::string_view name : {spec.key, spec.sharedFlag}) {
        if (QString flag = QString::fromUtf8(name); call.has(flag)) {
            return flag;
        }
    }
    return {};
}

void rejectForeignFlags(const Call& call, const std::vector<const Model*>& chosen) {
    const auto takes = [](const Model* model, const QString& flag) {
        return std::ranges::any_of(model->parameters(),
                                   [name = flag.toStdString()](const ParameterSpec& spec) {
                                       return spec.key == name || spec.sharedFlag == name;
                                   });
    };
    for (const Model* owner : models()) {
        for (const ParameterSpec& spec : owner->parameters()) {
            const QString flag = flagThatSets(call, spec);
            // A model that takes no steps keeps within any cap on them.
            if (!flag.isEmpty() && flag != "max-steps" &&
                std::ranges::none_of(chosen, [&](const Model* model) { return takes(model, flag); })) {
                wrongCall(
                    QCoreApplication::translate("CommandLine", "--%1 is no setting of the model %2. It "
                                                               "belongs to --model %3, for one.")
                        .arg(flag, QString::fromUtf8(chosen.front()->id()), QString::fromUtf8(owner->id())));
            }
        }
    }
}

void applyParameterFlags(const Call& call, const Model& model, Scene& scene) {
    for (const ParameterSpec& spec : model.parameters()) {
        if (const QString flag = flagThatSets(call, spec); !flag.isEmpty()) {
            setParameter(scene, model.id(), spec.key, valueOfFlag(flag, call.text(flag), spec));
        }
    }
    for (const ParameterSpec& spec : model.parameters()) {
        if (const QString flag = flagThatSets(call, spec);
            !flag.isEmpty() && !spec.applies(scene.parametersOf(model))) {
            printRemark(
                QCoreApplication::translate("CommandLine", "--%1 has no effect under the other settings.")
                    .arg(flag));
        }
    }
}

} // namespace

std::vector<FlagGroup> modelFlags() {
    std::vector<FlagGroup> groups{
        {QCoreApplication::translate("CommandLine", "Model"),
         {{"model", QCoreApplication::translate("CommandLine", "One of %1.").arg(modelIds().join(", ")),
           "MODEL"},
          {"compare", QCoreApplication::translate("CommandLine", "A second model, on the same points."),
           "MODEL"},
          {"seed", QCoreApplication::translate("CommandLine", "Decides every random choice."), "N"},
          {"step",
           QCoreApplication::translate("CommandLine", "The state after this many updates, not the last."),
           "N"}}}};
    for (const Model* model : models()) {
        groups.push_back(flagsOfModel(*model));
    }
    return groups;
}

void applyModelFlags(const Call& call, Scene& scene) {
    if (const std::string model = call.choice("model", modelIds()).toStdString();
        !model.empty() && model != scene.model) {
        chooseModel(scene, model);
    }
    if (call.has("compare")) {
        scene.comparedModel = call.choice("compare", modelIds()).toStdString();
    }
    scene.seed =
        static_cast<Seed>(call.integer("seed", 0, std::numeric_limits<Seed>::max()).value_or(scene.seed));
    if (const auto step = call.integer("step", 0, std::numeric_limits<std::int32_t>::max())) {
        scene.view.playhead = {.step = step};
    }
    std::vector chosen{findModel(scene.model)};
    if (scene.comparedModel) {
        chosen.push_back(findModel(*scene.comparedModel));
    }
    rejectForeignFlags(call, chosen);
    for (const Model* model : chosen) {
        applyParameterFlags(call, *model, scene);
    }
}

bool setsPointReferences(const Call& call) {
    return std::ranges::any_of(models(), [&](const Model* model) {
        return std::ranges::any_of(model->parameters(), [&](const ParameterSpec& spec) {
            return spec.namesPoints && !flagThatSets(call, spec).isEmpty();
        });
    });
}

std::vector<std::string> keysSetByFlags(const Call& call, const Model& model) {
    std::vector<std::string> keys;
    for (const ParameterSpec& spec : model.parameters()) {
        if (!flagThatSets(call, spec).isEmpty()) {
            keys.emplace_back(spec.key);
        }
    }
    return keys;
}

} // namespace planelab
