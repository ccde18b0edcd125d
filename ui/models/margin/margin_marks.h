#pragma once

#include "core/solvers/dual_step.h"
#include "ui/models/moment.h"

// Marks that the SVM and the twins draw alike.
namespace planelab {

/// One of a margin model's functions as the plot has it: a line, or with a kernel a sampled field.
using Function = std::variant<Hyperplane, Field>;

/// The line or the curve on which the function equals `level`.
void addLevel(Drawing& drawing, const Function& function, double level, const Stroke& stroke,
              const QString& label, const QString& term);

/// Shows how far each point's value is from `level`, where `amounts` is not 0: by a perpendicular to
/// that line, or with a kernel, which has none, by a disc of that area. Of a crowd it shows a sample.
void addShortfalls(Drawing& drawing, const Moment& moment, const Function& function, double level,
                   const Vector& amounts, Ink ink, const QString& term);

/// The points whose amounts addShortfalls() reads: all of them, unless they are many.
std::vector<Index> shortfallSample(const Moment& moment);

/// A two-headed arrow between two levels of a line's function, near one end of its visible part.
void addWidthArrow(Drawing& drawing, const Moment& moment, const Hyperplane& line, double from, double to,
                   const QString& label);

/// The perpendicular from the probe to a line, with a label on it.
void addPerpendicular(Drawing& drawing, const Point2& probe, const Hyperplane& line, Ink ink,
                      const QString& label, const QString& term);

/// Names the class that the model gives to the probe.
void addProbeVerdict(Drawing& drawing, const Moment& moment);

Badge badgeOf(Support support);

/// The legend of the badges, for a multiplier whose bound is named `bound`. Without a bound, none is at it.
void addSupportLegend(Drawing& drawing, ClassIndex pointClass, const QString& multiplier,
                      const QString& bound);

} // namespace planelab
