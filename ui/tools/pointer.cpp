#include "ui/tools/pointer.h"

#include "ui/document/edits.h"

#include <QLineF>

#include <cmath>
#include <limits>

namespace planelab {
namespace {

/// Calls `visit(row, squared distance in pixels)` for each point within `radius` pixels of the pointer.
template <typename Visit>
void visitNear(const Pointer& pointer, const Scene& scene, double radius, Visit visit) {
    const auto xs = scene.data->values.col(scene.task.features[0]);
    const auto ys = scene.data->values.col(scene.task.features[1]);
    const Point2 centre = pointer.position();
    const Point2 scale = pointer.viewport.unitsPerPixel().cwiseInverse();
    for (Index row = 0; row < xs.size(); ++row) {
        const double dx = (xs[row] - centre.x()) * scale.x();
        const double dy = (ys[row] - centre.y()) * scale.y();
        if (dx * dx + dy * dy <= radius * radius) {
            visit(row, dx * dx + dy * dy);
        }
    }
}

/// The multiple of `step` nearest to `value`, as the double that its decimal digits would be read as.
double nearestMultiple(double value, double step) {
    const double multiple = std::round(value / step);
    // Adding 0 turns −0 into 0.
    return (step < 1 ? multiple / std::round(1 / step) : multiple * step) + 0.0;
}

} // namespace

Point2 Pointer::tidied(const Point2& point, bool snap) const {
    Point2 tidy;
    for (const Index axis : {0, 1}) {
        const double decimal = std::pow(10.0, std::floor(std::log10(3 * viewport.unitsPerPixel()[axis])));
        tidy[axis] = nearestMultiple(point[axis], snap ? viewport.gridStep[axis] : decimal);
    }
    return tidy;
}

std::optional<Index> Pointer::nearestRow(const Scene& scene, double radius) const {
    std::optional<Index> nearest;
    double least = radius * radius;
    visitNear(*this, scene, radius, [&](Index row, double distance) {
        // Of points in one place, the last is drawn on top.
        if (distance <= least) {
            least = distance;
            nearest = row;
        }
    });
    return nearest;
}

std::vector<PointId> Pointer::idsWithin(const Scene& scene, double radius) const {
    std::vector<PointId> ids;
    visitNear(*this, scene, radius,
              [&](Index row, double /*distance*/) { ids.push_back(scene.data->ids[row]); });
    return ids;
}

std::vector<PointId> idsInBox(const Scene& scene, const Box& box) {
    std::vector<PointId> ids;
    for (Index row = 0; row < scene.data->size(); ++row) {
        if (box.contains(positionOf(scene, row))) {
            ids.push_back(scene.data->ids[row]);
        }
    }
    return ids;
}

Box zoomed(const Box& box, const Point2& fixed, double factor) {
    const Box next{fixed + (box.low - fixed) / factor, fixed + (box.high - fixed) / factor};
    const bool tooNear = (next.extent().array() < 1e-11 * fixed.array().abs().max(1e-20)).any();
    const bool tooFar = next.extent().maxCoeff() > largestEditableCoordinate;
    return (factor > 1 ? tooNear : tooFar) ? box : next;
}

double Pointer::pixelsTo(const Point2& place) const {
    return QLineF(viewport.toPixel(place), pixel).length();
}

double Pointer::pixelsTo(const Hyperplane& line) const {
    return line.vanished()
               ? std::numeric_limits<double>::infinity()
               : std::abs(line.valueAt(position())) / line.w.cwiseProduct(viewport.unitsPerPixel()).norm();
}

} // namespace planelab
