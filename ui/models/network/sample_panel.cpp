#include "ui/models/network/sample_panel.h"

#include "ui/document/edits.h"
#include "ui/formula/tex.h"
#include "ui/models/network/network_wiring.h"
#include "ui/models/neuron/hand_set.h"
#include "ui/models/neuron/neuron_views.h"
#include "ui/models/neuron/notation.h"
#include "ui/models/neuron/panel_parts.h"

#include <QAbstractButton>
#include <QCoreApplication>

namespace planelab {
namespace {

struct FollowedPass {
    Sample sample;
    Layers layers; ///< The weights that it met.
    Propagation pass;
    bool trains = false;   ///< It is the step's own sample.
    bool backward = false; ///< It has a label and a slope to go back along, and its stage has come.
};

FollowedPass followedPass(const Moment& moment) {
    const auto& after = moment.after<Network>();
    FollowedPass followed{.sample = followedSample(moment)};
    const std::optional<Index> point = followed.sample.point;
    followed.trains = after.update && after.update->point == point;
    followed.layers = followed.trains ? after.update->before : moment.shown<Network>().layers;
    followed.pass =
        after.follow(followed.layers, followed.sample.position, point && moment.problem().positive[*point]);
    followed.backward =
        point && after.rule.activation != Activation::Step && reachedStage(moment, BackwardStage);
    return followed;
}

QString outputsSymbol(const Layers& layers, std::size_t layer) {
    return layer + 1 == layers.size() ? "\\hat{y}" : "\\mathbf{" + layerLetter(layer) + '}';
}

QString layerIndex(const Layers& layers, std::size_t layer) {
    return "_{" + (layer + 1 == layers.size() ? "y" : layerLetter(layer)) + '}';
}

QString rowText(const Matrix& row) {
    return row.size() == 1 ? tex::number(row(0)) : tex::vector(row.row(0));
}

QString activationSymbol(Activation activation) {
    constexpr std::array symbols{"\\operatorname{step}", "σ", "\\tanh", "\\operatorname{ReLU}"};
    return symbols[static_cast<std::size_t>(activation)];
}

class SamplePanel : public Panel {
    Q_DECLARE_TR_FUNCTIONS(SamplePanel)

public:
    explicit SamplePanel(Workspace& workspace) : Panel(workspace), m_diagram(new WiringView) {
        const QString title = tr("Train one sample at a time");
        m_offer = controlRow(
            {smallButton("by-sample", title,
                         tr("Each step then learns from one sample: forwards, backwards, update."),
                         [&workspace, title] {
                             workspace.player().pause();
                             workspace.document().edit(title, [](Scene& scene) {
                                 setParameter(scene, networkModel().id(), "step-by", std::string("sample"));
                                 scene.view.playhead = {1, ForwardStage};
                             });
                             workspace.setDisplayOption("stages", true);
                         }),
             nullptr});
        stack(m_offer);
        stack(m_diagram, 4);
        stack(new ExplanationPanel(workspace, explainSample), 5);
        connect(m_diagram, &WiringView::termHovered, &workspace, &Workspace::hoverTerm);
    }

    static Explanation forwardText(const Moment& moment, const FollowedPass& followed) {
        const Layers& layers = followed.layers;
        const NetworkRule& rule = moment.after<Network>().rule;
        const Notation notation = Notation::of(moment);
        Explanation explanation{Passage::heading(tr("Forwards"))};
        for (std::size_t l = 0; l < layers.size(); ++l) {
            const QString index = layerIndex(layers, l);
            explanation.push_back(Passage::formula(
                QStringLiteral("z%1 &= W%1%2 %3%1 = %4 \\\\ %5 &= %6(z%1) = %7")
                    .arg(index, l == 0 ? "\\mathbf{x}" : outputsSymbol(layers, l - 1),
                         notation.bias ? "+ b" : "− θ", rowText(followed.pass.sums[l]),
                         outputsSymbol(layers, l),
                         activationSymbol(l + 1 < layers.size() ? rule.activation : rule.output()),
                         tex::ink(Ink::Update, rowText(followed.pass.outputs[l])))));
        }
        return explanation;
    }

    static Explanation backwardText(const Moment& moment, const FollowedPass& followed) {
        const Layers& layers = followed.layers;
        const bool squared = moment.after<Network>().rule.loss == NetworkLoss::Squared;
        Explanation explanation{Passage::heading(tr("Backwards"))};
        for (std::size_t l = layers.size(); l-- > 0;) {
            const QString rule =
                l + 1 < layers.size()
                    ? QStringLiteral("f'(z%1) \\cdot W%2^{\\mathrm{T}}δ%2")
                          .arg(layerIndex(layers, l), layerIndex(layers, l + 1))
                    : QString(squared ? "(\\hat{y} − y)\\hat{y}(1 − \\hat{y})" : "\\hat{y} − y");
            explanation.push_back(
                Passage::formula(QStringLiteral("δ%1 = %2 = %3")
                                     .arg(layerIndex(layers, l), rule,
                                          tex::ink(Ink::Mistake, rowText(followed.pass.deltas[l])))));
        }
        return explanation;
    }

    /// The rule, and the output unit's first weight as its example.
    static Explanation learningText(const Moment& moment, const FollowedPass& followed) {
        const auto& after = moment.after<Network>();
        const Notation notation = Notation::of(moment);
        const std::size_t last = after.layers.size() - 1;
        const double weight = followed.layers[last].weights(0, 0);
        const QString delta = tex::ink(Ink::Mistake, tex::factor(followed.pass.deltas[last](0)));
        const bool penalised = after.rule.l2 > 0;
        return {
            Passage::heading(tr("The update")),
            Passage::note(tr("Each weight moves by its unit's δ times its own input. For the output unit:")),
            Passage::formula(
                QStringLiteral("w_1 &\\leftarrow %1w_1 − ηδ_y%2_1 \\\\ &= %3%4 − %5 \\cdot %6 \\cdot %7 = %8")
                    .arg(penalised ? "(1 − ηλ)" : "", layerLetter(last - 1),
                         penalised ? tex::factor(1 - after.eta * after.rule.l2) + " \\cdot " : QString(),
                         tex::factor(weight), tex::factor(after.eta), delta,
                         tex::ink(Ink::Update, tex::factor(followed.pass.inputsOf(last)(0))),
                         tex::number(after.layers[last].weights(0, 0)))),
            Passage::formula(QStringLiteral("%1 &\\leftarrow %1 %2 ηδ_y \\\\ &= %3 %2 %4 \\cdot %5 = %6")
                                 .arg(notation.offsetSymbol(), notation.bias ? "−" : "+",
                                      tex::number(notation.offset(followed.layers[last].unit(0))),
                                      tex::factor(after.eta), delta,
                                      tex::number(notation.offset(after.layers[last].unit(0)))))};
    }

protected:
    void present(const Moment& moment) override {
        const auto& network = moment.after<Network>();
        m_offer->setVisible(network.rule.activation != Activation::Step &&
                            moment.parameters().choice("step-by") != "sample");
        const FollowedPass followed = followedPass(moment);
        const bool showsDeltas = followed.backward && moment.frame->stage == BackwardStage;
        Wiring wiring =
            networkWiring(followed.layers, network.inputs, m_diagram->size(), moment.palette.scale);
        const double columnWidth = m_diagram->width() / static_cast<double>(followed.layers.size() + 1);
        const double numberWidth = std::min(48 * moment.palette.scale, 0.8 * columnWidth);
        auto node = wiring.nodes.begin();
        const auto fill = [&](const Matrix& values, Ink ink) {
            for (const double value : values.reshaped()) {
                // Numbers need more width than height.
                const double spare = std::max(0.0, (numberWidth - node->rect.width()) / 2);
                node->rect.adjust(-spare, 0, spare, 0);
                node->label =
                    tex::ink(ink, tex::number(std::abs(value) < 10 ? roundedToPower(value, -3) : value, 3));
                (node++)->ink = ink;
            }
        };
        fill(followed.pass.inputs, Ink::Update);
        for (const Matrix& values : showsDeltas ? followed.pass.deltas : followed.pass.outputs) {
            fill(values, showsDeltas ? Ink::Mistake : Ink::Update);
        }
        wiring.nodes.back().caption = showsDeltas ? "δ_y" : "\\hat{y}";
        m_diagram->setWiring(std::move(wiring), moment.palette);
    }

    void resizeEvent(QResizeEvent* /*event*/) override { refresh(); }

private:
    WiringView* m_diagram;
    QWidget* m_offer;
};

} // namespace

PanelSpec samplePanel() {
    return {.id = std::string(samplePanelId),
            .title = SamplePanel::tr("Sample"),
            .make = [](Workspace& workspace) { return new SamplePanel(workspace); },
            .tall = true};
}

Explanation explainSample(const Moment& moment) {
    const FollowedPass followed = followedPass(moment);
    const std::optional<Index> point = followed.sample.point;
    const QString position = (point ? pointSymbol(moment, *point) : "\\mathbf{x}") + " = " +
                             tex::ink(Ink::Update, pencilText(followed.pass.inputs.row(0)));
    Explanation explanation{Passage::formula(
        tex::term("point", position) +
        (point ? QStringLiteral(",\\quad y = %1").arg(moment.problem().positive[*point] ? 1 : 0)
               : QString()))};
    // A step in stages shows one pass at a time, so that each fits without scrolling.
    const bool staged = followed.trains && followed.backward && moment.display.toggle("stages");
    if (!staged) {
        append(explanation, SamplePanel::forwardText(moment, followed));
    }
    if (followed.backward && (!staged || moment.frame->stage)) {
        append(explanation, SamplePanel::backwardText(moment, followed));
    }
    if (followed.trains && reachedStage(moment, LearningStage)) {
        append(explanation, SamplePanel::learningText(moment, followed));
    }
    return explanation;
}

} // namespace planelab
