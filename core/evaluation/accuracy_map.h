#pragma once

#include "core/evaluation/cross_validation.h"

namespace planelab {

struct MapCell {
    Index i = 0;
    Index j = 0;

    bool operator==(const MapCell&) const = default;
};

/// Cross-validated accuracy for each cell of a sweep. While it fills in, cells hold the folds done so far.
struct AccuracyMap {
    Sweep sweep;
    Eigen::ArrayXXd correct; ///< NaN where a fit failed.
    Eigen::ArrayXXd tested;

    /// NaN for a cell that has no result yet, or in which a fit failed.
    Eigen::ArrayXXd accuracy() const { return correct / tested; }

    /// The most accurate cell; of several, the nearest to the model's defaults. Empty if none has a result.
    std::optional<MapCell> best(const Model& model) const;
};

/// As Progress, with the map so far.
using MapProgress = std::function<void(double share, const AccuracyMap& map)>;

/// The parameters that tuning would vary under these settings, in the table's order.
std::vector<const ParameterSpec*> tunableParameters(const Model& model, const Parameters& parameters);

/// The same, each with the values to try on the request's problem.
std::vector<SweepAxis> tunableAxes(const Model& model, const FitRequest& request);

/// The first two axes, which the map is drawn over. Its first key is empty if there are none.
Sweep sweepOf(std::span<const SweepAxis> axes);

/// Every cell uses the same folds. Fails if no cell can be fitted.
Result<AccuracyMap> mapAccuracy(const Model& model, const FitRequest& request, const Sweep& sweep,
                                int foldCount, const MapProgress& progress = {});

} // namespace planelab
