#include "core/data/problem.h"

#include <algorithm>
#include <cmath>

namespace planelab {
namespace {

std::vector<Index> usableRows(const Dataset& data, const Task& task) {
    Mask complete = Mask::Constant(data.size(), true);
    for (const Index feature : task.features) {
        // The sum is a vectorised test for the usual case, in which nothing is missing.
        if (!std::isfinite(data.values.col(feature).sum())) {
            complete = complete && data.values.col(feature).array().isFinite();
        }
    }
    std::vector<Index> rows;
    rows.reserve(data.size());
    for (Index row = 0; row < data.size(); ++row) {
        if (complete[row] && task.involves(data.classes[row])) {
            rows.push_back(row);
        }
    }
    return rows;
}

/// In each class, the share of `rows` whose ids draw the lowest lots. One point always stays for training.
std::vector<Index> heldOutRows(const Dataset& data, const std::vector<Index>& rows, double share, Seed seed) {
    std::vector<std::vector<std::pair<std::uint64_t, Index>>> lots(data.classNames.size());
    for (const Index row : rows) {
        lots[data.classes[row]].emplace_back(Random((std::uint64_t{seed} << 32U) | data.ids[row]).next(),
                                             row);
    }
    std::vector<Index> heldOut;
    for (auto& members : lots) {
        if (members.empty()) {
            continue;
        }
        const Index count = std::min<Index>(std::lround(share * static_cast<double>(members.size())),
                                            std::ssize(members) - 1);
        std::ranges::nth_element(members, members.begin() + count);
        for (Index i = 0; i < count; ++i) {
            heldOut.push_back(members[i].second);
        }
    }
    std::ranges::sort(heldOut);
    return heldOut;
}

Problem problemOf(const Dataset& data, const Task& task, std::vector<Index> rows) {
    Problem problem{.x = data.values(std::span<const Index>(rows), task.features),
                    .positive = Mask(std::ssize(rows)),
                    .rows = std::move(rows)};
    for (Index i = 0; i < problem.size(); ++i) {
        problem.positive[i] = data.classes[problem.rows[i]] == task.positive;
    }
    return problem;
}

} // namespace

Problem Problem::subset(std::span<const Index> points) const {
    Problem part{.x = x(points, Eigen::all), .positive = positive(points)};
    part.rows.reserve(points.size());
    for (const Index point : points) {
        part.rows.push_back(rows[point]);
    }
    return part;
}

Split splitDataset(const Dataset& data, const Task& task, Seed seed) {
    std::vector<Index> training = usableRows(data, task);
    std::vector<Index> heldOut;
    if (task.heldOutShare > 0) {
        heldOut = heldOutRows(data, training, task.heldOutShare, seed);
        std::vector<Index> kept;
        std::ranges::set_difference(training, heldOut, std::back_inserter(kept));
        training = std::move(kept);
    }
    return {problemOf(data, task, std::move(training)), problemOf(data, task, std::move(heldOut))};
}

} // namespace planelab
