#include "tests/ui/support/window_driver.h"

#include "ui/document/edits.h"
#include "ui/formula/explanation_view.h"

#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QDeadlineTimer>
#include <QLineEdit>
#include <QThread>

namespace planelab::testing {

Scene presetScene(const std::string& preset, const std::string& model, Index size) {
    return withPreset({.model = model},
                      {preset, {.size = size > 0 ? size : findPreset(preset)->defaultSize}});
}

Scene textbookScene() {
    Scene scene = presetScene("three-points", "perceptron");
    scene.parameters["perceptron"] = {
        {"convention", "signed"}, {"init", "zero"}, {"order", "first"}, {"eta", 1.0}};
    return scene;
}

WindowDriver::WindowDriver(Scene scene, QSize size) : m_window(std::move(scene)) {
    m_window.resize(size);
    m_window.show();
    m_window.activateWindow();
    if (!QTest::qWaitForWindowActive(&m_window)) {
        qFatal("The window did not become active");
    }
    settle();
}

PlaneView& WindowDriver::plane(Side side) {
    return find<PlaneView>(side == Side::Main ? "plane" : "comparedPlane");
}

void WindowDriver::settle() {
    const QDeadlineTimer deadline(120'000);
    // Twice running, since the events of a settled window may set it going again.
    for (int calm = 0; calm < 2; calm = m_window.settled() ? calm + 1 : 0) {
        QThread::usleep(100);
        QApplication::processEvents();
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        if (deadline.hasExpired()) {
            qFatal("The window did not settle");
        }
    }
}

QPoint WindowDriver::pixelOf(const Point2& place, Side side) {
    return plane(side).viewport().toPixel(place).toPoint();
}

void WindowDriver::click(const Point2& place, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    QTest::mouseClick(m_window.windowHandle(), button, modifiers, plane().mapTo(&m_window, pixelOf(place)));
    settle();
}

void WindowDriver::hover(const Point2& place) {
    QTest::mouseMove(m_window.windowHandle(), plane().mapTo(&m_window, pixelOf(place)));
    settle();
}

void WindowDriver::drag(const Point2& from, const Point2& to, Qt::MouseButton button, Side side) {
    const QPoint start = plane(side).mapTo(&m_window, pixelOf(from, side));
    const QPoint end = plane(side).mapTo(&m_window, pixelOf(to, side));
    QTest::mousePress(m_window.windowHandle(), button, {}, start);
    constexpr int moves = 4;
    for (int move = 1; move <= moves; ++move) {
        QTest::mouseMove(m_window.windowHandle(), start + (end - start) * move / moves);
    }
    QTest::mouseRelease(m_window.windowHandle(), button, {}, end);
    settle();
}

void WindowDriver::key(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    QTest::keyClick(m_window.windowHandle(), key, modifiers);
    settle();
}

void WindowDriver::press(const QString& name) {
    QWidget& button = find(name);
    QTest::mouseClick(&button, Qt::LeftButton, {}, {8, button.height() / 2});
    settle();
}

void WindowDriver::type(const QString& name, const QString& text) {
    auto& field = find<QLineEdit>(name);
    field.setFocus();
    field.selectAll();
    QTest::keyClick(&field, Qt::Key_Delete);
    QTest::keyClicks(&field, text);
    QTest::keyClick(&field, Qt::Key_Return);
    settle();
}

void WindowDriver::choose(const QString& name, int index) {
    auto& box = find<QComboBox>(name);
    const int distance = index - box.currentIndex();
    for (int press = 0; press < std::abs(distance); ++press) {
        QTest::keyClick(&box, distance > 0 ? Qt::Key_Down : Qt::Key_Up);
    }
    settle();
}

void WindowDriver::trigger(const QString& actionId) {
    auto* action = m_window.findChild<QAction*>(actionId);
    if (action == nullptr) {
        qFatal("No action is named %s", qPrintable(actionId));
    }
    action->trigger();
    settle();
}

QString WindowDriver::explanationText() {
    QStringList parts;
    for (const ExplanationView* view : m_window.findChildren<ExplanationView*>()) {
        for (const Passage& passage : view->isVisible() ? view->explanation() : Explanation{}) {
            parts << passage.text;
        }
    }
    return parts.join('\n');
}

} // namespace planelab::testing
