// Times opening, saving and exporting through the real window. Names are job/twin/overlapping/points.
#include "tests/benchmarks/window/latency.h"
#include "tests/support/shapes.h"
#include "tests/ui/filing/filing_driver.h"

#include <QProgressDialog>
#include <QTemporaryDir>

namespace planelab::testing {
namespace {

using FileJob = void (*)(FilingDriver&, const QString& path);

void openScene(FilingDriver& user, const QString& path) {
    user.filing().opener().open(path);
}

void saveScene(FilingDriver& user, const QString& /*path*/) {
    user.key(Qt::Key_S, Qt::ControlModifier);
}

void copyFigure(FilingDriver& user, const QString& /*path*/) {
    user.trigger("copy-figure");
}

/// Each job is timed until the window is at rest again.
void timeFileJob(benchmark::State& state, FileJob job, Index size) {
    const QTemporaryDir folder;
    const QString path =
        putFile(folder.filePath("scene.planelab"), sceneToBytes(presetScene("overlap", "twin", size)));
    FilingDriver user(welcomeScene(), benchmarkWindowSize);
    const auto finish = [&](FileJob begun) {
        begun(user, path);
        do {
            user.settle();
        } while (!user.filing().settled() || user.window().findChild<QProgressDialog*>() != nullptr);
    };
    finish(openScene);
    StallWatchingApplication::takeLongestStall();
    for ([[maybe_unused]] auto iteration : state) {
        finish(job);
    }
    state.counters["stall_ms"] = 1000 * StallWatchingApplication::takeLongestStall();
}

[[maybe_unused]] const bool filingBenchmarksRegistered = [] {
    for (const auto& [name, job] :
         {std::pair{"open", &openScene}, {"save", saveScene}, {"export", copyFigure}}) {
        for (const Index size : shapes().front().sizes()) {
            benchmark::RegisterBenchmark((name + ("/twin/overlapping/" + std::to_string(size))).c_str(),
                                         timeFileJob, job, size)
                ->UseRealTime()
                ->Unit(benchmark::kMillisecond)
                ->Iterations(3);
        }
    }
    return true;
}();

} // namespace
} // namespace planelab::testing
