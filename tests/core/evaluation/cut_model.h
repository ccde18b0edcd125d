#pragma once

#include "core/training/model.h"
#include "tests/support/problems.h"

#include <atomic>

namespace planelab::testing {

/// A model whose every result can be worked out by hand: positive where x₁ ≥ a + b + shift.
/// It learns nothing, and refuses a = 9.
class CutModel final : public Model {
public:
    mutable std::atomic<int> fits = 0;
    std::function<void(const FitRequest&)> onFit;

    std::string_view id() const override { return "cut"; }
    Text title() const override { return {}; }
    std::array<Text, 2> measures() const override { return {}; }

    ParameterTable parameters() const override {
        static const std::vector<ParameterSpec> table{
            {.key = "a", .defaultValue = 1.0, .tuningValues = {0, 1, 2, 3, 9}},
            {.key = "unused",
             .defaultValue = 0.0,
             .tuningValues = {1, 2},
             .appliesWhen = [](const Parameters&) { return false; }},
            {.key = "b", .defaultValue = 0.0, .tuningValues = {0, 1, 2}},
            {.key = "shift", .defaultValue = 0.0, .tuningValues = {-20, 0, 20}},
            {.key = "picks", .defaultValue = std::vector<double>{}, .namesPoints = true}};
        return table;
    }

protected:
    Result<std::unique_ptr<Trainer>> makeTrainer(const FitRequest& /*request*/) const override {
        return cancelled();
    }

    Result<Fit> solve(const FitRequest& request) const override {
        ++fits;
        if (onFit) {
            onFit(request);
        }
        const Parameters& set = request.parameters;
        if (set.real("a") == 9) {
            return fail({"Test", "refused"});
        }
        return Fit{std::make_shared<Cut>(set.real("a") + set.real("b") + set.real("shift"))};
    }

private:
    struct Cut final : Classifier {
        explicit Cut(double at) : position(at) {}
        Vector scores(const Matrix& x) const override { return x.col(0).array() - position; }
        std::vector<PlaneReport> planes() const override { return {}; }
        double position;
    };
};

/// The points 0, 1, …, size − 1 on a line, positive from `firstPositive` on.
inline std::shared_ptr<const Problem> numberLine(Index size, double firstPositive) {
    const Vector x = Vector::LinSpaced(size, 0, static_cast<double>(size - 1));
    return std::make_shared<const Problem>(makeProblem(x, x.array() >= firstPositive));
}

} // namespace planelab::testing
