#pragma once

#include "ui/files/table/lines.h"
#include "ui/files/table/table.h"

#include <QByteArray>

#include <stop_token>

namespace planelab {

/// The cells of a file in any of the formats below, which its content tells apart.
/// An empty `encoding` is UTF-8, and an empty `sheet` the first that holds numbers.
FileResult<Table> readTable(const QByteArray& bytes, const QString& encoding = {}, const QString& sheet = {},
                            const std::stop_token& stop = {});

/// The lines after the current one, split at whichever separator makes the best table of them.
FileResult<Table> readDelimited(const Lines& lines, char quote, const std::stop_token& stop);

bool isLibsvm(Lines lines);
FileResult<Table> readLibsvm(const Lines& start, const std::stop_token& stop);

bool isArff(Lines lines);
FileResult<Table> readArff(Lines lines, const std::stop_token& stop);

FileResult<Table> readWorkbook(const QByteArray& bytes, const QString& sheet, const std::stop_token& stop);

} // namespace planelab
