#include "ui/models/margin/derivation_panel.h"

#include "ui/panels/panel.h"
#include "ui/panels/parameter_form.h"
#include "ui/style/fonts.h"
#include "ui/style/wording.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QHBoxLayout>
#include <QShortcut>
#include <QToolButton>

namespace planelab {
namespace {

constexpr std::string_view stageKey = "derivation";
constexpr std::string_view derivationPanelId = "derivation";

class DerivationPanel : public Panel {
    Q_DECLARE_TR_FUNCTIONS(DerivationPanel)

public:
    DerivationPanel(Workspace& workspace, std::span<const DerivationStage> stages)
        : Panel(workspace), m_chooser(new QComboBox) {
        describeControl(*m_chooser, "derivation", tr("Stage of the derivation"));
        m_chooser->setFont(textFont(15 * workspace.appearance().scale, QFont::Bold));
        m_chooser->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        for (const DerivationStage& stage : stages) {
            m_chooser->addItem(
                QStringLiteral("%1. %2").arg(m_chooser->count() + 1).arg(translated(stage.title)));
        }
        connect(m_chooser, &QComboBox::activated, this, &DerivationPanel::open);

        auto* header = new QWidget;
        auto* row = new QHBoxLayout(header);
        row->setContentsMargins(4, 4, 4, 0);
        row->setSpacing(2);
        row->addWidget(turnButton("previous", tr("Previous stage (Shift+D)"), {"Shift+D"}, -1));
        row->addWidget(m_chooser, 1);
        row->addWidget(turnButton("next", tr("Next stage (D)"), {"D"}, 1));
        stack(header);
        stack(new ExplanationPanel(workspace,
                                   [stages](const Moment& moment) {
                                       return stages[moment.display.integer(stageKey) - 1].explain(moment);
                                   }),
              1);
    }

protected:
    void present(const Moment& moment) override {
        m_chooser->setCurrentIndex(static_cast<int>(moment.display.integer(stageKey)) - 1);
    }

private:
    void open(int index) {
        workspace().setDisplayOption(stageKey, std::clamp(index, 0, m_chooser->count() - 1) + 1.0);
    }

    QToolButton* turnButton(const QString& icon, const QString& name, const QKeySequence& key,
                            int direction) {
        auto* button = new QToolButton;
        describeControl(*button, icon + "-stage", name);
        button->setIcon(themedIcon(icon, workspace().palette()));
        // A button's own shortcut waits 100 ms to click, and drops the key presses in between.
        new QShortcut(key, button, button, &QToolButton::click);
        button->setAutoRaise(true);
        connect(button, &QToolButton::clicked, this, [this, direction] {
            open(static_cast<int>(workspace().moment().display.integer(stageKey)) - 1 + direction);
        });
        return button;
    }

    QComboBox* m_chooser;
};

} // namespace

ParameterSpec derivationOption(std::size_t stageCount) {
    return {.key = stageKey,
            .kind = ParameterKind::Integer,
            .label = translatable("DerivationPanel", "Stage of the derivation"),
            .help = translatable("DerivationPanel", "Which stage the Derivation tab shows."),
            .defaultValue = 1.0,
            .allowed = {1, static_cast<double>(stageCount)},
            .inForm = false};
}

std::vector<ModelCommand> derivationCommands(std::size_t stageCount) {
    const auto turn = [stageCount](double direction) {
        return [stageCount, direction](Workspace& workspace) {
            if (workspace.scene().view.panel == derivationPanelId) {
                workspace.setDisplayOption(stageKey,
                                           std::clamp(workspace.moment().display.real(stageKey) + direction,
                                                      1.0, static_cast<double>(stageCount)));
            } else {
                workspace.document().changeView([](View& view) { view.panel = derivationPanelId; });
            }
        };
    };
    return {{.title = DerivationPanel::tr("Next stage (D)"), .run = turn(1), .button = false},
            {.title = DerivationPanel::tr("Previous stage (Shift+D)"), .run = turn(-1), .button = false}};
}

PanelSpec derivationPanel(std::span<const DerivationStage> stages) {
    return {.id = std::string(derivationPanelId),
            .title = DerivationPanel::tr("Derivation"),
            .make = [stages](Workspace& workspace) { return new DerivationPanel(workspace, stages); },
            .tall = true};
}

} // namespace planelab
