#include "ui/panels/number_table.h"

#include "ui/style/fonts.h"

#include <QHeaderView>
#include <QMouseEvent>
#include <QScrollBar>
#include <QStyledItemDelegate>

#include <numeric>

namespace planelab {
namespace {

class FigureDelegate : public QStyledItemDelegate {
public:
    explicit FigureDelegate(QWidget& table) : QStyledItemDelegate(&table), m_font(figureFont(table.font())) {}

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        option->font = m_font;
    }

private:
    QFont m_font;
};

} // namespace

int LiveTableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_headers.size());
}

QVariant LiveTableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? m_headers.value(section) : QVariant();
}

void LiveTableModel::reshape(std::ptrdiff_t rows, const QStringList& headers) {
    const auto count = static_cast<int>(rows);
    if (headers != m_headers) {
        beginResetModel();
        m_headers = headers;
        m_rows = count;
        endResetModel();
    } else if (count > m_rows) {
        beginInsertRows({}, m_rows, count - 1);
        m_rows = count;
        endInsertRows();
    } else if (count < m_rows) {
        beginRemoveRows({}, count, m_rows - 1);
        m_rows = count;
        endRemoveRows();
    }
}

void LiveTableModel::announceCells() {
    if (m_rows > 0) {
        emit dataChanged(index(0, 0), index(m_rows - 1, columnCount() - 1));
    }
}

NumberTable::NumberTable(QAbstractItemModel* model, const QString& id, const QString& name) {
    setObjectName(id);
    setAccessibleName(name);
    setModel(model);
    model->setParent(this);
    setItemDelegate(new FigureDelegate(*this));
    setFrameShape(QFrame::NoFrame);
    setShowGrid(false);
    setWordWrap(false);
    setAlternatingRowColors(true);
    setSelectionBehavior(SelectRows);
    setHorizontalScrollMode(ScrollPerPixel);
    setTabKeyNavigation(false);
    setMouseTracking(true);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 3);
    horizontalHeader()->setMinimumSectionSize(1);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setSectionsClickable(false);
    horizontalHeader()->setResizeContentsPrecision(0);

    m_refit.setSingleShot(true);
    m_refit.setInterval(80);
    connect(&m_refit, &QTimer::timeout, this, &NumberTable::fitColumns);
    connect(model, &QAbstractItemModel::modelReset, this, &NumberTable::fitColumns);
    connect(model, &QAbstractItemModel::dataChanged, this, [this] {
        if (!m_refit.isActive()) {
            m_refit.start();
        }
    });
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, [this] { m_refit.start(); });
}

bool NumberTable::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::MouseMove) {
        emit rowHovered(rowAt(qRound(static_cast<QMouseEvent*>(event)->position().y())));
    } else if (event->type() == QEvent::Leave) {
        emit rowHovered(-1);
    }
    return QTableView::viewportEvent(event);
}

void NumberTable::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    if (event->size().width() != event->oldSize().width()) {
        fitColumns();
    }
}

void NumberTable::fitColumns() {
    const int count = model()->columnCount();
    std::vector<int> widths(count);
    for (int column = 0; column < count; ++column) {
        widths[column] = std::max(sizeHintForColumn(column), horizontalHeader()->sectionSizeHint(column));
    }
    const int spare = std::max(0, viewport()->width() - std::reduce(widths.begin(), widths.end()));
    for (int column = 0; column < count; ++column) {
        setColumnWidth(column, widths[column] + spare / count);
    }
}

} // namespace planelab
