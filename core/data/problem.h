#pragma once

#include "core/data/dataset.h"
#include "core/data/random.h"

namespace planelab {

/// What a model trains on: two classes, with finite values only.
struct Problem {
    Matrix x;
    Mask positive;
    std::vector<Index> rows; ///< Each point's row in the dataset, ascending. Users count rows from 1.

    Index size() const { return x.rows(); }
    Index dimension() const { return x.cols(); }
    bool hasBothClasses() const { return positive.any() && !positive.all(); }

    /// A copy with these points alone, which must be ascending.
    Problem subset(std::span<const Index> points) const;
};

/// Which two-class problem to make of a dataset.
struct Task {
    std::vector<Index> features{0, 1};
    ClassIndex positive = 0;
    std::optional<ClassIndex> negative; ///< Empty for all the other classes.
    double heldOutShare = 0;            ///< The part of each class that training never sees.

    bool involves(ClassIndex pointClass) const {
        return !negative || pointClass == positive || pointClass == *negative;
    }

    bool operator==(const Task&) const = default;
};

struct Split {
    Problem training;
    Problem heldOut;
};

/// Leaves out the rows of other classes, and those with a missing value in a feature in use.
/// Which points are held out depends on the seed and their ids, so an edit does not reshuffle them.
Split splitDataset(const Dataset& data, const Task& task, Seed seed);

} // namespace planelab
