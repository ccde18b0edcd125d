#include "ui/document/edits.h"

#include "core/models/registry.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace planelab {
namespace {

std::optional<Box> boundsOf(const Scene& scene) {
    constexpr double infinity = std::numeric_limits<double>::infinity();
    Box bounds{Point2::Constant(infinity), Point2::Constant(-infinity)};
    for (Index row = 0; row < scene.data->size(); ++row) {
        if (const Point2 position = positionOf(scene, row); !position.hasNaN()) {
            bounds = {bounds.low.cwiseMin(position), bounds.high.cwiseMax(position)};
        }
    }
    return bounds.low.x() <= bounds.high.x() ? std::optional(bounds) : std::nullopt;
}

/// With one range many times the other (age and salary), equal scales would flatten the points to a streak.
bool suitsEqualScale(const Scene& scene) {
    const Point2 extent = boundsOf(scene).value_or(Box{}).extent();
    return extent.minCoeff() == 0 || extent.maxCoeff() <= 8 * extent.minCoeff();
}

void lookAnew(Scene& scene) {
    scene.ghosts.clear();
    scene.view.box.reset();
    scene.view.probe.reset();
    scene.view.playhead = {};
    scene.view.equalScale = suitsEqualScale(scene);
}

void putAt(Dataset& data, const Task& task, Index row, const Point2& position) {
    data.values(row, task.features[0]) = position.x();
    data.values(row, task.features[1]) = position.y();
}

} // namespace

Point2 positionOf(const Scene& scene, Index row) {
    return {scene.data->values(row, scene.task.features[0]), scene.data->values(row, scene.task.features[1])};
}

Box boxAroundPoints(const Scene& scene) {
    const std::optional<Box> bounds = boundsOf(scene);
    if (!bounds) {
        return {};
    }
    // A few points leave room for the line to swing around them, and a crowd needs little.
    const double share = scene.data->size() < 10 ? 0.6 : 0.16;
    Point2 margin = share * bounds->extent();
    for (const Index axis : {0, 1}) {
        if (margin[axis] == 0) {
            margin[axis] = margin[1 - axis] > 0 ? margin[1 - axis] : 2;
        }
        // Doubles must still tell one pixel from the next.
        margin[axis] = std::max(margin[axis], 1e-11 * std::abs(bounds->centre()[axis]));
    }
    return {bounds->low - margin, bounds->high + margin};
}

void keepPointsInSight(Scene& scene, const Box& visible) {
    if (const std::optional<Box> bounds = boundsOf(scene)) {
        const Point2 margin = 0.04 * visible.extent();
        Box& box = *scene.view.box;
        box = {box.low.cwiseMin((bounds->low - margin).cwiseMax(visible.low)),
               box.high.cwiseMax((bounds->high + margin).cwiseMin(visible.high))};
    }
}

void changeDataset(Scene& scene, const std::function<void(Dataset&)>& change) {
    auto data = std::make_shared<Dataset>(*scene.data);
    change(*data);
    scene.data = std::move(data);
}

void addPoints(Scene& scene, std::span<const Point2> positions, ClassIndex pointClass) {
    changeDataset(scene, [&](Dataset& data) {
        const Index first = data.size();
        data.append(Matrix::Constant(std::ssize(positions), data.values.cols(), std::nan("")), pointClass);
        for (Index i = 0; i < std::ssize(positions); ++i) {
            putAt(data, scene.task, first + i, positions[i]);
        }
    });
}

void placePoints(Scene& scene, std::span<const PointId> ids, std::span<const Point2> positions) {
    changeDataset(scene, [&](Dataset& data) {
        for (std::size_t i = 0; i < ids.size(); ++i) {
            if (const std::optional<Index> row = data.rowOf(ids[i])) {
                putAt(data, scene.task, *row, positions[i]);
            }
        }
    });
}

void removePoints(Scene& scene, std::span<const PointId> ids) {
    std::vector<Index> kept;
    for (Index row = 0; row < scene.data->size(); ++row) {
        if (!std::ranges::binary_search(ids, scene.data->ids[row])) {
            kept.push_back(row);
        }
    }
    if (std::ssize(kept) < scene.data->size()) {
        scene.data = std::make_shared<const Dataset>(scene.data->subset(kept));
    }
}

ClassIndex otherClass(const Scene& scene, ClassIndex pointClass) {
    const Task& task = scene.task;
    if (pointClass != task.positive) {
        return task.positive;
    }
    return task.negative.value_or(static_cast<ClassIndex>((pointClass + 1U) % scene.data->classNames.size()));
}

void flipPoints(Scene& scene, std::span<const PointId> ids) {
    changeDataset(scene, [&](Dataset& data) {
        for (const PointId id : ids) {
            if (const std::optional<Index> row = data.rowOf(id)) {
                data.classes[*row] = otherClass(scene, data.classes[*row]);
            }
        }
    });
}

void addClass(Scene& scene) {
    changeDataset(scene, [](Dataset& data) {
        std::size_t number = data.classNames.size();
        while (std::ranges::count(data.classNames, std::to_string(number)) > 0) {
            ++number;
        }
        data.classNames.push_back(std::to_string(number));
    });
}

void standardiseAxes(Scene& scene) {
    changeDataset(scene, [&](Dataset& data) {
        for (const Index feature : scene.task.features) {
            auto values = data.values.col(feature).array();
            const Mask missing = values.isNaN();
            const auto count = static_cast<double>(std::max<Index>((!missing).count(), 1));
            values -= missing.select(0, values).sum() / count;
            const double deviation = std::sqrt(missing.select(0, values.square()).sum() / count);
            values /= deviation > 0 ? deviation : 1;
        }
    });
    lookAnew(scene);
}

void chooseAxes(Scene& scene, Index horizontal, Index vertical) {
    scene.task.features = {horizontal, vertical};
    lookAnew(scene);
}

void setParameter(Scene& scene, std::string_view model, std::string_view key, ParameterValue value) {
    scene.parameters[std::string(model)].set(key, std::move(value));
}

void chooseModel(Scene& scene, std::string_view model, Side side) {
    std::string& chosen = side == Side::Main ? scene.model : *scene.comparedModel;
    if (scene.modelOn(side == Side::Main ? Side::Compared : Side::Main) == model) {
        std::swap(scene.model, *scene.comparedModel);
    }
    chosen = model;
    scene.view.playhead = {};
}

void setComparing(Scene& scene, bool comparing) {
    scene.comparedModel.reset();
    if (comparing) {
        const auto [first, second] = usualComparison();
        if (!findModel(scene.model)->solvesDirectly()) {
            scene.model = first->id();
        }
        scene.comparedModel = (scene.model == second->id() ? first : second)->id();
        scene.view.panel.clear();
    }
    scene.view.playhead = {};
}

Scene withDataset(Scene scene, std::shared_ptr<const Dataset> data, Task task) {
    task.heldOutShare = scene.task.heldOutShare;
    scene.data = std::move(data);
    scene.task = std::move(task);
    scene.preset.reset();
    scene.allClasses = false;
    forgetPointReferences(scene);
    lookAnew(scene);
    return scene;
}

Scene withPreset(Scene scene, const PresetChoice& choice) {
    scene = withDataset(std::move(scene),
                        std::make_shared<const Dataset>(findPreset(choice.id)->make(choice.settings)));
    scene.preset = choice;
    return scene;
}

Scene welcomeScene() {
    return withPreset({}, {"blobs", {.size = findPreset("blobs")->defaultSize}});
}

bool startsAnotherRun(const Scene& before, const Scene& after) {
    if (after.data != before.data || after.task != before.task || after.seed != before.seed) {
        return true;
    }
    return std::ranges::any_of(after.parameters, [&](const auto& entry) {
        const Model& model = *findModel(entry.first);
        const Parameters old = before.parametersOf(model);
        const Parameters now = after.parametersOf(model);
        return old != now && std::ranges::any_of(model.parameters(), [&](const ParameterSpec& spec) {
                   return spec.namesPoints && old.at(spec.key) == now.at(spec.key);
               });
    });
}

void forgetPointReferences(Scene& scene) {
    for (auto& [id, parameters] : scene.parameters) {
        for (const ParameterSpec& spec : findModel(id)->parameters()) {
            if (spec.namesPoints) {
                parameters.values.erase(std::string(spec.key));
            }
        }
    }
}

} // namespace planelab
