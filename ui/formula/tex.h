#pragma once

#include "core/linear_algebra.h"
#include "ui/formula/explanation.h"
#include "ui/style/palette.h"

#include <QStringList>

/// Pieces of source for formulas. docs/formulas.md lists what the typesetter reads.
namespace planelab::tex {

QString number(double value, int digits = 4);

/// A number that is safe to multiply, subtract or square: bracketed if it is negative or has an exponent.
QString factor(double value);

/// "(3, −0.5)".
QString vector(const Vector& values);

/// In square brackets. Dots stand for the middle of a large one.
QString matrix(const Matrix& values);

/// A live number, in a space at least `width` digits wide.
QString slot(double value, int width = 6);

QString ink(Ink colour, const QString& source);
QString term(const QString& id, const QString& source);

/// Any text, the user's included, set as it stands.
QString text(const QString& plain);

/// "2x_1 − x_2 + 3": zero terms and unit factors are left out.
/// `variables` name the terms, in place of x_1, x_2, ….
QString linear(const Vector& w, double b, const QStringList& variables = {});

/// Standard LaTeX, which needs only amsmath and amssymb.
QString toLatex(const Explanation& explanation);

/// Plain text as LaTeX that prints it.
QString latexText(const QString& plain);

/// For screen readers: the sentences, and the formulas without their markup for colour and layout.
QString toPlainText(const Explanation& explanation);

} // namespace planelab::tex
