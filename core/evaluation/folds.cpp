#include "core/evaluation/folds.h"

#include <algorithm>
#include <map>

namespace planelab {

Result<Folds> Folds::stratified(std::span<const ClassIndex> classes, int count, Seed seed) {
    std::map<ClassIndex, std::vector<Index>> members;
    for (Index point = 0; point < std::ssize(classes); ++point) {
        members[classes[point]].push_back(point);
    }
    if (std::ranges::count_if(members, [](const auto& entry) { return entry.second.size() >= 2; }) < 2) {
        return fail(
            translatable("Evaluation", "Cross-validation needs two classes with at least two points each."));
    }
    if (count < 2 || count > std::ssize(classes)) {
        return fail(
            translatable("Evaluation", "The number of folds must be from 2 to the number of points, %1."),
            {std::to_string(classes.size())});
    }
    Folds folds;
    folds.m_count = count;
    folds.m_foldOfPoint.resize(classes.size());
    Random random(seed);
    int next = 0;
    for (auto& [pointClass, points] : members) {
        random.shuffle(points);
        for (const Index point : points) {
            folds.m_foldOfPoint[point] = next;
            next = (next + 1) % count;
        }
    }
    return folds;
}

Split Folds::split(const Problem& problem, Index fold) const {
    return {problem.subset(outside(fold)), problem.subset(inside(fold))};
}

std::vector<Index> Folds::pointsWhere(Index fold, bool member) const {
    std::vector<Index> points;
    for (Index point = 0; point < std::ssize(m_foldOfPoint); ++point) {
        if ((m_foldOfPoint[point] == fold) == member) {
            points.push_back(point);
        }
    }
    return points;
}

} // namespace planelab
