#include "core/models/perceptron/perceptron.h"
#include "core/training/trace.h"
#include "tests/support/cases.h"
#include "tests/support/suite.h"

namespace planelab {

class TraceTest : public QObject {
    Q_OBJECT

private slots:
    void seeksExactlyAfterThinningItsCheckpoints() {
        // Over twice as many steps as the checkpoints span at first, so they are thinned twice.
        constexpr Step steps = 300001;
        const FitRequest request = testing::requestFor(perceptronModel(), testing::loadCase("watermelon"),
                                                       {{"max-steps", static_cast<double>(steps)}});
        const Trace trace = *Trace::record(perceptronModel(), request);
        QCOMPARE(trace.steps(), steps);
        QCOMPARE(std::ssize(trace.summaries()), steps + 1);
        QVERIFY(trace.bytes() < steps * sizeof(StepSummary) + 2000000);
        const std::unique_ptr<Trainer> trainer = *perceptronModel().start(request);
        for (Step step = 0; step < steps; ++step, trainer->advance()) {
            if (step % 4099 == 0 || std::abs(step - 131072) < 2 || step > steps - 3) {
                QVERIFY(trace.at(step)->planes()[0].plane == trainer->classifier()->planes()[0].plane);
            }
        }
        const std::vector<ClassifierPtr> last = trace.between(steps - 2, steps);
        QCOMPARE(last.size(), 3);
        QVERIFY(last.back()->planes()[0].plane == trainer->classifier()->planes()[0].plane);
    }
};

PLANELAB_SUITE(TraceTest)

} // namespace planelab

#include "trace_test.moc"
