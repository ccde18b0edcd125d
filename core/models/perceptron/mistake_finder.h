#pragma once

#include "core/data/problem.h"
#include "core/geometry/hyperplane.h"
#include "core/models/perceptron/convention.h"

#include <memory>

namespace planelab {

struct MistakeTally {
    Index count = 0; ///< |M|.
    double loss = 0; ///< Σ |wᵀx + b| over M.
};

/// Finds a plane's mistakes without visiting every point. Neighbours of one class share a bounding box,
/// and only the boxes that the plane cuts are opened.
class MistakeFinder {
public:
    MistakeFinder(std::shared_ptr<const Problem> problem, Convention convention);

    const Problem& problem() const { return *m_problem; }
    const std::shared_ptr<const Problem>& sharedProblem() const { return m_problem; }
    Convention convention() const { return m_convention; }

    MistakeTally tally(const Hyperplane& plane) const;

    /// M, in no particular order.
    std::vector<Index> list(const Hyperplane& plane) const;

    bool misclassifies(const Hyperplane& plane, Index point) const;

    /// The first mistake at or after `point`, wrapping round. There must be one.
    Index firstFrom(const Hyperplane& plane, Index point) const;

    /// A uniform draw from M, which must not be empty.
    Index draw(const Hyperplane& plane, Random& random) const;

private:
    struct Cell {
        Index first = 0;
        Index size = 0;
        double sign = 1; ///< y, as ±1.
    };

    bool misclassifies(const Hyperplane& plane, Index point, double bound) const;
    MistakeTally scan(const Hyperplane& plane, std::vector<Index>* found) const;
    MistakeTally open(const Cell& cell, const Hyperplane& plane, double bound,
                      std::vector<Index>* found) const;

    std::shared_ptr<const Problem> m_problem;
    Convention m_convention;
    Vector m_reach;             ///< The largest |x| of each feature.
    std::vector<Index> m_order; ///< The points, cell by cell.
    Matrix m_sorted;            ///< yx, in that order.
    std::vector<Cell> m_cells;
    Matrix m_centres; ///< One column a cell, like the next two.
    Matrix m_radii;
    Matrix m_sums;
};

} // namespace planelab
