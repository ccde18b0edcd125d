#include "ui/files/plane_scene.h"

#include "ui/document/edits.h"

#include <QCoreApplication>

#include <numeric>

namespace planelab {

std::vector<ClassIndex> foremostClasses(const Dataset& data, const Task& task, Index count) {
    const std::vector<Index> sizes = data.classSizes();
    std::vector<ClassIndex> order(sizes.size());
    std::iota(order.begin(), order.end(), ClassIndex{0});
    std::ranges::sort(order, std::greater(), [&](ClassIndex index) {
        return std::tuple(index == task.positive, index == task.negative, sizes[index], -index);
    });
    order.resize(std::min(count, std::ssize(order)));
    return order;
}

void keepClasses(Dataset& data, Task& task, const std::vector<ClassIndex>& kept, bool merge) {
    const auto others = static_cast<ClassIndex>(kept.size());
    std::vector<ClassIndex> renumbered(data.classNames.size(), others);
    std::vector<std::string> names;
    for (const ClassIndex index : kept) {
        renumbered[index] = static_cast<ClassIndex>(names.size());
        names.push_back(data.classNames[index]);
    }
    std::vector<Index> rows;
    for (Index row = 0; row < data.size(); ++row) {
        data.classes[row] = renumbered[data.classes[row]];
        if (data.classes[row] != others) {
            rows.push_back(row);
        }
    }
    if (std::ssize(rows) < data.size() && merge) {
        names.push_back(QCoreApplication::translate("Files", "(others)").toStdString());
    } else if (std::ssize(rows) < data.size()) {
        data = data.subset(rows);
    }
    data.classNames = std::move(names);
    task.positive = renumbered[task.positive];
    if (task.negative) {
        task.negative = renumbered[*task.negative];
    }
}

FileResult<Scene> fitToPlane(Scene scene, std::vector<Failure>& notes) {
    if (scene.data->values.cols() < 2) {
        return refuse(translatable("Files", "The plane needs two features, and there is only one."));
    }
    if (const std::vector<Index> features = scene.task.features; features.size() != 2) {
        chooseAxes(scene, features[0], features.size() > 2 ? features[1] : features[0] == 0 ? 1 : 0);
        notes.push_back({translatable("Files", "The plane shows two features, so the model is trained on "
                                               "“%1” and “%2”."),
                         {excerpt(scene.data->featureNames[scene.task.features[0]]),
                          excerpt(scene.data->featureNames[scene.task.features[1]])}});
    }
    if (scene.data->classNames.size() < 2) {
        addClass(scene);
    }
    if (const Index classes = std::ssize(scene.data->classNames); classes > mostClasses) {
        changeDataset(scene, [&](Dataset& data) {
            keepClasses(data, scene.task, foremostClasses(data, scene.task, mostClasses - 1), true);
        });
        notes.push_back(
            {translatable("Files", "The plane shows up to %1 classes, so the smallest of these %2 "
                                   "are shown as one."),
             {std::to_string(mostClasses), std::to_string(classes)}});
    }
    return scene;
}

} // namespace planelab
