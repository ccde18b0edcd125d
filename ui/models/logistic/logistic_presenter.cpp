#include "ui/models/logistic/logistic_presenter.h"

#include "core/models/logistic/logistic.h"
#include "ui/formula/tex.h"
#include "ui/models/neuron/descent_presenter.h"
#include "ui/models/neuron/neuron_views.h"
#include "ui/models/neuron/notation.h"

#include <QCoreApplication>

#include <cmath>

namespace planelab {
namespace {

/// The weights and the offset as one vector, in which every step is written.
Notation stacked(const Moment& moment) {
    return {.bias = Notation::of(moment).bias, .dummy = true};
}

/// The core differentiates by b. By θ = −b, the last entry changes sign.
Vector signsOf(const Notation& notation, Index size) {
    Vector signs = Vector::Ones(size);
    signs[size - 1] = notation.sign();
    return signs;
}

Explanation gradientText(const Moment& moment) {
    const auto& state = moment.after<LogisticNeuron>();
    const LogisticUpdate& update = *state.update;
    const Notation notation = stacked(moment);
    const Vector signs = signsOf(notation, update.gradient.size());
    const QString penalty = state.l2 > 0 ? " + λ(\\mathbf{w}, 0)" : "";
    const QString gradient = tex::ink(Ink::Update, tex::vector(update.gradient.cwiseProduct(signs)));
    if (state.optimizer == Optimizer::Stochastic) {
        return {
            Passage::formula(QStringLiteral("%1,\\quad y = %2 \\\\ p = σ(%3) = %4")
                                 .arg(tex::term("point", pointSymbol(moment, update.point) + " = " +
                                                             tex::ink(Ink::Update, pencilText(update.x))),
                                      tex::number(update.y), tex::number(update.score),
                                      tex::number(update.probability))),
            Passage::formula(
                QStringLiteral("\\mathbf{g} = (p − y)\\tilde{\\mathbf{x}}%1 = %2").arg(penalty, gradient))};
    }
    Explanation explanation{
        Passage::formula(QStringLiteral("\\mathbf{g} = \\tfrac{1}{m}Σ(p − y)\\tilde{\\mathbf{x}}%1 = %2")
                             .arg(penalty, gradient))};
    if (state.optimizer == Optimizer::Newton) {
        explanation.push_back(Passage::formula(
            QStringLiteral(
                "H = \\tfrac{1}{m}Σ\\,p(1 − p)\\tilde{\\mathbf{x}}\\tilde{\\mathbf{x}}^{\\mathrm{T}}%1 = %2")
                .arg(state.l2 > 0 ? " + λI_{\\mathbf{w}}" : "",
                     tex::matrix(signs.asDiagonal() * update.hessian * signs.asDiagonal()))));
    }
    return explanation;
}

Passage descentText(const Moment& moment) {
    const auto& state = moment.after<LogisticNeuron>();
    const LogisticUpdate& update = *state.update;
    const Notation notation = stacked(moment);
    const bool newton = state.optimizer == Optimizer::Newton;
    const QString rate = newton && update.rate == 1 ? QString() : tex::factor(update.rate) + " \\cdot ";
    return Passage::formula(
        QStringLiteral("%1 &\\leftarrow %1 − %2 \\\\ &= %3 − %4%5 \\\\ &= %6")
            .arg(notation.weightsSymbol(), newton ? rate + "H^{-1}\\mathbf{g}" : "η\\mathbf{g}",
                 tex::vector(notation.weights(update.before)), rate,
                 tex::ink(Ink::Update, tex::vector(update.direction.cwiseProduct(
                                           signsOf(notation, update.direction.size())))),
                 tex::term("w", tex::ink(Ink::Normal, tex::vector(notation.weights(state.plane))))));
}

std::vector<ParameterSpec> logisticOptions() {
    std::vector<ParameterSpec> options = neuronLineOptions();
    options.push_back(displayToggle(
        "contours", translatable("LogisticPresenter", "Contours"),
        translatable("LogisticPresenter", "Where the probability is 0.1, 0.25, 0.75 and 0.9.")));
    return withNotationOptions(std::move(options));
}

class LogisticPresenter : public DescentPresenter {
    Q_DECLARE_TR_FUNCTIONS(LogisticPresenter)

public:
    ParameterTable displayOptions() const override { return m_options; }

    Drawing draw(const Moment& moment) const override {
        Drawing drawing = drawNeuron(moment);
        if (moment.display.toggle("contours")) {
            for (const double p : {0.1, 0.9, 0.25, 0.75}) {
                addLevelCurve(drawing, moment, std::log(p / (1 - p)),
                              {p < 0.5 ? Ink::Negative : Ink::Positive, 1.8, Qt::DashLine}, tex::number(p));
            }
        }
        addStepMarks(drawing, moment);
        return drawing;
    }

    Explanation explain(const Moment& moment) const override {
        const auto& state = moment.after<LogisticNeuron>();
        Explanation explanation = describeStep(moment);
        if (state.update) {
            append(explanation, gradientText(moment));
        } else {
            explanation.push_back(Passage::formula(Notation::of(moment).weightsLine(state.plane)));
        }
        if (moment.frame->stage) {
            return explanation;
        }
        if (state.update) {
            explanation.push_back(descentText(moment));
        }
        append(explanation, describeBoundary(moment));
        const Notation notation = stacked(moment);
        append(
            explanation,
            {Passage::formula(QStringLiteral("L = −\\tfrac{1}{m}Σ\\ln P(y)%1 = %2")
                                  .arg(state.l2 > 0 ? " + \\tfrac{λ}{2}\\|\\mathbf{w}\\|^2" : "",
                                       tex::ink(Ink::Mistake, tex::number(state.loss)))),
             Passage::formula(QStringLiteral("p = P(1) = σ(%1),\\quad \\tilde{\\mathbf{w}} = (\\mathbf{w}, "
                                             "%2),\\quad \\tilde{\\mathbf{x}} = (\\mathbf{x}, %3)")
                                  .arg(Notation::of(moment).scoreSymbols(), notation.offsetSymbol(),
                                       tex::number(notation.sign())))});
        return explanation;
    }

private:
    std::vector<ParameterSpec> m_options = logisticOptions();
};

} // namespace

const Presenter& logisticPresenter() {
    static const LogisticPresenter presenter;
    return presenter;
}

} // namespace planelab
