#include "core/geometry/separability.h"
#include "core/models/registry.h"
#include "core/training/trace.h"
#include "tests/support/awkward_problems.h"
#include "tests/support/cases.h"
#include "tests/support/suite.h"

#include <thread>

namespace planelab {

/// What every registered model owes the window, with its defaults and with each choice or switch changed.
class ContractTest : public QObject {
    Q_OBJECT

    struct Variant {
        const Model* model = nullptr;
        Parameters parameters;
    };

    static std::vector<Variant> allVariants() {
        std::vector<Variant> variants;
        for (const Model* model : models()) {
            variants.push_back({model, {}});
            for (const ParameterSpec& spec : model->parameters()) {
                for (const Choice& choice : spec.choices) {
                    if (ParameterValue(std::string(choice.id)) != spec.defaultValue) {
                        variants.push_back({model, {{std::string(spec.key), std::string(choice.id)}}});
                    }
                }
                if (spec.kind == ParameterKind::Toggle) {
                    variants.push_back(
                        {model, {{std::string(spec.key), !std::get<bool>(spec.defaultValue)}}});
                }
            }
        }
        return variants;
    }

    FitRequest request(const std::shared_ptr<const Problem>& problem, double maxSteps) const {
        Parameters parameters = m_variant.parameters;
        parameters.set("max-steps", maxSteps);
        return testing::requestFor(model(), problem, parameters);
    }

    const Model& model() const { return *m_variant.model; }

    static bool isFinite(const Classifier& state, const Problem& problem) {
        return !state.scores(problem.x).hasNaN() && !state.claims(problem.x).hasNaN() &&
               std::ranges::all_of(state.planes(), [](const PlaneReport& report) {
                   return report.plane.w.allFinite() && std::isfinite(report.plane.b + report.objective) &&
                          report.alpha.allFinite();
               });
    }

    Variant m_variant;

private slots:
    void initTestCase_data() {
        QTest::addColumn<int>("variant");
        int index = 0;
        for (const auto& [model, parameters] : allVariants()) {
            std::string name(model->id());
            for (const auto& [key, value] : parameters.values) {
                name += " " + key + "=" + formatParameter(value);
            }
            QTest::newRow(name.c_str()) << index++;
        }
    }

    void init() {
        QFETCH_GLOBAL(int, variant);
        m_variant = allVariants()[variant];
    }

    void declaresValidDefaults() {
        QCOMPARE(findModel(model().id()), &model());
        for (const ParameterSpec& spec : model().parameters()) {
            QCOMPARE(findParameter(model().parameters(), spec.key), &spec);
            QVERIFY(parseParameter(spec, formatParameter(spec.defaultValue)) == spec.defaultValue);
        }
    }

    void seekingEqualsStepping() {
        const auto problem = testing::loadCase("blobs");
        const Trace trace = *Trace::record(model(), request(problem, 80));
        const std::unique_ptr<Trainer> trainer = *model().start(request(problem, 80));
        for (Step step = 0; step <= trace.steps(); ++step) {
            QVERIFY(trace.at(step)->scores(problem->x) == trainer->classifier()->scores(problem->x));
            QCOMPARE(trace.summaries()[step].point, trainer->summary().point);
            QCOMPARE(trainer->stopReason().has_value(), step == trace.steps());
            if (step < trace.steps()) {
                trainer->advance();
            }
        }
    }

    void fittingEndsWhereTheStepsDo() {
        const auto problem = testing::loadCase("blobs");
        const Fit stepped = Trace::record(model(), request(problem, 80))->result();
        const Fit fit = *model().fit(request(problem, 80));
        QCOMPARE(fit.stop, stepped.stop);
        QVERIFY(fit.classifier->scores(problem->x).isApprox(stepped.classifier->scores(problem->x), 1e-2));
    }

    void cancellingEndsEvenAnEndlessRun() {
        FitRequest endless = request(testing::ordinaryProblem(1, 300), 1e7);
        std::stop_source source;
        endless.stop = source.get_token();
        std::jthread running([&] { return Trace::record(model(), endless).has_value(); });
        source.request_stop();
        running.join();
        QVERIFY(!Trace::record(model(), endless));
    }

    void aReturnedTraceOutlivesItsRequest() {
        const auto problem = testing::loadCase("blobs");
        FitRequest finished = request(problem, 20);
        std::stop_source source;
        finished.stop = source.get_token();
        const Trace trace = *Trace::record(model(), finished);
        source.request_stop();
        const std::unique_ptr<Trainer> trainer = trace.resume(0);
        for (Step step = 0; step < trace.steps(); ++step) {
            trainer->advance();
        }
        QVERIFY(trainer->classifier()->scores(problem->x) == trace.result().classifier->scores(problem->x));
    }

    void needsBothClasses() {
        for (const Index size : {0, 3}) {
            const auto problem =
                std::make_shared<Problem>(makeProblem(Matrix::Ones(size, 2), Mask::Ones(size)));
            QVERIFY(!model().fit(request(problem, 10)) && !model().start(request(problem, 10)));
        }
    }

    /// PLANELAB_DEGENERATE_SETS asks for a longer run.
    void survivesDegenerateData() {
        const int count = std::max(30, qEnvironmentVariableIntValue("PLANELAB_DEGENERATE_SETS"));
        for (int seed = 0; seed < count; ++seed) {
            const auto problem = testing::awkwardProblem(seed);
            const Result<Trace> trace = Trace::record(model(), request(problem, 60));
            const QByteArray where = "seed " + QByteArray::number(seed);
            if (!trace) {
                // Only a setting that these data cannot serve may be refused.
                QVERIFY2(!m_variant.parameters.values.empty(), where + trace.error().message.source);
                continue;
            }
            QVERIFY2(isFinite(*trace->at(trace->steps() / 2), *problem), where);
            QVERIFY2(isFinite(*trace->result().classifier, *problem), where);
            QVERIFY2(claimHolds(*trace, *problem), where);
        }
    }

private:
    /// A verdict on separability must be true, and so must a claim to have converged.
    bool claimHolds(const Trace& trace, const Problem& problem) const {
        const Fit& result = trace.result();
        if (result.stop == StopReason::NotSeparable) {
            return !decideSeparability(problem.x, problem.positive)->separable();
        }
        if (result.stop != StopReason::Converged) {
            return true;
        }
        // Either nothing is wrong, or no earlier state had a lower objective.
        const auto objective = [](const ClassifierPtr& state) { return state->planes().front().objective; };
        const double reached = objective(result.classifier);
        return !result.classifier->mistakes(problem).any() ||
               std::ranges::all_of(trace.between(0, trace.steps()), [&](const ClassifierPtr& state) {
                   return objective(state) >= reached - 1e-4 * (1 + reached);
               });
    }
};

PLANELAB_SUITE(ContractTest)

} // namespace planelab

#include "contract_test.moc"
