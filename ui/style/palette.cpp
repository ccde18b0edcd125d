#include "ui/style/palette.h"

#include <array>

namespace planelab {
namespace {

/// One colour for each theme, in the order of the enumeration.
using Shades = std::array<QRgb, 3>;

/// Okabe–Ito, lightened on dark paper and deepened for high contrast.
constexpr std::array<Shades, 6> classShades{{{0x0072B2, 0x3D9BE0, 0x003F8C},
                                             {0xE69F00, 0xF5C04A, 0xE08A00},
                                             {0x009E73, 0x2CC59B, 0x006B4D},
                                             {0xCC79A7, 0xE39BC3, 0xB0408A},
                                             {0x56B4E9, 0xB5E2FA, 0x2F9AD9},
                                             {0x4D4D4D, 0xD0D0D0, 0x000000}}};

Shades shadesOf(Ink ink) {
    switch (ink) {
    case Ink::Paper:
        return {0xFFFFFF, 0x16191E, 0xFFFFFF};
    case Ink::Text:
    case Ink::Boundary:
        return {0x1B1F24, 0xF1F3F5, 0x000000};
    case Ink::Grid:
        return {0xE6E9ED, 0x2A2F37, 0xC4C4C4};
    case Ink::Normal:
        return {0x00805E, 0x3FD6A8, 0x005A41};
    case Ink::Mistake:
        return {0xC8261B, 0xFF7566, 0xB00000};
    case Ink::Update:
        return {0x7B2FBE, 0xC79BFF, 0x5A00A8};
    case Ink::Highlight:
        return {0xF0E442, 0x857A12, 0xFFF000};
    case Ink::Muted:
    case Ink::Positive:
    case Ink::Negative:
        break;
    }
    return {0x59626D, 0xA3ACB8, 0x303030};
}

} // namespace

QColor Palette::colour(Ink ink) const {
    if (ink == Ink::Positive) {
        return classColour(positiveClass);
    }
    if (ink == Ink::Negative && negativeClass) {
        return classColour(*negativeClass);
    }
    return shadesOf(ink)[static_cast<std::size_t>(theme)];
}

QColor Palette::classColour(ClassIndex pointClass) const {
    return classShades[pointClass % classShades.size()][static_cast<std::size_t>(theme)];
}

QColor Palette::textColour(Ink ink) const {
    const QColor plain = colour(ink);
    constexpr int lightestLegibleGrey = 115;
    const int grey = qGray(plain.rgb());
    if (theme == Theme::Dark || ink == Ink::Paper || grey <= lightestLegibleGrey) {
        return plain;
    }
    return plain.darker(100 * grey / lightestLegibleGrey);
}

QColor withOpacity(QColor colour, double opacity) {
    colour.setAlphaF(static_cast<float>(opacity));
    return colour;
}

} // namespace planelab
