#include "ui/models/neuron/notation.h"

#include "core/models/neuron/neuron.h"
#include "ui/formula/tex.h"
#include "ui/models/presenter.h"
#include "ui/style/wording.h"

#include <cmath>

namespace planelab {
namespace {

Vector withLastEntry(const Vector& values, double last) {
    Vector longer(values.size() + 1);
    longer << values, last;
    return longer;
}

} // namespace

Notation Notation::of(const Moment& moment) {
    const std::string& chosen = moment.display.choice("notation");
    return {chosen == "auto" ? prefersBias(moment) : chosen == "bias", moment.display.toggle("dummy")};
}

Vector Notation::weights(const Hyperplane& plane) const {
    return dummy ? withLastEntry(plane.w, offset(plane)) : plane.w;
}

Vector Notation::inputs(const Vector& x) const {
    return dummy ? withLastEntry(x, sign()) : x;
}

QString Notation::scoreSymbols() const {
    const QString product = weightsSymbol() + "^{\\mathrm{T}}" + inputsSymbol();
    return dummy ? product : product + (bias ? " + b" : " − θ");
}

QString Notation::scoreNumbers(const Hyperplane& plane, const Vector& x) const {
    const Vector w = weights(plane);
    const Vector values = inputs(x);
    QStringList terms;
    for (Index j = 0; j < w.size(); ++j) {
        terms << tex::ink(Ink::Normal, j == 0 ? pencilText(w[j]) : pencilFactor(w[j])) + " \\cdot " +
                     tex::ink(Ink::Update, pencilFactor(values[j]));
    }
    return terms.join(" + ") + (dummy ? QString() : (bias ? " + " : " − ") + pencilFactor(offset(plane)));
}

QString Notation::weightsLine(const Hyperplane& plane) const {
    const QString line =
        tex::term("w", weightsSymbol() + " = " + tex::ink(Ink::Normal, pencilText(weights(plane))));
    return dummy ? line : line + ",\\quad " + offsetSymbol() + " = " + pencilText(offset(plane));
}

bool prefersBias(const Moment& moment) {
    const auto* neuron = dynamic_cast<const Neuron*>(moment.frame->after.get());
    return neuron != nullptr && neuron->usesBias();
}

std::vector<ParameterSpec> withNotationOptions(std::vector<ParameterSpec> options) {
    options.push_back(
        {.key = "notation",
         .kind = ParameterKind::Choice,
         .label = translatable("Notation", "Notation"),
         .help = translatable("Notation", "Writes the bias b = −θ in place of the threshold θ."),
         .defaultValue = std::string("auto"),
         .choices = {{"auto", translatable("Notation", "Automatic")},
                     {"threshold", translatable("Notation", "Threshold θ")},
                     {"bias", translatable("Notation", "Bias b")}},
         .inForm = false});
    options.push_back(displayToggle(
        "dummy", translatable("Notation", "Dummy input"),
        translatable("Notation", "Treats the threshold as one more weight, on an input that never changes."),
        false));
    options.back().inForm = false;
    return options;
}

QString pencilText(double value) {
    constexpr int mostDigits = 10;
    return QString::number(value, 'g', mostDigits).toDouble() == value ? numberText(value, mostDigits)
                                                                       : numberText(value);
}

QString pencilText(const Vector& values) {
    QStringList entries;
    for (const double value : values) {
        entries << pencilText(value);
    }
    return '(' + entries.join(", ") + ')';
}

QString pencilFactor(double value) {
    const QString digits = pencilText(value);
    return value < 0 || digits.contains(u'e') ? '(' + digits + ')' : digits;
}

QStringList inputSymbols(const Inputs& inputs) {
    const auto feature = [](Index j) { return QStringLiteral("x_%1").arg(j + 1); };
    QStringList symbols;
    for (Index j = 0; j < inputs.features; ++j) {
        symbols << feature(j);
    }
    for (const Index k : inputs.extras) {
        const ExtraInput& extra = extraInputs[k];
        symbols << feature(extra.left) + (extra.left == extra.right ? "^2" : feature(extra.right));
    }
    return symbols;
}

QString boundaryEquation(const Hyperplane& plane, const Inputs& inputs) {
    return tex::term("line", tex::linear(plane.w, plane.b, inputSymbols(inputs)) + " = 0");
}

} // namespace planelab
