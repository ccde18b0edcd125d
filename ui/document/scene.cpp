#include "ui/document/scene.h"

namespace planelab {

Parameters Scene::parametersOf(const Model& of) const {
    const auto chosen = parameters.find(of.id());
    return withDefaults(of.parameters(), chosen == parameters.end() ? Parameters{} : chosen->second);
}

bool Scene::operator==(const Scene& other) const {
    const auto settings = [](const Scene& scene) {
        return std::tie(scene.preset, scene.task, scene.allClasses, scene.model, scene.comparedModel,
                        scene.parameters, scene.seed, scene.ghosts, scene.view);
    };
    return settings(*this) == settings(other) && (data == other.data || *data == *other.data);
}

} // namespace planelab
