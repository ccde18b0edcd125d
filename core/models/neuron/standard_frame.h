#pragma once

#include "core/geometry/hyperplane.h"

namespace planelab {

/// Coordinates u = (x − centre) / scale, and the same plane written in either.
struct StandardFrame {
    Vector centre;
    Vector scale;

    /// Each column gets mean 0 and variance 1. A constant one becomes zero.
    static StandardFrame of(const Matrix& x);

    static StandardFrame identity(Index columns) { return {Vector::Zero(columns), Vector::Ones(columns)}; }

    Matrix standardised(const Matrix& x) const {
        return (x.rowwise() - centre.transpose()).array().rowwise() / scale.transpose().array();
    }

    Hyperplane standardised(const Hyperplane& plane) const {
        return {plane.w.cwiseProduct(scale), plane.valueAt(centre)};
    }

    Hyperplane original(const Hyperplane& plane) const {
        const Vector w = plane.w.cwiseQuotient(scale);
        return {w, plane.b - w.dot(centre)};
    }
};

} // namespace planelab
