#pragma once

#include "core/data/dataset.h"

#include <QByteArray>
#include <QStringList>

#include <span>
#include <variant>

namespace planelab {

enum class TableFormat { Csv, Markdown, Latex };

/// Writes a table as UTF-8, a row at a time. Text stays text in whatever reads the format.
class TableWriter {
public:
    /// Empty, a count, a number with every digit (NaN is empty too), or plain text.
    using Cell = std::variant<std::monostate, Index, double, QString>;

    TableWriter(TableFormat format, const QStringList& headings);

    void addRow(std::span<const Cell> cells);

    QByteArray finish();

private:
    void addNumber(double value);
    void addText(const QString& text);

    TableFormat m_format;
    Index m_columns;
    Index m_rows = 0;
    QByteArray m_bytes;
};

/// Every feature, and the label last.
QByteArray pointsCsv(const Dataset& data);

} // namespace planelab
