#pragma once

#include "core/models/perceptron/mistake_finder.h"
#include "core/models/perceptron/perceptron.h"

namespace planelab {

enum class MistakeOrder { Random, First, Cyclic };

/// What stays fixed during a run, and is shared by all its checkpoints.
struct PerceptronSetup {
    Inputs inputs;
    std::shared_ptr<const MistakeFinder> finder;
    MistakeOrder order = MistakeOrder::Random;
    double eta = 1;
    Seed seed = 1;
    Hyperplane start;
    std::vector<Index> picks; ///< The points of the first updates. Each is a mistake at its turn.
    bool separable = false;
    Step maxSteps = 0;
};

/// The state at step `start` returns every `length` updates, for ever.
struct Cycle {
    Step start = 0;
    Step length = 0;
};

/// It cannot diverge: the limits on inputs, rate and steps keep every score finite.
class PerceptronTrainer final : public Trainer {
public:
    explicit PerceptronTrainer(std::shared_ptr<const PerceptronSetup> setup);

    std::unique_ptr<Trainer> clone() const override { return std::make_unique<PerceptronTrainer>(*this); }
    std::optional<StopReason> stopReason() const override;
    void advance() override;
    ClassifierPtr classifier() const override;
    StepSummary summary() const override;
    std::size_t bytes() const override;

    /// Runs a copy on, for at most `steps`, until it meets one of its own states again.
    /// A random order has no cycle.
    std::optional<Cycle> findCycle(Step steps, const std::stop_token& stop = {}) const;

private:
    struct Position {
        Hyperplane plane;
        MistakeTally tally;
    };

    Index nextPoint() const;
    PerceptronUpdate latestUpdate() const;

    std::shared_ptr<const PerceptronSetup> m_setup;
    Position m_now;
    Hyperplane m_before;
    Pocket m_pocket;
    DualForm m_dual;
    Step m_step = 0;
    Index m_point = -1;
};

/// Reads the parameters and decides separability. Fails on a pick that is no mistake at its turn.
Result<PerceptronSetup> setUpPerceptron(const FitRequest& request);

} // namespace planelab
