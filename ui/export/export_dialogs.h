#pragma once

#include "ui/export/export_job.h"

class QWidget;

namespace planelab {

struct FileKind {
    QString name;
    QString ending; ///< Without the dot. Empty for a folder.
};

/// Asks where to save, without blocking. `chosen` gets a path that ends as one of the kinds does,
/// and runs only once the user has agreed to replace any file that is there.
void askForPath(QWidget& window, const QString& stem, const std::vector<FileKind>& kinds,
                const std::function<void(const QString& path)>& chosen, const QString& title = {});

/// Shows the job's progress if it takes a while, lets the user cancel it, and reports a failure.
void superviseExport(QWidget& window, const QString& path, std::unique_ptr<ExportJob> job);

} // namespace planelab
