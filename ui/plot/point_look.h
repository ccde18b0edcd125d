#pragma once

#include "ui/style/palette.h"

#include <cstdint>

class QPainter;
class QPointF;

namespace planelab {

/// What a point's multiplier says about it.
enum class Badge : std::uint8_t {
    None,
    OnMargin, ///< 0 < α < c: a heavy outline.
    AtBound,  ///< α = c: a dot in the middle.
};

/// Everything that decides how one point is drawn, in few enough bits to index a table of sprites.
struct PointLook {
    enum Flag : std::uint16_t {
        Hollow = 1U << 5U, ///< Held out from training.
        Mistaken = 1U << 6U,
        Selected = 1U << 7U,
        Faded = 1U << 8U, ///< Not part of the two-class problem.
    };
    static constexpr std::size_t count = 1U << 9U;

    std::uint16_t bits = 0; ///< Three for the class, two for the badge, and then the flags.

    static PointLook of(ClassIndex pointClass) { return {static_cast<std::uint16_t>(pointClass % 6U)}; }
    PointLook with(Flag flag, bool on = true) const {
        return {static_cast<std::uint16_t>(bits | (on ? flag : 0))};
    }
    PointLook with(Badge badge) const {
        return {static_cast<std::uint16_t>(bits | (static_cast<unsigned>(badge) << 3U))};
    }

    ClassIndex pointClass() const { return bits & 7U; }
    Badge badge() const { return static_cast<Badge>((bits >> 3U) & 3U); }
    bool has(Flag flag) const { return (bits & flag) != 0; }

    bool operator==(const PointLook&) const = default;
};

/// Markers shrink as they get more, so that a crowd still shows its shape.
double markerRadius(Index visiblePoints);

/// How far from its centre a marker of this radius can reach, rings included.
double markerReach(double radius);

/// `radius` is in pixels at scale 1.
void paintMarker(QPainter& painter, QPointF centre, PointLook look, double radius, const Palette& palette);

} // namespace planelab
