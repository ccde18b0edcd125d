#include "ui/tools/gestures.h"

#include "ui/document/edits.h"

#include <QCoreApplication>
#include <QLineF>

#include <algorithm>

namespace planelab {
namespace {

/// Less than this is the tremble of a click, not a drag.
constexpr double dragThreshold = 4;

/// A sum such as 0.1 + 0.2 becomes the short decimal that it stands for. Longer decimals stay as they are.
Point2 withoutDust(const Point2& position, const Pointer& pointer) {
    const Point2 tidy = pointer.tidied(position, false);
    return ((tidy - position).array().abs() < 1e-9 * pointer.viewport.unitsPerPixel().array())
        .select(tidy, position);
}

} // namespace

double brushRadius(const Workspace& workspace) {
    switch (workspace.toolbox().tool) {
    case Tool::Spray:
        return 44 * workspace.appearance().scale;
    case Tool::Erase:
        return 20 * workspace.appearance().scale;
    case Tool::Flip:
        return 12 * workspace.appearance().scale;
    default:
        return 0;
    }
}

MovePoints::MovePoints(Workspace& workspace, const Pointer& start, Index grabbed, std::vector<PointId> ids,
                       std::function<void()> clicked)
    : m_workspace(workspace), m_start(start), m_grabbed(positionOf(workspace.scene(), grabbed)),
      m_ids(std::move(ids)), m_clicked(std::move(clicked)) {
    for (const PointId id : m_ids) {
        m_origins.push_back(positionOf(workspace.scene(), *workspace.scene().data->rowOf(id)));
    }
}

void MovePoints::moveTo(const Pointer& pointer) {
    m_dragged = m_dragged || QLineF(m_start.pixel, pointer.pixel).length() >= dragThreshold;
    if (!m_dragged) {
        return;
    }
    const Point2 target =
        pointer.tidied(m_grabbed + pointer.position() - m_start.position(), m_workspace.toolbox().snap);
    std::vector<Point2> positions;
    positions.reserve(m_origins.size());
    for (const Point2& origin : m_origins) {
        positions.push_back(origin == m_grabbed ? target
                                                : withoutDust(origin + (target - m_grabbed), pointer));
    }
    m_workspace.document().edit(QCoreApplication::translate("Tools", "Move points"),
                                [&](Scene& scene) { placePoints(scene, m_ids, positions); });
}

void MovePoints::finish() {
    if (!m_dragged && m_clicked) {
        m_clicked();
    }
}

Spray::Spray(Workspace& workspace, const Pointer& start, ClassIndex pointClass)
    : m_workspace(workspace), m_class(pointClass), m_random(workspace.scene().data->size()) {
    puff(start);
}

void Spray::moveTo(const Pointer& pointer) {
    if (QLineF(m_lastPuff, pointer.pixel).length() > brushRadius(m_workspace) / 2) {
        puff(pointer);
    }
}

void Spray::puff(const Pointer& pointer) {
    m_lastPuff = pointer.pixel;
    std::array<Point2, 2> drops;
    if (m_workspace.scene().data->size() + std::ssize(drops) > mostEditablePoints) {
        return;
    }
    for (Point2& drop : drops) {
        const QPointF offset{m_random.normal(), m_random.normal()};
        drop = pointer.tidied(pointer.viewport.toData(pointer.pixel + offset * brushRadius(m_workspace) / 2),
                              m_workspace.toolbox().snap);
    }
    m_workspace.document().edit(QCoreApplication::translate("Tools", "Spray points"),
                                [&](Scene& scene) { addPoints(scene, drops, m_class); });
}

Brush::Brush(Workspace& workspace, const Pointer& start, QString undoText, Effect effect)
    : m_workspace(workspace), m_undoText(std::move(undoText)), m_effect(effect), m_last(start.pixel) {
    moveTo(start);
}

void Brush::moveTo(const Pointer& pointer) {
    // A quick stroke leaves gaps between mouse events, so it is filled in.
    const QLineF stroke(std::exchange(m_last, pointer.pixel), pointer.pixel);
    const double radius = brushRadius(m_workspace);
    const int dabs = 1 + static_cast<int>(stroke.length() / radius);
    std::vector<PointId> fresh;
    for (int dab = 1; dab <= dabs; ++dab) {
        const Pointer place{stroke.pointAt(static_cast<double>(dab) / dabs), pointer.viewport};
        std::ranges::copy_if(place.idsWithin(m_workspace.scene(), radius), std::back_inserter(fresh),
                             [this](PointId id) { return m_touched.insert(id).second; });
    }
    std::ranges::sort(fresh);
    if (!fresh.empty()) {
        m_workspace.document().edit(m_undoText, [&](Scene& scene) { m_effect(scene, fresh); });
    }
}

RubberBand::RubberBand(Document& document, const Pointer& start, std::vector<PointId> kept)
    : m_document(document), m_start(start), m_kept(std::move(kept)) {
    document.select(m_kept);
}

void RubberBand::moveTo(const Pointer& pointer) {
    m_band = QRectF(m_start.pixel, pointer.pixel).normalized();
    const Box box{m_start.position().cwiseMin(pointer.position()),
                  m_start.position().cwiseMax(pointer.position())};
    std::vector<PointId> ids;
    std::ranges::set_union(m_kept, idsInBox(m_document.scene(), box), std::back_inserter(ids));
    m_document.select(std::move(ids));
}

} // namespace planelab
