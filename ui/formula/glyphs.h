#pragma once

#include <QFont>
#include <QRectF>

namespace planelab::tex {

enum class Face { Upright, Italic, Bold, BoldItalic };

/// Lengths are in ems, and y runs down from the baseline.
struct Glyph {
    quint32 index = 0; ///< 0 if the face lacks the character.
    double advance = 0;
    QRectF bounds;
};

/// Unhinted, so that lengths are the same at every size and on every device.
QFont mathsFont(Face face, int pixelSize);

/// Measured once a thread.
const Glyph& glyphOf(QChar character, Face face);

} // namespace planelab::tex
