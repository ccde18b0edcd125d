#include "tests/benchmarks/window/latency.h"

#include <qcustomplot.h>

#include <algorithm>

namespace planelab::testing {
namespace {

double secondsOn(const QElapsedTimer& timer) {
    return 1e-9 * static_cast<double>(timer.nsecsElapsed());
}

double quantile(std::vector<double> values, double share) {
    std::ranges::sort(values);
    return values[static_cast<std::size_t>(share * static_cast<double>(values.size()))];
}

} // namespace

bool StallWatchingApplication::notify(QObject* receiver, QEvent* event) {
    QElapsedTimer timer;
    timer.start();
    const bool handled = QApplication::notify(receiver, event);
    m_longest = std::max(m_longest, secondsOn(timer));
    return handled;
}

double timeToPaint(benchmark::State& state, WindowDriver& user, const std::function<void(int)>& act,
                   const std::function<void()>& between) {

    Workspace& workspace = user.workspace();
    bool shown = false;
    const QObject listener;
    QObject::connect(&workspace, &Workspace::changed, &listener,
                     [&] { shown = workspace.session().current(); });

    StallWatchingApplication::takeLongestStall();
    std::vector<double> times;
    for ([[maybe_unused]] auto iteration : state) {
        shown = false;
        QElapsedTimer timer;
        timer.start();
        act(static_cast<int>(times.size()));
        while (!shown) {
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
        // The views have their pictures now. This paints them and flushes the window.
        QApplication::sendPostedEvents();
        state.SetIterationTime(times.emplace_back(secondsOn(timer)));
        if (between) {
            between();
        }
    }
    state.counters["median_ms"] = 1000 * quantile(times, 0.5);
    state.counters["p95_ms"] = 1000 * quantile(times, 0.95);
    state.counters["stall_ms"] = 1000 * StallWatchingApplication::takeLongestStall();
    return quantile(times, 0.5);
}

double stockReplotSeconds(const Dataset& data, QSize size) {
    QCustomPlot plot;
    plot.resize(size);
    std::array<std::array<QList<double>, 2>, 2> coordinates;
    for (Index row = 0; row < data.size(); ++row) {
        coordinates[data.classes[row]][0] << data.values(row, 0);
        coordinates[data.classes[row]][1] << data.values(row, 1);
    }
    for (const auto& [xs, ys] : coordinates) {
        QCPGraph* graph = plot.addGraph();
        graph->setLineStyle(QCPGraph::lsNone);
        graph->setScatterStyle(QCPScatterStyle(QCPScatterStyle::ssDisc, 4));
        // Adaptive sampling is meant for curves, and would leave most of a scatter out.
        graph->setAdaptiveSampling(false);
        graph->setData(xs, ys);
    }
    plot.rescaleAxes();
    plot.show();
    std::vector<double> times(5);
    for (double& time : times) {
        QElapsedTimer timer;
        timer.start();
        plot.replot(QCustomPlot::rpImmediateRefresh);
        time = secondsOn(timer);
    }
    return quantile(times, 0.5);
}

} // namespace planelab::testing
