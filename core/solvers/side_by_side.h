#pragma once

#include "core/linear_algebra.h"

#include <future>

namespace planelab {

/// Whether work on a matrix is enough to repay starting a thread.
inline bool worthTwoThreads(const Matrix& matrix) {
    return matrix.size() > 100'000 || matrix.size() * matrix.cols() > 1'000'000;
}

/// Calls work(0) and work(1): side by side, if the matrix that they work on is worth it.
template <typename Work>
void sideBySide(const Matrix& matrix, const Work& work) {
    if (!worthTwoThreads(matrix)) {
        work(0);
        work(1);
        return;
    }
    std::future<void> second = std::async(std::launch::async, [&] { work(1); });
    work(0);
    second.get();
}

} // namespace planelab
