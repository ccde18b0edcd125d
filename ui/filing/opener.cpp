#include "ui/filing/opener.h"

#include "ui/document/edits.h"
#include "ui/filing/import_dialog.h"
#include "ui/filing/recent_files.h"
#include "ui/style/messages.h"
#include "ui/style/wording.h"
#include "ui/window/workspace.h"

#include <QDropEvent>
#include <QFileDialog>
#include <QMimeData>
#include <QProgressDialog>

namespace planelab {
namespace {

QString localFileIn(const QMimeData& data) {
    return data.urls().value(0).toLocalFile();
}

} // namespace

Opened openedFrom(const Reading& reading, const QString& path, const Scene& present) {
    if (const auto* table = std::get_if<TableReading>(&reading.content)) {
        return {withDataset(present, table->scene->data, table->scene->task), Origin::ofTable(path),
                skippedText(table->skipped)};
    }
    // Saving a scene that had to be cut down for the plane must not replace the whole one unasked.
    const bool whole = reading.notes.empty();
    return {std::get<Scene>(reading.content),
            whole && !path.isEmpty() ? Origin::ofScene(path) : Origin::ofTable(path),
            whole ? QString() : translated(reading.notes.front())};
}

Opener::Opener(QWidget& window, Workspace& workspace) : m_window(window), m_workspace(workspace) {
    window.setAcceptDrops(true);
    window.installEventFilter(this);
}

QString Opener::nameOf(const QString& path) {
    return path.isEmpty() ? tr("Pasted cells") : QFileInfo(path).fileName();
}

void Opener::askAndOpen() {
    // The content decides the format, and course files have any ending or none.
    auto* dialog =
        new QFileDialog(&m_window, tr("Open"), QFileInfo(recentFiles().value(0)).path(),
                        tr("Tables and scenes") + " (*);;" + tr("Planelab scenes") + " (*.planelab)");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { open(dialog->selectedFiles().front()); });
    dialog->open();
}

Foreground* Opener::inFront() const {
    return m_foreground != nullptr && m_foreground->workspaceInFront() != nullptr ? m_foreground : nullptr;
}

void Opener::open(const QString& path) {
    if (m_foreground != nullptr && m_foreground->takeFile(path)) {
        return;
    }
    read(path, [path](const std::stop_token& stop) { return readPath(path, stop); });
}

void Opener::open(const QMimeData& data) {
    if (const QString path = localFileIn(data); !path.isEmpty()) {
        open(path);
    } else {
        read({},
             [text = data.text()](const std::stop_token& stop) { return readContent(text.toUtf8(), stop); });
    }
}

void Opener::read(const QString& path,
                  const std::function<FileResult<Reading>(const std::stop_token&)>& work) {
    delete m_progress;
    m_progress = new QProgressDialog({}, tr("Cancel"), 0, 0, &m_window);
    m_progress->setLabel(plainLabel(tr("Reading %1…").arg(nameOf(path))));
    m_progress->setWindowTitle(tr("Open"));
    m_progress->setWindowModality(Qt::WindowModal);
    QTimer::singleShot(300, m_progress, &QWidget::show);
    connect(m_progress, &QProgressDialog::canceled, this, [this] {
        m_worker.cancel();
        m_progress->deleteLater();
    });
    m_worker.submit(work, [this, path](FileResult<Reading> reading) {
        delete m_progress;
        if (reading) {
            present(*std::move(reading), path);
        } else {
            openMessage(m_window, tr("Open"), reading.error().describe(nameOf(path)));
        }
    });
}

void Opener::present(Reading reading, const QString& path) {
    auto* table = std::get_if<TableReading>(&reading.content);
    if (table == nullptr || table->isPlain()) {
        deliver(reading, path);
        return;
    }
    auto* dialog =
        new ImportDialog(nameOf(path), std::move(*table), m_workspace.appearance().palette(), &m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog, path] { deliver({dialog->reading()}, path); });
    dialog->open();
}

void Opener::deliver(const Reading& reading, const QString& path) {
    if (Foreground* front = inFront()) {
        Document& document = front->workspaceInFront()->document();
        const Opened shown = openedFrom(reading, path, document.scene());
        document.replace(tr("Open %1").arg(nameOf(path)), shown.scene);
        emit remarked(shown.remark);
    } else {
        emit opened(openedFrom(reading, path, m_workspace.scene()));
    }
    rememberFile(path);
}

bool Opener::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop) {
        return false;
    }
    auto& drop = *static_cast<QDropEvent*>(event);
    const QMimeData& data = *drop.mimeData();
    if (data.hasUrls() ? localFileIn(data).isEmpty() : !data.hasText()) {
        return false;
    }
    // Accepting a move would have the source delete the file or the cells.
    drop.setDropAction(Qt::CopyAction);
    drop.accept();
    if (event->type() == QEvent::Drop) {
        open(data);
    }
    return true;
}

} // namespace planelab
