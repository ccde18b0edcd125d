#pragma once

#include "core/linear_algebra.h"
#include "ui/files/file_error.h"

#include <optional>
#include <string_view>

namespace planelab {

/// A file's cells as UTF-8 text, before any is given a meaning. Rows may differ in length, and none is blank.
class Table {
public:
    /// What a format says about its columns. With one, every row is data and nothing has to be inferred.
    struct Schema {
        std::vector<std::string> names;
        std::optional<Index> label;
        std::vector<Index> unused;
        bool omitsZeros = false; ///< A column of nothing but zeros may be absent.
    };

    std::optional<Schema> schema;
    std::vector<std::string> commentedNames; ///< The last comment above the rows, which may be their header.
    std::vector<std::int64_t> commentedRows; ///< The lines of comments among the rows that hold digits.
    char separator = 0; ///< Of delimited text, with ' ' for runs of blanks. 0 where cells have addresses.
    std::vector<std::string> sheets; ///< Of a workbook.
    std::string sheet;               ///< The one that was read.

    Index rows() const { return std::ssize(m_lines); }
    Index width(Index row) const { return m_firstCells[row + 1] - m_firstCells[row]; }
    std::int64_t line(Index row) const { return m_lines[row]; }

    /// Empty past the end of the row.
    std::string_view cell(Index row, Index column) const {
        if (column >= width(row)) {
            return {};
        }
        const Index at = m_firstCells[row] + column;
        return {m_text.data() + m_offsets[at], m_offsets[at + 1] - m_offsets[at]};
    }

    Index numbersIn(Index row) const;

    /// Appends to the open row, without the blanks around the text.
    void addCell(std::string_view text);

    /// Closes the open row. Fails once the table is past a limit.
    FileResult<void> endRow(std::int64_t line);

private:
    Index openCells() const { return std::ssize(m_offsets) - 1 - m_firstCells.back(); }

    std::string m_text;
    std::vector<std::uint32_t> m_offsets{0};    ///< Where each cell starts in m_text, and the last ends.
    std::vector<std::uint32_t> m_firstCells{0}; ///< Likewise for the rows, in m_offsets.
    std::vector<std::uint32_t> m_lines;
};

/// Fails if a table of this shape is past a limit.
FileResult<void> checkTableSize(Index rows, Index columns, Index cells, std::int64_t line = 0);

} // namespace planelab
