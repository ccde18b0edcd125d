#include "core/geometry/pencil.h"
#include "core/models/perceptron/perceptron.h"
#include "tests/support/cases.h"
#include "tests/support/suite.h"

#include <gmpxx.h>

namespace planelab {
namespace {

/// The perceptron in rational arithmetic, with η = 1/10 and a cyclic order.
struct RationalPerceptron {
    std::vector<std::array<mpq_class, 3>> points;
    Mask positive;
    bool signedLabels = false;
    std::array<mpq_class, 3> weights;
    int ties = 0;

    /// The point used, or −1 once none is wrong.
    Index updateAfter(Index last) {
        for (Index k = 1; k <= positive.size(); ++k) {
            const Index i = (last + k) % positive.size();
            const int side =
                sgn(mpq_class(weights[0] * points[i][0] + weights[1] * points[i][1] + weights[2]));
            const int y = positive[i] ? 1 : -1;
            ties += side == 0 ? 1 : 0;
            if (signedLabels ? y * side <= 0 : (side >= 0) != positive[i]) {
                for (int j = 0; j < 3; ++j) {
                    weights[j] += y * points[i][j] / 10;
                }
                return i;
            }
        }
        return -1;
    }

    /// Both parts are exact doubles, so their quotient is the nearest one.
    double weight(int j) const { return weights[j].get_num().get_d() / weights[j].get_den().get_d(); }
};

} // namespace

class ExactTiesTest : public QObject {
    Q_OBJECT

private slots:
    void sumsCarryNoDust() {
        QVERIFY(pencil::addProduct(0.1, 1, 0.2) == 0.3);
        QVERIFY(pencil::product(0.1, 0.7) == 0.07);
        QVERIFY(pencil::score({Point2(0.1, 0.1), -0.1}, Point2(0.3, 0.7).transpose()) == 0);
        QVERIFY(pencil::product(1.0 / 3, 0.1) == 1.0 / 3 * 0.1);
    }

    void aHugeScoreThatNearlyCancelsIsNoTie() {
        const Hyperplane plane{Point2(1000000.001, -1000000), 0};
        QVERIFY(pencil::scores(plane, Matrix{{999999.999, 1000000}})[0] == -1e-6);
    }

    void updatesEqualRationalArithmetic_data() {
        QTest::addColumn<int>("range");
        QTest::addColumn<int>("offset");
        QTest::addColumn<int>("denominator");
        QTest::newRow("tenths") << 9 << 0 << 10;
        QTest::newRow("thousandths") << 2000 << 0 << 1000;
        QTest::newRow("offset by a million") << 5 << 1000000000 << 1000;
        QTest::newRow("tiny") << 9 << 0 << 1000000000;
    }

    void updatesEqualRationalArithmetic() {
        QFETCH(int, range);
        QFETCH(int, offset);
        QFETCH(int, denominator);
        Step longest = 0;
        int ties = 0;
        for (Seed seed = 0; seed < 40; ++seed) {
            Random random(seed);
            RationalPerceptron exact{.positive = Mask{{true, false, true, false, true, false, true, false}},
                                     .signedLabels = seed % 2 == 0};
            const Matrix digits = Matrix::NullaryExpr(
                8, 2, [&] { return static_cast<double>(offset - range + random.below(2 * range + 1)); });
            for (const auto& row : digits.rowwise()) {
                exact.points.push_back({mpq_class(row[0]) / denominator, mpq_class(row[1]) / denominator, 1});
            }
            const auto trainer = *perceptronModel().start(testing::requestFor(
                perceptronModel(),
                std::make_shared<Problem>(makeProblem(digits / denominator, exact.positive)),
                {{"convention", exact.signedLabels ? "signed" : "threshold"},
                 {"order", "cyclic"},
                 {"init", "zero"},
                 {"max-steps", seed < 2 ? 10000.0 : 200.0}}));
            Step step = 0;
            for (Index point = -1; !trainer->stopReason(); ++step) {
                point = exact.updateAfter(point);
                trainer->advance();
                QCOMPARE(trainer->summary().point, point);
            }
            const Hyperplane plane = trainer->classifier()->planes()[0].plane;
            QVERIFY(plane == (Hyperplane{Point2(exact.weight(0), exact.weight(1)), exact.weight(2)}));
            QCOMPARE(trainer->stopReason() == StopReason::Converged, exact.updateAfter(0) < 0);
            longest = std::max(longest, step);
            ties += exact.ties;
        }
        QCOMPARE(longest, 10000);
        QVERIFY(ties >= 40);
    }
};

PLANELAB_SUITE(ExactTiesTest)

} // namespace planelab

#include "exact_ties_test.moc"
