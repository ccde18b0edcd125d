#pragma once

#include "ui/window/workspace.h"

#include <QWidget>

namespace planelab {

/// One of the window's tabs, with no window, for a figure that shows it.
class PanelStill {
public:
    PanelStill(const Scene& scene, const PanelSpec& spec, Theme theme);

    /// Whether the tab has all its results.
    bool ready() const;

    /// Runs the event loop until it has.
    void wait() const;

    QWidget* widget() const { return m_widget; }

private:
    Workspace m_workspace;
    QWidget m_holder; ///< It has no layout, so the tab may take any size.
    QWidget* m_widget = nullptr;
};

} // namespace planelab
