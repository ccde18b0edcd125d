// Times each job through the real window. Names are job/model/shape/points; QT_SCALE_FACTOR sets the pixel
// ratio.
#include "core/allocator.h"
#include "core/models/registry.h"
#include "tests/benchmarks/window/latency.h"
#include "tests/support/memory.h"
#include "tests/support/shapes.h"
#include "ui/document/edits.h"
#include "ui/panels/inspector.h"

#include <QMouseEvent>
#include <QStandardPaths>

#include <ctime>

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

/// As between one key press and the next: the window finishes its work, the recovery copy included.
void rest(WindowDriver& user) {
    std::ignore = QTest::qWaitFor([&] { return user.window().filing().settled(); }, 60'000);
    user.settle();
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
    timeToPaint(state, user, [&](int) {
        user.scene().view.playhead.step == 0 ? pressKey(user, Qt::Key_End)
                                             : pressKey(user, Qt::Key_Left, Qt::ShiftModifier);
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
        [&] { rest(user); });
}

void switchModel(benchmark::State& state, WindowDriver& user) {
    const auto number = std::ranges::find(models(), user.scene().model, &Model::id) - models().begin();
    const auto leave = [&] {
        user.trigger(user.scene().model == "ls-twin" ? "model-twin" : "model-ls-twin");
        rest(user);
    };
    leave();
    timeToPaint(
        state, user,
        [&](int) { pressKey(user, static_cast<Qt::Key>(Qt::Key_1 + number), Qt::ControlModifier); }, leave);
}

/// An iteration is a minute's worth: 120 steps at the default speed, and six drags, half of them undone.
void lecture(benchmark::State& state, WindowDriver& user) {
    user.key(Qt::Key_V);
    for (int minute = 1; [[maybe_unused]] auto iteration : state) {
        forgetPeakMemory();
        for (int press = 0; press < 120; ++press) {
            pressKey(user, user.workspace().player().atEnd() ? Qt::Key_Home : Qt::Key_Right);
            QTest::qWait(3);
        }
        for (Index row = 0; row < 6; ++row) {
            const Point2 from = positionOf(user.scene(), row);
            user.drag(from, from + Point2(std::cos(minute), std::sin(minute)) / 2);
            if (row % 2 == 0) {
                user.key(Qt::Key_Z, Qt::ControlModifier);
            }
        }
        state.counters[minute++ <= 5 ? "early_MB" : "late_MB"] = peakMegabytes().value_or(0);
        state.SetIterationTime(60);
    }
}

void idle(benchmark::State& state, WindowDriver& /*user*/) {
    for ([[maybe_unused]] auto iteration : state) {
        QEventLoop loop;
        QTimer::singleShot(2000, &loop, &QEventLoop::quit);
        const std::clock_t start = std::clock();
        loop.exec();
        state.SetIterationTime(static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    }
}

benchmark::internal::Benchmark* addBenchmark(const std::string& name, Job job, Index size,
                                             const std::function<Scene()>& makeScene) {
    const auto run = [job, makeScene](benchmark::State& state) {
        WindowDriver user(makeScene(), benchmarkWindowSize);
        job(state, user);
        user.workspace().document().history().setClean();
    };
    return benchmark::RegisterBenchmark((name + '/' + std::to_string(size)).c_str(), run)
        ->UseManualTime()
        ->Unit(benchmark::kMillisecond)
        ->Iterations(size == 10'000    ? 60
                     : size <= 100'000 ? 21
                                       : 4);
}

/// A drag with the plain shape, seen through `view`: at the sizes where the goals are set.
void addViewBenchmarks(const Model& model, const std::string& name, const View& view) {
    const std::string id(model.id());
    const auto add = [&](const std::string& job, Index size, const Parameters& parameters) {
        return addBenchmark(job + '/' + id + '/' + name, drag, size, [=] {
            Scene scene = shapedScene(id, shapes().front(), size);
            scene.parameters[id] = parameters;
            scene.view = view;
            return scene;
        });
    };
    add("view", 10'000, {});
    add("view", 1'000'000, {});
    if (findParameter(model.parameters(), "kernel") != nullptr) {
        add("view-rbf", 100'000, {{"kernel", "rbf"}})->Iterations(1);
    }
}

/// Each tab, each choice under "Show", and each stage of a derivation.
void addViewBenchmarks(const Model& model) {
    for (const PanelSpec& panel : panelsOf({.model = std::string(model.id())})) {
        addViewBenchmarks(model, panel.id, {.panel = panel.id});
    }
    for (const ParameterSpec& option : presenterFor(model.id()).displayOptions()) {
        const auto add = [&](const ParameterValue& value, const std::string& panel) {
            View view{.panel = panel};
            view.display[std::string(model.id())].set(option.key, value);
            if (value != option.defaultValue) {
                addViewBenchmarks(model, std::string(option.key) + '=' + formatParameter(value), view);
            }
        };
        for (const Choice& choice : option.choices) {
            add(std::string(choice.id), {});
        }
        for (int stage = 1; option.kind == ParameterKind::Integer && stage <= option.allowed.high; ++stage) {
            add(static_cast<double>(stage), "derivation");
        }
    }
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
        addViewBenchmarks(*model);
    }
    addBenchmark("idle/perceptron/blobs", idle, 40, welcomeScene)->Iterations(2);
    addBenchmark("hour/perceptron/overlapping", lecture, 200, [&plain] {
        return shapedScene("perceptron", plain, 200);
    })->Iterations(60);
    addBenchmark("drag-beside-stock/twin/overlapping", dragBesideStockPlot, 100'000,
                 [&plain] { return shapedScene("twin", plain, 100'000); });
    for (const std::string id : {"twin", "svm", "ls-twin"}) {
        for (const std::string kernel : {"rbf", "poly"}) {
            for (const Index size : {300, 3000, 20'000, 100'000}) {
                addBenchmark(
                    std::string("drag-").append(kernel).append("/").append(id).append("/overlapping"), drag,
                    size,
                    [id, kernel, &plain, size] {
                        Scene scene = shapedScene(id, plain, size);
                        setParameter(scene, id, "kernel", kernel);
                        return scene;
                    })
                    ->Iterations(std::clamp<Index>(60'000 / size, 1, 60));
            }
        }
    }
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
    planelab::keepFreedMemory();
    benchmark::Initialize(&argc, argv);
    QStandardPaths::setTestModeEnabled(true);
    const planelab::testing::StallWatchingApplication application(argc, argv);
    QApplication::setOrganizationName("PlanelabBenchmarks");
    planelab::testing::addBenchmarks();
    benchmark::RunSpecifiedBenchmarks();
    return 0;
}
