#pragma once

#include "core/evaluation/accuracy_map.h"

namespace planelab {

struct TuningOptions {
    int folds = 5;
    std::vector<std::string> fixed; ///< The keys of parameters that keep the request's values.
    Progress progress;
};

struct Tuning {
    Parameters parameters;         ///< Complete: the request's, with the best values found.
    std::vector<std::string> keys; ///< What was varied. Empty if the model has nothing to tune.
    /// The best cross-validated accuracy. It flatters, since the same folds chose the parameters.
    double accuracy = 0;
};

/// Maps the first two tunable parameters. Each further one is then varied in turn, with a whole map for
/// each of its values, and changes only for a gain. The cost is thus a sum over them, not a product.
Result<Tuning> tune(const Model& model, const FitRequest& request, const TuningOptions& options = {});

struct NestedTuning {
    Tuning tuning;          ///< On all the points.
    CrossValidation nested; ///< Each fold is scored with parameters that were tuned without it.
};

Result<NestedTuning> tuneNested(const Model& model, const FitRequest& request,
                                const TuningOptions& options = {});

} // namespace planelab
