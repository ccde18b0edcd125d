#include "ui/export/export_dialogs.h"

#include "ui/files/file_error.h"
#include "ui/style/messages.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QMessageBox>
#include <QProgressDialog>
#include <QSettings>
#include <QTimer>

#include <algorithm>

namespace planelab {
namespace {

struct ExportDialogs {
    Q_DECLARE_TR_FUNCTIONS(ExportDialogs)
};

constexpr auto exportFolderSetting = "export/folder";

/// The file dialog asked only about the name as it was typed, without the ending.
void confirmLongerName(QWidget& window, const QString& title, const QString& path,
                       const std::function<void(const QString&)>& chosen) {
    if (!QFileInfo::exists(path)) {
        chosen(path);
        return;
    }
    QMessageBox* box = openMessage(
        window, title, ExportDialogs::tr("%1 already exists. Replace it?").arg(QFileInfo(path).fileName()),
        QMessageBox::Yes | QMessageBox::No);
    box->setDefaultButton(QMessageBox::No);
    QObject::connect(box, &QDialog::finished, &window, [chosen, path](int answer) {
        if (answer == QMessageBox::Yes) {
            chosen(path);
        }
    });
}

} // namespace

void askForPath(QWidget& window, const QString& stem, const std::vector<FileKind>& kinds,
                const std::function<void(const QString& path)>& chosen, const QString& title) {
    QStringList filters;
    for (const FileKind& kind : kinds) {
        filters << kind.name + (kind.ending.isEmpty() ? " (*)" : " (*." + kind.ending + ')');
    }
    auto* dialog = new QFileDialog(&window, title.isEmpty() ? ExportDialogs::tr("Export") : title,
                                   QSettings().value(exportFolderSetting).toString());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(filters);
    dialog->selectFile(kinds.front().ending.isEmpty() ? stem : stem + '.' + kinds.front().ending);
    QObject::connect(dialog, &QDialog::accepted, &window, [&window, dialog, filters, kinds, chosen] {
        const QFileInfo file(dialog->selectedFiles().front());
        QSettings().setValue(exportFolderSetting, file.absolutePath());
        const QString ending =
            kinds[std::max<qsizetype>(0, filters.indexOf(dialog->selectedNameFilter()))].ending;
        if (ending.isEmpty() || std::ranges::count(kinds, file.suffix().toLower(), &FileKind::ending) > 0) {
            chosen(file.filePath());
        } else {
            confirmLongerName(window, dialog->windowTitle(), file.filePath() + '.' + ending, chosen);
        }
    });
    dialog->open();
}

void superviseExport(QWidget& window, const QString& path, std::unique_ptr<ExportJob> job) {
    constexpr int parts = 1000;
    auto* dialog =
        new QProgressDialog(ExportDialogs::tr("Exporting…"), ExportDialogs::tr("Cancel"), 0, 0, &window);
    dialog->setWindowTitle(ExportDialogs::tr("Export"));
    dialog->setAutoReset(false);
    QTimer::singleShot(300, dialog, &QWidget::show);
    ExportJob* running = job.release();
    running->setParent(dialog);
    QObject::connect(dialog, &QProgressDialog::canceled, dialog, &QObject::deleteLater);
    QObject::connect(dialog, &QDialog::rejected, dialog, &QObject::deleteLater);
    QObject::connect(running, &ExportJob::progressed, dialog, [dialog](double share) {
        dialog->setMaximum(parts);
        dialog->setValue(qRound(parts * share));
    });
    QObject::connect(running, &ExportJob::finished, dialog, [&window, dialog, running, path] {
        dialog->deleteLater();
        if (const Result<void>& outcome = running->outcome(); !outcome) {
            openMessage(window, ExportDialogs::tr("Export"),
                        FileError{outcome.error()}.describe(QDir::toNativeSeparators(path)), QMessageBox::Ok);
        }
    });
}

} // namespace planelab
