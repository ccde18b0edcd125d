#pragma once

#include "ui/plot/label_placer.h"
#include "ui/plot/picture.h"
#include "ui/plot/viewport.h"

namespace planelab {

QPen penFor(const Stroke& stroke, const Palette& palette);

/// Paints the marks of a drawing. Geometry is clipped before it is painted, because SVG loses the clip.
class MarkPainter {
public:
    enum class Depth { Tints, UnderPoints, OverPoints };

    MarkPainter(QPainter& painter, const Picture& picture, const Viewport& viewport, LabelPlacer& labels)
        : m_painter(painter), m_picture(picture), m_viewport(viewport), m_labels(labels) {}

    void paint(Depth depth);

private:
    void draw(const RegionMark& mark);
    void draw(const FieldRegionMark& mark);
    void draw(const HeatMark& mark);
    void draw(const LineMark& mark);
    void draw(const ContourMark& mark);
    void draw(const SegmentsMark& mark);
    void draw(const PathMark& mark);
    void draw(const ArrowMark& mark);
    void draw(const RingMark& mark);
    void draw(const LabelMark& mark);

    QPolygonF pixels(const Polyline& points) const;
    std::vector<QPolygonF> visibleParts(const Polyline& curve) const;
    void tint(const std::vector<Polyline>& outlines, const Paint& paint, double opacity);
    void strokeCurves(const std::vector<QPolygonF>& curves, const Stroke& stroke, const QString& term);

    QPainter& m_painter;
    const Picture& m_picture;
    const Viewport& m_viewport;
    LabelPlacer& m_labels;
};

} // namespace planelab
