#pragma once

#include "core/training/trace.h"
#include "ui/document/scene.h"

namespace planelab {

/// The parts of a scene that decide what one of its models learns.
struct TrainingInputs {
    std::shared_ptr<const Dataset> data;
    Task task;
    bool allClasses = false;
    const Model* model = nullptr;
    Parameters parameters;
    Seed seed = 1;

    /// The scene must have a model on that side.
    static TrainingInputs of(const Scene& scene, Side side);

    bool operator==(const TrainingInputs&) const = default;
};

/// One model, trained.
struct Run {
    TrainingInputs inputs;
    std::shared_ptr<const Problem> training;
    std::shared_ptr<const Problem> heldOut;
    Result<Fit> fit;
    double seconds = 0;                 ///< What the fit took.
    std::shared_ptr<const Trace> trace; ///< Null until the steps of a direct solver are recorded.
};

using RunPtr = std::shared_ptr<const Run>;

/// The quickest way to the final result.
RunPtr train(const TrainingInputs& inputs, const ClassifierPtr& warmStart = {},
             const std::stop_token& stop = {});

/// The same run with its trace, if it has a result and lacks one.
RunPtr withTrace(const RunPtr& run, const std::stop_token& stop = {});

inline bool lacksTrace(const Run& run) {
    return run.fit && !run.trace;
}

} // namespace planelab
