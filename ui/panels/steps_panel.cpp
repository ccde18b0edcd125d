#include "ui/panels/steps_panel.h"

#include "ui/panels/number_table.h"

#include <QHeaderView>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace planelab {

namespace {

using StepRows = std::map<Step, QStringList>;

StepRows replayRows(const Moment& moment, Step first, Step last, const std::stop_token& stop = {}) {
    const Presenter& presenter = presenterFor(moment.scene);
    const Trace* trace = moment.run().trace.get();
    if (trace == nullptr) {
        return {{0, QStringList{""} + presenter.stepCells(moment, *moment.frame->after)}};
    }
    constexpr Step statesAtOnce = 8;
    StepRows rows;
    for (Step row = first; row <= std::min(last, trace->steps()) && !stop.stop_requested();) {
        for (const ClassifierPtr& state : trace->between(row, std::min(last, row + statesAtOnce - 1))) {
            rows[row] = QStringList{QString::number(row)} + presenter.stepCells(moment, *state);
            ++row;
        }
    }
    return rows;
}

} // namespace

/// Only the rows in sight are replayed from the trace, so a million cost no more than ten.
class StepsPanel::Steps : public LiveTableModel {
public:
    void show(const Moment& moment) {
        if (m_moment.frame && moment.frame->request.run == m_moment.frame->request.run &&
            moment.display == m_moment.display) {
            return;
        }
        m_moment = moment;
        m_fetched = {};
        // In a drag a direct solver has no steps yet, and its result is the only row.
        const Trace* trace = moment.run().trace.get();
        reshape(trace != nullptr ? trace->steps() + 1 : 1,
                QStringList{"#"} + presenterFor(moment.scene).stepColumns(moment));
    }

    /// A small problem's rows are there at once. A large one's follow from another thread.
    void fetch(Step first, Step last, LatestWorker::Handover handover) {
        if (!m_moment.frame || (m_fetched && m_fetched->first <= first && last <= m_fetched->second)) {
            return;
        }
        constexpr Step spareRows = 4;
        first = std::max<Step>(0, first - spareRows);
        last += spareRows;
        m_fetched = {first, last};
        if (constexpr Index mostPointsAtOnce = 300; m_moment.problem().size() <= mostPointsAtOnce) {
            m_replayer.cancel();
            take(replayRows(m_moment, first, last));
        } else {
            m_replayer.submit(
                [moment = m_moment, first, last](const std::stop_token& stop) {
                    return replayRows(moment, first, last, stop);
                },
                [this](StepRows rows) { take(std::move(rows)); }, handover);
        }
    }

    bool busy() const { return m_replayer.busy(); }

    QVariant data(const QModelIndex& index, int role) const override {
        if (role == Qt::TextAlignmentRole) {
            return Qt::AlignCenter;
        }
        const auto row = m_rows.find(index.row());
        return role == Qt::DisplayRole && row != m_rows.end() ? row->second.value(index.column())
                                                              : QVariant();
    }

private:
    void take(StepRows rows) {
        if (rows != m_rows) {
            m_rows = std::move(rows);
            announceCells();
        }
    }

    Moment m_moment;
    StepRows m_rows;
    std::optional<std::pair<Step, Step>> m_fetched;
    LatestWorker m_replayer;
};

StepsPanel::StepsPanel(Workspace& workspace)
    : Panel(workspace), m_steps(new Steps),
      m_table(new NumberTable(m_steps, "steps", tr("Table of updates"))) {
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setFocusPolicy(Qt::TabFocus);
    m_table->setVerticalScrollMode(QAbstractItemView::ScrollPerItem);
    stack(m_table);
    connect(m_table->verticalScrollBar(), &QScrollBar::valueChanged, this, &StepsPanel::fetchRows);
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
    fetchRows();
}

bool StepsPanel::busy() const {
    return m_steps->busy();
}

void StepsPanel::resizeEvent(QResizeEvent* /*event*/) {
    fetchRows();
}

void StepsPanel::fetchRows() {
    const Step first = m_table->verticalScrollBar()->value();
    m_steps->fetch(first, first + height() / m_table->verticalHeader()->defaultSectionSize(),
                   workspace().document().inGesture() ? LatestWorker::Handover::Stream
                                                      : LatestWorker::Handover::Cancel);
}

} // namespace planelab
