#pragma once

#include "ui/models/moment.h"
#include "ui/plot/picture.h"

#include <QStringList>

// The whole picture of the plane, for the window and for exports alike.
namespace planelab {

/// The box and the axes alone, which is enough to lay the plot out.
Picture emptyPlane(const Scene& scene, const Palette& palette);

/// All but the looks of the points, which cost a pass over them and do not change while a line glides.
/// The moment need not have a result.
Picture planePicture(const Moment& moment);

/// How each of the scene's points is drawn.
std::vector<PointLook> pointLooks(const Moment& moment, const Drawing& drawing,
                                  std::span<const PointId> selection = {});

/// The lines beneath a compared model: its accuracy, the size of its problem, and its time.
QStringList comparisonFigures(const Moment& moment);

/// Why a moment has no result, or nothing while it is still being trained.
QString missingResultText(const Moment& moment);

} // namespace planelab
