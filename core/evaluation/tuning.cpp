#include "core/evaluation/tuning.h"

#include <algorithm>

namespace planelab {
namespace {

/// Reports one of `count` equal stages as a part of the whole.
Progress stageOf(const Progress& whole, Index stage, Index count) {
    return [&whole, stage, count](double share) {
        if (whole) {
            whole((static_cast<double>(stage) + share) / static_cast<double>(count));
        }
    };
}

Result<Tuning> bestOfMap(const Model& model, const FitRequest& request, const Sweep& sweep, int folds,
                         const Progress& progress) {
    return mapAccuracy(model, request, sweep, folds,
                       [&](double share, const AccuracyMap&) { progress(share); })
        .map([&](const AccuracyMap& map) {
            const auto [i, j] = *map.best(model);
            return Tuning{.parameters = sweep.at(request.parameters, i, j), .accuracy = map.accuracy()(i, j)};
        });
}

/// From the middle outwards, so that of equally good values the most moderate is met first.
std::vector<double> middleFirst(const std::vector<double>& values) {
    std::vector<double> order;
    order.reserve(values.size());
    const Index middle = (std::ssize(values) - 1) / 2;
    for (Index turn = 0; turn < std::ssize(values); ++turn) {
        order.push_back(values[turn % 2 == 0 ? middle - turn / 2 : middle + (turn + 1) / 2]);
    }
    return order;
}

} // namespace

Result<Tuning> tune(const Model& model, const FitRequest& request, const TuningOptions& options) {
    std::vector<SweepAxis> axes = tunableAxes(model, request);
    std::erase_if(axes,
                  [&](const SweepAxis& axis) { return std::ranges::count(options.fixed, axis.key) > 0; });
    const Sweep sweep = sweepOf(axes);
    const auto further = std::span(axes).subspan(std::min<std::size_t>(2, axes.size()));
    Index maps = 1;
    for (const SweepAxis& axis : further) {
        maps += axis.size();
    }

    Index done = 0;
    Result<Tuning> best =
        bestOfMap(model, request, sweep, options.folds, stageOf(options.progress, done++, maps));
    for (const SweepAxis& axis : further) {
        FitRequest trial = request;
        trial.parameters = best ? best->parameters : request.parameters;
        for (const double value : middleFirst(axis.values)) {
            trial.parameters.set(axis.key, value);
            // A value that cannot be fitted, such as a γ whose kernel would exhaust memory, is passed over.
            Result<Tuning> found =
                bestOfMap(model, trial, sweep, options.folds, stageOf(options.progress, done++, maps));
            if (found && (!best || found->accuracy > best->accuracy)) {
                best = std::move(found);
            }
        }
    }
    if (request.stop.stop_requested()) {
        return cancelled();
    }
    if (best) {
        std::ranges::transform(axes, std::back_inserter(best->keys), &SweepAxis::key);
    }
    return best;
}

Result<NestedTuning> tuneNested(const Model& model, const FitRequest& request, const TuningOptions& options) {
    const Result<Folds> folds =
        Folds::stratified(classesOf(request.problem->positive), options.folds, request.seed);
    if (!folds) {
        return tl::unexpected(folds.error());
    }
    TuningOptions inner = options;
    CrossValidation nested;
    for (Index fold = 0; fold < folds->count(); ++fold) {
        Split split = folds->split(*request.problem, fold);
        const Index positives = split.training.positive.count();
        if (std::min(positives, split.training.size() - positives) < 2) {
            return fail(translatable("Evaluation",
                                     "Nested cross-validation needs more points: every fold must "
                                     "leave two of each class for tuning."));
        }
        inner.folds = static_cast<int>(std::min<Index>(options.folds, split.training.size()));
        inner.progress = stageOf(options.progress, fold, folds->count() + 1);
        FitRequest part = requestForPart(model, request, std::move(split.training));
        const Result<Confusion> score = tune(model, part, inner).and_then([&](const Tuning& tuning) {
            part.parameters = tuning.parameters;
            return testOn(model, part, split.heldOut);
        });
        if (!score) {
            return tl::unexpected(score.error());
        }
        nested.folds.push_back(*score);
    }
    inner.folds = options.folds;
    inner.progress = stageOf(options.progress, folds->count(), folds->count() + 1);
    return tune(model, request, inner).map([&](const Tuning& tuning) {
        return NestedTuning{tuning, nested};
    });
}

} // namespace planelab
