#include "ui/panels/inspector.h"

#include "ui/evaluation/generalisation_panel.h"
#include "ui/panels/chart_panel.h"
#include "ui/panels/parameter_form.h"
#include "ui/panels/points_panel.h"
#include "ui/panels/steps_panel.h"
#include "ui/settings/preferences.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QButtonGroup>
#include <QLabel>
#include <QPainter>

namespace planelab {
namespace {

/// Tabs that wrap onto several rows, which QTabBar's cannot.
class TabButton : public QAbstractButton {
public:
    explicit TabButton(const QString& title) {
        setText(title);
        setCheckable(true);
        setAttribute(Qt::WA_Hover);
    }

    QSize sizeHint() const override { return fontMetrics().size(0, text()) + QSize(12, 7); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(hasFocus() ? QPen(palette().text(), 2) : QPen(Qt::NoPen));
        painter.setBrush(isChecked()    ? palette().highlight()
                         : underMouse() ? palette().mid()
                                        : palette().window());
        painter.drawRoundedRect(rect(), 5, 5);
        painter.setPen(palette().color(isChecked() ? QPalette::HighlightedText : QPalette::Text));
        painter.drawText(rect(), Qt::AlignCenter, text());
    }
};

/// The widget may be the cause of its own removal, and still be running.
void retire(QWidget* widget) {
    if (widget != nullptr) {
        // A button that is held down would otherwise still act on its release.
        widget->setEnabled(false);
        widget->hide();
        widget->deleteLater();
    }
}

} // namespace

std::vector<PanelSpec> panelsOf(const Scene& scene) {
    std::vector<PanelSpec> specs{
        {"steps", Inspector::tr("Steps"), [](Workspace& workspace) { return new StepsPanel(workspace); }},
        {.id = "chart",
         .title = Inspector::tr("Chart"),
         .make = [](Workspace& workspace) { return new ChartPanel(workspace); },
         .tall = true},
        {.id = "points",
         .title = Inspector::tr("Points"),
         .make = [](Workspace& workspace) { return new PointsPanel(workspace); },
         .needsResult = false},
    };

    if (scene.allClasses) {
        // Several models were trained, so there is no one timeline to tabulate or chart.
        specs.erase(specs.begin(), specs.begin() + 2);
    }
    std::ranges::move(presenterFor(scene).panels(), std::back_inserter(specs));
    specs.push_back(GeneralisationPanel::spec());
    return specs;
}

std::size_t openPanel(std::span<const PanelSpec> specs, const View& view) {
    const auto named = std::ranges::find(specs, view.panel, &PanelSpec::id);
    return named == specs.end() ? 0 : named - specs.begin();
}

Inspector::Inspector(Workspace& workspace)
    : QSplitter(Qt::Vertical), m_workspace(workspace),
      m_thisStep(new ExplanationPanel(
          workspace, [&workspace](const Moment& moment) { return workspace.presenter().explain(moment); })),
      m_lower(new QWidget), m_absence(plainLabel(tr("This needs a trained model."))) {
    setObjectName("inspector");
    setChildrenCollapsible(false);
    setMinimumWidth(qRound(280 * workspace.appearance().scale));
    m_thisStep->setObjectName("thisStep");
    m_absence->setAlignment(Qt::AlignCenter);
    m_absence->setEnabled(false);
    auto* column = new QVBoxLayout(m_lower);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_absence, 1);
    // What a tab holds must not resize the columns of the window.
    for (QWidget* part : std::array<QWidget*, 2>{m_thisStep, m_lower}) {
        part->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        part->setMinimumHeight(120);
        addWidget(part);
    }
    connect(this, &QSplitter::splitterMoved, this, [this] { m_dividedByHand = true; });

    connect(&workspace.document(), &Document::changed, this, &Inspector::followScene);
    connect(&workspace, &Workspace::changed, this, &Inspector::followResult);
    followScene();
}

void Inspector::followScene() {
    const Scene& scene = m_workspace.scene();
    auto* column = static_cast<QVBoxLayout*>(m_lower->layout());
    if (&presenterFor(scene) != m_presenter) {
        m_presenter = &presenterFor(scene);
        m_specs = panelsOf(scene);
        m_open.reset();
        if (!m_dividedByHand) {
            setSizes({5300, 4700});
        }
        retire(std::exchange(m_tabs, makeTabs()));
        column->insertWidget(0, m_tabs);
    }
    const std::size_t wanted = openPanel(m_specs, scene.view);
    if (m_open != wanted) {
        m_open = wanted;
        retire(std::exchange(m_panel, m_specs[wanted].make(m_workspace)));
        column->addWidget(m_panel, 1);
        m_buttons->button(static_cast<int>(wanted))->setChecked(true);
        showParts(m_parts);
        followResult();
    }
}

void Inspector::showParts(const Parts& parts) {
    m_parts = parts;
    m_thisStep->setVisible(parts.thisStep && !(parts.tab && m_specs[*m_open].tall));
    m_lower->setVisible(parts.tab);
    m_tabs->setVisible(parts.tabButtons);
}

void Inspector::followResult() {
    const FramePtr& frame = m_workspace.session().frame();
    const bool absent =
        m_specs[*m_open].needsResult && (frame ? !frame->after : m_workspace.trainingIsSlow());
    m_panel->setVisible(!absent);
    m_absence->setVisible(absent);
    makeRoomForStep();
}

void Inspector::rememberDivider() {
    m_dividedByHand = rememberSizes(*this);
}

/// It only ever grows, so that the tabs stay still from step to step.
void Inspector::makeRoomForStep() {
    if (m_dividedByHand || !m_thisStep->isVisible() || !m_lower->isVisible()) {
        return;
    }
    const int room = m_thisStep->height() + m_lower->height();
    if (const int wanted = std::min(m_thisStep->fullHeight(), room * 2 / 3); wanted > m_thisStep->height()) {
        setSizes({wanted, room - wanted});
    }
}

QWidget* Inspector::makeTabs() {
    auto* tabs = new QWidget;
    auto* rows = new QVBoxLayout(tabs);
    rows->setContentsMargins(4, 2, 4, 4);
    rows->setSpacing(1);
    m_buttons = new QButtonGroup(tabs);
    constexpr std::size_t mostInRow = 4;
    const std::size_t rowCount = (m_specs.size() + mostInRow - 1) / mostInRow;
    const std::size_t inRow = (m_specs.size() + rowCount - 1) / rowCount;
    QHBoxLayout* row = nullptr;
    for (std::size_t i = 0; i < m_specs.size(); ++i) {
        if (i % inRow == 0) {
            row = new QHBoxLayout;
            rows->addLayout(row);
        }
        auto* button = new TabButton(m_specs[i].title);
        describeControl(*button, "tab-" + QString::fromStdString(m_specs[i].id), m_specs[i].title);
        button->setToolTip({});
        m_buttons->addButton(button, static_cast<int>(i));
        row->addWidget(button);
        connect(button, &QAbstractButton::clicked, this, [this, id = m_specs[i].id] {
            m_workspace.document().changeView([&](View& view) { view.panel = id; });
        });
    }
    return tabs;
}

} // namespace planelab
