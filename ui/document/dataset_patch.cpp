#include "ui/document/dataset_patch.h"

#include <cmath>

namespace planelab {
namespace {

constexpr Index smallestPatchedSize = 2000;

bool sameRow(const Dataset& first, Index i, const Dataset& second, Index j) {
    for (Index column = 0; column < first.values.cols(); ++column) {
        const double a = first.values(i, column);
        const double b = second.values(j, column);
        if (a != b && !(std::isnan(a) && std::isnan(b))) {
            return false;
        }
    }
    return first.classes[i] == second.classes[j];
}

} // namespace

std::optional<DatasetPatch> DatasetPatch::between(const Dataset& before, const Dataset& after) {
    if (before.values.size() < smallestPatchedSize || before.values.cols() != after.values.cols()) {
        return std::nullopt;
    }
    std::vector<Index> removed;
    std::vector<Index> added;
    for (Index i = 0, j = 0; i < before.size() || j < after.size();) {
        if (j == after.size() || (i < before.size() && before.ids[i] < after.ids[j])) {
            removed.push_back(i++);
        } else if (i == before.size() || after.ids[j] < before.ids[i]) {
            added.push_back(j++);
        } else if (sameRow(before, i++, after, j++)) {
            continue;
        } else {
            removed.push_back(i - 1);
            added.push_back(j - 1);
        }
        if (std::ssize(removed) + std::ssize(added) > before.size() / 2) {
            return std::nullopt;
        }
    }
    DatasetPatch patch;
    patch.m_removed = before.subset(removed);
    patch.m_added = after.subset(added);
    return patch;
}

Dataset DatasetPatch::exchange(const Dataset& data, const Dataset& leaving, const Dataset& entering) {
    Dataset result = entering.subset({});
    const Index size = data.size() - leaving.size() + entering.size();
    result.values.resize(size, data.values.cols());
    result.classes.reserve(size);
    result.ids.reserve(size);
    const auto take = [&result](const Dataset& from, Index row) {
        result.values.row(std::ssize(result.ids)) = from.values.row(row);
        result.classes.push_back(from.classes[row]);
        result.ids.push_back(from.ids[row]);
    };
    for (Index kept = 0, left = 0, entered = 0; kept < data.size() || entered < entering.size();) {
        if (left < leaving.size() && data.ids[kept] == leaving.ids[left]) {
            ++kept;
            ++left;
        } else if (kept == data.size() ||
                   (entered < entering.size() && entering.ids[entered] < data.ids[kept])) {
            take(entering, entered++);
        } else {
            take(data, kept++);
        }
    }
    return result;
}

} // namespace planelab
