#pragma once

#include <fstream>
#include <optional>
#include <string>

namespace planelab::testing {

/// Linux keeps the peak of a process's memory, and lets it start the count again.
inline void forgetPeakMemory() {
    std::ofstream("/proc/self/clear_refs") << "5";
}

inline std::optional<double> peakMegabytes() {
    std::ifstream status("/proc/self/status");
    double kilobytes = 0;
    for (std::string word; status >> word;) {
        if (word == "VmHWM:" && status >> kilobytes) {
            return kilobytes / 1024;
        }
    }
    return std::nullopt;
}

} // namespace planelab::testing
