#pragma once

#include "ui/document/scene.h"
#include "ui/files/table/import.h"

#include <variant>

namespace planelab {

/// What to do about more classes than the plane can show.
enum class ExtraClasses { Merge, LeaveOut, KeepPair };

/// A table as it reads under one set of choices. Each stage that succeeded is kept for the preview.
struct TableReading {
    QByteArray bytes;
    ImportOptions options{.twoFeatures = true};
    ExtraClasses extraClasses = ExtraClasses::Merge;

    std::shared_ptr<const Survey> survey;
    std::optional<Index> label;
    std::vector<Index> axes;          ///< Columns of the survey.
    std::vector<std::string> classes; ///< All of the file's, with the positive one first.
    FileResult<Scene> scene;          ///< The points, their task and a view of them.
    Index points = 0;
    Index skipped = 0;
    std::vector<Failure> notes;

    /// Whether it leaves nothing to choose or to check.
    bool isPlain() const;
};

/// Works out all that follows from the bytes and the choices. The survey is reused if there is one.
TableReading readAgain(const TableReading& reading, const std::stop_token& stop);

using Content = std::variant<Scene, TableReading>;

struct Reading {
    Content content;
    std::vector<Failure> notes; ///< For a scene.
};

/// Fails only where no choice in the preview would help.
FileResult<Reading> readContent(const QByteArray& bytes, const std::stop_token& stop = {});
FileResult<Reading> readPath(const QString& path, const std::stop_token& stop = {});

/// Empty if no row was skipped.
QString skippedText(Index rows);

} // namespace planelab
