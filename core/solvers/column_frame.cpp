#include "core/solvers/column_frame.h"

#include "core/solvers/kernel_factor.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace planelab {

Result<ColumnFrame> frameOf(const Matrix& features) {
    ColumnFrame frame{Vector(features.cols()), Vector(features.cols())};
    for (Index j = 0; j < features.cols(); ++j) {
        const auto column = features.col(j).array();
        const double centre = column[0] + (column - column[0]).mean();
        const double reach = (column - centre).abs().maxCoeff();
        const bool constant = reach <= 2 * std::numeric_limits<double>::epsilon() * std::abs(centre);
        if (!(std::abs(centre) + reach < 1e120) || (!constant && reach < 1e-120)) {
            return outOfRange();
        }
        frame.centre[j] = centre;
        frame.reach[j] = constant ? 0 : reach;
    }
    return frame;
}

} // namespace planelab
