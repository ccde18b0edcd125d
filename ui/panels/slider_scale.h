#pragma once

#include "core/training/parameters.h"

namespace planelab {

/// The values that a parameter's slider stops at: round numbers, evenly spaced or in even ratios.
class SliderScale {
public:
    explicit SliderScale(const ParameterSpec& spec);

    int lastPosition() const { return static_cast<int>(m_stops.size()) - 1; }
    double valueAt(int position) const { return m_stops[position]; }
    int positionNearest(double value) const;

private:
    std::vector<double> m_stops;
};

} // namespace planelab
