#include "ui/export/figure.h"

#include "ui/document/edits.h"
#include "ui/models/plane_picture.h"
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

std::vector<Moment> figureMoments(const Scene& scene, QSize size, const Palette& palette) {
    Scene framed = scene;
    framed.view.box = scene.view.box.value_or(boxAroundPoints(scene));
    const QRect plot = figureColumn({{}, size}, scene, Side::Main) - figureCaptionRoom(scene, palette);
    const Box visible = layOutAxes(emptyPlane(framed, palette), plot).box;
    std::vector<Moment> moments;
    for (const Side side : bothSides) {
        if (scene.modelOn(side)) {
            const RunPtr run = train(TrainingInputs::of(scene, side));
            const Playhead& playhead = scene.view.playhead;
            moments.push_back(Moment::of(framed, side,
                                         makeFrame({playhead.step ? withTrace(run) : run, playhead, visible}),
                                         visible, palette));
        }
    }
    return moments;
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

QImage figureImage(std::span<const Moment> moments, QSize size) {
    QImage image(size, QImage::Format_RGB32);
    {
        Canvas canvas(&image);
        FigurePainter().paint(canvas, image.rect(), moments);
    }
    return image;
}

} // namespace planelab
