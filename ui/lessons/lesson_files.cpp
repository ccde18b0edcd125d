#include "ui/lessons/lesson_files.h"

#include "ui/export/export_dialogs.h"
#include "ui/files/disk.h"
#include "ui/lessons/handout.h"
#include "ui/lessons/lesson_file.h"
#include "ui/style/messages.h"
#include "ui/style/wording.h"

#include <QEvent>
#include <QFileDialog>
#include <QRegularExpression>

namespace planelab {
namespace {

constexpr RecoverySlot::Shelf draftShelf{"lesson-drafts", lessonSuffix};

} // namespace

LessonFiles::LessonFiles(QWidget& window, LessonRun& run) : m_window(window), m_run(run) {
    window.installEventFilter(this);
    m_draftClock.setSingleShot(true);
    m_draftClock.setInterval(300);
    connect(&m_draftClock, &QTimer::timeout, this, &LessonFiles::keepDraft);
    connect(&run, &LessonRun::rewritten, this, [this] {
        if (!m_run.unsaved()) {
            dropDraft();
        } else if (!m_draftClock.isActive()) {
            m_draftClock.start();
        }
    });
}

LessonFiles::~LessonFiles() = default;

void LessonFiles::open(const QString& path) {
    m_reader.submit([path](const std::stop_token& /*stop*/) { return readLesson(path); },
                    [this, path](const FileResult<Lesson>& lesson) {
                        if (!lesson) {
                            warn(lesson.error().describe(QDir::toNativeSeparators(path)));
                            return;
                        }
                        whenSafe([this, path, lesson, wasUnsaved = m_run.unsaved()] {
                            // Saving may have just rewritten this very file.
                            wasUnsaved && !m_run.unsaved() ? open(path) : m_run.open(*lesson, path);
                        });
                    });
}

bool LessonFiles::takeFile(const QString& path) {
    const bool taken = isLessonFile(path);
    if (taken) {
        open(path);
    }
    return taken;
}

void LessonFiles::chooseAndOpen() {
    auto* dialog = new QFileDialog(&m_window, tr("Open a lesson"), {},
                                   QStringLiteral("%1 (*.%2)").arg(tr("Lesson"), lessonSuffix));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, &LessonFiles::open);
    dialog->open();
}

void LessonFiles::create(const Slide& first, const std::function<void()>& then) {
    Lesson lesson{.slides = {first}};
    if (!lesson.withinLimits()) {
        warn(translated(lessonTooLarge()));
        return;
    }
    lesson.title.rewrite(tr("My lesson"));
    whenSafe([this, lesson, then] {
        m_run.open(lesson);
        m_run.markUnsaved();
        then();
    });
}

void LessonFiles::save(const std::function<void()>& then) {
    // The lessons that come with the program are resources, whose paths begin with a colon.
    const QString& path = m_run.path();
    path.isEmpty() || path.startsWith(':') ? saveAs(then) : write(path, then);
}

void LessonFiles::saveAs(const std::function<void()>& then) {
    askForPath(
        m_window, suggestedStem(), {{tr("Lesson"), lessonSuffix}},
        [this, then](const QString& path) { write(path, then); }, tr("Save the lesson"));
}

void LessonFiles::write(const QString& path, const std::function<void()>& then) {
    const Lesson lesson = m_run.written();
    if (!lesson.withinLimits()) {
        warn(translated(lessonTooLarge()));
        return;
    }
    if (const FileResult<void> written = writeFile(path, lessonToBytes(lesson)); !written) {
        warn(written.error().describe(QDir::toNativeSeparators(path)));
        return;
    }
    m_run.markSaved(path);
    if (then) {
        then();
    }
}

void LessonFiles::exportHandout() {
    askForPath(m_window, suggestedStem(), {{tr("PDF handout"), "pdf"}}, [this](const QString& path) {
        superviseExport(m_window, path, std::make_unique<HandoutJob>(m_run.written(), path));
    });
}

QString LessonFiles::suggestedStem() const {
    const QString stem =
        m_run.lesson().title.shown().left(60).replace(QRegularExpression(R"([/\\:*?"<>|])"), " ");
    return stem.trimmed().isEmpty() ? tr("Lesson") : stem.simplified();
}

void LessonFiles::close() {
    whenSafe([this] { m_run.close(); });
}

void LessonFiles::whenSafe(const std::function<void()>& then) {
    if (!m_run.unsaved()) {
        then();
        return;
    }
    QMessageBox* box = openMessage(
        m_window, tr("Lesson"), tr("Save the changes to the lesson “%1”?").arg(m_run.lesson().title.shown()),
        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    box->setDefaultButton(QMessageBox::Save);
    connect(
        box, &QDialog::finished, this,
        [this, then](int answer) {
            if (answer == QMessageBox::Save) {
                save(then);
            } else if (answer == QMessageBox::Discard) {
                then();
            }
        },
        Qt::QueuedConnection);
}

bool LessonFiles::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::Close || !m_run.unsaved()) {
        return false;
    }
    event->ignore();
    whenSafe([this] {
        m_run.close();
        m_window.close();
    });
    return true;
}

void LessonFiles::warn(const QString& text) {
    openMessage(m_window, tr("Lesson"), text);
}

void LessonFiles::keepDraft() {
    if (!m_draft) {
        m_draft = std::make_shared<RecoverySlot>(draftShelf);
    }
    if (!m_draftWriter) {
        m_draftWriter = std::make_unique<LatestWorker>();
    }
    m_draftWriter->submit(
        [draft = m_draft, origin = m_run.path(), lesson = m_run.written()](const std::stop_token& /*stop*/) {
            return draft->store(lessonToBytes(lesson), origin);
        },
        [this](const FileResult<void>& written) {
            if (!written && !std::exchange(m_warnedOfDraft, true)) {
                warn(tr("Unsaved slides would not survive a crash. %1")
                         .arg(written.error().describe(QDir::toNativeSeparators(m_draft->path()))));
            }
        });
}

void LessonFiles::dropDraft() {
    m_draftClock.stop();
    // A write that is under way would bring the file back, so it has to end first.
    m_draftWriter.reset();
    if (m_draft) {
        std::exchange(m_draft, nullptr)->clear();
    }
}

void LessonFiles::recover(LessonDraft draft) {
    m_run.open(std::move(draft.lesson), draft.slot->origin());
    m_draft = std::move(draft.slot);
    m_run.markUnsaved();
    warn(tr("This is your unsaved lesson, recovered from the last run."));
}

std::optional<LessonDraft> claimLessonDraft() {
    for (const std::shared_ptr<RecoverySlot>& slot : RecoverySlot::claimOrphans(draftShelf)) {
        if (FileResult<Lesson> lesson = readLesson(slot->path())) {
            return LessonDraft{*std::move(lesson), slot};
        }
    }
    return std::nullopt;
}

} // namespace planelab
