#pragma once

#include "ui/filing/reading.h"
#include "ui/style/palette.h"

#include <QAbstractTableModel>

namespace planelab {

/// The rows of a table as they were read, with each column's role under its name.
class TablePreview : public QAbstractTableModel {
    Q_OBJECT

public:
    TablePreview(const Palette& palette, QObject* parent);

    void show(const TableReading& reading);

    /// The row on this line of the file, if it is data.
    std::optional<int> rowOnLine(std::int64_t line) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    bool inUse(Index column) const;
    QString roleOf(Index column) const;

    Palette m_palette;
    std::shared_ptr<const Survey> m_survey;
    std::optional<Index> m_label;
    std::vector<Index> m_axes;
    Index m_firstRow = 0; ///< A window of the rows is shown: the first, or those around a fault.
};

} // namespace planelab
