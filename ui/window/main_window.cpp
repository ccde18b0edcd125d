#include "ui/window/main_window.h"

#include "ui/export/export_actions.h"
#include "ui/lessons/lesson_actions.h"
#include "ui/presenting/columns.h"
#include "ui/presenting/lectern.h"
#include "ui/settings/actions.h"
#include "ui/tools/plane_view.h"
#include "ui/window/actions.h"
#include "ui/window/key_router.h"
#include "ui/window/plane_area.h"
#include "ui/window/timeline.h"
#include "ui/window/tool_strip.h"

#include <QMenuBar>
#include <QSplitter>
#include <QToolBar>
#include <QVBoxLayout>

namespace planelab {

MainWindow::MainWindow(Scene scene)
    : m_workspace(std::move(scene)), m_lectern(std::make_unique<Lectern>(*this, m_workspace)) {
    setWindowIcon(QIcon(":/packaging/planelab.svg"));
    new KeyRouter(*this);
    // Whatever asks for it is one of the parts, and several may ask at once.
    m_assembly.setSingleShot(true);
    connect(&m_assembly, &QTimer::timeout, this, &MainWindow::assemble);
    connect(m_lectern.get(), &Lectern::rearranged, this, [this] { m_assembly.start(); });
    m_filing.opener().setForeground(m_lectern->lessonFiles());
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

Workspace& MainWindow::workspace() {
    return m_lectern->workspace();
}

void MainWindow::assemble() {
    m_assembly.stop();
    Workspace& shown = workspace();
    applyAppearance(shown.appearance());
    delete takeCentralWidget();
    auto* content = new QWidget;
    setMenuBar(new QMenuBar);

    Menus menus(shown, *menuBar(), *content);
    m_filing.addActions(menus);
    addExportActions(menus, shown);
    menus.data->addAction(menus.action("open"));
    menus.data->addSeparator();
    addDataActions(menus, shown);
    addEditActions(menus, shown);
    addModelActions(menus, shown);
    addRunActions(menus, shown);
    addViewActions(menus, shown);
    addReachActions(menus, shown);
    addSettingsActions(menus, *m_lectern);
    addPresentingActions(menus, *m_lectern);
    addLessonActions(menus, *m_lectern);
    addHelpActions(menus);
    menus.file->addSeparator();
    menus.add(menus.file, {"quit", tr("Quit"), {{"Ctrl+Q"}}}, [this] { close(); });

    auto* rows = new QVBoxLayout(content);
    rows->setContentsMargins({});
    rows->setSpacing(0);
    rows->addWidget(makeColumns(*m_lectern, menus), 1);
    if (!m_lectern->presenting()) {
        rows->insertWidget(0, makeToolStrip(shown, menus));
        rows->addWidget(new Timeline(shown, menus));
    }
    menuBar()->setVisible(!m_lectern->presenting());
    setCentralWidget(content);
    content->show();
    content->findChild<PlaneArea*>()->mainView().setFocus();
}

} // namespace planelab
