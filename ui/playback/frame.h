#pragma once

#include "ui/playback/run.h"
#include "ui/plot/drawing.h"

namespace planelab {

/// Curves come coarse at once, and are refined when nothing else is waiting.
enum class Detail { Coarse, Fine };

struct FrameRequest {
    RunPtr run;
    Playhead playhead;
    Box visible; ///< Where curved surfaces are sampled.
    Detail detail = Detail::Fine;

    bool operator==(const FrameRequest&) const = default;
};

/// Everything that is shown for one step. Every view reads the same frame, so no two show different moments.
struct Frame {
    FrameRequest request;
    std::optional<Step> step; ///< Empty for the result of a direct solver whose steps are not yet recorded.
    bool last = true;
    std::optional<int> stage; ///< Set while the step is still unfolding.

    ClassifierPtr before; ///< Null at step 0, and without a trace.
    ClassifierPtr after;  ///< Null only if the run failed.

    /// What the plot shows: `before` while the step unfolds, and then `after`. The rest describes this.
    ClassifierPtr shown;
    std::vector<Hyperplane> planes;
    std::vector<std::vector<Hyperplane>> trail; ///< The planes of a few earlier steps, oldest first.
    std::vector<Field> surfaces;                ///< Classifier::surfaces(), if it is curved.
    Mask mistakes;                              ///< One a training point.
    Mask heldOutMistakes;

    const Run& run() const { return *request.run; }
};

using FramePtr = std::shared_ptr<const Frame>;

/// Without a trace, the frame is the last one whatever the playhead says.
FramePtr makeFrame(const FrameRequest& request, const std::stop_token& stop = {});

} // namespace planelab
