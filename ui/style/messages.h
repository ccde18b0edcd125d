#pragma once

#include <QMessageBox>

namespace planelab {

/// Shows plain text over the window, without blocking. The box deletes itself when it closes.
QMessageBox* openMessage(QWidget& window, const QString& title, const QString& text,
                         QMessageBox::StandardButtons buttons = QMessageBox::Ok);

} // namespace planelab
