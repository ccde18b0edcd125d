#include "core/data/presets.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace planelab {
namespace {

constexpr double halfTurn = std::numbers::pi;

/// What a shape needs in order to place one point.
struct Draw {
    Random& random;
    double noise = 0;
    bool positive = true;
    Index rank = 0;  ///< Among the points of its class.
    Index count = 0; ///< The size of its class.

    double side() const { return positive ? 1 : -1; }

    /// From 0 to 1, spread evenly over the class so that few points still trace the shape.
    double along() const {
        return (static_cast<double>(rank) + random.uniform()) / static_cast<double>(count);
    }

    /// A round cloud whose deviation is `typical` at noise 0.5.
    Point2 scatter(double typical) const {
        const double first = random.normal();
        return 2 * noise * typical * Point2(first, random.normal());
    }
};

using Shape = Point2 (*)(const Draw&);

Point2 polar(double radius, double angle) {
    return radius * Point2(std::cos(angle), std::sin(angle));
}

/// Mirrors whatever comes within `gap` of a slanting line, so the classes are always separable.
/// The line misses the origin, so that the threshold has something to learn.
Point2 keptApart(const Draw& draw, const Point2& acrossAndAlong, double gap) {
    const double across = draw.side() * (gap + std::abs(acrossAndAlong.x() - gap));
    return Point2(0.8, 0.6) * (across + 1) + Point2(-0.6, 0.8) * acrossAndAlong.y();
}

Point2 blobPoint(const Draw& draw) {
    return keptApart(draw, Point2(1.7, 0) + draw.scatter(0.9).cwiseProduct(Point2(0.9, 1.2)), 0.25);
}

Point2 overlapPoint(const Draw& draw) {
    return draw.side() * Point2(1, 0.75) + draw.scatter(1.15);
}

Point2 narrowGapPoint(const Draw& draw) {
    const double across = 0.1 + (draw.rank % 4 == 0 ? 0 : draw.scatter(1.1).x());
    return keptApart(draw, {across, 6 * draw.along() - 3}, 0.1);
}

Point2 outlierPoint(const Draw& draw) {
    return draw.positive && draw.rank == 0 && draw.count > 1 ? Point2(-3.5, -2.5) : blobPoint(draw);
}

Point2 imbalancedPoint(const Draw& draw) {
    return draw.positive ? Point2(Point2(2, 1.5) + draw.scatter(0.7))
                         : Point2(Point2(-0.5, -0.4) + draw.scatter(1.1));
}

/// The arms are turned off the diagonals, or their bisectors would hide on the axes.
Point2 crossArm(const Draw& draw) {
    return draw.positive ? Point2(1.3, 0.5) : Point2(0.5, -1.3);
}

Point2 crossPoint(const Draw& draw) {
    const double along = 6 * draw.along() - 1.4;
    return along * crossArm(draw) + draw.scatter(0.09);
}

Point2 xorCloudPoint(const Draw& draw) {
    const double first = draw.rank % 2 == 0 ? 2 : -2;
    return Point2(first, -draw.side() * first) + draw.scatter(0.65);
}

Point2 ringPoint(const Draw& draw) {
    const Point2 point = polar(draw.positive ? 1.2 : 3.2, 2 * halfTurn * draw.along());
    return point + draw.scatter(0.25);
}

Point2 moonPoint(const Draw& draw) {
    const Point2 point = draw.side() * (polar(2.5, halfTurn * draw.along()) - Point2(1.25, 0.6));
    return point + draw.scatter(0.22);
}

Point2 spiralPoint(const Draw& draw) {
    const double along = draw.along();
    return draw.side() * polar(0.4 + 3.8 * along, 3 * halfTurn * along) + draw.scatter(0.1);
}

/// Two decimals suit a pencil. Large sets get three, or many of their points would coincide.
Matrix roundedForPencil(const Matrix& points) {
    const double scale = points.rows() <= 1000 ? 100 : 1000;
    return (points.array() * scale).round() / scale + 0.0; // Adding zero turns −0 into 0.
}

/// Every `period`-th point is positive.
Dataset drawn(Shape shape, Index period, const PresetSettings& settings) {
    Random random(settings.seed);
    const Index positives = (settings.size + period - 1) / period;
    Matrix points(settings.size, 2);
    std::vector<ClassIndex> classes(settings.size);
    for (Index i = 0; i < settings.size; ++i) {
        const bool positive = i % period == 0;
        points.row(i) = shape({.random = random,
                               .noise = settings.noise,
                               .positive = positive,
                               .rank = positive ? i / period : i - i / period - 1,
                               .count = positive ? positives : settings.size - positives});
        classes[i] = positive ? 0 : 1;
    }
    return makeDataset(roundedForPencil(points), std::move(classes));
}

/// Each point comes with its mirror image through the origin, in the same class.
/// A point left without a partner is the origin itself.
Dataset centredCross(const PresetSettings& settings) {
    Random random(settings.seed);
    const Index pairs = settings.size / 2;
    Matrix points = Matrix::Zero(settings.size, 2);
    std::vector<ClassIndex> classes(settings.size, 1);
    for (Index pair = 0; pair < pairs; ++pair) {
        const Draw draw{random, settings.noise, pair % 2 == 0, pair, pairs};
        const double along = 0.3 + 3.2 * draw.along();
        points.row(2 * pair) = along * crossArm(draw) + draw.scatter(0.09);
        points.row(2 * pair + 1) = -points.row(2 * pair);
        classes[2 * pair] = classes[2 * pair + 1] = draw.positive ? 0 : 1;
    }
    return makeDataset(roundedForPencil(points), std::move(classes));
}

Preset shapePreset(std::string_view id, Text title, Index size, Shape shape, Index period = 2) {
    return {id, title, size, [=](const PresetSettings& settings) { return drawn(shape, period, settings); }};
}

Preset tablePreset(std::string_view id, Text title, Dataset table) {
    return {id, title, 0, [table = std::move(table)](const PresetSettings& /*unused*/) { return table; }};
}

/// `outputs` are for the inputs (0, 0), (0, 1), (1, 0) and (1, 1).
Dataset gate(std::vector<ClassIndex> outputs) {
    for (ClassIndex& output : outputs) {
        output = output == 1 ? 0 : 1;
    }
    return makeDataset(Matrix{{0, 0}, {0, 1}, {1, 0}, {1, 1}}, std::move(outputs));
}

/// Data set 3.0α of Zhou Zhihua, Machine Learning (2016). The first eight melons are good.
Dataset watermelons() {
    const Matrix values{{0.697, 0.460}, {0.774, 0.376}, {0.634, 0.264}, {0.608, 0.318}, {0.556, 0.215},
                        {0.403, 0.237}, {0.481, 0.149}, {0.437, 0.211}, {0.666, 0.091}, {0.243, 0.267},
                        {0.245, 0.057}, {0.343, 0.099}, {0.639, 0.161}, {0.657, 0.198}, {0.360, 0.370},
                        {0.593, 0.042}, {0.719, 0.103}};
    std::vector<ClassIndex> classes(values.rows(), 1);
    std::fill_n(classes.begin(), 8, 0);
    Dataset data = makeDataset(values, std::move(classes));
    data.featureNames = {"density", "sugar"};
    return data;
}

} // namespace

std::span<const Preset> presets() {
    static const std::vector<Preset> all{
        shapePreset("blobs", translatable("Presets", "Separable blobs"), 40, blobPoint),
        shapePreset("overlap", translatable("Presets", "Overlapping blobs"), 60, overlapPoint),
        shapePreset("narrow-gap", translatable("Presets", "Narrow gap"), 40, narrowGapPoint),
        shapePreset("outlier", translatable("Presets", "Outlier"), 40, outlierPoint),
        shapePreset("imbalanced", translatable("Presets", "Imbalanced classes"), 100, imbalancedPoint, 10),
        shapePreset("cross", translatable("Presets", "Off-centre cross"), 80, crossPoint),
        {"centred-cross", translatable("Presets", "Centred cross"), 60, centredCross},
        tablePreset("xor", translatable("Presets", "XOR"), gate({0, 1, 1, 0})),
        shapePreset("xor-clouds", translatable("Presets", "XOR clouds"), 100, xorCloudPoint),
        shapePreset("rings", translatable("Presets", "Rings"), 100, ringPoint),
        shapePreset("moons", translatable("Presets", "Moons"), 100, moonPoint),
        shapePreset("spiral", translatable("Presets", "Spiral"), 200, spiralPoint),
        tablePreset("and", translatable("Presets", "AND"), gate({0, 0, 0, 1})),
        tablePreset("or", translatable("Presets", "OR"), gate({0, 1, 1, 1})),
        tablePreset("not", translatable("Presets", "NOT x₁"), gate({1, 1, 0, 0})),
        tablePreset("three-points", translatable("Presets", "Three textbook points"),
                    makeDataset(Matrix{{3, 3}, {4, 3}, {1, 1}}, {0, 0, 1})),
        tablePreset("watermelon", translatable("Presets", "Watermelon 3.0α"), watermelons()),
    };
    return all;
}

const Preset* findPreset(std::string_view id) {
    const auto all = presets();
    const auto found = std::ranges::find(all, id, &Preset::id);
    return found == all.end() ? nullptr : &*found;
}

} // namespace planelab
