#pragma once

#include <QObject>

namespace planelab {

/// Space, the arrows and the digits drive the window. This leaves them to a control that was reached
/// with Tab and needs them, and keeps the wheel from changing a control that is merely scrolled past.
class KeyRouter : public QObject {
    Q_OBJECT

public:
    explicit KeyRouter(QWidget& window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace planelab
