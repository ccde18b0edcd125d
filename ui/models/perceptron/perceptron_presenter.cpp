#include "ui/models/perceptron/perceptron_presenter.h"

#include "core/models/perceptron/perceptron.h"
#include "ui/models/line_marks.h"
#include "ui/models/neuron/hand_set.h"
#include "ui/models/neuron/neuron_panel.h"
#include "ui/models/neuron/neuron_views.h"
#include "ui/models/neuron/notation.h"
#include "ui/models/neuron/weight_space.h"
#include "ui/models/perceptron/dual_panel.h"
#include "ui/models/perceptron/many_runs.h"
#include "ui/models/perceptron/picks.h"
#include "ui/models/perceptron/proof_panel.h"
#include "ui/models/perceptron/update_text.h"
#include "ui/panels/panel.h"

#include <QCoreApplication>

namespace planelab {
namespace {

constexpr std::string_view lossPanelId = "loss";

/// The old w, the change laid on its tip, and the w on show, to one scale. They replace the plain normal.
void addTipToTail(Drawing& drawing, const Moment& moment) {
    const auto& state = moment.after<Perceptron>();
    const PerceptronUpdate& update = *state.update;
    const Hyperplane& line = moment.planes.front();
    const double longest = std::max(update.before.w.norm(), state.plane.w.norm());
    if (longest == 0) {
        return;
    }
    std::erase_if(drawing.marks, [](const Mark& mark) {
        return std::holds_alternative<ArrowMark>(mark) || std::holds_alternative<RingMark>(mark);
    });
    std::erase_if(drawing.handles,
                  [](const Handle& handle) { return std::holds_alternative<Point2>(handle.place); });
    const Point2 centre = moment.visible.centre();
    const Point2 tail = clipLine(line, moment.visible) && moment.visible.contains(line.foot(centre))
                            ? Point2(line.foot(centre))
                            : centre;
    const auto tip = [&](const Vector& w) -> Point2 { return tail + w * (0.3 * moment.reach() / longest); };
    const QString change =
        state.convention == Convention::Signed ? "ηy\\mathbf{x}" : "η(y − \\hat{y})\\mathbf{x}";
    drawing.add(ArrowMark{{tail, tip(update.before.w)}, {Ink::Muted, 3}});
    drawing.add(ArrowMark{{tail, tip(line.w)}, {Ink::Normal, 3.5}, "\\mathbf{w}", "w"});
    drawing.add(ArrowMark{{tip(update.before.w), tip(state.plane.w)}, {Ink::Update, 3.5}, {}, "change"});
    drawing.add(LabelMark{(tip(update.before.w) + tip(state.plane.w)) / 2, change, Ink::Update});
    // The change is parallel to the point's own vector.
    drawing.add(SegmentsMark{{{Point2::Zero(), update.x}}, {Ink::Update, 2, Qt::DashLine}, "change"});
}

/// Each mistake's distance from the line, which is its term of the loss over ‖w‖.
void addLossTerms(Drawing& drawing, const Moment& moment) {
    const Hyperplane& line = moment.planes.front();
    SegmentsMark distances{.stroke = {Ink::Mistake, 2}, .term = "loss"};
    for (const Index point : firstMistakes(moment, line.vanished() ? 0 : 200)) {
        distances.segments.push_back({moment.position(point), line.foot(moment.position(point))});
    }
    drawing.add(std::move(distances));
}

std::vector<ParameterSpec> perceptronOptions() {
    std::vector<ParameterSpec> options = neuronLineOptions();
    options.push_back(displayToggle(
        "stages", translatable("PerceptronPresenter", "Updates in stages"),
        translatable("PerceptronPresenter",
                     "One key press each for the mistakes, the pick, the arithmetic and the swing."),
        false));
    return withNotationOptions(std::move(options));
}

class PerceptronPresenter : public Presenter {
    Q_DECLARE_TR_FUNCTIONS(PerceptronPresenter)

public:
    ParameterTable displayOptions() const override { return m_options; }

    Drawing draw(const Moment& moment) const override {
        Drawing drawing = drawNeuron(moment);
        const auto& state = moment.after<Perceptron>();
        if (state.update && !state.curved() && moment.display.toggle("stages") &&
            reachedStage(moment, SwingStage)) {
            addTipToTail(drawing, moment);
        }
        if (!state.curved() && moment.scene.view.panel == lossPanelId) {
            addLossTerms(drawing, moment);
        }
        if (!state.separable && state.step > 0) {
            addPocket(drawing, moment);
        }
        addManyRuns(drawing, moment);
        addProof(drawing, moment);
        if (state.update && reachedStage(moment, PickStage)) {
            addPointInUse(drawing, moment, state.update->point);
        }
        addMultipliers(drawing, moment);
        return drawing;
    }

    Explanation explain(const Moment& moment) const override { return explainUpdate(moment); }

    QStringList stepColumns(const Moment& moment) const override {
        return {tr("Point"), "w", Notation::of(moment).offsetSymbol(), "|M|"};
    }

    QStringList stepCells(const Moment& moment, const Classifier& classifier) const override {
        const auto& state = dynamic_cast<const Perceptron&>(classifier);
        return {state.update ? pointTitle(moment, state.update->point) : QString(), pencilText(state.plane.w),
                pencilText(Notation::of(moment).offset(state.plane)), QString::number(state.mistakeCount)};
    }

    std::vector<PanelSpec> panels() const override {
        return {neuronPanel(),
                {.id = std::string(lossPanelId),
                 .title = tr("Loss"),
                 .make = [](Workspace& workspace) { return new ExplanationPanel(workspace, explainLoss); },
                 .tall = true},
                weightSpacePanel(),
                dualPanel(),
                proofPanel(),
                manyRunsPanel()};
    }

    std::vector<ModelCommand> commands() const override {
        return {forgetWeightsCommand(), forgetPicksCommand()};
    }

    int stageCount(const Parameters& display) const override {
        return display.toggle("stages") ? SwingStage + 1 : 1;
    }

    bool clickPoint(Workspace& workspace, const Moment& moment, Index point) const override {
        return pickPoint(workspace, moment, point);
    }

    QStringList facts(const Moment& moment) const override {
        return {tr("Updates: %1").arg(moment.run().fit->steps)};
    }

private:
    static void addPocket(Drawing& drawing, const Moment& moment) {
        Perceptron best = moment.shown<Perceptron>();
        best.plane = best.pocket.plane;
        const Stroke stroke{Ink::Normal, 3, Qt::DashLine};
        const Ghost boundary = boundaryOf(best, moment.visible);
        addBoundary(drawing.marks, boundary, stroke, "pocket");
        drawing.legend.push_back({stroke, tr("pocket")});
    }

    std::vector<ParameterSpec> m_options = perceptronOptions();
};

} // namespace

const Presenter& perceptronPresenter() {
    static const PerceptronPresenter presenter;
    return presenter;
}

} // namespace planelab
