#pragma once

#include "ui/files/plane_scene.h"
#include "ui/files/scene/scene_file.h"
#include "ui/files/table/import.h"

#include <cstdlib>

namespace planelab::testing {

/// Whatever a reader accepts must split into finite points, fit the plane, and survive saving.
inline void requireSound(const Scene& scene) {
    const FileResult<Scene> again = sceneFromBytes(sceneToBytes(scene));
    std::vector<Failure> notes;
    const Scene plane = fitToPlane(scene, notes).value_or(Scene{});
    if (!again || again->task != scene.task || again->data->ids != scene.data->ids ||
        !splitDataset(*scene.data, scene.task, 1).training.x.allFinite() ||
        splitDataset(*plane.data, plane.task, 1).training.dimension() != 2) {
        std::abort();
    }
}

inline void requireSoundImport(const QByteArray& bytes) {
    if (const FileResult<Import> import = importBytes(bytes)) {
        requireSound({.data = std::make_shared<const Dataset>(import->data), .task = import->task});
    } else if (import.error().describe("").isEmpty()) {
        std::abort();
    }
}

} // namespace planelab::testing
