#pragma once

#include "ui/models/moment.h"

// Marks that several models draw alike.
namespace planelab {

Hyperplane negated(const Hyperplane& line);

/// The line on which `line`'s function equals `value`.
Hyperplane levelLine(const Hyperplane& line, double value);

/// Tints each side of a line in its class's colour. With w = 0, the sign of b tints everything.
void addSideTints(Drawing& drawing, const Hyperplane& line);

/// The same for a curved boundary, where the score is 0.
void addSideTints(Drawing& drawing, const Field& score);

/// The lines and curves of a boundary that was kept.
void addBoundary(std::vector<Mark>& marks, const Ghost& boundary, const Stroke& stroke,
                 const QString& term = {});

/// The earlier places of one of the frame's planes, fading with age.
void addTrail(Drawing& drawing, const Frame& frame, std::size_t plane, Ink ink);

/// An arrow along w from the middle of the line's visible part. It shows direction only, not length.
std::optional<Segment> normalArrow(const Moment& moment, const Hyperplane& line);

/// The training point that the frame's step uses, if it uses one. The run must have its trace.
std::optional<Index> pointOfStep(const Moment& moment);

/// The bold ring on the point that a step uses, with its name.
void addPointInUse(Drawing& drawing, const Moment& moment, Index point);

} // namespace planelab
