#pragma once

#include "core/data/problem.h"
#include "core/geometry/grid.h"
#include "core/geometry/hyperplane.h"

#include <memory>

namespace planelab {

/// A plane as the command line and the exports report it, in the data's own units.
struct PlaneReport {
    Hyperplane plane;     ///< With a kernel, w has one coefficient a point.
    double objective = 0; ///< The loss or the primal objective.
    Vector alpha;         ///< The multipliers, if the model has any.
};

/// A model's state at one moment of training. It never changes, so any thread may read it.
/// Each model's subclass also carries the arithmetic of the step that led to it.
class Classifier {
public:
    virtual ~Classifier() = default;

    /// One a row of `x`: zero on the boundary, and above zero on its positive side.
    virtual Vector scores(const Matrix& x) const = 0;

    /// True for the positive class.
    virtual Mask predict(const Matrix& x) const { return scores(x).array() >= 0; }

    /// The points that the model itself counts as wrong.
    virtual Mask mistakes(const Problem& problem) const { return predict(problem.x) != problem.positive; }

    /// How strongly the positive class claims each point. Of several one-against-rest models, the highest
    /// wins.
    virtual Vector claims(const Matrix& x) const { return scores(x); }

    virtual std::vector<PlaneReport> planes() const = 0;

    /// True if the boundary is not made of straight lines, so that it is drawn from surfaces().
    virtual bool curved() const { return false; }

    /// Functions of two features, sampled on a grid: scores() first, then any that the model adds.
    virtual std::vector<Matrix> surfaces(const Grid& grid) const {
        return {scores(grid.nodes()).reshaped(grid.xCount, grid.yCount)};
    }
};

using ClassifierPtr = std::shared_ptr<const Classifier>;

} // namespace planelab
