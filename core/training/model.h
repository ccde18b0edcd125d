#pragma once

#include "core/training/parameters.h"
#include "core/training/sweep.h"
#include "core/training/trainer.h"

#include <stop_token>

namespace planelab {

struct FitRequest {
    std::shared_ptr<const Problem> problem;
    Parameters parameters; ///< Complete and checked, as from withDefaults().
    Seed seed = 1;
    ClassifierPtr warmStart; ///< An earlier result, of any model on any data. It only ever saves time.
    std::stop_token stop;    ///< For this call alone: a trainer that was returned must not heed it.
};

struct Fit {
    ClassifierPtr classifier;
    StopReason stop = StopReason::Converged;
    Step steps = 0; ///< Updates, or a direct solver's iterations.
};

/// One way to learn a classifier. Models hold no state; see core/models/registry.h.
class Model {
public:
    virtual ~Model() = default;

    /// The name that --model and scene files use.
    virtual std::string_view id() const = 0;
    virtual Text title() const = 0;
    virtual ParameterTable parameters() const = 0;

    /// What StepSummary::measures hold, such as the loss and the number of mistakes.
    virtual std::array<Text, 2> measures() const = 0;

    /// True if fit() is a solver of its own, far quicker than the steps that end at the same result.
    virtual bool solvesDirectly() const { return false; }

    /// A trainer at step 0. Fails without points of both classes.
    Result<std::unique_ptr<Trainer>> start(const FitRequest& request) const;

    /// The final state alone. Fails without points of both classes.
    Result<Fit> fit(const FitRequest& request) const;

    /// What tuning tries on this problem. By default the table's values, whatever the scale of the data.
    virtual std::vector<double> tuningValues(const ParameterSpec& spec, const Problem& problem) const;

    /// Fits every cell, in any order, and reports what each predicts for `unseen`. It returns early if it is
    /// stopped. The problem has both classes. By default each cell is a fit of its own.
    virtual void predictOver(const Sweep& sweep, const FitRequest& request, const Matrix& unseen,
                             const SweepReport& report) const;

protected:
    virtual Result<std::unique_ptr<Trainer>> makeTrainer(const FitRequest& request) const = 0;

    /// By default, takes every step.
    virtual Result<Fit> solve(const FitRequest& request) const;
};

} // namespace planelab
