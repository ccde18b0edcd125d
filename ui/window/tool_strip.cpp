#include "ui/window/tool_strip.h"

#include "ui/panels/parameter_form.h"
#include "ui/window/plane_area.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QPushButton>
#include <QToolBar>
#include <QToolButton>

namespace planelab {

QToolBar* makeToolStrip(Workspace& workspace, const Menus& menus) {
    auto* strip = new QToolBar;
    strip->setObjectName("tools");
    strip->setIconSize(QSize(22, 22) * workspace.appearance().scale);
    strip->setContentsMargins(6, 0, 6, 0);
    const auto add = [&](const QString& id, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly) {
        QAction* action = menus.action(id);
        strip->addAction(action);
        auto* button = static_cast<QToolButton*>(strip->widgetForAction(action));
        button->setObjectName(id + "-button");
        button->setToolButtonStyle(style);
    };

    auto* datasets = new QPushButton(QCoreApplication::translate("ToolStrip", "Dataset"));
    describeControl(*datasets, "datasets", datasets->text());
    datasets->setMenu(menus.data);
    strip->addWidget(datasets);
    strip->addWidget(modelChooser(workspace, Side::Main));
    add("compare", Qt::ToolButtonTextBesideIcon);
    add("pin");
    strip->addSeparator();
    for (int number = 1; number <= mostClasses; ++number) {
        add(QStringLiteral("class-%1").arg(number));
    }
    const std::vector<QStringList> groups{
        {"tool-add", "tool-move", "tool-spray", "tool-erase", "tool-flip", "tool-pan", "tool-probe"},
        {"snap", "fit"},
        {"undo", "redo"}};
    for (const QStringList& group : groups) {
        strip->addSeparator();
        for (const QString& id : group) {
            add(id);
        }
    }
    menus.action("clear")->setIconText(QCoreApplication::translate("ToolStrip", "Clear"));
    add("clear", Qt::ToolButtonTextBesideIcon);

    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    strip->addWidget(gap);
    auto* lessons = new QPushButton(QCoreApplication::translate("ToolStrip", "Lessons"));
    describeControl(*lessons, "lessons", lessons->text());
    lessons->setMenu(menus.lessons);
    strip->addWidget(lessons);
    add("present", Qt::ToolButtonTextBesideIcon);
    return strip;
}

} // namespace planelab
