#pragma once

#include "ui/filing/foreground.h"
#include "ui/filing/recovery_slot.h"
#include "ui/lessons/lesson_run.h"

class QWidget;

namespace planelab {

/// An unsaved lesson whose window ended without a word. No other window can claim it meanwhile.
struct LessonDraft {
    Lesson lesson;
    std::shared_ptr<RecoverySlot> slot;
};

/// The newest, if there is any.
std::optional<LessonDraft> claimLessonDraft();

/// Opens, saves and closes one window's lesson, and sees to it that unsaved slides are never lost:
/// it asks before they would be, and keeps a draft that outlives a crash.
class LessonFiles : public QObject, public Foreground {
    Q_OBJECT

public:
    LessonFiles(QWidget& window, LessonRun& run);
    ~LessonFiles() override;

    void open(const QString& path);
    void chooseAndOpen();

    /// A lesson of one slide, which is not saved yet. `then` runs only if it was opened.
    void create(const Slide& first, const std::function<void()>& then);

    /// `then` runs only if the lesson was written.
    void save(const std::function<void()>& then = {});
    void saveAs(const std::function<void()>& then = {});
    void exportHandout();
    void close();

    void recover(LessonDraft draft);

    Workspace* workspaceInFront() override { return m_run.isOpen() ? &m_run.workspace() : nullptr; }
    bool takeFile(const QString& path) override;
    void saveFile(bool alwaysAsk) override { alwaysAsk ? saveAs() : save(); }

    void warn(const QString& text);

    /// While a lesson is being read, or its draft is behind it.
    bool busy() const {
        return m_reader.busy() || m_draftClock.isActive() || (m_draftWriter && m_draftWriter->busy());
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Runs `then` at once, or after unsaved slides have been saved or given up.
    void whenSafe(const std::function<void()>& then);
    void write(const QString& path, const std::function<void()>& then);
    QString suggestedStem() const;
    void keepDraft();
    void dropDraft();

    QWidget& m_window;
    LessonRun& m_run;
    std::shared_ptr<RecoverySlot> m_draft;
    bool m_warnedOfDraft = false;
    QTimer m_draftClock;
    LatestWorker m_reader;
    std::unique_ptr<LatestWorker> m_draftWriter;
};

} // namespace planelab
