// Times each job through the real window. Names are job/model/shape/points; QT_SCALE_FACTOR sets the pixel
// ratio.
#include "core/models/registry.h"
#include "tests/benchmarks/window/latency.h"
#include "tests/support/shapes.h"
#include "ui/document/edits.h"
#include "ui/panels/inspector.h"

#include <QMouseEvent>
#include <QStandardPaths>

namespace planelab::testing {
namespace {

using Job = void (*)(benchmark::State&, WindowDriver&);

Scene shapedScene(std::string_view model, const Shape& shape, Index size) {
    const auto problem = shapedProblem(shape, size);
    std::vector<ClassIndex> classes(size);
    std::ranges::transform(problem->positive, classes.begin(),
                           [](bool positive) { return positive ? 0 : 1; });
    return withDataset({.model = std::string(model)},
                       std::make_shared<const Dataset>(makeDataset(problem->x, classes)));
}

void pressKey(WindowDriver& user, Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
    // Unlike a window's, a widget's key events are sent without running the event loop.
    QTest::keyClick(&user.plane(), key, modifiers);
}

double timeDrag(benchmark::State& state, WindowDriver& user) {
    const QPoint start = user.pixelOf(positionOf(user.scene(), 0));
    QTest::mousePress(&user.plane(), Qt::LeftButton, {}, start);
    const double median = timeToPaint(state, user, [&](int move) {
        const QPointF place = start + QPointF(std::cos(0.15 * move), std::sin(0.15 * move)) * 80;
        QMouseEvent event(QEvent::MouseMove, place, user.plane().mapToGlobal(place), Qt::NoButton,
                          Qt::LeftButton, {});
        QApplication::sendEvent(&user.plane(), &event);
    });
    QTest::mouseRelease(&user.plane(), Qt::LeftButton, {}, start);
    return median;
}

void drag(benchmark::State& state, WindowDriver& user) {
    timeDrag(state, user);
}

void dragBesideStockPlot(benchmark::State& state, WindowDriver& user) {
    const double ours = timeDrag(state, user);
    const double stock = stockReplotSeconds(*user.scene().data, benchmarkWindowSize);
    state.counters["stock_ms"] = 1000 * stock;
    state.counters["times_faster"] = stock / ours;
}

void step(benchmark::State& state, WindowDriver& user) {
    if (user.workspace().session().steps() == 0) {
        return state.SkipWithError("The run has no steps");
    }
    user.key(Qt::Key_Home);
    Player& player = user.workspace().player();
    timeToPaint(state, user, [&](int) { pressKey(user, player.atEnd() ? Qt::Key_Home : Qt::Key_Right); });
}

void scrub(benchmark::State& state, WindowDriver& user) {
    if (user.workspace().session().steps() == 0) {
        return state.SkipWithError("The run has no steps");
    }
    Player& player = user.workspace().player();
    timeToPaint(state, user, [&](int) {
        player.atStart() ? pressKey(user, Qt::Key_End) : pressKey(user, Qt::Key_Left, Qt::ShiftModifier);
    });
}

void zoom(benchmark::State& state, WindowDriver& user) {
    timeToPaint(state, user, [&](int turn) { pressKey(user, turn % 10 < 5 ? Qt::Key_Plus : Qt::Key_Minus); });
}

void undo(benchmark::State& state, WindowDriver& user) {
    user.click(user.scene().view.box->centre(), Qt::RightButton);
    timeToPaint(
        state, user,
        [&](int turn) { pressKey(user, turn % 2 == 0 ? Qt::Key_Z : Qt::Key_Y, Qt::ControlModifier); },
        [&] { user.settle(); });
}

void switchModel(benchmark::State& state, WindowDriver& user) {
    const auto number = std::ranges::find(models(), user.scene().model, &Model::id) - models().begin();
    const auto leave = [&] {
        user.trigger(user.scene().model == "ls-twin" ? "model-twin" : "model-ls-twin");
    };
    leave();
    timeToPaint(
        state, user,
        [&](int) { pressKey(user, static_cast<Qt::Key>(Qt::Key_1 + number), Qt::ControlModifier); }, leave);
}

void addBenchmark(const std::string& name, Job job, Index size, const std::function<Scene()>& makeScene) {
    const auto run = [job, makeScene](benchmark::State& state) {
        WindowDriver user(makeScene(), benchmarkWindowSize);
        job(state, user);
        user.workspace().document().history().setClean();
    };
    benchmark::RegisterBenchmark((name + '/' + std::to_string(size)).c_str(), run)
        ->UseManualTime()
        ->Unit(benchmark::kMillisecond)
        ->Iterations(size <= 10'000    ? 100
                     : size <= 100'000 ? 60
                                       : 8);
}

void addBenchmarks() {
    const std::map<std::string, Job> jobs{{"drag", drag}, {"step", step}, {"scrub", scrub},
                                          {"zoom", zoom}, {"undo", undo}, {"switch", switchModel}};
    const Shape& plain = shapes().front();
    for (const Model* model : models()) {
        const std::string id(model->id());
        for (const auto& [name, job] : jobs) {
            for (const Shape& shape : shapes()) {
                for (const Index size : shape.sizes()) {
                    addBenchmark(std::string(name).append("/").append(id).append("/").append(shape.id), job,
                                 size, [id, &shape, size] { return shapedScene(id, shape, size); });
                }
            }
        }
        for (const PanelSpec& panel : panelsOf({.model = id})) {
            addBenchmark("drag-with-tab/" + id + '/' + panel.id, drag, 10'000, [id, &plain, tab = panel.id] {
                Scene scene = shapedScene(id, plain, 10'000);
                scene.view.panel = tab;
                return scene;
            });
        }
    }
    addBenchmark("drag-beside-stock/twin/overlapping", dragBesideStockPlot, 100'000,
                 [&plain] { return shapedScene("twin", plain, 100'000); });
    addBenchmark("drag-rbf/twin/overlapping", drag, 300, [&plain] {
        Scene scene = shapedScene("twin", plain, 300);
        setParameter(scene, "twin", "kernel", std::string("rbf"));
        return scene;
    });
    addBenchmark("animate/network-2-8-8-1/spiral", step, 500, [] {
        Scene scene = presetScene("spiral", "network", 500);
        setParameter(scene, "network", "hidden", std::vector{8.0, 8.0});
        scene.view.panel = "network";
        return scene;
    });
}

} // namespace
} // namespace planelab::testing

int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    QStandardPaths::setTestModeEnabled(true);
    const planelab::testing::StallWatchingApplication application(argc, argv);
    QApplication::setOrganizationName("PlanelabBenchmarks");
    planelab::testing::addBenchmarks();
    benchmark::RunSpecifiedBenchmarks();
    return 0;
}
