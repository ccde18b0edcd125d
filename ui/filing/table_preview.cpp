#include "ui/filing/table_preview.h"

#include <cmath>

namespace planelab {
namespace {

constexpr Index previewedRows = 500;

Index firstRowFromLine(const Survey& survey, std::int64_t line) {
    const std::vector<Index>& rows = survey.layout.rows;
    return std::ranges::lower_bound(rows, line, {}, [&](Index row) { return survey.table.line(row); }) -
           rows.begin();
}

} // namespace

TablePreview::TablePreview(const Palette& palette, QObject* parent)
    : QAbstractTableModel(parent), m_palette(palette) {}

void TablePreview::show(const TableReading& reading) {
    beginResetModel();
    m_survey = reading.survey;
    m_label = reading.label;
    m_axes = reading.axes;
    const Index fault =
        m_survey && !reading.scene ? firstRowFromLine(*m_survey, reading.scene.error().line) : 0;
    m_firstRow = fault < previewedRows ? 0 : fault - previewedRows / 2;
    endResetModel();
}

std::optional<int> TablePreview::rowOnLine(std::int64_t line) const {
    return m_survey && line > 0
               ? std::optional(static_cast<int>(firstRowFromLine(*m_survey, line) - m_firstRow))
               : std::nullopt;
}

int TablePreview::rowCount(const QModelIndex& parent) const {
    return m_survey && !parent.isValid()
               ? static_cast<int>(std::min(m_survey->size() - m_firstRow, previewedRows))
               : 0;
}

int TablePreview::columnCount(const QModelIndex& parent) const {
    return m_survey && !parent.isValid() ? static_cast<int>(m_survey->columns.size()) : 0;
}

bool TablePreview::inUse(Index column) const {
    return column == m_label || std::ranges::count(m_axes, column) > 0;
}

QString TablePreview::roleOf(Index column) const {
    if (column == m_label) {
        return tr("label");
    }
    if (inUse(column)) {
        return column == m_axes.front() ? tr("across") : tr("up");
    }
    const Column& read = m_survey->columns[column];
    return read.empty         ? tr("empty")
           : read.identifier  ? tr("id")
           : read.isNumeric() ? tr("numbers")
                              : tr("text");
}

QVariant TablePreview::data(const QModelIndex& index, int role) const {
    const Index row = m_firstRow + index.row();
    const Column& column = m_survey->columns[index.column()];
    const bool lacking = index.column() == m_label
                             ? isMissingLabel(m_survey->cell(row, index.column()))
                             : inUse(index.column()) && column.isNumeric() && std::isnan(column.numbers[row]);
    switch (role) {
    case Qt::DisplayRole:
        return QString::fromStdString(excerpt(m_survey->cell(row, index.column())));
    case Qt::TextAlignmentRole:
        return (Qt::AlignVCenter | (column.isNumeric() ? Qt::AlignRight : Qt::AlignLeft)).toInt();
    case Qt::ForegroundRole:
        return m_palette.textColour(inUse(index.column()) ? Ink::Text : Ink::Muted);
    case Qt::BackgroundRole:
        return lacking                 ? withOpacity(m_palette.colour(Ink::Mistake), 0.25)
               : inUse(index.column()) ? withOpacity(m_palette.classColour(0), 0.09)
                                       : QVariant();
    default:
        return {};
    }
}

QVariant TablePreview::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role != Qt::DisplayRole || section >= (orientation == Qt::Vertical ? rowCount() : columnCount())) {
        return {};
    }
    if (orientation == Qt::Vertical) {
        return qint64{m_survey->table.line(m_survey->layout.rows[m_firstRow + section])};
    }
    return QString::fromStdString(excerpt(m_survey->columns[section].name)) + "\n(" + roleOf(section) + ')';
}

} // namespace planelab
