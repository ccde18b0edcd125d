#include "core/evaluation/accuracy_map.h"

#include "core/evaluation/parallel.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <mutex>

namespace planelab {
namespace {

/// Where the default falls among the axis's values. An automatic default counts as the middle.
double positionOfDefault(const Model& model, const SweepAxis& axis) {
    const ParameterSpec* spec = findParameter(model.parameters(), axis.key);
    const double* value = spec ? std::get_if<double>(&spec->defaultValue) : nullptr;
    if (!value) {
        return static_cast<double>(axis.size() - 1) / 2;
    }
    const auto distance = [&](double other) { return std::abs(other - *value); };
    return static_cast<double>(std::ranges::min_element(axis.values, {}, distance) - axis.values.begin());
}

} // namespace

std::optional<MapCell> AccuracyMap::best(const Model& model) const {
    const Eigen::ArrayXXd scores = accuracy();
    const Point2 usual(positionOfDefault(model, sweep.first), positionOfDefault(model, sweep.second));
    const auto merit = [&](MapCell cell) {
        const Point2 position(static_cast<double>(cell.i), static_cast<double>(cell.j));
        return std::pair(scores(cell.i, cell.j), -(position - usual).squaredNorm());
    };
    std::optional<MapCell> found;
    for (Index j = 0; j < scores.cols(); ++j) {
        for (Index i = 0; i < scores.rows(); ++i) {
            if (!std::isnan(scores(i, j)) && (!found || merit({i, j}) > merit(*found))) {
                found = {i, j};
            }
        }
    }
    return found;
}

std::vector<const ParameterSpec*> tunableParameters(const Model& model, const Parameters& parameters) {
    std::vector<const ParameterSpec*> specs;
    for (const ParameterSpec& spec : model.parameters()) {
        if (!spec.tuningValues.empty() && spec.applies(parameters)) {
            specs.push_back(&spec);
        }
    }
    return specs;
}

std::vector<SweepAxis> tunableAxes(const Model& model, const FitRequest& request) {
    std::vector<SweepAxis> axes;
    for (const ParameterSpec* spec : tunableParameters(model, request.parameters)) {
        if (std::vector<double> values = model.tuningValues(*spec, *request.problem); !values.empty()) {
            axes.push_back({std::string(spec->key), std::move(values)});
        }
    }
    return axes;
}

Sweep sweepOf(std::span<const SweepAxis> axes) {
    return {axes.empty() ? SweepAxis{} : axes[0], axes.size() < 2 ? SweepAxis{} : axes[1]};
}

Result<AccuracyMap> mapAccuracy(const Model& model, const FitRequest& request, const Sweep& sweep,
                                int foldCount, const MapProgress& progress) {
    const Result<Folds> folds =
        Folds::stratified(classesOf(request.problem->positive), foldCount, request.seed);
    if (!folds) {
        return tl::unexpected(folds.error());
    }
    const Eigen::ArrayXXd zeros = Eigen::ArrayXXd::Zero(sweep.first.size(), sweep.second.size());
    AccuracyMap map{sweep, zeros, zeros};
    std::optional<Failure> refusal;
    std::mutex mutex;
    double done = 0;
    const Result<void> outcome = runInParallel(foldCount, request.stop, [&](Index fold) {
        Split split = folds->split(*request.problem, fold);
        const auto record = [&](Index i, Index j, const Result<Mask>& predicted) {
            const std::scoped_lock lock(mutex);
            if (predicted) {
                map.correct(i, j) += static_cast<double>((*predicted == split.heldOut.positive).count());
            } else {
                map.correct(i, j) = std::numeric_limits<double>::quiet_NaN();
                refusal = predicted.error();
            }
            map.tested(i, j) += static_cast<double>(split.heldOut.size());
            if (progress) {
                progress(++done / static_cast<double>(foldCount * sweep.size()), map);
            }
        };
        model.predictOver(sweep, requestForPart(model, request, std::move(split.training)), split.heldOut.x,
                          record);
        return Result<void>();
    });
    return outcome.and_then([&]() -> Result<AccuracyMap> {
        if (refusal && map.correct.isNaN().all()) {
            return tl::unexpected(*refusal);
        }
        return map;
    });
}

} // namespace planelab
