#pragma once

#include "core/linear_algebra.h"

/// What the readers accept. docs/files.md states the same figures.
namespace planelab::limits {

inline constexpr Index megabyte = Index{1} << 20;

inline constexpr Index points = 5'000'000;
inline constexpr Index columns = 2'000;
inline constexpr Index cells = 20'000'000;
inline constexpr Index classes = 1'000;
inline constexpr Index tableBytes = 256 * megabyte;
inline constexpr Index sceneBytes = 640 * megabyte;   ///< Room for `cells` numbers at full precision.
inline constexpr Index settingsBytes = 16 * megabyte; ///< A scene without its points.
inline constexpr Index unzippedBytes = 512 * megabyte;
inline constexpr int nesting = 32;
inline constexpr double heldOutShare = 0.95;

/// Sums of squares of such values stay finite.
inline constexpr double magnitude = 1e100;

} // namespace planelab::limits
