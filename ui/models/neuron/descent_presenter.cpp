#include "ui/models/neuron/descent_presenter.h"

#include "core/models/neuron/neuron.h"
#include "ui/models/line_marks.h"
#include "ui/models/neuron/hand_set.h"
#include "ui/models/neuron/neuron_panel.h"
#include "ui/models/neuron/neuron_views.h"
#include "ui/models/neuron/notation.h"
#include "ui/models/neuron/weight_space.h"
#include "ui/style/wording.h"

namespace planelab {

QString DescentPresenter::outcome(StopReason reason) {
    switch (reason) {
    case StopReason::Converged:
        return tr("Converged: the loss is at its minimum.");
    case StopReason::NoOptimum:
        return tr("No optimum: the classes can be parted, so larger weights always lower the loss. A "
                  "penalty λ gives it one.");
    case StopReason::Diverged:
        return divergenceText();
    default:
        return tr("Stopped at the step limit, short of the minimum.");
    }
}

void DescentPresenter::addStepMarks(Drawing& drawing, const Moment& moment) {
    if (const std::optional<Index> point = pointOfStep(moment)) {
        addPointInUse(drawing, moment, *point);
    }
    if (moment.frame->last && moment.run().fit->stop == StopReason::Diverged) {
        drawing.notice = divergenceText();
    }
}

QStringList DescentPresenter::stepColumns(const Moment& moment) const {
    return {"w", Notation::of(moment).offsetSymbol(), tr("Loss")};
}

QStringList DescentPresenter::stepCells(const Moment& moment, const Classifier& classifier) const {
    const auto& state = dynamic_cast<const Neuron&>(classifier);
    return {vectorText(state.plane.w), numberText(Notation::of(moment).offset(state.plane)),
            numberText(state.loss)};
}

Explanation DescentPresenter::describeStep(const Moment& moment) {
    Explanation explanation = moment.frame->before
                                  ? Explanation{Passage::heading(tr("Step %1").arg(*moment.frame->step))}
                                  : describeStart(moment);
    if (moment.frame->last) {
        explanation.push_back(Passage::sentence(outcome(moment.run().fit->stop)));
    }
    return explanation;
}

std::vector<PanelSpec> DescentPresenter::panels() const {
    return {neuronPanel(), weightSpacePanel()};
}

std::vector<ModelCommand> DescentPresenter::commands() const {
    return {forgetWeightsCommand()};
}

QStringList DescentPresenter::facts(const Moment& moment) const {
    return {tr("Loss: %1").arg(numberText(moment.shown<Neuron>().loss))};
}

} // namespace planelab
