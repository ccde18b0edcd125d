#include "ui/files/selection.h"

#include "ui/files/table/cells.h"

#include <algorithm>
#include <cmath>

namespace planelab {

FileResult<Index> findColumn(const std::vector<std::string>& names, const QString& wanted) {
    const std::string name = wanted.trimmed().toStdString();
    auto found = std::ranges::find(names, name);
    if (found == names.end()) {
        found = std::ranges::find(names, asciiLower(name), asciiLower);
    }
    const Index number = found == names.end() ? wanted.toInt() : found - names.begin() + 1;
    if (number < 1 || number > std::ssize(names)) {
        return refuse(translatable("Files", "There is no column “%1”. The columns are: %2."),
                      {excerpt(name), excerpt(names)}, 0, Remedy::OtherRequest);
    }
    return number - 1;
}

FileResult<std::vector<Index>> findColumns(const std::vector<std::string>& names, const QStringList& wanted) {
    std::vector<Index> columns;
    for (const QString& name : wanted) {
        const FileResult<Index> column = findColumn(names, name);
        if (!column) {
            return tl::unexpected(column.error());
        }
        if (std::ranges::count(columns, *column) > 0) {
            return refuse(translatable("Files", "Column “%1” is named twice."), {excerpt(names[*column])}, 0,
                          Remedy::OtherRequest);
        }
        columns.push_back(*column);
    }
    return columns;
}

FileResult<ClassIndex> findClass(const std::vector<std::string>& names, const QString& wanted) {
    auto found = std::ranges::find(names, wanted.toStdString());
    if (found == names.end()) {
        found = std::ranges::find(names, classKey(wanted.toStdString()), classKey);
    }
    if (found == names.end()) {
        return refuse(translatable("Files", "There is no class “%1”. The classes are: %2."),
                      {excerpt(wanted.toStdString()), excerpt(names)}, 0, Remedy::OtherRequest);
    }
    return static_cast<ClassIndex>(found - names.begin());
}

Usage usageOf(const Dataset& data, const Task& task) {
    Mask complete = Mask::Constant(data.size(), true);
    for (const Index feature : task.features) {
        complete = complete && !data.values.col(feature).array().isNaN();
    }
    Usage usage{.classSizes = std::vector<Index>(data.classNames.size())};
    for (Index row = 0; row < data.size(); ++row) {
        const ClassIndex pointClass = data.classes[row];
        if (task.involves(pointClass)) {
            ++(complete[row] ? usage.points : usage.incomplete);
            usage.classSizes[pointClass] += complete[row] ? 1 : 0;
        }
    }
    return usage;
}

} // namespace planelab
