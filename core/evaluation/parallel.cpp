#include "core/evaluation/parallel.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>

namespace planelab {

Result<void> runInParallel(Index count, const std::stop_token& stop,
                           const std::function<Result<void>(Index)>& job) {
    std::vector<Result<void>> outcomes(count);
    std::atomic<Index> next = 0;
    const auto serve = [&] {
        for (Index index = next++; index < count && !stop.stop_requested(); index = next++) {
            outcomes[index] = job(index);
            if (!outcomes[index]) {
                next = count;
            }
        }
    };
    std::vector<std::future<void>> others;
    for (Index core = 1; core < std::min<Index>(count, std::thread::hardware_concurrency()); ++core) {
        others.push_back(std::async(std::launch::async, serve));
    }
    serve();
    for (std::future<void>& other : others) {
        other.get();
    }
    if (stop.stop_requested()) {
        return cancelled();
    }
    const auto failed = std::ranges::find_if(outcomes, [](const Result<void>& outcome) { return !outcome; });
    return failed == outcomes.end() ? Result<void>() : *failed;
}

} // namespace planelab
