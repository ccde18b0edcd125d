#pragma once

#include "core/geometry/hyperplane.h"
#include "core/result.h"

#include <optional>
#include <stop_token>

namespace planelab {

/// A verdict with its proof.
struct Separability {
    std::optional<Hyperplane> separator; ///< Each class lies strictly on its own side of it.
    Vector sharedPoint;                  ///< Without a separator: a point in both classes' convex hulls.

    bool separable() const { return separator.has_value(); }
};

/// Decides by linear programming whether a hyperplane separates two classes, neither of them empty.
/// Hulls that only touch are not separable; a gap below 10⁻¹³ of the data's range counts as touching.
/// Fails only if it is cancelled.
Result<Separability> decideSeparability(const Matrix& x, const Mask& positive,
                                        const std::stop_token& stop = {});

} // namespace planelab
