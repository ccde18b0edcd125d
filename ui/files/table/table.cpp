#include "ui/files/table/table.h"

#include "ui/files/file_limits.h"
#include "ui/files/table/cells.h"
#include "ui/files/table/lines.h"

namespace planelab {

Index Table::numbersIn(Index row) const {
    Index numbers = 0;
    for (Index column = 0; column < width(row); ++column) {
        numbers += isNumber(cell(row, column)) ? 1 : 0;
    }
    return numbers;
}

void Table::addCell(std::string_view text) {
    // One cell past a limit is enough for endRow() to notice.
    if (openCells() <= limits::columns && std::ssize(m_text) <= limits::unzippedBytes) {
        m_text += trimmed(text);
        m_offsets.push_back(static_cast<std::uint32_t>(m_text.size()));
    }
}

FileResult<void> Table::endRow(std::int64_t line) {
    if (m_offsets[m_firstCells.back()] == m_text.size()) {
        m_offsets.resize(m_firstCells.back() + 1);
        return {};
    }
    if (std::ssize(m_text) > limits::unzippedBytes) {
        return refuse(translatable("Files", "The cells hold more text than the limit of %1 MB."),
                      {std::to_string(limits::unzippedBytes / limits::megabyte)}, line);
    }
    const Index columns = openCells();
    m_firstCells.push_back(static_cast<std::uint32_t>(m_offsets.size() - 1));
    m_lines.push_back(static_cast<std::uint32_t>(line));
    // The header is no point.
    return checkTableSize(rows() - 1, columns, m_firstCells.back() - width(0), line);
}

FileResult<void> checkTableSize(Index rows, Index columns, Index cells, std::int64_t line) {
    if (columns > limits::columns) {
        return refuse(translatable("Files", "There are more columns than the limit of %1."),
                      {std::to_string(limits::columns)}, line);
    }
    if (rows > limits::points) {
        return refuse(translatable("Files", "There are more points than the limit of %1."),
                      {std::to_string(limits::points)}, line);
    }
    if (cells > limits::cells) {
        return refuse(translatable("Files", "There are more cells than the limit of %1."),
                      {std::to_string(limits::cells)}, line);
    }
    return {};
}

} // namespace planelab
