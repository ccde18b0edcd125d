#pragma once

#include "ui/document/scene.h"
#include "ui/files/file_error.h"

namespace planelab {

/// A scene as the window can show it: on two features, and with from two to `mostClasses` classes.
/// What has to change for that is added to `notes`.
FileResult<Scene> fitToPlane(Scene scene, std::vector<Failure>& notes);

/// Keeps the classes in `kept`, in that order, which must include the task's. The points of the others join
/// one last class if `merge` is set, and are left out otherwise.
void keepClasses(Dataset& data, Task& task, const std::vector<ClassIndex>& kept, bool merge);

/// The task's own classes, and then the largest others up to `count` in all.
std::vector<ClassIndex> foremostClasses(const Dataset& data, const Task& task, Index count);

} // namespace planelab
