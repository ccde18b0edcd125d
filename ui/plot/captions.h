#pragma once

#include "ui/plot/picture.h"

#include <QPainter>

// The words that lie on a plot. Each function returns the room that it took.
namespace planelab {

/// In rows from the top left corner.
QRectF paintLegend(QPainter& painter, QRectF area, const std::vector<LegendEntry>& entries,
                   const Palette& palette);

/// At the bottom, centred.
QRectF paintNotice(QPainter& painter, QRectF area, const QString& sentence, const Palette& palette);

} // namespace planelab
