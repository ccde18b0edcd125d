#include "core/models/perceptron/perceptron_trainer.h"

#include "core/geometry/pencil.h"
#include "core/geometry/separability.h"

#include <algorithm>
#include <map>

namespace planelab {
namespace {

void applyUpdate(Hyperplane& plane, const Problem& problem, Index point, double eta) {
    const double signedRate = problem.positive[point] ? eta : -eta;
    for (Index j = 0; j < plane.w.size(); ++j) {
        plane.w[j] = pencil::addProduct(plane.w[j], signedRate, problem.x(point, j));
    }
    plane.b = pencil::addProduct(plane.b, signedRate, 1);
}

/// Enough to watch the line wander, or where it can converge, as much as a few seconds allow.
Step automaticCap(const Problem& problem, bool separable) {
    return separable ? std::clamp<Step>(2'000'000'000 / problem.x.size(), 20'000, 1'000'000) : 1000;
}

MistakeOrder orderNamed(std::string_view id) {
    if (id == "random") {
        return MistakeOrder::Random;
    }
    return id == "first" ? MistakeOrder::First : MistakeOrder::Cyclic;
}

/// Weights of one decimal place between −1 and 1, none of them zero.
Hyperplane randomStart(Index inputs, Seed seed) {
    Random random(seed);
    const auto draw = [&] {
        const auto tenths = random.below(20) - 10;
        return static_cast<double>(tenths < 0 ? tenths : tenths + 1) / 10;
    };
    Hyperplane plane{Vector(inputs)};
    std::ranges::generate(plane.w, draw);
    plane.b = draw();
    return plane;
}

Result<Hyperplane> startingPlane(const FitRequest& request, const Inputs& inputs) {
    if (const std::vector<double>& list = request.parameters.list("weights"); !list.empty()) {
        return handSetPlane(list, inputs);
    }
    return request.parameters.choice("init") == "zero" ? Hyperplane{Vector::Zero(inputs.count())}
                                                       : randomStart(inputs.count(), request.seed);
}

Result<std::vector<Index>> checkedPicks(const std::vector<double>& numbers, const PerceptronSetup& setup) {
    const Problem& problem = setup.finder->problem();
    Hyperplane plane = setup.start;
    std::vector<Index> picks;
    for (const double number : numbers) {
        const Index row = static_cast<Index>(number) - 1;
        const auto found = std::ranges::lower_bound(problem.rows, row);
        const auto arguments = [&] {
            return std::vector{std::to_string(picks.size() + 1), std::to_string(row + 1)};
        };
        if (found == problem.rows.end() || *found != row) {
            return fail(translatable("Perceptron", "Pick %1 names point %2, which is not a training point."),
                        arguments());
        }
        const Index point = found - problem.rows.begin();
        if (!setup.finder->misclassifies(plane, point)) {
            return fail(translatable("Perceptron",
                                     "Pick %1 names point %2, which is not misclassified at that turn."),
                        arguments());
        }
        applyUpdate(plane, problem, point, setup.eta);
        picks.push_back(point);
    }
    return picks;
}

Result<PerceptronSetup> setUpOn(const FitRequest& request, const Inputs& inputs,
                                const std::shared_ptr<const Problem>& seen) {
    const Parameters& parameters = request.parameters;
    const Result<Hyperplane> start = startingPlane(request, inputs);
    if (!start) {
        return tl::unexpected(start.error());
    }
    const Result<Separability> verdict = decideSeparability(seen->x, seen->positive, request.stop);
    if (!verdict) {
        return tl::unexpected(verdict.error());
    }
    const Convention convention =
        parameters.choice("convention") == "signed" ? Convention::Signed : Convention::Threshold;
    PerceptronSetup setup{.inputs = inputs,
                          .finder = std::make_shared<const MistakeFinder>(seen, convention),
                          .order = orderNamed(parameters.choice("order")),
                          .eta = parameters.real("eta"),
                          .seed = request.seed,
                          .start = *start,
                          .separable = verdict->separable()};
    return checkedPicks(parameters.list("picks"), setup).map([&](std::vector<Index> picks) {
        setup.maxSteps = parameters.chosenReal("max-steps")
                             ? parameters.integer("max-steps")
                             : std::max<Step>(automaticCap(*seen, setup.separable), std::ssize(picks));
        setup.picks = std::move(picks);
        return setup;
    });
}

} // namespace

Result<PerceptronSetup> setUpPerceptron(const FitRequest& request) {
    return neuronProblem(request.problem, request.parameters).and_then([&](const NeuronProblem& seen) {
        return setUpOn(request, seen.inputs, seen.problem);
    });
}

PerceptronTrainer::PerceptronTrainer(std::shared_ptr<const PerceptronSetup> setup)
    : m_setup(std::move(setup)), m_now{m_setup->start, m_setup->finder->tally(m_setup->start)},
      m_pocket{m_now.plane, m_now.tally.count}, m_dual{m_setup->eta} {}

std::optional<StopReason> PerceptronTrainer::stopReason() const {
    if (m_now.tally.count == 0) {
        return StopReason::Converged;
    }
    if (m_step < m_setup->maxSteps) {
        return std::nullopt;
    }
    return m_setup->separable ? StopReason::StepLimit : StopReason::NotSeparable;
}

Index PerceptronTrainer::nextPoint() const {
    if (m_step < std::ssize(m_setup->picks)) {
        return m_setup->picks[m_step];
    }
    if (m_setup->order != MistakeOrder::Random) {
        return m_setup->finder->firstFrom(m_now.plane,
                                          m_setup->order == MistakeOrder::First ? 0 : m_point + 1);
    }
    // Each step has draws of its own, so picking the point that was due anyway changes nothing.
    Random random(Random((std::uint64_t{m_setup->seed} << 32U) + m_step).next());
    return m_setup->finder->draw(m_now.plane, random);
}

void PerceptronTrainer::advance() {
    const MistakeFinder& finder = *m_setup->finder;
    m_point = nextPoint();
    m_before = m_now.plane;
    applyUpdate(m_now.plane, finder.problem(), m_point, m_setup->eta);
    m_now.tally = finder.tally(m_now.plane);
    m_dual.countUpdate(m_point);
    ++m_step;
    if (m_now.tally.count < m_pocket.mistakes) {
        m_pocket = {m_now.plane, m_now.tally.count, m_step};
    }
}

std::optional<Cycle> PerceptronTrainer::findCycle(Step steps, const std::stop_token& stop) const {
    if (m_setup->order == MistakeOrder::Random) {
        return std::nullopt;
    }
    std::map<std::vector<double>, Step> firstMet;
    for (PerceptronTrainer run = *this;
         run.m_now.tally.count > 0 && run.m_step <= m_step + steps && !stop.stop_requested(); run.advance()) {
        if (run.m_step < std::ssize(m_setup->picks)) {
            continue;
        }
        // The plane and the next point decide all that follows.
        std::vector<double> state(run.m_now.plane.w.begin(), run.m_now.plane.w.end());
        state.insert(state.end(), {run.m_now.plane.b, static_cast<double>(run.nextPoint())});
        if (const auto [met, isNew] = firstMet.emplace(std::move(state), run.m_step); !isNew) {
            return Cycle{met->second, run.m_step - met->second};
        }
    }
    return std::nullopt;
}

PerceptronUpdate PerceptronTrainer::latestUpdate() const {
    const Problem& problem = m_setup->finder->problem();
    const Convention convention = m_setup->finder->convention();
    const bool positive = problem.positive[m_point];
    const double score = pencil::score(m_before, problem.x.row(m_point));
    return {.point = m_point,
            .x = problem.x.row(m_point),
            .y = labelOf(convention, positive),
            .predicted = labelOf(convention, score >= 0),
            .factor = positive ? 1 : -1,
            .score = score,
            .eta = m_setup->eta,
            .before = m_before,
            .picked = m_step <= std::ssize(m_setup->picks)};
}

ClassifierPtr PerceptronTrainer::classifier() const {
    auto state = std::make_shared<Perceptron>();
    state->inputs = m_setup->inputs;
    state->plane = m_now.plane;
    state->loss = m_now.tally.loss;
    state->convention = m_setup->finder->convention();
    state->step = m_step;
    state->mistakeCount = m_now.tally.count;
    state->pocket = m_pocket;
    state->dual = m_dual;
    state->seen = m_setup->finder->sharedProblem();
    state->separable = m_setup->separable;
    if (m_step > 0) {
        state->update = latestUpdate();
    }
    return state;
}

StepSummary PerceptronTrainer::summary() const {
    return {static_cast<std::int32_t>(m_point),
            {measureOf(m_now.tally.loss), static_cast<float>(m_now.tally.count)}};
}

std::size_t PerceptronTrainer::bytes() const {
    return sizeof(*this) + 3 * sizeof(double) * m_now.plane.w.size() +
           sizeof(DualForm::Term) * m_dual.terms.size();
}

} // namespace planelab
