#include "core/training/model.h"

namespace planelab {
namespace {

Result<void> checkClasses(const Problem& problem) {
    if (problem.size() == 0) {
        return fail(translatable("Core", "There are no points to learn from."));
    }
    if (!problem.hasBothClasses()) {
        return fail(
            translatable("Core", "All the points are in one class, so there is nothing to separate."));
    }
    return {};
}

} // namespace

Result<std::unique_ptr<Trainer>> Model::start(const FitRequest& request) const {
    return checkClasses(*request.problem).and_then([&] { return makeTrainer(request); });
}

Result<Fit> Model::fit(const FitRequest& request) const {
    return checkClasses(*request.problem).and_then([&] { return solve(request); });
}

std::vector<double> Model::tuningValues(const ParameterSpec& spec, const Problem& /*problem*/) const {
    return spec.tuningValues;
}

void Model::predictOver(const Sweep& sweep, const FitRequest& request, const Matrix& unseen,
                        const SweepReport& report) const {
    FitRequest cell = request;
    for (Index j = 0; j < sweep.second.size(); ++j) {
        for (Index i = 0; i < sweep.first.size() && !request.stop.stop_requested(); ++i) {
            cell.parameters = sweep.at(request.parameters, i, j);
            const Result<Fit> fitted = fit(cell);
            cell.warmStart = fitted ? fitted->classifier : nullptr;
            report(i, j, fitted.map([&](const Fit& result) { return result.classifier->predict(unseen); }));
        }
    }
}

Result<Fit> Model::solve(const FitRequest& request) const {
    return makeTrainer(request).and_then([&](const std::unique_ptr<Trainer>& trainer) -> Result<Fit> {
        Step steps = 0;
        for (; !trainer->stopReason(); ++steps) {
            if (request.stop.stop_requested()) {
                return cancelled();
            }
            trainer->advance();
        }
        return Fit{trainer->classifier(), *trainer->stopReason(), steps};
    });
}

} // namespace planelab
