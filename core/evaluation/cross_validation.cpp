#include "core/evaluation/cross_validation.h"

#include "core/evaluation/parallel.h"

#include <mutex>

namespace planelab {

Confusion CrossValidation::pooled() const {
    Confusion sum = folds.front();
    for (const Confusion& fold : std::span(folds).subspan(1)) {
        sum.counts += fold.counts;
    }
    return sum;
}

Result<CrossValidation> scoreFolds(const Folds& folds, const std::stop_token& stop, const Progress& progress,
                                   const std::function<Result<Confusion>(Index fold)>& score) {
    CrossValidation result{std::vector<Confusion>(folds.count())};
    std::mutex mutex;
    double done = 0;
    const auto scoreOne = [&](Index fold) {
        return score(fold).map([&](const Confusion& confusion) {
            const std::scoped_lock lock(mutex);
            result.folds[fold] = confusion;
            if (progress) {
                progress(++done / folds.count());
            }
        });
    };
    return runInParallel(folds.count(), stop, scoreOne).map([&] { return result; });
}

Parameters forOtherPoints(const Model& model, Parameters parameters) {
    for (const ParameterSpec& spec : model.parameters()) {
        if (spec.namesPoints) {
            parameters.set(spec.key, spec.defaultValue);
        }
    }
    return parameters;
}

FitRequest requestForPart(const Model& model, const FitRequest& whole, Problem part) {
    return {.problem = std::make_shared<const Problem>(std::move(part)),
            .parameters = forOtherPoints(model, whole.parameters),
            .seed = whole.seed,
            .stop = whole.stop};
}

Result<Confusion> testOn(const Model& model, const FitRequest& request, const Problem& heldOut) {
    return model.fit(request).map(
        [&](const Fit& fit) { return confusionOf(heldOut.positive, fit.classifier->predict(heldOut.x)); });
}

Result<CrossValidation> crossValidate(const Model& model, const FitRequest& request, int foldCount,
                                      const Progress& progress) {
    return Folds::stratified(classesOf(request.problem->positive), foldCount, request.seed)
        .and_then([&](const Folds& folds) {
            return scoreFolds(folds, request.stop, progress, [&](Index fold) {
                Split split = folds.split(*request.problem, fold);
                return testOn(model, requestForPart(model, request, std::move(split.training)),
                              split.heldOut);
            });
        });
}

} // namespace planelab
