#pragma once

#include "app/call.h"
#include "ui/document/scene.h"
#include "ui/files/table/import.h"

namespace planelab {

/// The scene that a call describes: its file or preset, with the flags on top.
struct Source {
    Scene scene;
    QString name; ///< For messages.
    Index unlabelled = 0;
    std::vector<Failure> notes;
    bool isSceneFile = false;
};

enum class Use { AllFeatures, Plane };

/// The flags for data, and for models too.
FlagGroup dataFlags();
std::vector<FlagGroup> sceneFlags();

ImportOptions importOptionsOf(const Call& call, Use use);

Source loadSource(const Call& call, Use use);

/// The flags alone, on a scene that comes from elsewhere.
void applySceneFlags(const Call& call, Source& source, Use use);

void printNotes(const Source& source);

/// Does what --save asks for, if anything.
void saveIfAsked(const Call& call, const Scene& scene);

} // namespace planelab
