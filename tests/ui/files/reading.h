#pragma once

#include "ui/files/table/import.h"

#include <QStringList>

namespace planelab::testing {

/// A reading in one line: "x y → label: yes no | 1 2 yes | 3 4 no", or the error.
inline QString readingOf(const QByteArray& bytes, const ImportOptions& options = {}, bool withRows = true) {
    const FileResult<Import> import = importBytes(bytes, options);
    if (!import) {
        return import.error().describe("file");
    }
    const Dataset& data = import->data;
    QStringList words;
    for (const Index feature : import->task.features) {
        words << QString::fromStdString(data.featureNames[feature]);
    }
    words << "→" << QString::fromStdString(data.labelName + ':');
    for (const std::string& name : data.classNames) {
        words << QString::fromStdString(name);
    }
    for (Index row = 0; withRows && row < data.size(); ++row) {
        words << "|";
        for (const Index feature : import->task.features) {
            words << QString::number(data.values(row, feature), 'g', 10);
        }
        words << QString::fromStdString(data.classNames[data.classes[row]]);
    }
    return words.join(' ');
}

} // namespace planelab::testing
