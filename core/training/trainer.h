#pragma once

#include "core/training/classifier.h"

#include <limits>
#include <string_view>

namespace planelab {

/// The number of updates made. Step 0 is the start.
using Step = std::int64_t;

enum class StopReason {
    Converged,
    NotSeparable, ///< No hyperplane separates the classes, and the model needs one.
    NoOptimum,    ///< The loss falls for ever as the weights grow.
    StepLimit,
    Diverged, ///< The weights or the loss grew without bound. The last sound state stays.
};

/// The name that scripts see, such as "not-separable".
std::string_view stopReasonId(StopReason reason);

/// The little that a trace keeps of every step, for charts and tables.
struct StepSummary {
    static constexpr float unmeasured = std::numeric_limits<float>::quiet_NaN();

    std::int32_t point = -1; ///< The problem's point that the step used; -1 for none, or for many.
    /// The two quantities of Model::measures() after the step. A trainer may skip costly ones.
    std::array<float, 2> measures{unmeasured, unmeasured};
};

/// Takes one step at a time. A clone goes on exactly as the original would, random choices included.
class Trainer {
public:
    virtual ~Trainer() = default;

    virtual std::unique_ptr<Trainer> clone() const = 0;

    /// Empty while there is a step left to take.
    virtual std::optional<StopReason> stopReason() const = 0;

    virtual void advance() = 0;

    virtual ClassifierPtr classifier() const = 0;
    virtual StepSummary summary() const = 0;

    /// Roughly what a clone occupies, which decides how many checkpoints a trace keeps.
    virtual std::size_t bytes() const = 0;
};

} // namespace planelab
