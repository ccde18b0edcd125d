#include "ui/models/network/network_presenter.h"

#include "core/models/network/step_boundary.h"
#include "ui/formula/tex.h"
#include "ui/models/line_marks.h"
#include "ui/models/network/hidden_space.h"
#include "ui/models/network/network_panel.h"
#include "ui/models/network/network_wiring.h"
#include "ui/models/network/sample_panel.h"
#include "ui/models/neuron/hand_set.h"
#include "ui/models/neuron/neuron_views.h"
#include "ui/models/neuron/notation.h"
#include "ui/style/wording.h"

#include <QCoreApplication>

#include <cmath>

namespace planelab {
namespace {

void addFirstLayer(Drawing& drawing, const Moment& moment, const Stroke& stroke) {
    const auto& network = moment.shown<Network>();
    const Layer& first = network.layers.front();
    for (Index k = 0; k < first.units(); ++k) {
        const bool named = first.units() <= 3 || moment.hover.term == unitTerm(k);
        const QString label = named ? QStringLiteral("%1_%2").arg(layerLetter(0)).arg(k + 1) : QString();
        if (network.inputs.extras.empty()) {
            drawing.add(LineMark{first.unit(k), stroke, label, unitTerm(k)});
        } else {
            const Grid grid{moment.visible, 40, 40};
            const auto sums = std::make_shared<const Matrix>(
                first.unit(k).values(network.inputs.on(grid)).reshaped(grid.xCount, grid.yCount));
            drawing.add(ContourMark{{grid, sums}, 0, stroke, label, unitTerm(k)});
        }
    }
}

/// "2–6–1".
QString shapeText(const Network& network) {
    QStringList widths{QString::number(network.inputs.count())};
    for (const Layer& layer : network.layers) {
        widths << QString::number(layer.units());
    }
    return widths.join(u'–');
}

class NetworkPresenter : public Presenter {
    Q_DECLARE_TR_FUNCTIONS(NetworkPresenter)

public:
    ParameterTable displayOptions() const override { return m_options; }

    Drawing draw(const Moment& moment) const override {
        Drawing drawing;
        const Field& score = moment.frame->surfaces.front();
        if (moment.display.toggle("regions") && moment.shown<Network>().rule.output() == Activation::Step) {
            addSideTints(drawing, score);
        } else if (moment.display.toggle("regions")) {
            addProbabilityShading(drawing, score);
        }
        if (moment.display.toggle("lines")) {
            const Stroke stroke{Ink::Normal, 1.8, Qt::DashLine, 0.8};
            addFirstLayer(drawing, moment, stroke);
            drawing.legend.push_back({stroke, tr("first layer")});
        }
        const auto& network = moment.shown<Network>();
        if (network.rule.activation == Activation::Step && network.inputs.extras.empty()) {
            drawing.add(SegmentsMark{stepBoundary(network, moment.visible), {Ink::Boundary, 4}, "line"});
        } else {
            drawing.add(ContourMark{score, 0, {Ink::Boundary, 4}, {}, "line"});
        }
        if (const std::optional<Index> point = moment.scene.view.panel == samplePanelId
                                                   ? followedSample(moment).point
                                                   : pointOfStep(moment)) {
            addPointInUse(drawing, moment, *point);
        }
        if (moment.frame->last && moment.run().fit->stop == StopReason::Diverged) {
            drawing.notice = divergenceText();
        }
        return drawing;
    }

    Explanation explain(const Moment& moment) const override {
        const auto& network = moment.after<Network>();
        Explanation explanation = describeStart(moment);
        if (moment.frame->before) {
            explanation = {Passage::heading(moment.parameters().choice("step-by") == "epoch"
                                                ? tr("Epoch %1").arg(numberText(network.epochs, 6))
                                                : tr("Update %1, in epoch %2")
                                                      .arg(*moment.frame->step)
                                                      .arg(numberText(std::ceil(network.epochs), 8)))};
        }
        if (moment.frame->last) {
            explanation.push_back(Passage::sentence(outcome(moment)));
        }
        append(explanation, network.update ? explainSample(moment) : overview(moment));
        if (network.standardised) {
            explanation.push_back(Passage::note(
                tr("These features are far from unit size, so the first layer's steps and penalty "
                   "are taken on standardised inputs. Its weights are shown in the data's units.")));
        }
        return explanation;
    }

    QStringList stepColumns(const Moment& /*moment*/) const override {
        return {tr("Epochs"), tr("Point"), tr("Loss")};
    }

    QStringList stepCells(const Moment& moment, const Classifier& classifier) const override {
        const auto& network = dynamic_cast<const Network&>(classifier);
        return {numberText(network.epochs, 6),
                network.update ? pointTitle(moment, network.update->point) : tr("several"),
                lossText(network)};
    }

    std::vector<PanelSpec> panels() const override {
        return {networkPanel(), hiddenSpacePanel(), samplePanel()};
    }
    std::vector<ModelCommand> commands() const override {
        return {forgetWeightsCommand(), xorNetworkCommand()};
    }

    int stageCount(const Parameters& display) const override {
        return display.toggle("stages") ? LearningStage + 1 : 1;
    }

    QStringList facts(const Moment& moment) const override {
        return {tr("Layers: %1").arg(shapeText(moment.shown<Network>()))};
    }

private:
    static QString lossText(const Network& network) {
        return (network.sampled ? "≈ " : "") + numberText(network.sampleLoss());
    }

    static Explanation overview(const Moment& moment) {
        const auto& network = moment.shown<Network>();
        const QString terms = network.rule.loss == NetworkLoss::Squared ? "\\tfrac{1}{2m}Σ(\\hat{y} − y)^2"
                                                                        : "−\\tfrac{1}{m}Σ\\ln P(y)";
        Explanation explanation{
            Passage::formula(QStringLiteral("L = %1%2 = %3")
                                 .arg(terms, network.rule.l2 > 0 ? " + \\tfrac{λ}{2}Σw^2" : "",
                                      tex::ink(Ink::Mistake, lossText(network))))};
        if (network.rule.activation != Activation::Step) {
            append(explanation,
                   {Passage::formula(
                        QStringLiteral("w \\leftarrow w − η\\frac{\\partial L}{\\partial w},\\quad η = %1")
                            .arg(tex::number(network.eta))),
                    Passage::sentence(tr("Layers: %1. Points in a batch: %2.")
                                          .arg(shapeText(network))
                                          .arg(network.batchSize))});
        }
        explanation.push_back(
            Passage::note(tr("The Network tab changes the layers and shows every weight.")));
        return explanation;
    }

    static QString outcome(const Moment& moment) {
        const StopReason reason = moment.run().fit->stop;
        if (moment.after<Network>().rule.activation == Activation::Step) {
            return reason == StopReason::Converged
                       ? tr("These step units classify every point correctly.")
                       : tr("A step has no slope to learn from. Set the weights by hand.");
        }
        if (reason == StopReason::Diverged) {
            return divergenceText();
        }
        return reason == StopReason::Converged
                   ? tr("Learnt: no point is misclassified, and the loss is small.")
                   : tr("Stopped at the step limit.");
    }

    std::vector<ParameterSpec> m_options = withNotationOptions({
        displayToggle("regions", translatable("NetworkPresenter", "Regions"),
                      translatable("NetworkPresenter", "Shades the plane by the network's output.")),
        displayToggle("lines", translatable("NetworkPresenter", "First layer's lines"),
                      translatable("NetworkPresenter", "Where each first-layer unit's sum is zero.")),
        displayToggle(
            "stages", translatable("NetworkPresenter", "Steps in stages"),
            translatable("NetworkPresenter",
                         "One key press each for the forward pass, the backward pass and the update."),
            false),
    });
};

} // namespace

const Presenter& networkPresenter() {
    static const NetworkPresenter presenter;
    return presenter;
}

} // namespace planelab
