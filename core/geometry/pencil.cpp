#include "core/geometry/pencil.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <limits>
#include <optional>

namespace planelab::pencil {
namespace {

/// Every power of ten that a double holds exactly.
constexpr std::array powersOfTen{1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,  1e8,  1e9,  1e10, 1e11,
                                 1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};
constexpr int mostPlaces = static_cast<int>(powersOfTen.size()) - 1;
constexpr double digitLimit = 1e15;

/// digits / 10^places.
struct Decimal {
    std::int64_t digits = 0;
    int places = 0;
};

std::int64_t nearestWhole(double value) {
    return static_cast<std::int64_t>(value + std::copysign(0.5, value));
}

std::optional<Decimal> decimalOf(double value) {
    for (int places = 0; places <= mostPlaces && std::abs(value) * powersOfTen[places] < digitLimit;
         ++places) {
        const std::int64_t digits = nearestWhole(value * powersOfTen[places]);
        if (static_cast<double>(digits) / powersOfTen[places] == value) {
            return Decimal{digits, places};
        }
    }
    return std::nullopt;
}

/// A sum of decimals whose digits are kept modulo 2⁶⁴. Terms may overflow freely: the digits are
/// still right if the total is known to be small, as it is near a tie.
struct WrappingSum {
    std::uint64_t digits = 0;
    int places = 0;

    void add(std::uint64_t termDigits, int termPlaces) {
        for (; places < termPlaces; ++places) {
            digits *= 10;
        }
        for (; termPlaces < places; ++termPlaces) {
            termDigits *= 10;
        }
        digits += termDigits;
    }

    /// False if either number is no decimal.
    bool addProduct(double factor, double value) {
        if (factor == 0 || value == 0) {
            return true;
        }
        const std::optional<Decimal> left = decimalOf(factor);
        const std::optional<Decimal> right = left ? decimalOf(value) : std::nullopt;
        if (right) {
            add(static_cast<std::uint64_t>(left->digits) * static_cast<std::uint64_t>(right->digits),
                left->places + right->places);
        }
        return right.has_value();
    }

    /// The sum, given that it lies within `error` of `estimate`; the estimate if it is too large to tell.
    double refine(double estimate, double error) const {
        const double scale =
            powersOfTen[std::min(places, mostPlaces)] * powersOfTen[std::max(places - mostPlaces, 0)];
        return (std::abs(estimate) + error) * scale < 0x1p62
                   ? static_cast<double>(static_cast<std::int64_t>(digits)) / scale
                   : estimate;
    }
};

/// Each term rounds in its two factors, in their product and in the sum.
double errorOfSum(Index terms, double magnitude) {
    return static_cast<double>(terms + 3) * std::numeric_limits<double>::epsilon() * magnitude;
}

} // namespace

double addProduct(double sum, double factor, double value) {
    const double estimate = sum + factor * value;
    WrappingSum exact;
    return exact.addProduct(factor, value) && exact.addProduct(sum, 1)
               ? exact.refine(estimate, errorOfSum(2, std::abs(sum) + std::abs(factor * value)))
               : estimate;
}

double score(const Hyperplane& plane, const Row& point) {
    double estimate = plane.b;
    double magnitude = std::abs(plane.b);
    WrappingSum exact;
    bool decimal = exact.addProduct(plane.b, 1);
    for (Index j = 0; j < point.size(); ++j) {
        estimate += plane.w[j] * point[j];
        magnitude += std::abs(plane.w[j] * point[j]);
        decimal = decimal && exact.addProduct(plane.w[j], point[j]);
    }
    return decimal ? exact.refine(estimate, errorOfSum(point.size() + 1, magnitude)) : estimate;
}

Vector scores(const Hyperplane& plane, const Matrix& points) {
    Vector values = plane.values(points);
    if (values.size() == 0 || plane.vanished()) {
        return values;
    }
    const double bound = roundingBound(plane, points.cwiseAbs().colwise().maxCoeff());
    for (Index i = 0; i < values.size(); ++i) {
        if (std::abs(values[i]) <= bound) {
            values[i] = score(plane, points.row(i));
        }
    }
    return values;
}

double roundingBound(const Hyperplane& plane, const Vector& reach) {
    return errorOfSum(reach.size() + 1, plane.w.cwiseAbs().dot(reach) + std::abs(plane.b));
}

} // namespace planelab::pencil
