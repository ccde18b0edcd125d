#include "ui/panels/inspector.h"
#include "ui/settings/actions.h"
#include "ui/style/wording.h"

#include <QApplication>
#include <QSplitter>

#include <algorithm>

namespace planelab {
namespace {

struct ReachActions {
    Q_DECLARE_TR_FUNCTIONS(ReachActions)
};

void addTicked(QMenu& menu, const QString& text, bool ticked, const std::function<void()>& perform) {
    QAction* action = menu.addAction(plainCaption(text), &menu, perform);
    action->setCheckable(true);
    action->setChecked(ticked);
}

/// A setting that is typed has no entry of its own, so its entry leads to its field.
void addWayToField(QMenu& menu, const ParameterSpec& spec, const QWidget& owner) {
    auto* field = owner.findChild<QWidget*>(QString::fromUtf8(spec.key));
    menu.addAction(plainCaption(translated(spec.label)), field,
                   [field] { field->setFocus(Qt::TabFocusReason); })
        ->setEnabled(field->isVisible());
}

using SettingWriter = std::function<void(std::string_view key, const ParameterValue&)>;

void fillWithSettings(QMenu& menu, ParameterTable table, const Parameters& values, const QWidget& owner,
                      const SettingWriter& write) {
    for (const ParameterSpec& spec : table) {
        if (!spec.inForm || !spec.applies(values)) {
            continue;
        }
        const std::string_view key = spec.key;
        if (spec.kind == ParameterKind::Toggle) {
            const bool on = values.toggle(key);
            addTicked(menu, translated(spec.label), on, [write, key, on] { write(key, !on); });
        } else if (spec.kind == ParameterKind::Choice) {
            QMenu* choices = menu.addMenu(plainCaption(translated(spec.label)));
            for (const Choice& choice : spec.choices) {
                const ParameterValue id = std::string(choice.id);
                addTicked(*choices, translated(choice.label), values.at(key) == id,
                          [write, key, id] { write(key, id); });
            }
        } else if (owner.findChild<QWidget*>(QString::fromUtf8(key)) != nullptr) {
            addWayToField(menu, spec, owner);
        }
    }
}

QWidget* firstTabStop(QWidget& part) {
    const QList<QWidget*> widgets = part.findChildren<QWidget*>();
    const auto stop = std::ranges::find_if(widgets, [](const QWidget* widget) {
        return widget->isVisible() && widget->isEnabled() && (widget->focusPolicy() & Qt::TabFocus) != 0;
    });
    return stop == widgets.end() ? nullptr : *stop;
}

void focusNextColumn(const QWidget& owner) {
    const auto* columns = owner.findChild<QSplitter*>("columns");
    int column = columns->count() - 1;
    while (column >= 0 && !columns->widget(column)->isAncestorOf(QApplication::focusWidget())) {
        --column;
    }
    for (int tried = 1; tried <= columns->count(); ++tried) {
        if (QWidget* stop = firstTabStop(*columns->widget((column + tried) % columns->count()))) {
            stop->setFocus(Qt::TabFocusReason);
            return;
        }
    }
}

} // namespace

void addReachActions(Menus& menus, Workspace& workspace) {
    const QWidget& owner = menus.owner();
    const auto addMenu = [](QMenu* parent, const char* id, const QString& title) {
        QMenu* menu = parent->addMenu(title);
        menu->setObjectName(id);
        return menu;
    };
    fillOnOpening(addMenu(menus.model, "parameters-menu", ReachActions::tr("Parameters")),
                  [&workspace, &owner](QMenu& menu) {
                      const Model& model = workspace.model();
                      fillWithSettings(menu, model.parameters(), workspace.scene().parametersOf(model), owner,
                                       [&workspace](std::string_view key, const ParameterValue& value) {
                                           workspace.setParameter(key, value);
                                       });
                  });
    fillOnOpening(addMenu(menus.view, "tabs-menu", ReachActions::tr("Tabs")), [&workspace](QMenu& menu) {
        const std::vector<PanelSpec> specs = panelsOf(workspace.scene());
        const std::size_t open = openPanel(specs, workspace.scene().view);
        for (std::size_t i = 0; i < specs.size(); ++i) {
            addTicked(menu, specs[i].title, i == open, [&workspace, id = specs[i].id] {
                workspace.document().changeView([&](View& view) { view.panel = id; });
            });
        }
    });
    fillOnOpening(
        addMenu(menus.view, "show-menu", ReachActions::tr("Show")), [&workspace, &owner](QMenu& menu) {
            const Scene& scene = workspace.scene();
            fillWithSettings(menu, workspace.presenter().displayOptions(), displayOf(scene, scene.model),
                             owner, [&workspace](std::string_view key, const ParameterValue& value) {
                                 workspace.setDisplayOption(key, value);
                             });
        });
    menus.add(menus.view, {"next-column", ReachActions::tr("Go to the next column"), {Qt::Key_F6}},
              [&owner] { focusNextColumn(owner); });
}

} // namespace planelab
