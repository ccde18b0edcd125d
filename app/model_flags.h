#pragma once

#include "app/call.h"
#include "ui/document/scene.h"

namespace planelab {

/// --model and its companions, and then one flag for each parameter in the models' tables.
std::vector<FlagGroup> modelFlags();

/// A parameter's flag applies to both of two compared models, where they have it.
void applyModelFlags(const Call& call, Scene& scene);

/// The keys of the model's parameters that flags set.
std::vector<std::string> keysSetByFlags(const Call& call, const Model& model);

/// Whether a flag such as --picks names points.
bool setsPointReferences(const Call& call);

} // namespace planelab
