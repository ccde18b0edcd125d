#include "core/models/logistic/logistic_trainer.h"

#include "core/data/sample_order.h"
#include "core/geometry/separability.h"
#include "core/models/logistic/logistic_objective.h"
#include "core/models/neuron/activation.h"

#include <Eigen/Cholesky>

#include <utility>

namespace planelab {
namespace {

using Evaluation = LogisticObjective::Evaluation;
using Detail = LogisticObjective::Detail;

/// Where no optimum exists, training stops once it makes no mistake and the loss is below this.
constexpr double lossWithoutOptimum = 0.01;

struct LogisticSetup {
    NeuronProblem seen;
    LogisticObjective objective;
    Optimizer optimizer = Optimizer::Newton;
    double l2 = 0;
    double eta = 0;
    Seed seed = 1;
    bool unbounded = false; ///< Separable, with no penalty.
    Step maxSteps = 0;
};

/// H⁻¹g. A trace of ridge copes with constant or repeated features.
Vector newtonDirection(const Evaluation& at) {
    const Vector scale = at.hessian.diagonal().cwiseMax(1e-200).cwiseSqrt().cwiseInverse();
    Matrix balanced = scale.asDiagonal() * at.hessian * scale.asDiagonal();
    balanced.diagonal().setConstant(1 + 1e-14 * static_cast<double>(scale.size()));
    return scale.cwiseProduct(balanced.ldlt().solve(scale.cwiseProduct(at.gradient)));
}

Hyperplane movedAgainst(const Hyperplane& plane, const Vector& direction, double rate) {
    return {plane.w - rate * direction.head(plane.w.size()), plane.b - rate * direction[plane.w.size()]};
}

class LogisticTrainer final : public Trainer {
public:
    LogisticTrainer(std::shared_ptr<const LogisticSetup> setup, Hyperplane start)
        : m_setup(std::move(setup)), m_plane(std::move(start)), m_now(evaluate(m_plane)),
          m_lossCeiling(1e6 * (1 + m_now->loss)) {
        judge();
    }

    std::unique_ptr<Trainer> clone() const override { return std::make_unique<LogisticTrainer>(*this); }
    std::optional<StopReason> stopReason() const override { return m_stop; }

    void advance() override {
        ++m_step;
        std::optional<Evaluation> next;
        LogisticUpdate update =
            m_setup->optimizer == Optimizer::Newton ? newtonUpdate(next) : descentUpdate();
        const Hyperplane plane = movedAgainst(m_plane, update.direction, update.rate);
        const bool finite = isSound(plane);
        if (finite && !next && measuresThisStep()) {
            next = evaluate(plane);
        }
        if (!finite || (next && !(next->loss <= m_lossCeiling))) {
            m_update.reset();
            m_stop = StopReason::Diverged;
            return;
        }
        m_update = std::move(update);
        m_plane = plane;
        m_now = std::move(next);
        judge();
    }

    ClassifierPtr classifier() const override {
        auto state = std::make_shared<LogisticNeuron>();
        state->inputs = m_setup->seen.inputs;
        state->seen = m_setup->seen.problem;
        state->plane = m_plane;
        state->loss = m_now ? m_now->loss : m_setup->objective.evaluate(m_plane, Detail::Loss).loss;
        state->optimizer = m_setup->optimizer;
        state->l2 = m_setup->l2;
        state->update = m_update;
        return state;
    }

    StepSummary summary() const override {
        StepSummary summary{.point = static_cast<std::int32_t>(m_update ? m_update->point : -1)};
        if (m_now) {
            summary.measures = {measureOf(m_now->loss), static_cast<float>(m_now->mistakes)};
        }
        return summary;
    }

    std::size_t bytes() const override {
        const Index hessians = m_now ? 2 * m_now->hessian.size() : 0;
        return sizeof(*this) + sizeof(double) * (hessians + 6 * (m_plane.w.size() + 1));
    }

private:
    Evaluation evaluate(const Hyperplane& plane) const {
        return m_setup->objective.evaluate(plane, m_setup->optimizer == Optimizer::Newton ? Detail::Hessian
                                                                                          : Detail::Gradient);
    }

    /// A stochastic step costs one point, so large data are measured only now and then.
    bool measuresThisStep() const {
        return m_setup->optimizer != Optimizer::Stochastic || m_step == m_setup->maxSteps ||
               m_step % (1 + m_setup->seen.problem->size() / 200) == 0;
    }

    /// Halves the step until the loss falls, and leaves the evaluation there in `next`.
    LogisticUpdate newtonUpdate(std::optional<Evaluation>& next) const {
        const LogisticObjective& objective = m_setup->objective;
        const Index weights = m_plane.w.size();
        const Vector standard = newtonDirection(*m_now);
        const Hyperplane change = objective.frame().original({standard.head(weights), standard[weights]});
        LogisticUpdate update{.before = m_plane,
                              .gradient = objective.originalGradient(m_now->gradient),
                              .hessian = objective.originalHessian(m_now->hessian),
                              .direction = Vector(weights + 1)};
        update.direction << change.w, change.b;
        // Far from the optimum the sigmoid is flat, and the full step promises more than the whole loss.
        const double promise = m_now->gradient.dot(standard);
        if (promise > 16 * m_now->loss) {
            update.rate = m_now->loss / promise;
        }
        for (int halvings = 0;; ++halvings, update.rate /= 2) {
            next = evaluate(movedAgainst(m_plane, update.direction, update.rate));
            if (next->loss <= m_now->loss * (1 + 1e-14) - 1e-4 * update.rate * promise || halvings == 30) {
                return update;
            }
        }
    }

    LogisticUpdate descentUpdate() const {
        LogisticUpdate update{.before = m_plane, .rate = m_setup->eta};
        if (m_setup->optimizer == Optimizer::Batch) {
            update.gradient = m_setup->objective.originalGradient(m_now->gradient);
        } else {
            const Problem& problem = *m_setup->seen.problem;
            update.point = sampleAt(m_setup->seed, problem.size(), m_step - 1);
            update.x = problem.x.row(update.point);
            update.y = problem.positive[update.point] ? 1 : 0;
            update.score = m_plane.valueAt(update.x);
            update.probability = activated(Activation::Sigmoid, update.score);
            const double error = update.probability - update.y;
            update.gradient.resize(update.x.size() + 1);
            update.gradient << error * update.x + m_setup->l2 * m_plane.w, error;
        }
        update.direction = update.gradient;
        return update;
    }

    /// gᵀH⁻¹g, which is twice the loss still to be gained. Descent pays for H only when g is small.
    double decrement() const {
        if (m_setup->optimizer == Optimizer::Newton) {
            return m_now->gradient.dot(newtonDirection(*m_now));
        }
        return m_now->gradient.norm() > 1e-4 ? 1
                                             : m_now->gradient.dot(newtonDirection(
                                                   m_setup->objective.evaluate(m_plane, Detail::Hessian)));
    }

    void judge() {
        if (m_now && m_setup->unbounded && m_now->mistakes == 0 && m_now->loss < lossWithoutOptimum) {
            m_stop = StopReason::NoOptimum;
        } else if (m_now && !m_setup->unbounded) {
            const bool newton = m_setup->optimizer == Optimizer::Newton;
            const double previous = std::exchange(m_decrement, decrement());
            if (std::abs(m_decrement) < (newton ? 1e-12 : 1e-8)) {
                // Near an optimum Newton's method speeds up. It keeps a steady pace only where the classes
                // just touch, and the weights grow for ever.
                const bool steady = newton && m_setup->l2 == 0 && m_decrement > previous / 10;
                m_stop = steady ? StopReason::NoOptimum : StopReason::Converged;
            }
        }
        if (!m_stop && m_step >= m_setup->maxSteps) {
            m_stop = m_setup->unbounded ? StopReason::NoOptimum : StopReason::StepLimit;
        }
    }

    std::shared_ptr<const LogisticSetup> m_setup;
    Hyperplane m_plane;
    std::optional<Evaluation> m_now; ///< Empty after a stochastic step that was not measured.
    double m_lossCeiling;
    double m_decrement = 1;
    std::optional<LogisticUpdate> m_update;
    std::optional<StopReason> m_stop;
    Step m_step = 0;
};

Optimizer optimizerNamed(std::string_view id) {
    if (id == "newton") {
        return Optimizer::Newton;
    }
    return id == "batch" ? Optimizer::Batch : Optimizer::Stochastic;
}

/// A rate at which batch descent never overshoots.
double automaticRate(const LogisticSetup& setup) {
    return oneDigitRate((setup.optimizer == Optimizer::Batch ? 1 : 0.1) / setup.objective.curvatureBound());
}

Step automaticSteps(const LogisticSetup& setup) {
    const Problem& problem = *setup.seen.problem;
    if (setup.optimizer == Optimizer::Stochastic) {
        return std::clamp<Step>(2 * problem.size(), 2000, 200'000);
    }
    return setup.optimizer == Optimizer::Newton ? 100
                                                : std::clamp<Step>(40'000'000 / problem.x.size(), 200, 2000);
}

} // namespace

Result<std::unique_ptr<Trainer>> startLogistic(const FitRequest& request, const NeuronProblem& seen) {
    const Parameters& parameters = request.parameters;
    const Result<Hyperplane> start = handSetPlane(parameters.list("weights"), seen.inputs);
    if (!start) {
        return tl::unexpected(start.error());
    }
    const double l2 = parameters.real("l2");
    const Result<Separability> verdict =
        l2 > 0 ? Separability{} : decideSeparability(seen.problem->x, seen.problem->positive, request.stop);
    if (!verdict) {
        return tl::unexpected(verdict.error());
    }
    LogisticSetup setup{.seen = seen,
                        .objective = {*seen.problem, l2},
                        .optimizer = optimizerNamed(parameters.choice("optimizer")),
                        .l2 = l2,
                        .seed = request.seed,
                        .unbounded = verdict->separable()};
    setup.eta = parameters.chosenReal("eta").value_or(automaticRate(setup));
    setup.maxSteps =
        parameters.chosenReal("max-steps") ? parameters.integer("max-steps") : automaticSteps(setup);
    return std::make_unique<LogisticTrainer>(std::make_shared<const LogisticSetup>(std::move(setup)), *start);
}

} // namespace planelab
