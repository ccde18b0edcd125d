#pragma once

#include "ui/models/moment.h"
#include "ui/plot/picture_painter.h"

#include <QImage>

namespace planelab {

/// The scene's models at its playhead, trained on this thread, as a figure of this size shows them.
std::vector<Moment> figureMoments(const Scene& scene, QSize size, const Palette& palette);

/// Paints moments side by side, as the window does but with painters of its own.
class FigurePainter {
public:
    void paint(Canvas& canvas, QRect frame, std::span<const Moment> moments);

private:
    std::array<PicturePainter, 2> m_painters;
};

QImage figureImage(std::span<const Moment> moments, QSize size);

} // namespace planelab
