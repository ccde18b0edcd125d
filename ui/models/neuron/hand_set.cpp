#include "ui/models/neuron/hand_set.h"

#include "core/models/neuron/neuron.h"
#include "core/models/registry.h"
#include "ui/document/edits.h"
#include "ui/window/workspace.h"

#include <QCoreApplication>

#include <cmath>

namespace planelab {
namespace {

/// Rounds to the given number of digits of `size`, so that a drag leaves numbers fit for a pencil.
double roundedLike(double value, double size, int digits) {
    return size > 0 ? roundedToPower(value, static_cast<int>(std::floor(std::log10(size))) + 1 - digits)
                    : value;
}

Hyperplane lineThrough(const Vector& w, const Point2& point, const Box& visible) {
    return {w, roundedLike(-w.dot(point), w.cwiseAbs().dot(visible.extent()) / 4, 3)};
}

} // namespace

void startFromWeights(Scene& scene, std::string_view model, std::vector<double> list) {
    const Interval allowed = findParameter(findModel(model)->parameters(), "weights")->allowed;
    for (double& weight : list) {
        weight = std::clamp(weight, allowed.low, allowed.high);
    }
    setParameter(scene, model, "weights", std::move(list));
    scene.view.playhead = {.step = 0};
}

QString handSetText() {
    return QCoreApplication::translate("HandSet", "Set the weights by hand");
}

ModelCommand forgetWeightsCommand() {
    return {.title = QCoreApplication::translate("HandSet", "Forget hand-set start"),
            .run = [](Workspace& workspace) { workspace.setParameter("weights", std::vector<double>{}); },
            .offered =
                [](const Scene& scene) {
                    const Parameters parameters = scene.parametersOf(*findModel(scene.model));
                    return parameters.values.contains("weights") && !parameters.list("weights").empty();
                }};
}

double roundedToPower(double value, int exponent) {
    const double power = std::pow(10.0, std::min(std::abs(exponent), 300));
    return (exponent < 0 ? std::round(value * power) / power : std::round(value / power) * power) + 0.0;
}

void addLineHandles(Drawing& drawing, const Moment& moment, const std::optional<Segment>& normal) {
    const Hyperplane line = moment.frame->planes.front();
    if (line.vanished()) {
        return;
    }
    const auto place = [model = moment.run().inputs.model->id(),
                        visible = moment.visible](Scene& scene, const Vector& w, const Point2& point) {
        startFromWeights(scene, model, handSetList(lineThrough(w, point, visible), {}));
    };
    drawing.handles.push_back(
        {line, handSetText(), [line, place](Scene& scene, const Point2& from, const Point2& to) {
             place(scene, line.w, line.foot(from) + (to - from));
         }});
    if (!normal) {
        return;
    }
    drawing.add(RingMark{normal->to, 9, {Ink::Normal, 1.5, Qt::SolidLine, 0.5}});
    drawing.handles.push_back(
        {normal->to, handSetText(),
         [length = line.w.norm(), pivot = normal->from, place](Scene& scene, const Point2& /*from*/,
                                                               const Point2& to) {
             const Point2 w = length * (to - pivot).stableNormalized();
             if (!w.isZero(0)) {
                 place(scene, w.unaryExpr([&](double weight) { return roundedLike(weight, length / 2, 2); }),
                       pivot);
             }
         }});
}

} // namespace planelab
