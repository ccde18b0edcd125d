#include "core/solvers/working_set.h"

#include "core/solvers/line_search.h"
#include "core/solvers/margin_face.h"
#include "core/solvers/smoothed_hinge.h"
#include "core/solvers/tall_matrix.h"

#include <algorithm>
#include <cmath>

namespace planelab {
namespace {

constexpr Index sampleStride = 8;
constexpr Index fewUnknowns = 8;

/// A sample's solution misplaces about √(rows × unknowns) rows.
Index firstSetSize(const Matrix& rows) {
    return 16 + std::lround(5 * std::sqrt(static_cast<double>(rows.size())));
}

bool worthNarrowing(const Matrix& rows, Index setSize) {
    return 2 * setSize < rows.rows();
}

/// Calls `solve` with every eighth row, each standing in for eight.
template <typename Solve>
auto onSample(const HingePart& part, Solve solve) {
    const auto every = Eigen::seq(0, Eigen::last, sampleStride);
    const Matrix rows = part.rows(every, Eigen::all);
    HingePart sample{rows, part.targets(every), part.fixedPull / sampleStride, part.settings};
    sample.settings.c *= sampleStride;
    return solve(sample, std::nullopt);
}

bool worthSampling(const Matrix& rows) {
    return rows.rows() > sampleStride * (8 + 2 * rows.cols());
}

SmoothedPoint approachInStages(const HingePart& part, std::optional<Vector> start) {
    SmoothedPoint first{Vector::Zero(part.rows.cols()), 1.5};
    if (start) {
        first = {*std::move(start), 0.1};
    } else if (worthSampling(part.rows)) {
        first = onSample(part, approachInStages);
    }
    return part.settings.stop.stop_requested() ? first : approachBySmoothing(part, first);
}

/// Appends at most `most` of the rows, evenly spread.
void appendSample(std::vector<Index>& chosen, const std::vector<Index>& rows, std::size_t most) {
    const std::size_t stride = 1 + rows.size() / most;
    for (std::size_t i = 0; i < rows.size(); i += stride) {
        chosen.push_back(rows[i]);
    }
}

/// About `count` rows that are nearest to the margin.
std::vector<Index> nearestRows(const Vector& shortfalls, Index count) {
    constexpr Index samplesWithin = 24;
    const Index stride = (count / samplesWithin) | 1;
    Vector sample = shortfalls(Eigen::seq(0, Eigen::last, stride)).cwiseAbs();
    const auto cut = sample.begin() + count / stride;
    std::nth_element(sample.begin(), cut, sample.end());
    const double limit = *cut;
    std::vector<Index> nearest;
    nearest.reserve(2 * count);
    for (Index row = 0; row < shortfalls.size(); ++row) {
        if (std::abs(shortfalls[row]) <= limit) {
            nearest.push_back(row);
        }
    }
    return nearest;
}

/// The best point on the ray from z.
Vector bestAlong(const HingePart& part, const Vector& z, const Vector& direction) {
    const Vector shortfalls = part.shortfalls(z);
    const Vector sides = sidesOf(shortfalls);
    const Vector penalised = MarginFace(z.size(), 0, part.settings.freeBias).penalised(direction);
    const double slope = penalised.dot(z) / part.settings.c - part.pull(sides).dot(direction);
    if (slope >= 0) {
        return z;
    }
    const double curvature = penalised.squaredNorm() / part.settings.c;
    return z + direction * minimumAlong({shortfalls, part.rows * direction, sides, slope, curvature}).length;
}

/// The rows that are fixed on the wrong side. It stops looking once there are more than `most`.
std::vector<Index> misplacedRows(const HingePart& part, const HingeVertex& vertex, std::size_t most) {
    std::vector<Index> misplaced;
    withProduct(part.rows, vertex.z, [&](const auto& margins) {
        const auto agreements = vertex.sides.array() * (part.targets.array() - margins);
        constexpr Index height = 64;
        for (Index first = 0; first < agreements.size() && misplaced.size() <= most; first += height) {
            const auto block = agreements.segment(first, std::min(height, agreements.size() - first));
            if (block.minCoeff() >= -shortfallNoise) {
                continue;
            }
            for (Index i = 0; i < block.size(); ++i) {
                if (block[i] < -shortfallNoise) {
                    misplaced.push_back(first + i);
                }
            }
        }
    });
    return misplaced;
}

/// The way in which a free bias would run off because the rows cannot balance the fixed pull; or else 0.
double biasDrift(const HingePart& part) {
    if (!part.settings.freeBias) {
        return 0;
    }
    const auto labels = part.rows.rightCols<1>();
    const double fixed = part.fixedPull[part.fixedPull.size() - 1];
    return std::clamp(0.0, fixed + labels.cwiseMin(0).sum(), fixed + labels.cwiseMax(0).sum());
}

HingeVertex solveFromNear(const HingePart& part, Vector z, Index setSize);

/// Solves on `chosen`, and adds a sample of the rows that turn out to be on the wrong side, until none is.
/// False if more than `most` were wrong at once or in all; `vertex.z` is then only a direction to look in.
bool solveOnRows(const HingePart& part, std::vector<Index> chosen, std::size_t most, HingeVertex& vertex) {
    const std::size_t largest = chosen.size() + most;
    while (chosen.size() <= largest && !part.settings.stop.stop_requested()) {
        vertex.sides(chosen).setZero();
        const Matrix rows = gatherRows(part.rows, chosen);
        const HingePart narrowed{rows, part.targets(chosen), part.pull(vertex.sides), part.settings};
        if (const double drift = biasDrift(narrowed); drift != 0) {
            vertex.z[vertex.z.size() - 1] += drift;
            return false;
        }
        // Equal shortfalls can put every row in the set, and narrowing that again would never end.
        HingeVertex inner = worthNarrowing(part.rows, rows.rows())
                                ? solveFromNear(narrowed, vertex.z, firstSetSize(rows))
                                : solveByActiveSet(narrowed, vertex.z);
        if (part.settings.stop.stop_requested()) {
            break;
        }
        vertex.z = std::move(inner.z);
        vertex.iterations += inner.iterations;

        const std::vector<Index> misplaced = misplacedRows(part, vertex, most);
        if (misplaced.size() > most) {
            return false;
        }
        if (misplaced.empty()) {
            vertex.sides(chosen) = inner.sides;
            vertex.pull = std::move(inner.pull);
            for (const Index position : inner.margin) {
                vertex.margin.push_back(chosen[position]);
            }
            return true;
        }
        appendSample(chosen, misplaced, 32 + chosen.size() / 2);
    }
    return false;
}

HingeVertex solveFromNear(const HingePart& part, Vector z, Index setSize) {
    HingeVertex vertex;
    for (; worthNarrowing(part.rows, setSize) && !part.settings.stop.stop_requested(); setSize *= 2) {
        vertex.z = z;
        vertex.sides = part.shortfalls(z);
        std::vector<Index> nearest = nearestRows(vertex.sides, setSize);
        vertex.sides = sidesOf(std::move(vertex.sides));
        if (solveOnRows(part, std::move(nearest), setSize, vertex)) {
            return vertex;
        }
        if (!part.settings.stop.stop_requested()) {
            z = bestAlong(part, z, vertex.z - z);
        }
    }
    if (part.settings.stop.stop_requested()) {
        return {.z = std::move(z)};
    }
    HingeVertex whole = solveByActiveSet(part, std::move(z));
    whole.iterations += vertex.iterations;
    return whole;
}

/// A kernel puts whole regions within a hair of the margin, and few of their rows matter. So the rows that
/// smoothing gave next to no α start outside the set, and samples of them come in as they are found wrong.
HingeVertex solveWide(const HingePart& part, std::optional<Vector> start) {
    const SmoothedPoint near = approachInStages(part, std::move(start));
    if (part.settings.stop.stop_requested()) {
        return {.z = near.z};
    }
    const Vector shortfalls = part.shortfalls(near.z);
    std::vector<Index> chosen;
    std::vector<Index> grazing;
    for (Index row = 0; row < shortfalls.size(); ++row) {
        if (near.undecided(shortfalls[row])) {
            chosen.push_back(row);
        } else if (std::abs(shortfalls[row]) < near.width) {
            grazing.push_back(row);
        }
    }
    appendSample(chosen, grazing, 32 + near.z.size());
    HingeVertex vertex{
        .z = near.z, .sides = sidesOf(shortfalls.array() - near.width), .iterations = near.iterations};
    if (solveOnRows(part, std::move(chosen), shortfalls.size(), vertex)) {
        return vertex;
    }
    return solveFromNear(part, near.z, firstSetSize(part.rows));
}

} // namespace

HingeVertex solveByWorkingSet(const HingePart& part, std::optional<Vector> start) {
    const Index unknowns = part.rows.cols();
    if (unknowns > fewUnknowns && part.rows.rows() > 32 + 2 * unknowns) {
        return solveWide(part, std::move(start));
    }
    HingeVertex near{.z = start.value_or(Vector::Zero(unknowns))};
    if (!start && worthSampling(part.rows)) {
        near = onSample(part, solveByWorkingSet);
    }
    HingeVertex vertex = solveFromNear(part, std::move(near.z), firstSetSize(part.rows));
    vertex.iterations += near.iterations;
    return vertex;
}

} // namespace planelab
