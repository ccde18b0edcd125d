#pragma once

#include "ui/tools/plane_view.h"
#include "ui/window/main_window.h"

#include <QTest>

namespace planelab::testing {

/// A preset at its default size, unless one is given, under a model with its default settings.
Scene presetScene(const std::string& preset, const std::string& model, Index size = 0);

/// The textbook's three points, with its notation, its zero start and its order of updates.
Scene textbookScene();

/// A real window, worked with real mouse and key events. Each action waits until the window has settled.
class WindowDriver {
public:
    explicit WindowDriver(Scene scene = welcomeScene(), QSize size = {1280, 720});

    MainWindow& window() { return m_window; }
    Workspace& workspace() { return m_window.workspace(); }
    const Scene& scene() { return workspace().scene(); }
    const Frame& frame(Side side = Side::Main) { return *workspace().session().frame(side); }
    PlaneView& plane(Side side = Side::Main);

    /// The visible widget with this object name. The test aborts if there is none.
    template <typename Widget = QWidget>
    Widget& find(const QString& name) {
        for (Widget* widget : m_window.findChildren<Widget*>(name)) {
            if (widget->isVisible()) {
                return *widget;
            }
        }
        qFatal("No visible widget is named %s", qPrintable(name));
    }

    void settle();

    // Places are in the data's units.
    QPoint pixelOf(const Point2& place, Side side = Side::Main);
    void click(const Point2& place, Qt::MouseButton button = Qt::LeftButton,
               Qt::KeyboardModifiers modifiers = {});
    void hover(const Point2& place);
    void drag(const Point2& from, const Point2& to, Qt::MouseButton button = Qt::LeftButton,
              Side side = Side::Main);

    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {});

    /// Clicks a button or a check box.
    void press(const QString& name);

    /// Replaces a field's text and presses Enter.
    void type(const QString& name, const QString& text);

    /// Picks an entry of a combo box with the arrow keys.
    void choose(const QString& name, int index);

    /// Chooses a menu entry that has no key.
    void trigger(const QString& actionId);

    /// The sentences and the formulas' source in the visible explanations, joined.
    QString explanationText();

    /// The marks of one kind on the plane.
    template <typename Kind>
    std::vector<Kind> marks(Side side = Side::Main) {
        std::vector<Kind> found;
        for (const Mark& mark : plane(side).picture().drawing.marks) {
            if (const auto* kind = std::get_if<Kind>(&mark)) {
                found.push_back(*kind);
            }
        }
        return found;
    }

private:
    MainWindow m_window;
};

} // namespace planelab::testing
