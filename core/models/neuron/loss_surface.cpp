#include "core/models/neuron/loss_surface.h"

#include "core/geometry/clipping.h"

#include <algorithm>

namespace planelab {

Hyperplane marginInWeightSpace(const Problem& seen, Index point, const Hyperplane& plane) {
    const double sign = seen.positive[point] ? 1 : -1;
    const Index rest = seen.dimension() - 2;
    return {sign * seen.x.row(point).head(2).transpose(),
            sign * (seen.x.row(point).tail(rest).dot(plane.w.tail(rest)) + plane.b)};
}

std::vector<Point2> feasibleWeights(const Problem& seen, const Hyperplane& plane, const Box& box) {
    std::vector<Hyperplane> binding;
    std::vector<Point2> corners = clipRegion(binding, box);
    const Index rest = seen.dimension() - 2;
    const Vector held = Hyperplane{plane.w.tail(rest), plane.b}.values(seen.x.rightCols(rest));
    for (Index point = 0; point < seen.size() && !corners.empty(); ++point) {
        const double sign = seen.positive[point] ? 1 : -1;
        const Point2 x(seen.x(point, 0), seen.x(point, 1));
        // Nearly every constraint misses the region so far, and its corners show that cheaply.
        const auto cutsOff = [&](const Point2& w) {
            return sign * (w.dot(x) + held[point]) <
                   -1e-12 * (w.cwiseAbs().dot(x.cwiseAbs()) + std::abs(held[point]));
        };
        if (std::ranges::any_of(corners, cutsOff)) {
            binding.push_back(marginInWeightSpace(seen, point, plane));
            corners = clipRegion(binding, box);
        }
    }
    return corners;
}

Matrix lossSurface(const Neuron& neuron, std::span<const Index> points, const Grid& grid) {
    const Hyperplane& plane = neuron.plane;
    Eigen::ArrayX3d terms(points.size(), 3);
    for (Index k = 0; k < terms.rows(); ++k) {
        const Hyperplane margin = marginInWeightSpace(*neuron.seen, points[k], plane);
        terms.row(k) << margin.w[0], margin.w[1], margin.b;
    }
    const Matrix nodes = grid.nodes();
    const double heldSquares = plane.w.tail(plane.w.size() - 2).squaredNorm();
    Matrix losses(grid.xCount, grid.yCount);
    Eigen::ArrayXd margins;

    for (Index node = 0; node < nodes.rows(); ++node) {
        margins = terms.col(0) * nodes(node, 0) + terms.col(1) * nodes(node, 1) + terms.col(2);
        losses(node) = neuron.lossSum(margins) / static_cast<double>(terms.rows()) +
                       neuron.penalty() / 2 * (nodes.row(node).squaredNorm() + heldSquares);
    }
    return losses;
}

} // namespace planelab
