#pragma once

#include "core/models/twin/twin_data.h"

namespace planelab {

/// A change of variables u = map·z that turns a plane's quadratic term into ½‖z‖².
/// If that term is singular, it ignores the last `nullity` entries of z. Those are then orthonormal
/// coordinates in the centred, uniformly scaled space, where the vanishing ridge applies.
struct Whitening {
    Matrix map;
    Matrix inverse; ///< Only where the map is an upper triangle.
    Index nullity = 0;
};

/// For ½‖Hu‖² + ½·otherWeight·‖Gu‖² and the ridge, where H holds the plane's own class.
Whitening whiten(const TwinData& data, int plane, double otherWeight, const std::stop_token& stop);

} // namespace planelab
