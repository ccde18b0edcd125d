#pragma once

#include "ui/files/file_error.h"

#include <QDir>
#include <QLockFile>
#include <QUuid>

#include <memory>
#include <vector>

namespace planelab {

/// One copy of unsaved work on the disk, with a note of where the work came from. It is locked while its
/// process lives.
class RecoverySlot {
public:
    /// Where the copies of one kind of work are kept.
    struct Shelf {
        const char* folderName;
        const char* suffix;

        QDir folder() const;
    };

    explicit RecoverySlot(Shelf shelf, QString id = QUuid::createUuid().toString(QUuid::Id128));

    /// Locks the copies that dead processes left. The newest comes first.
    static std::vector<std::shared_ptr<RecoverySlot>> claimOrphans(Shelf shelf);

    QString path() const { return pathOf(m_shelf.suffix); }
    QString origin() const;

    FileResult<void> store(const QByteArray& content, const QString& origin);

    /// Takes along any half-written file that a kill left.
    void clear();

    /// Renames a copy that cannot be read, so that it is kept but not offered again. Returns where it now is.
    QString setAside() const;

private:
    QString pathOf(const QString& ending) const { return m_folder.filePath(m_id + '.' + ending); }
    bool claim() { return m_lock.isLocked() || (m_folder.mkpath(".") && m_lock.tryLock()); }

    Shelf m_shelf;
    QDir m_folder;
    QString m_id;
    QLockFile m_lock;
};

} // namespace planelab
