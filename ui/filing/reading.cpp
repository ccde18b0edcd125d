#include "ui/filing/reading.h"

#include "ui/document/edits.h"
#include "ui/files/disk.h"
#include "ui/files/plane_scene.h"
#include "ui/files/scene/scene_file.h"

#include <QCoreApplication>

namespace planelab {
namespace {

void limitClasses(Import& import, ExtraClasses choice) {
    if (std::ssize(import.data.classNames) <= mostClasses) {
        return;
    }
    const Index kept =
        choice == ExtraClasses::KeepPair ? 2 : mostClasses - (choice == ExtraClasses::Merge ? 1 : 0);
    keepClasses(import.data, import.task, foremostClasses(import.data, import.task, kept),
                choice == ExtraClasses::Merge);
}

FileResult<Scene> sceneOfImport(TableReading& reading, Import import) {
    reading.classes = import.data.classNames;
    reading.notes = std::move(import.notes);
    limitClasses(import, reading.extraClasses);
    const Usage usage = usageOf(import.data, import.task);
    reading.points = usage.points;
    reading.skipped = usage.incomplete + import.unlabelled;
    Scene scene = withDataset({}, std::make_shared<const Dataset>(std::move(import.data)), import.task);
    scene.view.box = boxAroundPoints(scene);
    return fitToPlane(std::move(scene), reading.notes);
}

} // namespace

bool TableReading::isPlain() const {
    if (!scene || std::ssize(classes) > mostClasses || survey->table.sheets.size() > 1) {
        return false;
    }
    const auto meaningful = std::ranges::count_if(
        survey->columns, [](const Column& column) { return !column.empty && !column.identifier; });
    const bool hasIds = std::ranges::any_of(survey->columns, &Column::identifier);
    // The only note of a plain file is the one that names its ids.
    return meaningful == 3 && std::ssize(notes) == (hasIds ? 1 : 0);
}

TableReading readAgain(const TableReading& reading, const std::stop_token& stop) {
    TableReading next{reading.bytes, reading.options, reading.extraClasses, reading.survey};
    if (!next.survey) {
        FileResult<Survey> survey = surveyBytes(next.bytes, next.options, stop);
        if (!survey) {
            next.scene = tl::unexpected(survey.error());
            return next;
        }
        next.survey = std::make_shared<const Survey>(*std::move(survey));
    }
    Columns columns;
    next.scene = importSurvey(*next.survey, next.options, &columns).and_then([&](Import import) {
        return sceneOfImport(next, std::move(import));
    });
    next.label = columns.label;
    next.axes = columns.features;
    return next;
}

FileResult<Reading> readContent(const QByteArray& bytes, const std::stop_token& stop) {
    Reading reading;
    if (holdsScene(bytes)) {
        return sceneFromBytes(bytes, stop)
            .and_then([&](Scene scene) { return fitToPlane(std::move(scene), reading.notes); })
            .map([&](Scene scene) { return Reading{std::move(scene), reading.notes}; });
    }
    TableReading table = readAgain({.bytes = bytes}, stop);
    if (!table.scene && !table.survey && table.scene.error().remedy == Remedy::None) {
        return tl::unexpected(table.scene.error());
    }
    return Reading{std::move(table)};
}

FileResult<Reading> readPath(const QString& path, const std::stop_token& stop) {
    return readFile(path).and_then([&](const QByteArray& bytes) { return readContent(bytes, stop); });
}

QString skippedText(Index rows) {
    return rows == 0
               ? QString()
               : QCoreApplication::translate("Files", "Rows skipped for a missing value: %L1.").arg(rows);
}

} // namespace planelab
