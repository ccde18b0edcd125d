#include "core/models/twin/twin_classifier.h"
#include "tests/support/cases.h"
#include "tests/support/suite.h"
#include "tests/ui/support/window_driver.h"
#include "ui/document/edits.h"
#include "ui/formula/explanation_view.h"
#include "ui/formula/formula.h"

#include <QJsonArray>
#include <QLabel>
#include <QSlider>
#include <QTableView>

namespace planelab {

using testing::presetScene;
using testing::WindowDriver;

class MarginViewsTest : public QObject {
    Q_OBJECT

    static Scene caseScene(const QString& name, const std::string& model, const Parameters& parameters = {}) {
        const auto problem = testing::loadCase(name);
        std::vector<ClassIndex> classes;
        for (const bool positive : problem->positive) {
            classes.push_back(positive ? 0 : 1);
        }
        return withDataset({.model = model, .parameters = {{model, parameters}}},
                           std::make_shared<const Dataset>(makeDataset(problem->x, classes)));
    }

    template <typename Kind>
    static std::vector<Kind> withTerm(WindowDriver& user, const QString& term) {
        std::vector<Kind> found = user.marks<Kind>();
        std::erase_if(found, [&](const Kind& mark) { return mark.term != term; });
        return found;
    }

    /// Whether the picture tints a place as positive. Exactly one tint must cover it.
    static bool tintedPositive(WindowDriver& user, const Point2& place) {
        std::vector<RegionMark> covering = user.marks<RegionMark>();
        std::erase_if(covering, [&](const RegionMark& region) {
            return std::ranges::any_of(region.sides,
                                       [&](const Hyperplane& side) { return side.valueAt(place) < 0; });
        });
        return covering.size() == 1 ? covering[0].paint == Paint(Ink::Positive)
                                    : throw std::logic_error("Tints overlap or leave a gap");
    }

    static bool formulasAreWellFormed(WindowDriver& user) {
        for (const ExplanationView* view : user.window().findChildren<ExplanationView*>()) {
            for (const Passage& passage : view->explanation()) {
                const bool broken =
                    passage.kind == Passage::Kind::Formula && !Formula(passage.text, {}, 19).isWellFormed();
                if (broken || passage.text.contains('@') || passage.text.contains('%') ||
                    passage.text.contains("nan")) {
                    qWarning("%s", qPrintable(passage.text));
                    return false;
                }
            }
        }
        return true;
    }

private slots:
    void theDrawnPlanesAreTheIndependentOptimum() {
        WindowDriver user(caseScene("cross", "perceptron"));
        user.choose("model", 5);
        user.type("c1", "1");
        user.type("c2", "1");
        const QJsonArray expected = testing::expectedValue("cross", "twin c=1 planes (w1, w2, b)").toArray();
        for (const int plane : {0, 1}) {
            const Hyperplane drawn =
                withTerm<LineMark>(user, "plane" + QString::number(plane + 1)).at(0).line;
            const QJsonValue numbers = expected[plane];
            QVERIFY((drawn.w - Point2(numbers[0].toDouble(), numbers[1].toDouble())).norm() < 1e-4);
            QVERIFY(std::abs(drawn.b - numbers[2].toDouble()) < 1e-4);
            const Hyperplane dashed =
                withTerm<LineMark>(user, "unit" + QString::number(plane + 1)).at(0).line;
            QCOMPARE(dashed.b, drawn.b + (plane == 0 ? 1 : -1));
        }
        QCOMPARE(withTerm<LineMark>(user, "boundary").size(), 2U);
    }

    void tintsAgreeWithTheRuleInForce() {
        WindowDriver user(caseScene("cross", "twin"));
        for (const bool raw : {false, true}) {
            user.choose("distance", int{raw});
            const std::vector<Hyperplane> planes = user.frame().planes;
            Random random(3);
            for (int trial = 0; trial < 40; ++trial) {
                const Point2 place(4 * random.normal(), 4 * random.normal());
                const auto distance = [&](const Hyperplane& plane) {
                    return std::abs(plane.valueAt(place)) / (raw ? 1 : plane.w.norm());
                };
                QCOMPARE(tintedPositive(user, place), distance(planes[0]) < distance(planes[1]));
            }
        }
    }

    void aSliderDragIsOneEditOnALogarithmicScale() {
        WindowDriver user(caseScene("blobs", "twin"));
        auto& slider = user.find<QSlider>("c1-slider");
        const int y = slider.height() / 2;
        QTest::mousePress(&slider, Qt::LeftButton, {}, {slider.width() / 3 + 2, y});
        for (const int x : {slider.width() * 2 / 5, slider.width() / 2}) {
            QTest::mouseMove(&slider, {x, y});
        }
        QTest::mouseRelease(&slider, Qt::LeftButton, {}, {slider.width() / 2, y});
        user.settle();
        const double c = user.frame().run().inputs.parameters.real("c1");
        QVERIFY(c >= 0.5 && c <= 2);
        QCOMPARE(user.workspace().document().history().count(), 1);
    }

    void degenerateDataGetAPictureOrASentence_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("sentence");
        for (const char* name : {"one_each", "three_points", "collinear", "blobs_offset", "blobs_tiny"}) {
            QTest::newRow(name) << name << "";
        }
        for (const char* name : {"xor", "rings", "opposite_duplicates"}) {
            QTest::newRow(name) << name << "same centre";
        }
    }

    void degenerateDataGetAPictureOrASentence() {
        QFETCH(QString, name);
        QFETCH(QString, sentence);
        WindowDriver user(caseScene(name, "twin"));
        user.key(Qt::Key_P);
        const QString notice = user.plane().picture().drawing.notice;
        QVERIFY2(sentence.isEmpty() ? notice.isEmpty() : notice.contains(sentence), qPrintable(notice));
        const Hyperplane line = withTerm<LineMark>(user, "plane1").at(0).line;
        QCOMPARE(clipLine(line, user.plane().viewport().box).has_value(), sentence.isEmpty());
        QVERIFY(formulasAreWellFormed(user));
    }

    void focusDrawsResidualsAndSlacksThatAddUpToTheObjective() {
        WindowDriver user(caseScene("watermelon", "twin", {{"c1", 1.0}}));
        user.choose("focus", 1);
        const double norm = user.frame().planes[0].w.norm();
        double objective = 0;
        const std::vector<Segment> residuals = withTerm<SegmentsMark>(user, "own1").at(0).segments;
        for (const Segment& residual : residuals) {
            objective += std::pow(norm * (residual.to - residual.from).norm(), 2) / 2;
        }
        const std::vector<Segment> slacks = withTerm<SegmentsMark>(user, "slack1").at(0).segments;
        for (const Segment& slack : slacks) {
            objective += norm * (slack.to - slack.from).norm();
        }
        QVERIFY(std::abs(objective - testing::expectedValue("watermelon", "twin c=1")[0].toDouble()) < 1e-5);
        QVERIFY(user.explanationText().contains("not distances"));
    }

    void hoveringLinksTermsMarksAndRows() {
        WindowDriver user(caseScene("watermelon", "twin"));
        QVERIFY(withTerm<SegmentsMark>(user, "slack2").empty());
        auto* view = user.find("thisStep").findChild<ExplanationView*>();
        for (QPoint place(0, 0);
             place.y() < view->height() && user.workspace().moment().hover.term != "slack2";) {
            QTest::mouseMove(user.window().windowHandle(), view->mapTo(&user.window(), place), 0);
            place = place.x() < view->width() - 25 ? place + QPoint(25, 0) : QPoint(0, place.y() + 14);
        }
        user.settle();
        QCOMPARE(user.plane().picture().highlightedTerm, "slack2");
        QVERIFY(!withTerm<SegmentsMark>(user, "slack2").at(0).segments.empty());

        user.press("tab-values");
        user.hover(positionOf(user.scene(), 9));
        const QAbstractItemModel& table = *user.find<QTableView>("pointValues").model();
        QVERIFY(table.index(9, 1).data(Qt::BackgroundRole).isValid());
        QVERIFY(!table.index(8, 1).data(Qt::BackgroundRole).isValid());
        const double shown = table.index(9, 1).data().toString().replace("−", "-").toDouble();
        QVERIFY(std::abs(shown - user.frame().planes[0].valueAt(positionOf(user.scene(), 9))) < 5e-3);
    }

    void everyStageOfEveryDerivationTypesets_data() {
        QTest::addColumn<QString>("model");
        QTest::addColumn<QString>("kernel");
        QTest::addColumn<QString>("lastStage");
        for (const char* kernel : {"linear", "rbf"}) {
            QTest::addRow("twin %s", kernel) << "twin" << kernel << "nearer plane";
            QTest::addRow("svm %s", kernel) << "svm" << kernel << "support vectors";
        }
        QTest::newRow("least squares") << "ls-twin" << "poly" << "nearer plane";
    }

    void everyStageOfEveryDerivationTypesets() {
        QFETCH(QString, model);
        QFETCH(QString, kernel);
        QFETCH(QString, lastStage);
        Scene scene = caseScene("watermelon", model.toStdString(), {{"kernel", kernel.toStdString()}});
        scene.view.playhead.step = 3;
        scene.view.display["twin"].set("focus", kernel == "rbf" ? "2" : "both");
        WindowDriver user(scene);
        user.press("tab-derivation");
        for (int stage = 0; stage < 9; ++stage) {
            QVERIFY(formulasAreWellFormed(user));
            user.key(Qt::Key_D);
        }
        QVERIFY(user.explanationText().contains(lastStage));
    }

    void theProbeMeasuresBothDistances() {
        WindowDriver user(caseScene("three_points", "twin"));
        user.key(Qt::Key_P);
        user.key(Qt::Key_G);
        user.drag({2, 2}, {2, 2.5});
        // The planes are the lines x₂ = 3, and a line through (1, 1).
        const Segment perpendicular = withTerm<SegmentsMark>(user, "distance1").at(0).segments[0];
        QVERIFY((perpendicular.to - Point2(2, 3)).norm() < 1e-6);
        QVERIFY(user.explanationText().contains("Plane 1 is nearer"));
        QCOMPARE(withTerm<SegmentsMark>(user, "distance2").size(), 1U);
    }

    void theTextbookSvmShowsItsSupportVectors() {
        WindowDriver user(caseScene("three_points", "svm"));
        user.type("c", "inf");
        QCOMPARE(user.plane().picture().drawing.badges,
                 (std::vector{Badge::OnMargin, Badge::None, Badge::OnMargin}));
        user.click({3.5, 3}, Qt::RightButton);
        user.click({3.5, 3.6}, Qt::RightButton);
        QVERIFY(user.plane().picture().drawing.notice.contains("no hard margin"));
    }

    void comparedViewsShareEditsAndZoom() {
        WindowDriver user(presetScene("cross", "perceptron"));
        user.key(Qt::Key_C);
        QCOMPARE(user.frame().run().inputs.model->id(), "twin");
        QCOMPARE(user.frame(Side::Compared).run().inputs.model->id(), "svm");
        const Index size = user.scene().data->size();
        QVERIFY(user.find<QLabel>("compared-figures")
                    .text()
                    .contains(QStringLiteral("One QP, of %1 variables").arg(size)));

        const auto before = user.scene().data;
        user.drag(positionOf(user.scene(), 0), user.scene().view.box->high, Qt::LeftButton, Side::Compared);
        QVERIFY(user.scene().data != before);
        QCOMPARE(user.frame().run().inputs.data, user.scene().data);
        user.key(Qt::Key_Minus);
        QVERIFY(user.plane().picture().box == user.plane(Side::Compared).picture().box);
    }

    void comparingKeepsThePointsThatWereInSight() {
        Scene scene = presetScene("cross", "twin");
        scene.view.box = Box{{-1, -4}, {1, 4}};
        WindowDriver user(scene);
        const Box before = user.plane().viewport().box;
        user.key(Qt::Key_C);
        const Box after = user.plane().viewport().box;
        for (Index row = 0; row < scene.data->size(); ++row) {
            QVERIFY(after.contains(positionOf(scene, row)) || !before.contains(positionOf(scene, row)));
        }
    }

    void aGhostStaysWhileSettingsChange() {
        WindowDriver user(caseScene("cross", "twin"));
        const std::vector<Hyperplane> pinned = user.frame().planes;
        user.key(Qt::Key_K);
        user.type("c1", "10");
        QVERIFY(!(user.frame().planes[0] == pinned[0]));
        QVERIFY(std::ranges::count(user.marks<LineMark>(), pinned[0], &LineMark::line) == 1);
    }

    void kernelContoursAreRefined() {
        WindowDriver user(presetScene("rings", "twin"));
        std::vector<Index> resolutions;
        connect(&user.workspace().session(), &Session::frameChanged, this,
                [&] { resolutions.push_back(user.frame().surfaces.at(0).grid.xCount); });
        user.choose("kernel", 1);
        QVERIFY(resolutions.front() < resolutions.back());
        QCOMPARE(user.frame().mistakes.count(), 0);
        QCOMPARE(withTerm<ContourMark>(user, "plane2").size(), 1U);
    }

    void eachOfThreeClassesGetsAPlane() {
        WindowDriver user(Scene{.model = "twin"});
        user.key(Qt::Key_A, Qt::ShiftModifier);
        const std::array keys{Qt::Key_1, Qt::Key_2, Qt::Key_3};
        for (int row = 0; row < 3; ++row) {
            user.key(keys[row]);
            // Along one side of a triangle.
            const Point2 outwards(std::cos(2.1 * row), std::sin(2.1 * row));
            for (const double along : {-1.5, 0.0, 1.5}) {
                user.click(3 * outwards + along * Point2(-outwards.y(), outwards.x()));
            }
        }
        user.choose("negative", 2);
        QCOMPARE(user.frame().run().training->rows, (std::vector<Index>{0, 1, 2, 6, 7, 8}));
        QVERIFY((*user.plane().picture().points.looks)[4].has(PointLook::Faded));
        user.press("all-classes");
        QCOMPARE(user.marks<LineMark>().size(), 3U);
        QCOMPARE(user.find<QLabel>("status").text(), "0 of 9 misclassified");
    }
};

PLANELAB_SUITE(MarginViewsTest)

} // namespace planelab

#include "margin_views_test.moc"
