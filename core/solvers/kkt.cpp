#include "core/solvers/kkt.h"

#include <cmath>

namespace planelab {

KktResiduals slacknessResiduals(const Vector& margins, const Vector& alpha, double c) {
    const Eigen::ArrayXd excess = margins.array() - 1;
    if (std::isinf(c)) {
        return {.marginSlackness = (alpha.array() * excess.abs()).maxCoeff()};
    }
    return {.marginSlackness = (alpha.array() * excess.max(0)).maxCoeff(),
            .slackSlackness = ((c - alpha.array()) * excess.min(0)).abs().maxCoeff()};
}

} // namespace planelab
