#pragma once

#include "tests/ui/support/window_driver.h"

#include <QApplication>
#include <benchmark/benchmark.h>

namespace planelab::testing {

inline constexpr QSize benchmarkWindowSize(1400, 900);

/// Notes the longest time that the GUI thread spends on any one event.
class StallWatchingApplication : public QApplication {
public:
    using QApplication::QApplication;

    bool notify(QObject* receiver, QEvent* event) override;

    /// In seconds, since the last call.
    static double takeLongestStall() {
        return std::exchange(static_cast<StallWatchingApplication*>(instance())->m_longest, 0);
    }

private:
    double m_longest = 0;
};

/// Times `act(iteration)` from its first event until the window has painted the result of it.
/// Reports the median, the 95th percentile and the longest stall, and returns the median in seconds.
/// `between` runs untimed after each iteration.
double timeToPaint(benchmark::State& state, WindowDriver& user, const std::function<void(int)>& act,
                   const std::function<void()>& between = {});

/// The time that QCustomPlot takes to replot these points with its own scatter graphs, in seconds.
double stockReplotSeconds(const Dataset& data, QSize size);

} // namespace planelab::testing
