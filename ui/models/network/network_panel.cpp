#include "ui/models/network/network_panel.h"

#include "ui/document/edits.h"
#include "ui/models/network/network_wiring.h"
#include "ui/models/neuron/hand_set.h"
#include "ui/models/neuron/panel_parts.h"
#include "ui/models/neuron/weight_editor.h"
#include "ui/style/wording.h"

#include <QCheckBox>
#include <QCoreApplication>
#include <QHBoxLayout>
#include <QLabel>

namespace planelab {
namespace {

constexpr std::string_view networkPanelId = "network";

/// A − and a + button, each enabled while there is room.
class Stepper : public QWidget {
public:
    Stepper(const QString& id, const QString& fewer, const QString& more,
            const std::function<void(int)>& step)
        : m_fewer(smallButton("fewer-" + id, "−", fewer, [step] { step(-1); })),
          m_more(smallButton("more-" + id, "+", more, [step] { step(1); })) {
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins({});
        row->setSpacing(1);
        row->addStretch(1);
        row->addWidget(m_fewer);
        row->addWidget(m_more);
        row->addStretch(1);
    }

    void setCount(Index count, Index most) {
        m_fewer->setEnabled(count > 1);
        m_more->setEnabled(count < most);
    }

private:
    QAbstractButton* m_fewer;
    QAbstractButton* m_more;
};

class NetworkPanel : public Panel {
    Q_DECLARE_TR_FUNCTIONS(NetworkPanel)

public:
    explicit NetworkPanel(Workspace& workspace)
        : Panel(workspace), m_diagram(new WiringView), m_editor(new WeightEditor(workspace, *m_diagram)),
          m_bias(notationSwitch(workspace)),
          m_depth(new Stepper("layers", tr("Remove the last hidden layer"), tr("Add a hidden layer"),
                              [this](int step) { changeDepth(step); })) {
        const ModelCommand xorCommand = xorNetworkCommand();
        stack(controlRow({plainLabel(tr("Layers")), m_depth, nullptr, m_bias, nullptr,
                          smallButton("xor-network", "XOR", xorCommand.title,
                                      [&workspace, xorCommand] { xorCommand.run(workspace); })}));
        stack(widthControls());
        stack(m_diagram, 2);
        stack(m_editor->table(), 1);
        m_editor->table()->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    }

protected:
    void present(const Moment& moment) override {
        const auto& network = moment.shown<Network>();
        const Layers& layers = network.layers;
        m_bias->setChecked(Notation::of(moment).bias);
        m_depth->setCount(std::ssize(layers) - 1, mostHiddenLayers);
        for (std::size_t l = 0; l < m_widths.size(); ++l) {
            m_widths[l]->setVisible(l + 1 < layers.size());
            m_widths[l]->setCount(layers[std::min(l, layers.size() - 1)].units(), mostUnits);
        }
        Wiring wiring = networkWiring(layers, network.inputs, m_diagram->size(), moment.palette.scale);
        addThumbnails(wiring, moment);
        m_diagram->setWiring(std::move(wiring), moment.palette);
        showWeights(moment);
    }

    void resizeEvent(QResizeEvent* /*event*/) override { refresh(); }

private:
    /// A stepper over each hidden column of the diagram.
    QWidget* widthControls() {
        auto* controls = new QWidget;
        auto* row = new QHBoxLayout(controls);
        row->setContentsMargins({});
        row->setSpacing(0);
        row->addStretch(1);
        for (std::size_t l = 0; l < m_widths.size(); ++l) {
            m_widths[l] = new Stepper(QStringLiteral("units-%1").arg(l + 1), tr("Remove a unit"),
                                      tr("Add a unit"), [this, l](int step) {
                                          reshapeNetwork(workspace(), [&](std::vector<double>& hidden) {
                                              double& units = hidden[std::min(l, hidden.size() - 1)];
                                              units = std::clamp<double>(units + step, 1, mostUnits);
                                          });
                                      });
            row->addWidget(m_widths[l], 1);
        }
        row->addStretch(1);
        return controls;
    }

    void changeDepth(int step) {
        reshapeNetwork(workspace(), [&](std::vector<double>& hidden) {
            hidden.resize(std::clamp<Index>(std::ssize(hidden) + step, 1, mostHiddenLayers), 2);
        });
    }

    void showWeights(const Moment& moment) {
        const auto& network = moment.shown<Network>();
        WeightEditor::Units units;
        QStringList names;
        for (std::size_t l = 0; l < network.layers.size(); ++l) {
            for (Index k = 0; k < network.layers[l].units(); ++k) {
                units.push_back(network.layers[l].unit(k));
                names << (l + 1 < network.layers.size() ? layerLetter(l) + subscriptText(k + 1) : "ŷ");
            }
        }
        m_editor->show(
            std::move(units), names, Notation::of(moment),
            [layers = network.layers, inputs = network.inputs](const WeightEditor::Units& edited) mutable {
                auto next = edited.begin();
                for (Layer& layer : layers) {
                    for (Index k = 0; k < layer.units(); ++k) {
                        layer.setUnit(k, *next++);
                    }
                }
                return handSetList(layers, inputs);
            });
    }

    WiringView* m_diagram;
    WeightEditor* m_editor;
    QCheckBox* m_bias;
    Stepper* m_depth;
    std::array<Stepper*, mostHiddenLayers> m_widths{};
};

} // namespace

PanelSpec networkPanel() {
    return {.id = std::string(networkPanelId),
            .title = NetworkPanel::tr("Network"),
            .make = [](Workspace& workspace) { return new NetworkPanel(workspace); },
            .tall = true};
}

void reshapeNetwork(Workspace& workspace, const std::function<void(std::vector<double>&)>& change) {
    workspace.document().edit(NetworkPanel::tr("Change the layers"), [&](Scene& scene) {
        const Parameters parameters = scene.parametersOf(networkModel());
        std::vector<double> hidden = parameters.list("hidden");
        change(hidden);
        const Inputs inputs = *Inputs::chosen(parameters, 2);
        const Result<Layers> handSet =
            handSetLayers(parameters.list("weights"), parameters.list("hidden"), inputs);
        setParameter(scene, networkModel().id(), "weights",
                     handSet ? handSetList(reshaped(*handSet, hidden, scene.seed), inputs)
                             : std::vector<double>{});
        setParameter(scene, networkModel().id(), "hidden", std::move(hidden));
    });
}

ModelCommand xorNetworkCommand() {
    const QString title = NetworkPanel::tr("Load XOR with its hand-set step network");
    return {.title = title,
            .run =
                [title](Workspace& workspace) {
                    Scene scene = withPreset(workspace.scene(), {"xor"});
                    scene.parameters[std::string(networkModel().id())] = xorNetworkParameters();
                    scene.view.panel = networkPanelId;
                    workspace.document().replace(title, std::move(scene));
                },
            .button = false};
}

} // namespace planelab
