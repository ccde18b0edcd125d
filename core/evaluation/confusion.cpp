#include "core/evaluation/confusion.h"

namespace planelab {

std::vector<ClassIndex> classesOf(const Mask& positive) {
    std::vector<ClassIndex> classes(positive.size());
    Eigen::ArrayX<ClassIndex>::Map(classes.data(), positive.size()) = (!positive).cast<ClassIndex>();
    return classes;
}

Confusion confusionOf(std::span<const ClassIndex> actual, std::span<const ClassIndex> predicted,
                      Index classCount) {
    Confusion confusion{Eigen::MatrixX<Index>::Zero(classCount, classCount)};
    for (std::size_t point = 0; point < actual.size(); ++point) {
        ++confusion.counts(actual[point], predicted[point]);
    }
    return confusion;
}

Confusion confusionOf(const Mask& actual, const Mask& predicted) {
    const Index found = (actual && predicted).count();
    const Index missed = actual.count() - found;
    const Index falseAlarms = predicted.count() - found;
    return {
        Eigen::MatrixX<Index>{{found, missed}, {falseAlarms, actual.size() - found - missed - falseAlarms}}};
}

} // namespace planelab
