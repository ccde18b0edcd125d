#include "core/models/svm/smo_trainer.h"

#include "core/solvers/margin_model.h"
#include "core/solvers/tall_matrix.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace planelab {
namespace {

/// What every copy of a trainer shares.
struct SmoRun {
    SvmData data;
    Fit fit;
    Step budget = 0;
    Vector squaredNorms; ///< Of the rows.

    const SvmSolution& exact() const { return static_cast<const SvmClassifier&>(*fit.classifier).solution(); }
};

/// Works in the data's inner coordinates, and converts what it reports.
class SmoTrainer final : public Trainer {
public:
    explicit SmoTrainer(std::shared_ptr<const SmoRun> run)
        : m_run(std::move(run)), m_c(m_run->exact().c * data().unit()),
          m_alpha(Vector::Zero(data().rows().rows())), m_z(Vector::Zero(data().rows().cols())) {
        survey();
    }

    std::unique_ptr<Trainer> clone() const override { return std::make_unique<SmoTrainer>(*this); }

    std::optional<StopReason> stopReason() const override {
        return closes(m_step.stage) ? std::optional(m_run->fit.stop) : std::nullopt;
    }

    void advance() override {
        const bool arrived = stepsArrived(m_dual, m_run->exact().dual * data().unit());
        if (++m_steps < m_run->budget && !arrived && m_pair[1] >= 0) {
            update();
            survey();
            return;
        }
        m_step = {.stage = arrived ? DualStage::Exact : DualStage::Jump};
        m_primal = m_run->exact().primal() * data().unit();
        m_dual = m_run->exact().dual * data().unit();
    }

    ClassifierPtr classifier() const override {
        return std::make_shared<SvmClassifier>(
            closes(m_step.stage) ? m_run->exact() : data().describe(m_z, m_alpha, m_c, m_dual), m_step);
    }

    StepSummary summary() const override {
        return {static_cast<std::int32_t>(m_step.alphas[0].point),
                {static_cast<float>(m_primal / data().unit()), static_cast<float>(m_dual / data().unit())}};
    }

    std::size_t bytes() const override {
        return sizeof(*this) + sizeof(double) * (m_alpha.size() + m_z.size());
    }

private:
    const SvmData& data() const { return m_run->data; }
    Index width() const { return m_z.size() - 1; }

    /// Moves α₁ by y₁t and α₂ by −y₂t, which keeps Σαy, for the best t that stays within the bounds.
    void update() {
        const std::array directions{data().labels()[m_pair[0]], -data().labels()[m_pair[1]]};
        const Vector apart =
            (directions[0] * data().rows().row(m_pair[0]) + directions[1] * data().rows().row(m_pair[1]))
                .head(width());
        const double curvature = apart.squaredNorm();
        const double best =
            curvature > 0 ? (m_errors[1] - m_errors[0]) / curvature : std::numeric_limits<double>::infinity();
        const auto room = [&](int member, double way) {
            return roomToMove(m_alpha[m_pair[member]], way * directions[member], m_c);
        };
        const double forwards = std::min(room(0, 1), room(1, 1));
        const double backwards = std::min(room(0, -1), room(1, -1));
        const double length = std::min(best, forwards);
        const auto secondAfter = [&](double t) {
            return (m_alpha[m_pair[1]] + directions[1] * t) / data().unit();
        };
        m_step = {.stage = DualStage::Update,
                  .errors = m_errors,
                  .curvature = curvature * data().unit(),
                  .unclipped = secondAfter(best),
                  .low = std::min(secondAfter(forwards), secondAfter(-backwards)),
                  .high = std::max(secondAfter(forwards), secondAfter(-backwards))};
        for (int member = 0; member < 2; ++member) {
            const double before = m_alpha[m_pair[member]];

            const double after = movedWithin(before, directions[member] * length, m_c);
            m_alpha[m_pair[member]] = after;
            m_step.alphas[member] = {m_pair[member], before / data().unit(), after / data().unit()};
        }
        m_z.head(width()) += length * apart;
    }

    /// Sets the bias, measures the iterate and chooses the next pair.
    void survey() {
        const Vector biases = data().marginBiases(m_z);
        const SvmData::BiasBounds bounds = data().biasBounds(biases, m_alpha, m_c);
        const double bias = m_z[width()] = bounds.middle();
        const double quadratic = m_z.head(width()).squaredNorm() / 2;
        const double slack = (data().labels() * (biases.array() - bias)).max(0).sum();
        m_primal = quadratic + (std::isfinite(m_c) ? m_c * slack : 0);
        // The bounds only take out rounding.
        m_dual = std::min(std::max(m_alpha.sum() - quadratic, m_dual), m_run->exact().dual * data().unit());

        m_pair = {bounds.leastPoint, partnerOf(bounds.leastPoint, biases)};
        if (m_pair[1] >= 0) {
            m_errors = {bias - biases[m_pair[0]], bias - biases[m_pair[1]]};
        }
    }

    /// −1 if no partner gains anything.
    Index partnerOf(Index first, const Vector& biases) const {
        const auto y = data().labels();
        const Vector products = data().rows() * (y[first] * data().rows().row(first).transpose());
        const Eigen::ArrayXd gains =
            (biases[first] - biases.array()).max(0).square() /
            (m_run->squaredNorms[first] + m_run->squaredNorms.array() - 2 * y * products.array()).max(1e-14);
        Index partner = -1;
        double best = 0;
        for (Index i = 0; i < gains.size(); ++i) {
            if (gains[i] > best && roomToMove(m_alpha[i], -y[i], m_c) > 0) {
                best = gains[i];
                partner = i;
            }
        }
        return partner;
    }

    std::shared_ptr<const SmoRun> m_run;
    double m_c;
    Vector m_alpha;
    Vector m_z;
    double m_primal = 0;
    double m_dual = 0;
    std::array<Index, 2> m_pair{};
    std::array<double, 2> m_errors{};
    SmoStep m_step{.stage = DualStage::Start};
    Step m_steps = 0;
};

} // namespace

std::unique_ptr<Trainer> makeSmoTrainer(SvmData data, Fit exact, Step budget) {
    Vector squaredNorms = squaredRowNorms(data.rows());
    return std::make_unique<SmoTrainer>(std::make_shared<const SmoRun>(
        SmoRun{std::move(data), std::move(exact), budget, std::move(squaredNorms)}));
}

} // namespace planelab
