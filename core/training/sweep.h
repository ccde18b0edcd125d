#pragma once

#include "core/linear_algebra.h"
#include "core/training/parameters.h"

namespace planelab {

struct SweepAxis {
    std::string key; ///< Empty for an axis that varies nothing, and has no values.
    std::vector<double> values;

    Index size() const { return key.empty() ? 1 : std::ssize(values); }
    bool operator==(const SweepAxis&) const = default;
};

/// Every pairing of the values of up to two parameters. Cell (i, j) has first.values[i] and second.values[j].
struct Sweep {
    SweepAxis first;
    SweepAxis second;

    Index size() const { return first.size() * second.size(); }

    /// `base`, with the values of one cell.
    Parameters at(Parameters base, Index i, Index j) const {
        if (!first.key.empty()) {
            base.set(first.key, first.values[i]);
        }
        if (!second.key.empty()) {
            base.set(second.key, second.values[j]);
        }
        return base;
    }

    bool operator==(const Sweep&) const = default;
};

/// Takes the predictions of the model that was fitted with cell (i, j), or why it could not be fitted.
using SweepReport = std::function<void(Index i, Index j, const Result<Mask>& predicted)>;

} // namespace planelab
