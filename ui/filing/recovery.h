#pragma once

#include "ui/document/scene.h"
#include "ui/files/file_error.h"
#include "ui/playback/latest_worker.h"

#include <QElapsedTimer>
#include <QTimer>

namespace planelab {

/// Where a window's scene came from.
struct Origin {
    QString name;      ///< For the title. Empty for a scene that has none yet.
    QString scenePath; ///< Where Save writes. Empty if it has to ask, as for a table.

    static Origin ofScene(const QString& path);
    static Origin ofTable(const QString& path);
};

struct UnsavedWork {
    Scene scene;
    Origin origin;
};

class RecoverySlot;

/// What a window that crashed or was killed left behind. No other process can claim it meanwhile.
struct Orphan {
    FileResult<UnsavedWork> work;
    QString path; ///< Where the file is. One that cannot be read is set aside, and is not offered again.
    std::shared_ptr<RecoverySlot> slot;
};

/// The newest first.
std::vector<Orphan> claimOrphans();

/// Keeps a copy of a window's unsaved work on disk, written off the GUI thread.
class Recovery : public QObject {
    Q_OBJECT

public:
    enum class Urgency {
        Edit,    ///< At once, unless a copy has only just been written.
        Passing, ///< A drag under way, or a change of view: now and then.
    };

    Recovery();

    /// Completes what is pending.
    ~Recovery() override;

    /// Goes on in an orphan's files, so that its work is never off the disk.
    void adopt(std::shared_ptr<RecoverySlot> slot) { m_slot = std::move(slot); }

    /// Without work, removes the copy.
    void keep(std::optional<UnsavedWork> work, Urgency urgency = Urgency::Edit);

    /// Whether the disk has all that was asked for.
    bool settled() const { return !m_pending && !m_worker->busy(); }

signals:
    /// Once, until a copy succeeds again.
    void failed(const QString& message);

private:
    void schedule();
    void write();

    std::shared_ptr<RecoverySlot> m_slot;
    std::optional<UnsavedWork> m_work;
    std::optional<Urgency> m_pending;
    bool m_failing = false;
    QElapsedTimer m_sinceWrite;
    qint64 m_writeMilliseconds = 0;
    QTimer m_timer;
    std::optional<LatestWorker> m_worker{std::in_place};
};

} // namespace planelab
