#pragma once

#include "core/linear_algebra.h"

#include <future>

namespace planelab {

/// Calls work(0) and work(1): side by side, if the matrix that they work on is large enough to repay starting
/// a thread.
template <typename Work>
void sideBySide(const Matrix& matrix, const Work& work) {
    if (matrix.size() <= 100'000 && matrix.size() * matrix.cols() <= 1'000'000) {
        work(0);
        work(1);
        return;
    }
    std::future<void> second = std::async(std::launch::async, [&] { work(1); });
    work(0);
    second.get();
}

} // namespace planelab
