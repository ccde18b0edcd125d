#pragma once

#include "ui/plot/label_placer.h"
#include "ui/plot/picture.h"

#include <QPainter>

// The words that lie on a plot. Each function returns the room that it took, and leaves its usual place only
// for one that hides less of what `taken` avoids.
namespace planelab {

/// In rows, usually in the top left corner.
QRectF paintLegend(QPainter& painter, QRectF area, const std::vector<LegendEntry>& entries,
                   const Palette& palette, const LabelPlacer& taken);

/// Centred, and usually at the bottom.
QRectF paintNotice(QPainter& painter, QRectF area, const QString& sentence, const Palette& palette,
                   const LabelPlacer& taken);

} // namespace planelab
