#include "core/training/trace.h"

#include <algorithm>

namespace planelab {
namespace {

constexpr std::size_t checkpointBudget = std::size_t{24} << 20U;
constexpr std::size_t fewestCheckpoints = 8;
constexpr std::size_t mostCheckpoints = 4096;

/// On small problems replaying this many steps costs next to nothing, and cloning at each would.
Step firstSpacing(const Problem& problem) {
    return std::clamp<Step>(200'000 / problem.x.size(), 1, 8);
}

} // namespace

Result<Trace> Trace::record(const Model& model, const FitRequest& request) {
    return model.start(request).and_then([&](const std::unique_ptr<Trainer>& trainer) -> Result<Trace> {
        Trace trace;
        trace.m_spacing = firstSpacing(*request.problem);
        for (Step step = 0; !request.stop.stop_requested(); ++step) {
            trace.m_summaries.push_back(trainer->summary());
            if (step % trace.m_spacing == 0) {
                trace.keepCheckpoint(*trainer);
            }
            if (const std::optional<StopReason> reason = trainer->stopReason()) {
                trace.m_result = {trainer->classifier(), *reason, step};
                trace.m_summaries.shrink_to_fit();
                return trace;
            }
            trainer->advance();
        }
        return cancelled();
    });
}

Trace Trace::ofResult(Fit result) {
    Trace trace;
    trace.m_result = {std::move(result.classifier), result.stop};
    trace.m_summaries.emplace_back();
    return trace;
}

void Trace::keepCheckpoint(const Trainer& trainer) {
    m_checkpoints.push_back(trainer.clone());
    if (m_checkpoints.size() <=
        std::clamp(checkpointBudget / trainer.bytes(), fewestCheckpoints, mostCheckpoints)) {
        return;
    }
    const std::size_t kept = (m_checkpoints.size() + 1) / 2;
    for (std::size_t i = 1; i < kept; ++i) {
        m_checkpoints[i] = std::move(m_checkpoints[2 * i]);
    }
    m_checkpoints.resize(kept);
    m_spacing *= 2;
}

std::unique_ptr<Trainer> Trace::resume(Step step) const {
    std::unique_ptr<Trainer> trainer = m_checkpoints[step / m_spacing]->clone();
    for (Step left = step % m_spacing; left > 0; --left) {
        trainer->advance();
    }
    return trainer;
}

ClassifierPtr Trace::at(Step step) const {
    return between(step, step).front();
}

std::vector<ClassifierPtr> Trace::between(Step first, Step last) const {
    std::vector<ClassifierPtr> states;
    std::unique_ptr<Trainer> trainer;
    for (Step step = first; step <= last; ++step) {
        if (step == steps()) {
            states.push_back(m_result.classifier);
            break;
        }
        if (trainer) {
            trainer->advance();
        } else {
            trainer = resume(step);
        }
        states.push_back(trainer->classifier());
    }
    return states;
}

std::size_t Trace::bytes() const {
    const std::size_t checkpoint = m_checkpoints.empty() ? 0 : m_checkpoints.back()->bytes();
    return m_summaries.capacity() * sizeof(StepSummary) + m_checkpoints.size() * checkpoint;
}

} // namespace planelab
