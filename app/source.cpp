#include "app/source.h"

#include "app/console.h"
#include "app/lesson_flags.h"
#include "app/model_flags.h"
#include "app/view_flags.h"
#include "ui/document/edits.h"
#include "ui/files/disk.h"
#include "ui/files/file_limits.h"
#include "ui/files/plane_scene.h"
#include "ui/files/scene/scene_file.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace planelab {
namespace {

QStringList presetIds() {
    QStringList ids;
    for (const Preset& preset : presets()) {
        ids << QString::fromUtf8(preset.id);
    }
    return ids;
}

Scene presetScene(const Call& call) {
    const std::string id = call.choice("preset", presetIds()).toStdString();
    PresetSettings settings;
    settings.size = call.integer("points", 2, mostEditablePoints).value_or(findPreset(id)->defaultSize);
    settings.noise = call.real("noise", 0, 1).value_or(settings.noise);
    settings.seed =
        static_cast<Seed>(call.integer("seed", 0, std::numeric_limits<Seed>::max()).value_or(settings.seed));
    return withPreset({}, {id, settings});
}

/// For a scene or a preset, whose points are not read through the table reader.
void applyTaskFlags(const Call& call, Source& source, Use use) {
    const ImportOptions options = importOptionsOf(call, use);
    Scene& scene = source.scene;
    if (call.has("label")) {
        wrongCall(
            QCoreApplication::translate("CommandLine", "--label applies to tables alone, and %1 is none.")
                .arg(source.name));
    }
    const std::vector<Index> features =
        valueOrFail(findColumns(scene.data->featureNames, options.features), source.name);
    if (features.size() == 2 && features != scene.task.features) {
        chooseAxes(scene, features[0], features[1]);
    } else if (!features.empty()) {
        scene.task.features = features;
    }
    if (call.has("positive")) {
        scene.task.positive = valueOrFail(findClass(scene.data->classNames, options.positive), source.name);
        scene.task.negative = scene.task.negative == scene.task.positive ? std::nullopt : scene.task.negative;
        scene.allClasses = false;
    }
    if (call.has("negative")) {
        scene.task.negative = valueOrFail(findClass(scene.data->classNames, options.negative), source.name);
        scene.allClasses = false;
    }
    if (scene.task.negative == scene.task.positive) {
        wrongCall(QCoreApplication::translate("CommandLine",
                                              "“%1” is the positive class. Name another with --positive.")
                      .arg(options.negative));
    }
}

Source tableSource(const Call& call, const QByteArray& bytes, Use use) {
    Import import = valueOrFail(importBytes(bytes, importOptionsOf(call, use)), call.file());
    Source source{.name = call.file(), .unlabelled = import.unlabelled, .notes = std::move(import.notes)};
    auto data = std::make_shared<const Dataset>(std::move(import.data));
    if (import.task.features.size() >= 2) {
        source.scene = withDataset({}, std::move(data), import.task);
    } else {
        source.scene = {.data = std::move(data), .task = import.task};
    }
    return source;
}

void applyCommonFlags(const Call& call, Source& source, Use use) {
    if (!call.has("preset") && (call.has("points") || call.has("noise"))) {
        wrongCall(
            QCoreApplication::translate("CommandLine", "--points and --noise apply to a --preset alone."));
    }
    Scene& scene = source.scene;
    call.exclude("all-classes", {"negative"});
    scene.allClasses = scene.allClasses || call.has("all-classes");
    scene.task.heldOutShare =
        call.real("held-out", 0, limits::heldOutShare).value_or(scene.task.heldOutShare);
    if (use == Use::Plane) {
        scene = valueOrFail(fitToPlane(scene, source.notes), source.name);
    }
    applyModelFlags(call, scene);
    applyViewFlags(call, scene);
}

} // namespace

FlagGroup dataFlags() {
    return {
        QCoreApplication::translate("CommandLine", "Data"),
        {{"label",
          QCoreApplication::translate("CommandLine",
                                      "The column of classes: its name, or its number from 1."),
          "COL"},
         {"features", QCoreApplication::translate("CommandLine", "The columns to learn from."), "COL,COL,…"},
         {"positive", QCoreApplication::translate("CommandLine", "The positive class."), "LABEL"},
         {"negative",
          QCoreApplication::translate("CommandLine", "The negative class; by default all the others."),
          "LABEL"},
         {"encoding",
          QCoreApplication::translate("CommandLine", "For text that is not UTF-8, such as GB18030."), "NAME"},
         {"decimal",
          QCoreApplication::translate("CommandLine", "The decimal mark, where the file leaves it in doubt."),
          "point|comma"},
         {"sheet", QCoreApplication::translate("CommandLine", "The sheet of a workbook."), "NAME"},
         {"preset",
          QCoreApplication::translate("CommandLine", "In place of FILE: %1.").arg(presetIds().join(", ")),
          "ID"},
         {"points", QCoreApplication::translate("CommandLine", "The preset's size."), "N"},
         {"noise", QCoreApplication::translate("CommandLine", "The preset's noise, from 0 to 1."), "X"}}};
}

std::vector<FlagGroup> sceneFlags() {
    std::vector<FlagGroup> groups = modelFlags();
    groups.insert(groups.begin(), dataFlags());
    groups.front().flags
        << lessonFlags()
        << QCommandLineOption("all-classes", QCoreApplication::translate(
                                                 "CommandLine", "Train each class against the rest."))
        << QCommandLineOption(
               "held-out",
               QCoreApplication::translate("CommandLine", "The part of each class that training never sees."),
               "SHARE");
    groups[1].flags << QCommandLineOption(
        "save", QCoreApplication::translate("CommandLine", "Write the points and settings as a scene."),
        "SCENE.planelab");
    groups.push_back(viewFlags());
    return groups;
}

ImportOptions importOptionsOf(const Call& call, Use use) {
    ImportOptions options{.encoding = call.text("encoding"),
                          .sheet = call.text("sheet"),
                          .label = call.text("label"),
                          .features = call.text("features").split(',', Qt::SkipEmptyParts),
                          .positive = call.text("positive"),
                          .negative = call.text("negative"),
                          .twoFeatures = use == Use::Plane};
    if (const QString mark = call.choice("decimal", {"point", "comma"}); !mark.isEmpty()) {
        options.decimalMark = mark == "point" ? DecimalMark::Point : DecimalMark::Comma;
    }
    if (options.twoFeatures && call.has("features") && options.features.size() != 2) {
        wrongCall(QCoreApplication::translate(
            "CommandLine", "The plane has two axes, so --features must name two columns."));
    }
    return options;
}

Source loadSource(const Call& call, Use use) {
    if (const std::optional<NamedLesson> named = loadLesson(call)) {
        Source source{named->lesson.slides[named->slide].scene,
                      call.has("lesson") ? call.text("lesson") : call.file()};
        applySceneFlags(call, source, use);
        return source;
    }
    if (call.file().isEmpty() != call.has("preset")) {
        wrongCall(
            QCoreApplication::translate("CommandLine", "Name either a file or a --preset. See --help."));
    }
    Source source;
    if (call.has("preset")) {
        source = {presetScene(call), call.text("preset")};
    } else if (const QByteArray bytes = valueOrFail(readFile(call.file()), call.file()); holdsScene(bytes)) {
        source = {.scene = valueOrFail(sceneFromBytes(bytes), call.file()),
                  .name = call.file(),
                  .isSceneFile = true};
    } else {
        source = tableSource(call, bytes, use);
        applyCommonFlags(call, source, use);
        return source;
    }
    applySceneFlags(call, source, use);
    return source;
}

void applySceneFlags(const Call& call, Source& source, Use use) {
    const Scene before = source.scene;
    applyTaskFlags(call, source, use);
    applyCommonFlags(call, source, use);
    if (startsAnotherRun(before, source.scene) && !setsPointReferences(call)) {
        forgetPointReferences(source.scene);
    }
}

void printNotes(const Source& source) {
    for (const Failure& note : source.notes) {
        printRemark(FileError{note}.describe(source.name));
    }
}

void saveIfAsked(const Call& call, const Scene& scene) {
    if (!call.has("save")) {
        return;
    }
    const QString path = call.text("save");
    // A slip such as `--save data.csv` must not cost the user a table or a lesson.
    if (const QFileInfo old(path);
        old.isFile() && old.size() > 0 && !path.endsWith(".planelab") &&
        !readFile(path).and_then([](const QByteArray& bytes) { return sceneFromBytes(bytes); })) {
        wrongCall(QCoreApplication::translate("CommandLine",
                                              "%1 exists and is no scene, so --save leaves it alone.")
                      .arg(path));
    }
    valueOrFail(writeFile(path, sceneToBytes(scene)), path);
}

} // namespace planelab
