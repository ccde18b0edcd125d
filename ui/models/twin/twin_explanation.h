#pragma once

#include "ui/formula/explanation.h"
#include "ui/models/moment.h"

namespace planelab {

/// "This step": the update or the result, then the focused plane's objective, and the probe.
Explanation explainTwin(const Moment& moment);

/// One plane's objective as its terms, with their values.
Passage twinObjective(const Moment& moment, int plane);

/// f = …, with its numbers.
Passage twinEquation(const Moment& moment, int plane);

/// Both distances from the probe, and the verdict.
void addTwinProbe(Explanation& text, const Moment& moment, const Point2& probe);

/// That the 1 in a plane's constraints is a value of f, and how far away that value is.
Passage twinUnitNote(const Moment& moment, int plane);

} // namespace planelab
