#include "core/training/trainer.h"

namespace planelab {

std::string_view stopReasonId(StopReason reason) {
    switch (reason) {
    case StopReason::Converged:
        return "converged";
    case StopReason::NotSeparable:
        return "not-separable";
    case StopReason::NoOptimum:
        return "no-optimum";
    case StopReason::StepLimit:
        return "step-limit";
    case StopReason::Diverged:
        return "diverged";
    }
    return {};
}

} // namespace planelab
