#include "ui/window/key_router.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QKeyEvent>
#include <QSlider>

namespace planelab {
namespace {

bool controlNeedsKey(const QObject* control, const QKeyEvent& event) {
    const int key = event.key();
    const bool moves =
        key == Qt::Key_Left || key == Qt::Key_Right || key == Qt::Key_Home || key == Qt::Key_End;
    if (qobject_cast<const QAbstractButton*>(control) != nullptr ||
        qobject_cast<const QComboBox*>(control) != nullptr) {
        return key == Qt::Key_Space;
    }
    if (qobject_cast<const QAbstractItemView*>(control) != nullptr) {
        return moves || key == Qt::Key_Minus || (key >= Qt::Key_0 && key <= Qt::Key_9);
    }
    return moves && qobject_cast<const QSlider*>(control) != nullptr;
}

} // namespace

KeyRouter::KeyRouter(QWidget& window) : QObject(&window) {
    QApplication::instance()->installEventFilter(this);
}

bool KeyRouter::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride &&
        controlNeedsKey(watched, *static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::Wheel &&
        (qobject_cast<QSlider*>(watched) != nullptr || qobject_cast<QComboBox*>(watched) != nullptr) &&
        !static_cast<QWidget*>(watched)->hasFocus()) {
        event->ignore();
        return true;
    }
    return false;
}

} // namespace planelab
