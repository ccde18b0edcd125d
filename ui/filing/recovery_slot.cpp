#include "ui/filing/recovery_slot.h"

#include "ui/files/disk.h"

#include <QStandardPaths>

namespace planelab {

QDir RecoverySlot::Shelf::folder() const {
    return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + '/' + folderName};
}

RecoverySlot::RecoverySlot(Shelf shelf, QString id)
    : m_shelf(shelf), m_folder(shelf.folder()), m_id(std::move(id)), m_lock(pathOf("lock")) {
    // A lock is stale once its process is gone, and never by age.
    m_lock.setStaleLockTime(0);
}

std::vector<std::shared_ptr<RecoverySlot>> RecoverySlot::claimOrphans(Shelf shelf) {
    const QStringList patterns{QStringLiteral("*.%1*").arg(shelf.suffix), "*.lock"};
    QStringList ids;
    for (const QFileInfo& file : shelf.folder().entryInfoList(patterns, QDir::Files, QDir::Time)) {
        ids << file.baseName();
    }
    ids.removeDuplicates();
    std::vector<std::shared_ptr<RecoverySlot>> orphans;
    for (const QString& id : ids) {
        if (auto slot = std::make_shared<RecoverySlot>(shelf, id); slot->claim()) {
            QFile::exists(slot->path()) ? orphans.push_back(std::move(slot)) : slot->clear();
        }
    }
    return orphans;
}

QString RecoverySlot::origin() const {
    return QString::fromUtf8(QByteArrayView(readFile(pathOf("origin")).value_or("")));
}

FileResult<void> RecoverySlot::store(const QByteArray& content, const QString& origin) {
    if (!claim()) {
        return refuse(translatable("Files", "The folder cannot be written to."));
    }
    // Should only the first of these be written, the work must not pass for the old origin's.
    const bool moved = this->origin() != origin;
    if (moved) {
        QFile::remove(pathOf("origin"));
    }
    return writeFile(path(), content).and_then([&] {
        return moved ? writeFile(pathOf("origin"), origin.toUtf8()) : FileResult<void>();
    });
}

void RecoverySlot::clear() {
    if (m_lock.isLocked()) {
        const QStringList patterns{m_id + '.' + m_shelf.suffix + '*', m_id + ".origin*"};
        for (const QString& name : QDir(m_folder.path()).entryList(patterns)) {
            m_folder.remove(name);
        }
        m_lock.unlock();
    }
}

QString RecoverySlot::setAside() const {
    return QFile::rename(path(), pathOf("unreadable")) ? pathOf("unreadable") : path();
}

} // namespace planelab
