#include "core/evaluation/confusion.h"

#include <algorithm>

namespace planelab {

std::vector<ClassIndex> classesOf(const Mask& positive) {
    std::vector<ClassIndex> classes(positive.size());
    std::transform(positive.begin(), positive.end(), classes.begin(),
                   [](bool is) -> ClassIndex { return is ? 0 : 1; });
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
    return confusionOf(classesOf(actual), classesOf(predicted), 2);
}

} // namespace planelab
