#pragma once

#include "core/geometry/grid.h"

namespace planelab {

enum class KernelKind {
    Linear,     ///< xᵀz
    Rbf,        ///< exp(−γ‖x − z‖²)
    Polynomial, ///< (γxᵀz + 1)^degree
};

struct Kernel {
    KernelKind kind = KernelKind::Linear;
    double gamma = 1;
    int degree = 3;

    bool curved() const { return kind != KernelKind::Linear; }

    /// K(x, point) for each row x.
    Vector column(const Matrix& rows, const Vector& point) const;

    /// K(x, x) for each row x.
    Vector diagonal(const Matrix& rows) const;

    /// Σⱼ weightsⱼ K(x, centreⱼ) for each row x.
    Vector sum(const Matrix& rows, const Matrix& centres, const Vector& weights) const;
    Matrix sum(const Grid& grid, const Matrix& centres, const Vector& weights) const;

    bool operator==(const Kernel&) const = default;
};

/// The default γ: 1 / (the sum of the features' variances), or 1 if all the points coincide.
double automaticGamma(const Matrix& points);

} // namespace planelab
