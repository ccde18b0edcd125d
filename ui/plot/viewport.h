#pragma once

#include "core/geometry/grid.h"

#include <QRectF>

namespace planelab {

/// Which part of the plane lies on which pixels.
struct Viewport {
    QRectF area{0, 0, 1, 1};
    Box box;
    Point2 gridStep{1, 1};

    Point2 unitsPerPixel() const { return box.extent().cwiseQuotient(Point2(area.width(), area.height())); }

    QPointF toPixel(const Point2& point) const {
        const Point2 offset = (point - box.low).cwiseQuotient(unitsPerPixel());
        return {area.left() + offset.x(), area.bottom() - offset.y()};
    }

    Point2 toData(QPointF pixel) const {
        return box.low +
               Point2(pixel.x() - area.left(), area.bottom() - pixel.y()).cwiseProduct(unitsPerPixel());
    }

    bool operator==(const Viewport&) const = default;
};

} // namespace planelab
