#pragma once

#include "core/evaluation/one_against_rest.h"
#include "ui/document/scene.h"

#include <QJsonArray>
#include <QJsonObject>

namespace planelab {

QJsonArray toJson(const Vector& values);
QJsonArray toJson(const std::vector<std::string>& texts);
QJsonObject toJson(const Hyperplane& plane);

/// Each with w, b and objective, and with alpha if that is asked for.
QJsonArray planesToJson(const Classifier& classifier, bool withMultipliers = false);

/// A trained model with what it takes to apply it: its settings, features, positive class and planes.
QJsonObject modelToJson(const Scene& scene, const Model& model, const Fit& fit, bool withMultipliers = false);

/// The same for one model a class, each under "members".
QJsonObject modelToJson(const Scene& scene, const Model& model, const OneAgainstRest& all,
                        bool withMultipliers = false);

/// The names of the features in use.
std::vector<std::string> featuresInUse(const Scene& scene);

} // namespace planelab
