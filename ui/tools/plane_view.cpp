#include "ui/tools/plane_view.h"

#include "ui/document/edits.h"
#include "ui/models/plane_picture.h"
#include "ui/tools/plane_overlay.h"
#include "ui/tools/press.h"

#include <QLineF>
#include <QMouseEvent>

#include <cmath>

namespace planelab {

PlaneView::PlaneView(Workspace& workspace, Side side, QWidget* parent)
    : PictureView(parent), m_workspace(workspace), m_side(side) {
    setObjectName(side == Side::Main ? "plane" : "comparedPlane");
    setAccessibleName(side == Side::Main ? tr("The plane") : tr("The plane of the compared model"));
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_AcceptTouchEvents);

    connect(&workspace, &Workspace::changed, this, [this] { redraw(Redraw::Everything); });
    connect(&workspace, &Workspace::glided, this, [this] { redraw(Redraw::MarksOnly); });
    // Undo, another tool or a new scene may end a gesture while the button is still down.
    connect(&workspace, &Workspace::toolboxChanged, this, [this] {
        if (m_gesture) {
            m_workspace.document().endGesture();
        }
        update();
    });
    connect(&workspace.document(), &Document::gestureEnded, this, &PlaneView::dropGesture);
    connect(&workspace.document(), &Document::replaced, this, &PlaneView::dropGesture);

    m_holdClock.setInterval(90);
    connect(&m_holdClock, &QTimer::timeout, this, [this] {
        if (m_mouse) {
            m_gesture->hold(pointerAt(*m_mouse));
        }
    });
}

PlaneView::~PlaneView() {
    if (m_gesture) {
        m_workspace.document().endGesture();
    }
}

void PlaneView::setHint(const QString& hint) {
    m_hint = hint;
    const auto forget = [this] { m_hint.clear(); };
    connect(&m_workspace.document(), &Document::changed, this, forget, Qt::SingleShotConnection);
    redraw(Redraw::Everything);
}

void PlaneView::setOverlay(PlaneOverlay& overlay) {
    m_overlay = &overlay;
    connect(&overlay, &PlaneOverlay::changed, this, [this] { redraw(Redraw::Everything); });
}

void PlaneView::redraw(Redraw extent) {
    if (!m_workspace.scene().modelOn(m_side)) {
        return;
    }
    if (m_side == Side::Main) {
        m_workspace.session().setVisibleBox(pointerAt({}).viewport.box);
    }
    const Moment moment = m_workspace.moment(m_side);
    Picture next = planePicture(moment);
    if (m_overlay != nullptr) {
        m_overlay->draw(next.drawing, moment);
    }
    const PointCloud& shown = picture().points;
    next.points.looks = shown.looks;
    if (extent == Redraw::Everything || next.points != shown) {
        std::vector<PointLook> looks = pointLooks(moment, next.drawing, m_workspace.document().selection());
        if (!shown.looks || looks != *shown.looks) {
            next.points.looks = std::make_shared<const std::vector<PointLook>>(std::move(looks));
        }
    }
    if (m_workspace.trainingIsSlow()) {
        next.drawing.notice = tr("Training…");
    } else if (next.drawing.notice.isEmpty()) {
        next.drawing.notice = m_hint;
    }
    setAccessibleDescription(next.drawing.notice);
    setPicture(std::move(next));
}

Pointer PlaneView::pointerAt(QPointF pixel) const {
    // From the scene, since the picture may be a moment behind it.
    return {pixel, layOutAxes(emptyPlane(m_workspace.scene(), m_workspace.palette()), rect())};
}

bool PlaneView::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress) {
        if (m_gesture && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
            if (event->type() == QEvent::KeyPress) {
                m_workspace.document().cancelGesture();
            }
            event->accept();
            return true;
        }
    } else if (m_gesture && (event->type() == QEvent::WindowDeactivate ||
                             event->type() == QEvent::WindowBlocked || event->type() == QEvent::Hide)) {
        // Whatever came in front gets the release.
        m_workspace.document().endGesture();
    } else if (const auto* touch = dynamic_cast<QTouchEvent*>(event);
               touch != nullptr && touch->deviceType() == QInputDevice::DeviceType::TouchScreen) {
        followFingers(*touch);
        return true;
    } else if (const auto* pad = dynamic_cast<QNativeGestureEvent*>(event);
               pad != nullptr && pad->gestureType() == Qt::ZoomNativeGesture) {
        zoomAt(pad->position(), 1 + pad->value());
        return true;
    }
    return PictureView::event(event);
}

void PlaneView::followFingers(const QTouchEvent& touch) {
    const QList<QEventPoint>& fingers = touch.points();
    if (touch.type() == QEvent::TouchCancel || fingers.size() > 1) {
        // The first finger of a pinch began a click, which must not leave a point behind.
        m_workspace.document().cancelGesture();
        const QLineF span =
            fingers.size() == 2 ? QLineF(fingers[0].position(), fingers[1].position()) : QLineF();
        if (!span.isNull() && !m_fingerSpan.isNull()) {
            zoomAt(span.center(), span.length() / m_fingerSpan.length(),
                   span.center() - m_fingerSpan.center());
        }
        m_fingerSpan = touch.isEndEvent() ? QLineF() : span;
        return;
    }
    m_fingerSpan = {};
    const QPointF tip = fingers.front().position();
    if (touch.type() == QEvent::TouchBegin) {
        // A fingertip is blunter than a pointer, so it takes hold of a point from further away.
        const Pointer pointer = pointerAt(tip);
        const Scene& scene = m_workspace.scene();
        const std::optional<Index> row = pointer.nearestRow(scene, 2 * grabRadius(m_workspace));
        m_fingerOffset = row ? pointer.viewport.toPixel(positionOf(scene, *row)) - tip : QPointF();
    }
    const QPointF place = tip + m_fingerOffset;
    QMouseEvent mouse(QEvent::MouseMove, place, mapToGlobal(place), Qt::LeftButton, Qt::LeftButton,
                      touch.modifiers());
    if (touch.type() == QEvent::TouchBegin) {
        mousePressEvent(&mouse);
    } else if (touch.type() == QEvent::TouchEnd) {
        mouseReleaseEvent(&mouse);
        leaveEvent(&mouse);
    } else if (m_gesture) {
        mouseMoveEvent(&mouse);
    }
}

void PlaneView::paintEvent(QPaintEvent* event) {
    PictureView::paintEvent(event);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor ink = picture().palette.colour(Ink::Muted);
    painter.setPen(QPen(ink, 1.5, Qt::DashLine));
    painter.setBrush(withOpacity(ink, 0.08));
    if (m_gesture && !m_gesture->band().isNull()) {
        painter.drawRect(m_gesture->band());
    }
    if (const double radius = brushRadius(m_workspace); m_mouse && radius > 0) {
        painter.drawEllipse(*m_mouse, radius, radius);
    }
}

void PlaneView::resizeEvent(QResizeEvent* /*event*/) {
    redraw(Redraw::Everything);
}

void PlaneView::mousePressEvent(QMouseEvent* event) {
    const Pointer pointer = pointerAt(event->position());
    const bool usable = event->button() <= Qt::MiddleButton && pointer.viewport.area.contains(pointer.pixel);
    if (m_gesture || !usable) {
        return;
    }
    Document& document = m_workspace.document();
    document.beginGesture();
    m_mouse = pointer.pixel;
    m_button = event->button();
    if (m_overlay != nullptr && m_button == Qt::LeftButton && event->modifiers() == Qt::NoModifier) {
        m_gesture = m_overlay->press(pointer);
    }
    if (!m_gesture) {
        m_gesture = beginGesture(m_workspace,
                                 {pointer, m_button, event->modifiers(), m_side, picture().drawing.handles});
    }
    if (m_gesture) {
        m_holdClock.start();
    } else {
        document.endGesture();
    }
}

void PlaneView::mouseMoveEvent(QMouseEvent* event) {
    const Pointer pointer = pointerAt(event->position());
    m_mouse = pointer.pixel;
    // A quick click that closes a menu arrives as a press with no release.
    if (m_gesture && !event->buttons().testFlag(m_button)) {
        m_workspace.document().endGesture();
    }
    if (m_gesture) {
        m_gesture->moveTo(pointer);
    } else {
        hoverAt(pointer);
    }
    if (brushRadius(m_workspace) > 0 || (m_gesture && !m_gesture->band().isNull())) {
        update();
    }
}

void PlaneView::mouseReleaseEvent(QMouseEvent* event) {
    if (m_gesture && event->button() == m_button) {
        const std::unique_ptr<Gesture> gesture = std::move(m_gesture);
        m_workspace.document().endGesture();
        gesture->finish();
    }
}

void PlaneView::dropGesture() {
    m_gesture.reset();
    m_holdClock.stop();
    update();
}

void PlaneView::hoverAt(const Pointer& pointer) {
    const Scene& scene = m_workspace.scene();
    const Tool tool = m_workspace.toolbox().tool;
    const bool grabs = tool == Tool::Add || tool == Tool::Move;
    const std::optional<Index> row =
        grabs ? pointer.nearestRow(scene, grabRadius(m_workspace)) : std::nullopt;
    m_workspace.hoverPoint(row ? std::optional(scene.data->ids[*row]) : std::nullopt);
    if (row || tool == Tool::Pan ||
        (grabs && handleUnder(m_workspace, pointer, picture().drawing.handles) != nullptr)) {
        setCursor(Qt::OpenHandCursor);
    } else {
        setCursor(tool == Tool::Move ? Qt::ArrowCursor : Qt::CrossCursor);
    }
}

void PlaneView::wheelEvent(QWheelEvent* event) {
    zoomAt(event->position(), std::pow(1.2, event->angleDelta().y() / 120.0));
}

void PlaneView::zoomAt(QPointF pixel, double factor, QPointF shift) {
    const Point2 fixed = pointerAt(pixel).position();
    const Point2 offset = pointerAt(pixel - shift).position() - fixed;
    m_workspace.document().changeView([&](View& view) {
        view.box = zoomed({view.box->low + offset, view.box->high + offset}, fixed + offset, factor);
    });
}

void PlaneView::leaveEvent(QEvent* /*event*/) {
    m_mouse.reset();
    m_workspace.hoverPoint({});
    update();
}

} // namespace planelab
