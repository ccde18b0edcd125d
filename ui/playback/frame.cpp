#include "ui/playback/frame.h"

#include <algorithm>

namespace planelab {
namespace {

constexpr Step trailLength = 4;
constexpr Index nodesInStrip = 24;

std::vector<Hyperplane> planesOf(const Classifier& classifier) {
    std::vector<Hyperplane> planes;
    for (PlaneReport& report : classifier.planes()) {
        planes.push_back(std::move(report.plane));
    }
    return planes;
}

/// In horizontal strips, so that a costly kernel can be cancelled part way.
std::vector<Field> sampleSurfaces(const Classifier& classifier, const Box& box, Detail detail,
                                  const std::stop_token& stop) {
    const Index fineness = detail == Detail::Fine ? 4 : 1;
    const Grid grid{box, fineness * 56, fineness * 2 * nodesInStrip};
    const Vector ys = grid.ys();
    std::vector<Matrix> values;
    for (Index first = 0; first < grid.yCount && !stop.stop_requested(); first += nodesInStrip) {
        const Box stripBox{{box.low.x(), ys[first]}, {box.high.x(), ys[first + nodesInStrip - 1]}};
        const std::vector<Matrix> parts = classifier.surfaces({stripBox, grid.xCount, nodesInStrip});
        values.resize(parts.size(), Matrix(grid.xCount, grid.yCount));
        for (std::size_t i = 0; i < parts.size(); ++i) {
            values[i].middleCols(first, nodesInStrip) = parts[i];
        }
    }
    std::vector<Field> surfaces;
    surfaces.reserve(values.size());
    for (Matrix& surface : values) {
        surfaces.push_back({grid, std::make_shared<const Matrix>(std::move(surface))});
    }
    return surfaces;
}

void seekFrame(Frame& frame, const Trace& trace) {
    const Playhead& playhead = frame.request.playhead;
    const Step step = std::min(playhead.step.value_or(trace.steps()), trace.steps());
    frame.step = step;
    frame.stage = step > 0 && playhead.step == step ? playhead.stage : std::nullopt;
    frame.last = step == trace.steps() && !frame.stage;

    // A solver's last steps are too small to see, and its result must look the same with no trace.
    const bool trailed =
        !frame.after->curved() && !(frame.last && frame.run().inputs.model->solvesDirectly());
    std::vector<ClassifierPtr> states =
        trace.between(std::max<Step>(0, step - (trailed ? trailLength : 1)), step);
    frame.after = states.back();
    frame.before = step > 0 ? states[states.size() - 2] : nullptr;
    if (trailed) {
        states.resize(states.size() - (frame.stage ? 2 : 1));
        for (const ClassifierPtr& state : states) {
            frame.trail.push_back(planesOf(*state));
        }
    }
}

} // namespace

FramePtr makeFrame(const FrameRequest& request, const std::stop_token& stop) {
    auto frame = std::make_shared<Frame>(Frame{.request = request});
    const Run& run = *request.run;
    if (!run.fit) {
        return frame;
    }
    frame->after = run.fit->classifier;
    if (run.trace) {
        seekFrame(*frame, *run.trace);
    }
    frame->shown = frame->stage ? frame->before : frame->after;
    frame->planes = planesOf(*frame->shown);
    frame->mistakes = frame->shown->mistakes(*run.training);
    if (run.heldOut->size() > 0) {
        frame->heldOutMistakes = frame->shown->mistakes(*run.heldOut);
    }
    if (frame->shown->curved()) {
        frame->surfaces = sampleSurfaces(*frame->shown, request.visible, request.detail, stop);
    }
    return frame;
}

} // namespace planelab
