#include "core/models/twin/twin_trainer.h"

#include "core/models/twin/dual_ascent.h"
#include "core/solvers/margin_model.h"
#include "core/solvers/tall_matrix.h"

#include <algorithm>

namespace planelab {
namespace {

/// What every copy of a trainer shares.
struct TwinRun {
    TwinSolution solution;
    Step budget = 0;
    std::vector<PlaneDual> duals; ///< None for least squares.
};

class TwinTrainer final : public Trainer {
public:
    explicit TwinTrainer(std::shared_ptr<const TwinRun> run)
        : m_run(std::move(run)), m_ascents(m_run->duals.begin(), m_run->duals.end()) {}

    std::unique_ptr<Trainer> clone() const override { return std::make_unique<TwinTrainer>(*this); }

    std::optional<StopReason> stopReason() const override {
        return closes(m_step.stage) ? std::optional(m_run->solution.fit.stop) : std::nullopt;
    }

    void advance() override {
        const auto moving = [&](int plane) { return !m_arrived[plane] && m_ascents[plane].canRise(); };
        const int inTurn = m_steps == 0 ? 0 : 1 - m_step.plane;
        const int plane = moving(inTurn) ? inTurn : 1 - inTurn;
        if (++m_steps >= m_run->budget || !moving(plane)) {
            m_step = {.stage = m_arrived[0] && m_arrived[1] ? DualStage::Exact : DualStage::Jump};
            return;
        }
        m_step = m_ascents[plane].advance();
        m_step.plane = plane;
        const double dual = m_ascents[plane].dual();
        m_arrived[plane] = stepsArrived(dual, m_run->solution.optima[plane]);
        // The bounds take out rounding, and the trace of a vanishing ridge.
        m_duals[plane] = std::min(std::max(dual, m_duals[plane]), exact(plane).dual);
    }

    ClassifierPtr classifier() const override {
        const TwinClassifier& last = m_run->solution.exact();
        return std::make_shared<TwinClassifier>(std::array{current(0), current(1)}, last.loss(), last.rule(),
                                                m_step);
    }

    StepSummary summary() const override {
        const bool closed = closes(m_step.stage);
        const auto primal = [&](int plane) {
            if (closed) {
                return exact(plane).primal();
            }
            return m_ascents.empty() ? current(plane).primal() : m_ascents[plane].primal();
        };
        const double dual = closed ? exact(0).dual + exact(1).dual : m_duals[0] + m_duals[1];
        return {static_cast<std::int32_t>(m_step.alpha.point),
                {static_cast<float>(primal(0) + primal(1)), static_cast<float>(dual)}};
    }

    std::size_t bytes() const override {
        return sizeof(*this) + (m_ascents.empty() ? 0 : m_ascents[0].bytes() + m_ascents[1].bytes());
    }

private:
    const TwinPlane& exact(int plane) const { return m_run->solution.exact().plane(plane); }

    TwinPlane current(int plane) const {
        const TwinPlane& last = exact(plane);
        if (closes(m_step.stage)) {
            return last;
        }
        if (m_ascents.empty()) {
            TwinPlane start = m_run->solution.data->describe(
                plane, last.c, Vector::Zero(last.surface.coefficients.size() + 1));
            start.alpha = Vector::Zero(last.alpha.size());
            return start;
        }
        TwinPlane fitted = m_run->solution.solvers[plane]->describe(last.c, m_ascents[plane].z());
        fitted.alpha = m_ascents[plane].alpha();
        fitted.dual = m_duals[plane];
        return fitted;
    }

    std::shared_ptr<const TwinRun> m_run;
    std::vector<DualAscent> m_ascents;
    std::array<double, 2> m_duals{};
    std::array<bool, 2> m_arrived{m_ascents.empty(), m_ascents.empty()};
    TwinStep m_step{.stage = DualStage::Start};
    Step m_steps = 0;
};

} // namespace

std::unique_ptr<Trainer> makeTwinTrainer(TwinSolution solution, Step budget) {
    const auto run = std::make_shared<TwinRun>(TwinRun{.solution = std::move(solution), .budget = budget});
    const TwinClassifier& exact = run->solution.exact();
    for (int plane = 0; plane < 2 && exact.loss() == TwinLoss::Hinge; ++plane) {
        const Matrix& rows = run->solution.solvers[plane]->rows();
        run->duals.push_back({.rows = rows,
                              .curvatures = squaredRowNorms(rows),
                              .points = pointsHuggedBy(1 - plane, exact.problem()),
                              .c = exact.plane(plane).c,
                              .tied = exact.plane(plane).singular});
    }
    return std::make_unique<TwinTrainer>(run);
}

} // namespace planelab
