#include "ui/plot/picture_painter.h"

#include "ui/plot/captions.h"
#include "ui/plot/mark_painter.h"

#include <QThreadPool>

#include <future>

namespace planelab {
namespace {

/// Among more points than this, a label covers some wherever it goes.
constexpr Index mostAvoidedPoints = 300;

std::future<void> onPool(std::function<void()> work) {
    const auto task = std::make_shared<std::packaged_task<void()>>(std::move(work));
    std::future<void> done = task->get_future();
    QThreadPool::globalInstance()->start([task] { (*task)(); });
    return done;
}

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
    const double ratio = canvas.medium() == Canvas::Medium::Vectors ? 0 : canvas.pixelRatio();
    const std::future<void> points =
        onPool([&] { m_points.prepare({picture.points, viewport, picture.palette, ratio}); });
    m_axes.paint(canvas, picture, frame, viewport);

    QPainter& painter = canvas.painter();
    painter.save();
    painter.setClipRect(viewport.area.toRect().adjusted(0, 1, 0, 1), Qt::IntersectClip);
    LabelPlacer labels(viewport.area, picture.palette);
    // From any other thread, Qt hands each few dozen rows of a line to its pool and waits for them, which can
    // triple the time. The painter is only lent: this thread does nothing meanwhile.
    onPool([&] {
        MarkPainter marks(painter, picture, viewport, labels);
        marks.paint(MarkPainter::Depth::Tints);
        // A crowd of points would bury the lines, which matter more.
        const bool crowded = picture.points.data && picture.points.data->size() > mostAvoidedPoints;
        if (!crowded) {
            marks.paint(MarkPainter::Depth::UnderPoints);
        }
        points.wait();
        m_points.paint(painter);
        if (crowded) {
            marks.paint(MarkPainter::Depth::UnderPoints);
        }
        marks.paint(MarkPainter::Depth::OverPoints);
    }).wait();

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
