#include "ui/window/main_window.h"

#include "ui/document/edits.h"
#include "ui/export/export_actions.h"
#include "ui/panels/inspector.h"
#include "ui/panels/sidebar.h"
#include "ui/tools/plane_view.h"
#include "ui/window/actions.h"
#include "ui/window/key_router.h"
#include "ui/window/plane_area.h"
#include "ui/window/timeline.h"
#include "ui/window/tool_strip.h"

#include <QMenuBar>
#include <QToolBar>
#include <QVBoxLayout>

namespace planelab {

Scene welcomeScene() {
    return withPreset({}, {"blobs", {.size = findPreset("blobs")->defaultSize}});
}

MainWindow::MainWindow(Scene scene) : m_workspace(std::move(scene)) {

    resize(1280, 720);
    new KeyRouter(*this);
    connect(&m_workspace, &Workspace::appearanceChanged, this, &MainWindow::assemble, Qt::QueuedConnection);
    connect(&m_filing, &Filing::remarked, this,
            [this](const QString& text) { findChild<PlaneArea*>()->mainView().setHint(text); });
    assemble();
    findChild<PlaneArea*>()->mainView().setHint(
        tr("Click to add a point, or right-click for the other class. Space plays the training."));
}

MainWindow::~MainWindow() {
    // The parts refer to the workspace, so they must go before it does.
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

void MainWindow::assemble() {
    applyAppearance(m_workspace.appearance());
    delete takeCentralWidget();
    auto* content = new QWidget;
    setMenuBar(new QMenuBar);

    Menus menus(m_workspace, *menuBar(), *content);
    m_filing.addActions(menus);
    addExportActions(menus, m_workspace);
    addDataActions(menus, m_workspace);
    addEditActions(menus, m_workspace);
    addModelActions(menus, m_workspace);
    addRunActions(menus, m_workspace);
    addViewActions(menus, m_workspace);
    menus.file->addSeparator();
    menus.add(menus.file, {"quit", tr("Quit"), {{"Ctrl+Q"}}}, [this] { close(); });

    auto* planes = new PlaneArea(m_workspace);
    auto* columns = new QSplitter;
    columns->setObjectName("columns");
    columns->setHandleWidth(1);
    columns->addWidget(new Sidebar(m_workspace));
    columns->addWidget(planes);
    columns->addWidget(new Inspector(m_workspace));
    columns->setCollapsible(1, false);
    columns->setSizes({1920, 7700, 3160});

    auto* rows = new QVBoxLayout(content);
    rows->setContentsMargins({});
    rows->setSpacing(0);
    rows->addWidget(makeToolStrip(m_workspace, menus));
    rows->addWidget(columns, 1);
    rows->addWidget(new Timeline(m_workspace, menus));
    setCentralWidget(content);
    planes->mainView().setFocus();
}

} // namespace planelab
