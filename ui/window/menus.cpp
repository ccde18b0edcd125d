#include "ui/window/menus.h"

#include "ui/panels/parameter_form.h"

#include <QCoreApplication>
#include <QMenuBar>
#include <QToolButton>

namespace planelab {

Menus::Menus(Workspace& workspace, QMenuBar& bar, QWidget& owner)
    : file(bar.addMenu(QCoreApplication::translate("Menus", "&File"))),
      edit(bar.addMenu(QCoreApplication::translate("Menus", "&Edit"))),
      data(bar.addMenu(QCoreApplication::translate("Menus", "&Data"))),
      model(bar.addMenu(QCoreApplication::translate("Menus", "&Model"))),
      run(bar.addMenu(QCoreApplication::translate("Menus", "&Run"))),
      view(bar.addMenu(QCoreApplication::translate("Menus", "&View"))),
      lessons(bar.addMenu(QCoreApplication::translate("Menus", "&Lessons"))),
      present(bar.addMenu(QCoreApplication::translate("Menus", "&Present"))),
      help(bar.addMenu(QCoreApplication::translate("Menus", "&Help"))), m_workspace(workspace),
      m_owner(owner) {}

QAction* Menus::add(QMenu* menu, const ActionSpec& spec, const std::function<void()>& perform) {
    auto* action = new QAction(spec.text, &m_owner);
    action->setObjectName(spec.id);
    action->setShortcuts(spec.keys);
    if (!spec.keys.isEmpty()) {
        action->setToolTip(QStringLiteral("%1 (%2)").arg(
            action->iconText(), spec.keys.front().toString(QKeySequence::NativeText)));
    }
    if (!spec.icon.isEmpty()) {
        action->setIcon(themedIcon(spec.icon, m_workspace.palette()));
    }
    QObject::connect(action, &QAction::triggered, action, perform);
    m_owner.addAction(action);
    menu->addAction(action);
    return action;
}

QAction* Menus::addSwitch(QMenu* menu, const ActionSpec& spec, const std::function<bool()>& isOn,
                          const std::function<void(bool)>& setOn) {
    QAction* action = add(menu, spec, [isOn, setOn] { setOn(!isOn()); });
    action->setCheckable(true);
    const auto showState = [action, isOn] { action->setChecked(isOn()); };
    QObject::connect(action, &QAction::triggered, action, showState);
    keepUpdated(action, showState);
    return action;
}

void Menus::enableWhen(QAction* action, const std::function<bool()>& condition) {
    keepUpdated(action, [action, condition] { action->setEnabled(condition()); });
}

void Menus::keepUpdated(QObject* context, const std::function<void()>& update) {
    // The document's own signals come at once, so a key pressed right after an edit finds its action ready.
    QObject::connect(&m_workspace.document(), &Document::changed, context, update);
    QObject::connect(&m_workspace.document(), &Document::selectionChanged, context, update);
    QObject::connect(&m_workspace.document().history(), &QUndoStack::indexChanged, context, update);
    QObject::connect(&m_workspace.player(), &Player::changed, context, update);
    QObject::connect(&m_workspace, &Workspace::changed, context, update);
    QObject::connect(&m_workspace, &Workspace::toolboxChanged, context, update);
    update();
}

QAction* Menus::action(const QString& id) const {
    return m_owner.findChild<QAction*>(id);
}

void fillOnOpening(QMenu* menu, const std::function<void(QMenu&)>& fill) {
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, fill] {
        menu->clear();
        qDeleteAll(menu->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
        fill(*menu);
    });
}

QToolButton* actionButton(QAction& action, Qt::ToolButtonStyle style) {
    auto* button = new QToolButton;
    describeControl(*button, action.objectName() + "-button", action.text());
    button->setDefaultAction(&action);
    button->setToolButtonStyle(style);
    button->setAutoRaise(true);
    return button;
}

} // namespace planelab
