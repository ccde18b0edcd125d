#include "ui/plot/picture_painter.h"

#include "ui/plot/captions.h"
#include "ui/plot/mark_painter.h"

namespace planelab {
namespace {

/// Among more points than this, a label covers some wherever it goes.
constexpr Index mostAvoidedPoints = 300;

void keepLabelsOffPoints(LabelPlacer& labels, const Picture& picture, const Viewport& viewport) {
    const PointCloud& cloud = picture.points;
    if (!cloud.data || cloud.data->size() > mostAvoidedPoints) {
        return;
    }
    const QPointF reach = QPointF(11, 11) * picture.palette.scale;
    for (const auto row : cloud.data->values.rowwise()) {
        const QPointF centre = viewport.toPixel({row[cloud.xColumn], row[cloud.yColumn]});
        if (viewport.area.contains(centre) && !std::isnan(centre.x() + centre.y())) {
            labels.avoid(QRectF(centre - reach, centre + reach));
        }
    }
}

} // namespace

void PicturePainter::paint(Canvas& canvas, const Picture& picture, QRect frame) {
    const Viewport viewport = layOutAxes(picture, frame);
    m_axes.paint(canvas, picture, frame, viewport);

    QPainter& painter = canvas.painter();
    painter.save();
    painter.setClipRect(viewport.area.toRect().adjusted(0, 1, 0, 1), Qt::IntersectClip);
    LabelPlacer labels(viewport.area, picture.palette);
    MarkPainter marks(painter, picture, viewport, labels);
    marks.paint(MarkPainter::Depth::Tints);
    // A crowd of points would bury the lines, which matter more.
    const bool crowded = picture.points.data && picture.points.data->size() > mostAvoidedPoints;
    if (crowded) {
        m_points.paint(canvas, picture.points, viewport, picture.palette);
    }
    marks.paint(MarkPainter::Depth::UnderPoints);
    if (!crowded) {
        m_points.paint(canvas, picture.points, viewport, picture.palette);
    }
    marks.paint(MarkPainter::Depth::OverPoints);

    // The legend and the notice heed the points alone, so that they stay still while lines move.
    LabelPlacer taken(viewport.area, picture.palette);
    keepLabelsOffPoints(taken, picture, viewport);
    const QRectF legend = paintLegend(painter, viewport.area, picture.drawing.legend, picture.palette, taken);
    taken.avoid(legend, 10);
    labels.avoid(legend, 10);
    labels.avoid(paintNotice(painter, viewport.area, picture.drawing.notice, picture.palette, taken), 10);
    keepLabelsOffPoints(labels, picture, viewport);
    labels.paint(painter);
    painter.restore();
}

} // namespace planelab
