#include "ui/export/export_dialogs.h"

#include "ui/files/file_error.h"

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

QMessageBox* openExportMessage(QWidget& window, const QString& text, QMessageBox::StandardButtons buttons) {
    auto* box = new QMessageBox(QMessageBox::Warning, ExportDialogs::tr("Export"), text, buttons, &window);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
    return box;
}

/// The file dialog asked only about the name as it was typed, without the ending.
void confirmLongerName(QWidget& window, const QString& path,
                       const std::function<void(const QString&)>& chosen) {
    if (!QFileInfo::exists(path)) {
        chosen(path);
        return;
    }
    QMessageBox* box = openExportMessage(
        window, ExportDialogs::tr("%1 already exists. Replace it?").arg(QFileInfo(path).fileName()),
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
                const std::function<void(const QString& path)>& chosen) {
    QStringList filters;
    for (const FileKind& kind : kinds) {
        filters << kind.name + (kind.ending.isEmpty() ? " (*)" : " (*." + kind.ending + ')');
    }
    auto* dialog = new QFileDialog(&window, ExportDialogs::tr("Export"),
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
            confirmLongerName(window, file.filePath() + '.' + ending, chosen);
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
            openExportMessage(window, FileError{outcome.error()}.describe(QDir::toNativeSeparators(path)),
                              QMessageBox::Ok);
        }
    });
}

} // namespace planelab
