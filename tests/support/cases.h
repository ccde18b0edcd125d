#pragma once

#include "core/data/problem.h"
#include "core/training/model.h"
#include "tests/support/problems.h"

#include <QJsonValue>
#include <QString>

namespace planelab::testing {

/// The path of a file below tests/data.
QString dataPath(const QString& name);

/// One of the small datasets in tests/data/cases, by its stem. Label 1 is positive.
std::shared_ptr<const Problem> loadCase(const QString& name);

/// A preset as a problem. A size of 0 stands for the preset's own.
std::shared_ptr<const Problem> presetProblem(std::string_view id, Index size = 0, Seed seed = 1,
                                             double noise = 0.5);

/// An optimum that an independent solver found, from tests/data/cases/expected.json.
QJsonValue expectedValue(const QString& caseName, const QString& key);

/// A request with the model's defaults, except for `overrides`.
FitRequest requestFor(const Model& model, std::shared_ptr<const Problem> problem,
                      const Parameters& overrides = {}, Seed seed = 1);

} // namespace planelab::testing
