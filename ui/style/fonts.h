#pragma once

#include <QFont>

namespace planelab {

/// The face of all text but formulas. It names the Simplified Chinese family, since PDF would
/// otherwise pick the Japanese forms of the same characters. Subpixel smoothing would leave coloured fringes
/// on a projector.
inline QFont textFont(double pixelSize, QFont::Weight weight = QFont::Normal) {
    QFont font(QStringList{QStringLiteral("Inter"), QStringLiteral("Noto Sans CJK SC")});
    font.setStyleHint(QFont::SansSerif, QFont::NoSubpixelAntialias);
    font.setPixelSize(qRound(pixelSize));
    font.setWeight(weight);
    return font;
}

} // namespace planelab
