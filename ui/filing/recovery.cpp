#include "ui/filing/recovery.h"

#include "ui/files/disk.h"
#include "ui/files/plane_scene.h"
#include "ui/files/scene/scene_file.h"

#include <QDir>
#include <QLockFile>
#include <QStandardPaths>
#include <QUuid>

namespace planelab {
namespace {

QDir recoveryFolder() {
    return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery"};
}

} // namespace

class RecoverySlot {
public:
    explicit RecoverySlot(QString id) : m_id(std::move(id)), m_lock(pathOf("lock")) {
        // A lock is stale once its process is gone, and never by age.
        m_lock.setStaleLockTime(0);
    }

    QString pathOf(const QString& ending) const { return m_folder.filePath(m_id + '.' + ending); }

    bool claim() { return m_lock.isLocked() || (m_folder.mkpath(".") && m_lock.tryLock()); }

    FileResult<void> store(const std::optional<UnsavedWork>& work) {
        if (!work) {
            clear();
            return {};
        }
        if (!claim()) {
            return refuse(translatable("Files", "The folder cannot be written to."));
        }
        // Should only the first of these be written, the old scene must not pass for the new origin's.
        const QByteArray origin = work->origin.name.toUtf8() + '\0' + work->origin.scenePath.toUtf8();
        const bool moved = readFile(pathOf("origin")).value_or("") != origin;
        if (moved) {
            QFile::remove(pathOf("origin"));
        }
        return writeFile(pathOf("planelab"), sceneToBytes(work->scene)).and_then([&] {
            return moved ? writeFile(pathOf("origin"), origin) : FileResult<void>();
        });
    }

    FileResult<UnsavedWork> load() const {
        const QStringList origin =
            QString::fromUtf8(QByteArrayView(readFile(pathOf("origin")).value_or(""))).split(QChar::Null);
        std::vector<Failure> notes;
        return readFile(pathOf("planelab"))
            .and_then([](const QByteArray& bytes) { return sceneFromBytes(bytes); })
            .and_then([&](Scene scene) { return fitToPlane(std::move(scene), notes); })
            .map([&](Scene scene) {
                return UnsavedWork{std::move(scene), {origin.value(0), origin.value(1)}};
            });
    }

    /// Takes along any half-written file that a kill left.
    void clear() {
        if (m_lock.isLocked()) {
            for (const QString& name :
                 QDir(m_folder.path()).entryList({m_id + ".planelab*", m_id + ".origin*"})) {
                m_folder.remove(name);
            }
            m_lock.unlock();
        }
    }

private:
    QDir m_folder = recoveryFolder();
    QString m_id;
    QLockFile m_lock;
};

Origin Origin::ofScene(const QString& path) {
    return {QFileInfo(path).fileName(), QFileInfo(path).absoluteFilePath()};
}

Origin Origin::ofTable(const QString& path) {
    return {QFileInfo(path).fileName(), {}};
}

std::vector<Orphan> claimOrphans() {
    QStringList ids;
    for (const QFileInfo& file :
         recoveryFolder().entryInfoList({"*.planelab*", "*.lock"}, QDir::Files, QDir::Time)) {
        ids << file.baseName();
    }
    ids.removeDuplicates();
    std::vector<Orphan> orphans;
    for (const QString& id : ids) {
        const auto slot = std::make_shared<RecoverySlot>(id);
        if (!slot->claim()) {
            continue;
        }
        if (const QString path = slot->pathOf("planelab"); !QFile::exists(path)) {
            slot->clear();
        } else if (FileResult<UnsavedWork> work = slot->load()) {
            orphans.push_back({std::move(work), path, slot});
        } else {
            const bool setAside = QFile::rename(path, slot->pathOf("unreadable"));
            orphans.push_back({std::move(work), setAside ? slot->pathOf("unreadable") : path});
        }
    }
    return orphans;
}

Recovery::Recovery() : m_slot(std::make_shared<RecoverySlot>(QUuid::createUuid().toString(QUuid::Id128))) {
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &Recovery::write);
}

Recovery::~Recovery() {
    const bool unfinished = !settled();
    m_worker.reset();
    if (unfinished) {
        std::ignore = m_slot->store(m_work);
    }
}

void Recovery::keep(std::optional<UnsavedWork> work, Urgency urgency) {
    if (work || m_work) {
        m_work = std::move(work);
        m_pending = std::min(m_pending.value_or(urgency), urgency);
        schedule();
    }
}

void Recovery::schedule() {
    if (!m_pending || m_worker->busy()) {
        return;
    }
    // The pause grows with the cost of a copy, so that a large scene never keeps a core or the disk busy.
    const qint64 pause = *m_pending == Urgency::Edit ? std::max<qint64>(50, m_writeMilliseconds)
                                                     : std::max<qint64>(500, 30 * m_writeMilliseconds);
    const qint64 rested = m_sinceWrite.isValid() ? m_sinceWrite.elapsed() : pause;
    // The edit is painted first.
    constexpr qint64 frame = 20;
    const auto delay = static_cast<int>(std::max(frame, pause - rested));
    if (!m_timer.isActive() || delay < m_timer.remainingTime()) {
        m_timer.start(delay);
    }
}

void Recovery::write() {
    m_pending.reset();
    m_sinceWrite.start();
    m_worker->submit(
        [slot = m_slot, work = m_work](const std::stop_token& /*stop*/) { return slot->store(work); },
        [this](const FileResult<void>& stored) {
            m_writeMilliseconds = m_sinceWrite.restart();
            if (!std::exchange(m_failing, !stored) && !stored) {
                emit failed(stored.error().describe(QDir::toNativeSeparators(recoveryFolder().path())));
            }
            schedule();
        });
}

} // namespace planelab
