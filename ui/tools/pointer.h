#pragma once

#include "core/geometry/hyperplane.h"
#include "ui/document/scene.h"
#include "ui/plot/viewport.h"

namespace planelab {

/// Where the mouse or a finger is on the plane.
struct Pointer {
    QPointF pixel;
    Viewport viewport;

    Point2 position() const { return viewport.toData(pixel); }

    double pixelsTo(const Point2& place) const;

    /// Infinite if w = 0.
    double pixelsTo(const Hyperplane& line) const;

    /// The nearest crossing of the grid, or else as few decimals as a pixel can tell apart,
    /// so that a class can do the arithmetic by hand.
    Point2 tidied(const Point2& point, bool snap) const;

    /// The row of the nearest point within `radius` pixels.
    std::optional<Index> nearestRow(const Scene& scene, double radius) const;

    /// The ids of all the points within `radius` pixels, ascending.
    std::vector<PointId> idsWithin(const Scene& scene, double radius) const;
};

/// The ids of the points in a box, ascending.
std::vector<PointId> idsInBox(const Scene& scene, const Box& box);

/// The box after zooming in by `factor` about `fixed`. It stays within what doubles can draw.
Box zoomed(const Box& box, const Point2& fixed, double factor);

} // namespace planelab
