#pragma once

#include "core/data/dataset.h"

namespace planelab {

/// Entry (i, j) counts the points of class i that were predicted as class j.
struct Confusion {
    Eigen::MatrixX<Index> counts;

    Index total() const { return counts.sum(); }
    Index correct() const { return counts.trace(); }

    /// NaN without points.
    double accuracy() const { return static_cast<double>(correct()) / static_cast<double>(total()); }
};

/// Positive points are class 0, and the others class 1.
std::vector<ClassIndex> classesOf(const Mask& positive);

Confusion confusionOf(std::span<const ClassIndex> actual, std::span<const ClassIndex> predicted,
                      Index classCount);

/// The positive class comes first.
Confusion confusionOf(const Mask& actual, const Mask& predicted);

} // namespace planelab
