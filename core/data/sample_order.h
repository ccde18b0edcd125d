#pragma once

#include "core/data/random.h"
#include "core/linear_algebra.h"

#include <algorithm>
#include <bit>
#include <vector>

namespace planelab {

/// The point that stochastic training visits at its `visit`-th turn, counted from 0. Every epoch is a
/// fresh shuffle, computed rather than stored so that a checkpoint stays small.
inline Index sampleAt(Seed seed, Index size, std::int64_t visit) {
    // A Feistel network permutes 4ᵏ numbers; walking on until one is below `size` permutes those.
    const auto halfBits = static_cast<unsigned>(std::bit_width(static_cast<std::uint64_t>(size - 1)) + 1) / 2;
    const std::uint64_t lowHalf = (std::uint64_t{1} << halfBits) - 1;
    const std::uint64_t key = Random((std::uint64_t{seed} << 32U) + visit / size).next();
    auto position = static_cast<std::uint64_t>(visit % size);
    do {
        for (std::uint64_t round = 0; round < 4; ++round) {
            const std::uint64_t low = position & lowHalf;
            const std::uint64_t scramble = Random(key + (round << 32U) + low).next() & lowHalf;
            position = (low << halfBits) | ((position >> halfBits) ^ scramble);
        }
    } while (position >= static_cast<std::uint64_t>(size));
    return static_cast<Index>(position);
}

/// Up to `most` of the numbers below `size`, ascending: a fair sample that is always the same.
inline std::vector<Index> samplePoints(Index size, Index most) {
    std::vector<Index> points(std::min(size, most));
    for (Index i = 0; i < std::ssize(points); ++i) {
        points[i] = size <= most ? i : sampleAt(0, size, i);
    }
    std::ranges::sort(points);
    return points;
}

} // namespace planelab
