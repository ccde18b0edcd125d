#include "core/evaluation/one_against_rest.h"

#include "core/evaluation/parallel.h"

#include <algorithm>
#include <set>

namespace planelab {
namespace {

std::vector<ClassIndex> classesIn(const Dataset& data, const Problem& points) {
    std::vector<ClassIndex> classes(points.rows.size());
    std::ranges::transform(points.rows, classes.begin(), [&](Index row) { return data.classes[row]; });
    return classes;
}

ClassifierPtr earlierMember(const AllClassesRequest& request, Index member) {
    const bool exists = request.warmStart && member < std::ssize(request.warmStart->members);
    return exists ? request.warmStart->members[member].fit.classifier : nullptr;
}

Result<OneAgainstRest> fitMembers(const Model& model, const AllClassesRequest& request,
                                  const Problem& points) {
    const std::vector<ClassIndex> classes = classesIn(*request.data, points);
    OneAgainstRest result;
    for (const ClassIndex pointClass : std::set(classes.begin(), classes.end())) {
        result.members.push_back({.pointClass = pointClass});
    }
    // With no points, one attempt still brings the model's own reason.
    result.members.resize(std::max<std::size_t>(result.members.size(), 1));
    const auto fitOne = [&](Index index) {
        OneAgainstRest::Member& member = result.members[index];
        auto problem = std::make_shared<Problem>(points);
        problem->positive =
            Eigen::ArrayX<ClassIndex>::Map(classes.data(), points.size()) == member.pointClass;
        return model
            .fit({std::move(problem), forOtherPoints(model, request.parameters), request.seed,
                  earlierMember(request, index), request.stop})
            .map([&](const Fit& fit) { member.fit = fit; });
    };
    return runInParallel(std::ssize(result.members), request.stop, fitOne).map([&] { return result; });
}

} // namespace

Matrix OneAgainstRest::claims(const Matrix& x) const {
    Matrix all(x.rows(), std::ssize(members));
    for (Index member = 0; member < all.cols(); ++member) {
        all.col(member) = members[member].fit.classifier->claims(x);
    }
    return all;
}

std::vector<Matrix> OneAgainstRest::claims(const Grid& grid) const {
    const Matrix all = claims(grid.nodes());
    std::vector<Matrix> surfaces;
    for (const auto& column : all.colwise()) {
        surfaces.emplace_back(column.reshaped(grid.xCount, grid.yCount));
    }
    return surfaces;
}

std::vector<ClassIndex> OneAgainstRest::predict(const Matrix& x) const {
    const Matrix all = claims(x);
    std::vector<ClassIndex> predicted(x.rows());
    for (Index point = 0; point < x.rows(); ++point) {
        Index highest = 0;
        all.row(point).maxCoeff(&highest);
        predicted[point] = members[highest].pointClass;
    }
    return predicted;
}

Confusion OneAgainstRest::confusion(const Dataset& data, const Problem& points) const {
    return confusionOf(classesIn(data, points), predict(points.x), std::ssize(data.classNames));
}

Split AllClassesRequest::split() const {
    return splitDataset(*data, {.features = task.features, .heldOutShare = task.heldOutShare}, seed);
}

Result<OneAgainstRest> fitOneAgainstRest(const Model& model, const AllClassesRequest& request) {
    return fitMembers(model, request, request.split().training);
}

Result<CrossValidation> crossValidate(const Model& model, const AllClassesRequest& request, int foldCount,
                                      const Progress& progress) {
    const Problem points = request.split().training;
    return Folds::stratified(classesIn(*request.data, points), foldCount, request.seed)
        .and_then([&](const Folds& folds) {
            return scoreFolds(folds, request.stop, progress, [&](Index fold) {
                const Split split = folds.split(points, fold);
                return fitMembers(model, request, split.training).map([&](const OneAgainstRest& fitted) {
                    return fitted.confusion(*request.data, split.heldOut);
                });
            });
        });
}

} // namespace planelab
