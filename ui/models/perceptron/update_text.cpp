#include "ui/models/perceptron/update_text.h"

#include "core/geometry/pencil.h"
#include "core/models/perceptron/perceptron.h"
#include "ui/formula/tex.h"
#include "ui/models/neuron/neuron_views.h"
#include "ui/models/neuron/notation.h"

#include <QCoreApplication>

namespace planelab {
namespace {

struct UpdateText {
    Q_DECLARE_TR_FUNCTIONS(UpdateText)
};

bool isSigned(const Perceptron& state) {
    return state.convention == Convention::Signed;
}

Passage mistakeSet(const Moment& moment) {
    const Index count = moment.shown<Perceptron>().mistakeCount;
    QStringList members;
    for (const Index point : firstMistakes(moment, 5)) {
        members << pointSymbol(moment, point);
    }
    if (count > members.size()) {
        members << "\\dots";
    }
    return Passage::formula(QStringLiteral("M = \\{%1\\},\\quad |M| = %2")
                                .arg(tex::ink(Ink::Mistake, members.join(", ")))
                                .arg(count));
}

/// The point, and why it counts as a mistake.
Passage pickedPoint(const Moment& moment, bool withNumbers) {
    const auto& state = moment.after<Perceptron>();
    const PerceptronUpdate& update = *state.update;
    const Notation notation = Notation::of(moment);
    const QString point = tex::term("point", pointSymbol(moment, update.point) + " = " +
                                                 tex::ink(Ink::Update, pencilText(update.x)));
    const QString numbers = withNumbers ? " = " + notation.scoreNumbers(update.before, update.x) : QString();
    const QString verdict =
        isSigned(state) ? QStringLiteral("yz = %1 \\le 0").arg(pencilText(update.y * update.score + 0.0))
                        : QStringLiteral("\\hat{y} = %1 \\ne y").arg(update.predicted);
    return Passage::formula(QStringLiteral("%1,\\quad y = %2 \\\\ %3%4%5 = %6,\\quad %7")
                                .arg(point, tex::number(update.y), isSigned(state) ? "z = " : "",
                                     notation.scoreSymbols(), numbers, pencilText(update.score),
                                     tex::ink(Ink::Mistake, verdict)));
}

Explanation arithmetic(const Moment& moment) {
    const auto& state = moment.after<Perceptron>();
    const PerceptronUpdate& update = *state.update;
    const Notation notation = Notation::of(moment);
    const QString factor = isSigned(state) ? "ηy" : "η(y − \\hat{y})";
    const QString numbers = pencilFactor(update.eta) + " \\cdot " + pencilFactor(update.factor);
    Explanation explanation{Passage::formula(
        QStringLiteral("%1 &\\leftarrow %1 + %2 \\\\ &= %3 + %4 \\\\ &= %5")
            .arg(notation.weightsSymbol(), tex::term("change", factor + notation.inputsSymbol()),
                 pencilText(notation.weights(update.before)),
                 tex::term("change", numbers + " \\cdot " +
                                         tex::ink(Ink::Update, pencilText(notation.inputs(update.x)))),
                 tex::term("w", tex::ink(Ink::Normal, pencilText(notation.weights(state.plane))))))};
    if (!notation.dummy) {
        explanation.push_back(
            Passage::formula(QStringLiteral("%1 &\\leftarrow %1 %2 %3 \\\\ &= %4 %2 %5 = %6")
                                 .arg(notation.offsetSymbol(), notation.bias ? "+" : "−", factor,
                                      pencilText(notation.offset(update.before)), numbers,
                                      pencilText(notation.offset(state.plane)))));
    }
    return explanation;
}

QString outcome(const Moment& moment) {
    const Pocket& pocket = moment.after<Perceptron>().pocket;
    switch (moment.run().fit->stop) {
    case StopReason::Converged:
        return UpdateText::tr("Converged: no point is misclassified.");
    case StopReason::NotSeparable:
        return UpdateText::
            tr("Not separable, so the updates would never end. The pocket keeps the best boundary so far: "
               "step %1, with %2 misclassified.")
                .arg(pocket.step)
                .arg(pocket.mistakes);
    default:
        return UpdateText::tr(
            "Stopped at the step limit. The classes are separable, so more updates would get there.");
    }
}

Explanation stageText(const Moment& moment) {
    const auto& state = moment.after<Perceptron>();
    Explanation explanation;
    if (!reachedStage(moment, PickStage)) {
        return {
            Passage::sentence(UpdateText::tr("These points are misclassified. The update uses one of them.")),
            mistakeSet(moment), Passage::formula(Notation::of(moment).weightsLine(state.update->before)),
            Passage::note(UpdateText::tr("Click a ringed point to pick it yourself."))};
    }
    explanation.push_back(pickedPoint(moment, moment.frame->stage == PickStage));
    if (reachedStage(moment, ArithmeticStage)) {
        append(explanation, arithmetic(moment));
    }
    if (reachedStage(moment, SwingStage)) {
        append(explanation, describeBoundary(moment));
    }
    return explanation;
}

} // namespace

std::vector<Index> firstMistakes(const Moment& moment, std::size_t most) {
    const Mask& wrong = moment.frame->mistakes;
    const bool* const end = wrong.data() + wrong.size();
    std::vector<Index> points;
    for (const bool* next = wrong.data(); points.size() < most && (next = std::find(next, end, true)) != end;
         ++next) {
        points.push_back(next - wrong.data());
    }
    return points;
}

Explanation explainUpdate(const Moment& moment) {
    const auto& state = moment.after<Perceptron>();
    Explanation explanation = describeStart(moment);
    if (state.update) {
        const bool picked = state.update->picked && reachedStage(moment, PickStage);
        explanation = {Passage::heading(
            (picked ? UpdateText::tr("Update %1, your pick") : UpdateText::tr("Update %1")).arg(state.step))};
    }
    if (moment.frame->last) {
        explanation.push_back(Passage::sentence(outcome(moment)));
    }
    if (state.update) {
        append(explanation, stageText(moment));
        return explanation;
    }
    explanation.push_back(Passage::formula(Notation::of(moment).weightsLine(state.plane)));
    append(explanation, describeBoundary(moment));
    if (!moment.frame->last) {
        append(explanation, {mistakeSet(moment),
                             Passage::note(UpdateText::tr(
                                 "Step on, or click a ringed point to use it for the first update."))});
    }
    return explanation;
}

Explanation explainLoss(const Moment& moment) {
    const auto& state = moment.shown<Perceptron>();
    const Notation notation = Notation::of(moment);
    const Problem& seen = *state.seen;
    const QString overM = isSigned(state) ? "−\\sum_M y" : "\\sum_M (\\hat{y} − y)";
    Explanation explanation{Passage::formula(
        QStringLiteral("L = %1(%2) = %3")
            .arg(overM, notation.scoreSymbols(), tex::ink(Ink::Mistake, tex::number(state.loss))))};
    QStringList terms;
    for (const Index point : firstMistakes(moment, 12)) {
        const double score = pencil::score(state.plane, seen.x.row(point));
        terms << QStringLiteral("%1: & \\; %2 \\cdot %3 = %4")
                     .arg(pointSymbol(moment, point), tex::factor(seen.positive[point] ? -1 : 1),
                          pencilFactor(score),
                          tex::term("loss", tex::ink(Ink::Mistake, pencilText(std::abs(score)))));
    }
    if (state.mistakeCount > terms.size()) {
        terms << "\\vdots";
    }
    explanation.push_back(terms.isEmpty()
                              ? Passage::note(UpdateText::tr("M is empty, so the sum has no terms."))
                              : Passage::formula(terms.join(" \\\\ ")));
    if (state.loss == 0 && state.mistakeCount > 0) {
        explanation.push_back(Passage::note(UpdateText::tr(
            "These mistakes have a score of 0 and cost nothing, so zero loss is not the end.")));
    }
    const Hyperplane gradient = state.gradient(moment.frame->mistakes);
    explanation.push_back(Passage::formula(QStringLiteral("\\nabla_{%1} L = %2%3 = %4")
                                               .arg(notation.weightsSymbol(), overM, notation.inputsSymbol(),
                                                    tex::vector(notation.weights(gradient)))));
    if (!notation.dummy) {
        const QString opposite = isSigned(state) ? "\\sum_M y" : '-' + overM;
        explanation.push_back(
            Passage::formula(QStringLiteral("\\frac{\\partial L}{\\partial %1} = %2 = %3")
                                 .arg(notation.offsetSymbol(), notation.bias ? overM : opposite,
                                      tex::number(notation.offset(gradient)))));
    }
    explanation.push_back(
        Passage::note(UpdateText::tr("An update steps against the gradient of just one of the terms.")));
    return explanation;
}

} // namespace planelab
