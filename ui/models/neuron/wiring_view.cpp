#include "ui/models/neuron/wiring_view.h"

#include "ui/formula/formula.h"

#include <QMouseEvent>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace planelab {
namespace {

constexpr double wiringTextSize = 16;

double distanceToWire(QPointF position, const QLineF& line) {
    const QPointF along = line.p2() - line.p1();
    const double share = QPointF::dotProduct(position - line.p1(), along) / QPointF::dotProduct(along, along);
    return QLineF(position, line.pointAt(std::clamp(share, 0.0, 1.0))).length();
}

} // namespace

WiringView::WiringView(QWidget* parent) : QWidget(parent) {
    setObjectName("wiring");
    setAccessibleName(tr("Diagram of the units and their weights"));
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
}

void WiringView::setWiring(Wiring wiring, const Palette& colours) {
    m_wiring = std::move(wiring);
    m_colours = colours;
    update();
}

void WiringView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), m_colours.colour(Ink::Paper));
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    double heaviest = 0;
    for (const Wiring::Wire& wire : m_wiring.wires) {
        heaviest = std::max(heaviest, std::abs(wire.weight));
    }
    for (const Wiring::Wire& wire : m_wiring.wires) {
        paintWire(painter, wire, heaviest);
    }
    for (const Wiring::Node& node : m_wiring.nodes) {
        paintNode(painter, node);
    }
    for (const Wiring::Wire& wire : m_wiring.wires) {
        if (m_wiring.labelsAtRest || (wire.slot && wire.slot == m_lit)) {
            paintLabel(painter, wire.label, gripOf(wire), width() / 3.0, true);
        }
    }
}

void WiringView::paintWire(QPainter& painter, const Wiring::Wire& wire, double heaviest) const {
    const double share = heaviest > 0 ? std::abs(wire.weight) / heaviest : 0;
    const double thickness = (wire.slot ? 0.8 + 4.2 * share : 2) * m_colours.scale;
    if (wire.slot && wire.slot == m_lit) {
        painter.setPen(QPen(m_colours.colour(Ink::Highlight), thickness + 7 * m_colours.scale));
        painter.drawLine(wire.line);
    }
    const Ink signInk = wire.weight > 0 ? Ink::Positive : Ink::Negative;
    QPen pen(m_colours.colour(wire.weight == 0 ? Ink::Muted : signInk), thickness, Qt::SolidLine,
             Qt::FlatCap);
    if (wire.weight < 0) {
        const double dash = 9 * m_colours.scale / thickness;
        pen.setDashPattern({dash, dash / 3});
    }
    painter.setPen(pen);
    painter.drawLine(wire.line);
}

void WiringView::paintNode(QPainter& painter, const Wiring::Node& node) const {
    const double scale = m_colours.scale;
    const bool pictured = !node.thumbnail.isNull() || !node.curve.isEmpty();
    const double corner = pictured ? 2 * scale : node.rect.height() / 2;
    painter.setPen(Qt::NoPen);
    painter.setBrush(m_colours.colour(Ink::Paper));
    painter.drawRoundedRect(node.rect, corner, corner);
    painter.drawImage(node.rect, node.thumbnail);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(m_colours.colour(node.ink), 1.5 * scale));
    painter.drawRoundedRect(node.rect, corner, corner);
    painter.setPen(QPen(m_colours.colour(Ink::Text), 2 * scale));
    painter.drawPolyline(node.curve);
    if (node.dot) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(m_colours.colour(Ink::Update));
        painter.drawEllipse(*node.dot, 4.5 * scale, 4.5 * scale);
    }
    paintLabel(painter, node.label, node.rect.center(), node.rect.width() - 4 * scale, false);
    paintLabel(painter, node.caption, {node.rect.center().x(), node.rect.bottom() + 12 * scale},
               node.rect.width() + 20 * scale, false);
}

void WiringView::paintLabel(QPainter& painter, const QString& source, QPointF centre, double width,
                            bool backed) const {
    if (source.isEmpty()) {
        return;
    }
    // The braces keep a label on one line, so that it shrinks instead.
    const Formula formula('{' + source + '}', m_colours, wiringTextSize * m_colours.scale, width);
    QRectF place(QPointF(), formula.size());
    place.moveCenter(centre);
    if (backed) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(withOpacity(m_colours.colour(Ink::Paper), 0.92));
        painter.drawRoundedRect(place.adjusted(-2, 0, 2, 0), 3, 3);
    }
    formula.paint(painter, place.topLeft());
}

std::optional<WeightSlot> WiringView::slotAt(QPointF position) const {
    std::optional<WeightSlot> nearest;
    double least = 12 * m_colours.scale;
    for (const Wiring::Wire& wire : m_wiring.wires) {
        if (const double distance = distanceToWire(position, wire.line); wire.slot && distance < least) {
            least = distance;
            nearest = wire.slot;
        }
    }
    return nearest;
}

void WiringView::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
    if (m_lit && event->button() == Qt::LeftButton) {
        m_grabbedAt = event->position();
        emit grabbed(*m_lit);
    }
}

void WiringView::mouseMoveEvent(QMouseEvent* event) {
    if (m_grabbedAt) {
        const QPointF shift = event->position() - *m_grabbedAt;
        emit dragged((shift.x() - shift.y()) / m_colours.scale);
        return;
    }
    const auto node = std::ranges::find_if(m_wiring.nodes, [&](const Wiring::Node& candidate) {
        return candidate.rect.contains(event->position());
    });
    const bool onNode = node != m_wiring.nodes.end();
    m_lit = onNode ? std::nullopt : slotAt(event->position());
    setCursor(m_lit ? Qt::SizeVerCursor : Qt::ArrowCursor);
    update();
    emit termHovered(onNode ? node->term : QString());
}

void WiringView::mouseReleaseEvent(QMouseEvent* /*event*/) {
    letGo();
}

void WiringView::hideEvent(QHideEvent* /*event*/) {
    letGo();
}

void WiringView::letGo() {
    if (m_grabbedAt) {
        m_grabbedAt.reset();
        emit released();
    }
}

void WiringView::leaveEvent(QEvent* /*event*/) {
    m_lit.reset();
    update();
    emit termHovered({});
}

} // namespace planelab
