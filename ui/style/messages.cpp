#include "ui/style/messages.h"

namespace planelab {

QMessageBox* openMessage(QWidget& window, const QString& title, const QString& text,
                         QMessageBox::StandardButtons buttons) {
    auto* box = new QMessageBox(QMessageBox::Warning, title, text, buttons, &window);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
    return box;
}

} // namespace planelab
