#pragma once

#include "core/linear_algebra.h"

namespace planelab {

/// wᵀx + b = 0. Never slope and intercept: vertical lines and w = 0 both occur.
struct Hyperplane {
    Vector w;
    double b = 0;

    /// With w = 0 there is no plane. Solvers report that as exact zeros.
    bool vanished() const { return (w.array() == 0).all(); }

    double valueAt(const Vector& point) const { return w.dot(point) + b; }
    Vector values(const Matrix& points) const { return (points * w).array() + b; }

    /// The nearest point of the plane, which must not have vanished.
    Vector foot(const Vector& point) const { return point - w * (valueAt(point) / w.squaredNorm()); }

    bool operator==(const Hyperplane& other) const {
        return b == other.b && w.size() == other.w.size() && w == other.w;
    }
};

} // namespace planelab
