#pragma once

#include "core/data/dataset.h"
#include "ui/files/file_error.h"

#include <QByteArray>

#include <stop_token>

// A scene's points are the JSON rows [feature, …, class] or [feature, …, class, id]. They bypass
// QJsonDocument, which would take several times the time and the memory for millions of small arrays.
namespace planelab {

void appendPointRows(QByteArray& json, const Dataset& data);

/// Fills in the values, classes and ids of `data`, whose names are set. `rows` starts on `firstLine`.
FileResult<void> readPointRows(std::string_view rows, std::int64_t firstLine, Dataset& data,
                               const std::stop_token& stop);

/// The list that is the outermost object's member "points", if there is one. Fails on too deep a nesting.
FileResult<std::optional<std::string_view>> locatePointRows(std::string_view json);

} // namespace planelab
