#include "ui/export/export_job.h"

#include "ui/files/disk.h"

#include <QBuffer>
#include <QClipboard>
#include <QEventLoop>
#include <QFileInfo>
#include <QGuiApplication>

namespace planelab {

std::unique_ptr<ExportJob> ExportJob::saveBytes(const QString& path, const Maker& make) {
    auto job = std::make_unique<ExportJob>();
    job->write(path, make);
    return job;
}

std::unique_ptr<ExportJob> ExportJob::saveFigure(const Scene& scene, const FigureOptions& options,
                                                 const QString& path) {
    const QString ending = QFileInfo(path).suffix().toLower();
    auto job = std::make_unique<ExportJob>();
    job->prepareStill(
        scene, options, [self = job.get(), path, ending](Sheet& sheet, std::span<const Moment> moments) {
            if (ending == "svg" || ending == "pdf") {
                const QByteArray bytes =
                    sheet.vectors(moments, ending == "svg" ? VectorFormat::Svg : VectorFormat::Pdf);
                self->write(path, [bytes](const std::stop_token&, const Progress&) -> Result<QByteArray> {
                    return bytes;
                });
            } else {
                self->write(path, [image = sheet.image(moments)](const std::stop_token&, const Progress&) {
                    return pngBytes(image);
                });
            }
        });
    return job;
}

std::unique_ptr<ExportJob> ExportJob::copyFigure(const Scene& scene, const FigureOptions& options) {
    auto job = std::make_unique<ExportJob>();
    job->prepareStill(scene, options, [self = job.get()](Sheet& sheet, std::span<const Moment> moments) {
        QGuiApplication::clipboard()->setImage(sheet.image(moments));
        self->finish({});
    });
    return job;
}

Result<void> ExportJob::wait() {
    QEventLoop loop;
    connect(this, &ExportJob::finished, &loop, &QEventLoop::quit);
    loop.exec();
    return m_outcome;
}

void ExportJob::finish(const Result<void>& outcome) {
    m_outcome = outcome;
    emit finished();
}

void ExportJob::write(const QString& path, const Maker& make) {
    m_worker.submit(
        [this, path, make](const std::stop_token& stop) {
            const Progress report = [&](double share) {
                m_worker.post(stop, [this, share] { emit progressed(share); });
            };
            return make(stop, report).and_then([&](const QByteArray& bytes) {
                return writeExport(path, bytes, stop);
            });
        },
        [this](const Result<void>& outcome) { finish(outcome); });
}

void ExportJob::prepareStill(const Scene& scene, const FigureOptions& options,
                             const std::function<void(Sheet&, std::span<const Moment>)>& use) {
    m_worker.submit([view = Sheet(scene, options).view()](
                        const std::stop_token& stop) { return view.stillMoments(stop); },
                    [scene, options, use](const std::vector<Moment>& moments) {
                        Sheet sheet(scene, options);
                        use(sheet, moments);
                    });
}

Result<void> writeExport(const QString& path, const QByteArray& bytes, const std::stop_token& stop) {
    if (stop.stop_requested()) {
        return cancelled();
    }
    return writeFile(path, bytes).map_error([](const FileError& error) { return error.cause; });
}

QByteArray pngBytes(const QImage& image) {
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data();
}

} // namespace planelab
