#pragma once

#include <QJsonObject>
#include <QStringList>

namespace planelab {

/// Each adds a line's end. Text is UTF-8 whatever the locale.
void printResult(const QString& text);
void printResult(const QJsonObject& object);

/// To standard error, after the program's name.
void printRemark(const QString& text);

/// Rows of cells as aligned columns. Control characters in them cannot reach the terminal.
QString alignedRows(const QList<QStringList>& rows, const QString& indent = {});

} // namespace planelab
