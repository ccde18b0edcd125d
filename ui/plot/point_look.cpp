#include "ui/plot/point_look.h"

#include <QPainter>
#include <QPainterPath>

#include <array>
#include <cmath>
#include <numbers>

namespace planelab {
namespace {

/// Below this radius, outlines and badges would hide the marker itself.
constexpr double smallestDetailedRadius = 4;

QPainterPath regularShape(int corners, double radius, double turn, double waist = 1) {
    QPolygonF polygon;
    for (int corner = 0; corner < corners; ++corner) {
        const double angle = 2 * std::numbers::pi * (turn + static_cast<double>(corner) / corners);
        polygon << QPointF(std::sin(angle), -std::cos(angle)) * radius * (corner % 2 == 0 ? 1 : waist);
    }
    QPainterPath path;
    path.addPolygon(polygon);
    path.closeSubpath();
    return path;
}

/// The radii are chosen so that all the shapes look equally heavy.
QPainterPath shapeOfClass(ClassIndex pointClass, double radius) {
    switch (pointClass) {
    case 1:
        return regularShape(3, 1.38 * radius, 0);
    case 2:
        return regularShape(4, 1.25 * radius, 0.125);
    case 3:
        return regularShape(4, 1.3 * radius, 0);
    case 4:
        return regularShape(3, 1.38 * radius, 0.5);
    case 5:
        return regularShape(10, 1.4 * radius, 0, 0.5);
    default:
        QPainterPath circle;
        circle.addEllipse(QPointF(), radius, radius);
        return circle;
    }
}

double ringRadius(double radius) {
    return radius < smallestDetailedRadius ? radius + 1 : 1.45 * radius + 2.2;
}

double ringWidth(double radius) {
    return 0.3 * radius + 0.2;
}

} // namespace

double markerRadius(Index visiblePoints) {
    constexpr std::array<std::pair<Index, double>, 6> radii{
        {{60, 8}, {250, 6.5}, {700, 5}, {2000, 4}, {6000, 3}, {25'000, 2.2}}};
    for (const auto& [most, radius] : radii) {
        if (visiblePoints <= most) {
            return radius;
        }
    }
    return 1.5;
}

double markerReach(double radius) {
    return ringRadius(radius) + ringWidth(radius) + (radius < smallestDetailedRadius ? 0 : 3);
}

void paintMarker(QPainter& painter, QPointF centre, PointLook look, double radius, const Palette& palette) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(centre);
    painter.scale(palette.scale, palette.scale);
    painter.setOpacity(look.has(PointLook::Faded) ? 0.25 : 1);
    const bool detailed = radius >= smallestDetailedRadius;
    const QColor colour = palette.classColour(look.pointClass());

    if (look.has(PointLook::Selected)) {
        painter.setPen(detailed ? QPen(palette.colour(Ink::Text), 1, Qt::DotLine) : QPen(Qt::NoPen));
        painter.setBrush(palette.colour(Ink::Highlight));
        painter.drawEllipse(QPointF(), markerReach(radius) - 0.5, markerReach(radius) - 0.5);
    }
    if (look.has(PointLook::Mistaken)) {
        painter.setPen(QPen(palette.colour(Ink::Mistake), ringWidth(radius)));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(QPointF(), ringRadius(radius), ringRadius(radius));
    }

    QPen outline = detailed ? QPen(colour.darker(145), 1) : QPen(Qt::NoPen);
    if (look.has(PointLook::Hollow)) {
        outline = QPen(colour, 0.32 * radius);
    } else if (look.badge() == Badge::OnMargin) {
        outline = QPen(palette.colour(Ink::Text), 0.42 * radius);
    }
    outline.setJoinStyle(Qt::RoundJoin);
    painter.setPen(outline);
    painter.setBrush(look.has(PointLook::Hollow) ? palette.colour(Ink::Paper) : colour);
    painter.drawPath(shapeOfClass(look.pointClass(), radius));

    if (look.badge() == Badge::AtBound && detailed) {
        painter.setPen(QPen(palette.colour(Ink::Paper), 0.16 * radius));
        painter.setBrush(palette.colour(Ink::Text));
        painter.drawEllipse(QPointF(), 0.42 * radius, 0.42 * radius);
    }
    painter.restore();
}

} // namespace planelab
