#pragma once

#include "ui/window/workspace.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;

namespace planelab {

/// The choice of axes and classes, where the data offer one, and a preset's size, noise and seed.
class DataForm : public QWidget {
    Q_OBJECT

public:
    explicit DataForm(Workspace& workspace);

private:
    QComboBox* addChooser(const QString& id, const QString& label, const QString& help,
                          const std::function<void(Scene&, int)>& choose);
    void refresh();

    Workspace& m_workspace;
    QFormLayout* m_layout;
    QComboBox* m_positive;
    QComboBox* m_negative;
    std::array<QComboBox*, 2> m_axes{};
    QWidget* m_preset;
    QCheckBox* m_allClasses;
};

} // namespace planelab
