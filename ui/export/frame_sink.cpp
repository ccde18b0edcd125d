#include "ui/export/frame_sink.h"

#include "ui/export/export_job.h"
#include "ui/export/gif_encoder.h"

#include <QDir>
#include <QTemporaryDir>

namespace planelab {
namespace {

class GifSink final : public FrameSink {
public:
    GifSink(QString path, std::span<const QImage> samples) : m_path(std::move(path)), m_encoder(samples) {}

    Result<void> add(const QImage& frame, int hundredthsOfASecond) override {
        m_encoder.add(frame, hundredthsOfASecond);
        return {};
    }

    Result<void> finish(const std::stop_token& stop) override {
        const QByteArray bytes = m_encoder.finish();
        if (bytes.isEmpty()) {
            return fail(translatable("Export", "There is not enough memory for an animation of this size."));
        }
        return writeExport(m_path, bytes, stop);
    }

private:
    QString m_path;
    GifEncoder m_encoder;
};

/// Fills a folder beside the target, and renames it at the end.
class FolderSink final : public FrameSink {
public:
    FolderSink(const QString& path, std::size_t frameCount)
        : m_path(QDir::cleanPath(path)), m_scratch(m_path + ".XXXXXX"),
          m_digits(static_cast<int>(QString::number(frameCount - 1).size())) {}

    Result<void> add(const QImage& frame, int /*hundredthsOfASecond*/) override {
        if (QFileInfo::exists(m_path) && !(QFileInfo(m_path).isDir() && QDir(m_path).isEmpty())) {
            return fail(translatable("Export",
                                     "The frames need a new or empty folder, so that they replace nothing."));
        }
        // A temporary folder is private to its owner, and one inside it has the usual permissions.
        if (!m_scratch.isValid() || !QDir().mkpath(frames())) {
            return fail(translatable("Export", "The folder cannot be made: %1."),
                        {m_scratch.errorString().toStdString()});
        }
        return writeExport(frames() +
                               QStringLiteral("/frame-%1.png").arg(m_count++, m_digits, 10, QChar(u'0')),
                           pngBytes(frame), {});
    }

    Result<void> finish(const std::stop_token& stop) override {
        if (stop.stop_requested()) {
            return cancelled();
        }
        QDir().rmdir(m_path); // Only if it is empty.
        if (!QDir().rename(frames(), m_path)) {
            return fail(translatable("Export", "The frames cannot be moved into this folder."));
        }
        return {};
    }

private:
    QString frames() const { return m_scratch.filePath("frames"); }

    QString m_path;
    QTemporaryDir m_scratch;
    int m_digits;
    int m_count = 0;
};

} // namespace

std::unique_ptr<FrameSink> gifSink(const QString& path, std::span<const QImage> samples) {
    return std::make_unique<GifSink>(path, samples);
}

std::unique_ptr<FrameSink> folderSink(const QString& path, std::size_t frameCount) {
    return std::make_unique<FolderSink>(path, frameCount);
}

} // namespace planelab
