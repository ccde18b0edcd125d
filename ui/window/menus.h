#pragma once

#include "ui/window/workspace.h"

#include <QAction>
#include <QKeySequence>
#include <QMenu>

class QMenuBar;
class QToolButton;

namespace planelab {

struct ActionSpec {
    QString id; ///< The object's name, by which toolbars and tests find it.
    QString text;
    QList<QKeySequence> keys;
    QString icon; ///< A file's stem in resources/icons.
};

/// The window's menus, which each feature adds its own actions to.
class Menus {
public:
    /// The actions belong to `owner`, so their keys work even while the menu bar is hidden.
    Menus(Workspace& workspace, QMenuBar& bar, QWidget& owner);

    QAction* add(QMenu* menu, const ActionSpec& spec, const std::function<void()>& perform);

    /// An action with a tick, which shows `isOn` and does `setOn` when chosen.
    QAction* addSwitch(QMenu* menu, const ActionSpec& spec, const std::function<bool()>& isOn,
                       const std::function<void(bool)>& setOn);

    /// Keeps an action enabled only while `condition` holds.
    void enableWhen(QAction* action, const std::function<bool()>& condition);

    /// Calls `update` now and after any change in the workspace, for as long as `context` lives.
    void keepUpdated(QObject* context, const std::function<void()>& update);

    QAction* action(const QString& id) const;
    QWidget& owner() const { return m_owner; }

    QMenu* file;
    QMenu* edit;
    QMenu* data;
    QMenu* model;
    QMenu* run;
    QMenu* view;
    QMenu* lessons;
    QMenu* present;
    QMenu* help;

private:
    Workspace& m_workspace;
    QWidget& m_owner;
};

/// Entries that depend on the model are made as their menu opens.
void fillOnOpening(QMenu* menu, const std::function<void(QMenu&)>& fill);

/// A flat button for an action, named after it.
QToolButton* actionButton(QAction& action, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly);

} // namespace planelab
