#include "core/geometry/contours.h"

#include <array>
#include <map>
#include <set>

namespace planelab {
namespace {

/// The grid line from node (i, j) to its neighbour along `axis`.
struct GridEdge {
    Index i = 0;
    Index j = 0;
    Index axis = 0;

    auto operator<=>(const GridEdge&) const = default;
};

/// For each crossed edge, the one that the curve crosses next, with the higher values on its left.
std::map<GridEdge, GridEdge> crossingLinks(const Matrix& heights) {
    std::map<GridEdge, GridEdge> links;
    for (Index j = 0; j + 1 < heights.cols(); ++j) {
        for (Index i = 0; i + 1 < heights.rows(); ++i) {
            // Anticlockwise; side k runs from corner k to corner k + 1.
            const std::array above{heights(i, j) >= 0, heights(i + 1, j) >= 0, heights(i + 1, j + 1) >= 0,
                                   heights(i, j + 1) >= 0};
            if (above[0] == above[1] && above[1] == above[2] && above[2] == above[3]) {
                continue;
            }
            const std::array<GridEdge, 4> sides{{{i, j, 0}, {i + 1, j, 1}, {i, j + 1, 0}, {i, j, 1}}};
            // At a saddle, the cell's mean decides which pair of corners is joined.
            const std::size_t turn = heights.block<2, 2>(i, j).sum() >= 0 ? 1 : 3;
            for (std::size_t side = 0; side < 4; ++side) {
                if (above[side] && !above[(side + 1) % 4]) {
                    std::size_t partner = side;
                    while (above[partner] || !above[(partner + 1) % 4]) {
                        partner = (partner + turn) % 4;
                    }
                    links[sides[side]] = sides[partner];
                }
            }
        }
    }
    return links;
}

std::vector<Polyline> zeroCurves(const Vector& xs, const Vector& ys, const Matrix& heights) {
    const auto crossing = [&](const GridEdge& edge) -> Point2 {
        const Index i = edge.i + 1 - edge.axis;
        const Index j = edge.j + edge.axis;
        const double share = heights(edge.i, edge.j) / (heights(edge.i, edge.j) - heights(i, j));
        const Point2 start(xs[edge.i], ys[edge.j]);
        return start + (std::isfinite(share) ? share : 0.5) * (Point2(xs[i], ys[j]) - start);
    };
    std::map<GridEdge, GridEdge> links = crossingLinks(heights);
    std::vector<Polyline> curves;
    const auto follow = [&](GridEdge edge) {
        Polyline& curve = curves.emplace_back(Polyline{crossing(edge)});
        while (const auto link = links.extract(edge)) {
            edge = link.mapped();
            curve.push_back(crossing(edge));
        }
    };

    // Open curves begin at an edge that nothing leads to. What is left after them is loops.
    std::set<GridEdge> beginnings;
    for (const auto& [from, to] : links) {
        beginnings.insert(from);
    }
    for (const auto& [from, to] : links) {
        beginnings.erase(to);
    }
    for (const GridEdge& edge : beginnings) {
        follow(edge);
    }
    while (!links.empty()) {
        follow(links.begin()->first);
    }
    return curves;
}

Vector withEndsRepeated(const Vector& values) {
    Vector longer(values.size() + 2);
    longer << values[0], values, values[values.size() - 1];
    return longer;
}

} // namespace

std::vector<Polyline> contours(const Grid& grid, const Matrix& values, double level) {
    return zeroCurves(grid.xs(), grid.ys(), values.array() - level);
}

std::vector<Polyline> outlinesAbove(const Grid& grid, const Matrix& values, double level) {
    // A low rim of no width closes every curve along the border.
    Matrix heights = Matrix::Constant(values.rows() + 2, values.cols() + 2, -1);
    heights.block(1, 1, values.rows(), values.cols()) = values.array() - level;
    return zeroCurves(withEndsRepeated(grid.xs()), withEndsRepeated(grid.ys()), heights);
}

} // namespace planelab
