#include "core/models/registry.h"
#include "ui/document/edits.h"
#include "ui/files/file_limits.h"
#include "ui/files/scene/json_fields.h"
#include "ui/files/scene/point_rows.h"
#include "ui/files/scene/scene_file.h"
#include "ui/models/presenter.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace planelab {
namespace {

constexpr Index largestSeed = std::numeric_limits<Seed>::max();

/// The text of the member "points", apart from the rest.
struct PointRows {
    std::string_view text;
    std::int64_t line = 0;
};

const Model* modelNamed(const JsonField& field, const std::string& id) {
    const Model* model = findModel(id);
    if (model == nullptr) {
        field.reject(translatable("Files", "There is no model “%2”, which “%1” names."), {excerpt(id)});
    }
    return model;
}

std::map<std::string, Parameters, std::less<>> readTables(const JsonField& field,
                                                          ParameterTable (*tableOf)(const Model&)) {
    std::map<std::string, Parameters, std::less<>> byModel;
    for (const std::string& id : field.keys()) {
        const Model* model = modelNamed(field, id);
        Parameters& parameters = byModel[id];
        for (const std::string& key : field[id].keys()) {
            if (const ParameterSpec* spec =
                    model == nullptr ? nullptr : findParameter(tableOf(*model), key)) {
                parameters.set(key, field[id][key].parameter(*spec));
            } else {
                field[id][key].reject(translatable("Files", "“%1” is not a known setting."));
            }
        }
    }
    return byModel;
}

std::optional<PresetChoice> readPreset(const JsonField& field) {
    const bool idAlone = field.value().isString();
    const std::string id = (idAlone ? field : field["id"]).text();
    const Preset* preset = findPreset(id);
    if (preset == nullptr) {
        field.reject(translatable("Files", "There is no preset “%2”, which “%1” names."), {excerpt(id)});
        return std::nullopt;
    }
    if (!idAlone) {
        field.allowOnly({"id", "size", "noise", "seed"});
    }
    PresetSettings settings{.size = preset->defaultSize};
    settings.size = field["size"] ? field["size"].integer(0, mostEditablePoints) : settings.size;
    settings.noise = field["noise"] ? field["noise"].real(0, 1) : settings.noise;
    settings.seed = field["seed"] ? static_cast<Seed>(field["seed"].integer(0, largestSeed)) : settings.seed;
    return PresetChoice{id, settings};
}

/// `names` stay if the field is absent.
void readNames(const JsonField& field, std::vector<std::string>& names, Index least, Index most) {
    const std::vector<JsonField> items = field.items();
    if (std::ssize(items) >= least && std::ssize(items) <= most) {
        names.clear();
        std::ranges::transform(items, std::back_inserter(names), &JsonField::text);
    } else if (field) {
        field.reject(translatable("Files", "“%1” must list from %2 to %3 names."),
                     {std::to_string(least), std::to_string(most)});
    }
}

/// All but the points, unless a preset supplies them.
Dataset readDataset(const JsonField& root, const std::optional<PresetChoice>& source) {
    Dataset data = source ? findPreset(source->id)->make(source->settings) : makeDataset(Matrix(0, 2), {});
    readNames(root["features"], data.featureNames, source ? 2 : 1, source ? 2 : limits::columns);
    readNames(root["classes"], data.classNames, source ? std::ssize(data.classNames) : 1, limits::classes);
    data.labelName = root["label"] ? root["label"].text() : data.labelName;
    data.values.conservativeResize(data.size(), std::ssize(data.featureNames));
    return data;
}

Task readTask(const JsonField& field, const Dataset& data) {
    field.allowOnly({"features", "positive", "negative", "held-out", "all-classes"});
    const Index features = std::ssize(data.featureNames);
    const auto classOf = [&](const JsonField& index) {
        return static_cast<ClassIndex>(index.integer(0, std::ssize(data.classNames) - 1));
    };
    Task task;
    task.features.resize(field["features"] ? 0 : std::min<Index>(2, features));
    for (const JsonField& feature : field["features"].items()) {
        task.features.push_back(feature.integer(0, features - 1));
    }
    if (task.features.empty() || std::ssize(task.features) > std::max<Index>(2, features)) {
        field["features"].reject(translatable("Files", "“%1” must list some of the features."));
    }
    task.positive = field["positive"] ? classOf(field["positive"]) : 0;
    if (field["negative"]) {
        task.negative = classOf(field["negative"]);
    }
    if (task.negative == task.positive) {
        field["negative"].reject(translatable("Files", "“%1” must differ from the positive class."));
    }
    task.heldOutShare = field["held-out"] ? field["held-out"].real(0, limits::heldOutShare) : 0;
    return task;
}

View readView(const JsonField& field) {
    field.allowOnly({"low", "high", "equal-scale", "step", "stage", "probe", "panel", "folds", "display"});
    View view;
    if (field["low"] || field["high"]) {
        const Box box{field["low"].point(), field["high"].point()};
        if (box.extent().minCoeff() <= 0) {
            field["high"].reject(translatable("Files", "“%1” must lie above the lower corner on both axes."));
        }
        // Doubles cannot tell the pixels of a thinner box apart, so the view fits the points instead.
        if ((box.extent().array() > 1e-14 * box.centre().array().abs() + 1e-200).all()) {
            view.box = box;
        }
    }
    view.equalScale = !field["equal-scale"] || field["equal-scale"].toggle();
    if (field["step"]) {
        view.playhead.step = field["step"].integer(0, std::numeric_limits<std::int32_t>::max());
    }
    if (field["stage"]) {
        view.playhead.stage = static_cast<int>(field["stage"].integer(0, 100));
    }
    if (field["probe"]) {
        view.probe = field["probe"].point();
    }
    view.panel = field["panel"] ? field["panel"].text() : "";
    view.folds = field["folds"] ? static_cast<int>(field["folds"].integer(2, mostFolds)) : view.folds;
    view.display = readTables(field["display"],
                              [](const Model& model) { return presenterFor(model.id()).displayOptions(); });
    return view;
}

Ghost readGhost(const JsonField& field) {
    field.allowOnly({"label", "lines", "curves"});
    Ghost ghost{.label = field["label"] ? field["label"].text() : ""};
    constexpr double largest = std::numeric_limits<double>::max();
    for (const JsonField& line : field["lines"].items()) {
        line.allowOnly({"w", "b"});
        ghost.lines.push_back({line["w"].point(largest), line["b"].real(-largest, largest)});
    }
    for (const JsonField& curve : field["curves"].items()) {
        std::ranges::transform(curve.items(), std::back_inserter(ghost.curves.emplace_back()),
                               [](const JsonField& point) { return point.point(); });
    }
    return ghost;
}

FileResult<Scene> readScene(const QJsonObject& object, const std::optional<PointRows>& rows,
                            const std::stop_token& stop) {
    std::optional<FileError> fault;
    const JsonField root(object, fault);
    if (const double version = object["planelab"].toDouble(); version > sceneVersion) {
        return refuse(translatable("Files",
                                   "This scene is of version %1, and needs a newer Planelab. This one "
                                   "reads up to version %2."),
                      {QString::number(version).toStdString(), std::to_string(sceneVersion)});
    }
    if (root["planelab"]) {
        root["planelab"].integer(1, sceneVersion);
    }
    root.allowOnly({"planelab", "model", "compare", "parameters", "seed", "task", "view", "ghosts", "preset",
                    "features", "label", "classes", "points"});
    if (root["points"] && !(rows && root["points"].value().isArray())) {
        root["points"].reject(translatable("Files", "“%1” must be a list."));
    }
    Scene scene;
    const auto readModel = [](const JsonField& field) {
        modelNamed(field, field.text());
        return field.text();
    };
    scene.model = root["model"] ? readModel(root["model"]) : scene.model;
    scene.comparedModel = root["compare"] ? std::optional(readModel(root["compare"])) : std::nullopt;
    scene.parameters = readTables(root["parameters"], [](const Model& model) { return model.parameters(); });
    scene.seed = root["seed"] ? static_cast<Seed>(root["seed"].integer(0, largestSeed)) : scene.seed;
    scene.preset = root["preset"] ? readPreset(root["preset"]) : std::nullopt;
    Dataset data = readDataset(root, rows ? std::nullopt : scene.preset);
    scene.task = readTask(root["task"], data);
    scene.allClasses = root["task"]["all-classes"] && root["task"]["all-classes"].toggle();
    scene.view = readView(root["view"]);
    std::ranges::transform(root["ghosts"].items(), std::back_inserter(scene.ghosts), readGhost);
    if (fault) {
        return tl::unexpected(*fault);
    }
    return (rows ? readPointRows(rows->text, rows->line, data, stop) : FileResult<void>()).map([&] {
        scene.data = std::make_shared<const Dataset>(std::move(data));
        return std::move(scene);
    });
}

FileResult<Scene> parseScene(std::string_view json, bool isFile, const std::stop_token& stop) {
    const auto located = locatePointRows(json);
    if (!located) {
        return tl::unexpected(located.error());
    }
    const std::string_view rows = located->value_or(json.substr(json.size()));
    const auto lineAt = [&](Index offset) { return 1 + std::ranges::count(json.substr(0, offset), '\n'); };
    const Index before = rows.data() - json.data();
    if (std::ssize(json) - std::ssize(rows) > limits::settingsBytes) {
        return refuse(
            translatable("Files", "The scene is cut short, or its settings exceed the limit of %1 MB."),
            {std::to_string(limits::settingsBytes / limits::megabyte)});
    }
    const QByteArray settings = QByteArray()
                                    .append(json.substr(0, before))
                                    .append(*located ? "[]" : "")
                                    .append(json.substr(before + rows.size()));
    QJsonParseError error;
    const QJsonObject object = QJsonDocument::fromJson(settings, &error).object();
    if (error.error != QJsonParseError::NoError) {
        const Index offset = error.offset > before + 2 ? error.offset - 2 + std::ssize(rows) : error.offset;
        return refuse(translatable("Files", "The scene is damaged or cut short: %1."),
                      {error.errorString().toStdString()}, lineAt(offset));
    }
    if (isFile && !object["planelab"].isDouble()) {
        return refuse(translatable("Files", "This is JSON, but no scene: it lacks the version “planelab”."));
    }
    return readScene(object, *located ? std::optional<PointRows>({rows, lineAt(before)}) : std::nullopt,
                     stop);
}

} // namespace

FileResult<Scene> sceneFromBytes(const QByteArray& bytes, const std::stop_token& stop) {
    return parseScene(std::string_view(bytes.constData(), bytes.size()), true, stop);
}

FileResult<Scene> sceneFromJson(const QJsonObject& object) {
    const QByteArray json = QJsonDocument(object).toJson(QJsonDocument::Compact);
    return parseScene(json.constData(), false, {}).map_error([](FileError error) {
        error.line = 0;
        return error;
    });
}

} // namespace planelab
