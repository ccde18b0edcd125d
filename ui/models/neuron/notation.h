#pragma once

#include "core/models/neuron/inputs.h"
#include "ui/models/moment.h"

#include <QStringList>

namespace planelab {

/// How a neuron's formulas are written. All the strings are TeX unless they say otherwise.
struct Notation {
    bool bias = false;  ///< + b in place of − θ.
    bool dummy = false; ///< θ or b is one more weight, on a constant input.

    /// As the display options say, or else as the model's own books have it.
    static Notation of(const Moment& moment);

    /// The constant input: −1 for θ, and 1 for b.
    double sign() const { return bias ? 1 : -1; }

    /// "θ" or "b", as plain text too.
    QString offsetSymbol() const { return bias ? "b" : "θ"; }
    double offset(const Hyperplane& plane) const { return sign() * plane.b + 0.0; }

    QString weightsSymbol() const { return dummy ? "\\tilde{\\mathbf{w}}" : "\\mathbf{w}"; }
    QString inputsSymbol() const { return dummy ? "\\tilde{\\mathbf{x}}" : "\\mathbf{x}"; }
    Vector weights(const Hyperplane& plane) const;
    Vector inputs(const Vector& x) const;

    /// "wᵀx − θ".
    QString scoreSymbols() const;

    /// "1 · 1.29 + 0.1 · (−1.02) − 0.5".
    QString scoreNumbers(const Hyperplane& plane, const Vector& x) const;

    /// "w = (1, 0.1), θ = 0.5".
    QString weightsLine(const Hyperplane& plane) const;
};

/// Whether a model's books write b, when the user has not chosen.
bool prefersBias(const Moment& moment);

/// The display options behind Notation::of(), which the model's own tabs switch.
std::vector<ParameterSpec> withNotationOptions(std::vector<ParameterSpec> options);

/// A decimal of up to ten digits in full, so that a pencil agrees with it; any other number to four.
/// Plain text, and TeX too.
QString pencilText(double value);
QString pencilText(const Vector& values);

/// pencilText(), bracketed if it is negative or has an exponent.
QString pencilFactor(double value);

/// "x_1", "x_2", "x_1^2", ….
QStringList inputSymbols(const Inputs& inputs);

/// "2x₁ − x₂ + 3 = 0".
QString boundaryEquation(const Hyperplane& plane, const Inputs& inputs);

} // namespace planelab
