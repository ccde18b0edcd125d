#include "core/models/neuron/standard_frame.h"

#include <cmath>

namespace planelab {

StandardFrame StandardFrame::of(const Matrix& x) {
    StandardFrame frame = identity(x.cols());
    for (Index j = 0; j < x.cols(); ++j) {
        // Measuring from the first value keeps a constant column's deviation exactly zero.
        const auto values = x.col(j).array();
        frame.centre[j] = values[0] + (values - values[0]).mean();
        const double deviation = std::sqrt((values - frame.centre[j]).square().mean());
        frame.scale[j] = deviation > 0 ? deviation : 1;
    }
    return frame;
}

} // namespace planelab
