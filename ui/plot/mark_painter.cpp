#include "ui/plot/mark_painter.h"

#include <QPainterPath>

#include <algorithm>
#include <cmath>

namespace planelab {
namespace {

QColor colourOf(const Paint& paint, const Palette& palette) {
    const Ink* ink = std::get_if<Ink>(&paint);
    return ink != nullptr ? palette.colour(*ink) : palette.classColour(std::get<ClassIndex>(paint));
}

Ink labelInk(const Stroke& stroke) {
    return std::holds_alternative<Ink>(stroke.paint) ? std::get<Ink>(stroke.paint) : Ink::Text;
}

template <typename Kind, typename... Kinds>
constexpr bool isOneOf = (std::is_same_v<Kind, Kinds> || ...);

template <typename Kind>
constexpr MarkPainter::Depth depthOf =
    isOneOf<Kind, RegionMark, FieldRegionMark, HeatMark> ? MarkPainter::Depth::Tints
    : isOneOf<Kind, ArrowMark, RingMark, LabelMark>      ? MarkPainter::Depth::OverPoints
                                                         : MarkPainter::Depth::UnderPoints;

} // namespace

QPen penFor(const Stroke& stroke, const Palette& palette) {
    if (stroke.width == 0) {
        return Qt::NoPen;
    }
    return {withOpacity(colourOf(stroke.paint, palette), stroke.opacity), stroke.width * palette.scale,
            stroke.style, Qt::FlatCap, Qt::BevelJoin};
}

void MarkPainter::paint(Depth depth) {
    // A tint's edge lies under a line, and smoothing it would double the cost of the fill.
    m_painter.setRenderHint(QPainter::Antialiasing, depth != Depth::Tints);
    for (const Mark& mark : m_picture.drawing.marks) {
        std::visit(
            [&]<typename Kind>(const Kind& kind) {
                if (depthOf<Kind> == depth) {
                    draw(kind);
                }
            },
            mark);
    }
}

QPolygonF MarkPainter::pixels(const Polyline& points) const {
    QPolygonF polygon;
    polygon.reserve(std::ssize(points));
    for (const Point2& point : points) {
        polygon << m_viewport.toPixel(point);
    }
    return polygon;
}

std::vector<QPolygonF> MarkPainter::visibleParts(const Polyline& curve) const {
    std::vector<QPolygonF> parts;
    bool joined = false;
    for (std::size_t i = 1; i < curve.size(); ++i) {
        const std::optional<Segment> part = clipSegment({curve[i - 1], curve[i]}, m_viewport.box);
        if (part && !joined) {
            parts.emplace_back() << m_viewport.toPixel(part->from);
        }
        if (part) {
            parts.back() << m_viewport.toPixel(part->to);
        }
        joined = part && m_viewport.box.contains(curve[i]);
    }
    return parts;
}

void MarkPainter::tint(const std::vector<Polyline>& outlines, const Paint& paint, double opacity) {
    QPainterPath path;
    for (const Polyline& outline : outlines) {
        path.addPolygon(pixels(clipPolygon(outline, m_viewport.box)));
        path.closeSubpath();
    }
    m_painter.fillPath(path, withOpacity(colourOf(paint, m_picture.palette), opacity));
}

void MarkPainter::strokeCurves(const std::vector<QPolygonF>& curves, const Stroke& stroke,
                               const QString& term) {
    const auto strokeAll = [&](const Stroke& with) {
        m_painter.setPen(penFor(with, m_picture.palette));
        for (const QPolygonF& curve : curves) {
            // Qt has a rasteriser for single lines, which is several times as fast as that for paths.
            if (curve.size() == 2) {
                m_painter.drawLine(curve[0], curve[1]);
            } else {
                m_painter.drawPolyline(curve);
            }
        }
    };
    if (!term.isEmpty() && term == m_picture.highlightedTerm) {
        strokeAll({Ink::Highlight, stroke.width + 8});
        strokeAll({stroke.paint, stroke.width + 1, stroke.style});
    } else {
        strokeAll(stroke);
    }
}

void MarkPainter::draw(const RegionMark& mark) {
    tint({clipRegion(mark.sides, m_viewport.box)}, mark.paint, mark.opacity);
}

void MarkPainter::draw(const FieldRegionMark& mark) {
    const Grid& grid = mark.field.grid;
    std::vector<Polyline> outlines = outlinesAbove(grid, *mark.field.values, mark.level);
    if (mark.below) {
        outlines.push_back(clipRegion({}, grid.box));
    }
    tint(outlines, mark.paint, mark.opacity);
}

void MarkPainter::draw(const HeatMark& mark) {
    const Grid& grid = mark.field.grid;
    const QRgb high = colourOf(mark.highPaint, m_picture.palette).rgb();
    const QRgb low = colourOf(mark.lowPaint.value_or(mark.highPaint), m_picture.palette).rgb();
    QImage image(static_cast<int>(grid.xCount), static_cast<int>(grid.yCount),
                 QImage::Format_ARGB32_Premultiplied);
    for (int row = 0; row < image.height(); ++row) {
        auto* const line = reinterpret_cast<QRgb*>(image.scanLine(row));
        for (int column = 0; column < image.width(); ++column) {
            const double value = (*mark.field.values)(column, grid.yCount - 1 - row);
            const double share = std::clamp((value - mark.low) / (mark.high - mark.low), 0.0, 1.0);
            const double strength = mark.lowPaint ? 2 * share - 1 : share;
            const QRgb colour = strength < 0 ? low : high;
            const int alpha = std::isnan(share) ? 0 : qRound(255 * mark.opacity * std::abs(strength));
            line[column] = qPremultiply(qRgba(qRed(colour), qGreen(colour), qBlue(colour), alpha));
        }
    }
    const QRectF whole(m_viewport.toPixel({grid.box.low.x(), grid.box.high.y()}),
                       m_viewport.toPixel({grid.box.high.x(), grid.box.low.y()}));
    const QRectF target = whole & m_viewport.area;
    // The nodes are the centres of the image's pixels.
    const double xScale = (image.width() - 1) / whole.width();
    const double yScale = (image.height() - 1) / whole.height();
    m_painter.setRenderHint(QPainter::SmoothPixmapTransform);
    m_painter.drawImage(target, image,
                        QRectF(0.5 + (target.left() - whole.left()) * xScale,
                               0.5 + (target.top() - whole.top()) * yScale, target.width() * xScale,
                               target.height() * yScale));
    m_painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
}

void MarkPainter::draw(const LineMark& mark) {
    if (const std::optional<Segment> part = clipLine(mark.line, m_viewport.box)) {
        const QPolygonF ends = pixels({part->from, part->to});
        strokeCurves({ends}, mark.stroke, mark.term);
        m_labels.addAlong(mark.label, labelInk(mark.stroke), ends);
        m_labels.avoidQuietly({ends[0], ends[1]});
    }
}

void MarkPainter::draw(const ContourMark& mark) {
    std::vector<QPolygonF> parts;
    for (const Polyline& curve : contours(mark.field.grid, *mark.field.values, mark.level)) {
        std::ranges::move(visibleParts(curve), std::back_inserter(parts));
    }
    strokeCurves(parts, mark.stroke, mark.term);
    if (!parts.empty()) {
        m_labels.addAlong(mark.label, labelInk(mark.stroke),
                          *std::ranges::max_element(parts, {}, &QPolygonF::size));
    }
}

void MarkPainter::draw(const SegmentsMark& mark) {
    std::vector<QPolygonF> parts;
    for (const Segment& segment : mark.segments) {
        std::ranges::move(visibleParts({segment.from, segment.to}), std::back_inserter(parts));
    }
    strokeCurves(parts, mark.stroke, mark.term);
    if (parts.size() == 1) {
        m_labels.avoid(QLineF(parts[0].front(), parts[0].back()));
    }
}

void MarkPainter::draw(const PathMark& mark) {
    Polyline curve = mark.points;
    if (mark.fillOpacity > 0 && !curve.empty()) {
        tint({curve}, mark.stroke.paint, mark.fillOpacity);
        curve.push_back(mark.points.front());
    }
    strokeCurves(visibleParts(curve), mark.stroke, mark.term);
}

void MarkPainter::draw(const ArrowMark& mark) {
    const std::optional<Segment> part = clipSegment(mark.segment, m_viewport.box);
    if (!part) {
        return;
    }
    const QLineF shaft(m_viewport.toPixel(part->from), m_viewport.toPixel(part->to));
    if (shaft.length() < 1) {
        return;
    }
    m_labels.avoid(shaft);
    const QPointF along = (shaft.p2() - shaft.p1()) / shaft.length();
    const QPointF across(-along.y(), along.x());
    // An arrow that leaves the plot has no head there, or it would seem to end at the border.
    const double fullHead = (3 * mark.stroke.width + 7) * m_picture.palette.scale;
    const double head = m_viewport.box.contains(mark.segment.to) ? std::min(fullHead, shaft.length()) : 0;
    const QPointF neck = shaft.p2() - head * along;
    strokeCurves({QPolygonF{shaft.p1(), neck + 0.2 * head * along}}, mark.stroke, mark.term);
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(penFor(mark.stroke, m_picture.palette).color());
    m_painter.drawPolygon(QPolygonF{shaft.p2(), neck + 0.42 * head * across, neck - 0.42 * head * across});
    m_labels.addAround(mark.label, labelInk(mark.stroke), shaft.p2() - along, 12 * m_picture.palette.scale,
                       along);
}

void MarkPainter::draw(const RingMark& mark) {
    if (!m_viewport.box.contains(mark.centre)) {
        return;
    }
    const Palette& palette = m_picture.palette;
    const QPointF centre = m_viewport.toPixel(mark.centre);
    const double radius = mark.radius * palette.scale;
    m_painter.setBrush(Qt::NoBrush);
    if (!mark.term.isEmpty() && mark.term == m_picture.highlightedTerm) {
        m_painter.setPen(penFor({Ink::Highlight, mark.stroke.width + 8}, palette));
        m_painter.drawEllipse(centre, radius, radius);
    }
    if (mark.filled) {
        m_painter.setBrush(withOpacity(colourOf(mark.stroke.paint, palette), mark.stroke.opacity));
    }
    m_painter.setPen(penFor(mark.filled ? Stroke{Ink::Paper, 1.5} : mark.stroke, palette));
    m_painter.drawEllipse(centre, radius, radius);
    m_labels.addAround(mark.label, labelInk(mark.stroke), centre, radius + 6 * palette.scale);
}

void MarkPainter::draw(const LabelMark& mark) {
    const QPointF centre = m_viewport.toPixel(mark.position);
    if (mark.quiet) {
        m_labels.addQuietly(mark.label, mark.ink, centre, 15 * m_picture.palette.scale);
    } else {
        m_labels.addAround(mark.label, mark.ink, centre, 13 * m_picture.palette.scale);
    }
}

} // namespace planelab
