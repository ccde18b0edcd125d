#pragma once

#include "core/data/problem.h"
#include "ui/files/file_error.h"

#include <QStringList>

namespace planelab {

/// Finds a column by its name, or by its number from 1.
FileResult<Index> findColumn(const std::vector<std::string>& names, const QString& wanted);

/// Refuses a column that is named twice.
FileResult<std::vector<Index>> findColumns(const std::vector<std::string>& names, const QStringList& wanted);

/// Finds a class by any spelling of its name.
FileResult<ClassIndex> findClass(const std::vector<std::string>& names, const QString& wanted);

/// The rows of a dataset that a task uses.
struct Usage {
    std::vector<Index> classSizes;
    Index points = 0;
    Index incomplete = 0; ///< Rows of the task's classes that lack a value.
};

Usage usageOf(const Dataset& data, const Task& task);

} // namespace planelab
