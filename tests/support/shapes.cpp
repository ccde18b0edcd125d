#include "tests/support/shapes.h"

#include "tests/support/problems.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

namespace planelab::testing {

std::span<const Shape> shapes() {
    static constexpr std::array all{Shape{.id = "overlapping"},
                                    Shape{.id = "separable", .distance = 12},
                                    Shape{.id = "heavy-overlap", .distance = 0.3},
                                    Shape{.id = "imbalanced", .positiveShare = 1.0 / 101},
                                    Shape{.id = "sorted-by-class", .order = Shape::Order::ByClass},
                                    Shape{.id = "sorted-by-x", .order = Shape::Order::ByCoordinate},
                                    Shape{.id = "gridded", .gridStep = 0.5},
                                    Shape{.id = "50-features", .dimension = 50}};
    return all;
}

std::shared_ptr<const Problem> shapedProblem(const Shape& shape, Index size, Seed seed) {
    Random random(seed);
    Matrix x(size, shape.dimension);
    Mask positive(size);
    const double shift = shape.distance / 2 / std::sqrt(static_cast<double>(shape.dimension));
    for (Index i = 0; i < size; ++i) {
        positive[i] = i < 2 ? i == 0 : random.uniform() < shape.positiveShare;
        for (Index j = 0; j < shape.dimension; ++j) {
            const double value = random.normal() + (positive[i] ? shift : -shift);
            x(i, j) = shape.gridStep > 0 ? shape.gridStep * std::round(value / shape.gridStep) : value;
        }
    }
    if (shape.order == Shape::Order::Random) {
        return std::make_shared<const Problem>(makeProblem(std::move(x), std::move(positive)));
    }
    const Vector keys =
        shape.order == Shape::Order::ByClass ? Vector(positive.cast<double>()) : Vector(x.col(0));
    std::vector<Index> order(size);
    std::iota(order.begin(), order.end(), Index{0});
    std::ranges::stable_sort(order, {}, [&](Index i) { return keys[i]; });
    return std::make_shared<const Problem>(makeProblem(x(order, Eigen::all), positive(order)));
}

} // namespace planelab::testing
