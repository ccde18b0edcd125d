#include "ui/document/edits.h"
#include "ui/window/actions.h"

#include <QCoreApplication>

namespace planelab {
namespace {

struct EditActions {
    Q_DECLARE_TR_FUNCTIONS(EditActions)
};

void addHistoryActions(Menus& menus, Document& document) {
    QAction* undo = menus.add(menus.edit, {"undo", EditActions::tr("Undo"), {QKeySequence::Undo}, "undo"},
                              [&document] { document.undo(); });
    QAction* redo =
        menus.add(menus.edit, {"redo", EditActions::tr("Redo"), {{"Ctrl+Shift+Z"}, {"Ctrl+Y"}}, "redo"},
                  [&document] { document.redo(); });
    menus.keepUpdated(undo, [undo, redo, &history = document.history()] {
        undo->setEnabled(history.canUndo());
        redo->setEnabled(history.canRedo());
        undo->setText(history.canUndo() ? EditActions::tr("Undo: %1").arg(plainCaption(history.undoText()))
                                        : EditActions::tr("Undo"));
        redo->setText(history.canRedo() ? EditActions::tr("Redo: %1").arg(plainCaption(history.redoText()))
                                        : EditActions::tr("Redo"));
    });
}

void addSelectionActions(Menus& menus, Document& document) {
    menus.add(menus.edit, {"select-all", EditActions::tr("Select all"), {QKeySequence::SelectAll}},
              [&document] { document.select(document.scene().data->ids); });
    const auto addEdit = [&](const ActionSpec& spec, void (*effect)(Scene&, std::span<const PointId>)) {
        QAction* action = menus.add(menus.edit, spec, [&document, text = spec.text, effect] {
            document.edit(text, [&](Scene& scene) { effect(scene, document.selection()); });
        });
        menus.enableWhen(action, [&document] { return !document.selection().empty(); });
    };
    addEdit({"delete", EditActions::tr("Delete the selected points"), {Qt::Key_Delete, Qt::Key_Backspace}},
            removePoints);
    addEdit({"flip-selected", EditActions::tr("Flip the selected points"), {{"Shift+F"}}}, flipPoints);
    menus.add(menus.edit, {"clear", EditActions::tr("Clear the plane"), {{"Ctrl+L"}}, "clear"}, [&document] {
        Scene empty = withDataset(document.scene(), Scene{}.data);
        document.replace(EditActions::tr("Clear the plane"), std::move(empty));
    });
}

void addToolActions(Menus& menus, Workspace& workspace) {
    const std::vector<std::pair<Tool, ActionSpec>> tools{
        {Tool::Add, {"tool-add", EditActions::tr("Add points"), {Qt::Key_A}, "add"}},
        {Tool::Move, {"tool-move", EditActions::tr("Select and move"), {Qt::Key_V}, "move"}},
        {Tool::Spray, {"tool-spray", EditActions::tr("Spray points"), {Qt::Key_S}, "spray"}},
        {Tool::Erase, {"tool-erase", EditActions::tr("Erase points"), {Qt::Key_E}, "erase"}},
        {Tool::Flip, {"tool-flip", EditActions::tr("Flip the class"), {Qt::Key_F}, "flip"}},
        {Tool::Pan, {"tool-pan", EditActions::tr("Pan the view"), {Qt::Key_H}, "pan"}},
        {Tool::Probe, {"tool-probe", EditActions::tr("Probe a place"), {Qt::Key_P}, "probe"}},
    };
    const Toolbox& toolbox = workspace.toolbox();
    for (const auto& entry : tools) {
        const Tool tool = entry.first;
        menus.addSwitch(
            menus.edit, entry.second, [&toolbox, tool] { return toolbox.tool == tool; },
            [&workspace, &toolbox, tool](bool on) {
                // Choosing the probe again puts it away.
                const bool putAway = tool == Tool::Probe && !on;
                workspace.setToolbox({putAway ? Tool::Add : tool, toolbox.pointClass, toolbox.snap});
                if (tool == Tool::Probe) {
                    workspace.document().changeView([on](View& view) {
                        view.probe =
                            on ? std::optional(view.probe.value_or(view.box->centre())) : std::nullopt;
                    });
                }
            });
    }
    menus.addSwitch(
        menus.edit, {"snap", EditActions::tr("Snap to the grid"), {Qt::Key_G}, "snap"},
        [&toolbox] { return toolbox.snap; },
        [&workspace, &toolbox](bool on) { workspace.setToolbox({toolbox.tool, toolbox.pointClass, on}); });
}

void addClassActions(Menus& menus, Workspace& workspace) {
    const Toolbox& toolbox = workspace.toolbox();
    const auto choose = [&workspace, &toolbox](ClassIndex pointClass) {
        workspace.setToolbox(
            {toolbox.tool == Tool::Spray ? Tool::Spray : Tool::Add, pointClass, toolbox.snap});
    };
    QMenu* menu = menus.edit->addMenu(EditActions::tr("Class of new points"));
    for (ClassIndex pointClass = 0; pointClass < ClassIndex{mostClasses}; ++pointClass) {
        const QString number = QString::number(pointClass + 1);
        QAction* action = menus.addSwitch(
            menu, {"class-" + number, number, {number}},
            [&toolbox, pointClass] { return toolbox.pointClass == pointClass; },
            [choose, pointClass](bool /*on*/) { choose(pointClass); });
        action->setIcon(classIcon(pointClass, workspace.palette()));
        menus.keepUpdated(action, [action, &workspace, pointClass, number] {
            const Dataset& data = *workspace.scene().data;
            action->setVisible(pointClass < data.classNames.size());
            if (action->isVisible()) {
                action->setText(plainCaption(classTitle(data, pointClass)));
                action->setToolTip(plainToolTip(
                    EditActions::tr("Add points of %1 (%2)").arg(classTitle(data, pointClass), number)));
            }
        });
    }
    QAction* another =
        menus.add(menu, {"add-class", EditActions::tr("Add a class"), {{"Shift+A"}}}, [&workspace, choose] {
            workspace.document().edit(EditActions::tr("Add a class"), addClass);
            choose(static_cast<ClassIndex>(workspace.scene().data->classNames.size() - 1));
        });
    menus.data->addAction(another);
    menus.enableWhen(another,
                     [&workspace] { return std::ssize(workspace.scene().data->classNames) < mostClasses; });
}

} // namespace

void addEditActions(Menus& menus, Workspace& workspace) {
    addHistoryActions(menus, workspace.document());
    menus.edit->addSeparator();
    addSelectionActions(menus, workspace.document());
    menus.edit->addSeparator();
    addToolActions(menus, workspace);
    addClassActions(menus, workspace);
}

} // namespace planelab
