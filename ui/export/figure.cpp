#include "ui/export/figure.h"

#include "ui/document/edits.h"
#include "ui/models/plane_picture.h"
#include "ui/models/presenter.h"
#include "ui/style/fonts.h"
#include "ui/style/wording.h"

namespace planelab {
namespace {

/// Compared models have their names above them, and their figures beneath.
QMargins figureCaptionRoom(const Scene& scene, const Palette& palette) {
    return scene.comparedModel ? QMargins(0, 30, 0, 92) * palette.scale : QMargins();
}

QRect figureColumn(QRect frame, const Scene& scene, Side side) {
    const int width = frame.width() / (scene.comparedModel ? 2 : 1);
    return {frame.left() + static_cast<int>(side) * width, frame.top(), width, frame.height()};
}

} // namespace

FigureView FigureView::of(Scene scene, QSize size, const Palette& palette) {
    if (!scene.view.box) {
        scene.view.box = boxAroundPoints(scene);
    }
    const QRect plot = figureColumn({{}, size}, scene, Side::Main) - figureCaptionRoom(scene, palette);
    const Box visible = layOutAxes(emptyPlane(scene, palette), plot).box;
    return {std::move(scene), visible, palette};
}

std::vector<RunPtr> FigureView::train(bool withSteps, const std::stop_token& stop) const {
    std::vector<RunPtr> runs;
    for (const Side side : bothSides) {
        if (scene.modelOn(side)) {
            const RunPtr run = planelab::train(TrainingInputs::of(scene, side), {}, stop);
            runs.push_back(withSteps ? withTrace(run, stop) : run);
        }
    }
    return runs;
}

std::vector<Moment> FigureView::moments(std::span<const RunPtr> runs, const Playhead& playhead,
                                        const std::stop_token& stop) const {
    std::vector<Moment> all(runs.size());
    for (std::size_t side = 0; side < runs.size(); ++side) {
        all[side] = Moment::of(scene, bothSides[side], makeFrame({runs[side], playhead, visible}, stop),
                               visible, palette);
    }
    return all;
}

std::vector<Moment> FigureView::stillMoments(const std::stop_token& stop) const {
    const Playhead& playhead = scene.view.playhead;
    std::vector<Moment> all = moments(train(playhead.step.has_value(), stop), playhead, stop);
    if (const Study study = openStudy(scene); study != nullptr && !all.empty() && all.front().hasResult()) {
        all.front().study = study(all.front().run(), stop);
    }
    return all;
}

void FigurePainter::paint(Canvas& canvas, QRect frame, std::span<const Moment> moments) {
    QPainter& painter = canvas.painter();
    painter.fillRect(frame, moments.front().palette.colour(Ink::Paper));
    for (const Moment& moment : moments) {
        const QRect column = figureColumn(frame, moment.scene, moment.side);
        const QRect plot = column - figureCaptionRoom(moment.scene, moment.palette);
        Picture picture = planePicture(moment);
        picture.points.looks =
            std::make_shared<const std::vector<PointLook>>(pointLooks(moment, picture.drawing));
        m_painters[static_cast<std::size_t>(moment.side)].paint(canvas, picture, plot);
        if (moment.scene.comparedModel) {
            painter.setPen(moment.palette.colour(Ink::Text));
            painter.setFont(textFont(18 * moment.palette.scale, QFont::Bold));
            painter.drawText(QRect(column.topLeft(), plot.topRight()), Qt::AlignHCenter | Qt::AlignBottom,
                             translated(moment.run().inputs.model->title()));
            painter.setFont(textFont(15 * moment.palette.scale));
            painter.drawText(QRect(plot.bottomLeft(), column.bottomRight()), Qt::AlignHCenter,
                             comparisonFigures(moment).join('\n'));
        }
    }
}

} // namespace planelab
