#pragma once

#include <QStringList>

namespace planelab {

/// Absolute paths, the latest first. All windows and processes share the list.
QStringList recentFiles();

/// An empty path, as of pasted cells, is passed over.
void rememberFile(const QString& path);
void forgetRecentFiles();

} // namespace planelab
