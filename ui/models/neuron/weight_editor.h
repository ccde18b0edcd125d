#pragma once

#include "ui/models/neuron/notation.h"
#include "ui/models/neuron/wiring_view.h"
#include "ui/panels/number_table.h"

namespace planelab {

class Workspace;

/// The units on show, as a table with one row each. A number typed into it, or dragged in a diagram,
/// makes them the main model's start.
class WeightEditor : public LiveTableModel {
    Q_OBJECT

public:
    using Units = std::vector<Hyperplane>;

    /// Turns units into the value of the parameter "weights".
    using Encoder = std::function<std::vector<double>(const Units&)>;

    /// The table owns the editor.
    WeightEditor(Workspace& workspace, WiringView& diagram);

    NumberTable* table() const { return m_table; }

    /// `names` head the rows, and may be empty.
    void show(Units units, QStringList names, Notation notation, Encoder encode);

    /// Multiplies every weight and threshold.
    void scale(double factor);

    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    std::optional<WeightSlot> slotOf(const QModelIndex& index) const;
    double valueOf(WeightSlot slot) const;
    void set(WeightSlot slot, double value);
    void startFrom(const Units& units);
    void grab(WeightSlot slot);

    Workspace& m_workspace;
    std::string m_model; ///< Whose weights they are.
    NumberTable* m_table;
    Units m_units;
    QStringList m_names;
    Notation m_notation;
    Encoder m_encode;
    std::function<void(double)> m_drag;
};

} // namespace planelab
