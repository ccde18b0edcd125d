#pragma once

#include "ui/plot/axes.h"
#include "ui/plot/point_layer.h"

namespace planelab {

/// Paints pictures, on the screen and in exports alike. Keep one for a run of similar pictures,
/// since it holds their sprites. For the GUI thread only.
class PicturePainter {
public:
    /// The caller paints the paper.
    void paint(Canvas& canvas, const Picture& picture, QRect frame);

private:
    AxesPainter m_axes;
    PointLayer m_points;
};

} // namespace planelab
