#pragma once

#include "ui/lessons/lesson_files.h"
#include "ui/presenting/prediction.h"

class QWidget;

namespace planelab {

/// What one window is being used for: the user's own scene or a lesson, in a window or full screen.
class Lectern : public QObject {
    Q_OBJECT

public:
    Lectern(QWidget& window, Workspace& own);

    LessonRun& lesson() { return m_lesson; }
    LessonFiles& lessonFiles() { return m_lessonFiles; }
    Prediction& prediction() { return m_prediction; }

    /// The workspace on the screen: the lesson's while one is open.
    Workspace& workspace() { return m_lesson.isOpen() ? m_lesson.workspace() : m_own; }

    /// The user's choice, which is remembered. Presenting enlarges it further to suit the screen.
    const Appearance& appearance() const { return m_appearance; }
    void setAppearance(const Appearance& appearance);
    void resetLayout();

    bool presenting() const { return m_presenting; }
    void setPresenting(bool presenting);

    /// Whether the lesson's editor is out. It never shows while presenting.
    bool editing() const { return m_editing && m_lesson.isOpen() && !m_presenting; }
    void setEditing(bool editing);

    const SideViews& views() const { return m_views; }
    void setViews(const SideViews& views);

    /// Page Down and Page Up.
    void forward();
    void back();

signals:
    /// The window must be assembled again.
    void rearranged();

    void viewsChanged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void applyToWorkspaces();

    QWidget& m_window;
    Workspace& m_own;
    LessonRun m_lesson;
    LessonFiles m_lessonFiles;
    Prediction m_prediction;
    Appearance m_appearance;
    SideViews m_views;
    bool m_presenting = false;
    bool m_editing = false;
};

} // namespace planelab
