#include "ui/panels/points_panel.h"

#include "ui/document/edits.h"
#include "ui/panels/number_table.h"
#include "ui/style/wording.h"

#include <QLabel>
#include <QScopedValueRollback>

#include <cmath>

namespace planelab {

class PointsPanel::Points : public LiveTableModel {
public:
    Points(Workspace& workspace, Columns columns)
        : m_workspace(workspace), m_makeColumns(std::move(columns)) {}

    bool editable() const { return !m_makeColumns; }
    const Dataset& shownData() const {
        return editable() ? *m_moment.scene.data : *m_moment.run().inputs.data;
    }
    int hoveredRow() const { return m_hoveredRow; }

    void show(const Moment& moment) {
        const bool sameValues = moment.frame == m_moment.frame && moment.display == m_moment.display;
        m_moment = moment;
        const Dataset& data = shownData();
        m_hoveredRow =
            static_cast<int>(moment.hover.point ? data.rowOf(*moment.hover.point).value_or(-1) : -1);
        QStringList headers{"#"};
        if (editable()) {
            const std::vector<Index>& axes = moment.scene.task.features;
            headers << featureTitle(data, axes[0]) << featureTitle(data, axes[1]) << PointsPanel::tr("Class");
        } else if (!sameValues) {
            m_columns = m_makeColumns(moment);
        }
        for (const PointColumn& column : m_columns) {
            headers << column.title;
        }
        reshape(data.size() + (editable() ? 1 : 0), headers);
        announceCells();
    }

    Qt::ItemFlags flags(const QModelIndex& index) const override {
        return LiveTableModel::flags(index) |
               (editable() && index.column() > 0 ? Qt::ItemIsEditable : Qt::NoItemFlags);
    }

    QVariant data(const QModelIndex& index, int role) const override {
        const Index row = index.row();
        if (role == Qt::TextAlignmentRole) {
            return Qt::AlignCenter;
        }
        if (row >= shownData().size()) {
            return role == Qt::DisplayRole && index.column() == 0 ? PointsPanel::tr("new") : QVariant();
        }
        if (role == Qt::BackgroundRole && row == m_hoveredRow) {
            return QBrush(withOpacity(m_moment.palette.colour(Ink::Highlight), 0.7));
        }
        if (role == Qt::DecorationRole && index.column() == 0) {
            return markerOf(shownData().classes[row]);
        }
        return role == Qt::DisplayRole || role == Qt::EditRole ? text(row, index.column(), role) : QVariant();
    }

    bool setData(const QModelIndex& index, const QVariant& value, int role) override {
        const QString typed = value.toString().trimmed();
        if (role != Qt::EditRole || typed.isEmpty()) {
            return false;
        }
        const QString refusal =
            index.column() == classColumn ? setClass(index.row(), typed) : setCoordinate(index, typed);
        m_report(refusal);
        return refusal.isEmpty();
    }

    void reportRefusalsTo(std::function<void(const QString&)> report) { m_report = std::move(report); }

private:
    static constexpr int classColumn = 3;

    QIcon markerOf(ClassIndex pointClass) const {
        QIcon& icon = m_markers[pointClass];
        return icon = icon.isNull() ? classIcon(pointClass, m_moment.palette) : icon;
    }

    QString text(Index row, int column, int role) const {
        const Dataset& data = shownData();
        if (column == 0) {
            return QString::number(row + 1);
        }
        if (editable() && column == classColumn) {
            return QString::fromStdString(data.classNames[data.classes[row]]);
        }
        double value = std::nan("");
        if (editable()) {
            value = positionOf(m_moment.scene, row)[column - 1];
        } else if (const std::optional<Index> point = m_moment.pointWithId(data.ids[row])) {
            value = m_columns[column - 1].values[*point];
        }
        if (std::isnan(value)) {
            return {};
        }
        // Leading zeros take the room of a digit, so that six columns fit the tab.
        const int briefly = std::abs(value) < 0.1 ? 2 : 3;
        return role == Qt::EditRole ? QString::fromStdString(formatParameter(value))
                                    : numberText(value, editable() ? 9 : briefly);
    }

    /// Edits a row, which in the blank last row first adds a point at the origin.
    void editRow(Index row, const std::function<void(Dataset&, const Task&)>& change) {
        const bool adding = row == m_workspace.scene().data->size();
        m_workspace.document().edit(
            adding ? PointsPanel::tr("Add a point") : PointsPanel::tr("Edit a point"), [&](Scene& scene) {
                if (adding) {
                    addPoints(scene, std::array{Point2(0, 0)}, m_workspace.toolbox().pointClass);
                }
                if (row < scene.data->size()) {
                    changeDataset(scene, [&](Dataset& data) { change(data, scene.task); });
                }
            });
        show(m_workspace.moment());
    }

    QString setCoordinate(const QModelIndex& index, const QString& typed) {
        bool readable = false;
        const double number = typedText(typed).toDouble(&readable);
        if (!readable || !(std::abs(number) <= largestEditableCoordinate)) {
            return PointsPanel::tr(
                       "A coordinate must be a number such as -1.5, at most %1 in size, not “%2”.")
                .arg(numberText(largestEditableCoordinate), typed);
        }
        editRow(index.row(), [&](Dataset& data, const Task& task) {
            data.values(index.row(), task.features[index.column() - 1]) = number;
        });
        return {};
    }

    QString setClass(Index row, const QString& typed) {
        QStringList names;
        for (const std::string& name : shownData().classNames) {
            names << QString::fromStdString(name);
        }
        const auto found = static_cast<ClassIndex>(names.indexOf(typed));
        if (!names.contains(typed)) {
            return PointsPanel::tr("The class must be one of %1, not “%2”.").arg(names.join(", "), typed);
        }
        editRow(row, [&](Dataset& data, const Task& /*task*/) { data.classes[row] = found; });
        return {};
    }

    Workspace& m_workspace;
    Columns m_makeColumns;
    Moment m_moment;
    std::vector<PointColumn> m_columns;
    int m_hoveredRow = -1;
    std::function<void(const QString&)> m_report;
    mutable std::map<ClassIndex, QIcon> m_markers;
};

PointsPanel::PointsPanel(Workspace& workspace, Columns columns)
    : Panel(workspace), m_points(new Points(workspace, std::move(columns))),
      m_table(
          new NumberTable(m_points, m_points->editable() ? "points" : "pointValues", tr("Table of points"))) {
    QLabel* refusal = plainLabel();
    refusal->setObjectName("refusal");
    refusal->setMargin(6);
    setTextColour(*refusal, workspace.palette().textColour(Ink::Mistake));
    stack(m_table, 1);
    stack(refusal);
    refusal->hide();
    m_points->reportRefusalsTo([refusal](const QString& text) {
        refusal->setText(text);
        refusal->setVisible(!text.isEmpty());
    });
    connect(&workspace.document(), &Document::changed, refusal, &QWidget::hide);

    m_table->setFocusPolicy(m_points->editable() ? Qt::StrongFocus : Qt::TabFocus);
    m_table->setIconSize(QSize(14, 14) * workspace.appearance().scale);
    connect(m_table, &NumberTable::rowHovered, this, [this, &workspace](int row) {
        const bool onPoint = row >= 0 && row < m_points->shownData().size();
        workspace.hoverPoint(onPoint ? std::optional(m_points->shownData().ids[row]) : std::nullopt);
    });
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &PointsPanel::takeSelection);
}

void PointsPanel::present(const Moment& moment) {
    const QScopedValueRollback presenting(m_presenting, true);
    const int rowsBefore = m_points->rowCount();
    m_points->show(moment);
    if (m_selection != workspace().document().selection() || rowsBefore != m_points->rowCount()) {
        showSelection(m_points->shownData());
    }
    if (m_points->hoveredRow() >= 0 && !m_table->underMouse()) {
        m_table->scrollTo(m_points->index(m_points->hoveredRow(), 0));
    }
}

void PointsPanel::presentWithoutResult(const Moment& moment) {
    if (m_points->editable()) {
        present(moment);
    }
}

void PointsPanel::showSelection(const Dataset& data) {
    m_selection = workspace().document().selection();
    // Qt's selections slow down with the square of their ranges, so a scattered crowd is not mirrored.
    constexpr std::size_t mostMirrored = 300;
    QItemSelection rows;
    for (const PointId id :
         std::span(m_selection).first(m_selection.size() <= mostMirrored ? m_selection.size() : 0)) {
        if (const std::optional<Index> row = data.rowOf(id)) {
            rows.select(m_points->index(static_cast<int>(*row), 0),
                        m_points->index(static_cast<int>(*row), m_points->columnCount() - 1));
        }
    }
    m_table->selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
}

void PointsPanel::takeSelection() {
    if (m_presenting) {
        return;
    }
    const Dataset& data = m_points->shownData();
    std::vector<PointId> ids;
    for (const QItemSelectionRange& range : m_table->selectionModel()->selection()) {
        for (Index row = range.top(); row <= range.bottom() && row < data.size(); ++row) {
            ids.push_back(data.ids[row]);
        }
    }
    workspace().document().select(std::move(ids));
    m_selection = workspace().document().selection();
}

} // namespace planelab
