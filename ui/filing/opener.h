#pragma once

#include "ui/filing/foreground.h"
#include "ui/filing/reading.h"
#include "ui/filing/recovery.h"

#include <QPointer>

class QMimeData;
class QProgressDialog;

namespace planelab {

class Workspace;

struct Opened {
    Scene scene;
    Origin origin; ///< Has no name for pasted text.
    QString remark;
};

/// A table's points come with the model and the settings of `present`. The reading must have a scene.
Opened openedFrom(const Reading& reading, const QString& path, const Scene& present);

/// Brings in a file or pasted cells: reads them off the GUI thread, and previews a table that is not plain.
class Opener : public QObject {
    Q_OBJECT

public:
    /// The window takes dropped files and cells from now on.
    Opener(QWidget& window, Workspace& workspace);

    void setForeground(Foreground& foreground) { m_foreground = &foreground; }

    /// Null while the user's own scene is on the screen.
    Foreground* inFront() const;

    void askAndOpen();
    void open(const QString& path);

    /// A file, or else text.
    void open(const QMimeData& data);

    /// For what has been read already. `path` is empty for pasted text.
    void present(Reading reading, const QString& path);

    bool busy() const { return m_worker.busy(); }

signals:
    void opened(const planelab::Opened& opened);

    /// What there is to say of a file that went to the foreground.
    void remarked(const QString& text);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void read(const QString& path, const std::function<FileResult<Reading>(const std::stop_token&)>& work);
    void deliver(const Reading& reading, const QString& path);
    static QString nameOf(const QString& path);

    QWidget& m_window;
    Workspace& m_workspace;
    Foreground* m_foreground = nullptr;
    QPointer<QProgressDialog> m_progress;
    LatestWorker m_worker;
};

} // namespace planelab
