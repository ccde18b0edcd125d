#include "ui/models/perceptron/picks.h"

#include "core/models/perceptron/perceptron.h"
#include "ui/document/edits.h"
#include "ui/models/neuron/neuron_views.h"
#include "ui/models/neuron/notation.h"
#include "ui/models/perceptron/update_text.h"
#include "ui/window/workspace.h"

#include <QCoreApplication>

namespace planelab {

bool pickPoint(Workspace& workspace, const Moment& moment, Index point) {
    // At the end there is no next update, and a click selects as it does for every model.
    if (moment.frame->last || !moment.frame->mistakes[point]) {
        return false;
    }
    const Trace& trace = *moment.run().trace;
    const Step done = moment.shown<Perceptron>().step;
    std::vector<double> picks;
    for (const StepSummary& update : trace.summaries().subspan(1, done)) {
        picks.push_back(static_cast<double>(moment.numberOf(update.point)));
    }
    picks.push_back(static_cast<double>(moment.numberOf(point)));

    // Picking on from the last pick only replaces a continuation that nobody chose.
    const auto earlier = std::ssize(moment.parameters().list("picks"));
    const bool changes = trace.summaries()[done + 1].point != point;
    const bool branches = changes && (earlier == 0 || done != earlier);
    if (!changes && done < earlier) {
        picks = moment.parameters().list("picks");
    }
    workspace.player().pause();
    workspace.document().edit(
        QCoreApplication::translate("Picks", "Pick %1").arg(pointTitle(moment, point)), [&](Scene& scene) {
            if (branches) {
                Ghost ghost = boundaryOf(*trace.result().classifier, moment.visible);
                ghost.label = QCoreApplication::translate("Picks", "old result, step %1")
                                  .arg(trace.steps())
                                  .toStdString();
                scene.ghosts.push_back(std::move(ghost));
            }
            setParameter(scene, perceptronModel().id(), "picks", picks);
            scene.view.playhead = {done + 1, moment.display.toggle("stages") ? std::optional<int>(PickStage)
                                                                             : std::nullopt};
        });
    return true;
}

ModelCommand forgetPicksCommand() {
    return {
        .title = QCoreApplication::translate("Picks", "Forget my picks"),
        .run = [](Workspace& workspace) { workspace.setParameter("picks", std::vector<double>{}); },
        .offered =
            [](const Scene& scene) { return !scene.parametersOf(perceptronModel()).list("picks").empty(); }};
}

} // namespace planelab
