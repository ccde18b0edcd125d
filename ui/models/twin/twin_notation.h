#pragma once

#include "core/models/twin/twin_classifier.h"
#include "ui/models/moment.h"

namespace planelab {

/// The plane that the view is focused on, if any.
std::optional<int> focusedPlane(const Moment& moment);

/// Writes a formula once for both of a twin's problems. In the source, a name after @ stands for:
///
///   name     plane 1   plane 2          name     plane 1   plane 2
///   @k       1         2                @u       u         v
///   @A, @B   A, B      B, A             @a, @b   α, β      γ, δ
///   @H, @G   H, G      G, H             @-, @+   −, +      +, −  (the sign of the target, and its opposite)
///   @s       −         nothing          (that sign in front of a term)
///
/// `@own{…}` and `@slack{…}` give a part the colour and the hover of the residuals and of the slacks,
/// `@plane{…}` those of the plane and `@unit{…}` those of its dashed line. `@ridge{…}` is left out if λ = 0.
class TwinNotation {
public:
    TwinNotation(const TwinClassifier& twin, int plane)
        : m_plane(plane), m_ridged(twin.plane(plane).ridge > 0) {}

    QString operator()(QString source) const;

    static Ink ink(int plane) { return plane == 0 ? Ink::Positive : Ink::Negative; }

    /// The hover term of one of a plane's parts: "plane", "unit", "own" or "slack".
    static QString term(const QString& part, int plane) { return part + QString::number(plane + 1); }

private:
    int m_plane;
    bool m_ridged;
};

} // namespace planelab
