#pragma once

#include "core/solvers/dual_step.h"
#include "core/solvers/surface.h"
#include "ui/formula/explanation.h"
#include "ui/models/moment.h"

// Formulas and sentences that the SVM and the twins share.
namespace planelab {

/// Function values and multipliers are of the order of 1, so anything this small is a solver's rounding.
double withoutRounding(double value);
Vector withoutRounding(const Vector& values);

/// The plane with such rounding taken out of its coefficients.
Hyperplane tidyPlane(const Moment& moment, const Hyperplane& plane);

/// "0.32x_1 − 0.2x_2 + 0.75", with each number in a slot. Far from the origin it has more digits,
/// since the terms then cancel.
QString liveEquation(const Moment& moment, const Hyperplane& plane);

/// The kernel's formula with its numbers.
QString kernelFormula(const Kernel& kernel);

/// A condition, with how far it is from holding on a line of its own.
Passage condition(const QString& formula, double residual);

/// The primal and the dual value, and what their gap proves.
void addDualityGap(Explanation& text, double primal, double dual);

/// The heading and the sentence for a frame that is not an update.
void addStageText(Explanation& text, const Moment& moment, DualStage stage);

/// For the table of updates: "α₇ = 0.1", or a word for a frame that is not an update.
QString multiplierText(const Moment& moment, const QString& letter, const MultiplierChange& change);
QString stageName(DualStage stage);

} // namespace planelab
