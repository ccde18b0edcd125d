// Times whole runs of the program. Names are command/model/shape/points.
#include "core/models/registry.h"
#include "tests/app/program.h"
#include "tests/support/shapes.h"

#include <QTemporaryDir>
#include <benchmark/benchmark.h>

namespace planelab::testing {
namespace {

QByteArray csvOf(const Problem& problem) {
    QByteArray text;
    for (Index i = 0; i < problem.size(); ++i) {
        for (const double value : problem.x.row(i)) {
            text += QByteArray::number(value) + ',';
        }
        text += problem.positive[i] ? "1\n" : "0\n";
    }
    return text;
}

void runCommand(benchmark::State& state, const QString& command, const Model* model, const Shape& shape,
                Index size) {
    const QTemporaryDir folder;
    QStringList arguments{command, putFile(folder.filePath("points.csv"), csvOf(*shapedProblem(shape, size))),
                          "--model", QString::fromUtf8(model->id())};
    arguments << (command == "render" ? QStringList{"-o", folder.filePath("plane.png")}
                                      : QStringList{"--json"});
    for ([[maybe_unused]] auto iteration : state) {
        if (const Finished run = runProgram(arguments); run.status != 0) {
            return state.SkipWithError(qPrintable(run.errors));
        }
    }
}

[[maybe_unused]] const bool commandBenchmarksRegistered = [] {
    for (const QString command : {"train", "render"}) {
        for (const Model* model : models()) {
            for (const Shape& shape : shapes()) {
                for (const Index size : shape.sizes()) {
                    const QString name = QStringList{command, QString::fromUtf8(model->id()),
                                                     QString::fromUtf8(shape.id), QString::number(size)}
                                             .join('/');
                    benchmark::RegisterBenchmark(qPrintable(name), runCommand, command, model, shape, size)
                        ->Unit(benchmark::kMillisecond)
                        ->UseRealTime()
                        ->Iterations(size <= 10'000 ? 5 : 1);
                }
            }
        }
    }
    return true;
}();

} // namespace
} // namespace planelab::testing
