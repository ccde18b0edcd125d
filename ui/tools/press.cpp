#include "ui/tools/press.h"

#include "ui/document/edits.h"

#include <QCoreApplication>
#include <QLineF>

#include <algorithm>

namespace planelab {
namespace {

std::unique_ptr<Gesture> pan(Document& document, const Pointer& start) {
    return std::make_unique<Follow>([&document, held = start.position()](const Pointer& pointer) {
        const Point2 shift = held - pointer.position();
        document.changeView(
            [&](View& view) { view.box = Box{view.box->low + shift, view.box->high + shift}; });
    });
}

std::unique_ptr<Gesture> moveProbe(Workspace& workspace, const Pointer& start) {
    auto gesture = std::make_unique<Follow>([&workspace](const Pointer& pointer) {
        const Point2 place = pointer.tidied(pointer.position(), workspace.toolbox().snap);
        workspace.document().changeView([&](View& view) { view.probe = place; });
    });
    gesture->moveTo(start);
    return gesture;
}

std::unique_ptr<Gesture> dragHandle(Document& document, const Pointer& start, const Handle& handle) {
    return std::make_unique<Follow>([&document, from = start.position(), handle](const Pointer& pointer) {
        document.edit(handle.undoText, [&](Scene& scene) { handle.drag(scene, from, pointer.position()); });
    });
}

std::unique_ptr<Gesture> addPoint(Workspace& workspace, const Pointer& start, ClassIndex pointClass) {
    const Index row = workspace.scene().data->size();
    if (row >= mostEditablePoints) {
        return nullptr;
    }
    const std::array place{start.tidied(start.position(), workspace.toolbox().snap)};
    workspace.document().select({});
    workspace.document().edit(QCoreApplication::translate("Tools", "Add a point"),
                              [&](Scene& scene) { addPoints(scene, place, pointClass); });
    return std::make_unique<MovePoints>(workspace, start, row,
                                        std::vector{workspace.scene().data->ids.back()});
}

std::unique_ptr<Gesture> grabPoint(Workspace& workspace, const Press& press, Index row) {
    const PointId id = workspace.scene().data->ids[row];
    const std::vector<PointId> selection = workspace.document().selection();
    const bool extending = press.modifiers.testFlag(Qt::ShiftModifier);
    const auto clicked = [&workspace, id, selection, extending, side = press.side] {
        const Moment moment = workspace.moment(side);
        const bool offered = moment.hasResult() && !extending && workspace.session().current();
        const std::optional<Index> point = offered ? moment.pointWithId(id) : std::nullopt;
        if (point && workspace.presenter(side).clickPoint(workspace, moment, *point)) {
            return;
        }
        std::vector<PointId> ids;
        std::ranges::set_symmetric_difference(extending ? selection : std::vector<PointId>{}, std::array{id},
                                              std::back_inserter(ids));
        workspace.document().select(std::move(ids));
    };
    return std::make_unique<MovePoints>(
        workspace, press.pointer, row,
        std::ranges::binary_search(selection, id) ? selection : std::vector{id}, clicked);
}

/// With the add and move tools, the left button first grabs whatever is under it.
std::unique_ptr<Gesture> grab(Workspace& workspace, const Press& press) {
    const Pointer& pointer = press.pointer;
    const std::optional<Point2>& probe = workspace.scene().view.probe;
    if (probe && QLineF(pointer.viewport.toPixel(*probe), pointer.pixel).length() <= grabRadius(workspace)) {
        return moveProbe(workspace, pointer);
    }
    if (const std::optional<Index> row = pointer.nearestRow(workspace.scene(), grabRadius(workspace))) {
        return grabPoint(workspace, press, *row);
    }
    if (const Handle* handle = handleUnder(workspace, pointer, press.handles)) {
        return dragHandle(workspace.document(), pointer, *handle);
    }
    const bool extending = press.modifiers.testFlag(Qt::ShiftModifier);
    if (extending || workspace.toolbox().tool == Tool::Move) {
        Document& document = workspace.document();
        return std::make_unique<RubberBand>(document, pointer,
                                            extending ? document.selection() : std::vector<PointId>{});
    }
    return addPoint(workspace, pointer, workspace.toolbox().pointClass);
}

} // namespace

std::unique_ptr<Gesture> beginGesture(Workspace& workspace, const Press& press) {
    const Pointer& pointer = press.pointer;
    const Toolbox& toolbox = workspace.toolbox();
    if (press.button == Qt::MiddleButton || press.modifiers.testFlag(Qt::ControlModifier)) {
        return pan(workspace.document(), pointer);
    }
    const bool right = press.button == Qt::RightButton;
    const ClassIndex pointClass =
        right ? otherClass(workspace.scene(), toolbox.pointClass) : toolbox.pointClass;
    switch (toolbox.tool) {
    case Tool::Add:
        return right ? addPoint(workspace, pointer, pointClass) : grab(workspace, press);
    case Tool::Move:
        return right ? pan(workspace.document(), pointer) : grab(workspace, press);
    case Tool::Spray:
        return std::make_unique<Spray>(workspace, pointer, pointClass);
    case Tool::Erase:
        return std::make_unique<Brush>(workspace, pointer,
                                       QCoreApplication::translate("Tools", "Erase points"), removePoints);
    case Tool::Flip:
        return std::make_unique<Brush>(workspace, pointer,
                                       QCoreApplication::translate("Tools", "Flip the class"), flipPoints);
    case Tool::Pan:
        return pan(workspace.document(), pointer);
    case Tool::Probe:
        return moveProbe(workspace, pointer);
    }
    return nullptr;
}

const Handle* handleUnder(const Workspace& workspace, const Pointer& pointer,
                          std::span<const Handle> handles) {
    const double reach = grabRadius(workspace);
    const Handle* found = nullptr;
    for (const Handle& handle : handles) {
        if (const auto* knob = std::get_if<Point2>(&handle.place)) {
            if (pointer.pixelsTo(*knob) <= reach) {
                return &handle;
            }
        } else if (workspace.toolbox().tool == Tool::Move) {
            found = pointer.pixelsTo(std::get<Hyperplane>(handle.place)) < reach ? &handle : found;
        }
    }
    return found;
}

double grabRadius(const Workspace& workspace) {
    return 11 * workspace.appearance().scale;
}

} // namespace planelab
