#include "ui/models/neuron/neuron_panel.h"

#include "core/geometry/pencil.h"
#include "core/models/neuron/neuron.h"
#include "ui/document/edits.h"
#include "ui/formula/tex.h"
#include "ui/models/neuron/hand_set.h"
#include "ui/models/neuron/neuron_views.h"
#include "ui/models/neuron/panel_parts.h"
#include "ui/models/neuron/weight_editor.h"

#include <QCheckBox>
#include <QCoreApplication>
#include <QHeaderView>

#include <algorithm>

namespace planelab {
namespace {

/// One sample's way through the neuron.
struct Signal {
    Vector x;
    double score = 0;
    Activation activation = Activation::Step;
    double output = 0;
};

Signal signalAt(const Moment& moment, const Point2& position) {
    const auto& neuron = moment.shown<Neuron>();
    Signal signal{.x = neuron.inputs.of(position.transpose()).row(0), .activation = shownActivation(moment)};
    signal.score = pencil::score(neuron.plane, signal.x.transpose());
    signal.output = activated(signal.activation, signal.score);
    if (signal.activation == Activation::Step && signal.output == 0) {
        signal.output = neuron.negativeLabel();
    }
    return signal;
}

QRectF rectAround(QPointF centre, double width, double height) {
    return {centre.x() - width / 2, centre.y() - height / 2, width, height};
}

Wiring::Node activationNode(const Signal& signal, const QRectF& rect) {
    constexpr double reach = 6;
    const QRectF graph = rect.adjusted(5, 8, -5, -8);
    const auto place = [&](double sum) {
        return QPointF(graph.center().x() + graph.width() * std::clamp(sum / reach, -1.0, 1.0) / 2,
                       graph.bottom() - graph.height() * activated(signal.activation, sum));
    };
    Wiring::Node node{.rect = rect,
                      .caption = signal.activation == Activation::Step ? "f" : "σ",
                      .dot = place(signal.score)};
    for (int tick = -12; tick <= 12; ++tick) {
        node.curve << place(reach * tick / 12 - 1e-9) << place(reach * tick / 12);
    }
    return node;
}

Wiring neuronWiring(const Moment& moment, QSizeF size) {
    const auto& neuron = moment.shown<Neuron>();
    const Notation notation = Notation::of(moment);
    const Signal signal = signalAt(moment, followedSample(moment).position);
    const double unit = size.width() / 100;
    const double scale = moment.palette.scale;
    const Vector weights = notation.weights(neuron.plane);
    const QStringList symbols = inputSymbols(neuron.inputs);
    const QPointF sum(57 * unit, size.height() / 2);
    Wiring wiring;
    for (Index j = 0; j < weights.size(); ++j) {
        const QPointF centre(14.5 * unit, size.height() * (static_cast<double>(j) + 0.5) /
                                              static_cast<double>(weights.size()));
        const bool constant = j == signal.x.size();
        const QRectF rect = rectAround(centre, 27 * unit, 25 * scale);
        wiring.nodes.push_back(
            {.rect = rect,
             .label = constant ? tex::number(notation.sign())
                               : symbols[j] + " = " + tex::ink(Ink::Update, tex::number(signal.x[j], 3)),
             .ink = constant ? Ink::Muted : Ink::Update});
        wiring.wires.push_back({{{rect.right(), centre.y()}, sum},
                                weights[j],
                                tex::ink(Ink::Normal, tex::number(weights[j], 3)),
                                WeightSlot{0, constant ? WeightSlot::offset : j}});
    }
    if (!notation.dummy) {
        const double offset = notation.offset(neuron.plane);
        wiring.wires.push_back({{{sum.x(), 0}, {sum.x(), sum.y() - 6 * unit}},
                                offset,
                                notation.offsetSymbol() + " = " + tex::number(offset, 3),
                                WeightSlot{}});
    }
    const QPointF output(92.5 * unit, sum.y());
    wiring.wires.push_back({{sum, output}});
    wiring.nodes.push_back({.rect = rectAround(sum, 12 * unit, 12 * unit),
                            .label = "Σ",
                            .caption = tex::number(signal.score, 3)});
    wiring.nodes.push_back(activationNode(signal, rectAround({75 * unit, sum.y()}, 16 * unit, 16 * unit)));
    wiring.nodes.push_back({.rect = rectAround(output, 13 * unit, 13 * unit),
                            .label = tex::number(roundedToPower(signal.output, -2)),
                            .caption = "\\hat{y}",
                            .ink = signal.score >= 0 ? Ink::Positive : Ink::Negative});
    return wiring;
}

bool isLogicGate(const Problem& problem) {
    return problem.size() <= 4 && (problem.x.array() == 0 || problem.x.array() == 1).all();
}

Passage truthTable(const Moment& moment) {
    const Problem& problem = moment.problem();
    QStringList rows{"x_1 & x_2 & z & \\hat{y} & y"};
    for (Index i = 0; i < problem.size(); ++i) {
        const Signal signal = signalAt(moment, moment.position(i));
        const auto verdict = [&](double value) {
            return tex::ink(moment.frame->mistakes[i] ? Ink::Mistake : Ink::Normal, tex::number(value, 3));
        };
        const int label = problem.positive[i] ? 1 : moment.shown<Neuron>().negativeLabel();
        rows << QStringList{tex::number(signal.x[0]),
                            tex::number(signal.x[1]),
                            tex::slot(signal.score, 5),
                            verdict(signal.output),
                            tex::number(label),
                            moment.frame->mistakes[i] ? tex::ink(Ink::Mistake, "\\times") : QString()}
                    .join(" & ");
    }
    return Passage::formula("\\begin{matrix}" + rows.join(" \\\\ ") + "\\end{matrix}");
}

class NeuronPanel : public Panel {
    Q_DECLARE_TR_FUNCTIONS(NeuronPanel)

public:
    explicit NeuronPanel(Workspace& workspace)
        : Panel(workspace), m_diagram(new WiringView), m_editor(new WeightEditor(workspace, *m_diagram)),
          m_dummy(smallSwitch("dummy", tr("Dummy input"),
                              tr("Treats the threshold as one more weight, on an input that never changes."),
                              [&workspace](bool on) { workspace.setDisplayOption("dummy", on); })),
          m_bias(notationSwitch(workspace)),
          m_sigmoid(smallSwitch(
              "sigmoid", tr("Sigmoid"),
              tr("Shows the same weights with a sigmoid, or with a step. Training does not change."),
              [this](bool on) { showSigmoid(on); })) {
        NumberTable* table = m_editor->table();
        table->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        table->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        table->setFixedHeight(2 * table->verticalHeader()->defaultSectionSize() + 10);
        const QString same =
            tr("Scales the weights and the threshold together: a new equation for the same line.");
        stack(m_diagram);
        stack(controlRow({m_dummy, nullptr, m_bias, nullptr, m_sigmoid}));
        stack(table);
        stack(controlRow({smallButton("double", "× 2", same, [this] { m_editor->scale(2); }),
                          smallButton("halve", "÷ 2", same, [this] { m_editor->scale(0.5); }),
                          smallButton("negate", "× −1", tr("The same line, with its sides swapped."),
                                      [this] { m_editor->scale(-1); }),
                          nullptr, gateButton("and", {1, 1, -2}), gateButton("or", {1, 1, -0.5}),
                          gateButton("not", {-0.6, 0, 0.5})}));
        stack(new ExplanationPanel(workspace, explain), 1);
    }

protected:
    void present(const Moment& moment) override {
        const auto& neuron = moment.shown<Neuron>();
        const Notation notation = Notation::of(moment);
        m_dummy->setChecked(notation.dummy);
        m_bias->setChecked(notation.bias);
        m_sigmoid->setChecked(shownActivation(moment) == Activation::Sigmoid);
        m_editor->show({neuron.plane}, {}, notation,
                       [inputs = neuron.inputs](const WeightEditor::Units& units) {
                           return handSetList(units.front(), inputs);
                       });
        const auto rows = static_cast<double>(notation.weights(neuron.plane).size());
        m_diagram->setFixedHeight(qRound(std::max(128.0, 32 * rows) * moment.palette.scale));
        m_diagram->setWiring(neuronWiring(moment, QSizeF(width(), m_diagram->height())), moment.palette);
    }

    void resizeEvent(QResizeEvent* /*event*/) override { refresh(); }

private:
    void showSigmoid(bool on) {
        const char* chosen = on ? "sigmoid" : "step";
        const Moment moment = workspace().moment();
        const bool own =
            moment.hasResult() && on == (moment.shown<Neuron>().activation() == Activation::Sigmoid);
        workspace().setDisplayOption("activation", std::string(own ? "auto" : chosen));
    }

    /// The textbook's weights count a point on the line as positive, as the default settings do.
    QAbstractButton* gateButton(const char* preset, const std::vector<double>& weights) {
        const QString name = QString(preset).toUpper();
        const QString help = tr("Load %1 with its textbook weights").arg(name);
        return smallButton(QString("gate-") + preset, name, help, [this, preset, weights, help] {
            Scene scene = withPreset(workspace().scene(), {preset});
            scene.parameters.erase(scene.model);
            startFromWeights(scene, scene.model, weights);
            workspace().document().replace(help, std::move(scene));
        });
    }

    static Explanation explain(const Moment& moment) {
        const auto& neuron = moment.shown<Neuron>();
        const Notation notation = Notation::of(moment);
        const Signal signal = signalAt(moment, followedSample(moment).position);
        Explanation explanation;
        if (isLogicGate(moment.problem())) {
            explanation.push_back(truthTable(moment));
        }
        explanation.push_back(
            Passage::formula(QStringLiteral("z &= %1 \\\\ &= %2 = %3")
                                 .arg(notation.scoreSymbols(), notation.scoreNumbers(neuron.plane, signal.x),
                                      pencilText(signal.score))));
        const QString curve = signal.activation == Activation::Step
                                  ? QStringLiteral("\\begin{cases} 1 & z \\ge 0 \\\\ %1 & z < 0 \\end{cases}")
                                        .arg(tex::number(neuron.negativeLabel()))
                                  : QStringLiteral("\\frac{1}{1 + e^{-z}}");
        explanation.push_back(
            Passage::formula(QStringLiteral("\\hat{y} = %1 = %2").arg(curve, tex::number(signal.output))));
        if (notation.dummy) {
            explanation.push_back(
                Passage::formula(QStringLiteral("%1 = (\\mathbf{w}, %2),\\quad %3 = (\\mathbf{x}, %4)")
                                     .arg(notation.weightsSymbol(), notation.offsetSymbol(),
                                          notation.inputsSymbol(), tex::number(notation.sign()))));
        }
        explanation.push_back(
            Passage::note(tr("Hover over a point, or move the probe, to send it through.")));
        return explanation;
    }

    WiringView* m_diagram;
    WeightEditor* m_editor;
    QCheckBox* m_dummy;
    QCheckBox* m_bias;
    QCheckBox* m_sigmoid;
};

} // namespace

PanelSpec neuronPanel() {
    return {.id = std::string(neuronPanelId),
            .title = NeuronPanel::tr("Neuron"),
            .make = [](Workspace& workspace) { return new NeuronPanel(workspace); },
            .tall = true};
}

ParameterSpec activationOption() {
    return {.key = "activation",
            .kind = ParameterKind::Choice,
            .label = translatable("NeuronPanel", "Activation"),
            .help = translatable(
                "NeuronPanel",
                "Shows the same weights with a sigmoid, or with a step. Training does not change."),
            .defaultValue = std::string("auto"),
            .choices = {{"auto", translatable("NeuronPanel", "Automatic")},
                        {"step", translatable("NeuronPanel", "Step")},
                        {"sigmoid", translatable("NeuronPanel", "Sigmoid")}},
            .inForm = false};
}

Activation shownActivation(const Moment& moment) {
    const std::string& chosen = moment.display.choice("activation");
    if (chosen == "auto") {
        return moment.shown<Neuron>().activation();
    }
    return chosen == "step" ? Activation::Step : Activation::Sigmoid;
}

} // namespace planelab
