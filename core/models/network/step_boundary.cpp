#include "core/models/network/step_boundary.h"

#include <algorithm>

namespace planelab {
namespace {

/// The shares of the way along `span` at which the layer's lines cross it, ascending from 0 to 1.
std::vector<double> crossingShares(const Layer& layer, const Segment& span) {
    std::vector<double> shares{0, 1};
    for (Index k = 0; k < layer.units(); ++k) {
        const double from = layer.unit(k).valueAt(span.from);
        const double to = layer.unit(k).valueAt(span.to);
        if (from * to < 0) {
            shares.push_back(from / (from - to));
        }
    }
    std::ranges::sort(shares);
    return shares;
}

} // namespace

std::vector<Segment> stepBoundary(const Network& network, const Box& box) {
    const Layer& first = network.layers.front();
    std::vector<Segment> pieces;
    for (Index k = 0; k < first.units(); ++k) {
        const std::optional<Segment> span = clipLine(first.unit(k), box);
        if (!span) {
            continue;
        }
        const auto at = [&](double share) -> Point2 { return span->from + share * (span->to - span->from); };
        const Point2 aside = 1e-7 * box.extent().minCoeff() * first.unit(k).w.stableNormalized();
        const std::vector<double> shares = crossingShares(first, *span);
        for (std::size_t i = 1; i < shares.size(); ++i) {
            const Point2 middle = at((shares[i - 1] + shares[i]) / 2);
            Matrix sides(2, 2);
            sides << (middle + aside).transpose(), (middle - aside).transpose();
            if (network.predict(sides).count() == 1) {
                pieces.push_back({at(shares[i - 1]), at(shares[i])});
            }
        }
    }
    return pieces;
}

} // namespace planelab
