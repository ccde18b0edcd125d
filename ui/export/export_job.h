#pragma once

#include "core/evaluation/cross_validation.h"
#include "ui/export/sheet.h"
#include "ui/playback/latest_worker.h"

namespace planelab {

/// One export under way. It trains, encodes and writes on a thread of its own, and only paints on the GUI
/// thread. Destroying it cancels it, and then no file has changed.
class ExportJob : public QObject {
    Q_OBJECT

public:
    using Maker = std::function<Result<QByteArray>(const std::stop_token&, const Progress&)>;

    /// `make` runs on the job's thread.
    static std::unique_ptr<ExportJob> saveBytes(const QString& path, const Maker& make);

    /// The path's ending decides the format: .svg, .pdf, or else PNG.
    static std::unique_ptr<ExportJob> saveFigure(const Scene& scene, const FigureOptions& options,
                                                 const QString& path);
    static std::unique_ptr<ExportJob> copyFigure(const Scene& scene, const FigureOptions& options);

    /// Runs the event loop until the job has finished.
    Result<void> wait();

    /// Once it has finished.
    const Result<void>& outcome() const { return m_outcome; }

signals:
    void progressed(double share);
    void finished();

protected:
    void finish(const Result<void>& outcome);

    /// Ends the job by writing what `make` gives.
    void write(const QString& path, const Maker& make);

    /// `use` runs on the GUI thread.
    void prepareStill(const Scene& scene, const FigureOptions& options,
                      const std::function<void(Sheet&, std::span<const Moment>)>& use);

    LatestWorker& worker() { return m_worker; }

private:
    Result<void> m_outcome;
    LatestWorker m_worker;
};

/// Replaces the file in one step, unless the work was stopped.
Result<void> writeExport(const QString& path, const QByteArray& bytes, const std::stop_token& stop);

QByteArray pngBytes(const QImage& image);

} // namespace planelab
