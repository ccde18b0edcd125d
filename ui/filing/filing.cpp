#include "ui/filing/filing.h"

#include "ui/export/export_dialogs.h"
#include "ui/files/disk.h"
#include "ui/files/scene/scene_file.h"
#include "ui/filing/recent_files.h"
#include "ui/style/messages.h"
#include "ui/window/menus.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QMimeData>

namespace planelab {

/// Goes with the edit that opens a file. Were the origin to stay when that is undone, Save would write the
/// old scene over the file that was opened.
class Filing::ChangeOrigin : public QUndoCommand {
public:
    ChangeOrigin(Filing& filing, Origin origin, std::optional<UnsavedWork> displaced)
        : m_filing(filing), m_origin(std::move(origin)), m_displaced(std::move(displaced)) {}

    void undo() override {
        swapOrigins();
        const auto kept = std::ranges::find(m_filing.m_displaced, m_id, &Displaced::id);
        if (kept != m_filing.m_displaced.end()) {
            std::swap(kept->copy, m_filing.m_recovery);
            m_filing.forgetDisplaced(m_id);
        }
    }

    void redo() override {
        swapOrigins();
        m_id = m_filing.m_originChanges;
        if (m_displaced) {
            m_filing.m_recovery->keep(m_displaced);
            m_filing.m_displaced.push_back(
                {*m_displaced, std::exchange(m_filing.m_recovery, m_filing.makeRecovery()), m_id});
        }
    }

private:
    void swapOrigins() {
        std::swap(m_filing.m_origin, m_origin);
        ++m_filing.m_originChanges;
    }

    Filing& m_filing;
    Origin m_origin;
    std::optional<UnsavedWork> m_displaced;
    std::uint64_t m_id = 0;
};

Filing::Filing(QWidget& window, Workspace& workspace)
    : m_window(window), m_workspace(workspace), m_opener(window, workspace) {
    Document& document = workspace.document();
    connect(&m_opener, &Opener::opened, this, &Filing::takeOpened);
    connect(&m_opener, &Opener::remarked, this, &Filing::remarked);
    connect(&document, &Document::changed, this, [this] { follow(Recovery::Urgency::Passing); });
    connect(&document, &Document::gestureEnded, this, [this] { follow(Recovery::Urgency::Edit); });
    connect(&document.history(), &QUndoStack::cleanChanged, this,
            [this] { follow(Recovery::Urgency::Edit); });
    connect(&document.history(), &QUndoStack::indexChanged, this, [this] {
        ++m_revision;
        m_discarded = false;
        follow(Recovery::Urgency::Edit);
    });
    window.installEventFilter(this);
    follow(Recovery::Urgency::Edit);
}

std::unique_ptr<Recovery> Filing::makeRecovery() {
    auto recovery = std::make_unique<Recovery>();
    connect(recovery.get(), &Recovery::failed, this, [this](const QString& message) {
        emit remarked(tr("Unsaved work would not survive a crash. %1").arg(message));
    });
    return recovery;
}

void Filing::forgetDisplaced(std::uint64_t id) {
    const auto kept = std::ranges::find(m_displaced, id, &Displaced::id);
    if (kept != m_displaced.end()) {
        kept->copy->keep(std::nullopt);
        m_displaced.erase(kept);
    }
}

void Filing::addActions(Menus& menus) {
    menus.add(menus.file, {"open", tr("Open…"), {QKeySequence::Open}}, [this] { m_opener.askAndOpen(); });
    QMenu* recent = menus.file->addMenu(tr("Open recent"));
    recent->setObjectName("recent");
    connect(menus.file, &QMenu::aboutToShow, recent, [this, recent] {
        recent->clear();
        for (const QString& path : recentFiles()) {
            recent->addAction(plainCaption(QDir::toNativeSeparators(path)), this,
                              [this, path] { m_opener.open(path); });
        }
        recent->setEnabled(!recent->isEmpty());
        recent->addSeparator();
        recent->addAction(tr("Clear this list"), forgetRecentFiles);
    });
    menus.add(menus.file, {"paste", tr("Open copied cells"), {QKeySequence::Paste}}, [this] {
        if (const QMimeData* data = QGuiApplication::clipboard()->mimeData()) {
            m_opener.open(*data);
        }
    });
    menus.file->addSeparator();
    const auto saving = [this](bool alwaysAsk) {
        return [this, alwaysAsk] {
            Foreground* front = m_opener.inFront();
            front != nullptr ? front->saveFile(alwaysAsk) : save(alwaysAsk);
        };
    };
    menus.add(menus.file, {"save", tr("Save"), {QKeySequence::Save}}, saving(false));
    menus.add(menus.file, {"save-as", tr("Save as…"), {{"Ctrl+Shift+S"}}}, saving(true));
    menus.file->addSeparator();
}

void Filing::startFrom(const Origin& origin, const QString& remark) {
    m_origin = origin;
    follow(Recovery::Urgency::Edit);
    if (!remark.isEmpty()) {
        emit remarked(remark);
    }
}

void Filing::recover(const Orphan& orphan) {
    if (!orphan.work) {
        openMessage(m_window, tr("Recovery"),
                    tr("Unsaved work from an earlier run cannot be read, and is kept as it is. %1")
                        .arg(orphan.work.error().describe(QDir::toNativeSeparators(orphan.path))));
        return;
    }
    m_workspace.document().reset(orphan.work->scene);
    m_recovery->adopt(orphan.slot);
    m_origin = orphan.work->origin;
    m_workspace.document().history().resetClean();
    emit remarked(tr("This is your unsaved work, recovered from the last run."));
}

bool Filing::modified() const {
    return !m_workspace.document().history().isClean();
}

std::optional<UnsavedWork> Filing::unsavedWork() const {
    return modified() && !m_discarded ? std::optional(UnsavedWork{m_workspace.scene(), m_origin})
                                      : std::nullopt;
}

QString Filing::titleOf(const Origin& origin) const {
    return origin.name.isEmpty() ? tr("Untitled") : origin.name;
}

void Filing::follow(Recovery::Urgency urgency) {
    // Qt marks unsaved work at "[*]", and reads a doubled one as text.
    m_window.setWindowTitle(titleOf(m_origin).replace("[*]", "[*][*]") + "[*] – Planelab");
    m_window.setWindowModified(modified());
    // A drag is not in the history until it ends.
    const bool dragging = m_workspace.document().inGesture() && !m_discarded;
    m_recovery->keep(dragging ? UnsavedWork{m_workspace.scene(), m_origin} : unsavedWork(), urgency);
}

void Filing::takeOpened(const Opened& opened) {
    const auto& [scene, origin, remark] = opened;
    Document& document = m_workspace.document();
    document.endGesture();
    const QString text = origin.name.isEmpty() ? tr("Open copied cells") : tr("Open %1").arg(origin.name);
    auto* changeOrigin = new ChangeOrigin(*this, origin, unsavedWork());
    document.history().beginMacro(text);
    document.history().push(changeOrigin);
    document.replace(text, scene);
    document.history().endMacro();
    if (!origin.name.isEmpty()) {
        document.history().setClean();
    }
    if (!remark.isEmpty()) {
        emit remarked(remark);
    }
}

void Filing::withPath(const Origin& origin, bool alwaysAsk, const std::function<void(const QString&)>& use) {
    if (!alwaysAsk && !origin.scenePath.isEmpty()) {
        use(origin.scenePath);
        return;
    }
    const QDir folder =
        QFileInfo(origin.scenePath.isEmpty() ? recentFiles().value(0) : origin.scenePath).dir();
    askForPath(m_window, folder.absoluteFilePath(QFileInfo(titleOf(origin)).completeBaseName()),
               {{tr("Planelab scenes"), "planelab"}}, use, tr("Save"));
}

void Filing::save(bool alwaysAsk, const Then& then) {
    m_workspace.document().endGesture();
    withPath(m_origin, alwaysAsk, [this, then](const QString& path) {
        // Editing goes on meanwhile, so the file may no longer be this scene's by the time it is written.
        enqueue(
            {m_workspace.scene(), path, [this, then, path, revision = m_revision, changes = m_originChanges] {
                 QUndoStack& history = m_workspace.document().history();
                 if (changes == m_originChanges) {
                     m_origin = Origin::ofScene(path);
                     revision == m_revision ? history.setClean() : history.resetClean();
                 }
                 follow(Recovery::Urgency::Edit);
                 if (then) {
                     then();
                 }
             }});
    });
}

void Filing::enqueue(Save save) {
    m_saves.push_back(std::move(save));
    writeNext();
}

void Filing::writeNext() {
    if (m_saves.empty() || m_saver.busy()) {
        return;
    }
    m_saver.submit([scene = m_saves.front().scene, path = m_saves.front().path](
                       const std::stop_token& /*stop*/) { return writeFile(path, sceneToBytes(scene)); },
                   [this](const FileResult<void>& written) {
                       const Save done = std::move(m_saves.front());
                       m_saves.pop_front();
                       const bool closing = std::exchange(m_closeAfterSaving, false);
                       if (written) {
                           rememberFile(done.path);
                           done.then();
                       } else {
                           openMessage(m_window, tr("Save"),
                                       tr("The scene was not saved, and any earlier file is as it was.") +
                                           "\n\n" +
                                           written.error().describe(QDir::toNativeSeparators(done.path)));
                       }
                       writeNext();
                       if (closing && written) {
                           m_window.close();
                       }
                   });
}

bool Filing::mayClose() {
    m_workspace.document().endGesture();
    if (!m_saves.empty()) {
        m_closeAfterSaving = true;
        return false;
    }
    // One question at a time: first the scene on show, and then each that a file was opened over.
    const bool own = unsavedWork().has_value();
    if (!own && m_displaced.empty()) {
        return true;
    }
    const UnsavedWork work = own ? *unsavedWork() : m_displaced.back().work;
    const std::uint64_t id = own ? 0 : m_displaced.back().id;
    QMessageBox* question =
        openMessage(m_window, tr("Unsaved work"),
                    (own ? tr("Save the changes to %1?")
                         : tr("You had unsaved changes to %1 when you opened another file. Save them?"))
                        .arg(titleOf(work.origin)),
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    question->setDefaultButton(QMessageBox::Save);
    connect(question, &QDialog::finished, this, [this, own, work, id](int answer) {
        const bool discarded = own ? answer == QMessageBox::Discard : m_discarded;
        const Then goOn = [this, id, discarded, revision = m_revision] {
            m_discarded = discarded && revision == m_revision;
            follow(Recovery::Urgency::Edit);
            forgetDisplaced(id);
            QMetaObject::invokeMethod(&m_window, &QWidget::close, Qt::QueuedConnection);
        };
        if (answer == QMessageBox::Discard) {
            goOn();
            return;
        }
        // The window may yet stay open, and then the scene needs its copy and its question again.
        m_discarded = false;
        follow(Recovery::Urgency::Edit);
        if (answer == QMessageBox::Save && own) {
            save(false, goOn);
        } else if (answer == QMessageBox::Save) {
            // Its file may have been opened and saved again since, so the path is asked for.
            withPath(work.origin, true,
                     [this, work, goOn](const QString& path) { enqueue({work.scene, path, goOn}); });
        }
    });
    return false;
}

bool Filing::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Close && !mayClose()) {
        event->ignore();
        return true;
    }
    return false;
}

} // namespace planelab
