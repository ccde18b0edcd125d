#include "core/geometry/clipping.h"
#include "core/geometry/contours.h"
#include "tests/support/suite.h"

#include <numbers>

namespace planelab {

class CurvesTest : public QObject {
    Q_OBJECT

    static double areaOf(const std::vector<Point2>& corners) {
        double twice = 0;
        for (std::size_t i = 0; i < corners.size(); ++i) {
            const Point2& next = corners[(i + 1) % corners.size()];
            twice += corners[i].x() * next.y() - corners[i].y() * next.x();
        }
        return std::abs(twice) / 2;
    }

private slots:
    void clipsVerticalVanishedAndHugeLines() {
        const Box box{{0, 0}, {4, 2}};
        const std::optional<Segment> vertical = clipLine({Point2(2, 0), -6}, box);
        QVERIFY(vertical && vertical->from == Point2(3, 2) && vertical->to == Point2(3, 0));
        QVERIFY(!clipLine({Point2(0, 0), 1}, box));
        QVERIFY(!clipLine({Point2(1, 0), -5}, box));
        QCOMPARE(clipLine({Point2(0, 1e200), -1e200}, box)->from.y(), 1);
    }

    void regionsHaveTheRightArea() {
        const Box box{{0, 0}, {4, 4}};
        QCOMPARE(areaOf(clipRegion(std::array{Hyperplane{Point2(-1, -1), 2}}, box)), 2);
        QCOMPARE(areaOf(clipRegion(std::array{Hyperplane{Point2(0, 0), 1}}, box)), 16);
        QVERIFY(clipRegion(std::array{Hyperplane{Point2(0, 0), -1}}, box).empty());
        QCOMPARE(areaOf(clipPolygon({{3, 3}, {9, 3}, {9, 9}, {3, 9}}, box)), 1);
    }

    void aCircleIsOneClosedContour() {
        const Grid grid{{{-2, -2}, {2, 2}}, 81, 61};
        const std::vector<Polyline> curves =
            contours(grid, grid.nodes().rowwise().norm().reshaped(81, 61), 1.01);
        QCOMPARE(curves.size(), 1U);
        QVERIFY(curves[0].front() == curves[0].back());
        QVERIFY(std::abs(areaOf(curves[0]) - std::numbers::pi * 1.01 * 1.01) < 0.01);
    }

    void outlinesCloseAlongTheBorder() {
        const Grid grid{{{-1, -1}, {1, 1}}, 20, 20};
        const Matrix saddle = grid.nodes().rowwise().prod().reshaped(20, 20);
        QCOMPARE(contours(grid, saddle, 0.25).size(), 2U);
        double area = 0;
        for (const Polyline& outline : outlinesAbove(grid, saddle, 0.25)) {
            area += areaOf(outline);
        }
        // Twice the integral of 1 − 1/(4x) from ¼ to 1.
        QVERIFY(std::abs(area - 2 * (0.75 - 0.25 * std::log(4.0))) < 0.01);
    }
};

PLANELAB_SUITE(CurvesTest)

} // namespace planelab

#include "curves_test.moc"
