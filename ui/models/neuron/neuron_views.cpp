#include "ui/models/neuron/neuron_views.h"

#include "core/models/neuron/neuron.h"
#include "ui/document/edits.h"
#include "ui/models/line_marks.h"
#include "ui/models/neuron/hand_set.h"
#include "ui/models/neuron/neuron_panel.h"
#include "ui/models/neuron/notation.h"

#include <QCoreApplication>

namespace planelab {
namespace {

struct NeuronViews {
    Q_DECLARE_TR_FUNCTIONS(NeuronViews)
};

Field scoreField(const Moment& moment) {
    if (!moment.frame->surfaces.empty()) {
        return moment.frame->surfaces.front();
    }
    const Grid grid{moment.visible, 128, 112};
    const Hyperplane& line = moment.planes.front();
    Matrix scores(grid.xCount, grid.yCount);
    const Vector across = line.w[0] * grid.xs();
    const Vector ys = grid.ys();
    for (Index j = 0; j < grid.yCount; ++j) {
        scores.col(j) = across.array() + (line.w[1] * ys[j] + line.b);
    }
    return {grid, std::make_shared<const Matrix>(std::move(scores))};
}

void addNeuronRegions(Drawing& drawing, const Moment& moment) {
    if (shownActivation(moment) == Activation::Sigmoid) {
        addProbabilityShading(drawing, scoreField(moment));
    } else if (moment.frame->shown->curved()) {
        addSideTints(drawing, moment.frame->surfaces.front());
    } else {
        addSideTints(drawing, moment.planes.front());
    }
}

} // namespace

Sample followedSample(const Moment& moment) {
    const std::optional<Index> hoveredRow =
        moment.hover.point ? moment.scene.data->rowOf(*moment.hover.point) : std::nullopt;
    if (hoveredRow && positionOf(moment.scene, *hoveredRow).allFinite()) {
        return {positionOf(moment.scene, *hoveredRow), moment.hoveredPoint()};
    }
    if (moment.scene.view.probe) {
        return {*moment.scene.view.probe};
    }
    const Index point = pointOfStep(moment).value_or(0);
    return {moment.position(point), point};
}

bool reachedStage(const Moment& moment, int stage) {
    return !moment.frame->stage || *moment.frame->stage >= stage;
}

std::vector<ParameterSpec> neuronLineOptions() {
    return {displayToggle(
                "normal", translatable("NeuronViews", "Normal"),
                translatable("NeuronViews",
                             "An arrow along w, into the positive side. Drag its tip to turn the line.")),
            displayToggle("regions", translatable("NeuronViews", "Regions"),
                          translatable("NeuronViews", "Tints each side in its class's colour.")),
            displayToggle("trail", translatable("NeuronViews", "Trail"),
                          translatable("NeuronViews", "The last few lines, fading with age.")),
            activationOption()};
}

void addProbabilityShading(Drawing& drawing, const Field& score) {
    Matrix probabilities = *score.values;
    activate(Activation::Sigmoid, Eigen::Map<Eigen::ArrayXd>(probabilities.data(), probabilities.size()));
    drawing.add(HeatMark{.field = {score.grid, std::make_shared<const Matrix>(std::move(probabilities))},
                         .lowPaint = Ink::Negative,
                         .opacity = 0.3});
}

Drawing drawNeuron(const Moment& moment) {
    Drawing drawing;
    if (moment.display.toggle("regions")) {
        addNeuronRegions(drawing, moment);
    }
    if (moment.display.toggle("trail")) {
        addTrail(drawing, *moment.frame, 0, Ink::Boundary);
    }
    const auto& neuron = moment.shown<Neuron>();
    const bool labelled = moment.scene.view.panel == neuronPanelId && !neuron.curved();
    addLevelCurve(drawing, moment, 0, {Ink::Boundary, 4},
                  labelled ? boundaryEquation(neuron.plane, neuron.inputs) : QString(), "line");
    if (neuron.plane.vanished()) {
        drawing.notice = NeuronViews::tr("Here w = 0, so there is no line: every point has the same score.");
    }
    if (!neuron.curved()) {
        const std::optional<Segment> arrow =
            moment.display.toggle("normal") ? normalArrow(moment, moment.planes.front()) : std::nullopt;
        if (arrow) {
            drawing.add(ArrowMark{*arrow, {Ink::Normal, 3.5}, "\\mathbf{w}", "w"});
        }
        addLineHandles(drawing, moment, arrow);
    }
    return drawing;
}

void addLevelCurve(Drawing& drawing, const Moment& moment, double level, const Stroke& stroke,
                   const QString& label, const QString& term) {
    if (moment.frame->shown->curved()) {
        drawing.add(ContourMark{moment.frame->surfaces.front(), level, stroke, label, term});
    } else {
        drawing.add(LineMark{levelLine(moment.planes.front(), level), stroke, label, term});
    }
}

Ghost boundaryOf(const Classifier& classifier, const Box& box) {
    if (!classifier.curved()) {
        return {.lines = {classifier.planes().front().plane}};
    }
    const Grid grid{box, 72, 72};
    return {.curves = contours(grid, classifier.surfaces(grid).front(), 0)};
}

Explanation describeBoundary(const Moment& moment) {
    const auto& neuron = moment.shown<Neuron>();
    if (neuron.plane.vanished()) {
        return {Passage::note(NeuronViews::tr("With w = 0 there is no line."))};
    }
    Explanation explanation{Passage::formula(boundaryEquation(neuron.plane, neuron.inputs))};
    if (!neuron.curved() && !clipLine(neuron.plane, moment.visible)) {
        explanation.push_back(Passage::note(NeuronViews::tr("This line lies outside the plot.")));
    }
    return explanation;
}

Explanation describeStart(const Moment& moment) {
    return {Passage::heading(moment.parameters().list("weights").empty()
                                 ? NeuronViews::tr("The start")
                                 : NeuronViews::tr("The start, set by hand"))};
}

QString divergenceText() {
    return NeuronViews::tr(
        "Training diverged: the weights blew up. The last sound ones are shown. Lower the rate η.");
}

void append(Explanation& explanation, const Explanation& more) {
    explanation.insert(explanation.end(), more.begin(), more.end());
}

} // namespace planelab
