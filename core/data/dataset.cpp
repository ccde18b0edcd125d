#include "core/data/dataset.h"

#include <algorithm>
#include <numeric>

namespace planelab {

std::optional<Index> Dataset::rowOf(PointId id) const {
    const auto found = std::ranges::lower_bound(ids, id);
    if (found == ids.end() || *found != id) {
        return std::nullopt;
    }
    return found - ids.begin();
}

std::vector<Index> Dataset::classSizes() const {
    std::vector<Index> sizes(classNames.size());
    for (const ClassIndex pointClass : classes) {
        ++sizes[pointClass];
    }
    return sizes;
}

void Dataset::append(const Matrix& rows, ClassIndex pointClass) {
    values.conservativeResize(size() + rows.rows(), Eigen::NoChange);
    values.bottomRows(rows.rows()) = rows;
    classes.resize(size(), pointClass);
    while (std::ssize(ids) < size()) {
        ids.push_back(ids.empty() ? 0 : ids.back() + 1);
    }
}

Dataset Dataset::subset(std::span<const Index> rows) const {
    Dataset part{.values = values(rows, Eigen::all),
                 .featureNames = featureNames,
                 .classNames = classNames,
                 .labelName = labelName};
    for (const Index row : rows) {
        part.classes.push_back(classes[row]);
        part.ids.push_back(ids[row]);
    }
    return part;
}

bool Dataset::operator==(const Dataset& other) const {
    if (ids != other.ids || classes != other.classes || featureNames != other.featureNames ||
        classNames != other.classNames || labelName != other.labelName) {
        return false;
    }
    const auto mine = values.array();
    const auto theirs = other.values.array();
    return (mine == theirs || (mine.isNaN() && theirs.isNaN())).all();
}

Dataset makeDataset(Matrix values, std::vector<ClassIndex> classes) {
    Dataset data{.values = std::move(values),
                 .classes = std::move(classes),
                 .classNames = {"1", "0"},
                 .labelName = "label"};
    data.ids.resize(data.size());
    std::iota(data.ids.begin(), data.ids.end(), PointId{0});
    for (Index feature = 1; feature <= data.values.cols(); ++feature) {
        data.featureNames.push_back("x" + std::to_string(feature));
    }
    return data;
}

} // namespace planelab
