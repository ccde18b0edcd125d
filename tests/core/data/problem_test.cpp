#include "core/data/problem.h"
#include "tests/support/suite.h"

namespace planelab {

class ProblemTest : public QObject {
    Q_OBJECT

private slots:
    void leavesOutMissingValuesAndOtherClasses() {
        Dataset data = makeDataset(Matrix{{1, 2, 0}, {3, NAN, 0}, {5, 6, NAN}, {7, 8, 0}}, {0, 1, 1, 2});
        data.classNames = {"a", "b", "c"};
        const Problem pair = splitDataset(data, {.positive = 1, .negative = 0}, 1).training;
        QCOMPARE(pair.rows, (std::vector<Index>{0, 2}));
        QVERIFY(pair.x == (Matrix{{1, 2}, {5, 6}}));
        QVERIFY(!pair.positive[0] && pair.positive[1]);
        QCOMPARE(splitDataset(data, {.features = {0, 2}}, 1).training.rows, (std::vector<Index>{0, 1, 3}));
    }

    void holdsOutAShareOfEachClass() {
        std::vector<ClassIndex> classes(100, 1);
        std::fill_n(classes.begin(), 20, 0);
        const Split split =
            splitDataset(makeDataset(Matrix::Zero(100, 2), classes), {.heldOutShare = 0.25}, 7);
        QCOMPARE(split.heldOut.size(), 25);
        QCOMPARE(split.heldOut.positive.count(), 5);
        QCOMPARE(split.training.size(), 75);
    }
};

PLANELAB_SUITE(ProblemTest)

} // namespace planelab

#include "problem_test.moc"
