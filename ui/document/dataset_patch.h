#pragma once

#include "core/data/dataset.h"

namespace planelab {

/// The rows in which two datasets differ, so that undo need not keep a million points for each click.
class DatasetPatch {
public:
    /// Empty where keeping both datasets whole costs little more.
    static std::optional<DatasetPatch> between(const Dataset& before, const Dataset& after);

    Dataset appliedTo(const Dataset& before) const { return exchange(before, m_removed, m_added); }
    Dataset revertedFrom(const Dataset& after) const { return exchange(after, m_added, m_removed); }

private:
    static Dataset exchange(const Dataset& data, const Dataset& leaving, const Dataset& entering);

    Dataset m_removed;
    Dataset m_added;
};

} // namespace planelab
