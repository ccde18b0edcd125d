#pragma once

#include "core/linear_algebra.h"
#include "core/result.h"

#include <QString>

namespace planelab {

/// The core's text in the user's language.
QString translated(Text text);
QString translated(const Failure& failure);

/// A number as a person writes it: `digits` significant digits, no trailing zeros, a true minus sign.
QString numberText(double value, int digits = 4);

/// Numbers as typed with a Chinese input method, or copied from a formula, in ASCII.
QString typedText(const QString& text);

/// "(3, −0.5)".
QString vectorText(const Vector& values, int digits = 4);

/// A share of 0.875 as "87.5%".
QString percentText(double share);

/// 12 as "₁₂".
QString subscriptText(Index number);

} // namespace planelab
