#include "ui/filing/recovery.h"

#include "ui/files/disk.h"
#include "ui/files/plane_scene.h"
#include "ui/files/scene/scene_file.h"
#include "ui/filing/recovery_slot.h"

namespace planelab {
namespace {

constexpr RecoverySlot::Shelf sceneShelf{"recovery", "planelab"};

FileResult<void> storeWork(RecoverySlot& slot, const std::optional<UnsavedWork>& work) {
    if (!work) {
        slot.clear();
        return {};
    }
    return slot.store(sceneToBytes(work->scene),
                      work->origin.name + QChar(QChar::Null) + work->origin.scenePath);
}

FileResult<UnsavedWork> loadWork(const RecoverySlot& slot) {
    const QStringList origin = slot.origin().split(QChar::Null);
    std::vector<Failure> notes;
    return readFile(slot.path())
        .and_then([](const QByteArray& bytes) { return sceneFromBytes(bytes); })
        .and_then([&](Scene scene) { return fitToPlane(std::move(scene), notes); })
        .map([&](Scene scene) { return UnsavedWork{std::move(scene), {origin.value(0), origin.value(1)}}; });
}

} // namespace

Origin Origin::ofScene(const QString& path) {
    return {QFileInfo(path).fileName(), QFileInfo(path).absoluteFilePath()};
}

Origin Origin::ofTable(const QString& path) {
    return {QFileInfo(path).fileName(), {}};
}

std::vector<Orphan> claimOrphans() {
    std::vector<Orphan> orphans;
    for (const std::shared_ptr<RecoverySlot>& slot : RecoverySlot::claimOrphans(sceneShelf)) {
        if (FileResult<UnsavedWork> work = loadWork(*slot)) {
            orphans.push_back({std::move(work), slot->path(), slot});
        } else {
            orphans.push_back({std::move(work), slot->setAside()});
        }
    }
    return orphans;
}

Recovery::Recovery() : m_slot(std::make_shared<RecoverySlot>(sceneShelf)) {
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &Recovery::write);
}

Recovery::~Recovery() {
    const bool unfinished = !settled();
    m_worker.reset();
    if (unfinished) {
        std::ignore = storeWork(*m_slot, m_work);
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
        [slot = m_slot, work = m_work](const std::stop_token& /*stop*/) { return storeWork(*slot, work); },
        [this](const FileResult<void>& stored) {
            m_writeMilliseconds = m_sinceWrite.restart();
            if (!std::exchange(m_failing, !stored) && !stored) {
                emit failed(stored.error().describe(QDir::toNativeSeparators(sceneShelf.folder().path())));
            }
            schedule();
        });
}

} // namespace planelab
