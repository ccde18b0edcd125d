#pragma once

#include "ui/document/edits.h"
#include "ui/filing/filing.h"
#include "ui/window/workspace.h"

#include <QMainWindow>

namespace planelab {

class Lectern;

/// Puts the parts of the window together. All state is in the workspace.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Scene scene = welcomeScene());
    ~MainWindow() override;

    /// The one on the screen: a lesson's while that is open, and else the user's own.
    Workspace& workspace();

    /// True when nothing is left to compute or to assemble.
    bool settled() { return workspace().settled() && !m_assembly.isActive(); }
    Lectern& lectern() { return *m_lectern; }
    Filing& filing() { return m_filing; }

private:
    /// Builds every widget and action afresh, in the present language, theme and size.
    void assemble();

    Workspace m_workspace; ///< The user's own.
    Filing m_filing{*this, m_workspace};
    std::unique_ptr<Lectern> m_lectern;
    QTimer m_assembly;
};

} // namespace planelab
