#pragma once

#include "ui/plot/drawing.h"

namespace planelab {

struct PointCloud {
    std::shared_ptr<const Dataset> data; ///< Null for no points.
    Index xColumn = 0;
    Index yColumn = 1;
    /// One a row; null to go by class alone. Reusing the pointers lets the plot reuse its pixels.
    std::shared_ptr<const std::vector<PointLook>> looks;

    bool operator==(const PointCloud&) const = default;
};

struct AxesStyle {
    bool visible = true;
    bool equalScale = true; ///< Shows more than the box on one axis, so that right angles look right.
    bool wholeX = false;    ///< Ticks at whole numbers only.
    bool wholeY = false;
    QString xTitle; ///< Plain text.
    QString yTitle;
};

/// One whole plot, as a value: the plane, a chart, or any other two-dimensional view.
struct Picture {
    Box box;
    AxesStyle axes;
    Palette palette;
    PointCloud points;
    Drawing drawing;
    QString highlightedTerm;
};

} // namespace planelab
