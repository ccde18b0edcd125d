#include "ui/models/neuron/weight_space.h"

#include "core/data/sample_order.h"
#include "core/models/neuron/loss_surface.h"
#include "core/models/neuron/neuron.h"
#include "ui/formula/tex.h"
#include "ui/models/line_marks.h"
#include "ui/models/neuron/neuron_views.h"
#include "ui/models/neuron/notation.h"
#include "ui/models/neuron/panel_parts.h"
#include "ui/plot/picture_view.h"

#include <QCoreApplication>

#include <cmath>

namespace planelab {
namespace {

constexpr Index mostSurfacePoints = 120;
constexpr Index mostConstraintLines = 60;

/// The whole run's path, thinned out after its first steps.
struct WeightPath {
    std::vector<std::pair<Step, Point2>> stops;
    Box box;
};

std::any studyWeightPath(const Run& run, const std::stop_token& stop) {
    WeightPath path;
    const Step last = run.trace->steps();
    for (Step step = 0; !stop.stop_requested(); step = std::min(last, step + 1 + step / 100)) {
        path.stops.emplace_back(step, dynamic_cast<const Neuron&>(*run.trace->at(step)).plane.w.head(2));
        if (step == last) {
            break;
        }
    }
    // The origin stays in sight, since only the direction from it decides which way the line faces.
    path.box = {Point2::Zero(), Point2::Zero()};
    for (const auto& [step, place] : path.stops) {
        path.box = {path.box.low.cwiseMin(place), path.box.high.cwiseMax(place)};
    }
    const double span = path.box.extent().maxCoeff();
    const Point2 margin = Point2::Constant(span > 0 ? 0.4 * span : 1);
    path.box = {path.box.low - margin, path.box.high + margin};
    return path;
}

void addLossShading(Drawing& drawing, const Neuron& neuron, const Box& box) {
    const Grid grid{box, 40, 40};
    Matrix loss = lossSurface(neuron, samplePoints(neuron.seen->size(), mostSurfacePoints), grid);
    // The root of the excess gives the shallow floor as many shades as the steep walls.
    loss = (loss.array() - loss.minCoeff()).sqrt();
    const double highest = loss.maxCoeff();
    if (highest == 0) {
        return;
    }
    const Field field{grid, std::make_shared<const Matrix>(std::move(loss))};
    drawing.add(HeatMark{.field = field, .high = highest, .highPaint = Ink::Mistake, .opacity = 0.5});
    for (int level = 1; neuron.smoothLoss() && level < 8; ++level) {
        drawing.add(
            ContourMark{field, highest * level * (level + 3) / 88, {Ink::Mistake, 1, Qt::SolidLine, 0.55}});
    }
}

/// Returns false if no weights in sight meet every constraint.
bool addConstraints(Drawing& drawing, const Moment& moment, const Box& box) {
    const auto& neuron = moment.shown<Neuron>();
    const Problem& seen = *neuron.seen;
    for (const Index point : samplePoints(seen.size(), mostConstraintLines)) {
        drawing.add(LineMark{marginInWeightSpace(seen, point, neuron.plane),
                             {seen.positive[point] ? Ink::Positive : Ink::Negative,
                              seen.size() > 12 ? 1.0 : 2.0, Qt::SolidLine, seen.size() > 12 ? 0.45 : 0.9}});
    }
    const std::vector<Point2> feasible = feasibleWeights(seen, neuron.plane, box);
    drawing.add(PathMark{feasible, {Ink::Normal, 2}, 0.35});
    if (const std::optional<Index> point =
            moment.hoveredPoint() ? moment.hoveredPoint() : pointOfStep(moment);
        point && reachedStage(moment, 1)) {
        drawing.add(LineMark{
            marginInWeightSpace(seen, *point, neuron.plane), {Ink::Update, 3}, pointSymbol(moment, *point)});
    }
    return feasible.size() > 2;
}

void addPathSoFar(Drawing& drawing, const Moment& moment, const WeightPath& path) {
    Polyline travelled;
    for (const auto& [step, place] : path.stops) {
        if (step < shownStep(moment)) {
            travelled.push_back(place);
        }
    }
    travelled.emplace_back(moment.shown<Neuron>().plane.w.head(2));
    const bool brief = travelled.size() <= 30;
    drawing.add(PathMark{travelled, {Ink::Text, brief ? 2.0 : 1.0}});
    for (std::size_t k = 0; k < (brief ? travelled.size() : 1); ++k) {
        drawing.add(RingMark{travelled[k], 4, {Ink::Text}, true});
    }
    drawing.add(RingMark{travelled.back(), 7.5, {Ink::Normal}, true, "\\mathbf{w}", "w"});
}

class WeightSpacePanel : public Panel {
    Q_DECLARE_TR_FUNCTIONS(WeightSpacePanel)

public:
    explicit WeightSpacePanel(Workspace& workspace) : Panel(workspace), m_view(new PictureView) {
        m_view->setObjectName("weightSpace");
        m_view->setAccessibleName(tr("Weight space"));
        stack(m_view, 3);
        stack(new ExplanationPanel(workspace, [this](const Moment& moment) { return explain(moment); }), 2);
    }

protected:
    void present(const Moment& moment) override {
        const auto* path = std::any_cast<WeightPath>(&moment.study);
        if (path == nullptr) {
            return;
        }
        const auto& neuron = moment.shown<Neuron>();
        Picture picture{.box = path->box,
                        .axes = {.xTitle = "w₁", .yTitle = "w₂"},
                        .palette = moment.palette,
                        .highlightedTerm = moment.hover.term};
        const Box visible = layOutAxes(picture, m_view->rect()).box;
        addLossShading(picture.drawing, neuron, visible);
        m_feasible =
            neuron.activation() == Activation::Step && addConstraints(picture.drawing, moment, visible);
        addPathSoFar(picture.drawing, moment, *path);
        m_view->setPicture(std::move(picture));
    }

    void resizeEvent(QResizeEvent* /*event*/) override { refresh(); }

private:
    Explanation explain(const Moment& moment) const {
        const auto& neuron = moment.shown<Neuron>();
        const Notation notation{.bias = Notation::of(moment).bias};
        Explanation explanation{Passage::formula(notation.weightsLine(neuron.plane) + ",\\quad L = " +
                                                 tex::ink(Ink::Mistake, tex::number(neuron.loss)))};
        if (neuron.activation() == Activation::Step) {
            explanation.push_back(Passage::sentence(
                m_feasible ? tr("Each point allows one side of its line. The green region suits them all.")
                           : tr("Each point allows one side of its line. At this %1, no weights in sight "
                                "suit them all.")
                                 .arg(notation.offsetSymbol())));
        }
        explanation.push_back(Passage::note(
            (neuron.curved()
                 ? tr("Deeper red is more loss, with %1 and the extra weights held where they are now.")
                 : tr("Deeper red is more loss, with %1 held where it is now."))
                .arg(notation.offsetSymbol())));
        if (neuron.seen->size() > mostSurfacePoints) {
            explanation.push_back(
                Passage::note(tr("The shading is that of a sample of %1 points.").arg(mostSurfacePoints)));
        }
        return explanation;
    }

    PictureView* m_view;
    bool m_feasible = false;
};

} // namespace

PanelSpec weightSpacePanel() {
    return {.id = "weight-space",
            .title = WeightSpacePanel::tr("Weights"),
            .make = [](Workspace& workspace) { return new WeightSpacePanel(workspace); },
            .tall = true,
            .study = studyWeightPath};
}

} // namespace planelab
