#include "ui/window/plane_area.h"

#include "core/models/registry.h"
#include "ui/models/plane_picture.h"
#include "ui/panels/parameter_form.h"
#include "ui/style/fonts.h"
#include "ui/style/wording.h"
#include "ui/tools/plane_view.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>

namespace planelab {

QComboBox* modelChooser(Workspace& workspace, Side side) {
    auto* chooser = new QComboBox;
    describeControl(*chooser, side == Side::Main ? "model" : "compared-model", PlaneArea::tr("Model"));
    for (const Model* model : models()) {
        chooser->addItem(translated(model->title()));
    }
    const auto showChoice = [chooser, &workspace, side] {
        const auto id = workspace.scene().modelOn(side);
        chooser->setCurrentIndex(
            static_cast<int>(std::ranges::find(models(), id.value_or(""), &Model::id) - models().begin()));
    };
    showChoice();
    QObject::connect(&workspace.document(), &Document::changed, chooser, showChoice);
    QObject::connect(chooser, &QComboBox::activated, chooser,
                     [&workspace, side](int index) { workspace.switchModel(*models()[index], side); });
    return chooser;
}

PlaneArea::PlaneArea(Workspace& workspace) : m_workspace(workspace) {
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);
    const double scale = workspace.appearance().scale;
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    for (const Side side : bothSides) {
        const auto index = static_cast<int>(side);
        Column& column = m_columns[index];
        column = {modelChooser(workspace, side), new PlaneView(workspace, side), plainLabel()};
        column.chooser->setFont(textFont(15 * scale, QFont::Bold));
        column.figures->setObjectName(side == Side::Main ? "figures" : "compared-figures");
        column.figures->setFont(textFont(15 * scale));
        column.figures->setWordWrap(false);
        column.figures->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
        column.figures->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        // Measured with translated words, since Chinese lines are taller.
        const QString fourLines = QStringList(4, translated(m_workspace.model().title())).join('\n');
        column.figures->setFixedHeight(
            column.figures->fontMetrics().boundingRect(QRect(), 0, fourLines).height() + 4);
        grid->addWidget(column.chooser, 0, index, Qt::AlignCenter);
        grid->addWidget(column.view, 1, index);
        grid->addWidget(column.figures, 2, index);
    }
    connect(&workspace.document(), &Document::changed, this, &PlaneArea::followScene);
    connect(&workspace, &Workspace::changed, this, &PlaneArea::showFigures);
    followScene();
    showFigures();
}

void PlaneArea::followScene() {
    const bool comparing = m_workspace.scene().comparedModel.has_value();
    m_columns[1].view->setVisible(comparing);
    for (const Column& column : m_columns) {
        column.chooser->setVisible(comparing);
        column.figures->setVisible(comparing);
    }
    if (auto* grid = static_cast<QGridLayout*>(layout()); grid->columnStretch(1) != int{comparing}) {
        grid->setContentsMargins(0, comparing ? 6 : 0, 0, 0);
        grid->setColumnStretch(0, 1);
        grid->setColumnStretch(1, int{comparing});
    }
}

void PlaneArea::showFigures() {
    if (m_workspace.scene().comparedModel) {
        for (const Side side : bothSides) {
            m_columns[static_cast<int>(side)].figures->setText(
                comparisonFigures(m_workspace.moment(side)).join('\n'));
        }
    }
}

} // namespace planelab
