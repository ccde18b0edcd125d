#pragma once

#include "ui/window/workspace.h"

#include <QSplitter>

class QButtonGroup;
class QLabel;

namespace planelab {

/// The tabs that a scene's model has: the common ones, and then its own.
std::vector<PanelSpec> panelsOf(const Scene& scene);

/// Which of them the view has open: the first, unless it names another.
std::size_t openPanel(std::span<const PanelSpec> specs, const View& view);

/// The column beside the plot: this step's arithmetic above, and the tabs below.
class Inspector : public QSplitter {
    Q_OBJECT

public:
    struct Parts {
        bool thisStep = true;
        bool tab = true;
        bool tabButtons = true;
    };

    explicit Inspector(Workspace& workspace);

    void showParts(const Parts& parts);

private:
    void followScene();
    void followResult();
    QWidget* makeTabs();

    Workspace& m_workspace;
    Parts m_parts;
    QWidget* m_thisStep;
    QWidget* m_lower;
    QLabel* m_absence;
    const Presenter* m_presenter = nullptr;
    std::vector<PanelSpec> m_specs;
    QWidget* m_tabs = nullptr;
    QButtonGroup* m_buttons = nullptr;
    QWidget* m_panel = nullptr;
    std::optional<std::size_t> m_open;
};

} // namespace planelab
