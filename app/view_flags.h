#pragma once

#include "app/call.h"
#include "ui/document/scene.h"

namespace planelab {

FlagGroup viewFlags();

/// For a scene whose models are already chosen.
void applyViewFlags(const Call& call, Scene& scene);

} // namespace planelab
