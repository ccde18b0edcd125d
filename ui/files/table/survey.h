#pragma once

#include "core/data/dataset.h"
#include "ui/files/table/cells.h"
#include "ui/files/table/layout.h"

#include <limits>
#include <stop_token>

namespace planelab {

/// A column read as classes.
struct Categories {
    static constexpr ClassIndex missing = std::numeric_limits<ClassIndex>::max();

    std::vector<std::string> names; ///< In the order, and with the spelling, first seen.
    std::vector<ClassIndex> ofRows;
    std::vector<std::pair<std::string, std::string>> respelt; ///< Words, and the names they count as.
};

struct Column {
    std::string name; ///< Unique, and made up if the file gives none.
    bool named = false;
    Vector numbers; ///< One a row, with NaN for a missing or faulty cell. Empty for a column of text.
    std::optional<FileError> fault; ///< The first cell that is neither a usable number nor missing.
    bool empty = false;
    bool identifier = false; ///< It numbers the rows, or the format says that it is no input.

    bool isNumeric() const { return numbers.size() > 0; }
};

/// A table with its data found and its numbers read: all that holds whichever label and features are chosen.
struct Survey {
    Table table;
    Layout layout;
    std::vector<Column> columns;

    Index size() const { return std::ssize(layout.rows); }
    std::string_view cell(Index row, Index column) const { return table.cell(layout.rows[row], column); }
    std::vector<std::string> columnNames() const;

    /// Empty if there are more than `most`.
    std::optional<Categories> categories(Index column, Index most) const;
};

/// Without `mark`, the cells must show which decimal mark they use.
FileResult<Survey> surveyTable(Table table, std::optional<DecimalMark> mark = {},
                               const std::stop_token& stop = {});

} // namespace planelab
