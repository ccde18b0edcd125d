#include "ui/panels/sidebar.h"

#include "ui/evaluation/generalisation_panel.h"
#include "ui/panels/data_form.h"
#include "ui/panels/parameter_form.h"
#include "ui/style/fonts.h"
#include "ui/style/wording.h"

#include <QPushButton>
#include <QSettings>
#include <QToolButton>
#include <QVBoxLayout>

namespace planelab {
namespace {

ParameterForm* seedForm(Workspace& workspace) {
    static const std::array table{ParameterSpec{
        .key = "seed",
        .kind = ParameterKind::Integer,
        .label = translatable("Sidebar", "Seed"),
        .help = translatable("Sidebar", "Decides the random start, the random order and which points are "
                                        "held out. The same seed replays the same run."),
        .defaultValue = 1.0,
        .allowed = {0, std::numeric_limits<Seed>::max()}}};
    return new ParameterForm(
        workspace, table,
        [&workspace] { return Parameters{{"seed", static_cast<double>(workspace.scene().seed)}}; },
        [&workspace](const ParameterSpec& /*spec*/, const ParameterValue& value) {
            workspace.document().edit(Sidebar::tr("Change the seed"), [&](Scene& scene) {
                scene.seed = static_cast<Seed>(std::get<double>(value));
            });
        });
}

} // namespace

Sidebar::Sidebar(Workspace& workspace) : m_workspace(workspace), m_data(new DataForm(workspace)) {
    setObjectName("sidebar");
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumWidth(qRound(190 * workspace.appearance().scale));
    connect(&workspace.document(), &Document::changed, this, &Sidebar::followModels);
    followModels();
}

void Sidebar::followModels() {
    const Scene& scene = m_workspace.scene();
    const std::array models{scene.modelOn(Side::Main), scene.modelOn(Side::Compared)};
    if (m_models == models && m_allClasses == scene.allClasses) {
        return;
    }
    m_models = models;
    m_allClasses = scene.allClasses;
    auto* content = new QWidget;
    // Its width follows the column, so that nothing is pushed out of sight on the right.
    content->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(QMargins(8, 2, 6, 6) * m_workspace.appearance().scale);
    column->setSpacing(2);
    for (const Side side : bothSides) {
        if (scene.modelOn(side)) {
            addSection(*column, side == Side::Main ? "model" : "compared",
                       translated(m_workspace.model(side).title()), modelSettings(side));
        }
    }
    if (!scene.allClasses) {
        addSection(*column, "show", tr("Show"), displayForm(m_workspace, Side::Main));
    }
    addSection(*column, "data", tr("Data"), m_data);
    column->addStretch(1);

    // One of the old controls may be the cause of this change, and still be running.
    if (QWidget* old = takeWidget()) {
        old->setParent(this);
        old->deleteLater();
    }
    setWidget(content);
}

QWidget* Sidebar::modelSettings(Side side) {
    auto* settings = new QWidget;
    auto* rows = new QVBoxLayout(settings);
    rows->setContentsMargins({});
    rows->setSpacing(4);
    rows->addWidget(modelForm(m_workspace, side));
    if (side != Side::Main) {
        return settings;
    }
    ParameterForm* seed = seedForm(m_workspace);
    rows->addWidget(seed);
    const auto offerSeed = [this, seed, random = !m_workspace.model().solvesDirectly(),
                            foldsTab = GeneralisationPanel::spec().id] {
        const Scene& scene = m_workspace.scene();
        seed->setVisible(random || scene.task.heldOutShare > 0 || scene.view.panel == foldsTab);
    };
    connect(&m_workspace.document(), &Document::changed, seed, offerSeed);
    offerSeed();
    for (const ModelCommand& command : m_workspace.presenter().commands()) {
        if (command.button) {
            auto* button = new QPushButton(plainCaption(command.title));
            describeControl(*button, "command", command.title);
            connect(button, &QPushButton::clicked, this, [this, command] { command.run(m_workspace); });
            rows->addWidget(button);
            const auto offer = [this, command, button] {
                button->setVisible(command.isOffered(m_workspace.scene()));
            };
            connect(&m_workspace.document(), &Document::changed, button, offer);
            offer();
        }
    }
    return settings;
}

void Sidebar::addSection(QVBoxLayout& column, const QString& id, const QString& title, QWidget* content) {
    auto* header = new QToolButton;
    describeControl(*header, id + "-section", title);
    header->setText(plainCaption(title));
    header->setFont(textFont(14 * m_workspace.appearance().scale, QFont::Bold));
    header->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    header->setAutoRaise(true);
    header->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    column.addSpacing(3);
    column.addWidget(header);
    column.addWidget(content);

    const QString setting = "window/closed-" + id;
    const auto setOpen = [this, header, content](bool open) {
        content->setVisible(open);
        header->setIcon(themedIcon(open ? "open" : "closed", m_workspace.palette()));
    };
    setOpen(!QSettings().value(setting).toBool());
    connect(header, &QToolButton::clicked, this, [content, setOpen, setting] {
        setOpen(content->isHidden());
        QSettings().setValue(setting, content->isHidden());
    });
}

} // namespace planelab
