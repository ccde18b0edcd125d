#pragma once

#include "core/data/problem.h"
#include "core/result.h"

namespace planelab {

/// Points dealt into folds, so that each class, and the whole, is spread as evenly as it can be.
class Folds {
public:
    /// Fails unless every fold has a point to test, and leaves two classes to train on.
    static Result<Folds> stratified(std::span<const ClassIndex> classes, int count, Seed seed);

    int count() const { return m_count; }

    /// Both are ascending.
    std::vector<Index> inside(Index fold) const { return pointsWhere(fold, true); }
    std::vector<Index> outside(Index fold) const { return pointsWhere(fold, false); }

    /// The fold is held out.
    Split split(const Problem& problem, Index fold) const;

private:
    std::vector<Index> pointsWhere(Index fold, bool member) const;

    std::vector<int> m_foldOfPoint;
    int m_count = 0;
};

} // namespace planelab
