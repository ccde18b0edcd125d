#pragma once

#include "ui/files/file_error.h"

#include <QByteArray>

namespace planelab {

/// A whole file, unless it is larger than the limit for its kind, which its first bytes tell.
FileResult<QByteArray> readFile(const QString& path);

/// Replaces the file in one step, so that a failure or a crash leaves the old one whole.
FileResult<void> writeFile(const QString& path, const QByteArray& bytes);

/// Whether the bytes begin as a scene does. Anything else is taken for a table.
bool holdsScene(QByteArrayView bytes);

} // namespace planelab
