#pragma once

#include "ui/formula/box.h"

namespace planelab::tex {

/// An empty box stands for a script or a limit that is absent.
Box withScripts(Box base, Box below, Box above, const Style& style);
Box withLimits(Box base, Box below, Box above, const Style& style);

Box fraction(Box numerator, Box denominator, const Style& style);
Box radical(Box body, const Style& style);
Box accented(Box body, QChar accent, const Style& style);
Box largeOperator(QChar sign, const Style& style);

/// A bracket, brace or bar that reaches `reach` above and below the axis. "." gives none.
Box delimiter(QChar sign, double reach, const Style& style);

/// How far a box extends from the axis, up or down.
double reachOf(const Box& box, const Style& style);

/// Rows of cells, centred on the axis. `slackBefore` is the share of a cell's spare width on its left.
Box table(std::vector<std::vector<Box>> rows, double slackBefore, double columnGap, const Style& style);

} // namespace planelab::tex
