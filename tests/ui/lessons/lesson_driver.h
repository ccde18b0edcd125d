#pragma once

#include "tests/ui/filing/filing_driver.h"
#include "ui/lessons/lesson_file.h"
#include "ui/presenting/lectern.h"

#include <QLabel>

namespace planelab::testing {

/// A window with the means to work lessons and presenting.
class LessonDriver : public FilingDriver {
public:
    using FilingDriver::FilingDriver;

    Lectern& lectern() { return window().lectern(); }
    LessonRun& run() { return lectern().lesson(); }

    /// For what the window reads off its own thread and then shows.
    void awaitLesson() {
        QVERIFY(QTest::qWaitFor([this] { return !lectern().lessonFiles().busy(); }));
        finish();
    }

    void openLesson(const QString& id) {
        trigger("lesson-" + id);
        awaitLesson();
    }

    bool shows(const QString& name) {
        return std::ranges::any_of(window().findChildren<QWidget*>(name), &QWidget::isVisible);
    }

    /// Empty for a label that is hidden.
    QString textOf(const QString& name) { return shows(name) ? find<QLabel>(name).text() : QString(); }
};

/// Before the first update.
inline Scene textbookStart() {
    Scene scene = textbookScene();
    scene.view.playhead.step = 0;
    return scene;
}

inline Hyperplane lineOf(double w1, double w2, double b) {
    return {Point2(w1, w2), b};
}

} // namespace planelab::testing
