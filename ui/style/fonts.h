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

/// Figures need no ligatures or kerning, and looking for those takes half of the time of drawing them.
inline QFont figureFont(QFont font) {
    font.setStyleStrategy(static_cast<QFont::StyleStrategy>(font.styleStrategy() | QFont::PreferNoShaping));
    return font;
}

} // namespace planelab
