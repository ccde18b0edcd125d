#include "core/models/twin/twin_trainer.h"

#include "core/solvers/margin_model.h"
#include "core/solvers/tall_matrix.h"

#include <algorithm>

namespace planelab {
namespace {

/// What every copy of a trainer shares.
struct TwinRun {
    TwinSolution solution;
    Step budget = 0;
    std::array<Vector, 2> curvatures;
    std::array<std::vector<Index>, 2> points; ///< The problem's point for each row.
};

/// One plane's dual iterate, and the step that it would take next.
struct Ascent {
    Vector alpha;
    Vector z; ///< Σαᵢaᵢ.
    double primal = 0;
    double dual = 0;
    Index nextRow = 0;
    double nextMargin = 0;
    bool arrived = false;
    bool stuck = false;
};

class TwinTrainer final : public Trainer {
public:
    explicit TwinTrainer(std::shared_ptr<const TwinRun> run) : m_run(std::move(run)) {
        for (int plane = 0; plane < 2; ++plane) {
            const TwinPlane& exact = m_run->solution.exact().plane(plane);
            Ascent& ascent = m_ascents[plane];
            ascent.alpha = Vector::Zero(exact.alpha.size());
            ascent.z = Vector::Zero(exact.surface.coefficients.size() + 1);
            if (m_run->solution.solvers[plane]) {
                survey(plane);
            } else {
                ascent.primal = m_run->solution.data->describe(plane, exact.c, ascent.z).primal();
                ascent.arrived = true;
            }
        }
    }

    std::unique_ptr<Trainer> clone() const override { return std::make_unique<TwinTrainer>(*this); }

    std::optional<StopReason> stopReason() const override {
        return closed() ? std::optional(m_run->solution.fit.stop) : std::nullopt;
    }

    void advance() override {
        const auto moving = [&](int plane) { return !m_ascents[plane].arrived && !m_ascents[plane].stuck; };
        const int inTurn = m_steps == 0 ? 0 : 1 - m_step.plane;
        const int plane = moving(inTurn) ? inTurn : 1 - inTurn;
        if (++m_steps < m_run->budget && moving(plane)) {
            update(plane);
            return;
        }
        m_step = {.stage = m_ascents[0].arrived && m_ascents[1].arrived ? DualStage::Exact : DualStage::Jump};
        for (int each = 0; each < 2; ++each) {
            const TwinPlane& exact = m_run->solution.exact().plane(each);
            m_ascents[each] = {.primal = exact.primal(), .dual = exact.dual};
        }
    }

    ClassifierPtr classifier() const override {
        const TwinClassifier& exact = m_run->solution.exact();
        return std::make_shared<TwinClassifier>(std::array{current(0), current(1)}, exact.loss(),
                                                exact.rule(), m_step);
    }

    StepSummary summary() const override {
        return {static_cast<std::int32_t>(m_step.alpha.point),
                {static_cast<float>(m_ascents[0].primal + m_ascents[1].primal),
                 static_cast<float>(m_ascents[0].dual + m_ascents[1].dual)}};
    }

    std::size_t bytes() const override {
        const FeatureSpace& space = m_run->solution.data->space();
        return sizeof(*this) + sizeof(double) * (space.problem().size() + 2 * space.features().cols());
    }

private:
    bool closed() const { return m_step.stage == DualStage::Exact || m_step.stage == DualStage::Jump; }

    TwinPlane current(int plane) const {
        const TwinSolution& solution = m_run->solution;
        const TwinPlane& exact = solution.exact().plane(plane);
        if (closed()) {
            return exact;
        }
        const Ascent& ascent = m_ascents[plane];
        TwinPlane fitted = solution.solvers[plane] ? solution.solvers[plane]->describe(exact.c, ascent.z)
                                                   : solution.data->describe(plane, exact.c, ascent.z);
        fitted.alpha = ascent.alpha;
        fitted.dual = ascent.dual;
        return fitted;
    }

    void update(int plane) {
        Ascent& ascent = m_ascents[plane];
        const Index row = ascent.nextRow;
        m_step = {.stage = DualStage::Update,
                  .plane = plane,
                  .alpha = {.point = m_run->points[plane][row], .before = ascent.alpha[row]},
                  .margin = ascent.nextMargin,
                  .curvature = m_run->curvatures[plane][row]};
        m_step.alpha.after = std::clamp(m_step.unclipped(), 0.0, m_run->solution.exact().plane(plane).c);
        ascent.alpha[row] = m_step.alpha.after;
        ascent.z +=
            (m_step.alpha.after - m_step.alpha.before) * m_run->solution.solvers[plane]->rows().row(row);
        survey(plane);
    }

    /// Measures the iterate and chooses its next step.
    void survey(int plane) {
        Ascent& ascent = m_ascents[plane];
        const TwinPlane& exact = m_run->solution.exact().plane(plane);
        const Vector margins = m_run->solution.solvers[plane]->rows() * ascent.z;
        const auto shortfalls = 1 - margins.array();
        const auto curvatures = m_run->curvatures[plane].array();
        const auto alpha = ascent.alpha.array();
        const Eigen::ArrayXd changes = (shortfalls / curvatures).max(-alpha).min(exact.c - alpha);
        const double gain = (changes * (shortfalls - curvatures * changes / 2)).maxCoeff(&ascent.nextRow);
        ascent.nextMargin = margins[ascent.nextRow];

        const double quadratic = ascent.z.squaredNorm() / 2;
        const double dual = alpha.sum() - quadratic;
        const double optimum = m_run->solution.optima[plane];
        ascent.primal = quadratic + exact.c * shortfalls.max(0).sum();
        // The bounds take out rounding, and the trace of a vanishing ridge.
        ascent.dual = std::min(std::max(dual, ascent.dual), exact.dual);
        ascent.arrived = stepsArrived(dual, optimum);
        // A singular HᵀH ties the multipliers together, so that one alone can hardly move.
        constexpr Step fairTrial = 20;
        ascent.stuck = gain <= 0 || (m_steps >= fairTrial && gain < 1e-7 * (optimum - dual));
    }

    std::shared_ptr<const TwinRun> m_run;
    std::array<Ascent, 2> m_ascents;
    TwinStep m_step{.stage = DualStage::Start};
    Step m_steps = 0;
};

} // namespace

std::unique_ptr<Trainer> makeTwinTrainer(TwinSolution solution, Step budget) {
    TwinRun run{.solution = std::move(solution), .budget = budget};
    for (int plane = 0; plane < 2; ++plane) {
        if (const std::optional<PlaneSolver>& solver = run.solution.solvers[plane]) {
            run.curvatures[plane] = squaredRowNorms(solver->rows());
            run.points[plane] = pointsHuggedBy(1 - plane, run.solution.data->space().problem());
        }
    }
    return std::make_unique<TwinTrainer>(std::make_shared<const TwinRun>(std::move(run)));
}

} // namespace planelab
