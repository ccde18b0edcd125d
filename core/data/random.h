#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace planelab {

using Seed = std::uint32_t;

/// SplitMix64 with its own distributions. The standard library's distributions differ between
/// platforms, and a scene must replay alike everywhere.
class Random {
public:
    explicit Random(std::uint64_t seed) : m_state(seed) {}

    std::uint64_t next() {
        std::uint64_t bits = m_state += 0x9E3779B97F4A7C15U;
        bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
        bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
        return bits ^ (bits >> 31U);
    }

    /// In [0, 1).
    double uniform() { return static_cast<double>(next() >> 11U) * 0x1p-53; }
    double uniform(double low, double high) { return low + (high - low) * uniform(); }

    /// In [0, count). The bias of the remainder is below count / 2⁶⁴.
    std::ptrdiff_t below(std::ptrdiff_t count) {
        return static_cast<std::ptrdiff_t>(next() % static_cast<std::uint64_t>(count));
    }

    /// Mean 0, variance 1.
    double normal();

    template <typename T>
    void shuffle(std::vector<T>& items) {
        for (auto remaining = std::ssize(items); remaining > 1; --remaining) {
            std::swap(items[remaining - 1], items[below(remaining)]);
        }
    }

    bool operator==(const Random&) const = default;

private:
    std::uint64_t m_state;
};

} // namespace planelab
