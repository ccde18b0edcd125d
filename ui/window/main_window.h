#pragma once

#include "ui/filing/filing.h"
#include "ui/window/workspace.h"

#include <QMainWindow>

namespace planelab {

/// What a first start shows: a dataset and a line.
Scene welcomeScene();

/// Puts the parts of the window together. All state is in the workspace.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Scene scene = welcomeScene());
    ~MainWindow() override;

    Workspace& workspace() { return m_workspace; }
    Filing& filing() { return m_filing; }

private:
    /// Builds every widget and action afresh, in the present language, theme and size.
    void assemble();

    Workspace m_workspace;
    Filing m_filing{*this, m_workspace};
};

} // namespace planelab
