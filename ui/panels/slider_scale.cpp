#include "ui/panels/slider_scale.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace planelab {
namespace {

/// digits × 10^exponent, as the double that those digits would be read as.
double decimalNumber(double digits, int exponent) {
    return exponent < 0 ? digits / std::pow(10.0, -exponent) : digits * std::pow(10.0, exponent);
}

int decimalExponent(double value) {
    return static_cast<int>(std::floor(std::log10(value) + 1e-9));
}

} // namespace

SliderScale::SliderScale(const ParameterSpec& spec) {
    const auto [low, high] = spec.slider;
    const bool whole = spec.kind == ParameterKind::Integer;
    if (low > 0 && (spec.kind == ParameterKind::Scale || high > 100 * low)) {
        // 0 has no logarithm, but where it is allowed it is the natural end of the scale.
        if (spec.allowed.low == 0) {
            m_stops.push_back(0);
        }
        for (int exponent = decimalExponent(low); exponent <= decimalExponent(high); ++exponent) {
            for (const double digits : {10, 12, 15, 20, 25, 30, 40, 50, 60, 80}) {
                const double stop = decimalNumber(digits, exponent - 1);
                if (stop >= low && stop <= high && (!whole || stop == std::trunc(stop))) {
                    m_stops.push_back(stop);
                }
            }
        }
        if (std::isinf(spec.allowed.high)) {
            m_stops.push_back(spec.allowed.high);
        }
    } else {
        const int exponent = std::max(decimalExponent((high - low) / 20), whole ? 0 : -300);
        const double step = decimalNumber(1, exponent);
        for (auto multiple = std::lround(low / step); multiple <= std::lround(high / step); ++multiple) {
            m_stops.push_back(decimalNumber(static_cast<double>(multiple), exponent));
        }
    }
}

int SliderScale::positionNearest(double value) const {
    const auto above = std::min(std::ranges::lower_bound(m_stops, value), m_stops.end() - 1);
    const bool lowerIsNearer =
        above != m_stops.begin() && *above != value && value - *(above - 1) < *above - value;
    return static_cast<int>(above - m_stops.begin()) - (lowerIsNearer ? 1 : 0);
}

} // namespace planelab
