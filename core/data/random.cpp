#include "core/data/random.h"

#include <cmath>
#include <numbers>

namespace planelab {

double Random::normal() {
    // Box–Muller: √(−2 ln u) cos 2πv, with u in (0, 1].
    const double radius = std::sqrt(-2 * std::log(1 - uniform()));
    return radius * std::cos(2 * std::numbers::pi * uniform());
}

} // namespace planelab
