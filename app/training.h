#pragma once

#include "app/source.h"

#include <QJsonObject>

namespace planelab {

/// Trains and evaluates one model as the call asks, and reports in the keys that docs/command-line.md lists.
/// `newPoints` are classified too. Tuned parameters are written into the source's scene.
QJsonObject trainAndReport(const Call& call, Source& source, const Model& model,
                           const std::optional<Matrix>& newPoints);

FlagGroup evaluationFlags();

/// What --tune does, with no report.
void tuneScene(const Call& call, Source& source);

} // namespace planelab
