#include "ui/plot/label_placer.h"

#include "ui/formula/formula.h"
#include "ui/formula/tex.h"

#include <QPainterPath>

#include <algorithm>
#include <cmath>
#include <limits>

namespace planelab {

void LabelPlacer::add(const QString& tex, Ink ink, std::vector<Anchor> anchors) {
    if (!tex.isEmpty() && !anchors.empty()) {
        m_labels.push_back({tex::ink(ink, tex), std::move(anchors)});
    }
}

void LabelPlacer::addAround(const QString& tex, Ink ink, QPointF centre, double distance, QPointF preferred) {
    if (!m_area.contains(centre)) {
        return;
    }
    std::vector<Anchor> anchors;
    for (const double turn : {0, 45, -45, 90, -90, 135, -135, 180}) {
        const QPointF direction = QTransform().rotate(turn).map(preferred);
        anchors.push_back({centre + distance * direction, direction});
    }
    add(tex, ink, std::move(anchors));
}

void LabelPlacer::addQuietly(const QString& tex, Ink ink, QPointF centre, double distance) {
    const std::size_t first = m_labels.size();
    addAround(tex, ink, centre, distance);
    if (m_labels.size() > first) {
        m_labels.back().quiet = true;
    }
}

void LabelPlacer::addAlong(const QString& tex, Ink ink, const QPolygonF& curve) {
    if (tex.isEmpty() || curve.size() < 2) {
        return;
    }
    std::vector<Anchor> anchors;
    for (const double share : {0.92, 0.08, 0.85, 0.15, 0.77, 0.23, 0.68, 0.32, 0.59, 0.41, 0.5}) {
        const double place = share * static_cast<double>(curve.size() - 1);
        const auto index = static_cast<qsizetype>(place);
        anchors.push_back({QLineF(curve[index], curve[index + 1]).pointAt(place - std::floor(place)), {}});
    }
    add(tex, ink, std::move(anchors));
}

void LabelPlacer::avoid(QLineF line) {
    const QPointF reach = QPointF(4, 4) * m_palette.scale;
    const int pieces = 1 + static_cast<int>(line.length() / (2 * reach.x()));
    for (int piece = 0; piece <= pieces; ++piece) {
        const QPointF centre = line.pointAt(static_cast<double>(piece) / pieces);
        avoid(QRectF(centre - reach, centre + reach), 2);
    }
}

double LabelPlacer::cost(QRectF rect) const {
    const auto areaOf = [](QRectF part) { return part.width() * part.height(); };
    double covered = 0;
    for (const auto& [obstacle, weight] : m_obstacles) {
        covered += weight * areaOf(rect & obstacle);
    }
    return std::round(covered);
}

bool LabelPlacer::crossed(QRectF rect) const {
    return std::ranges::any_of(m_lines, [&](QLineF line) {
        return line.intersects({rect.topLeft(), rect.bottomRight()}) == QLineF::BoundedIntersection ||
               line.intersects({rect.topRight(), rect.bottomLeft()}) == QLineF::BoundedIntersection;
    });
}

void LabelPlacer::paint(QPainter& painter) {
    const QPointF padding = QPointF(4, 1) * m_palette.scale;
    for (const Label& label : m_labels) {
        const Formula formula(label.tex, m_palette, (label.quiet ? 16 : 19) * m_palette.scale);
        const QSizeF size = formula.size() + 2 * QSizeF(padding.x(), padding.y());
        QRectF best;
        double bestCost = std::numeric_limits<double>::infinity();
        for (const auto& [point, direction] : label.anchors) {
            QRectF rect({}, size);
            rect.moveCenter(point + QPointF(direction.x() * size.width(), direction.y() * size.height()) / 2);
            const QPointF wanted = rect.topLeft();
            rect.moveLeft(
                std::max(m_area.left() + 1, std::min(rect.left(), m_area.right() - size.width() - 1)));
            rect.moveTop(
                std::max(m_area.top() + 2, std::min(rect.top(), m_area.bottom() - size.height() - 1)));
            const double crossing = label.quiet && crossed(rect) ? 60 : 0;
            if (const double rectCost = cost(rect) + crossing + (rect.topLeft() - wanted).manhattanLength();
                rectCost < bestCost) {
                best = rect;
                bestCost = rectCost;
            }
        }

        avoid(best, 10);
        painter.setPen(Qt::NoPen);
        painter.setBrush(withOpacity(m_palette.colour(Ink::Paper), label.quiet ? 0 : 0.96));
        painter.drawRoundedRect(best, padding.x(), padding.x());
        formula.paint(painter, best.topLeft() + padding);
    }
}

} // namespace planelab
