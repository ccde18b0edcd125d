#include "core/models/network/network.h"
#include "core/training/trace.h"
#include "tests/support/cases.h"
#include "tests/support/suite.h"

namespace planelab {

class NetworkTest : public QObject {
    Q_OBJECT

    static Fit fit(const std::shared_ptr<const Problem>& problem, const Parameters& parameters = {},
                   Seed seed = 1) {
        return *networkModel().fit(testing::requestFor(networkModel(), problem, parameters, seed));
    }

    static const Network& networkOf(const Fit& result) {
        return dynamic_cast<const Network&>(*result.classifier);
    }

    static double accuracy(const std::shared_ptr<const Problem>& problem, const Parameters& parameters = {},
                           Seed seed = 1) {
        return 1 - fit(problem, parameters, seed).classifier->mistakes(*problem).cast<double>().mean();
    }

private slots:
    void learnsXorFromNearlyEverySeed() {
        int learnt = 0;
        for (Seed seed = 1; seed <= 100; ++seed) {
            learnt += fit(testing::presetProblem("xor"), {}, seed).stop == StopReason::Converged ? 1 : 0;
        }
        QVERIFY2(learnt >= 99, qPrintable(QString::number(learnt)));
    }

    void learnsRingsAndMoons() {
        for (const char* id : {"rings", "moons", "xor-clouds"}) {
            for (Seed seed = 1; seed <= 10; ++seed) {
                QVERIFY2(accuracy(testing::presetProblem(id, 0, seed), {}, seed) >= 0.98, id);
            }
        }
    }

    void learnsTheSpiralWithTwoFullLayers() {
        for (Seed seed = 1; seed <= 3; ++seed) {
            QVERIFY(accuracy(testing::presetProblem("spiral"),
                             {{"hidden", std::vector{8.0, 8.0}}, {"eta", 0.1}}, seed) >= 0.98);
        }
    }

    void learnsWhateverTheUnits() {
        for (const auto& [scale, offset] : {std::pair{1e-6, 0.0}, {1.0, 1e6}, {1e4, 5e4}}) {
            Problem moons = *testing::presetProblem("moons");
            moons.x = moons.x.array() * scale + offset;
            QVERIFY(accuracy(std::make_shared<Problem>(moons)) >= 0.98);
        }
    }

    void aFullBatchStepFollowsTheFiniteDifferenceGradient() {
        const auto problem = testing::presetProblem("moons", 10);
        for (const char* activation : {"sigmoid", "tanh", "relu"}) {
            for (const char* loss : {"cross-entropy", "squared"}) {
                Parameters parameters{{"hidden", std::vector{3.0, 2.0, 2.0}},
                                      {"activation", activation},
                                      {"loss", loss},
                                      {"l2", 0.03},
                                      {"eta", 1.0},
                                      {"max-steps", 0.0}};
                const auto weightsOf = [](const Fit& result) {
                    return handSetList(networkOf(result).layers, {});
                };
                const std::vector<double> start = weightsOf(fit(problem, parameters));
                const auto lossWith = [&](std::size_t k, double change) {
                    std::vector<double> weights = start;
                    weights[k] += change;
                    Parameters moved = parameters;
                    moved.set("weights", weights);
                    return networkOf(fit(problem, moved)).loss();
                };
                Parameters oneStep = parameters;
                oneStep.set("max-steps", 1.0);
                const std::vector<double> after = weightsOf(fit(problem, oneStep));
                for (std::size_t k = 0; k < start.size(); ++k) {
                    QVERIFY(std::abs(start[k] - after[k] - (lossWith(k, 1e-6) - lossWith(k, -1e-6)) / 2e-6) <
                            1e-7);
                }
            }
        }
    }

    void aFollowedSampleExplainsItsUpdate() {
        const auto problem = testing::presetProblem("xor");
        const Fit result = fit(problem, {{"step-by", "sample"}, {"max-steps", 3.0}, {"eta", 0.5}});
        const Network& network = networkOf(result);
        const auto& [point, before] = *network.update;
        const Propagation pass = network.follow(before, problem->x.row(point), problem->positive[point]);
        QCOMPARE(network.epochs, 0.75);
        QCOMPARE(pass.outputs[0](0, 2), std::tanh(before[0].unit(2).valueAt(problem->x.row(point))));
        for (std::size_t l = 0; l < before.size(); ++l) {
            QVERIFY(network.layers[l].weights.isApprox(before[l].weights -
                                                       0.5 * pass.inputsOf(l).transpose() * pass.deltas[l]));
        }
    }

    void theHandSetStepNetworkComputesXor() {
        const auto problem = testing::presetProblem("xor");
        const Fit result = fit(problem, xorNetworkParameters());
        QCOMPARE(result.stop, StopReason::Converged);
        QCOMPARE(result.steps, 0);
        QVERIFY(networkOf(result).hiddenSpace(problem->x) == (Matrix{{0, 0}, {0, 1}, {1, 0}, {0, 0}}));
        QCOMPARE(fit(testing::presetProblem("and"), xorNetworkParameters()).stop, StopReason::StepLimit);
    }

    void handSetWeightsSurviveSwitchingExtraInputs() {
        const auto problem = testing::presetProblem("rings");
        Parameters parameters{{"x2-squared", true}, {"max-steps", 0.0}};
        const Network first = networkOf(fit(problem, parameters));
        parameters.set("weights", handSetList(first.layers, first.inputs));
        parameters.set("x1-squared", true);
        QVERIFY(
            fit(problem, parameters, 9).classifier->scores(problem->x).isApprox(first.scores(problem->x)));
        parameters.set("hidden", std::vector{2.0});
        QVERIFY(!networkModel().fit(testing::requestFor(networkModel(), problem, parameters)));
    }

    void surfacesShowTheScoreAndEveryHiddenUnit() {
        const Network network =
            networkOf(fit(testing::presetProblem("moons"),
                          {{"hidden", std::vector{3.0, 2.0}}, {"x1x2", true}, {"max-steps", 5.0}}));
        const Grid grid{.xCount = 21, .yCount = 17};
        const std::vector<Matrix> surfaces = network.surfaces(grid);
        QCOMPARE(surfaces.size(), 6);
        QVERIFY(surfaces[0].reshaped().isApprox(network.scores(grid.nodes())));
        QVERIFY(surfaces[5].reshaped().isApprox(network.hiddenSpace(grid.nodes()).col(1)));
    }

    void tooLargeARateDiverges() {
        const auto problem = testing::presetProblem("moons");
        for (const char* activation : {"sigmoid", "tanh", "relu"}) {
            for (const double eta : {1e3, 1e6, 1e308}) {
                const Fit result = fit(problem, {{"activation", activation}, {"eta", eta}});
                QCOMPARE(result.stop, StopReason::Diverged);
                QVERIFY(result.classifier->scores(problem->x).allFinite() &&
                        std::isfinite(networkOf(result).loss()));
            }
        }
    }
};

PLANELAB_SUITE(NetworkTest)

} // namespace planelab

#include "network_test.moc"
