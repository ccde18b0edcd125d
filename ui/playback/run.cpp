#include "ui/playback/run.h"

#include "core/evaluation/all_classes.h"
#include "core/models/registry.h"

#include <chrono>

namespace planelab {
namespace {

FitRequest requestOf(const Run& run, const ClassifierPtr& warmStart, const std::stop_token& stop) {
    return {run.training, run.inputs.parameters, run.inputs.seed, warmStart, stop};
}

void recordTrace(Run& run, const std::stop_token& stop) {
    run.fit = Trace::record(*run.inputs.model, requestOf(run, {}, stop)).map([&run](Trace trace) {
        run.trace = std::make_shared<const Trace>(std::move(trace));
        return run.trace->result();
    });
}

void trainAllClasses(Run& run, const ClassifierPtr& warmStart, const std::stop_token& stop) {
    const TrainingInputs& inputs = run.inputs;
    const auto* earlier = dynamic_cast<const AllClasses*>(warmStart.get());
    run.fit = fitOneAgainstRest(*inputs.model, {inputs.data, inputs.task, inputs.parameters, inputs.seed,
                                                earlier != nullptr ? earlier->models() : nullptr, stop})
                  .map([&](OneAgainstRest models) {
                      Fit fit{std::make_shared<const AllClasses>(std::move(models), inputs.data)};
                      run.trace = std::make_shared<const Trace>(Trace::ofResult(fit));
                      return fit;
                  });
}

} // namespace

TrainingInputs TrainingInputs::of(const Scene& scene, Side side) {
    const Model* model = findModel(*scene.modelOn(side));
    return {scene.data, scene.task, scene.allClasses, model, scene.parametersOf(*model), scene.seed};
}

RunPtr train(const TrainingInputs& inputs, const ClassifierPtr& warmStart, const std::stop_token& stop) {
    Task task = inputs.task;
    task.negative = inputs.allClasses ? std::nullopt : task.negative;
    Split split = splitDataset(*inputs.data, task, inputs.seed);
    Run run{.inputs = inputs,
            .training = std::make_shared<const Problem>(std::move(split.training)),
            .heldOut = std::make_shared<const Problem>(std::move(split.heldOut))};
    const auto start = std::chrono::steady_clock::now();
    if (inputs.allClasses) {
        trainAllClasses(run, warmStart, stop);
    } else if (inputs.model->solvesDirectly()) {
        run.fit = inputs.model->fit(requestOf(run, warmStart, stop));
    } else {
        recordTrace(run, stop);
    }
    run.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    return std::make_shared<const Run>(std::move(run));
}

RunPtr withTrace(const RunPtr& run, const std::stop_token& stop) {
    if (!lacksTrace(*run)) {
        return run;
    }
    auto traced = std::make_shared<Run>(*run);
    recordTrace(*traced, stop);
    return traced;
}

} // namespace planelab
