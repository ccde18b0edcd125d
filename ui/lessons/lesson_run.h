#pragma once

#include "ui/lessons/lesson.h"
#include "ui/window/workspace.h"

#include <deque>

namespace planelab {

/// A lesson as it is being shown or written. It has a workspace of its own, so that nothing done in it
/// touches the user's scene, its undo history or its file.
class LessonRun : public QObject {
    Q_OBJECT

public:
    LessonRun();

    Workspace& workspace() { return m_workspace; }

    /// `path` is where saving writes it; empty to ask.
    void open(Lesson lesson, const QString& path = {}, std::size_t first = 0);
    void close();
    bool isOpen() const { return m_open; }

    // These keep their last values after close().
    const Lesson& lesson() const { return m_lesson; }
    std::size_t index() const { return m_index; }
    const Slide& slide() const { return m_lesson.slides[m_index]; }
    const QString& path() const { return m_path; }

    void goTo(std::size_t index);

    /// Page Down: through the slide's stages and steps, then to its answer, and then to the next slide.
    void forward();

    /// Page Up: the same way backwards.
    void back();

    bool answerShown() const { return m_answerShown; }
    void showAnswer(bool shown);

    /// Whether the scene has been edited since the slide was shown. Such a detour is kept until restore().
    bool detoured() const;
    void restore();

    /// Changes the words or the settings of the present slide, and the lesson's title.
    void rewrite(const std::function<void(Slide&, Prose& title)>& change);

    /// The live scene as a new slide after the present one. False if the lesson would be too large.
    bool addSlide(const SideViews& views);

    /// Makes the live scene the present slide's own. False if the lesson would be too large.
    bool keepScene(const SideViews& views);
    void removeSlide();

    /// Changes places with a neighbour.
    void moveSlide(std::size_t to);

    /// Puts back the slide that was last removed, or last given another scene, after the present one.
    bool bringBackSlide();
    bool canBringBackSlide() const { return !m_discarded.empty(); }

    /// While this is on, edits to a slide's scene are no mere detour: they are saved with the lesson.
    void setWriting(bool writing);

    /// The lesson with those edits in it.
    Lesson written() const;

    bool unsaved() const { return m_open && m_unsaved; }
    void markUnsaved();
    void markSaved(const QString& path);

signals:
    void openedOrClosed();

    /// A slide has been put on the screen afresh.
    void slideShown();

    /// The lesson's content, or whether it is saved.
    void rewritten();

    /// Anything above, or the answer's showing.
    void changed();

private:
    enum class Entry { Start, End };

    struct Detour {
        std::optional<Scene> scene;
        bool written = false;
    };

    void show(std::size_t index, Entry entry);
    void rememberDetour();
    void takeInWrittenEdits();
    void runWaitingMoves();
    void moveForward();
    void moveBack();
    bool hasRoomFor(const Slide& added) const;
    void insert(Slide added);

    Workspace m_workspace;
    Lesson m_lesson{.slides = {Slide{}}};
    QString m_path;
    std::size_t m_index = 0;
    bool m_open = false;
    bool m_unsaved = false;
    bool m_answerShown = false;
    bool m_writing = false;
    std::vector<Detour> m_detours; ///< One a slide.
    std::vector<Slide> m_discarded;
    std::deque<void (LessonRun::*)()> m_waitingMoves;
};

} // namespace planelab
