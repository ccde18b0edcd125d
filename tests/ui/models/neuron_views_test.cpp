#include "core/models/network/network.h"
#include "core/models/perceptron/perceptron.h"
#include "core/models/registry.h"
#include "tests/support/suite.h"
#include "tests/ui/support/window_driver.h"
#include "ui/document/edits.h"
#include "ui/models/neuron/wiring_view.h"
#include "ui/models/perceptron/update_text.h"
#include "ui/plot/picture_view.h"

#include <QAbstractButton>
#include <QAction>
#include <QLineEdit>
#include <QTableView>

namespace planelab {

using testing::presetScene;
using testing::textbookScene;
using testing::WindowDriver;

class NeuronViewsTest : public QObject {
    Q_OBJECT

    static Hyperplane shownLine(WindowDriver& user) { return user.frame().planes.front(); }

    static void typeWeight(WindowDriver& user, int row, int column, const QString& text) {
        auto& table = user.find<QTableView>("weights");
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {},
                          table.visualRect(table.model()->index(row, column)).center());
        auto* editor = table.findChild<QLineEdit*>();
        QVERIFY(editor != nullptr);
        editor->selectAll();
        QTest::keyClicks(editor, text);
        QTest::keyClick(editor, Qt::Key_Return);
        user.settle();
    }

    static QString cellText(WindowDriver& user, const QString& table, int row, int column) {
        return user.find<QTableView>(table).model()->index(row, column).data().toString();
    }

private slots:
    void theGatesAreRightAndScalingLeavesTheLineStill() {
        WindowDriver user;
        user.press("tab-neuron");
        for (const char* gate : {"gate-or", "gate-not", "gate-and"}) {
            user.press(gate);
            QVERIFY(!user.frame().mistakes.any());
        }
        QVERIFY(shownLine(user) == (Hyperplane{Point2(1, 1), -2}));
        user.press("double");
        QVERIFY(shownLine(user) == (Hyperplane{Point2(2, 2), -4}));
        user.hover({1, 0});
        QVERIFY2(user.explanationText().contains("= −2"), qPrintable(user.explanationText()));
    }

    void theSwitchesRedrawTheDiagramAndTheFormulas() {
        WindowDriver user(presetScene("and", "perceptron"));
        user.press("tab-neuron");
        const std::size_t nodes = user.find<WiringView>("wiring").wiring().nodes.size();
        user.press("dummy");
        QCOMPARE(user.find<WiringView>("wiring").wiring().nodes.size(), nodes + 1);
        QVERIFY(user.explanationText().contains("(\\mathbf{x}, −1)"));
        QVERIFY(user.marks<HeatMark>().empty());
        user.press("sigmoid");
        QVERIFY(user.explanationText().contains("1 + e^{-z}"));
        QCOMPARE(user.marks<HeatMark>().size(), 1U);
    }

    void weightsAreSetByTypingAndByDragging() {
        WindowDriver user(presetScene("and", "perceptron"));
        user.press("tab-neuron");
        user.press("gate-or");
        typeWeight(user, 0, 1, "0.25");
        QVERIFY(shownLine(user) == (Hyperplane{Point2(1, 0.25), -0.5}));

        auto& diagram = user.find<WiringView>("wiring");
        const QPoint grip = WiringView::gripOf(diagram.wiring().wires.front()).toPoint();
        QTest::mousePress(&diagram, Qt::LeftButton, {}, grip);
        QTest::mouseMove(&diagram, grip - QPoint(0, 25));
        QTest::mouseRelease(&diagram, Qt::LeftButton, {}, grip - QPoint(0, 25));
        user.settle();
        QCOMPARE(shownLine(user).w[0], 1.5);

        const Segment normal = user.marks<ArrowMark>().at(0).segment;
        user.drag(normal.to, normal.from + Point2(0, 0.3));
        QVERIFY(std::abs(shownLine(user).w[0]) < 0.05 && shownLine(user).w[1] > 1.4);

        // Training starts from there.
        const Hyperplane start = shownLine(user);
        user.key(Qt::Key_Right);
        QVERIFY(dynamic_cast<const Perceptron&>(*user.frame().after).update->before == start);
    }

    void theTabsControlsAreSafeBeforeTheFirstResult() {
        WindowDriver user(presetScene("blobs", "perceptron"));
        user.press("tab-neuron");
        user.window().findChild<QAction*>("model-logistic")->trigger();
        QVERIFY(!user.workspace().moment().hasResult());
        for (const char* name : {"double", "sigmoid"}) {
            user.window().findChildren<QAbstractButton*>(name).back()->click();
        }
        user.settle();
        QVERIFY(user.frame().run().inputs.parameters.list("weights").empty());
    }

    void tuningIsNotOfferedBeforeTheFirstResult() {
        WindowDriver user(presetScene("blobs", "twin"));
        user.press("tab-generalisation");
        user.window().findChild<QAction*>("model-svm")->trigger();
        QVERIFY(!user.workspace().moment().hasResult());
        QVERIFY(user.window().findChildren<QWidget*>("tune").back()->isHidden());
        user.settle();
        QVERIFY(user.find("tune").isVisible());
    }

    void aButtonHeldOverAChangeOfModelDoesNothing() {
        WindowDriver user(presetScene("blobs", "perceptron"));
        user.press("tab-neuron");
        QWidget& button = user.find("double");
        QTest::mousePress(&button, Qt::LeftButton);
        user.window().findChild<QAction*>("model-svm")->trigger();
        QTest::mouseRelease(&button, Qt::LeftButton);
        user.settle();
        QCOMPARE(user.workspace().document().history().count(), 1);
    }

    void anUpdateUnfoldsInFourKeyPresses() {
        WindowDriver user(textbookScene());
        user.press("stages");
        user.key(Qt::Key_Home);
        for (const int stage : {MistakesStage, PickStage, ArithmeticStage}) {
            user.key(Qt::Key_Right);
            QCOMPARE(user.frame().stage, stage);
            QVERIFY(shownLine(user).vanished());
        }
        user.key(Qt::Key_Right);
        QVERIFY(shownLine(user) == (Hyperplane{Point2(3, 3), 1}));
        QCOMPARE(user.marks<ArrowMark>().size(), 3U);
    }

    void pickingAnotherPointBranchesAndCanBeUndone() {
        WindowDriver user(textbookScene());
        user.key(Qt::Key_Home);
        user.click({4, 3});
        QVERIFY(shownLine(user) == (Hyperplane{Point2(4, 3), 1}));
        QCOMPARE(user.scene().ghosts.size(), 1U);
        QVERIFY(user.scene().ghosts[0].lines.at(0) == (Hyperplane{Point2(1, 1), -3}));
        user.key(Qt::Key_Z, Qt::ControlModifier);
        user.key(Qt::Key_End);
        QVERIFY(user.scene().ghosts.empty());
        QCOMPARE(user.frame().step, 7);
    }

    void theTheoryTabsShowTheTextbooksNumbers() {
        WindowDriver user(textbookScene());
        user.press("tab-dual");
        QCOMPARE(cellText(user, "gram", 0, 2) + cellText(user, "gram", 1, 2) + cellText(user, "gram", 2, 2),
                 "205");
        QCOMPARE(cellText(user, "gram", 0, 4), "21");
        user.press("tab-proof");
        QVERIFY(user.explanationText().contains("= 117"));
        QVERIFY(user.explanationText().contains("k = 7"));
    }

    void theFeasibleRegionHoldsTheResult() {
        WindowDriver user(textbookScene());
        user.press("tab-weight-space");
        // With b = −3, the three points ask for w₁ + w₂ ≥ 1, 4w₁ + 3w₂ ≥ 3 and w₁ + w₂ ≤ 3.
        Index corners = 0;
        for (const Mark& mark : user.find<PictureView>("weightSpace").picture().drawing.marks) {
            const auto* region = std::get_if<PathMark>(&mark);
            for (const Point2& w :
                 region != nullptr && region->fillOpacity > 0 ? region->points : Polyline()) {
                QVERIFY(w.sum() > 1 - 1e-9 && w.sum() < 3 + 1e-9 && 4 * w[0] + 3 * w[1] > 3 - 1e-9);
                ++corners;
            }
        }
        QVERIFY(corners >= 3);
    }

    void manyRunsDrawFiftyLines() {
        WindowDriver user(presetScene("blobs", "perceptron"));
        const std::size_t before = user.marks<LineMark>().size();
        user.press("tab-many-runs");
        QCOMPARE(user.marks<LineMark>().size(), before + 50);
        QVERIFY(user.explanationText().contains("50 seeds, 50 converged"));
    }

    void xorShowsItsSharedPointAndItsCycle() {
        Scene scene = withPreset(textbookScene(), {"xor"});
        WindowDriver user(scene);
        user.press("tab-proof");
        QVERIFY(user.explanationText().contains("(0.5, 0.5)"));
        QVERIFY(user.explanationText().contains("round for ever"));
    }

    void squaredInputsSolveTheRings() {
        for (const char* model : {"perceptron", "logistic"}) {
            Scene scene = presetScene("rings", model);
            setParameter(scene, model, "x1-squared", true);
            WindowDriver user(scene, {1280, 1000});
            QVERIFY(user.frame().mistakes.any());
            user.press("x2-squared");
            QVERIFY(!user.frame().mistakes.any());
            QVERIFY(!user.marks<ContourMark>().empty());
        }
    }

    void theLogisticContoursLieAtTheirProbabilities() {
        WindowDriver user(presetScene("watermelon", "logistic"));
        int contours = 0;
        for (const LineMark& mark : user.marks<LineMark>()) {
            if (!mark.label.isEmpty()) {
                const double score = shownLine(user).valueAt(mark.line.foot(Point2(0, 0)));
                QVERIFY(std::abs(1 / (1 + std::exp(-score)) - mark.label.toDouble()) < 1e-9);
                ++contours;
            }
        }
        QCOMPARE(contours, 4);
    }

    void theNetworkIsReshapedAndEditedInItsTab() {
        WindowDriver user(presetScene("moons", "network"));
        user.press("tab-network");
        const auto layers = [&] { return dynamic_cast<const Network&>(*user.frame().shown).layers; };
        const Layers before = layers();
        user.press("more-units-1");
        user.press("more-layers");
        QCOMPARE(layers().size(), before.size() + 1);
        QCOMPARE(layers().front().units(), before.front().units() + 1);

        user.press("xor-network");
        QVERIFY(user.scene().data->size() == 4 && !user.frame().mistakes.any());
        double length = 0;
        const SegmentsMark boundary = user.marks<SegmentsMark>().at(0);
        for (const Segment& piece : boundary.segments) {
            QVERIFY(std::abs(std::abs(piece.from.x() - piece.from.y()) - 0.5) < 1e-9);
            length += (piece.to - piece.from).norm();
        }
        QVERIFY(length > 2);
        user.press("tab-hidden-space");
        QVERIFY(user.explanationText().contains("A line separates them here"));
        user.press("tab-network");
        typeWeight(user, 2, 1, "5");
        QCOMPARE(user.frame().mistakes.count(), 2);
    }

    void aSampleIsFollowedForwardsAndThenBackwards() {
        WindowDriver user(presetScene("xor", "network"));
        user.press("tab-sample");
        user.press("by-sample");
        QVERIFY(user.explanationText().contains("Forwards") && !user.explanationText().contains("Backwards"));
        user.key(Qt::Key_Right);
        QVERIFY(user.explanationText().contains("Backwards"));
        user.key(Qt::Key_Right);
        QVERIFY(user.explanationText().contains("The update"));
    }

    void tooLargeARateSaysSoAndShowsNoNaN() {
        for (const char* model : {"adaline", "logistic", "network"}) {
            Scene scene = presetScene("overlap", model);
            if (findParameter(findModel(model)->parameters(), "optimizer") != nullptr) {
                setParameter(scene, model, "optimizer", std::string("batch"));
            }
            WindowDriver user(scene);
            user.type("eta", "1e200");
            QVERIFY2(user.plane().picture().drawing.notice.contains("diverged"), model);
            QVERIFY(!user.explanationText().contains("nan", Qt::CaseInsensitive));
        }
    }
};

PLANELAB_SUITE(NeuronViewsTest)

} // namespace planelab

#include "neuron_views_test.moc"
