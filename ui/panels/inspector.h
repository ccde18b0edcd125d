#pragma once

#include "ui/window/workspace.h"

#include <QSplitter>

class QButtonGroup;
class QLabel;

namespace planelab {

class ExplanationPanel;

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

    /// Keeps the divider where the user leaves it, from one start to the next.
    void rememberDivider();

private:
    void followScene();
    void followResult();
    void makeRoomForStep();
    QWidget* makeTabs();

    Workspace& m_workspace;
    Parts m_parts;
    ExplanationPanel* m_thisStep;
    QWidget* m_lower;
    QLabel* m_absence;
    const Presenter* m_presenter = nullptr;
    std::vector<PanelSpec> m_specs;
    QWidget* m_tabs = nullptr;
    QButtonGroup* m_buttons = nullptr;
    QWidget* m_panel = nullptr;
    std::optional<std::size_t> m_open;
    bool m_dividedByHand = false;
};

} // namespace planelab
