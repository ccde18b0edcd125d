#include "core/solvers/working_set.h"

#include "core/solvers/line_search.h"
#include "core/solvers/margin_face.h"
#include "core/solvers/tall_matrix.h"

#include <algorithm>
#include <cmath>

namespace planelab {
namespace {

constexpr Index sampleStride = 8;

/// A sample's solution misplaces about √(rows × unknowns) rows.
Index firstSetSize(const Matrix& rows) {
    return 16 + 3 * std::lround(std::sqrt(static_cast<double>(rows.size())));
}

bool worthNarrowing(const Matrix& rows, Index setSize) {
    return 3 * setSize < rows.rows();
}

HingeVertex solveOnSample(const HingePart& part) {
    const auto every = Eigen::seq(0, Eigen::last, sampleStride);
    const Matrix rows = part.rows(every, Eigen::all);
    HingePart sample{rows, part.targets(every), part.fixedPull / sampleStride, part.settings};
    sample.settings.c *= sampleStride;
    return solveByWorkingSet(sample, std::nullopt);
}

/// About `count` rows whose margins are nearest to z.
std::vector<Index> nearestRows(const Matrix& rows, const Vector& shortfalls, Index count) {
    const Vector distances = shortfalls.array().square() / (squaredRowNorms(rows).array() + 1e-300);
    constexpr Index samplesWithin = 48;
    Vector sample = distances(Eigen::seq(0, Eigen::last, std::max<Index>(1, count / samplesWithin) | 1));
    const auto cut = sample.begin() + count * sample.size() / distances.size();
    std::nth_element(sample.begin(), cut, sample.end());
    const double limit = *cut;
    std::vector<Index> nearest;
    for (Index row = 0; row < distances.size(); ++row) {
        if (distances[row] <= limit) {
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

/// The way in which a free bias would run off because the rows cannot balance the fixed pull; or else 0.
double biasDrift(const HingePart& part) {
    if (!part.settings.freeBias) {
        return 0;
    }
    const auto labels = part.rows.rightCols<1>();
    const double fixed = part.fixedPull[part.fixedPull.size() - 1];
    return std::clamp(0.0, fixed + labels.cwiseMin(0).sum(), fixed + labels.cwiseMax(0).sum());
}

/// Solves on `chosen`, adding the rows that turn out to be on the wrong side for as long as they are few.
/// False if they were many; `vertex.z` is then only a direction to look in.
bool solveOnRows(const HingePart& part, std::vector<Index> chosen, HingeVertex& vertex) {
    const std::size_t most = 2 * chosen.size();
    while (chosen.size() <= most && !part.settings.stop.stop_requested()) {
        vertex.sides(chosen).setZero();
        const Matrix rows = gatherRows(part.rows, chosen);
        const HingePart narrowed{rows, part.targets(chosen), part.pull(vertex.sides), part.settings};
        if (const double drift = biasDrift(narrowed); drift != 0) {
            vertex.z[vertex.z.size() - 1] += drift;
            return false;
        }
        const HingeVertex inner = solveByWorkingSet(narrowed, vertex.z);
        vertex.z = inner.z;
        vertex.iterations += inner.iterations;

        const Vector shortfalls = part.shortfalls(vertex.z);
        const std::size_t solved = chosen.size();
        for (Index row = 0; row < shortfalls.size() && chosen.size() <= most; ++row) {
            if (vertex.sides[row] * shortfalls[row] < -shortfallNoise) {
                chosen.push_back(row);
            }
        }
        if (chosen.size() == solved) {
            vertex.sides(chosen) = inner.sides;
            for (const Index position : inner.margin) {
                vertex.margin.push_back(chosen[position]);
            }
            return true;
        }
    }
    return false;
}

} // namespace

HingeVertex solveByWorkingSet(const HingePart& part, std::optional<Vector> start) {
    const Index unknowns = part.rows.cols();
    Index setSize = firstSetSize(part.rows);
    HingeVertex vertex;
    if (!start && part.rows.rows() > sampleStride * (8 + unknowns / 2)) {
        HingeVertex sample = solveOnSample(part);
        vertex.iterations = sample.iterations;
        start = std::move(sample.z);
    }
    Vector z = start.value_or(Vector::Zero(unknowns));
    for (; worthNarrowing(part.rows, setSize) && !part.settings.stop.stop_requested(); setSize *= 2) {
        const Vector shortfalls = part.shortfalls(z);
        vertex.z = z;
        vertex.sides = sidesOf(shortfalls);
        if (solveOnRows(part, nearestRows(part.rows, shortfalls, setSize), vertex)) {
            return vertex;
        }
        z = bestAlong(part, z, vertex.z - z);
    }
    HingeVertex whole = solveByActiveSet(part, std::move(z));
    whole.iterations += vertex.iterations;
    return whole;
}

} // namespace planelab
