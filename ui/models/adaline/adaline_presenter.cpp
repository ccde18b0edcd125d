#include "ui/models/adaline/adaline_presenter.h"

#include "core/models/adaline/adaline.h"
#include "ui/formula/tex.h"
#include "ui/models/line_marks.h"
#include "ui/models/neuron/descent_presenter.h"
#include "ui/models/neuron/neuron_views.h"
#include "ui/models/neuron/notation.h"

#include <QCoreApplication>

namespace planelab {
namespace {

/// The delta rule on the weights and the offset as one vector, with this step's numbers.
Explanation deltaRuleText(const Moment& moment) {
    const auto& state = moment.after<Adaline>();
    const DeltaUpdate& update = *state.update;
    const Notation notation{.bias = Notation::of(moment).bias, .dummy = true};
    Explanation explanation;
    QString rule = "\\tfrac{η}{m}Σ(y − z)";
    QString change = tex::vector(notation.weights(update.change));
    if (update.point >= 0) {
        explanation.push_back(
            Passage::formula(QStringLiteral("%1,\\quad y = %2,\\quad z = %3")
                                 .arg(tex::term("point", pointSymbol(moment, update.point) + " = " +
                                                             tex::ink(Ink::Update, pencilText(update.x))),
                                      tex::number(update.y), tex::number(update.score))));
        rule = "η(y − z)";
        change = tex::factor(update.y - update.score) + " \\cdot " + tex::vector(notation.inputs(update.x));
    }
    explanation.push_back(Passage::formula(
        QStringLiteral("%1 &\\leftarrow %1 + %2%3 \\\\ &= %4 + %5 \\cdot %6 \\\\ &= %7")
            .arg(notation.weightsSymbol(), rule, notation.inputsSymbol(),
                 tex::vector(notation.weights(update.before)), tex::factor(update.eta),
                 tex::ink(Ink::Update, change),
                 tex::term("w", tex::ink(Ink::Normal, tex::vector(notation.weights(state.plane)))))));
    return explanation;
}

std::vector<ParameterSpec> adalineOptions() {
    std::vector<ParameterSpec> options = neuronLineOptions();
    options.push_back(displayToggle(
        "targets", translatable("AdalinePresenter", "Targets z = ±1"),
        translatable("AdalinePresenter", "Each class is pulled towards its own line, even from beyond it.")));
    options.push_back(displayToggle(
        "least-squares", translatable("AdalinePresenter", "Least squares"),
        translatable("AdalinePresenter", "The boundary with the lowest loss, which the steps head for.")));
    return withNotationOptions(std::move(options));
}

class AdalinePresenter : public DescentPresenter {
    Q_DECLARE_TR_FUNCTIONS(AdalinePresenter)

public:
    ParameterTable displayOptions() const override { return m_options; }

    Drawing draw(const Moment& moment) const override {
        Drawing drawing = drawNeuron(moment);
        if (moment.display.toggle("targets")) {
            addLevelCurve(drawing, moment, 1, {Ink::Positive, 1.8, Qt::DashLine}, "z = 1");
            addLevelCurve(drawing, moment, -1, {Ink::Negative, 1.8, Qt::DashLine}, "z = −1");
        }
        if (moment.display.toggle("least-squares")) {
            Adaline best = moment.shown<Adaline>();
            best.plane = best.leastSquares;
            const Stroke stroke{Ink::Normal, 3, Qt::DashLine};
            addBoundary(drawing.marks, boundaryOf(best, moment.visible), stroke, "least");
            drawing.legend.push_back({stroke, tr("least squares")});
        }
        addStepMarks(drawing, moment);
        return drawing;
    }

    Explanation explain(const Moment& moment) const override {
        const auto& state = moment.after<Adaline>();
        Explanation explanation = describeStep(moment);
        if (state.update) {
            append(explanation, deltaRuleText(moment));
        } else {
            explanation.push_back(Passage::formula(Notation::of(moment).weightsLine(state.plane)));
        }
        append(explanation, describeBoundary(moment));
        explanation.push_back(Passage::formula(
            QStringLiteral("L = \\tfrac{1}{2m}Σ(y − z)^2 = %1,\\quad %2")
                .arg(
                    tex::ink(Ink::Mistake, tex::number(state.loss)),
                    tex::term("least", "\\min L = " + tex::ink(Ink::Normal, tex::number(state.leastLoss))))));
        explanation.push_back(Passage::note(tr("Unlike the perceptron, it learns from z itself, so even a "
                                               "point on its own side moves the line.")));
        return explanation;
    }

private:
    std::vector<ParameterSpec> m_options = adalineOptions();
};

} // namespace

const Presenter& adalinePresenter() {
    static const AdalinePresenter presenter;
    return presenter;
}

} // namespace planelab
