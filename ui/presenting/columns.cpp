#include "ui/presenting/columns.h"

#include "ui/lessons/lesson_editor.h"
#include "ui/panels/inspector.h"
#include "ui/panels/sidebar.h"
#include "ui/presenting/caption_bar.h"
#include "ui/presenting/lectern.h"
#include "ui/presenting/prediction_panel.h"
#include "ui/settings/preferences.h"
#include "ui/tools/plane_view.h"
#include "ui/window/plane_area.h"

#include <QVBoxLayout>

namespace planelab {
namespace {

QVBoxLayout* tightRows(QWidget* parent) {
    auto* rows = new QVBoxLayout(parent);
    rows->setContentsMargins({});
    rows->setSpacing(0);
    return rows;
}

QWidget* planeColumn(Lectern& lectern, const Menus& menus) {
    auto* column = new QWidget;
    QVBoxLayout* rows = tightRows(column);
    auto* planes = new PlaneArea(lectern.workspace());
    planes->mainView().setOverlay(lectern.prediction());
    rows->addWidget(planes, 1);
    if (lectern.editing()) {
        rows->addWidget(new LessonEditor(lectern.lesson(), menus));
    } else if (lectern.presenting() || lectern.lesson().isOpen()) {
        rows->addWidget(new CaptionBar(lectern, menus));
    }
    return column;
}

void addFormulaColumn(QSplitter& columns, Lectern& lectern) {
    auto* column = new QWidget;
    columns.addWidget(column);
    QVBoxLayout* rows = tightRows(column);
    auto* prediction = new PredictionPanel(lectern.workspace(), lectern.prediction());
    auto* inspector = new Inspector(lectern.workspace());
    rows->addWidget(prediction);
    rows->addWidget(inspector, 1);
    column->setMinimumWidth(inspector->minimumWidth());
    if (!lectern.presenting()) {
        inspector->rememberDivider();
    }
    const auto arrange = [&lectern, &workspace = lectern.workspace(), column, prediction, inspector] {
        const Prediction::Phase phase = lectern.prediction().phase();
        const bool asking = phase == Prediction::Phase::Asking;
        const auto [formula, tab] = lectern.views();
        const bool presenting = lectern.presenting();
        // The tabs would show the steps to come.
        const bool predicting = workspace.player().predictsFirst();
        inspector->showParts({.thisStep = formula || predicting || (!presenting && !tab),
                              .tab = (tab || !presenting) && !predicting,
                              .tabButtons = !presenting});
        // The formulas would give the result away.
        inspector->setVisible(!asking);
        prediction->setVisible(asking || lectern.prediction().guessed());
        // Two planes need the room, until a tab is asked for.
        const Scene& scene = workspace.scene();
        const bool yields = scene.comparedModel && scene.view.panel.empty();
        const bool wanted = phase != Prediction::Phase::Idle || (!yields && (!presenting || formula || tab));
        column->setVisible(wanted);
    };
    QObject::connect(&lectern, &Lectern::viewsChanged, column, arrange);
    // Queued, since the player hears of a new scene before the tabs do.
    QObject::connect(&lectern.workspace().player(), &Player::changed, column, arrange, Qt::QueuedConnection);
    QObject::connect(&lectern.prediction(), &Prediction::changed, column, arrange);
    QObject::connect(&lectern.workspace().document(), &Document::changed, column, arrange);
    arrange();
}

} // namespace

QSplitter* makeColumns(Lectern& lectern, const Menus& menus) {
    auto* columns = new QSplitter;
    columns->setObjectName("columns");
    columns->setHandleWidth(1);
    if (!lectern.presenting()) {
        columns->addWidget(new Sidebar(lectern.workspace()));
    }
    columns->addWidget(planeColumn(lectern, menus));
    columns->setCollapsible(columns->count() - 1, false);
    addFormulaColumn(*columns, lectern);
    if (lectern.presenting()) {
        columns->setSizes({8200, 4600});
    } else {
        columns->setSizes({1920, 7700, 3160});
        rememberSizes(*columns);
    }
    return columns;
}

} // namespace planelab
