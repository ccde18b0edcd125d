#pragma once

#include "tests/support/files.h"
#include "tests/ui/support/window_driver.h"
#include "ui/files/scene/scene_file.h"
#include "ui/filing/import_dialog.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDropEvent>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QMimeData>
#include <QWindow>

namespace planelab::testing {

/// A window with the means to work its dialogs for files.
class FilingDriver : public WindowDriver {
public:
    using WindowDriver::WindowDriver;

    Filing& filing() { return window().filing(); }

    /// Null if none is open.
    template <typename Dialog>
    Dialog* dialog() {
        const QList<Dialog*> all = window().findChildren<Dialog*>();
        const auto shown = std::ranges::find_if(all, &QWidget::isVisible);
        return shown == all.end() ? nullptr : *shown;
    }

    void finish() {
        QVERIFY(QTest::qWaitFor([this] {
            return filing().settled() &&
                   (dialog<ImportDialog>() == nullptr || !dialog<ImportDialog>()->busy());
        }));
        QCoreApplication::processEvents();
        if (window().isVisible() && dialog<QDialog>() == nullptr) {
            window().activateWindow();
            QVERIFY(QTest::qWaitForWindowActive(&window()));
        }
        settle();
    }

    void drop(const QString& path) {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        const QPoint place = plane().mapTo(&window(), QPoint(90, 90));
        QDragEnterEvent enter(place, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {});
        QDropEvent drop(place, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(window().windowHandle(), &enter);
        QCoreApplication::sendEvent(window().windowHandle(), &drop);
        finish();
    }

    void enterPath(const QString& path) {
        QVERIFY(dialog<QFileDialog>() != nullptr);
        auto* field = dialog<QFileDialog>()->findChild<QLineEdit*>("fileNameEdit");
        field->setText(path);
        QTest::keyClick(field, Qt::Key_Return);
        finish();
    }

    QString message() { return dialog<QMessageBox>() == nullptr ? QString() : dialog<QMessageBox>()->text(); }

    void answer(QMessageBox::StandardButton button) {
        QVERIFY(dialog<QMessageBox>() != nullptr);
        QTest::mouseClick(dialog<QMessageBox>()->button(button), Qt::LeftButton);
        finish();
    }

    void saveAs(const QString& path) {
        key(Qt::Key_S, Qt::ControlModifier | Qt::ShiftModifier);
        enterPath(path);
    }
};

} // namespace planelab::testing
