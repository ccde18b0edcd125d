#pragma once

#include "core/linear_algebra.h"

namespace planelab {

/// An upright rectangle of the plane.
struct Box {
    Point2 low{-5, -5};
    Point2 high{5, 5};

    Point2 centre() const { return (low + high) / 2; }
    Point2 extent() const { return high - low; }
    bool contains(const Point2& point) const {
        return (point.array() >= low.array()).all() && (point.array() <= high.array()).all();
    }
    bool operator==(const Box&) const = default;
};

/// Evenly spaced nodes over a box, corners included. Values on it are a matrix whose entry (i, j)
/// belongs to the node (xs[i], ys[j]).
struct Grid {
    Box box;
    Index xCount = 2;
    Index yCount = 2;

    Vector xs() const { return Vector::LinSpaced(xCount, box.low.x(), box.high.x()); }
    Vector ys() const { return Vector::LinSpaced(yCount, box.low.y(), box.high.y()); }

    /// One row a node, in the order of `values.reshaped()`.
    Matrix nodes() const {
        Matrix points(xCount * yCount, 2);
        points.col(0) = xs().replicate(yCount, 1);
        points.col(1) = ys().transpose().replicate(xCount, 1).reshaped();
        return points;
    }

    bool operator==(const Grid&) const = default;
};

} // namespace planelab
