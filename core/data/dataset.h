#pragma once

#include "core/linear_algebra.h"

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace planelab {

/// Stays with a point through every edit.
using PointId = std::uint32_t;

/// A position in Dataset::classNames.
using ClassIndex = std::uint16_t;

/// Labelled points as the user has them: any number of features and of classes.
struct Dataset {
    Matrix values;                   ///< One row a point. NaN is a missing value.
    std::vector<ClassIndex> classes; ///< One a row.
    std::vector<PointId> ids;        ///< One a row, ascending.
    std::vector<std::string> featureNames;
    std::vector<std::string> classNames;
    std::string labelName;

    Index size() const { return values.rows(); }
    std::optional<Index> rowOf(PointId id) const;
    std::vector<Index> classSizes() const;

    /// Adds rows of one class, with new ids.
    void append(const Matrix& rows, ClassIndex pointClass);

    /// A copy with these rows alone, which must be ascending.
    Dataset subset(std::span<const Index> rows) const;

    /// Missing values equal each other.
    bool operator==(const Dataset& other) const;
};

/// Ids count from 0, the features are x1, x2, …, and the classes are "1" (index 0) and "0" (index 1).
Dataset makeDataset(Matrix values, std::vector<ClassIndex> classes);

} // namespace planelab
