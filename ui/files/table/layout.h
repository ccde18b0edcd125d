#pragma once

#include "ui/files/table/table.h"

namespace planelab {

/// Where the data lie among a table's titles, headers, units, totals and footnotes.
struct Layout {
    std::vector<std::string> names; ///< One a column; empty where the file gives none.
    std::vector<Index> rows;        ///< The table's rows that hold data.
    std::vector<std::int64_t> ignoredLines;

    bool hasHeader() const;
};

FileResult<Layout> findLayout(const Table& table);

/// A few hundred positions below `count`, evenly spread.
std::vector<Index> spreadSample(Index count);

} // namespace planelab
