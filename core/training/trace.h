#pragma once

#include "core/training/model.h"

namespace planelab {

/// A whole training run. It keeps evenly spaced copies of the trainer within a memory budget,
/// and reaches any step by replaying from the nearest. Any thread may read it.
class Trace {
public:
    static Result<Trace> record(const Model& model, const FitRequest& request);

    /// For a result that has no steps to show, and so no trainer to resume.
    static Trace ofResult(Fit result);

    Step steps() const { return m_result.steps; }
    const Fit& result() const { return m_result; }

    /// One for each step from 0 to steps().
    std::span<const StepSummary> summaries() const { return m_summaries; }

    ClassifierPtr at(Step step) const;

    /// The states from `first` to `last` inclusive, for the cost of one seek.
    std::vector<ClassifierPtr> between(Step first, Step last) const;

    /// A trainer that has taken `step` steps.
    std::unique_ptr<Trainer> resume(Step step) const;

    /// Roughly the memory in use.
    std::size_t bytes() const;

private:
    void keepCheckpoint(const Trainer& trainer);

    std::vector<std::unique_ptr<const Trainer>> m_checkpoints; ///< At steps 0, m_spacing, 2 m_spacing, ….
    Step m_spacing = 1;
    std::vector<StepSummary> m_summaries;
    Fit m_result;
};

} // namespace planelab
