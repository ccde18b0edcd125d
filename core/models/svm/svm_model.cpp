#include "core/models/svm/svm_model.h"

#include "core/models/svm/smo_trainer.h"
#include "core/models/svm/svm_solver.h"
#include "core/solvers/margin_model.h"

#include <limits>

namespace planelab {
namespace {

std::vector<ParameterSpec> svmParameters() {
    ParameterSpec c = slackWeightSpec(
        "c", translatable("Svm", "Penalty C"),
        translatable(
            "Svm",
            "The price of a point inside the margin. A larger C narrows the margin; inf makes it hard."),
        1);
    c.allowed.high = std::numeric_limits<double>::infinity();
    std::vector<ParameterSpec> specs = withKernelSpecs({c});
    specs.push_back(stepBudgetSpec());
    return specs;
}

const Surface* earlierSvmSurface(const FitRequest& request) {
    const auto* earlier = dynamic_cast<const SvmClassifier*>(request.warmStart.get());
    return earlier != nullptr ? &earlier->solution().surface : nullptr;
}

Result<SvmData> svmDataOf(const FitRequest& request) {
    return spaceFor(request, Penalty::Function, request.parameters.real("c"), earlierSvmSurface(request))
        .and_then([&](const std::shared_ptr<const FeatureSpace>& space) {
            return SvmData::make(space, request.stop);
        });
}

Result<Fit> exactSvm(const SvmData& data, const FitRequest& request) {
    return solveSvm(data, request.parameters.real("c"), earlierSvmSurface(request), request.stop);
}

class SvmModel final : public MarginModel {
public:
    SvmModel() : MarginModel(svmParameters()) {}

    std::string_view id() const override { return "svm"; }
    Text title() const override { return translatable("Svm", "SVM"); }

protected:
    Result<std::unique_ptr<Trainer>> makeTrainer(const FitRequest& request) const override {
        return svmDataOf(request).and_then([&](SvmData data) {
            return exactSvm(data, request).map([&](Fit exact) {
                const Step budget = stepBudget(request.parameters, data.space().features());
                return makeSmoTrainer(std::move(data), std::move(exact), budget);
            });
        });
    }

    Result<Fit> solve(const FitRequest& request) const override {
        return svmDataOf(request).and_then([&](const SvmData& data) { return exactSvm(data, request); });
    }
};

} // namespace

const Model& svmModel() {
    static const SvmModel model;
    return model;
}

} // namespace planelab
