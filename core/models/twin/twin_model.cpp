#include "core/models/twin/twin_model.h"

#include "core/models/twin/twin_trainer.h"
#include "core/solvers/margin_model.h"
#include "core/solvers/side_by_side.h"

#include <algorithm>
#include <cmath>

namespace planelab {
namespace {

constexpr std::array<std::string_view, 2> weightKeys{"c1", "c2"};

constexpr double kernelRidge = 0.01;

std::vector<ParameterSpec> twinParameters(TwinLoss loss) {
    std::vector<ParameterSpec> specs{
        slackWeightSpec(weightKeys[0], translatable("Twin", "Penalty c₁"),
                        translatable("Twin", "How hard plane 1 pushes the negative class away, rather than "
                                             "staying close to its own."),
                        0.1),
        slackWeightSpec(weightKeys[1], translatable("Twin", "Penalty c₂"),
                        translatable("Twin", "How hard plane 2 pushes the positive class away, rather than "
                                             "staying close to its own."),
                        0.1),
        {.key = "ridge",
         .kind = ParameterKind::Scale,
         .label = translatable("Twin", "Ridge λ"),
         .help = translatable("Twin", "Keeps w and b small. Automatic is 0, or 0.01 with a kernel, which "
                                      "always has at least 0.000001."),
         .allowed = {0, 1e6},
         .slider = {1e-4, 1e2},
         .tuningValues = {0, 0.01, 1}},
        {.key = "distance",
         .kind = ParameterKind::Choice,
         .label = translatable("Twin", "Distance"),
         .help = translatable("Twin", "How the nearer plane is chosen: by |f| / ‖w‖, or by |f| alone."),
         .defaultValue = std::string("perpendicular"),
         .choices = {{"perpendicular", translatable("Twin", "Perpendicular")},
                     {"raw", translatable("Twin", "Raw value")}}}};
    specs[0].sharedFlag = specs[1].sharedFlag = "c";
    specs[1].twoClassesOnly = true;
    specs = withKernelSpecs(std::move(specs));
    if (loss == TwinLoss::Hinge) {
        specs.push_back(stepBudgetSpec());
    }
    return specs;
}

double chosenRidge(const Parameters& parameters) {
    // With no ridge at all, a kernel's coefficients grow past what doubles can resolve.
    constexpr double leastKernelRidge = 1e-6;
    const std::optional<double> chosen = parameters.chosenReal("ridge");
    return parameters.choice("kernel") == "linear" ? chosen.value_or(0)
                                                   : std::max(chosen.value_or(kernelRidge), leastKernelRidge);
}

DistanceRule chosenRule(const Parameters& parameters) {
    return parameters.choice("distance") == "raw" ? DistanceRule::Raw : DistanceRule::Perpendicular;
}

const Surface* earlierTwinSurface(const FitRequest& request, int plane) {
    const auto* earlier = dynamic_cast<const TwinClassifier*>(request.warmStart.get());
    return earlier != nullptr ? &earlier->plane(plane).surface : nullptr;
}

class TwinModel final : public MarginModel {
public:
    explicit TwinModel(TwinLoss loss) : MarginModel(twinParameters(loss)), m_loss(loss) {}

    std::string_view id() const override { return m_loss == TwinLoss::Hinge ? "twin" : "ls-twin"; }
    Text title() const override {
        return m_loss == TwinLoss::Hinge ? translatable("Twin", "Twin SVM")
                                         : translatable("Twin", "Least squares twin SVM");
    }

    /// Each plane depends on its own c alone, so a k × k sweep over both takes 2k solves.
    void predictOver(const Sweep& sweep, const FitRequest& request, const Matrix& unseen,
                     const SweepReport& report) const override {
        if (sweep.first.key != weightKeys[0] || sweep.second.key != weightKeys[1] || sweep.size() == 0) {
            Model::predictOver(sweep, request, unseen, report);
            return;
        }
        const auto data = prepare(
            request, std::max(std::ranges::max(sweep.first.values), std::ranges::max(sweep.second.values)));
        std::array<std::vector<SweptPlane>, 2> swept;
        if (data) {
            swept = {sweepPlane(*data, 0, sweep.first.values, unseen, request.stop),
                     sweepPlane(*data, 1, sweep.second.values, unseen, request.stop)};
        }
        const DistanceRule rule = chosenRule(request.parameters);
        for (Index j = 0; j < sweep.second.size(); ++j) {
            for (Index i = 0; i < sweep.first.size() && !request.stop.stop_requested(); ++i) {
                report(i, j, data.map([&](const auto& /*data*/) -> Mask {
                    const SweptPlane& first = swept[0][i];
                    const SweptPlane& second = swept[1][j];
                    return twinScores(first.surface, first.values, second.surface, second.values, rule)
                               .array() >= 0;
                }));
            }
        }
    }

protected:
    Result<std::unique_ptr<Trainer>> makeTrainer(const FitRequest& request) const override {
        return solveBoth(request).map([&](TwinSolution solution) {
            const Matrix& features = solution.data->space().features();
            const Step budget = m_loss == TwinLoss::Hinge ? stepBudget(request.parameters, features) : 1;
            return makeTwinTrainer(std::move(solution), budget);
        });
    }

    Result<Fit> solve(const FitRequest& request) const override {
        return solveBoth(request).map([](const TwinSolution& solution) { return solution.fit; });
    }

private:
    Result<std::shared_ptr<const TwinData>> prepare(const FitRequest& request, double largestC) const {
        const double ridge = chosenRidge(request.parameters);
        // A small ridge allows large coefficients, and they magnify an error in the kernel too.
        const double magnification =
            ridge > 0 ? std::max(1.0, largestC) * std::sqrt(std::max(1.0, kernelRidge / ridge)) : 1;
        return spaceFor(request, Penalty::Coefficients, magnification, earlierTwinSurface(request, 0))
            .and_then([&](const std::shared_ptr<const FeatureSpace>& space) {
                return TwinData::make(space, ridge, m_loss, request.stop);
            });
    }

    /// `solver` is made on first use, and serves later values of c.
    PlaneFit solvePlane(const std::shared_ptr<const TwinData>& data, int plane, double c, const Surface* near,
                        std::optional<PlaneSolver>& solver, const std::stop_token& stop) const {
        if (m_loss == TwinLoss::Squares) {
            return solveLeastSquaresPlane(*data, plane, c, stop);
        }
        if (!solver) {
            solver.emplace(data, plane, stop);
        }
        return solver->solve(c, near, stop);
    }

    struct SweptPlane {
        Surface surface;
        Vector values; ///< At the unseen points.
    };

    std::vector<SweptPlane> sweepPlane(const std::shared_ptr<const TwinData>& data, int plane,
                                       const std::vector<double>& weights, const Matrix& unseen,
                                       const std::stop_token& stop) const {
        std::optional<PlaneSolver> solver;
        std::vector<SweptPlane> swept;
        for (const double c : weights) {
            PlaneFit fit =
                solvePlane(data, plane, c, swept.empty() ? nullptr : &swept.back().surface, solver, stop);
            if (stop.stop_requested()) {
                break;
            }
            Vector values = fit.plane.surface.values(unseen);
            swept.push_back({std::move(fit.plane.surface), std::move(values)});
        }
        return swept;
    }

    Result<TwinSolution> solveBoth(const FitRequest& request) const {
        const std::array weights{request.parameters.real(weightKeys[0]),
                                 request.parameters.real(weightKeys[1])};
        const auto data = prepare(request, std::ranges::max(weights));
        if (!data) {
            return tl::unexpected(data.error());
        }
        TwinSolution solution{.data = *data};
        std::array<PlaneFit, 2> fits;
        sideBySide(solution.data->space().features(), [&](int plane) {
            const Surface* near = earlierTwinSurface(request, plane);
            PlaneFit& fit = fits[plane];
            fit = solvePlane(*data, plane, weights[plane], near, solution.solvers[plane], request.stop);
            fit.proved = fit.proved && fit.plane.surface.faithful(
                                           fit.plane.c + 2 * fit.plane.alpha.lpNorm<1>(), fit.plane.primal());
        });
        if (request.stop.stop_requested()) {
            return cancelled();
        }
        if (!std::isfinite(fits[0].plane.primal() + fits[1].plane.primal())) {
            return outOfRange();
        }
        solution.optima = {fits[0].optimum, fits[1].optimum};
        solution.fit = {
            std::make_shared<TwinClassifier>(std::array{std::move(fits[0].plane), std::move(fits[1].plane)},
                                             m_loss, chosenRule(request.parameters)),
            fits[0].proved && fits[1].proved ? StopReason::Converged : StopReason::StepLimit,
            fits[0].iterations + fits[1].iterations};
        return solution;
    }

    TwinLoss m_loss;
};

} // namespace

const Model& twinModel() {
    static const TwinModel model(TwinLoss::Hinge);
    return model;
}

const Model& leastSquaresTwinModel() {
    static const TwinModel model(TwinLoss::Squares);
    return model;
}

} // namespace planelab
