#pragma once

#include "core/linear_algebra.h"

#include <future>

namespace planelab {

/// Calls work(0) and work(1): side by side, if the features are many enough to repay starting a thread.
template <typename Work>
void forBothPlanes(const Matrix& features, const Work& work) {
    if (features.size() <= 100'000 && features.size() * features.cols() <= 1'000'000) {
        work(0);
        work(1);
        return;
    }
    std::future<void> second = std::async(std::launch::async, [&] { work(1); });
    work(0);
    second.get();
}

} // namespace planelab
