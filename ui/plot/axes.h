#pragma once

#include "ui/plot/canvas.h"
#include "ui/plot/picture.h"
#include "ui/plot/viewport.h"

namespace planelab {

/// Where the plane goes when the picture, with its axes, fills `frame`.
Viewport layOutAxes(const Picture& picture, QRect frame);

/// Paints the grid, the ticks and the titles, through QCustomPlot.
class AxesPainter {
public:
    AxesPainter();
    ~AxesPainter();

    void paint(Canvas& canvas, const Picture& picture, QRect frame, const Viewport& viewport);

private:
    class Plot;
    std::unique_ptr<Plot> m_plot;
};

} // namespace planelab
