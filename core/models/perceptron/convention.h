#pragma once

namespace planelab {

/// The two textbook forms. They differ only for a positive point exactly on the line.
enum class Convention {
    Threshold, ///< y ∈ {0, 1}, and ŷ = 1 iff wᵀx − θ ≥ 0.
    Signed,    ///< y ∈ {−1, +1}, and a mistake is y(wᵀx + b) ≤ 0.
};

constexpr bool isMistake(Convention convention, bool positive, double score) {
    if (score == 0) {
        return !positive || convention == Convention::Signed;
    }
    return positive != (score > 0);
}

/// y as the convention writes it.
constexpr int labelOf(Convention convention, bool positive) {
    const int negative = convention == Convention::Signed ? -1 : 0;
    return positive ? 1 : negative;
}

} // namespace planelab
