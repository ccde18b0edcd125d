#pragma once

#include "ui/style/palette.h"

#include <QRectF>

class QPainter;

namespace planelab {

/// A cell tinted with `ink` at a strength from 0 to 1, whose text stays legible on it. The painter gives the
/// font.
void paintShadedCell(QPainter& painter, const QRectF& cell, const QString& text, Ink ink, double strength,
                     const Palette& palette);

/// Centred plain text, cut short if it must be.
void paintCaption(QPainter& painter, const QRectF& room, const QString& text);

/// The same, reading upwards.
void paintSideCaption(QPainter& painter, const QRectF& room, const QString& text);

} // namespace planelab
