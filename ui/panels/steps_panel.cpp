#include "ui/panels/steps_panel.h"

#include "ui/panels/number_table.h"

#include <QScopedValueRollback>

namespace planelab {

/// Rows are replayed from the trace as they come into sight, so a million cost no more than ten.
class StepsPanel::Steps : public LiveTableModel {
public:
    void show(const Moment& moment) {
        if (m_moment.frame && moment.frame->request.run == m_moment.frame->request.run &&
            moment.display == m_moment.display) {
            return;
        }
        m_moment = moment;
        m_rows.clear();
        // In a drag a direct solver has no steps yet, and its result is the only row.
        const Trace* trace = moment.run().trace.get();
        announce(trace != nullptr ? trace->steps() + 1 : 1,
                 QStringList{"#"} + presenter().stepColumns(moment));
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (role == Qt::TextAlignmentRole) {
            return Qt::AlignCenter;
        }
        return role == Qt::DisplayRole ? cells(index.row()).value(index.column()) : QVariant();
    }

private:
    static constexpr Step pageSize = 8;
    static constexpr std::size_t mostKeptRows = 1000;

    const Presenter& presenter() const { return presenterFor(m_moment.scene); }

    const QStringList& cells(Step step) const {
        const Trace* trace = m_moment.run().trace.get();
        if (!m_rows.contains(step) && trace == nullptr) {
            m_rows[step] = QStringList{""} + presenter().stepCells(m_moment, *m_moment.frame->after);
        } else if (!m_rows.contains(step) && step <= trace->steps()) {
            if (m_rows.size() > mostKeptRows) {
                m_rows.clear();
            }
            Step row = step - step % pageSize;
            for (const ClassifierPtr& state : trace->between(row, row + pageSize - 1)) {
                m_rows[row] = QStringList{QString::number(row)} + presenter().stepCells(m_moment, *state);
                ++row;
            }
        }
        return m_rows[step];
    }

    Moment m_moment;
    mutable std::map<Step, QStringList> m_rows;
};

StepsPanel::StepsPanel(Workspace& workspace)
    : Panel(workspace), m_steps(new Steps),
      m_table(new NumberTable(m_steps, "steps", tr("Table of updates"))) {
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setFocusPolicy(Qt::TabFocus);
    stack(m_table);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this, &workspace](const QItemSelection& rows) {
                if (!m_presenting && !rows.isEmpty()) {
                    workspace.player().seek(rows.front().top());
                }
            });
}

void StepsPanel::present(const Moment& moment) {
    const QScopedValueRollback presenting(m_presenting, true);
    m_steps->show(moment);
    const auto row = static_cast<int>(moment.frame->step.value_or(0));
    if (workspace().session().current() && !m_table->selectionModel()->isRowSelected(row)) {
        m_table->selectRow(row);
        m_table->scrollTo(m_steps->index(row, 0));
    }
}

} // namespace planelab
