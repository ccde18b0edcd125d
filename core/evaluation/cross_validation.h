#pragma once

#include "core/evaluation/confusion.h"
#include "core/evaluation/folds.h"
#include "core/training/model.h"

namespace planelab {

/// Takes the share of the work that is done. It is called from any thread, but by one at a time.
using Progress = std::function<void(double share)>;

struct CrossValidation {
    std::vector<Confusion> folds;

    /// Over all the points, each of which was held out once.
    Confusion pooled() const;
    double accuracy() const { return pooled().accuracy(); }
};

/// Scores each fold with `score`, in parallel.
Result<CrossValidation> scoreFolds(const Folds& folds, const std::stop_token& stop, const Progress& progress,
                                   const std::function<Result<Confusion>(Index fold)>& score);

/// Settings that suit other points than those they were made for: those that name points are reset.
Parameters forOtherPoints(const Model& model, Parameters parameters);

/// The request, for a part of its problem.
FitRequest requestForPart(const Model& model, const FitRequest& whole, Problem part);

/// Fits, and counts the predictions for `heldOut`.
Result<Confusion> testOn(const Model& model, const FitRequest& request, const Problem& heldOut);

/// Stratified k-fold, dealt by the request's seed.
Result<CrossValidation> crossValidate(const Model& model, const FitRequest& request, int foldCount,
                                      const Progress& progress = {});

} // namespace planelab
