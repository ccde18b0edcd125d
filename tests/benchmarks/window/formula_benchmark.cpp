#include "tests/ui/formula/samples.h"
#include "ui/formula/explanation_layout.h"

#include <QPainter>
#include <benchmark/benchmark.h>

namespace planelab {
namespace {

/// Typesets a whole panel afresh, and paints it too if the second argument is 1.
void typesetPanel(benchmark::State& state) {
    const Explanation sample = testing::sampleExplanations()[state.range(0)];
    QImage image(330, 600, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    for ([[maybe_unused]] auto iteration : state) {
        const ExplanationLayout layout(sample, {}, 310);
        if (state.range(1) == 1) {
            layout.paint(painter, {10, 10});
        }
    }
}
BENCHMARK(typesetPanel)->ArgsProduct({{0, 1, 2}, {0, 1}})->Unit(benchmark::kMillisecond);

} // namespace
} // namespace planelab
