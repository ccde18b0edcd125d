#include "core/models/perceptron/mistake_finder.h"

#include "core/geometry/pencil.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace planelab {
namespace {

constexpr int largestCell = 256;

/// Which of `count` equal slices of the bulk of the values each value falls in.
Eigen::ArrayXi slicesOf(const Eigen::Ref<const Vector>& values, int count) {
    const double mean = values.mean();
    const double spread = (values.array() - mean).abs().mean();
    const double width = spread > 0 ? 5 * spread : 1;
    return (((values.array() - mean) / width + 0.5) * count).max(0).min(count - 1).cast<int>();
}

/// The points by class, then in strips of the first feature, snaking along the second: a counting sort.
std::vector<Index> neighbourOrder(const Problem& problem, Index cellSize) {
    const int strips = 1 + static_cast<int>(std::sqrt(problem.size() / (2 * cellSize)));
    const int rungs = 8 * strips;
    const Eigen::ArrayXi strip = slicesOf(problem.x.col(0), strips);
    Eigen::ArrayXi keys = slicesOf(problem.x.col(std::min<Index>(1, problem.dimension() - 1)), rungs);
    std::vector<Index> starts(Index{2} * strips * rungs + 1);
    for (Index i = 0; i < problem.size(); ++i) {
        const int rung = strip[i] % 2 == 0 ? keys[i] : rungs - 1 - keys[i];
        keys[i] = ((problem.positive[i] ? 0 : strips) + strip[i]) * rungs + rung;
        ++starts[keys[i] + 1];
    }
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    std::vector<Index> order(problem.size());
    for (Index i = 0; i < problem.size(); ++i) {
        order[starts[keys[i]]++] = i;
    }
    return order;
}

/// How many points are worth trying one by one before listing M is cheaper.
Index probesFor(const Problem& problem) {
    return 32 + problem.size() / 64;
}

} // namespace

MistakeFinder::MistakeFinder(std::shared_ptr<const Problem> problem, Convention convention)
    : m_problem(std::move(problem)), m_convention(convention),
      m_reach(m_problem->x.cwiseAbs().colwise().maxCoeff()) {
    const Index size = m_problem->size();
    const Index positives = m_problem->positive.count();
    Index cellSize = 32;
    while (cellSize < largestCell && cellSize * cellSize * cellSize < 8 * size) {
        cellSize *= 2;
    }
    m_order = neighbourOrder(*m_problem, cellSize);
    m_sorted = m_problem->x(std::span<const Index>(m_order), Eigen::all);
    m_sorted.bottomRows(size - positives) *= -1;
    for (Index first = 0; first < size; first += m_cells.back().size) {
        const bool positive = first < positives;
        m_cells.push_back(
            {first, std::min(cellSize, (positive ? positives : size) - first), positive ? 1.0 : -1.0});
    }
    m_centres = m_radii = m_sums = Matrix::Zero(m_sorted.cols(), std::ssize(m_cells));
    for (Index k = 0; k < std::ssize(m_cells); ++k) {
        for (Index j = 0; j < m_sorted.cols(); ++j) {
            const auto values = m_sorted.col(j).segment(m_cells[k].first, m_cells[k].size);
            const double low = values.minCoeff();
            m_radii(j, k) = (values.maxCoeff() - low) / 2;
            m_centres(j, k) = low + m_radii(j, k);
            m_sums(j, k) = values.sum();
        }
    }
}

MistakeTally MistakeFinder::tally(const Hyperplane& plane) const {
    return scan(plane, nullptr);
}

std::vector<Index> MistakeFinder::list(const Hyperplane& plane) const {
    std::vector<Index> found;
    scan(plane, &found);
    return found;
}

bool MistakeFinder::misclassifies(const Hyperplane& plane, Index point) const {
    return misclassifies(plane, point, pencil::roundingBound(plane, m_reach));
}

bool MistakeFinder::misclassifies(const Hyperplane& plane, Index point, double bound) const {
    const auto row = m_problem->x.row(point);
    const double score = row.dot(plane.w) + plane.b;
    return isMistake(m_convention, m_problem->positive[point],
                     std::abs(score) > bound ? score : pencil::score(plane, row));
}

Index MistakeFinder::firstFrom(const Hyperplane& plane, Index point) const {
    const Index size = m_problem->size();
    const double bound = pencil::roundingBound(plane, m_reach);
    for (Index next = point; next < std::min(size, point + probesFor(*m_problem)); ++next) {
        if (misclassifies(plane, next, bound)) {
            return next;
        }
    }
    return std::ranges::min(list(plane), {},
                            [&](Index other) { return other < point ? other + size : other; });
}

Index MistakeFinder::draw(const Hyperplane& plane, Random& random) const {
    // Drawing from all the points, rather than from M, keeps a run much the same while a point is dragged.
    const double bound = pencil::roundingBound(plane, m_reach);
    for (Index left = probesFor(*m_problem); left > 0; --left) {
        if (const Index point = random.below(m_problem->size()); misclassifies(plane, point, bound)) {
            return point;
        }
    }
    std::vector<Index> mistakes = list(plane);
    const auto drawn = mistakes.begin() + random.below(std::ssize(mistakes));
    std::ranges::nth_element(mistakes, drawn);
    return *drawn;
}

MistakeTally MistakeFinder::scan(const Hyperplane& plane, std::vector<Index>* found) const {
    const double bound = 4 * pencil::roundingBound(plane, m_reach);
    MistakeTally total;
    for (Index k = 0; k < std::ssize(m_cells); ++k) {
        const Cell& cell = m_cells[k];
        double margin = cell.sign * plane.b;
        double doubt = bound;
        double margins = margin * static_cast<double>(cell.size);
        for (Index j = 0; j < plane.w.size(); ++j) {
            margin += plane.w[j] * m_centres(j, k);
            doubt += std::abs(plane.w[j]) * m_radii(j, k);
            margins += plane.w[j] * m_sums(j, k);
        }
        if (margin > doubt) {
            continue;
        }
        const bool allWrong = margin < -doubt && found == nullptr;
        const MistakeTally part =
            allWrong ? MistakeTally{cell.size, -margins} : open(cell, plane, bound, found);
        total.count += part.count;
        total.loss += part.loss;
    }
    return total;
}

MistakeTally MistakeFinder::open(const Cell& cell, const Hyperplane& plane, double bound,
                                 std::vector<Index>* found) const {
    const auto values = [&](Index j) { return m_sorted.col(j).segment(cell.first, cell.size).array(); };
    Eigen::Array<double, Eigen::Dynamic, 1, 0, largestCell> margins =
        values(0) * plane.w[0] + cell.sign * plane.b;
    for (Index j = 1; j < plane.w.size(); ++j) {
        margins += values(j) * plane.w[j];
    }
    if (found == nullptr && margins.abs().minCoeff() > bound) {
        return {(margins < 0).count(), -margins.min(0).sum()};
    }
    MistakeTally tally;
    // Ties are common only on a grid, where neighbours are often the same point.
    Index tied = -1;
    double tiedScore = 0;
    const auto exactScore = [&](Index place) {
        if (tied < 0 || m_sorted.row(place) != m_sorted.row(tied)) {
            tied = place;
            tiedScore = pencil::score(plane, m_problem->x.row(m_order[place]));
        }
        return tiedScore;
    };
    for (Index i = 0; i < cell.size; ++i) {
        const Index point = m_order[cell.first + i];
        const double score =
            std::abs(margins[i]) > bound ? cell.sign * margins[i] : exactScore(cell.first + i);
        if (isMistake(m_convention, cell.sign > 0, score)) {
            ++tally.count;
            tally.loss += std::abs(score);
            if (found != nullptr) {
                found->push_back(point);
            }
        }
    }
    return tally;
}

} // namespace planelab
