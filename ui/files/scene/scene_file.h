#pragma once

#include "ui/document/scene.h"
#include "ui/files/file_error.h"

#include <QJsonObject>

#include <stop_token>

// The .planelab format, which docs/files.md describes.
namespace planelab {

inline constexpr int sceneVersion = 1;

QByteArray sceneToBytes(const Scene& scene);

/// Checks every field, so that a scene that is returned is safe to train. See also fitToPlane().
FileResult<Scene> sceneFromBytes(const QByteArray& bytes, const std::stop_token& stop = {});

/// The same for a scene within a larger document, which need not state its version.
QJsonObject sceneToJson(const Scene& scene);
FileResult<Scene> sceneFromJson(const QJsonObject& object);

} // namespace planelab
