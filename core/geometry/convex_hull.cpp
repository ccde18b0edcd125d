#include "core/geometry/convex_hull.h"

#include <algorithm>
#include <tuple>

namespace planelab {
namespace {

bool turnsLeft(const Point2& from, const Point2& via, const Point2& to) {
    const Point2 first = via - from;
    const Point2 second = to - from;
    return first.x() * second.y() > first.y() * second.x();
}

/// Andrew's monotone chain.
std::vector<Point2> hullBySorting(std::vector<Point2> points) {
    std::ranges::sort(points, {}, [](const Point2& point) { return std::tuple(point.x(), point.y()); });
    points.erase(std::ranges::unique(points).begin(), points.end());
    if (points.size() < 3) {
        return points;
    }
    std::vector<Point2> hull;
    for (int chain = 0; chain < 2; ++chain) {
        const std::size_t start = hull.size();
        for (const Point2& point : points) {
            while (hull.size() >= start + 2 && !turnsLeft(hull[hull.size() - 2], hull.back(), point)) {
                hull.pop_back();
            }
            hull.push_back(point);
        }
        hull.pop_back();
        std::ranges::reverse(points);
    }
    return hull;
}

bool strictlyInsideHull(const std::vector<Point2>& hull, const Point2& point) {
    for (std::size_t k = 0; k < hull.size(); ++k) {
        if (!turnsLeft(hull[k == 0 ? hull.size() - 1 : k - 1], hull[k], point)) {
            return false;
        }
    }
    return !hull.empty();
}

} // namespace

std::vector<Point2> convexHull(const Matrix& points, const Mask& chosen) {
    // The hull of a sample rules out most points before the sort.
    std::vector<Point2> candidates;
    for (Index i = 0; i < points.rows(); i += 1 + 2 * (points.rows() / 1000)) {
        if (chosen[i]) {
            candidates.emplace_back(points.row(i));
        }
    }
    candidates = hullBySorting(std::move(candidates));
    const std::vector<Point2> core = candidates;
    for (Index i = 0; i < points.rows(); ++i) {
        if (chosen[i] && !strictlyInsideHull(core, points.row(i))) {
            candidates.emplace_back(points.row(i));
        }
    }
    return hullBySorting(std::move(candidates));
}

} // namespace planelab
