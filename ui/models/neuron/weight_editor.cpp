#include "ui/models/neuron/weight_editor.h"

#include "core/geometry/pencil.h"
#include "ui/models/neuron/hand_set.h"
#include "ui/style/wording.h"
#include "ui/window/workspace.h"

#include <QToolTip>

#include <cmath>

namespace planelab {

WeightEditor::WeightEditor(Workspace& workspace, WiringView& diagram)
    : m_workspace(workspace), m_model(workspace.scene().model),
      m_table(new NumberTable(this, "weights", tr("Table of weights"))) {
    m_table->setSelectionBehavior(QAbstractItemView::SelectItems);
    m_table->setSelectionMode(QAbstractItemView::NoSelection);
    m_table->setShowGrid(true);
    m_table->setFocusPolicy(Qt::TabFocus);
    m_table->setToolTip(tr("Click a number to type another, or drag its wire up or down in the diagram."));
    connect(m_table, &QAbstractItemView::clicked, this, [this](const QModelIndex& index) {
        if (slotOf(index)) {
            m_workspace.player().pause();
            m_table->edit(index);
        }
    });
    connect(&diagram, &WiringView::grabbed, this, &WeightEditor::grab);
    connect(&diagram, &WiringView::dragged, this, [this](double distance) { m_drag(distance); });
    connect(&diagram, &WiringView::released, this, [this] { m_workspace.document().endGesture(); });
    connect(&diagram, &WiringView::termHovered, &workspace, &Workspace::hoverTerm);
}

void WeightEditor::show(Units units, QStringList names, Notation notation, Encoder encode) {
    m_encode = std::move(encode);
    // Announcing the same numbers again would overwrite what is being typed.
    if (units == m_units && names == m_names && notation.bias == m_notation.bias) {
        return;
    }
    m_units = std::move(units);
    m_names = std::move(names);
    m_notation = notation;
    Index widest = 0;
    for (const Hyperplane& unit : m_units) {
        widest = std::max(widest, unit.w.size());
    }
    QStringList headers;
    for (Index j = 0; j < widest; ++j) {
        headers << 'w' + subscriptText(j + 1);
    }
    // Rows of a network differ in length, so their thresholds come first.
    headers = m_names.isEmpty() ? headers << notation.offsetSymbol()
                                : QStringList{tr("Unit"), notation.offsetSymbol()} + headers;
    reshape(std::ssize(m_units), headers);
    announceCells();
}

std::optional<WeightSlot> WeightEditor::slotOf(const QModelIndex& index) const {
    if (!index.isValid() || index.row() >= std::ssize(m_units)) {
        return std::nullopt;
    }
    const Index weights = m_units[index.row()].w.size();
    const Index input = m_names.isEmpty() ? (index.column() == weights ? WeightSlot::offset : index.column())
                                          : index.column() - 2;
    return input >= WeightSlot::offset && input < weights ? std::optional(WeightSlot{index.row(), input})
                                                          : std::nullopt;
}

double WeightEditor::valueOf(WeightSlot slot) const {
    const Hyperplane& unit = m_units[slot.unit];
    return slot.input == WeightSlot::offset ? m_notation.offset(unit) : unit.w[slot.input];
}

QVariant WeightEditor::data(const QModelIndex& index, int role) const {
    const std::optional<WeightSlot> slot = slotOf(index);
    if (role == Qt::TextAlignmentRole) {
        return Qt::AlignCenter;
    }
    if (role == Qt::DisplayRole) {
        return slot ? pencilText(valueOf(*slot)) : m_names.value(index.column() == 0 ? index.row() : -1);
    }
    return role == Qt::EditRole && slot ? QString::fromStdString(formatParameter(valueOf(*slot)))
                                        : QVariant();
}

bool WeightEditor::setData(const QModelIndex& index, const QVariant& value, int /*role*/) {
    const std::optional<WeightSlot> slot = slotOf(index);
    const ParameterSpec* weights = findParameter(m_workspace.model().parameters(), "weights");
    if (!slot || weights == nullptr) {
        return false;
    }
    const std::string name =
        headerData(index.column(), Qt::Horizontal, Qt::DisplayRole).toString().toStdString();
    const Result<ParameterValue> typed =
        parseParameter({.key = name, .defaultValue = 0.0, .allowed = weights->allowed},
                       typedText(value.toString()).toStdString());
    if (!typed) {
        QToolTip::showText(m_table->viewport()->mapToGlobal(m_table->visualRect(index).bottomLeft()),
                           "<qt>" + translated(typed.error()).toHtmlEscaped(), m_table);
    } else if (std::get<double>(*typed) != valueOf(*slot)) {
        set(*slot, std::get<double>(*typed));
    }
    return typed.has_value();
}

Qt::ItemFlags WeightEditor::flags(const QModelIndex& index) const {
    return LiveTableModel::flags(index).setFlag(Qt::ItemIsEditable, slotOf(index).has_value());
}

void WeightEditor::set(WeightSlot slot, double value) {
    // An undo in the middle of a drag may have taken the weight away.
    if (slot.unit >= std::ssize(m_units) || slot.input >= m_units[slot.unit].w.size()) {
        return;
    }
    Units units = m_units;
    if (slot.input == WeightSlot::offset) {
        units[slot.unit].b = m_notation.sign() * value + 0.0;
    } else {
        units[slot.unit].w[slot.input] = value;
    }
    startFrom(units);
}

void WeightEditor::scale(double factor) {
    Units units = m_units;
    const auto scaled = [factor](double value) { return pencil::product(factor, value); };
    for (Hyperplane& unit : units) {
        unit = {unit.w.unaryExpr(scaled), scaled(unit.b)};
    }
    startFrom(units);
}

void WeightEditor::startFrom(const Units& units) {
    // A half-typed number is handed in as its table goes, which may be after a change of model.
    // And until the first result there are no weights to change.
    if (m_workspace.scene().model != m_model || units.empty()) {
        return;
    }
    m_workspace.player().pause();
    m_workspace.document().edit(handSetText(),
                                [&](Scene& scene) { startFromWeights(scene, scene.model, m_encode(units)); });
}

void WeightEditor::grab(WeightSlot slot) {
    constexpr double pixelsInTick = 5;
    const double start = valueOf(slot);
    const double size = std::max(std::abs(start), m_units[slot.unit].w.cwiseAbs().maxCoeff());
    const int exponent = (size > 0 ? static_cast<int>(std::lround(std::log10(size))) : 0) - 1;
    m_drag = [this, slot, start, exponent](double distance) {
        set(slot, roundedToPower(start + distance / pixelsInTick * std::pow(10.0, exponent), exponent));
    };
    m_workspace.document().beginGesture();
}

} // namespace planelab
