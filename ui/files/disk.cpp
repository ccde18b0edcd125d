#include "ui/files/disk.h"

#include "ui/files/file_limits.h"

#include <QFile>
#include <QFileInfo>
#include <QSaveFile>

namespace planelab {

bool holdsScene(QByteArrayView bytes) {
    return bytes.sliced(bytes.startsWith("\xEF\xBB\xBF") ? 3 : 0).trimmed().startsWith('{');
}

FileResult<QByteArray> readFile(const QString& path) {
    if (QFileInfo(path).isDir()) {
        return refuse(translatable("Files", "This is a folder, not a file."));
    }
    QFile file(path);
    const auto unreadable = [&] {
        return refuse(translatable("Files", "The file cannot be read: %1."),
                      {file.errorString().toStdString()});
    };
    if (!file.open(QIODevice::ReadOnly)) {
        return unreadable();
    }
    const Index most = holdsScene(file.peek(1024)) ? limits::sceneBytes : limits::tableBytes;
    QByteArray bytes;
    if (file.size() <= most) {
        bytes = file.read(file.size());
        // A pipe has no size, and may never end.
        for (QByteArray more; bytes.size() <= most && !(more = file.read(limits::megabyte)).isEmpty();) {
            bytes += more;
        }
    }
    if (file.size() > most || bytes.size() > most) {
        return refuse(translatable("Files", "The file is larger than the limit of %1 MB."),
                      {std::to_string(most / limits::megabyte)});
    }
    if (file.error() != QFile::NoError) {
        return unreadable();
    }
    return bytes;
}

FileResult<void> writeFile(const QString& path, const QByteArray& bytes) {
    // Saving swaps a new file in, which must not take the place of a device or a pipe.
    if (const QFileInfo target(path); target.exists() && !target.isFile()) {
        return refuse(translatable("Files", "This is not an ordinary file, so it is not replaced."));
    }
    QSaveFile file(path);
    // commit() alone overlooks a full disk when the bytes still sit in the buffer, and a short write has no
    // reason to give.
    if (file.open(QIODevice::WriteOnly) && (file.write(bytes) != bytes.size() || !file.flush())) {
        return refuse(translatable("Files", "The file cannot be written to its end. The disk may be full."));
    }
    if (!file.isOpen() || !file.commit()) {
        return refuse(translatable("Files", "The file cannot be written: %1."),
                      {file.errorString().toStdString()});
    }
    return {};
}

} // namespace planelab
