#pragma once

#include <QAbstractTableModel>
#include <QTableView>
#include <QTimer>

namespace planelab {

/// A table model whose content is swapped whole, many times a second, without losing the view's place.
class LiveTableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : m_rows; }
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

protected:
    /// data() must cope with rows past its end meanwhile.
    void reshape(std::ptrdiff_t rows, const QStringList& headers);

    /// Tells the views that every cell may be new.
    void announceCells();

private:
    int m_rows = 0;
    QStringList m_headers;
};

/// A compact table for numbers, whose rows are selected whole. It stays quick with millions of rows.
class NumberTable : public QTableView {
    Q_OBJECT

public:
    /// Takes over the model.
    NumberTable(QAbstractItemModel* model, const QString& id, const QString& name);

signals:
    /// -1 when the pointer is over no row.
    void rowHovered(int row);

protected:
    /// Only repaints. Qt would also put the old value back into a cell that is being typed in.
    void dataChanged(const QModelIndex& /*first*/, const QModelIndex& /*last*/,
                     const QList<int>& /*roles*/) override {
        viewport()->update();
    }

    bool viewportEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitColumns();

    QTimer m_refit; ///< Waits for a pause, so that live numbers do not shake the columns.
};

} // namespace planelab
